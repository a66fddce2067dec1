//! What decides whether a function's allocas can be placed before it runs.

use crate::front::ir::{Body, InstructionId, Module, Operation, Symbol};

/// The size of an alloca that the frame can hold from the start.
pub(crate) fn static_size(module: &Module, body: &Body, id: InstructionId) -> Option<u64> {
    let Operation::Alloca { ty, count, .. } = body.instructions[id].operation else { return None };
    let in_entry = body.blocks[Body::ENTRY].holds(id);
    Some(module.types.layout(ty).size.saturating_mul(module.as_u64(count).filter(|_| in_entry)?))
}

pub(crate) fn calls_setjmp(module: &Module, body: &Body) -> bool {
    body.instructions.values().any(|instruction| {
        let Operation::Call(call) = &instruction.operation else { return false };
        let callee = module.callee_of(call).map(|id| &module.symbols[id]);
        call.attributes.returns_twice || callee.is_some_and(returns_twice)
    })
}

fn returns_twice(callee: &Symbol) -> bool {
    callee.name.ends_with("setjmp")
        || callee.function().is_some_and(|function| function.attributes.returns_twice)
}
