//! Pipelines the loops that are marked for it, which are of one block and count down to 0.
//!
//! [`body`] takes an iteration apart. [`plan`] searches its [`variants`] for a [`modulo`] schedule and
//! a [`kernel`] that fit the registers, on the tests of [`apart`]. [`sections`] writes them before the
//! loop, which stays for the last iterations. The constants that it writes still need fitting.

mod apart;
mod body;
mod explain;
mod kernel;
mod modulo;
mod plan;
mod prepare;
mod registers;
mod repeat;
mod sections;
mod setbacks;
#[cfg(test)]
mod tests;
mod variants;
mod verify;
mod writer;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;

use crate::analysis::{CountedLoop, Definitions, Loops};
use crate::context::Context;
use crate::mir::{Block, Function, Inst, Reg};
use crate::notes::Fidelity;
use prepare::{counts_down, leaving, prepare};
pub(crate) use setbacks::{Kernels, Setbacks};

/// The sections may add as many instructions as the function has, or else this many.
const LEAST_GROWTH: usize = 16384;

/// Says whether it has changed the function.
pub(crate) fn pipeline_loops(
    function: &mut Function,
    context: Context,
    setbacks: &Setbacks,
    explanation: &mut String,
) -> Result<bool, String> {
    let machine = context.machine;
    let marked = function.blocks.iter_mut().filter_map(|(block, data)| {
        (std::mem::take(&mut data.terminator_mut().pipelined) && data.successors().contains(&block))
            .then_some(block)
    });
    let marked: Vec<_> = marked.collect();
    if marked.is_empty() {
        return Ok(false);
    }
    copy_leaving_phis(function, &marked);
    let (cfg, definitions, uses) =
        (function.cfg(), Definitions::new(function), function.use_counts());
    let (loops, mut all) = (Loops::new(function, &cfg), Vec::new());
    let mut room = function.insts().count().max(LEAST_GROWTH);
    for block in marked {
        let span = loops.headed_by(block).and_then(|id| loops.span(function, &cfg, id));
        let counted = span.and_then(|span| CountedLoop::of(function, &definitions, &loops, span));
        let Some(counted) =
            counted.filter(|&counted| counts_down(function, counted, &uses, machine))
        else {
            continue;
        };
        let reserve = setbacks.reserve(function.blocks[block].terminator().location);
        let (prepared, text) = prepare(function, &definitions, counted, &uses, reserve, machine);
        let Some(left) = room.checked_sub(prepared.growth()) else { break };
        room = left;
        explanation.extend(context.explain_loop(function, block, || text));
        all.push(prepared);
    }
    let old = context.options.verify.then(|| function.clone());
    let older = function.blocks.len();
    all.iter().for_each(|prepared| prepared.write(function, prepared.counted, machine));
    for block in
        function.blocks.keys().skip(older).chain(all.iter().map(|prepared| prepared.counted.block))
    {
        function.blocks[block].insts.iter_mut().for_each(|inst| inst.blur(Fidelity::Overlapped));
    }
    if let Some(old) = &old {
        verify::verify(old, function, &all, machine)?;
    }
    let variables: Vec<_> = all.iter().flat_map(|prepared| prepared.variables(function)).collect();
    crate::ssa::rebuild(function, variables, machine);
    propagate_copies(function);
    Ok(!all.is_empty())
}

/// Makes what comes after a loop read copies of its phis, as those will hold the next iteration's values.
fn copy_leaving_phis(function: &mut Function, marked: &[Block]) {
    let (uses, mut copies) = (function.use_counts(), HashMap::<Reg, (Block, Reg)>::new());
    for &block in marked {
        let data = &function.blocks[block];
        for reg in leaving(data, block, data.phis.iter().map(|phi| phi.dest), &uses) {
            let copy = function.new_reg_like(reg);
            function.blocks[block].insts.insert(0, Inst::copy(copy, reg));
            copies.insert(reg, (block, copy));
        }
    }
    for (block, data) in function.blocks.iter_mut().filter(|_| !copies.is_empty()) {
        data.visit_uses_mut(|reg| {
            *reg =
                copies.get(reg).filter(|&&(home, _)| home != block).map_or(*reg, |&(_, copy)| copy)
        });
    }
}

fn propagate_copies(function: &mut Function) {
    let mut source = SecondaryMap::<Reg, Option<Reg>>::new();
    for (dest, from) in function.insts().filter_map(Inst::as_copy) {
        source[dest] = Some(from);
    }
    let resolve = |reg: &mut Reg| {
        *reg = std::iter::successors(Some(*reg), |&reg| source[reg]).last().unwrap_or(*reg)
    };
    for data in function.blocks.values_mut() {
        data.insts.retain(|inst| inst.as_copy().is_none());
        data.visit_uses_mut(resolve);
    }
}
