//! Refuses a machine that is too small to run every program, or that contradicts itself.

use super::key::Key;
use super::{Count, Description};
use crate::diagnostic::Diagnostic;
use crate::register::Class;

const LEAST_INT: u32 = 5;
/// A machine that cannot spill may refuse a program, so it need not run every one.
const LEAST_INT_WITHOUT_SPILLS: u32 = 3;
const LEAST_FLOAT: u32 = 3;

pub(super) struct Fault {
    /// The keys that take part, the one to blame first.
    pub keys: [String; 2],
    pub error: Diagnostic,
}

/// `given` lists the keys that the last file, or the last settings, gave. An inherited limit of a
/// unit is cut to the slots; only one that is given can contradict them.
pub(super) fn faults(stated: &Description, given: &[Key]) -> Vec<Fault> {
    let mut faults: Vec<_> =
        Class::ALL.into_iter().filter_map(|class| too_few_registers(stated, class)).collect();
    let packet = stated.packet;
    let units = [
        ("packet.memory_slots", packet.memory_slots),
        ("packet.multiply_slots", packet.multiply_slots),
        ("packet.float_slots", packet.float_slots),
    ];
    for (name, limit) in units {
        if limit > packet.slots && given.iter().any(|key| key.name() == name) {
            let slots = packet.slots;
            let error = Diagnostic::new(format!(
                "`{name}` = {limit} exceeds `packet.slots` = {slots}: \
                 the least `packet.slots` that works is {limit}"
            ));
            let error = error.with_help(format!("or lower `{name}` to {slots}"));
            faults.push(Fault { keys: [name.into(), "packet.slots".into()], error });
        }
    }
    faults
}

fn too_few_registers(stated: &Description, class: Class) -> Option<Fault> {
    let count = stated.registers[class].finite()?;
    let (least, other_key, help) = match class {
        Class::Int if stated.spill => (LEAST_INT, "spill", None),
        Class::Int => (LEAST_INT_WITHOUT_SPILLS, "spill", None),
        Class::F32 => (LEAST_FLOAT, "base", None),
        Class::F64 if count == 0 => return None,
        Class::F64 => (LEAST_FLOAT, "base", Some("or give 0, to compute f64 by library calls")),
        Class::Predicate => (1, "base", None),
        Class::Index if stated.bank_cells == Count::Finite(0) => return None,
        Class::Index => {
            let help = "bank cells need an index register; or set `registers.bank_cells` to 0";
            (1, "registers.bank_cells", Some(help))
        }
    };
    (count < least).then(|| {
        let name = format!("registers.{}", class.name());
        let message = format!("`{name}` = {count} is too small: the least that works is {least}");
        let error = Diagnostic { help: help.map(str::to_owned), ..Diagnostic::new(message) };
        Fault { keys: [name, other_key.into()], error }
    })
}
