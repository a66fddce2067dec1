//! Schedules across branches: moves the first instructions of a block to the end of every block that
//! leads to it, where slots are idle.
//!
//! Before a branch, an instruction runs as it is if it is harmless and the other way does not read its
//! result. Else it gets the branch's predicate as its guard. Moving into a loop's latch and preheader
//! starts the next iteration early. Registers are allocated, so a move is judged by a sketch of the packets that
//! all these blocks would then have, weighted by how often they run, and can cost no spill.

mod choose;
mod gain;
mod live;
mod verify;

use tvm_isa::internal::{Description, TimingClass};

use crate::analysis::{Cfg, Loops};
use crate::cost::{Frequencies, frequencies};
use crate::mir::{Block, Function, Inst};
use crate::notes::{Fidelity, Home};
use choose::Chooser;
use gain::best_choice;
use live::Live;

/// Longer blocks gain too little.
const LARGEST_BLOCK: usize = 48;
/// The little that one slot gains does not pay for analysing a larger function.
const MOST_BLOCKS_FOR_ONE_SLOT: usize = 96;
const MOST_PREDECESSORS: usize = 4;
/// How often one block is taken from.
const ROUNDS: usize = 3;

pub(crate) fn move_across_branches(
    function: &mut Function,
    machine: &Description,
    verifies: bool,
) -> Result<(), String> {
    // With one slot, only a stall can be filled, which is worth looking for in a loop without calls.
    let is_wide = machine.packet.slots > 1;
    let is_small =
        || function.blocks.len() <= MOST_BLOCKS_FOR_ONE_SLOT && function.has_backward_edge();
    let has_gaps = machine.hold[TimingClass::Alu] == 1 && (is_wide || is_small());
    if function.blocks.len() < 2 || function.returns_twice || !has_gaps {
        return Ok(());
    }
    let cfg = &function.cfg();
    let loops = Loops::new(function, cfg);
    let is_worth = |block: &Block| {
        is_wide || loops.innermost[*block].is_some_and(|id| !loops.all[id].has_call)
    };
    let blocks: Vec<_> =
        cfg.reverse_postorder[1..].iter().rev().copied().filter(is_worth).collect();
    if blocks.is_empty() {
        return Ok(());
    }
    let (frequency, mut live) =
        (&frequencies(function, cfg, &loops), Live::new(function, cfg, machine));
    for block in blocks {
        let sources = &cfg.predecessors[block][..];
        for _ in 0..if is_candidate(function, cfg, frequency, block) { ROUNDS } else { 0 } {
            let chooser = Chooser { function, machine, live: &live, block, sources };
            let Some(mut choice) = best_choice(&chooser, frequency) else { break };
            let (old, mut rest) = (function.blocks[block].insts.clone(), Vec::new());
            for (at, inst) in old.iter().enumerate() {
                if choice.positions.contains(&at) {
                    live.add(block, inst)
                } else {
                    rest.push(inst.clone())
                }
            }
            tell_debugger(function, block, &mut choice.tails, &mut rest);
            let extend = |(&from, tail): (&Block, Vec<Inst>)| {
                let insts = if from == block { &rest } else { &function.blocks[from].insts };
                let (body, branch) = insts.split_at(insts.len() - 1);
                (from, [body, &tail, branch].concat())
            };
            let extended: Vec<_> = sources.iter().zip(choice.tails).map(extend).collect();
            if verifies {
                verify::check(function, block, [&old, &rest], &extended, machine)?;
            }
            function.blocks[block].insts = rest;
            extended.into_iter().for_each(|(from, insts)| function.blocks[from].insts = insts);
        }
    }
    Ok(())
}

/// What has moved makes no facts, and spoils those of the block's start.
fn tell_debugger(
    function: &mut Function,
    block: Block,
    tails: &mut [Vec<Inst>],
    rest: &mut [Inst],
) {
    let Function { watch: Some(watch), regs, .. } = function else { return };
    let has_one_way = tails.len() == 1;
    for inst in tails.iter_mut().flatten() {
        inst.blur(Fidelity::Moved);
        inst.tag = inst.tag.filter(|_| has_one_way && inst.guard.is_none());
        let is_written = |home: Home| match home {
            Home::Register(register) => {
                inst.defs().chain(inst.stepped()).any(|reg| regs[reg].register() == Some(register))
            }
            Home::Frame { .. } => inst.writes_memory(),
        };
        watch.arriving[block].retain(|fact| !is_written(fact.home));
        if inst.has_effect() && !inst.spill {
            let point = |inst: &Inst| inst.location.and_then(|location| location.point);
            rest.iter_mut()
                .filter(|stayed| point(stayed) <= point(inst))
                .for_each(|stayed| stayed.blur(Fidelity::Overlapped));
        }
    }
}

fn is_candidate(function: &Function, cfg: &Cfg, frequency: &Frequencies, block: Block) -> bool {
    let is_plain = |block: Block| {
        let data = &function.blocks[block];
        data.insts.len() <= LARGEST_BLOCK && !data.terminator().pipelined
    };
    let takes = |&from: &Block| {
        is_plain(from)
            && function.blocks[from].successors().len() <= 2
            && frequency[block] >= 0.2 * frequency[from]
    };
    let (sources, most) =
        (&cfg.predecessors[block], if function.stays_small { 1 } else { MOST_PREDECESSORS });
    sources.len() <= most && is_plain(block) && sources.iter().all(takes)
}
