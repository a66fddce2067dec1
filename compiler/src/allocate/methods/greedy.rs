//! `greedy`: long ranges first. A range evicts lighter ones, which wait again. One that can do
//! neither is split round its calls, then at its loops, then within blocks, and only then spilled.

use std::collections::BinaryHeap;

use super::Assigned;
use crate::allocate::occupancy::Occupancy;
use crate::allocate::{Allocation, Round, Stage, Stuck, Verdict};
use crate::analysis::Loop;
use crate::mir::Reg;

/// After this many rounds nothing more is split, so that the rounds end.
const SPLITTING_ROUNDS: u32 = 6;
/// A callee-saved register costs a store and a load in each call of the function.
const SAVE_COST: f32 = 2.0;
/// In a block that runs this often for each call, a better schedule pays for such a register.
const HOT: f32 = 16.0;

pub(super) fn assign(allocation: &mut Allocation, round: &Round) -> Assigned {
    let (mut occupancy, waiting) = Occupancy::new(allocation, round);
    let intervals = &round.intervals.of;
    let weight = |allocation: &Allocation, reg| {
        allocation.can_spill(round, reg).then(|| intervals[reg].weight())
    };
    // The ranges within one block go in their order, which packs them best.
    let entry = |allocation: &Allocation, reg: Reg| {
        let is_local = intervals[reg].blocks.len() == 1
            && intervals[reg].segments.len() == 1
            && intervals[reg].calls == 0.0;
        let rank = if is_local { !intervals[reg].segments[0].start } else { intervals[reg].size() };
        (weight(allocation, reg).is_none(), !is_local, rank, reg)
    };
    let mut queue: BinaryHeap<_> = waiting.into_iter().map(|reg| entry(allocation, reg)).collect();
    let mut verdicts = Vec::new();
    while let Some((must_stay, is_global, _, reg)) = queue.pop() {
        let (class, own) = (allocation.function.class(reg), weight(allocation, reg));
        let lighter = |allocation: &Allocation, holder| {
            weight(allocation, holder).filter(|&it| own.is_none_or(|own| it < own))
        };
        let is_cheaper_in_memory =
            !must_stay && intervals[reg].cost.min(cost_around_calls(round, reg)) < SAVE_COST;
        let is_hot_and_local =
            !is_global && allocation.loops.frequency[intervals[reg].blocks[0]] >= HOT;
        let find = if is_hot_and_local { Occupancy::find_idle } else { Occupancy::find_free };
        match find(&occupancy, allocation, reg) {
            Some(number) if is_cheaper_in_memory && occupancy.needs_saving(class, number) => {
                verdicts.push((reg, verdict(allocation, round, reg)))
            }
            Some(number) => occupancy.assign(allocation, reg, number),
            None => match occupancy.evict(allocation, reg, lighter) {
                Some((number, evicted)) => {
                    occupancy.assign(allocation, reg, number);
                    queue.extend(evicted.into_iter().map(|holder| entry(allocation, holder)));
                }
                None if must_stay => return Err(Stuck(reg)),
                None => verdicts.push((reg, verdict(allocation, round, reg))),
            },
        }
    }
    Ok(verdicts)
}

fn cost_around_calls(round: &Round, reg: Reg) -> f32 {
    let interval = &round.intervals.of[reg];
    if interval.calls > 0.0 {
        interval.calls * if interval.is_recomputable { 1.0 } else { 2.0 }
    } else {
        f32::INFINITY
    }
}

fn verdict(allocation: &Allocation, round: &Round, reg: Reg) -> Verdict {
    let (interval, state) = (&round.intervals.of[reg], allocation.regs[reg]);
    if !allocation.context.machine.spill
        || allocation.round >= SPLITTING_ROUNDS
        || state.stage == Stage::Local
        || interval.is_recomputable
    {
        return Verdict::Spill;
    }
    if cost_around_calls(round, reg) < interval.cost && !allocation.function.returns_twice {
        return Verdict::SaveAroundCalls;
    }
    let loops = if state.stage == Stage::Whole {
        loops_to_split(allocation, round, reg)
    } else {
        Vec::new()
    };
    if loops.is_empty() { Verdict::SplitInBlocks } else { Verdict::SplitAtLoops(loops) }
}

/// The outermost loops that name `reg` but do not hold all of its range.
fn loops_to_split(allocation: &Allocation, round: &Round, reg: Reg) -> Vec<Loop> {
    let (loops, scope) = (&allocation.loops, allocation.regs[reg].scope);
    // The copies into and out of a piece lie outside its loop.
    let blocks: Vec<_> = round.intervals.of[reg]
        .blocks
        .iter()
        .copied()
        .filter(|&block| scope.is_none_or(|id| loops.contains(id, block)))
        .collect();
    let is_only_inside = |id: Loop| {
        Some(id) == scope
            || (blocks.iter().all(|&block| loops.contains(id, block))
                && !round.liveness.is_live_in(loops.all[id].header, reg))
    };
    let common =
        blocks.first().and_then(|&first| loops.around(first).find(|&id| is_only_inside(id)));
    let mut found: Vec<_> = blocks
        .iter()
        .filter_map(|&block| loops.around(block).take_while(|&id| Some(id) != common).last())
        .collect();
    found.sort_unstable();
    found.dedup();
    found
}
