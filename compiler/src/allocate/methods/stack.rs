//! `stack`: every value lives in a slot, and is in a register only for one instruction.

use super::{Assigned, fast};
use crate::allocate::{Allocation, Round, Verdict};

pub(super) fn assign(allocation: &mut Allocation, round: &Round) -> Assigned {
    let spillable = round
        .intervals
        .virtuals
        .iter()
        .filter(|&&reg| allocation.round == 0 && allocation.can_spill(round, reg));
    let verdicts: Vec<_> = spillable.map(|&reg| (reg, Verdict::Spill)).collect();
    if verdicts.is_empty() { fast::scan(allocation, round) } else { Ok(verdicts) }
}
