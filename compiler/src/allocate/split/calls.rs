//! Splits a range round the calls that it crosses, so that it can have a caller-saved register.
//!
//! `call f()` -> `copy keeper, x; call f(); copy x, keeper`, and the keeper is spilled. A value that
//! is written once, and less often than it crosses calls, is copied to its keeper there instead.

use hashbrown::HashMap;

use crate::allocate::lineage::{Cut, Lineage};
use crate::mir::{Function, Inst, Reg};
use crate::ranges::{Intervals, Point, Shape};

#[derive(Clone, Copy)]
struct Kept {
    reg: Reg,
    keeper: Reg,
    is_stored_where_written: bool,
}

/// Gives the keepers.
pub(super) fn save_around_calls(
    function: &mut Function,
    flow: &Shape,
    intervals: &Intervals,
    lineage: &mut Lineage,
    regs: &[Reg],
) -> Vec<Reg> {
    if regs.is_empty() {
        return Vec::new();
    }
    let (mut all, mut stored_where_written) = (Vec::new(), HashMap::new());
    for &reg in regs {
        let interval = &intervals.of[reg];
        let keeper = lineage.new_piece(function, reg, Cut::Local, None);
        let is_stored_where_written =
            interval.writes == 1 && flow.frequency[interval.blocks[0]] <= interval.calls;
        if is_stored_where_written {
            stored_where_written.insert(reg, keeper);
        }
        all.push(Kept { reg, keeper, is_stored_where_written });
    }
    for &block in &flow.cfg.reverse_postorder {
        let insts = std::mem::take(&mut function.blocks[block].insts);
        let mut out = Vec::with_capacity(insts.len());
        for (inst, point) in insts.into_iter().zip((intervals.block_starts[block]..).step_by(2)) {
            let location = inst.location;
            let copy = |dest, source| Inst::copy(dest, source).at(location);
            let crossing =
                if inst.is_call() { crossing(&all, intervals, point) } else { Vec::new() };
            for kept in crossing.iter().filter(|kept| !kept.is_stored_where_written) {
                out.push(copy(kept.keeper, kept.reg));
            }
            let store = |reg| Some(copy(*stored_where_written.get(&reg)?, reg));
            let stores: Vec<_> = inst.defs().filter_map(store).collect();
            out.push(inst);
            out.extend(stores);
            out.extend(crossing.iter().map(|kept| copy(kept.reg, kept.keeper)));
        }
        function.blocks[block].insts = out;
    }
    all.iter().map(|kept| kept.keeper).collect()
}

/// Those that are live on both sides of the call at `point`.
fn crossing(all: &[Kept], intervals: &Intervals, point: Point) -> Vec<Kept> {
    let crosses = |kept: &Kept| {
        intervals.of[kept.reg].covers(point) && intervals.of[kept.reg].covers(point + 1)
    };
    all.iter().copied().filter(crosses).collect()
}
