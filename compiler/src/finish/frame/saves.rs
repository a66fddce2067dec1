//! Saves the callee-saved registers that a function writes, only on the paths that write them.
//!
//! Those that only a pipelined loop needs are saved round it, so that a short trip does not pay.

use std::collections::{BTreeMap, BTreeSet};

use cranelift_entity::{EntitySet, SecondaryMap};
use tvm_isa::internal::{Description, Op};

use super::sink::sink_entry_writes;
use crate::analysis::{Cfg, Liveness, Loops};
use crate::finish::preserved::{is_callee_saved, leaves_function};
use crate::mir::{Action, Address, Base, Block, Function, Inst, Reg, SlotInfo, SlotKind};

/// Each way out of a stretch takes its own copy of the loads.
const MOST_WAYS_OUT: usize = 2;
/// Each stretch is searched for in the whole function.
const MOST_STRETCHES: usize = 8;
/// So is each block that might save the registers.
const MOST_TRIES: usize = 8;

/// The registers that stay saved until the function returns, and the block that saves them.
pub(super) struct Saved {
    pub regs: Vec<Reg>,
    pub from: Block,
}

/// The store that saves each register to a slot of its own, and the load that restores it.
fn stores_and_loads(
    function: &mut Function,
    machine: &Description,
    regs: &[Reg],
) -> (Vec<Inst>, Vec<Inst>) {
    let pair = |&reg: &Reg| {
        let ty = machine.whole(function.class(reg));
        let slot = function.slots.push(SlotInfo {
            bytes: ty.bytes(),
            alignment: ty.bytes(),
            kind: SlotKind::Spill,
        });
        let address = Address::new(Base::Slot(slot), 0);
        (
            Inst::store(Op::St.on(ty), address, reg.into()),
            Inst::op(Op::Ld.on(ty), reg, &[address.into()]),
        )
    };
    regs.iter().map(pair).unzip()
}

fn insert_stores(function: &mut Function, block: Block, stores: Vec<Inst>) {
    let (insts, start) = (&mut function.blocks[block].insts, usize::from(block == Function::ENTRY));
    let location = insts[0].location;
    insts.splice(start..start, stores.into_iter().map(|store| store.at(location)));
}

fn insert_loads(function: &mut Function, block: Block, loads: &[Inst]) {
    let data = &mut function.blocks[block];
    let location = data.terminator().location;
    data.insert_before_terminator(loads.iter().map(|load| load.clone().at(location)));
}

/// Saves the registers that are named only in a stretch round a kernel: the blocks that one block
/// outside all loops dominates. Returns them, having split the edges that leave each stretch.
pub(super) fn save_round_kernels(function: &mut Function, machine: &Description) -> EntitySet<Reg> {
    let mut done = EntitySet::new();
    let is_kernel =
        |function: &Function, block: Block| function.blocks[block].terminator().pipelined;
    if function.returns_twice || !function.blocks.keys().any(|block| is_kernel(function, block)) {
        return done;
    }
    let cfg = function.cfg();
    let loops = Loops::new(function, &cfg);
    let (mut starts, mut in_kernel) = (SecondaryMap::<Reg, Option<Block>>::new(), EntitySet::new());
    for &block in &cfg.reverse_postorder {
        for inst in &function.blocks[block].insts {
            for reg in inst.defs().chain(inst.uses()) {
                let start = starts[reg].map_or(block, |other| cfg.common_dominator(other, block));
                starts[reg] = Some(start);
            }
            in_kernel.extend(inst.defs().filter(|_| is_kernel(function, block)));
        }
    }
    let (liveness, mut stretches) =
        (Liveness::of_registers(function, &cfg), BTreeMap::<Block, Vec<Reg>>::new());
    for reg in in_kernel.iter().filter(|&reg| is_callee_saved(function, reg, machine)) {
        let mut above = std::iter::successors(starts[reg], |&block| cfg.dominator[block]);
        let start = above.find(|&block| loops.depth(block) == 0);
        // Dead there, it is dead wherever the stretch is left.
        if let Some(start) = start.filter(|&start| !liveness.is_live_in(start, reg)) {
            stretches.entry(start).or_default().push(reg);
        }
    }
    let mut ways_out = Vec::new();
    for (start, regs) in stretches.into_iter().take(MOST_STRETCHES) {
        let inside = || cfg.reverse_postorder.iter().filter(|&&block| cfg.dominates(start, block));
        let edges = inside()
            .flat_map(|&from| function.blocks[from].successors().iter().map(move |&to| (from, to)));
        let leaving: BTreeSet<_> = edges.filter(|&(_, to)| !cfg.dominates(start, to)).collect();
        let returns = inside().any(|&block| function.blocks[block].successors().is_empty());
        let is_plain = |&(from, _): &(Block, Block)| {
            matches!(function.blocks[from].terminator().action, Action::Jump(_) | Action::Branch(_))
        };
        if returns || leaving.len() > MOST_WAYS_OUT || !leaving.iter().all(is_plain) {
            continue;
        }
        let (stores, loads) = stores_and_loads(function, machine, &regs);
        insert_stores(function, start, stores);
        ways_out.extend(leaving.into_iter().map(|edge| (edge, loads.clone())));
        done.extend(regs);
    }
    let mut middles = BTreeMap::new();
    for ((from, to), loads) in ways_out {
        let middle = *middles.entry((from, to)).or_insert_with(|| function.split_edge(from, to));
        insert_loads(function, middle, &loads);
    }
    done
}

/// Saves all but those that are `done`.
pub(super) fn save_and_restore(
    function: &mut Function,
    machine: &Description,
    cfg: &Cfg,
    loops: &Loops,
    done: &EntitySet<Reg>,
) -> Saved {
    let mut written = EntitySet::new();
    let needs_saving = |&reg: &Reg| is_callee_saved(function, reg, machine) && !done.contains(reg);
    written.extend(function.insts().flat_map(Inst::defs).filter(needs_saving));
    let mut regs: Vec<_> = written.iter().collect();
    regs.sort_by_key(|&reg| (function.class(reg), function.regs[reg].number));
    if regs.is_empty() {
        return Saved { regs, from: Function::ENTRY };
    }
    sink_entry_writes(function, cfg, &written);
    let from = save_block(function, cfg, loops, &written);
    let (stores, loads) = stores_and_loads(function, machine, &regs);
    insert_stores(function, from, stores);
    for &block in cfg.reverse_postorder.iter().filter(|&&block| cfg.dominates(from, block)) {
        if leaves_function(function.blocks[block].terminator()) {
            insert_loads(function, block, &loads);
        }
    }
    Saved { regs, from }
}

/// The deepest block that comes before every write, runs at most once, and that no path leaves
/// except by returning.
fn save_block(function: &Function, cfg: &Cfg, loops: &Loops, written: &EntitySet<Reg>) -> Block {
    let writes = |&block: &Block| {
        function.blocks[block].insts.iter().flat_map(Inst::defs).any(|reg| written.contains(reg))
    };
    let common = cfg
        .reverse_postorder
        .iter()
        .copied()
        .filter(writes)
        .reduce(|a, b| cfg.common_dominator(a, b));
    let is_closed = |&start: &Block| {
        let mut inside = cfg.reverse_postorder.iter().filter(|&&block| cfg.dominates(start, block));
        loops.depth(start) == 0
            && inside.all(|&block| {
                function.blocks[block]
                    .successors()
                    .iter()
                    .all(|&next| next != start && cfg.dominates(start, next))
            })
    };
    std::iter::successors(common, |&block| cfg.dominator[block])
        .take(MOST_TRIES)
        .find(is_closed)
        .unwrap_or(Function::ENTRY)
}
