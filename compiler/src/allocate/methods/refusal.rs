//! Says why a function does not fit a machine that may not spill.

use crate::allocate::round::Round;
use crate::error::CompileError;
use crate::mir::{Location, Reg};
use crate::ranges::Point;

const SHOWN_VALUES: usize = 12;

/// `stuck` has found no register, and no verdict can help it.
pub(super) fn no_register(round: Round, stuck: Reg) -> CompileError {
    let Round { function, machine, given, intervals, .. } = round;
    let (name, class) = (given.name(), function.class(stuck));
    if machine.spill {
        let stuck = function.show_reg(stuck);
        return CompileError::Internal(format!("`{name}` found no register for {stuck}"));
    }
    let is_rival = |&reg: &Reg| function.class(reg) == class && !round.can_spill(reg);
    let mut rivals: Vec<_> = function.regs.keys().filter(is_rival).collect();
    let Crowd { live, point } = largest_crowd(round, &rivals, stuck);
    rivals.retain(|&reg| intervals.of[reg].covers(point));

    let (count, class) = (machine.registers[class], class.name());
    // Calls, or the shapes of the ranges, can need more than are ever live at once.
    let needed = (live as u32).max(count.finite().unwrap_or(0) + 1);
    let message = format!(
        "`{name}` needs {needed} {class} registers here, but the machine has {count} and may not spill"
    );
    let rivals = list(round, &rivals);
    let help = format!("live here: {rivals}; raise `registers.{class}`, or set `spill = true`");
    let error = given.error_at(location_of(round, point), message).with_help(help);
    CompileError::OutOfRegisters(error.into())
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Crowd {
    live: i32,
    point: Point,
}

/// At one point, the ends come before the starts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    point: Point,
    live: i32,
}

/// The point in the range of `stuck` at which the most `rivals` are live.
fn largest_crowd(round: Round, rivals: &[Reg], stuck: Reg) -> Crowd {
    let mut changes = Vec::new();
    for segment in rivals.iter().flat_map(|&reg| &round.intervals.of[reg].segments) {
        changes.push(Change { point: segment.start, live: 1 });
        changes.push(Change { point: segment.end, live: -1 });
    }
    changes.sort_unstable();
    let (mut live, mut largest) = (0, Crowd::default());
    for change in changes {
        live += change.live;
        if round.intervals.of[stuck].covers(change.point) {
            largest = largest.max(Crowd { live, point: change.point });
        }
    }
    largest
}

fn location_of(round: Round, point: Point) -> Option<Location> {
    let blocks = round.cfg.reverse_postorder.iter();
    let mut insts = blocks.flat_map(|&block| &round.function.blocks[block].insts);
    insts.nth(point as usize / 2)?.location
}

fn list(round: Round, regs: &[Reg]) -> String {
    let describe = |&reg: &Reg| {
        let name = round.function.show_reg(reg);
        match location_of(round, round.intervals.of[reg].start()) {
            Some(location) => format!("{name} from line {}", location.line),
            None => name,
        }
    };
    let shown: Vec<_> = regs.iter().take(SHOWN_VALUES).map(describe).collect();
    match regs.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
