//! Machine files: TOML that amends a `base`.

use toml::de::{DeTable, DeValue};

use super::check;
use super::own::{self, OwnInstruction};
use super::stated::Stated;
use super::value::Value;
use crate::diagnostic::{Diagnostic, InputError, Position, Source};
use crate::limits::MAX_DIAGNOSTICS;
use crate::meaning::Meaning;
use crate::opcode::TimingClass;

const BASE: &str = "base";

struct Entry {
    /// With its table: `registers.int`.
    name: String,
    value: Value,
    offset: usize,
    /// The offset at which a text of several lines starts.
    text_start: Option<usize>,
}

pub(super) struct MachineFile<'a> {
    source: Source<'a>,
    entries: Vec<Entry>,
}

impl<'a> MachineFile<'a> {
    pub fn parse(source: Source<'a>) -> Result<Self, InputError> {
        let table = DeTable::parse(source.text()).map_err(|error| {
            let position = source.position_of(error.span().map_or(0, |span| span.start));
            source.error(position, format!("this is not valid TOML: {}", error.message()))
        })?;
        let mut file = Self { source, entries: Vec::new() };
        file.add_entries("", table.get_ref());
        file.entries.sort_by_key(|entry| entry.offset);
        Ok(file)
    }

    /// The TOML parser limits how deep tables nest.
    fn add_entries(&mut self, prefix: &str, table: &DeTable<'_>) {
        for (key, value) in table {
            let name = format!("{prefix}{}", key.get_ref());
            let written = &self.source.text()[value.span()];
            let quotes =
                ["\"\"\"", "'''"].into_iter().find_map(|quotes| written.strip_prefix(quotes));
            // TOML drops a line end just after the quotes.
            let text_start = quotes.map(|text| {
                let rest = text.strip_prefix("\r\n").or(text.strip_prefix('\n')).unwrap_or(text);
                value.span().end - rest.len()
            });
            let as_written = || Value::Text(written.to_owned());
            let value = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.add_entries(&format!("{name}."), inner);
                    continue;
                }
                DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                    .map_or_else(|_| as_written(), Value::Number),
                DeValue::Boolean(flag) => Value::Flag(*flag),
                DeValue::String(text) => Value::Text(text.to_string()),
                _ => as_written(),
            };
            self.entries.push(Entry { name, value, offset: key.span().start, text_start });
        }
    }

    pub fn base(&self) -> Option<&str> {
        match &self.entry(BASE)?.value {
            Value::Text(name) => Some(name),
            Value::Number(_) | Value::Flag(_) => None,
        }
    }

    pub fn apply_to(&self, mut stated: Stated) -> Result<Stated, InputError> {
        self.define_instructions(&mut stated)?;
        let (mut keys, mut diagnostics) = (Vec::new(), Vec::new());
        let is_setting = |entry: &&Entry| {
            entry.name != BASE && !matches!(own::split_key(&entry.name), Some((_, "does" | "unit")))
        };
        for Entry { name, value, .. } in self.entries.iter().filter(is_setting) {
            match stated.set_named(name, value) {
                Ok(key) => keys.extend(key),
                Err(error) => diagnostics.push(self.at_key(name, error)),
            }
            if diagnostics.len() == MAX_DIAGNOSTICS {
                break;
            }
        }
        for fault in check::faults(&stated.completed(), &keys) {
            let blamed = fault.keys.iter().find(|name| self.entry(name).is_some());
            diagnostics.push(self.at_key(blamed.map_or(BASE, String::as_str), fault.error));
        }
        InputError::check(diagnostics)?;
        Ok(stated)
    }

    /// Takes each `does` and each `unit`. The rest of an instruction that a base has defined stays.
    fn define_instructions(&self, stated: &mut Stated) -> Result<(), Diagnostic> {
        for entry in &self.entries {
            let Some((name, field @ ("does" | "unit"))) = own::split_key(&entry.name) else {
                continue;
            };
            let here = |error| self.at_key(&entry.name, error);
            let other = |field: &str| self.entry(&format!("{}{name}.{field}", own::TABLE));
            let old = stated.own().iter().find(|own| own.meaning.name == name).cloned();
            let unit = match other("unit") {
                Some(given) => own::unit_named(&given.value.to_string())
                    .map_err(|error| self.at_key(&given.name, error))?,
                None => old.as_ref().map_or(TimingClass::Alu, |old| old.meaning.unit),
            };
            let meaning = match (field, &old) {
                ("does", _) => Meaning::parse(name, unit, &entry.value.to_string())
                    .map_err(|error| self.in_text(entry, error))?,
                _ if other("does").is_some() => continue,
                (_, Some(old)) => Meaning { unit, ..Meaning::clone(&old.meaning) },
                (_, None) => {
                    return Err(here(Diagnostic::new(format!(
                        "the instruction `{name}` has no `does`"
                    ))));
                }
            };
            if old.is_none() && other("latency").is_none() {
                return Err(here(Diagnostic::new(format!(
                    "the instruction `{name}` has no `latency`"
                ))));
            }
            let (latency, is_enabled) = old.map_or((1, true), |old| (old.latency, old.is_enabled));
            own::define(
                stated.own(),
                OwnInstruction { meaning: meaning.into(), latency, is_enabled },
            )
            .map_err(here)?;
        }
        Ok(())
    }

    /// For an error whose position is in the entry's text.
    fn in_text(&self, entry: &Entry, error: Diagnostic) -> Diagnostic {
        let Some((start, at)) = entry.text_start.zip(error.position) else {
            return self.at_key(&entry.name, error);
        };
        let line = self.source.position_of(start).line + at.line - 1;
        self.source.locate(Position::new(line, at.column), error)
    }

    /// What `base` says, whatever its type.
    pub fn base_as_written(&self) -> Option<String> {
        Some(self.entry(BASE)?.value.to_string())
    }

    pub fn at_base(&self, error: Diagnostic) -> Diagnostic {
        self.at_key(BASE, error)
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name)
    }

    fn at_key(&self, name: &str, error: Diagnostic) -> Diagnostic {
        let offset = self.entry(name).map_or(0, |entry| entry.offset);
        self.source.locate(self.source.position_of(offset), error)
    }
}
