//! Finds the i64 loop counters that stay below 2^32, and so need only one 32-bit register.
//!
//! LLVM widens every counter for a 64-bit target. Split in two, it would cost a carry and a
//! two-word test in each iteration, and could not be unrolled.

use hashbrown::HashMap;

use crate::front::ir::{
    BinaryOp, BlockId, Body, CastOp, Flags, Instruction, IntPredicate, Module, Operand, Operation,
    TypeId, ValueId,
};

/// How far back a bound is followed.
const DEPTH: u32 = 4;

/// The greatest value of each such counter.
pub(super) type Bounds = HashMap<ValueId, u32>;

struct Finder<'a> {
    module: &'a Module,
    body: &'a Body,
    bounds: Bounds,
}

/// A loop goes round again, from `latch`, while `next` and `limit` are in the relation `holds`.
struct BackEdge {
    latch: BlockId,
    header: BlockId,
    next: ValueId,
    holds: IntPredicate,
    limit: Operand,
}

pub(super) fn small_counters(module: &Module, body: &Body) -> Bounds {
    let mut finder = Finder { module, body, bounds: Bounds::new() };
    // A later loop may be an outer one, whose counter bounds an inner one.
    for &latch in body.reverse_postorder.iter().rev() {
        for edge in finder.tested_edges(latch).into_iter().flatten() {
            finder.bound_counter(&edge);
        }
    }
    finder.bounds
}

impl Finder<'_> {
    fn tested_edges(&self, latch: BlockId) -> Option<[BackEdge; 2]> {
        let Operation::Branch { condition, if_true, if_false, .. } = *self.body.ending(latch)
        else {
            return None;
        };
        let Operation::IntCompare { predicate, left: Operand::Value(next), right: limit, .. } =
            self.body.definition(condition)?.operation
        else {
            return None;
        };
        let otherwise = match predicate {
            IntPredicate::Eq => IntPredicate::Ne,
            IntPredicate::Uge => IntPredicate::Ult,
            // Says nothing that is of use here.
            _ => IntPredicate::Eq,
        };
        let edge = |(header, holds)| BackEdge { latch, header, next, holds, limit };
        (self.body.values[next].ty == TypeId::I64 && if_true != if_false)
            .then(|| [(if_true, predicate), (if_false, otherwise)].map(edge))
    }

    fn bound_counter(&mut self, edge: &BackEdge) -> Option<()> {
        let next = Operand::Value(edge.next);
        let Operation::Binary { op: BinaryOp::Add, flags, left, right } =
            self.body.definition(next)?.operation
        else {
            return None;
        };
        let phi = self.body.definition(left).filter(|_| self.is_defined_in(edge.header, left))?;
        let Instruction { operation: Operation::Phi(inputs), result: Some(counter), .. } = phi
        else {
            return None;
        };
        let start = match inputs[..] {
            [(_, start), back] | [back, (_, start)] if back == (edge.latch, next) => start,
            _ => return None,
        };
        let step = u32::try_from(self.module.as_u64(right)?).ok().filter(|&step| step > 0)?;
        let most = self.bound(start, DEPTH)?.max(self.bound(edge.limit, DEPTH)?);
        let most_next = match edge.holds {
            IntPredicate::Ult | IntPredicate::Slt => most.checked_add(step),
            IntPredicate::Ne if self.meets_limit(edge, start, step, flags) => Some(most),
            _ => return None,
        };
        self.bounds.insert(*counter, most);
        self.bounds.extend(most_next.map(|most| (edge.next, most)));
        Some(())
    }

    /// Whether the counter cannot pass its limit. It may follow from the constants; or else a loop
    /// with no other way out would go on until the addition overflows, which its flags rule out.
    fn meets_limit(&self, edge: &BackEdge, start: Operand, step: u32, flags: Flags) -> bool {
        if let Some((start, limit)) = self.module.as_u64(start).zip(self.module.as_u64(edge.limit))
        {
            return start < limit && (limit - start).is_multiple_of(step.into());
        }
        let instructions = self.body.instructions_of(edge.latch);

        edge.latch == edge.header
            && (flags.contains(Flags::NUW) || flags.contains(Flags::NSW))
            && !self.is_defined_in(edge.latch, edge.limit)
            && !instructions.iter().any(|inside| matches!(inside.operation, Operation::Call(_)))
    }

    fn is_defined_in(&self, block: BlockId, operand: Operand) -> bool {
        let Operand::Value(value) = operand else { return false };
        self.body.values[value].definition.is_some_and(|id| self.body.blocks[block].holds(id))
    }

    fn bound(&self, operand: Operand, depth: u32) -> Option<u32> {
        let Operand::Value(value) = operand else {
            return self.module.as_u64(operand)?.try_into().ok();
        };
        let inner = |operand| self.bound(operand, depth.checked_sub(1)?);
        self.bounds.get(&value).copied().or_else(|| {
            match self.body.definition(operand)?.operation {
                Operation::Cast { op: CastOp::Zext, flags, value } => {
                    let bits = self.module.types.bits(self.module.type_of(self.body, value))?;
                    let magnitude = bits - u32::from(flags.contains(Flags::NNEG));
                    (magnitude <= 32).then(|| !u32::MAX.unbounded_shl(magnitude))
                }
                Operation::Binary { op: BinaryOp::And, left, right, .. } => {
                    inner(left).into_iter().chain(inner(right)).min()
                }
                Operation::Binary { op: BinaryOp::Add, left, right, .. } => {
                    inner(left)?.checked_add(inner(right)?)
                }
                _ => None,
            }
        })
    }
}
