//! The keys of a machine file, and the values that each takes.

use std::fmt;

use super::{Count, Description, Frames, Immediates, Latencies, PacketLimits, Word};
use crate::diagnostic::Diagnostic;
use crate::limits::{MAX_BANK_CELLS, MAX_HOST_CALL_LATENCY, MAX_LATENCY, MAX_REGISTERS, MAX_SLOTS};
use crate::register::{Class, PerClass};
use crate::suggest::did_you_mean;

/// The value of a key, as a file or a setting gives it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    Flag(bool),
    Text(String),
}

impl Value {
    /// Reads the part of a setting after `=`, where quotes are optional.
    pub(super) fn parse(text: &str) -> Self {
        let number = text.parse().map(Self::Number);
        let flag = text.parse().map(Self::Flag);
        number.or(flag).unwrap_or_else(|_| Self::Text(text.trim_matches(['"', '\'']).to_owned()))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

const UNBOUNDED: &str = "unbounded";

enum Field<'a> {
    Word(&'a mut Word),
    Frames(&'a mut Frames),
    Flag(&'a mut bool),
    /// With its greatest finite value.
    Count(&'a mut Count, u32),
    /// With its least and its greatest value.
    Number(&'a mut u32, u32, u32),
}

type Access = fn(&mut Description) -> Field<'_>;

/// `packet.slots` comes before the keys whose effect it limits.
static KEYS: [(&str, Access); 27] = [
    ("word", |m| Field::Word(&mut m.word)),
    ("frames", |m| Field::Frames(&mut m.frames)),
    ("spill", |m| Field::Flag(&mut m.spill)),
    ("two_address", |m| Field::Flag(&mut m.two_address)),
    ("memory_operands", |m| Field::Flag(&mut m.memory_operands)),
    ("registers.int", |m| Field::Count(&mut m.registers[Class::Int], MAX_REGISTERS)),
    ("registers.f32", |m| Field::Count(&mut m.registers[Class::F32], MAX_REGISTERS)),
    ("registers.f64", |m| Field::Count(&mut m.registers[Class::F64], MAX_REGISTERS)),
    ("registers.predicate", |m| Field::Count(&mut m.registers[Class::Predicate], MAX_REGISTERS)),
    ("registers.index", |m| Field::Count(&mut m.registers[Class::Index], MAX_REGISTERS)),
    ("registers.bank_cells", |m| Field::Count(&mut m.bank_cells, MAX_BANK_CELLS)),
    ("packet.slots", |m| Field::Number(&mut m.packet.slots, 1, MAX_SLOTS)),
    ("packet.memory_slots", |m| Field::Number(&mut m.packet.memory_slots, 1, MAX_SLOTS)),
    ("packet.multiply_slots", |m| Field::Number(&mut m.packet.multiply_slots, 1, MAX_SLOTS)),
    ("packet.float_slots", |m| Field::Number(&mut m.packet.float_slots, 1, MAX_SLOTS)),
    ("immediates.bits", |m| Field::Number(&mut m.immediates.bits, 8, 32)),
    ("immediates.offset_bits", |m| Field::Number(&mut m.immediates.offset_bits, 6, 32)),
    ("immediates.extenders", |m| Field::Flag(&mut m.immediates.extenders)),
    ("latency.alu", |m| Field::Number(&mut m.latency.alu, 1, MAX_LATENCY)),
    ("latency.multiply", |m| Field::Number(&mut m.latency.multiply, 1, MAX_LATENCY)),
    ("latency.divide", |m| Field::Number(&mut m.latency.divide, 1, MAX_LATENCY)),
    ("latency.load", |m| Field::Number(&mut m.latency.load, 1, MAX_LATENCY)),
    ("latency.float", |m| Field::Number(&mut m.latency.float, 1, MAX_LATENCY)),
    ("latency.float_divide", |m| Field::Number(&mut m.latency.float_divide, 1, MAX_LATENCY)),
    ("latency.convert", |m| Field::Number(&mut m.latency.convert, 1, MAX_LATENCY)),
    ("latency.taken_branch", |m| Field::Number(&mut m.latency.taken_branch, 0, MAX_LATENCY)),
    ("latency.host_call", |m| Field::Number(&mut m.latency.host_call, 0, MAX_HOST_CALL_LATENCY)),
];

#[derive(Clone, Copy)]
pub(super) struct Key(&'static (&'static str, Access));

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0.0
    }

    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        Self::all().find(|key| key.name() == name).ok_or_else(|| {
            let last_part = |name: &'_ str| name.rsplit('.').next().map(str::to_lowercase);
            let in_other_table = Self::all().find(|key| last_part(key.name()) == last_part(name));
            let help = in_other_table
                .map(|key| format!("did you mean `{}`?", key.name()))
                .or_else(|| did_you_mean(name, Self::all().map(Self::name).chain(["base"])))
                .unwrap_or_else(|| "`tvm machines infinite` shows every key".into());
            Diagnostic::new(format!("unknown key `{name}`")).with_help(help)
        })
    }

    pub fn get(self, description: &Description) -> Value {
        match (self.0.1)(&mut description.clone()) {
            Field::Word(word) => Value::Number(word.bits().into()),
            Field::Frames(Frames::Private) => Value::Text("private".into()),
            Field::Frames(Frames::Shared) => Value::Text("shared".into()),
            Field::Flag(flag) => Value::Flag(*flag),
            Field::Count(Count::Unbounded, _) => Value::Text(UNBOUNDED.into()),
            Field::Count(Count::Finite(number), _) | Field::Number(number, ..) => {
                Value::Number((*number).into())
            }
        }
    }

    pub fn set(self, description: &mut Description, value: &Value) -> Result<(), Diagnostic> {
        match ((self.0.1)(description), value) {
            (Field::Word(word), Value::Number(32)) => *word = Word::W32,
            (Field::Word(word), Value::Number(64)) => *word = Word::W64,
            (Field::Frames(it), Value::Text(text)) if text == "private" => *it = Frames::Private,
            (Field::Frames(it), Value::Text(text)) if text == "shared" => *it = Frames::Shared,
            (Field::Flag(flag), Value::Flag(value)) => *flag = *value,
            (Field::Count(it, _), Value::Text(text)) if text == UNBOUNDED => *it = Count::Unbounded,
            (Field::Count(count, most), Value::Number(number)) => {
                *count = Count::Finite(self.within(*number, 0, most)?);
            }
            (Field::Number(field, least, most), Value::Number(number)) => {
                *field = self.within(*number, least, most)?;
            }
            (field, _) => return Err(self.wrong_kind(&field, value)),
        }
        Ok(())
    }

    fn within(self, number: i64, least: u32, most: u32) -> Result<u32, Diagnostic> {
        let problem = match u32::try_from(number) {
            Ok(number) if (least..=most).contains(&number) => return Ok(number),
            _ if number > most.into() => format!("is too large: the limit is {most}"),
            _ if least == 0 => "cannot be negative".into(),
            _ => format!("is too small: the least that works is {least}"),
        };
        Err(Diagnostic::new(format!("`{}` = {number} {problem}", self.name())))
    }

    fn wrong_kind(self, field: &Field<'_>, value: &Value) -> Diagnostic {
        let wanted = match field {
            Field::Word(_) => "32 or 64",
            Field::Frames(_) => "\"private\" or \"shared\"",
            Field::Flag(_) => "true or false",
            Field::Count(..) => "a whole number or \"unbounded\"",
            Field::Number(..) => "a whole number",
        };
        let quote = if matches!(value, Value::Text(_)) { "\"" } else { "" };
        Diagnostic::new(format!("`{}` must be {wanted}, not {quote}{value}{quote}", self.name()))
    }
}

/// What the default machine's file fills in. It gives every key but the optional units' limits.
pub(super) fn blank() -> Description {
    let no_limit = MAX_SLOTS;
    Description {
        word: Word::W64,
        frames: Frames::Private,
        spill: false,
        two_address: false,
        memory_operands: false,
        registers: PerClass::from_fn(|_| Count::Finite(0)),
        bank_cells: Count::Finite(0),
        packet: PacketLimits {
            slots: 0,
            memory_slots: no_limit,
            multiply_slots: no_limit,
            float_slots: no_limit,
        },
        immediates: Immediates::default(),
        latency: Latencies::default(),
    }
}
