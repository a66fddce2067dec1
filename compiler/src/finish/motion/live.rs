//! Which registers matter at the start of each block, while instructions move out of blocks.

use hashbrown::HashSet;
use tvm_isa::internal::Description;

use crate::analysis::{Cfg, Liveness};
use crate::finish::preserved::{is_callee_saved, visit_with_caller};
use crate::mir::{Block, Function, Inst, Reg};

pub(super) struct Live {
    before: Liveness,
    /// What is now written before its block starts.
    added: HashSet<(Block, Reg)>,
}

impl Live {
    pub fn new(function: &Function, cfg: &Cfg, machine: &Description) -> Self {
        let saved: Vec<_> =
            function.regs.keys().filter(|&reg| is_callee_saved(function, reg, machine)).collect();
        let before =
            Liveness::new(function, cfg, |inst, visit| visit_with_caller(inst, &saved, visit));
        Self { before, added: HashSet::new() }
    }

    pub fn at_start(&self, block: Block, reg: Reg) -> bool {
        self.before.is_live_in(block, reg) || self.added.contains(&(block, reg))
    }

    pub fn add(&mut self, block: Block, moved: &Inst) {
        self.added.extend(moved.defs().map(|reg| (block, reg)));
    }
}
