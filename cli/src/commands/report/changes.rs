//! The single changes to a machine that are worth trying.

use tvm_isa::Machine;
use tvm_isa::internal::{Class, Value};

/// Registers of a class that the machine lacks.
const NEW_REGISTERS: i64 = 16;

pub(super) struct Change {
    pub key: String,
    pub old: Value,
    pub new: Value,
}

impl Change {
    /// A hold or an interval that is longer than a new latency falls with it. The hold would hide
    /// the gain, and the interval would give no machine.
    pub fn settings(&self, machine: &Machine) -> Vec<String> {
        let mut settings = vec![format!("{}={}", self.key, self.new)];
        if let (Some(class), &Value::Number(new)) = (self.key.strip_prefix("latency."), &self.new) {
            let bound = ["hold", "interval"].map(|table| format!("{table}.{class}"));
            for (key, old) in machine.fields() {
                if bound.iter().any(|own| own == key)
                    && matches!(old, Value::Number(old) if old > new)
                {
                    settings.push(format!("{key}={new}"));
                }
            }
        }
        settings
    }
}

/// Each makes one thing larger or quicker, or turns one over. Some may give no machine.
pub(super) fn changes(machine: &Machine) -> Vec<Change> {
    let description = machine.description();
    let next = |key: &str, old: &Value| {
        let (table, field) = key.rsplit_once('.')?;
        let is_absent = match field {
            "float" | "float_slots" | "float_multiply" | "float_divide" | "convert" => {
                !description.has(Class::F32)
            }
            _ if table == "cache.code" => !description.cache.code.exists(),
            _ if table == "cache.data" => !description.cache.data.exists(),
            _ => false,
        };
        Some(match (table, field, old) {
            _ if is_absent => return None,
            ("has", _, &Value::Flag(flag)) | ("branches", _, &Value::Flag(flag @ true)) => {
                Value::Flag(!flag)
            }
            ("branches", _, Value::Text(now)) if now == "none" => {
                Value::Text("backward".to_owned())
            }
            ("packet", "slots", &Value::Number(slots)) => Value::Number(slots + 1),
            (
                "packet",
                "memory_slots" | "multiply_slots" | "float_slots",
                &Value::Number(slots),
            ) if slots < description.packet.slots.into() => Value::Number(slots + 1),
            ("registers", "f32" | "f64", Value::Number(0)) => Value::Number(NEW_REGISTERS),
            ("registers", _, &Value::Number(count @ 1..))
            | ("cache.code" | "cache.data", "bytes" | "ways" | "line", &Value::Number(count)) => {
                Value::Number(2 * count)
            }
            ("latency", "host_call", _) => return None,
            ("latency", "taken_branch" | "mispredict" | "frame", &Value::Number(cycles @ 1..))
            | ("latency", _, &Value::Number(cycles @ 2..)) => {
                Value::Number(if cycles > 4 { cycles / 2 } else { cycles - 1 })
            }
            ("hold" | "interval", _, Value::Number(2..)) => Value::Number(1),
            _ => return None,
        })
    };
    let keys = machine
        .fields()
        .filter_map(|(key, old)| Some(Change { new: next(key, &old)?, key: key.to_owned(), old }));
    let own = description.own.iter().map(|own| Change {
        key: format!("instructions.{}.enabled", own.meaning.name),
        old: Value::Flag(own.is_enabled),
        new: Value::Flag(!own.is_enabled),
    });
    keys.chain(own).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hold_falls_with_its_latency() {
        let mcu = Machine::builtin("mcu").unwrap();
        let quicker = changes(&mcu).into_iter().find(|change| change.key == "latency.divide");
        assert_eq!(quicker.unwrap().settings(&mcu), ["latency.divide=17", "hold.divide=17"]);
    }

    #[test]
    fn only_what_the_machine_has_is_made_better() {
        let settings = |name| {
            let changes = changes(&Machine::builtin(name).unwrap());
            changes
                .iter()
                .map(|change| format!("{}={} ", change.key, change.new))
                .collect::<String>()
        };
        let (mcu, dsp) = (settings("mcu"), settings("dsp"));
        assert!(
            mcu.contains("cache.data.bytes=")
                && mcu.contains("registers.f32=16")
                && !mcu.contains("latency.float=")
        );
        assert!(
            dsp.contains("packet.slots=5")
                && dsp.contains("has.hardware_loops=true")
                && !dsp.contains("cache.")
        );
    }
}
