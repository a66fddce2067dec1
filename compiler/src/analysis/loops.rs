//! Natural loops, and a guess at how often each block runs.

use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};

use super::Cfg;
use crate::mir::{Action, Block, Function};
use crate::table::side_table;

const ITERATIONS: f32 = 8.0;
const DEEPEST_COUNTED: u32 = 8;
/// The least share of its loop's runs that a block is given, unless it ends in a trap.
const LEAST_SHARE: f32 = 1.0 / 64.0;

/// An inner loop has a lower number than the loop around it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Loop(u32);
entity_impl!(Loop, "loop");

#[derive(Clone)]
pub(crate) struct LoopInfo {
    pub header: Block,
    pub parent: Option<Loop>,
    pub depth: u32,
    /// In it or in a loop inside it.
    pub has_call: bool,
}

pub(crate) struct Loops {
    pub all: PrimaryMap<Loop, LoopInfo>,
    pub innermost: SecondaryMap<Block, Option<Loop>>,
    /// Runs for each call of the function.
    pub frequency: SecondaryMap<Block, f32>,
}

impl Loops {
    pub fn new(function: &Function, cfg: &Cfg) -> Self {
        let mut loops = Self {
            all: PrimaryMap::new(),
            innermost: side_table(function.blocks.len()),
            frequency: side_table(function.blocks.len()),
        };
        for &header in cfg.reverse_postorder.iter().rev() {
            let latches: Vec<_> = cfg.predecessors[header]
                .iter()
                .copied()
                .filter(|&it| cfg.dominates(header, it))
                .collect();
            if !latches.is_empty() {
                loops.add(cfg, header, latches);
            }
        }
        for id in loops.all.keys().rev() {
            loops.all[id].depth =
                1 + loops.all[id].parent.map_or(0, |parent| loops.all[parent].depth);
        }
        for &block in cfg
            .reverse_postorder
            .iter()
            .filter(|&&it| function.blocks[it].insts.iter().any(|inst| inst.is_call()))
        {
            let mut around = loops.innermost[block];
            while let Some(id) =
                around.filter(|&id| !std::mem::replace(&mut loops.all[id].has_call, true))
            {
                around = loops.all[id].parent;
            }
        }
        loops.estimate(function, cfg);
        loops
    }

    fn add(&mut self, cfg: &Cfg, header: Block, mut pending: Vec<Block>) {
        let id = self.all.push(LoopInfo { header, parent: None, depth: 0, has_call: false });
        self.innermost[header] = Some(id);
        while let Some(block) = pending.pop() {
            match self.around(block).last() {
                Some(outermost) if outermost == id => {}
                Some(inner) => {
                    self.all[inner].parent = Some(id);
                    pending.extend(&cfg.predecessors[self.all[inner].header]);
                }
                None => {
                    self.innermost[block] = Some(id);
                    pending.extend(&cfg.predecessors[block]);
                }
            }
        }
    }

    /// A block passes equal shares to the successors that stay in its loop, and all to an exit.
    fn estimate(&mut self, function: &Function, cfg: &Cfg) {
        let mut shares = side_table::<Block, f32>(function.blocks.len());
        let is_trap = |block: Block| function.blocks[block].terminator().action == Action::Trap;
        for &block in &cfg.reverse_postorder {
            let is_header = self.innermost[block].is_some_and(|id| self.all[id].header == block);
            let most = cfg.dominator[block].map_or(1.0, |it| shares[it]);
            shares[block] = if block == Function::ENTRY {
                1.0
            } else {
                shares[block].min(most).max(LEAST_SHARE)
            };
            if is_header {
                shares[block] = shares[block].max(0.5);
            }
            let successors = function.blocks[block].successors();
            let stays = |next: Block| self.depth(next) >= self.depth(block) && !is_trap(next);
            let ways = successors.iter().filter(|&&next| stays(next)).count().max(1) as f32;
            for &next in successors.iter().filter(|&&next| cfg.order(next) > cfg.order(block)) {
                shares[next] += shares[block] / if stays(next) { ways } else { 1.0 };
            }
            let runs = ITERATIONS.powi(self.depth(block).min(DEEPEST_COUNTED) as i32);
            self.frequency[block] = if is_trap(block) && block != Function::ENTRY {
                LEAST_SHARE * LEAST_SHARE
            } else {
                shares[block] * runs
            };
        }
    }

    pub fn depth(&self, block: Block) -> u32 {
        self.innermost[block].map_or(0, |id| self.all[id].depth)
    }

    /// The loops that hold `block`, from the innermost.
    pub fn around(&self, block: Block) -> impl Iterator<Item = Loop> {
        std::iter::successors(self.innermost[block], |&id| self.all[id].parent)
    }

    pub fn contains(&self, id: Loop, block: Block) -> bool {
        self.around(block).find(|&around| around >= id) == Some(id)
    }

    /// The one block outside a loop that leads into it, if that leads nowhere else.
    pub fn preheader(&self, function: &Function, cfg: &Cfg, id: Loop) -> Option<Block> {
        let header = self.all[id].header;
        let mut outside =
            cfg.predecessors[header].iter().copied().filter(|&it| !cfg.dominates(header, it));
        outside.next().filter(|&only| {
            outside.next().is_none() && function.blocks[only].successors().len() == 1
        })
    }
}
