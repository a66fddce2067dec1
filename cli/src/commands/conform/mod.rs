//! `tvm conform`.

mod cases;
mod repeat;
mod results;

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use tvm_compiler::{Allocator, Banks};
use tvm_conformance::internal::{Case, Verdict, random_machine, reduce};
use tvm_isa::internal::Word;
use tvm_isa::{Machine, Source};

use crate::arguments::{CompilerOptions, GuestOptions, MachineOptions, MatrixOptions};
use crate::failure::{Failure, Outcome, note};
use crate::loading::Text;
use crate::output;
use cases::Subject;
use results::Finding;

#[derive(Args)]
pub struct Arguments {
    /// Programs, or folders of them. Each file is one program; a .out file beside it holds its output
    #[arg(required_unless_present = "random", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also check this many random programs, each on a random machine unless machines are given
    #[arg(long, value_name = "N")]
    random: Option<u64>,
    /// The first random program
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Ask the native binary too. C is then compiled for the host
    #[arg(long)]
    native: bool,
    /// Shrink each failing program's IR, and write it as NAME.reduced.ll in the current folder
    #[arg(long)]
    reduce: bool,
    /// Write the results for a CI server
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    matrix: MatrixOptions,
    #[command(flatten)]
    compiler: CompilerOptions,
    #[command(flatten)]
    guest: GuestOptions,
}

/// A machine with an allocator.
#[derive(Clone)]
struct Point {
    /// As the matrix shows it.
    name: String,
    options: MachineOptions,
    machine: Machine,
    banks: Banks,
}

pub fn conform(mut arguments: Arguments) -> Outcome {
    if arguments.native {
        arguments.compiler.target = Some("host".to_owned());
    }
    let arguments = &arguments;
    output::check_outputs(&arguments.junit, arguments.paths.iter().chain(&arguments.guest.stdin))?;
    let point = |options: MachineOptions| {
        let name = options.machine.clone().unwrap_or_else(|| Machine::default().to_string());
        Ok(Point {
            name,
            machine: options.resolve(None)?,
            options,
            banks: arguments.compiler.banks,
        })
    };
    let points = arguments.matrix.points().into_iter().map(point).collect::<Outcome<Vec<_>>>()?;
    let random = (0..arguments.random.unwrap_or(0))
        .map(|number| Subject::Random(arguments.seed.wrapping_add(number)));
    let subjects = arguments.matrix.share(cases::find(&arguments.paths)?.into_iter().chain(random));
    let (stdin, bar) = (
        crate::commands::whole_input(&arguments.guest, false)?,
        output::progress_bar(subjects.len()),
    );
    let check = |subject: &Subject| {
        let findings = check(subject, &points, &stdin, arguments);
        bar.inc(1);
        findings
    };
    // One case at a time for each thread, since their lengths differ widely.
    let findings: Vec<_> = subjects.par_iter().with_max_len(1).flat_map_iter(check).collect();
    bar.finish_and_clear();
    arguments
        .junit
        .iter()
        .try_for_each(|path| output::write_file(path, results::junit(&findings)))?;
    output::print(results::summary(&findings))?;
    Ok(findings.iter().any(Finding::is_failure).into())
}

fn random_points(seed: u64, given: &[Point], arguments: &Arguments) -> Vec<Point> {
    let is_free = arguments.matrix.machines.is_empty() && arguments.matrix.settings.is_empty();
    let finite = &Allocator::ALL[1..];
    let randomize = |point: &Point| {
        let options = MachineOptions {
            allocator: point
                .options
                .allocator
                .or(Some(finite[(seed % finite.len() as u64) as usize])),
            ..point.options.clone()
        };
        let banks = if point.banks == Banks::Auto && !seed.is_multiple_of(3) {
            Banks::Always
        } else {
            point.banks
        };
        Point { name: "random".to_owned(), options, machine: random_machine(seed), banks }
    };
    given
        .iter()
        .map(|point| {
            if is_free && point.options.allocator != Some(Allocator::Virtual) {
                randomize(point)
            } else {
                point.clone()
            }
        })
        .collect()
}

fn check(subject: &Subject, points: &[Point], stdin: &[u8], arguments: &Arguments) -> Vec<Finding> {
    let points = if let Subject::Random(seed) = subject {
        random_points(*seed, points, arguments)
    } else {
        points.to_vec()
    };
    let (opinions, mut findings) = (subject.opinions(stdin, arguments), Vec::new());
    let word = |point: &Point| {
        if subject.depends_on_word(&arguments.compiler) {
            point.machine.description().word
        } else {
            Word::W64
        }
    };
    for wanted in [Word::W32, Word::W64]
        .into_iter()
        .filter(|&it| points.iter().any(|point| word(point) == it))
    {
        let text = subject.text(wanted, &arguments.compiler);
        let case = match (&text, &opinions) {
            (Ok(text), Ok(opinions)) => Ok(Case {
                sources: vec![text.source()],
                options: arguments.guest.for_vm(),
                stdin,
                opinions: opinions.clone(),
            }),
            (Err(failure), _) | (_, Err(failure)) => Err(Verdict::Invalid(failure.to_string())),
        };
        let expectation = case.as_ref().map_err(Clone::clone).and_then(Case::expectation);
        for point in points.iter().filter(|point| word(point) == wanted) {
            let mut options = arguments.compiler.for_compiler(point.options.allocator);
            options.banks = point.banks;
            let verdict = case.as_ref().map_or_else(Clone::clone, |case| {
                case.check(&expectation, &point.machine, &options)
            });
            let is_first_wrong =
                matches!(verdict, Verdict::Wrong(_)) && !findings.iter().any(Finding::is_failure);
            if let (Ok(text), Ok(case), true) = (&text, &case, arguments.reduce && is_first_wrong) {
                shrink(subject, text, case, &point.machine, &options).unwrap_or_else(note);
            }
            findings.push(Finding {
                subject: subject.name(),
                machine: point.name.clone(),
                allocator: point.options.allocator,
                verdict,
                command: repeat::command(subject, point, arguments),
            });
        }
    }
    findings
}

fn shrink(
    subject: &Subject,
    text: &Text,
    case: &Case,
    machine: &Machine,
    options: &tvm_compiler::Options,
) -> Outcome<()> {
    // A cut may make a loop endless.
    const MOST_CYCLES: u64 = 500_000;
    let still_fails = |candidate: &str| {
        let mut case = Case {
            sources: vec![Source::new("reduced.ll", candidate)],
            opinions: Vec::new(),
            ..case.clone()
        };
        case.options.max_cycles.get_or_insert(MOST_CYCLES);
        matches!(case.check(&case.expectation(), machine, options), Verdict::Wrong(_))
    };
    if !still_fails(&text.text) {
        return Err(Failure::plain(format_args!(
            "{} is not reduced: only IR on which tvm and the reference differ can be",
            subject.name()
        )));
    }
    let path = PathBuf::from(format!(
        "{}.reduced.ll",
        Path::new(&subject.name()).file_stem().unwrap_or_default().display()
    ));
    output::write_file(&path, reduce(&text.text, still_fails))
        .map(|()| note(format_args!("wrote {}", path.display())))
}
