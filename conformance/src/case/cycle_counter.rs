//! Finds out whether a program can see its own cycles, which differ from one opinion to the next.

use tvm_compiler::internal::{GuestCode, Intrinsic, Module, Operation};
use tvm_isa::{Program, Source};

pub(super) fn in_assembly(source: Source) -> bool {
    let Ok(program) = Program::assemble(source) else { return false };
    let mut instructions =
        program.unit().functions().flat_map(|(_, function)| function.instructions());
    instructions.any(|instruction| instruction.opcode().is_some_and(|opcode| opcode.reads_cycles()))
}

pub(super) fn in_ir(sources: &[Source]) -> bool {
    let Ok(module) = Module::link(sources, GuestCode::Essential) else { return false };
    let bodies = module.symbols.values().filter_map(|symbol| symbol.body());
    bodies.flat_map(|body| body.instructions.values()).any(|instruction| {
        matches!(
            instruction.operation,
            Operation::Intrinsic { intrinsic: Intrinsic::ReadCycles, .. }
        )
    })
}
