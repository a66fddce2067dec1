//! `basic`: whole ranges in order of weight. One that finds no register is spilled everywhere.

use super::Assigned;
use crate::allocate::occupancy::Occupancy;
use crate::allocate::{Allocation, Round, Stuck, Verdict};

pub(super) fn assign(allocation: &mut Allocation, round: &Round) -> Assigned {
    let (mut occupancy, waiting) = Occupancy::new(allocation, round);
    let weight = |allocation: &Allocation, reg| {
        allocation.can_spill(round, reg).then(|| round.intervals.of[reg].weight())
    };
    let mut waiting: Vec<_> = waiting
        .into_iter()
        .map(|reg| (reg, weight(allocation, reg).unwrap_or(f32::INFINITY)))
        .collect();
    waiting.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut verdicts = Vec::new();
    for (reg, own) in waiting {
        match occupancy.find_free(allocation, reg) {
            Some(number) => occupancy.assign(allocation, reg, number),
            None if own.is_finite() => verdicts.push((reg, Verdict::Spill)),
            None => {
                let (number, evicted) =
                    occupancy.evict(allocation, reg, weight).ok_or(Stuck(reg))?;
                occupancy.assign(allocation, reg, number);
                verdicts.extend(evicted.into_iter().map(|holder| (holder, Verdict::Spill)));
            }
        }
    }
    Ok(verdicts)
}
