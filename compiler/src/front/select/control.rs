//! Terminators, and the inputs that their edges give to phis.

use hashbrown::HashMap;
use tvm_isa::internal::Class;

use super::selector::Selector;
use crate::front::ir::{self, BinaryOp, BlockId, ConstantId, IntPredicate, Operation, signed_low};
use crate::front::legalize::{Scalar, Unsigned};
use crate::mir::{Action, Block, Inst, Likelihood, Operand, Phi};

/// Fewer cases than this are tested one by one.
const LEAST_TABLE_CASES: usize = 4;
/// A jump table has at most this many entries for each of its cases.
const ENTRIES_PER_CASE: u64 = 8;

#[derive(Clone, Copy)]
struct Case {
    value: i64,
    target: Block,
}

impl Selector<'_> {
    pub(super) fn terminator(&mut self, from: BlockId, operation: &Operation) {
        match *operation {
            Operation::Return(value) => {
                let value = value.map(|value| self.value(value)).unwrap_or_default();
                let registers = self.emit.in_registers(&value);
                self.emit.builder.ret(&registers);
            }
            Operation::Jump(target) => self.jump(from, target),
            Operation::Branch { if_true, if_false, .. } if if_true == if_false => {
                self.jump(from, if_true)
            }
            Operation::Branch { condition, if_true, if_false, weights } => {
                let condition = self.scalar(condition);
                let targets = [if_true, if_false].map(|target| self.feed_phis(from, target));
                let branch = Inst::new(Action::Branch(targets), [], [condition.low()]);
                self.emit.builder.push(branch).likelihood =
                    weights.and_then(|[first, second]| Likelihood::of_weights(first, second));
            }
            Operation::Switch { value, default, ref cases } => {
                self.switch(from, value, default, cases)
            }
            Operation::IndirectBranch { address, ref targets } => {
                let address = self.scalar(address);
                let edges = self.edges(from, operation.successors());
                let nowhere = self.emit.builder.function.new_block();
                let last = targets.iter().map(|target| target.as_u32()).max().unwrap_or(0);
                let mut table = vec![nowhere; last as usize + 1];
                for target in targets {
                    table[target.as_u32() as usize] = edges[target];
                }
                self.table(&address, table);
                self.emit.builder.block = nowhere;
                self.end(Action::Trap, None);
            }
            _ => self.end(Action::Trap, None),
        }
    }

    pub(super) fn end(&mut self, action: Action, source: Option<Operand>) {
        self.emit.builder.push(Inst::new(action, [], source));
    }

    fn jump(&mut self, from: BlockId, to: BlockId) {
        let target = self.feed_phis(from, to);
        self.end(Action::Jump(target), None);
    }

    /// Makes the current block a predecessor of `to`.
    fn feed_phis(&mut self, from: BlockId, to: BlockId) -> Block {
        let (target, mut next) = (self.block(to), 0);
        let position = self
            .phis(to)
            .next()
            .and_then(|(_, inputs)| inputs.iter().position(|&(source, _)| source == from));
        for ((_, inputs), position) in self.phis(to).zip(position.into_iter().cycle()) {
            let (_, input) = inputs[position];
            for part in self.value(input).into_iter().flat_map(|scalar| scalar.parts) {
                let builder = &mut self.emit.builder;
                builder.function.blocks[target].phis[next].inputs.push((builder.block, part));
                next += 1;
            }
        }
        target
    }

    /// A block for each target, to which any number of blocks may go.
    fn edges(
        &mut self,
        from: BlockId,
        targets: impl Iterator<Item = BlockId>,
    ) -> HashMap<BlockId, Block> {
        let (current, mut edges) = (self.emit.builder.block, HashMap::new());
        for target in targets {
            edges.entry(target).or_insert_with(|| {
                if self.phis(target).next().is_none() {
                    return self.block(target);
                }
                self.emit.builder.block = self.emit.builder.function.new_block();
                self.jump(from, target);
                self.emit.builder.block
            });
        }
        self.emit.builder.block = current;
        edges
    }

    fn table(&mut self, entry: &Scalar, targets: Vec<Block>) {
        let entry = self.emit.in_word(entry);
        self.end(Action::Table(targets.into()), Some(entry.into()));
    }

    /// Goes to `target` if `condition` holds, and else on to a new block.
    pub(super) fn leave_if(&mut self, condition: Operand, target: Block) {
        let next = self.emit.builder.function.new_block();
        self.end(Action::Branch([target, next]), Some(condition));
        self.emit.builder.block = next;
    }

    /// Runs `body`, which makes no block, for each i32 below `count`.
    pub(super) fn repeat(&mut self, count: &Scalar, body: impl FnOnce(&mut Self, &Scalar)) {
        let before = self.emit.builder.block;
        let after = self.emit.builder.function.new_block();
        let none = self.emit.compare_with(IntPredicate::Eq, count, 0);
        self.leave_if(none, after);
        let inside = self.emit.builder.block;
        let dest = self.emit.builder.function.new_reg(Class::Int);
        let number = Scalar::int(32, [dest.into()]);
        body(self, &number);
        let next = self.emit.binary_with(BinaryOp::Add, &number, 1);
        let more = self.emit.compare(IntPredicate::Ult, &next, count);
        self.end(Action::Branch([inside, after]), Some(more));
        self.emit.builder.function.blocks[inside]
            .phis
            .push(Phi { dest, inputs: vec![(before, Operand::Int(0)), (inside, next.low())] });
        self.emit.builder.block = after;
    }

    fn switch(
        &mut self,
        from: BlockId,
        value: ir::Operand,
        default: BlockId,
        cases: &[(ConstantId, BlockId)],
    ) {
        let value = self.scalar(value);
        let edges = self.edges(from, cases.iter().map(|&(_, target)| target).chain([default]));
        if value.bits > 64 {
            for (constant, target) in cases {
                let constant = self.scalar(ir::Operand::Constant(*constant));
                let equal = self.emit.compare(IntPredicate::Eq, &value, &constant);
                self.leave_if(equal, edges[target]);
            }
            return self.end(Action::Jump(edges[&default]), None);
        }
        let wide = self.emit.resize(&value, if value.bits <= 32 { 32 } else { 64 }, Unsigned);
        let case = |(constant, target): &(_, _)| Case {
            value: signed_low(&[self.module.constants.as_u64(*constant).unwrap_or(0)], wide.bits),
            target: edges[target],
        };
        let mut cases: Vec<_> = cases.iter().map(case).collect();
        cases.sort_unstable_by_key(|case| case.value);
        let is_complete =
            matches!(self.body.instructions_of(default)[0].operation, Operation::Unreachable);
        self.search(&wide, &cases, edges[&default], is_complete);
    }

    /// Tests a few cases one by one, makes a table of dense ones, and bisects the rest, which are
    /// sorted. If `is_complete`, the value is one of them.
    fn search(&mut self, value: &Scalar, cases: &[Case], default: Block, is_complete: bool) {
        if cases.len() < LEAST_TABLE_CASES {
            for case in cases {
                let equal = self.emit.compare_with(IntPredicate::Eq, value, case.value);
                self.leave_if(equal, case.target);
            }
            return self.end(Action::Jump(default), None);
        }
        let (lowest, highest) = (cases[0].value, cases[cases.len() - 1].value);
        if highest.abs_diff(lowest) < ENTRIES_PER_CASE * cases.len() as u64 {
            // A few more entries are cheaper than a subtraction.
            let first = if (0..=ENTRIES_PER_CASE as i64).contains(&lowest) { 0 } else { lowest };
            let entry = self.emit.binary_with(BinaryOp::Sub, value, first);
            if !is_complete {
                let outside = self.emit.compare_with(IntPredicate::Ugt, &entry, highest - first);
                self.leave_if(outside, default);
            }
            let mut targets = vec![default; (highest - first) as usize + 1];
            for case in cases {
                targets[(case.value - first) as usize] = case.target;
            }
            return self.table(&entry, targets);
        }
        let (low, high) = cases.split_at(cases.len() / 2);
        let is_low = self.emit.compare_with(IntPredicate::Slt, value, high[0].value);
        let low_block = self.emit.builder.function.new_block();
        self.leave_if(is_low, low_block);
        self.search(value, high, default, is_complete);
        self.emit.builder.block = low_block;
        self.search(value, low, default, is_complete);
    }
}
