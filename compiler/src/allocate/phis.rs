//! Replaces phis with copies.

use tvm_isa::internal::Description;

use super::pack::Widths;
use super::parallel_moves::sequence;
use crate::mir::{Block, Function, Inst};

/// Up to this many copies are cheaper before a branch than in a block of their own.
const COPIES_BEFORE_BRANCH: usize = 2;

pub(super) fn eliminate_phis(
    function: &mut Function,
    machine: &Description,
    mut widths: Option<&mut Widths>,
) {
    let cfg = function.cfg();
    for &block in &cfg.reverse_postorder {
        let count = function.blocks[block].phis.len();
        if count == 0 {
            continue;
        }
        let is_cheap = |function: &Function, from: Block| {
            function.blocks[from].successors().len() == 2
                && (count <= COPIES_BEFORE_BRANCH || cfg.dominates(block, from))
        };
        let mut shares_edge = false;
        for &from in &cfg.predecessors[block] {
            match function.blocks[from].successors().len() {
                1 => {}
                _ if is_cheap(function, from) => shares_edge = true,
                _ => _ = function.split_edge(from, block),
            }
        }
        let mut phis = std::mem::take(&mut function.blocks[block].phis);
        let mut like = |function: &mut Function, reg| {
            let new = function.new_reg_like(reg);
            widths.iter_mut().for_each(|widths| widths[new] = widths[reg]);
            new
        };
        // A copy before a branch also runs on the other way, where the phi's old value may be live.
        if shares_edge {
            let location = function.blocks[block].insts[0].location;
            let staged = phis.iter_mut().map(|phi| {
                let stage = like(function, phi.dest);
                Inst::copy(std::mem::replace(&mut phi.dest, stage), stage).at(location)
            });
            let staged: Vec<_> = staged.collect();
            function.blocks[block].insts.splice(0..0, staged);
        }
        phis.iter_mut().for_each(|phi| phi.inputs.sort_unstable_by_key(|input| input.0));
        for edge in 0..phis[0].inputs.len() {
            let (from, inputs) =
                (phis[0].inputs[edge].0, || phis.iter().map(|phi| (phi.dest, phi.inputs[edge].1)));
            let moves: Vec<_> =
                inputs().filter_map(|(dest, value)| Some((dest, value.reg()?))).collect();
            let mut insts: Vec<_> = sequence(&moves, |reg| like(function, reg))
                .into_iter()
                .map(|(dest, source)| Inst::copy(dest, source))
                .collect();
            insts.extend(
                inputs()
                    .filter(|it| it.1.is_constant())
                    .map(|(dest, value)| function.assignment(dest, value, machine)),
            );
            let location = function.blocks[from].terminator().location;
            function.blocks[from]
                .insert_before_terminator(insts.into_iter().map(|inst| inst.at(location)));
        }
    }
}
