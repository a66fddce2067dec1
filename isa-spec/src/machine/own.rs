//! `[instructions.NAME]`: the instructions that a machine's user has defined.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::value::Value;
use crate::diagnostic::Diagnostic;
use crate::limits::{MAX_LATENCY, MAX_OWN_INSTRUCTIONS};
use crate::meaning::Meaning;
use crate::opcode::TimingClass;
use crate::suggest::did_you_mean;

pub(super) const TABLE: &str = "instructions.";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OwnInstruction {
    pub meaning: Arc<Meaning>,
    pub latency: u32,
    pub is_enabled: bool,
}

/// The instruction and the last part, if `key` is in that table.
pub(super) fn split_key(key: &str) -> Option<(&str, &str)> {
    let rest = key.strip_prefix(TABLE)?;
    Some(rest.rsplit_once('.').unwrap_or((rest, "")))
}

pub(super) fn check_settable(name: &str, field: &str) -> Result<(), Diagnostic> {
    if matches!(field, "latency" | "enabled") {
        return Ok(());
    }
    let error = Diagnostic::new(format!("unknown key `{TABLE}{name}.{field}`"));
    Err(error.with_help(
        "an instruction has `latency` and `enabled`, and in a machine file `unit` and `does`",
    ))
}

pub(crate) fn unit_named(name: &str) -> Result<TimingClass, Diagnostic> {
    let unit = Meaning::UNITS.into_iter().find(|unit| unit.key().eq_ignore_ascii_case(name));
    unit.ok_or_else(|| {
        Diagnostic::new(format!(
            "the unit of an instruction is `alu`, `multiply` or `float`, not `{name}`"
        ))
    })
}

/// Replaces one of the same name. They stay in the order of their names.
pub(super) fn define(all: &mut Vec<OwnInstruction>, new: OwnInstruction) -> Result<(), Diagnostic> {
    let name = &new.meaning.name;
    all.retain(|old| old.meaning.name != *name);
    if let Some(old) = all.iter().find(|old| old.meaning.name.eq_ignore_ascii_case(name)) {
        return Err(Diagnostic::new(format!(
            "`{name}` is taken: assembly cannot tell it from `{}`",
            old.meaning.name
        )));
    }
    if all.len() >= MAX_OWN_INSTRUCTIONS {
        return Err(Diagnostic::new(format!(
            "`{name}` is over the limit of {MAX_OWN_INSTRUCTIONS} instructions of your own"
        )));
    }
    all.insert(all.partition_point(|old| old.meaning.name < *name), new);
    Ok(())
}

pub(super) fn set(
    all: &mut [OwnInstruction],
    name: &str,
    field: &str,
    value: &Value,
) -> Result<(), Diagnostic> {
    check_settable(name, field)?;
    let Some(place) = all.iter().position(|own| own.meaning.name == name) else {
        let help =
            did_you_mean(name, all.iter().map(|own| &own.meaning.name)).unwrap_or_else(|| {
                format!("a machine file defines it with `does`, under `[{TABLE}{name}]`")
            });
        return Err(
            Diagnostic::new(format!("the machine has no instruction `{name}`")).with_help(help)
        );
    };
    match (field, value) {
        ("enabled", &Value::Flag(flag)) => all[place].is_enabled = flag,
        ("latency", &Value::Number(cycles)) if (1..=MAX_LATENCY.into()).contains(&cycles) => {
            all[place].latency = cycles as u32
        }
        _ => {
            let wanted = if field == "enabled" {
                "true or false".into()
            } else {
                format!("from 1 to {MAX_LATENCY}")
            };
            return Err(Diagnostic::new(format!(
                "`{TABLE}{name}.{field}` must be {wanted}, not {value}"
            )));
        }
    }
    Ok(())
}

impl OwnInstruction {
    /// As a machine file has it.
    pub fn table(&self) -> impl Display {
        fmt::from_fn(|f| {
            let Self { meaning, latency, is_enabled } = self;
            writeln!(
                f,
                "[{TABLE}{}]\nlatency = {latency}\nunit = \"{}\"",
                meaning.name,
                meaning.unit.key()
            )?;
            f.write_str(if *is_enabled { "" } else { "enabled = false\n" })?;
            writeln!(f, "does = \"\"\"\n{}\"\"\"", meaning.as_function())
        })
    }

    pub(super) fn latency_setting(&self) -> String {
        format!("{TABLE}{}.latency={}", self.meaning.name, self.latency)
    }

    /// As assembly has it.
    pub(crate) fn directive(&self) -> String {
        let Self { meaning, latency, .. } = self;
        format!(".instruction {}, {latency}\n{}", meaning.unit.key(), meaning.as_function())
    }
}
