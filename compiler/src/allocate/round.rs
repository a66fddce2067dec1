//! What the built-in methods of allocation have in common.
//!
//! A method reads a [`Round`], and changes nothing but the [`Numbers`]. It gives each virtual
//! register that has no number either one that no overlapping range has, or a [`Verdict`], and it may
//! take numbers back for verdicts. A range that crosses a call gets a callee-saved number, and only
//! one that [`Round::can_spill`] gets a verdict.

use cranelift_entity::SecondaryMap;
use tvm_isa::internal::{Class, Description};

use super::lineage::{Cut, Lineage};
use crate::allocation;
use crate::analysis::{Cfg, Loop, Loops};
use crate::cost::Frequencies;
use crate::mir::{Function, Reg};
use crate::ranges::Intervals;

/// The function as one round finds it.
#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    /// How many rounds came before.
    pub index: u32,
    pub function: &'a Function,
    pub machine: &'a Description,
    /// As the allocator was given it, for messages.
    pub given: &'a allocation::Function<'a>,
    pub cfg: &'a Cfg,
    pub loops: &'a Loops,
    pub frequency: &'a Frequencies,
    pub intervals: &'a Intervals,
    pub lineage: &'a Lineage,
}

/// Which register of its class each virtual one has been given. They last from round to round.
pub(super) type Numbers = SecondaryMap<Reg, Option<u32>>;

/// What becomes of a register that has been given no number.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Verdict {
    Spill,
    /// It is stored before the calls that it crosses, and loaded after them.
    SaveAroundCalls,
    /// Each of these loops gets a piece of its own.
    SplitAtLoops(Vec<Loop>),
    /// Each run of references in a block gets a piece of its own, and the rest is spilled.
    SplitInBlocks,
}

/// A round with none is the last.
pub(super) type Verdicts = Vec<(Reg, Verdict)>;

impl Round<'_> {
    pub fn is_first(&self) -> bool {
        self.index == 0
    }

    /// Whether a verdict can free its register.
    pub fn can_spill(&self, reg: Reg) -> bool {
        let has_home = self.machine.spill
            || self.intervals.of[reg].is_recomputable
            || self.function.class(reg) == Class::Predicate;
        has_home && self.function.is_virtual(reg) && self.lineage.of[reg].cut != Cut::Temporary
    }

    /// `None` for a range that must have a register.
    pub fn spill_weight(&self, reg: Reg) -> Option<f32> {
        self.can_spill(reg).then(|| self.intervals.of[reg].weight())
    }
}
