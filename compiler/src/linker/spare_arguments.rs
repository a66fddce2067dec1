//! A call may pass more than a function of another file takes: old C does, and so does the
//! start-up code to `main`. Selection sees to this only if it compiles both ends.

use cranelift_entity::SecondaryMap;
use tvm_isa::internal::{Action, Callee, Control, Definition, PerClass, SymbolId, Unit};

use crate::front::symbols::Symbols;

pub(super) fn drop_spare_arguments(unit: &mut Unit, symbols: &Symbols) {
    let source = |id: SymbolId| symbols.in_ir(id).map(|(_, symbol)| symbol.source);
    let mut taken = SecondaryMap::<SymbolId, Option<PerClass<usize>>>::new();
    for id in unit.symbols.keys() {
        let Some(function) = unit.function(unit.behind_alias(id)) else { continue };
        let counts = taken[id].insert(PerClass::default());
        for parameter in &function.parameters {
            counts[parameter.class()] += 1;
        }
    }
    for (id, symbol) in &mut unit.symbols {
        let Definition::Function(function) = &mut symbol.definition else { continue };
        for instruction in function.instructions_mut() {
            if let Action::Control(Control::Call(call) | Control::Tail(call)) =
                &mut instruction.action
                && let Callee::Direct(callee) = call.callee
                && let Some(mut left) = taken[callee].filter(|_| source(callee) != source(id))
            {
                call.arguments.retain(|argument| {
                    let left =
                        &mut left[argument.class().expect("a list holds registers and cells")];
                    left.checked_sub(1).map(|rest| *left = rest).is_some()
                });
            }
        }
    }
}
