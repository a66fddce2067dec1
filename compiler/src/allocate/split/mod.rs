//! Cuts live ranges into pieces that are joined by copies, so that each can have its own fate.

mod blocks;
mod calls;
mod loops;

use super::lineage::Lineage;
use super::round::{Verdict, Verdicts};
use crate::mir::{Function, Reg};
use crate::ranges::{Intervals, Shape};
pub(super) use loops::separate_loop_edges;

/// Carries out the splits, and gives the registers that are to be spilled.
pub(super) fn split(
    function: &mut Function,
    flow: &Shape,
    intervals: &Intervals,
    lineage: &mut Lineage,
    verdicts: Verdicts,
) -> Vec<Reg> {
    let (mut spilled, mut around_calls) = (Vec::new(), Vec::new());
    let (mut in_blocks, mut at_loops) = (Vec::new(), Vec::new());
    for (reg, verdict) in verdicts {
        match verdict {
            Verdict::Spill => spilled.push(reg),
            Verdict::SaveAroundCalls => around_calls.push(reg),
            Verdict::SplitInBlocks => in_blocks.push(reg),
            Verdict::SplitAtLoops(loops) => at_loops.extend(loops.into_iter().map(|id| (reg, id))),
        }
    }
    // This one needs the round's numbering of the instructions, so it comes first.
    spilled.extend(calls::save_around_calls(function, flow, intervals, lineage, &around_calls));
    blocks::split_in_blocks(function, intervals, lineage, &in_blocks);
    loops::split_at_loops(function, flow, &intervals.liveness, lineage, &at_loops);
    spilled.extend(in_blocks);
    spilled
}
