//! Assigns index registers, evicting the index whose next use is furthest.
//!
//! A block with several predecessors states which shadows it wants resident, and each edge converts
//! what is missing. So both arms of a phi write one register, and a loop's invariant indices are
//! converted before it.

use std::cmp::Reverse;
use std::collections::VecDeque;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{Class, Description, Op};

use crate::analysis::{Cfg, Definition, Definitions, Loop, Loops};
use crate::mir::{Block, Cell, Function, Inst, Operand, Reg};

/// Even an unbounded class is used only this far.
const MOST_REGISTERS: u32 = 64;

/// The shadow whose conversion each index register holds.
type Residents = Vec<Option<Reg>>;

/// The greatest gives up its register.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Victim {
    next_use: usize,
    last_touched: Reverse<usize>,
    register: Reverse<usize>,
}

struct Cache<'a> {
    function: &'a mut Function,
    cfg: Cfg,
    loops: Loops,
    definitions: Definitions,
    count: usize,
    /// The shadows that each loop uses, in the order met.
    loop_shadows: SecondaryMap<Loop, Vec<Reg>>,
    /// The last block in reverse postorder that uses each shadow.
    last_use: SecondaryMap<Reg, u32>,
    at_entry: SecondaryMap<Block, Residents>,
    at_exit: SecondaryMap<Block, Residents>,
}

fn shadows(inst: &Inst) -> impl Iterator<Item = Reg> {
    inst.cells().filter_map(|cell| cell.index)
}

/// The register to convert into next. Of those that have never been used, only the first is tried.
fn victim(residents: &Residents, last_touched: &[usize], next_use: impl Fn(Reg) -> usize) -> usize {
    let is_used = |&register: &usize| last_touched[register] > 0 || residents[register].is_some();
    let first_unused = (0..residents.len()).rfind(is_used).map_or(0, |last| last + 1);
    let rank = |&register: &usize| Victim {
        next_use: residents[register].map_or(usize::MAX, &next_use),
        last_touched: Reverse(last_touched[register]),
        register: Reverse(register),
    };
    let tried = 0..residents.len().min(first_unused + 1);
    tried.max_by_key(rank).expect("a machine with banks has an index register")
}

pub(crate) fn allocate_indices(function: &mut Function, machine: &Description) {
    if !function.insts().any(|inst| shadows(inst).next().is_some()) {
        return;
    }
    let (cfg, definitions) = (function.cfg(), Definitions::new(function));
    let loops = Loops::new(function, &cfg);
    let (mut loop_shadows, mut last_use) =
        (SecondaryMap::<Loop, Vec<Reg>>::new(), SecondaryMap::new());
    for &block in &cfg.reverse_postorder {
        for shadow in function.blocks[block].insts.iter().flat_map(shadows) {
            last_use[shadow] = cfg.order(block);
            for id in loops.around(block) {
                let known = &mut loop_shadows[id];
                if known.len() <= MOST_REGISTERS as usize && !known.contains(&shadow) {
                    known.push(shadow);
                }
            }
        }
    }
    let count =
        machine.registers[Class::Index].finite().unwrap_or(MOST_REGISTERS).min(MOST_REGISTERS)
            as usize;
    let mut cache = Cache {
        function,
        cfg,
        loops,
        definitions,
        count,
        loop_shadows,
        last_use,
        at_entry: SecondaryMap::new(),
        at_exit: SecondaryMap::new(),
    };
    for block in cache.cfg.reverse_postorder.clone() {
        cache.at_entry[block] = cache.wanted(block);
        cache.at_exit[block] = cache.block(block);
    }
    for block in cache.cfg.reverse_postorder.clone() {
        cache.convert_on_edges(block);
    }
}

impl Cache<'_> {
    fn conversion(&mut self, register: usize, shadow: Operand) -> Inst {
        Inst::op(
            Op::Fp2int.bare(),
            self.function.physical(Class::Index, register as u32),
            &[shadow],
        )
    }

    /// What is to be resident when `block` starts.
    fn wanted(&self, block: Block) -> Residents {
        let predecessors = &self.cfg.predecessors[block];
        let is_earlier = |&&from: &&Block| self.cfg.order(from) < self.cfg.order(block);
        let exits: Vec<_> =
            predecessors.iter().filter(is_earlier).map(|&from| &self.at_exit[from]).collect();
        let is_join = exits.len() == predecessors.len();
        let more = if is_join { self.merged_shadows(block) } else { self.invariant_shadows(block) };
        let stays = |register: usize, shadow: Reg| {
            if is_join {
                exits.iter().all(|exit| exit[register] == Some(shadow))
            } else {
                more.contains(&shadow)
            }
        };
        let kept =
            |register: usize| exits.first()?[register].filter(|&shadow| stays(register, shadow));
        let mut wanted: Residents = (0..self.count).map(kept).collect();
        let is_spent = |resident: &Option<Reg>| {
            resident.is_none_or(|shadow| self.last_use[shadow] < self.cfg.order(block))
        };
        for &shadow in &more {
            if !wanted.contains(&Some(shadow))
                && let Some(free) = wanted.iter().position(is_spent)
            {
                wanted[free] = Some(shadow);
            }
        }
        wanted
    }

    /// The phis of `block` that its first access to a bank uses, if no call comes before that.
    fn merged_shadows(&self, block: Block) -> Vec<Reg> {
        let data = &self.function.blocks[block];
        let mut before_calls = data.insts.iter().take_while(|inst| !inst.is_call());
        let first_use = before_calls.find(|inst| shadows(inst).next().is_some());
        let is_merged = |&shadow: &Reg| {
            let phi = data.phis.iter().find(|phi| phi.dest == shadow);
            phi.is_some_and(|phi| phi.inputs.iter().all(|(_, input)| input.reg().is_some()))
        };
        first_use.into_iter().flat_map(shadows).filter(is_merged).collect()
    }

    /// Those that can stay resident all through the loop that `header` starts.
    fn invariant_shadows(&self, header: Block) -> Vec<Reg> {
        let starts =
            |&id: &Loop| self.loops.all[id].header == header && !self.loops.all[id].has_call;
        let Some(id) = self.loops.innermost[header].filter(starts) else { return Vec::new() };
        let used = &self.loop_shadows[id];
        let is_invariant =
            |&shadow: &Reg| self.loops.is_invariant(id, shadow.into(), &self.definitions);
        // The indices that change, and those that find no room, need a register to pass through.
        let room = if used.len() <= self.count { self.count } else { self.count - 1 };
        used.iter().copied().filter(is_invariant).take(room).collect()
    }

    /// How far off the next use of a resident is, when this block has no more.
    fn distance_beyond(&self, block: Block, shadow: Reg) -> usize {
        let is_kept = self
            .loops
            .around(block)
            .any(|id| self.at_entry[self.loops.all[id].header].contains(&Some(shadow)));
        usize::MAX
            - if is_kept { 2 } else { usize::from(self.last_use[shadow] > self.cfg.order(block)) }
    }

    fn block(&mut self, block: Block) -> Residents {
        let (insts, mut residents) =
            (std::mem::take(&mut self.function.blocks[block].insts), self.at_entry[block].clone());
        let mut next_uses = HashMap::<Reg, VecDeque<usize>>::new();
        for (at, inst) in insts.iter().enumerate() {
            for shadow in shadows(inst) {
                next_uses.entry(shadow).or_default().push_back(at);
            }
        }
        let (mut last_touched, mut out) = (vec![0; self.count], Vec::new());
        for (at, mut inst) in insts.into_iter().enumerate() {
            let mut needed: Vec<_> = shadows(&inst).collect();
            // The oldest shadow gets the register that has been idle longest, so its conversion can move up.
            needed.sort_by_key(|&shadow| {
                self.definitions.of(shadow).map(|definition| match definition {
                    Definition::Inst(home, position) => (self.cfg.order(home), position + 1),
                    Definition::Phi(home, _) => (self.cfg.order(home), 0),
                })
            });
            for &shadow in &needed {
                if !residents.contains(&Some(shadow)) {
                    let distance = |resident: Reg| {
                        next_uses
                            .get(&resident)
                            .and_then(|uses| uses.front().copied())
                            .unwrap_or_else(|| self.distance_beyond(block, resident))
                    };
                    let victim = victim(&residents, &last_touched, distance);
                    residents[victim] = Some(shadow);
                    out.push(self.conversion(victim, shadow.into()).at(inst.location));
                }
            }
            for operand in inst.operands_mut() {
                if let Operand::Cell(Cell { index: Some(index), .. }) = operand {
                    let register = residents
                        .iter()
                        .position(|&resident| resident == Some(*index))
                        .expect("it was just made resident");
                    next_uses.get_mut(index).map(VecDeque::pop_front);
                    last_touched[register] = at + 1;
                    *index = self.function.physical(Class::Index, register as u32);
                }
            }
            if inst.is_call() {
                residents.fill(None);
            }
            out.push(inst);
        }
        self.function.blocks[block].insts = out;
        residents
    }

    fn convert_on_edges(&mut self, block: Block) {
        for from in self.cfg.predecessors[block].clone() {
            let mut conversions = Vec::new();
            for (register, wanted) in self.at_entry[block].clone().into_iter().enumerate() {
                let merged = self.function.blocks[block]
                    .phis
                    .iter()
                    .find(|phi| Some(phi.dest) == wanted)
                    .map(|phi| phi.input(from));
                if let Some(shadow) = merged
                    .or(wanted.map(Operand::Reg))
                    .filter(|shadow| shadow.reg() != self.at_exit[from][register])
                {
                    conversions.push(
                        self.conversion(register, shadow)
                            .at(self.function.blocks[from].terminator().location),
                    );
                }
            }
            if !conversions.is_empty() {
                let place = if self.function.blocks[from].successors().len() > 1 {
                    self.function.split_edge(from, block)
                } else {
                    from
                };
                self.function.blocks[place].insert_before_terminator(conversions);
            }
        }
    }
}
