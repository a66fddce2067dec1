//! Runs one program on many machines, and does once what they can share.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use indicatif::ProgressBar;
use rayon::prelude::*;
use tvm_compiler::Allocator;
use tvm_compiler::internal::{Log, compiles_alike};
use tvm_isa::internal::{Description, Unit};
use tvm_isa::{Counts, Program};
use tvm_vm::{CapturedRun, Outcome, run_captured};

use super::kept::{KeptPrograms, LARGEST_BYTES};
use super::space::Design;
use crate::arguments::{CompilerOptions, GuestOptions};
use crate::failure::{Failure, Fallible, warn};
use crate::front_end::c::Dialect;
use crate::kind::FileKind;
use crate::loading::{self, Purpose};
use crate::program_text::ProgramText;
use crate::reading::read_all;
use crate::{measure, streams, unmodelled};

/// The budget of each run, unless `--max-cycles` gives one.
const DEFAULT_CYCLES: u64 = 50_000_000_000;
/// So many groups for each thread run at a time, so that few programs are in memory at once.
const GROUPS_AT_ONCE: usize = 32;

/// The run on a machine for which the program compiled.
pub struct Measured {
    pub outcome: Outcome,
    pub counts: Counts,
    /// A hash of what it printed, and of how it ended.
    pub behaviour: u64,
    pub code_bytes: u64,
    /// The assembly files that did not run as they are written.
    pub allocated_again: Vec<String>,
    warnings: Vec<String>,
}

/// Or else the first line of why there was no run.
pub type Trial = Result<Measured, String>;

/// Equal for designs that get the same code.
type CodeKey = (Description, Option<Allocator>);

struct Compiled {
    program: Program,
    code_bytes: u64,
    allocated_again: Vec<String>,
    warnings: Vec<String>,
}

/// The designs that get the same code.
struct Group {
    key: CodeKey,
    /// Their positions among all the designs.
    members: Vec<usize>,
}

/// What came of a [`Group`].
struct GroupRun {
    /// Its code was not among the kept programs.
    was_compiled: bool,
    to_keep: Option<Arc<Compiled>>,
    /// One for each member.
    trials: Vec<Trial>,
}

/// In the order of their first members.
fn groups(designs: &[&Design]) -> Vec<Group> {
    let (mut groups, mut positions) = (Vec::new(), HashMap::new());
    for (member, design) in designs.iter().enumerate() {
        let key = (compiles_alike(design.machine.description()), design.allocator);
        let position = *positions.entry(key).or_insert_with_key(|key: &CodeKey| {
            groups.push(Group { key: key.clone(), members: Vec::new() });
            groups.len() - 1
        });
        groups[position].members.push(member);
    }
    groups
}

pub struct Trials<'a> {
    files: &'a [PathBuf],
    compiler: &'a CompilerOptions,
    guest: &'a GuestOptions,
    measure: Option<&'a str>,
    /// Whether assembly is allocated again even where it fits.
    pub reallocates: bool,
    pub stdin: Vec<u8>,
    texts: Vec<(Dialect, Vec<ProgramText>)>,
    kept: KeptPrograms<CodeKey, Arc<Compiled>>,
    /// With the number of runs that each concerns.
    warnings: BTreeMap<String, usize>,
    pub runs: usize,
    pub compilations: usize,
}

pub fn first_line(failure: &Failure) -> String {
    failure.to_string().lines().next().unwrap_or_default().to_owned()
}

impl<'a> Trials<'a> {
    pub fn new(
        files: &'a [PathBuf],
        compiler: &'a CompilerOptions,
        guest: &'a GuestOptions,
        measure: Option<&'a str>,
    ) -> Fallible<Self> {
        Ok(Self {
            files,
            compiler,
            guest,
            measure,
            reallocates: false,
            stdin: streams::whole_input(guest.stdin.as_deref(), true)?,
            texts: Vec::new(),
            kept: KeptPrograms::new(),
            warnings: BTreeMap::new(),
            runs: 0,
            compilations: 0,
        })
    }

    /// A design that fails does not stop the others. An error of the front end stops all.
    pub fn run_all(&mut self, designs: &[&Design], bar: &ProgressBar) -> Fallible<Vec<Trial>> {
        for design in designs {
            self.read_for(design)?;
        }
        let mut trials: Vec<_> = designs.iter().map(|_| None).collect();
        for batch in groups(designs).chunks(GROUPS_AT_ONCE * rayon::current_num_threads()) {
            // One at a time for each thread, since their lengths differ widely.
            let runs: Vec<_> = batch
                .par_iter()
                .with_max_len(1)
                .map(|group| self.run_group(group, designs, bar))
                .collect();
            for (group, run) in batch.iter().zip(runs) {
                self.compilations += usize::from(run.was_compiled);
                if let Some(compiled) = run.to_keep {
                    let bytes = compiled.code_bytes;
                    self.kept.add(group.key.clone(), compiled, bytes);
                }
                for (&member, mut trial) in group.members.iter().zip(run.trials) {
                    for warning in
                        trial.iter_mut().flat_map(|measured| std::mem::take(&mut measured.warnings))
                    {
                        *self.warnings.entry(warning).or_default() += 1;
                    }
                    trials[member] = Some(trial);
                }
            }
        }
        self.runs += designs.len();
        Ok(trials.into_iter().flatten().collect())
    }

    fn run_group(&self, group: &Group, designs: &[&Design], bar: &ProgressBar) -> GroupRun {
        let kept = self.kept.get(&group.key);
        let compiled = match kept {
            Some(compiled) => Ok(compiled.clone()),
            None => self.compile(designs[group.members[0]]).map(Arc::new),
        };
        let compiled = compiled.map_err(|failure| first_line(&failure));
        let run = |&member: &usize| {
            let trial = compiled.clone().and_then(|compiled| {
                self.measure(&compiled, designs[member]).map_err(|failure| first_line(&failure))
            });
            bar.inc(1);
            trial
        };
        let trials = group.members.par_iter().with_max_len(1).map(run).collect();
        let was_compiled = kept.is_none();
        let to_keep =
            compiled.ok().filter(|compiled| was_compiled && compiled.code_bytes < LARGEST_BYTES);
        GroupRun { was_compiled, to_keep, trials }
    }

    /// Runs the front end, unless it has run for a machine like this.
    fn read_for(&mut self, design: &Design) -> Fallible<()> {
        let dialect = Dialect::of(&design.machine);
        if self.texts.iter().all(|(known, _)| *known != dialect) {
            let is_quiet = !self.texts.is_empty();
            let texts = read_all(self.files, &dialect, self.compiler, is_quiet)?;
            self.texts.push((dialect, texts));
        }
        Ok(())
    }

    fn texts_for(&self, design: &Design) -> &[ProgramText] {
        let dialect = Dialect::of(&design.machine);
        &self.texts.iter().find(|(known, _)| *known == dialect).expect("the front end has run").1
    }

    fn options_for(&self, design: &Design) -> tvm_compiler::Options {
        // With nothing else to allocate, naming an allocator can only mean the assembly.
        let is_meant = design.allocator.is_some()
            && self.files.iter().all(|file| FileKind::is_assembled(file));
        Purpose::Sweep { reallocate: self.reallocates || is_meant }
            .options(self.compiler, design.allocator)
    }

    fn compile(&self, design: &Design) -> Fallible<Compiled> {
        let texts = self.texts_for(design);
        let (program, log) =
            loading::compile(texts, &design.machine, &self.options_for(design), self.compiler)?;
        let warnings = loading::warnings(texts, &log, self.compiler);
        Ok(Compiled {
            code_bytes: program.code_bytes(),
            program,
            warnings,
            allocated_again: log.allocated_again.into_iter().map(|again| again.file).collect(),
        })
    }

    fn run(&self, program: &Program, profile: bool) -> Fallible<(CapturedRun, Vec<String>)> {
        let mut options = self.guest.for_vm();
        (options.private_files, options.profile) = (true, profile);
        options.max_cycles.get_or_insert(DEFAULT_CYCLES);
        options.measure = measure::symbol(program, self.measure)?;
        let captured = run_captured(program, &options, &self.stdin)?;
        let mut warnings = Vec::from_iter(unmodelled::remark_without_share(&captured.run));
        warnings.extend(
            options
                .measure
                .iter()
                .flat_map(|symbol| measure::doubts(symbol, &captured.run.statistics)),
        );
        Ok((captured, warnings))
    }

    fn measure(&self, compiled: &Compiled, design: &Design) -> Fallible<Measured> {
        let moved;
        let mut program = &compiled.program;
        if *program.machine() != design.machine {
            moved =
                Program::new(Unit { machine: design.machine.clone(), ..program.unit().clone() })?;
            program = &moved;
        }
        let (CapturedRun { run, stdout, .. }, mut warnings) = self.run(program, false)?;
        // With no cycles at all, it would beat every other point.
        if let Some(function) = self.measure
            && matches!(run.outcome, Outcome::Exit(_))
            && run.statistics.total.packets == 0
        {
            return Err(Failure::plain(measure::never_entered(function)));
        }
        warnings.extend_from_slice(&compiled.warnings);
        let mut hasher = DefaultHasher::new();
        (stdout, run.outcome.status()).hash(&mut hasher);
        Ok(Measured {
            outcome: run.outcome,
            counts: run.statistics.total,
            behaviour: hasher.finish(),
            code_bytes: compiled.code_bytes,
            allocated_again: compiled.allocated_again.clone(),
            warnings,
        })
    }

    /// Compiles for `design` again, knowing how often each line ran, and gives what that logs.
    pub fn compile_knowing_heat(&mut self, design: &Design) -> Fallible<(Program, Log)> {
        self.read_for(design)?;
        let Compiled { program, .. } = self.compile(design)?;
        let profile = self.run(&program, true)?.0.run.profile.expect("it was asked for");
        let (unit, mut options) = (program.unit(), self.options_for(design));
        let heat = options.heat.insert(BTreeMap::new());
        for (id, function) in unit.functions() {
            for (packet, counted) in function
                .packets
                .iter()
                .zip(&profile.packets[id])
                .filter(|(_, counted)| counted.executions > 0)
            {
                let lines = heat.entry(unit.symbols[id].name.clone()).or_default();
                for instruction in &packet.instructions {
                    *lines
                        .entry(instruction.location.map_or(0, |place| place.line))
                        .or_default() += counted.executions;
                }
            }
        }
        loading::compile(self.texts_for(design), &design.machine, &options, self.compiler)
    }

    /// Each once, however many runs it concerns.
    pub fn report_warnings(&self) {
        for (warning, &points) in &self.warnings {
            if points < self.runs {
                warn(format_args!("at {points} of {} points, {warning}", self.runs));
            } else {
                warn(warning);
            }
        }
    }
}
