//! Gathers the opinions on a program, and holds its compiled runs against them.

use std::cell::LazyCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tvm_compiler::internal::{FloatFormat, LinkNames, is_assembly};
use tvm_compiler::{CompileError, Library};
use tvm_isa::internal::{Op, Type};
use tvm_isa::{Machine, Program, Source};
use tvm_vm::internal::Compiling;
use tvm_vm::{CapturedRun, Engine, Options, Outcome, run_captured};

use super::cycle_counter::{in_assembly, in_ir};
use super::opinion::{Behaviour, Opinion, Witness};
use super::verdict::{Examination, STEP_CYCLES, Skipped, Verdict};
use crate::reference::{Interpretation, ReferenceEnding, interpret};

/// A run that is longer than this is reported as endless, unless the options give a limit.
const DEFAULT_CYCLES: u64 = 20_000_000_000;
/// The reference gives up after so many, unless the options give a limit.
const REFERENCE_INSTRUCTIONS: u64 = 40_000_000;

/// Opinions that agree with one another, or else the verdict on every machine.
pub type Expectation = Result<Vec<Opinion>, Verdict>;

#[derive(Clone)]
pub struct Case<'a> {
    pub sources: Vec<Source<'a>>,
    pub options: Options,
    /// Whose libm the reference runs. It must be the one that is compiled.
    pub library: Library,
    pub stdin: &'a [u8],
    /// Beside the reference's: those of a `.out` file, or of the native binary.
    pub opinions: Vec<Opinion>,
}

fn is_too_long_to_step(captured: &CapturedRun) -> bool {
    captured.run.statistics.total.cycles > STEP_CYCLES
}

fn invalid(error: impl ToString) -> Verdict {
    Verdict::Invalid(error.to_string())
}

impl<'a> Case<'a> {
    pub fn new(sources: Vec<Source<'a>>) -> Self {
        Self {
            sources,
            options: Options::default(),
            library: Library::Guest,
            stdin: b"",
            opinions: Vec::new(),
        }
    }

    pub fn expectation(&self) -> Expectation {
        let mut opinions = Vec::from_iter(self.reference(&[])?);
        opinions.extend_from_slice(&self.opinions);
        let Some((first, others)) = opinions.split_first() else { return Err(Verdict::Endless) };
        self.compare(first, others)?;
        Ok(opinions)
    }

    /// The verdict of [`Self::examine`].
    pub fn check(
        &self,
        expectation: &Expectation,
        machine: &Machine,
        options: &tvm_compiler::Options,
    ) -> Verdict {
        self.examine(expectation, machine, options).verdict
    }

    /// Compiles with the verifiers on, and runs each engine.
    pub fn examine(
        &self,
        expectation: &Expectation,
        machine: &Machine,
        options: &tvm_compiler::Options,
    ) -> Examination {
        let attempt = || {
            let opinions = expectation.as_ref().map_err(Clone::clone)?;
            self.check_own_functions(machine)?;
            let captured = self.run_each(&self.compile(machine, options)?)?;
            let fused = self.opinion_if_fused(machine, opinions)?;
            Ok(self.judge(&captured, fused.as_ref().map_or(opinions, std::slice::from_ref)))
        };
        let panicked = |_| Err(Verdict::Wrong("a fault in tvm itself: it panicked".to_owned()));
        let examined = catch_unwind(AssertUnwindSafe(attempt)).unwrap_or_else(panicked);
        examined.unwrap_or_else(|verdict| Examination { verdict, skipped: Vec::new() })
    }

    /// The reference knows no machine, so a call of an instruction must find a function.
    fn check_own_functions(&self, machine: &Machine) -> Result<(), Verdict> {
        let is_named = |name: &&String| {
            self.sources.iter().any(|source| source.text().contains(&format!("@{name}(")))
        };
        let files = LazyCell::new(|| {
            Vec::from_iter(self.sources.iter().filter_map(|&source| LinkNames::of(source).ok()))
        });
        let is_missing = |name: &&String| {
            files.iter().any(|file| file.needed.contains(*name))
                && !files.iter().any(|file| file.defined.contains(*name))
        };
        let names = machine.description().own.iter().map(|own| &own.meaning.name);
        names.filter(is_named).find(is_missing).map_or(Ok(()), |name| {
            Err(invalid(format!("the program defines no `{name}` for the reference to run")))
        })
    }

    /// The reference's opinion with `fmuladd` fused as `machine` fuses it, if that is another.
    fn opinion_if_fused(
        &self,
        machine: &Machine,
        opinions: &[Opinion],
    ) -> Result<Option<Opinion>, Verdict> {
        let formats = [(FloatFormat::Single, Type::F32), (FloatFormat::Double, Type::F64)];
        let offered =
            formats.into_iter().filter(|&(_, ty)| machine.description().offers(Op::Fma.on(ty)));
        let fused: Vec<_> = offered.map(|(format, _)| format).collect();
        if fused.is_empty() || !self.sources.iter().any(|source| source.text().contains("fmuladd"))
        {
            return Ok(None);
        }
        Ok(self.reference(&fused)?.filter(|opinion| self.compare(opinion, opinions).is_err()))
    }

    fn judge(&self, captured: &CapturedRun, opinions: &[Opinion]) -> Examination {
        let mut skipped = Vec::new();
        let is_reference =
            |opinion: &Opinion| matches!(opinion.witness, Witness::Reference | Witness::AsWritten);
        if !opinions.iter().any(is_reference) {
            skipped.push(Skipped::Reference);
        }
        if is_too_long_to_step(captured) {
            skipped.push(Skipped::StepEngine);
        }
        let trap = match &captured.run.outcome {
            Outcome::Trap(trap) => Some(trap.cause.to_string()),
            _ => None,
        };
        let own = Opinion::of_run(Witness::Compiled { trap }, captured);
        Examination {
            verdict: self.compare(&own, opinions).err().unwrap_or(Verdict::Pass),
            skipped,
        }
    }

    fn compare(&self, opinion: &Opinion, others: &[Opinion]) -> Result<(), Verdict> {
        let Some(mut difference) = others.iter().find_map(|other| opinion.difference(other)) else {
            return Ok(());
        };
        if self.lone_assembly().map_or_else(|| in_ir(&self.sources), in_assembly) {
            difference += "; the program reads the cycle counter, so this is no fault if its \
                           output depends on the count";
        }
        Err(Verdict::Wrong(difference))
    }

    fn lone_assembly(&self) -> Option<Source<'a>> {
        match self.sources[..] {
            [only] if is_assembly(only) => Some(only),
            _ => None,
        }
    }

    /// `None` if the run is too long for the reference.
    fn reference(&self, fused: &[FloatFormat]) -> Result<Option<Opinion>, Verdict> {
        if let Some(assembly) = self.lone_assembly() {
            let captured = self.run_each(&Program::assemble(assembly).map_err(invalid)?)?;
            return Ok(Some(Opinion::of_run(Witness::AsWritten, &captured)));
        }
        let mut options = self.options.clone();
        options.private_files = true;
        let budget = options.max_cycles.unwrap_or(REFERENCE_INSTRUCTIONS);
        let Interpretation { ending, stdout } =
            interpret(&self.sources, self.library, fused, &options, self.stdin, budget)
                .map_err(invalid)?;
        let status = match ending {
            ReferenceEnding::Exit(status) => status as u8,
            ReferenceEnding::Abort => Outcome::Abort.status(),
            ReferenceEnding::Trap => Outcome::TRAP_STATUS,
            ReferenceEnding::Undefined(cause) => return Err(Verdict::Undefined(cause)),
            ReferenceEnding::Budget => return Ok(None),
        };
        let behaviour = Behaviour { status: Some(status), stdout };
        Ok(Some(Opinion { witness: Witness::Reference, behaviour }))
    }

    fn compile(
        &self,
        machine: &Machine,
        options: &tvm_compiler::Options,
    ) -> Result<Program, Verdict> {
        let mut options = options.clone();
        options.verify = true;
        match tvm_compiler::compile(&self.sources, machine, &options) {
            Ok(compiled) => Ok(compiled.program),
            Err(CompileError::Input(error)) => Err(invalid(error)),
            Err(CompileError::OutOfRegisters(error)) => Err(Verdict::Refused(error.to_string())),
            Err(fault) => Err(Verdict::Wrong(fault.to_string())),
        }
    }

    fn run(&self, program: &Program, engine: Engine) -> Result<CapturedRun, Verdict> {
        let mut options = self.options.clone();
        options.engine = engine;
        options.strict = engine == Engine::Step;
        options.compiling = Compiling::Everything;
        options.private_files = true;
        options.max_cycles.get_or_insert(DEFAULT_CYCLES);
        run_captured(program, &options, self.stdin).map_err(invalid)
    }

    /// The engines must agree in every count.
    fn run_each(&self, program: &Program) -> Result<CapturedRun, Verdict> {
        let fast = self.run(program, Engine::Fast)?;
        if fast.run.outcome == Outcome::Limit {
            return Err(Verdict::Endless);
        }
        let compiled = self.run(program, Engine::Jit)?;
        // Only a strict run can tell that a program reads a register that holds no value.
        let step =
            if is_too_long_to_step(&fast) { None } else { Some(self.run(program, Engine::Step)?) };
        if compiled != fast && step.as_ref().is_none_or(|step| *step == fast) {
            let difference = Opinion::of_run(Witness::JitEngine, &compiled)
                .difference(&Opinion::of_run(Witness::FastEngine, &fast));
            return Err(Verdict::Wrong(
                difference.unwrap_or_else(|| "the jit engine differs in its counts".to_owned()),
            ));
        }
        let Some(step) = step else { return Ok(fast) };
        if fast == step {
            return Ok(fast);
        }
        Err(Verdict::Wrong(match &step.run.outcome {
            Outcome::Trap(trap) if step.run.outcome != fast.run.outcome => {
                format!("only the step engine traps: {trap}")
            }
            _ => Opinion::of_run(Witness::FastEngine, &fast)
                .difference(&Opinion::of_run(Witness::StepEngine, &step))
                .unwrap_or_else(|| "the engines differ in their counts".to_owned()),
        }))
    }
}
