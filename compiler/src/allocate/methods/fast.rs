//! `fast`: one pass over each block. A value that leaves its block, or crosses a call, does so in
//! its slot. Within a block each range takes the first free register when it starts, and if there is
//! none, the range that ends furthest away is spilled.

use super::Assigned;
use crate::allocate::occupancy::Occupancy;
use crate::allocate::{Allocation, Round, Stuck, Verdict};
use crate::mir::Reg;

pub(super) fn assign(allocation: &mut Allocation, round: &Round) -> Assigned {
    let leaves = |&&reg: &&Reg| {
        let interval = &round.intervals.of[reg];
        let is_global =
            interval.blocks.len() > 1 || round.liveness.is_live_in(interval.blocks[0], reg);
        allocation.round == 0
            && allocation.context.machine.spill
            && (is_global || interval.calls > 0.0)
            && allocation.can_spill(round, reg)
    };
    let verdicts: Vec<_> = round
        .intervals
        .virtuals
        .iter()
        .filter(leaves)
        .map(|&reg| (reg, Verdict::SplitInBlocks))
        .collect();
    if verdicts.is_empty() { scan(allocation, round) } else { Ok(verdicts) }
}

pub(super) fn scan(allocation: &mut Allocation, round: &Round) -> Assigned {
    let (mut occupancy, mut waiting) = Occupancy::new(allocation, round);
    let segments = |reg: Reg| &round.intervals.of[reg].segments;
    let end = |reg: Reg| segments(reg).last().map_or(0, |segment| segment.end);
    waiting.sort_by_key(|&reg| segments(reg)[0].start);
    let mut verdicts = Vec::new();
    for reg in waiting {
        let must_stay = !allocation.can_spill(round, reg);
        let price = |allocation: &Allocation, holder| {
            (allocation.can_spill(round, holder) && (must_stay || end(holder) > end(reg)))
                .then(|| 1.0 / end(holder) as f32)
        };
        match occupancy
            .find_free(allocation, reg)
            .map(|number| (number, Vec::new()))
            .or_else(|| occupancy.evict(allocation, reg, price))
        {
            Some((number, evicted)) => {
                occupancy.assign(allocation, reg, number);
                verdicts.extend(evicted.into_iter().map(|holder| (holder, Verdict::Spill)));
            }
            None if must_stay => return Err(Stuck(reg)),
            None => verdicts.push((reg, Verdict::Spill)),
        }
    }
    Ok(verdicts)
}
