//! Counters, and the loops that a counter ends. Needs SSA form.

use tvm_isa::internal::{Form, Op, Type};

use super::{Definitions, Loop, Loops, Span};
use crate::mir::{Action, Block, Function, Operand, Phi, Reg};

const LONGEST_STEP: u64 = 1 << 16;

impl Loops {
    /// Whether `value` is a constant, or a register that is defined outside the loop.
    pub fn is_invariant(&self, id: Loop, value: Operand, definitions: &Definitions) -> bool {
        let home = value.reg().and_then(|reg| definitions.block(reg));
        value.is_constant() || home.is_some_and(|home| !self.contains(id, home))
    }
}

/// A phi of a loop's header that grows by a constant on its one back edge.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    pub current: Reg,
    pub next: Reg,
    pub start: Operand,
    pub step: i64,
    pub ty: Type,
}

impl Counter {
    pub fn of(
        function: &Function,
        definitions: &Definitions,
        phi: &Phi,
        preheader: Block,
    ) -> Option<Self> {
        let [_, _] = phi.inputs[..] else { return None };
        let next = phi.inputs.iter().find(|&&(from, _)| from != preheader)?.1.reg()?;
        let add = definitions
            .inst(function, next)
            .filter(|inst| inst.is(Op::Add) && inst.sources[0] == phi.dest.into())?;
        let (Operand::Int(step), ty) = (add.sources[1], add.opcode()?.ty?) else { return None };
        let step = if ty == Type::I32 { (step as i32).into() } else { step };
        Some(Self { current: phi.dest, next, start: phi.input(preheader), step, ty })
    }
}

/// A loop whose latch tests a counter, which moves toward a limit that does not change.
#[derive(Clone, Copy)]
pub(crate) struct CountedLoop {
    /// The latch.
    pub block: Block,
    pub preheader: Block,
    pub exit: Block,
    /// Its type is that of the comparison.
    pub counter: Counter,
    pub limit: Operand,
    /// The loop goes round while this holds of `tested` and the limit.
    pub goes_on: Op,
    /// The counter's current or next value.
    pub tested: Reg,
}

impl CountedLoop {
    pub fn of(
        function: &Function,
        definitions: &Definitions,
        loops: &Loops,
        span: Span,
    ) -> Option<Self> {
        let Span { id, preheader, header, latch: block } = span;
        let data = &function.blocks[block];
        let Action::Branch(targets) = data.terminator().action else { return None };
        let test = definitions.inst(function, data.terminator().sources[0].reg()?)?;
        let compare = test.opcode().filter(|opcode| opcode.form() == Form::Compare)?;
        let (exit, compare) = match targets {
            [exit, again] if again == header => (exit, compare.negated()?),
            [again, exit] if again == header => (exit, compare),
            _ => return None,
        };
        let is_invariant = |value| loops.is_invariant(id, value, definitions);
        let (compare, tested, limit) = match test.sources[..] {
            [Operand::Reg(tested), limit] if is_invariant(limit) => (compare, tested, limit),
            [limit, Operand::Reg(tested)] if is_invariant(limit) => {
                (compare.swapped()?, tested, limit)
            }
            _ => return None,
        };
        let phis = &function.blocks[header].phis;
        let mut counters =
            phis.iter().filter_map(|phi| Counter::of(function, definitions, phi, preheader));
        let counter = counters.find(|counter| [counter.current, counter.next].contains(&tested))?;
        // The low half of a counter is a counter too.
        let ty = compare.ty.filter(|ty| ty.bits() <= counter.ty.bits())?;
        let counter = Counter { ty, ..counter };
        let counted = Self { block, preheader, exit, counter, limit, goes_on: compare.op, tested };
        let nears_limit = compare.op == Op::CmpNe || counted.farther().is_some();
        (nears_limit
            && !loops.contains(id, exit)
            && (1..LONGEST_STEP).contains(&counter.step.unsigned_abs()))
        .then_some(counted)
    }

    /// What picks the value that the counter meets later, if the loop ends once it passes its limit.
    pub fn farther(&self) -> Option<Op> {
        match (self.goes_on, self.counter.step > 0) {
            (Op::CmpSlt | Op::CmpSle, true) => Some(Op::Smax),
            (Op::CmpUlt | Op::CmpUle, true) => Some(Op::Umax),
            (Op::CmpSgt | Op::CmpSge, false) => Some(Op::Smin),
            (Op::CmpUgt | Op::CmpUge, false) => Some(Op::Umin),
            _ => None,
        }
    }

    /// Within one or two, if both ends are constants.
    pub fn rough_trips(&self) -> Option<u64> {
        let (Operand::Int(start), Operand::Int(limit)) = (self.counter.start, self.limit) else {
            return None;
        };
        Some((i64::from(limit.wrapping_sub(start) as i32) / self.counter.step).unsigned_abs())
    }
}
