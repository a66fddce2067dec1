//! The keys of a machine file, and the values that each takes.

use std::sync::LazyLock;

use super::value::Value;
use super::{Count, Description, Frames, Prediction};
use crate::diagnostic::Diagnostic;
use crate::limits::{
    MAX_BANK_CELLS, MAX_CACHE_BYTES, MAX_CACHE_LINE, MAX_CACHE_WAYS, MAX_HOST_CALL_LATENCY,
    MAX_LATENCY, MAX_REGISTERS, MAX_SLOT_BYTES, MAX_SLOTS,
};
use crate::opcode::{FunctionalUnit, TimingClass, Word};
use crate::register::Class;
use crate::suggest::did_you_mean;

const UNBOUNDED: &str = "unbounded";

enum Field<'a> {
    Word(&'a mut Word),
    Frames(&'a mut Frames),
    Prediction(&'a mut Prediction),
    Flag(&'a mut bool),
    /// With its greatest finite value.
    Count(&'a mut Count, u32),
    /// With its least and its greatest value.
    Number(&'a mut u32, u32, u32),
}

type Access = fn(&mut Description) -> Field<'_>;

fn cycles(field: &mut u32) -> Field<'_> {
    Field::Number(field, 1, MAX_LATENCY)
}

fn extra_cycles(field: &mut u32) -> Field<'_> {
    Field::Number(field, 0, MAX_LATENCY)
}

/// A key comes before those whose effect it limits, and before those that follow it.
static KEYS: &[(&str, Access)] = &[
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
    ("packet.slot_bytes", |m| Field::Number(&mut m.packet.slot_bytes, 1, MAX_SLOT_BYTES)),
    ("immediates.bits", |m| Field::Number(&mut m.immediates.bits, 8, 32)),
    ("immediates.offset_bits", |m| Field::Number(&mut m.immediates.offset_bits, 6, 32)),
    ("immediates.extenders", |m| Field::Flag(&mut m.immediates.extenders)),
    ("has.multiply", |m| Field::Flag(&mut m.has.multiply)),
    ("has.divide", |m| Field::Flag(&mut m.has.divide)),
    ("has.float_divide", |m| Field::Flag(&mut m.has.float_divide)),
    ("has.min_max", |m| Field::Flag(&mut m.has.min_max)),
    ("has.rotate", |m| Field::Flag(&mut m.has.rotate)),
    ("has.bit_count", |m| Field::Flag(&mut m.has.bit_count)),
    ("has.bit_field", |m| Field::Flag(&mut m.has.bit_field)),
    ("has.carry", |m| Field::Flag(&mut m.has.carry)),
    ("has.select", |m| Field::Flag(&mut m.has.select)),
    ("has.guards", |m| Field::Flag(&mut m.has.guards)),
    ("has.scaled_address", |m| Field::Flag(&mut m.has.scaled_address)),
    ("has.compare_branch", |m| Field::Flag(&mut m.has.compare_branch)),
    ("has.upper_immediate", |m| Field::Flag(&mut m.has.upper_immediate)),
    ("has.post_increment", |m| Field::Flag(&mut m.has.post_increment)),
    ("has.hardware_loops", |m| Field::Flag(&mut m.has.hardware_loops)),
    ("has.fused_multiply_add", |m| Field::Flag(&mut m.has.fused_multiply_add)),
    ("latency.alu", |m| cycles(&mut m.latency.alu)),
    ("latency.shift", |m| cycles(&mut m.latency.shift)),
    ("latency.multiply", |m| cycles(&mut m.latency.multiply)),
    ("latency.multiply_high", |m| cycles(&mut m.latency.multiply_high)),
    ("latency.divide", |m| cycles(&mut m.latency.divide)),
    ("latency.load", |m| cycles(&mut m.latency.load)),
    ("latency.float", |m| cycles(&mut m.latency.float)),
    ("latency.float_multiply", |m| cycles(&mut m.latency.float_multiply)),
    ("latency.float_divide", |m| cycles(&mut m.latency.float_divide)),
    ("latency.convert", |m| cycles(&mut m.latency.convert)),
    ("latency.taken_branch", |m| extra_cycles(&mut m.latency.taken_branch)),
    ("latency.mispredict", |m| extra_cycles(&mut m.latency.mispredict)),
    ("latency.frame", |m| extra_cycles(&mut m.latency.frame)),
    ("latency.host_call", |m| Field::Number(&mut m.latency.host_call, 0, MAX_HOST_CALL_LATENCY)),
    ("hold.alu", |m| cycles(&mut m.hold[TimingClass::Alu])),
    ("hold.shift", |m| cycles(&mut m.hold[TimingClass::Shift])),
    ("hold.multiply", |m| cycles(&mut m.hold[TimingClass::Multiply])),
    ("hold.multiply_high", |m| cycles(&mut m.hold[TimingClass::MultiplyHigh])),
    ("hold.divide", |m| cycles(&mut m.hold[TimingClass::Divide])),
    ("hold.load", |m| cycles(&mut m.hold[TimingClass::Load])),
    ("hold.float", |m| cycles(&mut m.hold[TimingClass::Float])),
    ("hold.float_multiply", |m| cycles(&mut m.hold[TimingClass::FloatMultiply])),
    ("hold.float_divide", |m| cycles(&mut m.hold[TimingClass::FloatDivide])),
    ("hold.convert", |m| cycles(&mut m.hold[TimingClass::Convert])),
    ("hold.store", |m| cycles(&mut m.hold[TimingClass::Store])),
    ("hold.branch", |m| cycles(&mut m.hold[TimingClass::Branch])),
    ("hold.table", |m| cycles(&mut m.hold[TimingClass::Table])),
    ("interval.multiply", |m| cycles(&mut m.interval[FunctionalUnit::Multiply])),
    ("interval.divide", |m| cycles(&mut m.interval[FunctionalUnit::Divide])),
    ("interval.float", |m| cycles(&mut m.interval[FunctionalUnit::Float])),
    ("interval.float_divide", |m| cycles(&mut m.interval[FunctionalUnit::FloatDivide])),
    ("branches.drain", |m| Field::Flag(&mut m.branches.drain)),
    ("branches.predict", |m| Field::Prediction(&mut m.branches.predict)),
    ("cache.code.bytes", |m| Field::Number(&mut m.cache.code.bytes, 0, MAX_CACHE_BYTES)),
    ("cache.code.line", |m| Field::Number(&mut m.cache.code.line, 1, MAX_CACHE_LINE)),
    ("cache.code.ways", |m| Field::Number(&mut m.cache.code.ways, 1, MAX_CACHE_WAYS)),
    ("cache.code.miss", |m| extra_cycles(&mut m.cache.code.miss)),
    ("cache.data.bytes", |m| Field::Number(&mut m.cache.data.bytes, 0, MAX_CACHE_BYTES)),
    ("cache.data.line", |m| Field::Number(&mut m.cache.data.line, 1, MAX_CACHE_LINE)),
    ("cache.data.ways", |m| Field::Number(&mut m.cache.data.ways, 1, MAX_CACHE_WAYS)),
    ("cache.data.miss", |m| extra_cycles(&mut m.cache.data.miss)),
    ("cache.data.write_back", |m| Field::Flag(&mut m.cache.data.write_back)),
];

/// Unless it is given, the first key of each pair has the value of the second.
const FOLLOWERS: [(&str, &str); 8] = [
    ("latency.shift", "latency.alu"),
    ("latency.multiply_high", "latency.multiply"),
    ("latency.float_multiply", "latency.float"),
    ("latency.mispredict", "latency.taken_branch"),
    ("hold.shift", "hold.alu"),
    ("hold.multiply_high", "hold.multiply"),
    ("hold.float_multiply", "hold.float"),
    ("hold.table", "hold.branch"),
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

    /// Each key that follows another unless it is given, with that other.
    pub fn followers() -> impl Iterator<Item = (Self, Self)> {
        static PAIRS: LazyLock<[(Key, Key); FOLLOWERS.len()]> = LazyLock::new(|| {
            let key = |name| Key::named(name).expect("the list names keys");
            FOLLOWERS.map(|(follower, leader)| (key(follower), key(leader)))
        });
        PAIRS.iter().copied()
    }

    pub fn is_follower(self) -> bool {
        FOLLOWERS.iter().any(|&(follower, _)| follower == self.name())
    }

    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        Self::all().find(|key| key.name() == name).ok_or_else(|| {
            let last_part = |name: &'_ str| name.rsplit('.').next().map(str::to_lowercase);
            let in_other_tables: Vec<_> = Self::all()
                .filter(|key| last_part(key.name()) == last_part(name))
                .map(|key| format!("`{}`", key.name()))
                .collect();
            let help = (!in_other_tables.is_empty())
                .then(|| format!("did you mean {}?", in_other_tables.join(" or ")))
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
            Field::Prediction(Prediction::None) => Value::Text("none".into()),
            Field::Prediction(Prediction::Backward) => Value::Text("backward".into()),
            Field::Flag(flag) => Value::Flag(*flag),
            Field::Count(Count::Unbounded, _) => Value::Text(UNBOUNDED.into()),
            Field::Count(Count::Finite(number), _) | Field::Number(number, ..) => {
                Value::Number((*number).into())
            }
        }
    }

    pub fn set(self, description: &mut Description, value: &Value) -> Result<(), Diagnostic> {
        let is_text = |wanted: &str| matches!(value, Value::Text(text) if text == wanted);
        match ((self.0.1)(description), value) {
            (Field::Word(word), Value::Number(32)) => *word = Word::W32,
            (Field::Word(word), Value::Number(64)) => *word = Word::W64,
            (Field::Frames(frames), _) if is_text("private") => *frames = Frames::Private,
            (Field::Frames(frames), _) if is_text("shared") => *frames = Frames::Shared,
            (Field::Prediction(predict), _) if is_text("none") => *predict = Prediction::None,
            (Field::Prediction(predict), _) if is_text("backward") => {
                *predict = Prediction::Backward;
            }
            (Field::Flag(flag), Value::Flag(value)) => *flag = *value,
            (Field::Count(count, _), _) if is_text(UNBOUNDED) => *count = Count::Unbounded,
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
            Field::Prediction(_) => "\"none\" or \"backward\"",
            Field::Flag(_) => "true or false",
            Field::Count(..) => "a whole number or \"unbounded\"",
            Field::Number(..) => "a whole number",
        };
        let quote = if matches!(value, Value::Text(_)) { "\"" } else { "" };
        Diagnostic::new(format!("`{}` must be {wanted}, not {quote}{value}{quote}", self.name()))
    }
}
