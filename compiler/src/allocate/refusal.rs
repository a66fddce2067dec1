//! Says why a function does not fit a machine that may not spill.

use super::{Allocation, Round};
use crate::error::CompileError;
use crate::mir::Reg;

const SHOWN_VALUES: usize = 12;

pub(super) fn refuse(allocation: &Allocation, round: &Round, stuck: Reg) -> CompileError {
    let (function, context, intervals) =
        (&*allocation.function, allocation.context, &round.intervals);
    let (name, class) = ((context.names)(function.symbol), function.class(stuck));
    if context.machine.spill {
        return CompileError::Internal(format!(
            "`{name}` found no register for {}",
            function.show_reg(stuck)
        ));
    }
    let rivals: Vec<_> = function
        .regs
        .keys()
        .filter(|&reg| function.class(reg) == class && !intervals.of[reg].segments.is_empty())
        .collect();
    let rivals: Vec<_> =
        rivals.into_iter().filter(|&reg| !allocation.can_spill(round, reg)).collect();
    let mut changes: Vec<_> = rivals
        .iter()
        .flat_map(|&reg| &intervals.of[reg].segments)
        .flat_map(|it| [(it.start, 1), (it.end, -1)])
        .collect();
    changes.sort_unstable();
    let counts = changes.into_iter().scan(0, |live, (point, change)| {
        Some((std::mem::replace(live, *live + change) + change, point))
    });
    let (most, point) =
        counts.filter(|it| intervals.of[stuck].covers(it.1)).max().unwrap_or_default();
    let insts: Vec<_> = allocation
        .cfg
        .reverse_postorder
        .iter()
        .flat_map(|&block| &function.blocks[block].insts)
        .collect();
    let line = |point: u32| insts[point as usize / 2].location;
    let describe = |&reg: &Reg| {
        let origin = line(intervals.of[reg].segments[0].start)
            .map_or_else(String::new, |it| format!(" from line {}", it.line));
        format!("{}{origin}", function.show_reg(reg))
    };
    let live: Vec<_> = rivals.iter().filter(|&&reg| intervals.of[reg].covers(point)).collect();
    let shown: Vec<_> = live.iter().copied().take(SHOWN_VALUES).map(describe).collect();
    let more = if live.len() > shown.len() {
        format!(" and {} more", live.len() - shown.len())
    } else {
        String::new()
    };
    let count = context.machine.registers[class];
    // Calls, or the shapes of the ranges, can need more than are ever live at once.
    let needed = (most as u32).max(count.finite().unwrap_or(0) + 1);
    let error = context.error_at(line(point), format!("`{name}` needs {needed} {} registers here, but the machine has {count} and may not spill", class.name()))
        .with_help(format!("live here: {}{more}; raise `registers.{}`, or set `spill = true`", shown.join(", "), class.name()));

    CompileError::OutOfRegisters(error.into())
}
