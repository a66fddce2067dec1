//! Cuts a live range into pieces that are joined by copies.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;

use super::{Allocation, RegState, Round, Stage, Verdict, Verdicts};
use crate::analysis::{Loop, Loops};
use crate::mir::{Block, Function, Inst, Reg};

/// Gives each edge into or out of a loop a place for copies that no other edge runs.
pub(super) fn separate_loop_edges(function: &mut Function) {
    let cfg = function.cfg();
    let loops = Loops::new(function, &cfg);
    for &from in &cfg.reverse_postorder {
        for to in function.blocks[from].distinct_successors() {
            let leaves = loops.innermost[from].is_some_and(|id| !loops.contains(id, to));
            let enters = loops.innermost[to].is_some_and(|id| !loops.contains(id, from));
            if (leaves && cfg.predecessors[to].len() > 1)
                || (enters && function.blocks[from].successors().len() > 1)
            {
                function.split_edge(from, to);
            }
        }
    }
}

/// Carries out the splits, and gives the registers that are to be spilled.
pub(super) fn split(allocation: &mut Allocation, round: &Round, verdicts: Verdicts) -> Vec<Reg> {
    let (mut spilled, mut saved, mut local, mut in_loops) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (reg, verdict) in verdicts {
        match verdict {
            Verdict::Spill => spilled.push(reg),
            Verdict::SaveAroundCalls => saved.push(reg),
            Verdict::SplitInBlocks => local.push(reg),
            Verdict::SplitAtLoops(loops) => in_loops.extend(loops.into_iter().map(|id| (reg, id))),
        }
    }
    // This one needs the round's numbering, so it comes first.
    spilled.extend(save_around_calls(allocation, round, &saved));
    split_in_blocks(allocation, round, &local);
    split_at_loops(allocation, round, &in_loops);
    spilled.extend(local);
    spilled
}

impl Allocation<'_> {
    fn piece_of(&mut self, reg: Reg, stage: Stage, scope: Option<Loop>) -> Reg {
        let family = self.regs[reg].family.or(Some(reg));
        self.new_reg(
            self.function.class(reg),
            RegState { stage, family, scope, ..RegState::default() },
        )
    }
}

/// Gives the pieces that cross the calls.
fn save_around_calls(allocation: &mut Allocation, round: &Round, regs: &[Reg]) -> Vec<Reg> {
    let intervals = &round.intervals;
    let keepers: Vec<_> =
        regs.iter().map(|&reg| allocation.piece_of(reg, Stage::Local, None)).collect();
    // A value that is written once, and not often, is stored there instead.
    let is_stored_once = |reg: Reg| {
        let interval = &intervals.of[reg];
        interval.writes == 1 && allocation.loops.frequency[interval.blocks[0]] <= interval.calls
    };
    let once: HashMap<_, _> = regs
        .iter()
        .copied()
        .zip(keepers.iter().copied())
        .filter(|it| is_stored_once(it.0))
        .collect();
    for &block in allocation.cfg.reverse_postorder.iter().filter(|_| !regs.is_empty()) {
        let mut out = Vec::new();
        for (inst, point) in std::mem::take(&mut allocation.function.blocks[block].insts)
            .into_iter()
            .zip((intervals.block_starts[block]..).step_by(2))
        {
            let crosses = |(reg, _): &(&Reg, _)| {
                intervals.of[**reg].covers(point) && intervals.of[**reg].covers(point + 1)
            };
            let crossing: Vec<_> = if inst.is_call() {
                regs.iter().zip(&keepers).filter(crosses).collect()
            } else {
                Vec::new()
            };
            let (location, written): (_, Vec<_>) = (
                inst.location,
                inst.defs().filter_map(|reg| Some(Inst::copy(*once.get(&reg)?, reg))).collect(),
            );
            out.extend(
                crossing
                    .iter()
                    .filter(|it| !once.contains_key(it.0))
                    .map(|&(&reg, &keeper)| Inst::copy(keeper, reg).at(location)),
            );
            out.push(inst);
            out.extend(
                written
                    .into_iter()
                    .chain(crossing.iter().map(|&(&reg, &keeper)| Inst::copy(reg, keeper)))
                    .map(|it| it.at(location)),
            );
        }
        allocation.function.blocks[block].insts = out;
    }
    keepers
}

/// References to one register with no call between them.
#[derive(Clone, Copy)]
struct Run {
    reg: Reg,
    first: usize,
    last: usize,
    references: u32,
    reads_first: bool,
    last_write: Option<usize>,
    /// Whether a later run, or a later block, reads what it leaves.
    is_read_after: bool,
}

fn split_in_blocks(allocation: &mut Allocation, round: &Round, regs: &[Reg]) {
    let mut is_split = SecondaryMap::<Reg, bool>::new();
    let mut blocks: Vec<_> = regs
        .iter()
        .filter(|&&reg| !round.intervals.of[reg].is_recomputable)
        .flat_map(|&reg| {
            is_split[reg] = true;
            round.intervals.of[reg].blocks.iter().copied()
        })
        .collect();
    blocks.sort_unstable();
    blocks.dedup();
    for block in blocks {
        let runs = find_runs(allocation.function, round, block, &is_split);
        let mut insts = std::mem::take(&mut allocation.function.blocks[block].insts);
        let mut copies = Vec::new();
        for run in runs.into_iter().filter(|run| run.references > 1) {
            let piece = allocation.piece_of(run.reg, Stage::Local, None);
            insts[run.first..=run.last].iter_mut().for_each(|inst| {
                inst.visit_regs_mut(|reg| *reg = if *reg == run.reg { piece } else { *reg })
            });
            copies.extend(run.reads_first.then(|| {
                (2 * run.first, Inst::copy(piece, run.reg).at(insts[run.first].location))
            }));
            copies.extend(
                run.last_write
                    .filter(|_| run.is_read_after)
                    .map(|at| (2 * at + 2, Inst::copy(run.reg, piece).at(insts[at].location))),
            );
        }
        let mut all: Vec<_> = insts
            .into_iter()
            .enumerate()
            .map(|(at, inst)| (2 * at + 1, inst))
            .chain(copies)
            .collect();
        all.sort_by_key(|it| it.0);
        allocation.function.blocks[block].insts = all.into_iter().map(|it| it.1).collect();
    }
}

/// A longer gap between references ends a run.
const LONGEST_GAP: usize = 24;

fn find_runs(
    function: &Function,
    round: &Round,
    block: Block,
    is_split: &SecondaryMap<Reg, bool>,
) -> Vec<Run> {
    let (mut runs, mut latest, mut last_call) =
        (Vec::<Run>::new(), HashMap::<Reg, usize>::new(), None);
    for (at, inst) in function.blocks[block].insts.iter().enumerate() {
        inst.visit_references(&mut |reg, reference| {
            if !is_split[reg] {
                return;
            }
            let reads = reference == crate::analysis::Reference::Read;
            let current = latest.get(&reg).copied();
            let goes_on = current.filter(|&it| {
                runs[it].last == at
                    || (Some(runs[it].last) > last_call && at - runs[it].last <= LONGEST_GAP)
            });
            let number = goes_on.unwrap_or_else(|| {
                let is_read_after = round.liveness.is_live_out(block, reg);
                current.into_iter().for_each(|before| runs[before].is_read_after = true);
                runs.push(Run {
                    reg,
                    first: at,
                    last: at,
                    references: 0,
                    reads_first: reads,
                    last_write: None,
                    is_read_after,
                });
                latest.insert(reg, runs.len() - 1);
                runs.len() - 1
            });
            let run = &mut runs[number];
            run.references += u32::from(run.references == 0 || run.last != at);
            (run.last, run.last_write) = (at, if reads { run.last_write } else { Some(at) });
        });
        last_call = if inst.is_call() { Some(at) } else { last_call };
    }
    runs
}

fn split_at_loops(allocation: &mut Allocation, round: &Round, wanted: &[(Reg, Loop)]) {
    let mut pieces = SecondaryMap::<Loop, Vec<(Reg, Reg, bool)>>::new();
    for &(reg, id) in wanted {
        let piece = allocation.piece_of(reg, Stage::Whole, Some(id));
        allocation.regs[reg].stage = Stage::Remainder;
        pieces[id].push((reg, piece, false));
    }
    if wanted.is_empty() {
        return;
    }
    let Allocation { function, cfg, loops, .. } = allocation;
    pieces.values_mut().for_each(|list| list.sort_unstable());
    for &block in &cfg.reverse_postorder {
        for id in loops.around(block) {
            let list = &mut pieces[id];
            for inst in function.blocks[block]
                .insts
                .iter_mut()
                .filter(|_| !list.is_empty())
                .collect::<Vec<_>>()
            {
                let find = |list: &[(Reg, Reg, bool)], reg: Reg| {
                    list.binary_search_by_key(&reg, |it| it.0).ok()
                };
                inst.defs()
                    .filter_map(|reg| find(list, reg))
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|at| list[at].2 = true);
                inst.visit_regs_mut(|reg| *reg = find(list, *reg).map_or(*reg, |at| list[at].1));
            }
        }
    }
    for &to in &cfg.reverse_postorder {
        let is_live = |it: &&(Reg, Reg, bool)| round.liveness.is_live_in(to, it.0);
        for &from in &cfg.predecessors[to] {
            let location = function.blocks[from].terminator().location;
            let left = loops
                .around(from)
                .take_while(|&id| !loops.contains(id, to))
                .flat_map(|id| &pieces[id]);
            let copies_out: Vec<_> = left
                .filter(|it| it.2)
                .filter(is_live)
                .map(|it| Inst::copy(it.0, it.1).at(location))
                .collect();
            function.blocks[to].insts.splice(0..0, copies_out);
            let entered = loops.innermost[to]
                .filter(|&id| !loops.contains(id, from))
                .into_iter()
                .flat_map(|id| &pieces[id]);
            function.blocks[from].insert_before_terminator(
                entered.filter(is_live).map(|it| Inst::copy(it.1, it.0).at(location)),
            );
        }
    }
}
