//! Finds the kernels that allocation has spoilt, so that the next try leaves it more registers.
//!
//! A kernel's values fit the registers at every point, but they run round the loop, and such ranges
//! can need a few more than that.

use hashbrown::HashMap;
use tvm_isa::internal::{Class, PerClass};

use crate::mir::{Block, Function, Inst, Location};

/// What a kernel leaves unused of a class on each try. The last leaves it no register.
const RESERVES: [u32; 7] = [0, 1, 2, 3, 5, 8, u32::MAX];
/// Copies that so many tries have not removed have another cause than a lack of registers.
const TRIES_FOR_COPIES: usize = 2;
/// A kernel may gain one copy for so many of its instructions.
const INSTRUCTIONS_PER_COPY: usize = 16;

/// How often each class has run short in each loop, which is known by the place of its branch.
#[derive(Default)]
pub(crate) struct Setbacks(HashMap<Option<Location>, PerClass<usize>>);

/// The kernels as they were planned, with the results of each class.
#[derive(Default)]
pub(crate) struct Kernels(Vec<(Block, PerClass<usize>)>);

fn results(function: &Function, block: Block) -> PerClass<usize> {
    let mut results = PerClass::default();
    for reg in function.blocks[block].insts.iter().flat_map(Inst::defs) {
        results[function.class(reg)] += 1;
    }
    results
}

impl Kernels {
    pub fn of(function: &Function) -> Self {
        let kernels = function.blocks.iter().filter(|(_, data)| data.terminator().pipelined);
        Self(kernels.map(|(block, _)| (block, results(function, block))).collect())
    }
}

impl Setbacks {
    pub(super) fn reserve(&self, place: Option<Location>) -> PerClass<u32> {
        let counts = self.0.get(&place).copied().unwrap_or_default();
        PerClass::from_fn(|class| RESERVES[counts[class].min(RESERVES.len() - 1)])
    }

    /// Says whether any kernel has gained a spill, or more than a few copies. If allocation has
    /// failed, any may be the cause.
    pub fn note(&mut self, function: &Function, kernels: &Kernels, has_failed: bool) -> bool {
        let mut has_any = false;
        for &(block, planned) in &kernels.0 {
            let (data, found) = (&function.blocks[block], results(function, block));
            let spilled = data.insts.iter().filter(|inst| inst.spill);
            let spilled: Vec<_> = spilled
                .filter_map(|inst| inst.operands().find_map(|operand| operand.reg()))
                .collect();
            let so_far = self.0.get(&data.terminator().location).copied().unwrap_or_default();
            let is_short = |&class: &Class| {
                (has_failed && planned[class] > 0)
                    || (found[class] > planned[class] + data.insts.len() / INSTRUCTIONS_PER_COPY
                        && so_far[class] < TRIES_FOR_COPIES)
                    || spilled.iter().any(|&reg| function.class(reg) == class)
            };
            for class in Class::ALL.into_iter().filter(is_short) {
                self.0.entry(data.terminator().location).or_default()[class] += 1;
                has_any = true;
            }
        }
        has_any
    }
}
