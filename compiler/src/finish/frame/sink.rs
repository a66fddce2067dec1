//! Clears the entry block of writes to callee-saved registers, so that an early return need save none.
//!
//! The entry ends in a branch. Each write moves, the last first, to the start of the one way that
//! needs it. What stays behind reads a copy's source in its place. If one write cannot move, the
//! entry must save anyway, so none does.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::analysis::{Cfg, Liveness};
use crate::mir::{Block, Function, Inst, Reg};

pub(super) fn sink_entry_writes(function: &mut Function, cfg: &Cfg, saved: &EntitySet<Reg>) {
    let Some(ways) = function.blocks[Function::ENTRY].terminator().action.ways() else { return };
    let liveness = Liveness::of_registers(function, cfg);
    let mut entry = function.blocks[Function::ENTRY].insts.clone();
    let mut sunk = SecondaryMap::<Block, Vec<Inst>>::new();
    for at in (0..entry.len()).rev() {
        let Some(dest) = entry[at].defs().find(|&reg| saved.contains(reg)) else { continue };
        let mut needing = ways.into_iter().filter(|&way| liveness.is_live_in(way, dest));
        let (Some(next), None) = (needing.next(), needing.next()) else { return };
        let copied = entry[at].as_copy().map(|(_, source)| source);
        let would_miss_it = |way: Block| {
            (way != next || copied.is_none())
                && sunk[way].iter().any(|moved| moved.uses().contains(&dest))
        };
        if cfg.predecessors[next].len() > 1
            || !can_pass(&entry[at], &entry[at + 1..])
            || ways.into_iter().any(would_miss_it)
        {
            return;
        }
        for later in &mut entry[at + 1..] {
            later.visit_uses_mut(|reg| *reg = copied.filter(|_| *reg == dest).unwrap_or(*reg));
        }
        sunk[next].insert(0, entry.remove(at));
    }
    function.blocks[Function::ENTRY].insts = entry;
    for way in ways {
        function.blocks[way].insts.splice(0..0, std::mem::take(&mut sunk[way]));
    }
}

/// A second result might be needed in the entry, or on the other way.
fn can_pass(inst: &Inst, rest: &[Inst]) -> bool {
    let Some(dest) = inst.dest().filter(|_| inst.is_speculatable()) else { return false };
    let inputs = inst.uses();
    let disturbs = |later: &Inst| {
        later.is_call()
            || later.defs().any(|reg| reg == dest || inputs.contains(&reg))
            || (inst.as_copy().is_none() && later.uses().contains(&dest))
    };
    !rest.iter().any(disturbs)
}
