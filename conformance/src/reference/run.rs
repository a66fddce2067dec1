//! A whole run, and the control flow within a function.

use std::convert::Infallible;

use hashbrown::HashSet;
use smallvec::{SmallVec, smallvec};
use tvm_compiler::Library;
use tvm_compiler::internal::{
    BlockId, ConstantId, FloatFormat, GuestCode, Module, Operand, Operation, SymbolId,
};
use tvm_isa::{Diagnostic, InputError, Source};
use tvm_vm::internal::World;
use tvm_vm::{Options, Streams};

use super::halt::{Halt, OrHalt, ReferenceEnding};
use super::state::{Activation, Interpreter};
use super::value::{Lane, Lanes, Taint};

/// A program's own `sin` may itself use `llvm.sin`. Past this depth the reference gives up.
const MAX_NESTING: u32 = 32;

pub struct Interpretation {
    pub ending: ReferenceEnding,
    pub stdout: Vec<u8>,
}

/// Runs `sources` for at most `budget` instructions. In the formats of `fused`, `fmuladd` is `fma`.
pub fn interpret(
    sources: &[Source],
    library: Library,
    fused: &[FloatFormat],
    options: &Options,
    mut stdin: &[u8],
    budget: u64,
) -> Result<Interpretation, InputError> {
    // The host's string functions are exact, and so a second opinion on the guest's.
    let module = Module::link(sources, GuestCode::from(library).min(GuestCode::Mathematics))?;
    let entry = module
        .entry
        .ok_or_else(|| Diagnostic::new("the program has no `main` function to start from"))?;
    // The variables of a section must lie together and in order, so they come last.
    let gathered: HashSet<_> = module.gathered.iter().copied().collect();
    let libm = module.intrinsic_names().into_iter().filter_map(|name| module.find(&name));
    let mut reached = module.reachable(gathered.iter().copied().chain([entry]).chain(libm))?;
    reached.retain(|id| !gathered.contains(id));
    reached.extend(&module.gathered);

    let (mut stdout, mut stderr) = (Vec::new(), std::io::sink());
    let streams = Streams { stdin: &mut stdin, stdout: &mut stdout, stderr: &mut stderr };
    let world = World::new(streams, options)?;
    let mut interpreter = Interpreter::load(&module, &reached, world, options, fused, budget)?;
    let Err(halt) = interpreter.run(entry, &reached);
    let ending = match halt {
        Halt::Ended(ending) => ending,
        Halt::Undefined(cause) => {
            ReferenceEnding::Undefined(format!("{}: {cause}", interpreter.place(sources)))
        }
    };
    drop(interpreter);
    Ok(Interpretation { ending, stdout })
}

impl Interpreter<'_, '_> {
    fn run(&mut self, entry: SymbolId, reached: &[SymbolId]) -> OrHalt<Infallible> {
        self.initialize(reached)?;
        let [count, words, environment] = self.host.main_arguments();
        let arguments =
            [Lane::new(32, count.into()), self.pointer(words), self.pointer(environment)];
        self.enter(entry, arguments.map(|lane| smallvec![lane]).into(), self.sp, 0)?;
        loop {
            self.step()?;
        }
    }

    /// Runs a function to its end within the current instruction.
    pub(super) fn run_inside(&mut self, function: SymbolId, arguments: Vec<Lane>) -> OrHalt<Lane> {
        if self.nesting == MAX_NESTING {
            return Err(Halt::BUDGET);
        }
        self.nesting += 1;
        let depth = self.activations.len();
        let arguments = arguments.into_iter().map(|lane| smallvec![lane]).collect();
        self.enter(function, arguments, self.sp, 0)?;
        loop {
            let Activation { body, at, stack_end, .. } = *self.running();
            if let Operation::Return(Some(result)) = body.instructions[at].operation
                && self.activations.len() == depth + 1
            {
                let result = self.scalar(result)?;
                self.sp = stack_end;
                self.activations.pop();
                self.nesting -= 1;
                return Ok(result);
            }
            self.step()?;
        }
    }

    /// The innermost line of the user's own code.
    fn place(&self, sources: &[Source]) -> String {
        for activation in self.activations.iter().rev() {
            let symbol = &self.module.symbols[activation.symbol];
            let Some(source) = sources.get(symbol.source) else { continue };
            let instruction = &activation.body.instructions[activation.at];
            let line = match instruction.debug {
                Some(debug) => format!("{}:{}", self.module.debug_files[debug.file], debug.line),
                None => format!("{}:{}", source.name(), instruction.position.line),
            };
            return format!("{line} in `{}`", symbol.name);
        }
        "before `main`".to_owned()
    }

    fn step(&mut self) -> OrHalt<()> {
        if self.steps >= self.budget {
            return Err(Halt::BUDGET);
        }
        self.steps += 1;
        let Activation { body, at, .. } = *self.running();
        let ty = self.running().result_type();
        let target = match &body.instructions[at].operation {
            Operation::Call(call) => return self.call(call, ty),
            Operation::Return(None) => return self.leave(Lanes::new()),
            Operation::Return(Some(operand)) => {
                let value = self.value(*operand)?;
                return self.leave(value);
            }
            Operation::Unreachable => return Err("`unreachable` was reached".into()),
            Operation::Jump(target) => *target,
            Operation::Branch { condition, if_true, if_false, .. } => {
                *if self.branch_value(*condition)?.is_set() { if_true } else { if_false }
            }
            Operation::Switch { value, default, cases } => {
                self.matching_case(*value, cases)?.unwrap_or(*default)
            }
            Operation::IndirectBranch { address, targets } => {
                let number = self.branch_value(*address)?.saturated();
                let target = targets.iter().find(|target| u64::from(target.as_u32()) == number);
                *target.ok_or("`indirectbr` to a block that it does not list")?
            }
            operation => {
                let value = self.evaluate(operation, ty)?;
                self.finish(value);
                return Ok(());
            }
        };
        self.go_to(target)
    }

    fn branch_value(&mut self, operand: Operand) -> OrHalt<Lane> {
        let lane = self.decisive(operand, "the condition of a branch")?;
        if lane.taint == Taint::Uninitialized {
            Err("a branch depends on a value that was never set".into())
        } else {
            Ok(lane)
        }
    }

    fn matching_case(
        &mut self,
        selector: Operand,
        cases: &[(ConstantId, BlockId)],
    ) -> OrHalt<Option<BlockId>> {
        let selector = self.branch_value(selector)?;
        for &(constant, target) in cases {
            if self.constant(constant)?[0].same_bits(&selector) {
                return Ok(Some(target));
            }
        }
        Ok(None)
    }

    /// All the phis of `target` read their inputs before any is written.
    fn go_to(&mut self, target: BlockId) -> OrHalt<()> {
        let Activation { body, block, .. } = *self.running();
        let mut values = SmallVec::<[Lanes; 4]>::new();
        for instruction in body.instructions_of(target) {
            let Operation::Phi(inputs) = &instruction.operation else { break };
            let Some(&(_, input)) = inputs.iter().find(|(from, _)| *from == block) else { break };
            values.push(self.value(input)?);
        }
        let running = self.running_mut();
        running.block = target;
        running.at = body.blocks[target].first();
        for value in values {
            self.finish(value);
        }
        Ok(())
    }
}
