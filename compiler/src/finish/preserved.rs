//! The registers that a function must give back to its caller as it found them.

use tvm_isa::internal::Description;

use crate::analysis::Reference;
use crate::mir::{Action, Function, Inst, Reg};

pub(super) fn is_callee_saved(function: &Function, reg: Reg, machine: &Description) -> bool {
    function.regs[reg]
        .number
        .is_some_and(|number| machine.is_callee_saved(function.class(reg), number))
}

pub(super) fn leaves_function(inst: &Inst) -> bool {
    matches!(inst.action, Action::Return | Action::Tail(_))
}

/// Visits the references of `inst`. Where it leaves the function, the caller reads `preserved`.
pub(super) fn visit_with_caller(
    inst: &Inst,
    preserved: &[Reg],
    visit: &mut dyn FnMut(Reg, Reference),
) {
    inst.visit_references(visit);
    if leaves_function(inst) {
        preserved.iter().for_each(|&reg| visit(reg, Reference::Read));
    }
}
