//! Decides which allocas live in registers: scalars as SSA values, float arrays as banks.
//!
//! It only decides. Selection reads the decision, and turns the accesses into moves.

mod allocas;
mod banks;
mod choice;
mod promotion;
mod uses;
mod variables;
mod worth;

use tvm_isa::internal::Description;

use crate::front::ir::{Body, Instruction, Module, Operation};
use crate::options::Banks;
pub(crate) use allocas::{calls_setjmp, static_size};
pub(crate) use banks::{CELL_BYTES, UNROLLED_CELLS};
use choice::Contender;
use promotion::FloatArray;
pub(crate) use promotion::{Home, Promotion};
use uses::Uses;

/// A function that `keeps_scalars` in memory may still have banks.
pub(crate) fn promote(
    module: &Module,
    body: &Body,
    machine: &Description,
    policy: Banks,
    keeps_scalars: bool,
) -> Promotion {
    let mut promotion = Promotion::default();
    let allocas: Vec<_> = body.blocks[Body::ENTRY]
        .instructions()
        .filter_map(|id| Some((id, static_size(module, body, id)?)))
        .collect();
    if allocas.is_empty() || calls_setjmp(module, body) {
        return promotion;
    }
    let uses = Uses::new(module, body);
    let mut contenders = Vec::new();
    for (id, bytes) in allocas {
        let Instruction { operation: Operation::Alloca { ty, .. }, result: Some(alloca), .. } =
            body.instructions[id]
        else {
            continue;
        };
        if banks::is_float_array(module, ty, bytes) {
            let found = uses.as_bank(alloca, bytes);
            let array = promotion.arrays.len();
            promotion
                .arrays
                .push(FloatArray { alloca: id, obstacle: found.as_ref().err().copied() });
            contenders.extend(found.map(|candidate| Contender { array, candidate, saving: 0.0 }));
        } else if !keeps_scalars && let Some(variable) = uses.as_variable(alloca, bytes) {
            promotion.place(Home::Variable(variable.ty), &variable.pointers);
        }
    }
    if !contenders.is_empty() {
        promotion.choose_banks(&uses, contenders, machine, policy);
    }
    promotion
}
