//! A body as a control-flow graph, for the analyses that both IRs share.

use super::{BlockId, Body, Operation};
use crate::analysis::ControlFlow;
use crate::mir::Likelihood;

impl ControlFlow for Body {
    type Block = BlockId;

    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    fn successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        Body::successors(self, block)
    }

    fn likelihood(&self, block: BlockId) -> Option<Likelihood> {
        let &Operation::Branch { weights: Some([first, second]), .. } = self.ending(block) else {
            return None;
        };
        Likelihood::of_weights(first, second)
    }

    fn traps(&self, block: BlockId) -> bool {
        matches!(self.ending(block), Operation::Unreachable)
    }

    fn calls(&self, block: BlockId) -> bool {
        let mut operations = self.instructions_of(block).iter().map(|held| &held.operation);
        operations.any(|operation| matches!(operation, Operation::Call(_)))
    }
}
