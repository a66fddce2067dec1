//! `tvm conform`.

mod arguments;
mod cases;
mod point;
mod repeat;
mod results;
mod shrink;

use rayon::prelude::*;
use tvm_conformance::internal::{Case, Examination, Opinion, Verdict};

use crate::failure::{Fallible, note};
use crate::inputs::CommandInputs;
use crate::program_text::ProgramText;
use crate::{destination, output, own_function, streams};
pub use arguments::ConformArguments;
use cases::Subject;
use point::{ConformPoint, given_points, random_points};
use results::Finding;

/// What the checks of all programs share.
struct Campaign<'a> {
    arguments: &'a ConformArguments,
    points: Vec<ConformPoint>,
    stdin: Vec<u8>,
    inputs: CommandInputs<'a>,
}

pub fn conform(mut arguments: ConformArguments) -> Fallible {
    if arguments.native {
        arguments.compiler.target = Some("host".to_owned());
    }
    let ConformArguments { matrix, guest, .. } = &arguments;
    let files = cases::find(&arguments.paths)?;
    let inputs = CommandInputs {
        sources: files.iter().map(AsRef::as_ref).collect(),
        compiler: Some(&arguments.compiler),
        machines: matrix.machines.iter().map(String::as_str).collect(),
        data: files
            .iter()
            .map(|file| cases::expected_output(file))
            .chain(guest.stdin.clone())
            .collect(),
    };
    inputs.check_outputs(&arguments.junit)?;
    let points = given_points(&arguments)?;
    let seeds =
        (0..arguments.random.unwrap_or(0)).map(|number| arguments.seed.wrapping_add(number));
    let subjects = arguments
        .shard
        .share(files.iter().cloned().map(Subject::File).chain(seeds.map(Subject::Random)));
    let stdin = streams::whole_input(guest.stdin.as_deref(), false)?;
    let campaign = Campaign { arguments: &arguments, points, stdin, inputs };
    let bar = output::progress_bar(subjects.len());
    let check = |subject| {
        let findings = campaign.check(subject);
        bar.inc(1);
        findings
    };
    // One case at a time for each thread, since their lengths differ widely.
    let findings: Vec<_> = subjects.par_iter().with_max_len(1).flat_map_iter(check).collect();
    bar.finish_and_clear();
    if let Some(path) = &arguments.junit {
        destination::write_file(path, results::junit(&findings))?;
    }
    output::print(results::summary(&findings))?;
    Ok(findings.iter().any(Finding::is_failure).into())
}

impl Campaign<'_> {
    /// The host may be unable to build IR for another target. That is then checked without the
    /// native binary, and its source with it.
    fn check(&self, subject: &Subject) -> Vec<Finding> {
        let native = subject.native_opinion(&self.stdin, self.arguments);
        if native.is_err()
            && let Some(source) = subject.source_of_foreign_ir()
        {
            note(format_args!(
                "note: `{}` is for another target, so the native binary is asked of `{}`",
                subject.name(),
                source.name()
            ));
            let mut findings = self.check_points(subject, Ok(None));
            findings.extend(self.check(&source));
            return findings;
        }
        self.check_points(subject, native)
    }

    /// One finding for each point. The front end and the reference run once for each dialect.
    fn check_points(&self, subject: &Subject, native: Fallible<Option<Opinion>>) -> Vec<Finding> {
        let Self { arguments, stdin, .. } = self;
        let mut points = match subject {
            Subject::Random(seed) => random_points(*seed, &self.points, arguments),
            Subject::File(_) => self.points.clone(),
        };
        let stated = subject.stated_opinion(&arguments.compiler);
        let mut opinions = native.map(|native| Vec::from_iter(stated.into_iter().chain(native)));
        if let Subject::File(path) = subject {
            for point in &mut points {
                match own_function::amend(
                    &point.machine,
                    &[],
                    std::slice::from_ref(path),
                    &arguments.compiler,
                ) {
                    Ok(machine) => point.machine = machine,
                    Err(failure) => opinions = Err(failure),
                }
            }
        }
        let dialect_of =
            |point: &ConformPoint| subject.dialect(&point.machine, &arguments.compiler);
        let mut dialects: Vec<_> = points.iter().map(dialect_of).collect();
        dialects.sort_by_key(|dialect| (dialect.word.bits(), dialect.instructions.clone()));
        dialects.dedup();
        let mut findings = Vec::new();
        for dialect in dialects {
            let points: Vec<_> =
                points.iter().filter(|point| dialect_of(point) == dialect).collect();
            match (&subject.texts(&dialect, &arguments.compiler), &opinions) {
                (Ok(texts), Ok(opinions)) => {
                    let case = Case {
                        sources: texts.iter().map(ProgramText::source).collect(),
                        options: arguments.guest.for_vm(),
                        library: arguments.compiler.library,
                        stdin,
                        opinions: opinions.clone(),
                    };
                    self.check_case(subject, &case, &points, &mut findings);
                }
                (Err(failure), _) | (_, Err(failure)) => {
                    for point in points {
                        let verdict = Verdict::Invalid(failure.to_string());
                        let examination = Examination { verdict, skipped: Vec::new() };
                        findings.push(self.finding(subject, point, examination));
                    }
                }
            }
        }
        findings
    }

    fn check_case(
        &self,
        subject: &Subject,
        case: &Case,
        points: &[&ConformPoint],
        findings: &mut Vec<Finding>,
    ) {
        let expectation = case.expectation();
        for point in points {
            let mut options = self.arguments.compiler.for_compiler(point.options.allocator);
            options.banks = point.banks;
            let examination = case.examine(&expectation, &point.machine, &options);
            let is_first_wrong = matches!(examination.verdict, Verdict::Wrong(_))
                && !findings.iter().any(Finding::is_failure);
            if self.arguments.reduce && is_first_wrong {
                shrink::shrink(&subject.name(), case, &point.machine, &options, &self.inputs)
                    .unwrap_or_else(note);
            }
            findings.push(self.finding(subject, point, examination));
        }
    }

    fn finding(
        &self,
        subject: &Subject,
        point: &ConformPoint,
        examination: Examination,
    ) -> Finding {
        Finding {
            subject: subject.name(),
            machine: point.name.clone(),
            allocator: point.options.allocator,
            verdict: examination.verdict,
            skipped: examination.skipped,
            command: repeat::command(subject, point, self.arguments),
        }
    }
}
