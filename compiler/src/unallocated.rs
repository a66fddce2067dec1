//! Code that is left for another to allocate.

use tvm_isa::internal::{
    Action, Callee, Class, Control, Definition, Description, Instruction, Unit,
};
use tvm_isa::{InputError, Machine};

/// With private frames, and no end to each class of registers that it has.
pub(crate) fn without_limits(machine: &Machine) -> Result<Machine, InputError> {
    let classes = Class::ALL.into_iter().filter(|&class| machine.description().has(class));
    let settings = classes.map(|class| format!("registers.{}=unbounded", class.name()));
    machine.with_settings(&settings.chain(["frames=private".to_owned()]).collect::<Vec<_>>())
}

/// Calls keep the convention of `machine`. The host would look for all arguments in registers.
pub(crate) fn unrunnable_call(unit: &Unit, machine: &Description) -> Option<String> {
    let overfull_callee = |instruction: &Instruction| {
        let Action::Control(Control::Call(call) | Control::Tail(call)) = &instruction.action else {
            return None;
        };
        let Callee::Direct(callee) = call.callee else { return None };
        let is_full = |class| {
            let listed =
                call.arguments.iter().filter(|argument| argument.class() == Some(class)).count();
            listed > 0 && !machine.argument_registers(class).at_least(listed as u64 + 1)
        };
        let callee = &unit.symbols[callee];
        let is_hosts = matches!(callee.definition, Definition::Import { .. });
        (is_hosts && Class::ALL.into_iter().any(is_full)).then_some(&callee.name)
    };
    let name = unit
        .functions()
        .flat_map(|(_, function)| function.instructions())
        .find_map(overfull_callee)?;
    Some(format!(
        "a call of `{name}` may pass arguments on the stack, so run this program only once it is \
         allocated"
    ))
}
