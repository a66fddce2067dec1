//! The fields of a machine. Everything that tvm does follows from them, never from a name.

use std::fmt;

use super::{Features, OwnInstruction};
use crate::meaning::Meaning;
use crate::opcode::{FunctionalUnit, PerTimingClass, PerUnit, TimingClass, Type, Word};
use crate::register::{Class, PerClass};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frames {
    /// Each call gets fresh registers.
    Private,
    /// One register file, shared under the calling convention.
    Shared,
}

/// How many registers of a class, or bank cells, a machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Count {
    Finite(u32),
    Unbounded,
}

impl Count {
    pub fn at_least(self, wanted: u64) -> bool {
        self.finite().is_none_or(|count| u64::from(count) >= wanted)
    }

    pub fn finite(self) -> Option<u32> {
        match self {
            Self::Finite(count) => Some(count),
            Self::Unbounded => None,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(count) => count.fmt(f),
            Self::Unbounded => f.pad("unbounded"),
        }
    }
}

/// What one packet can hold. No unit's limit exceeds `slots`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PacketLimits {
    pub slots: u32,
    pub memory_slots: u32,
    pub multiply_slots: u32,
    pub float_slots: u32,
    /// What an instruction or an extender takes of the code cache.
    pub slot_bytes: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Immediates {
    pub bits: u32,
    pub offset_bits: u32,
    /// False on a machine with one slot, whatever its file says.
    pub extenders: bool,
}

impl Immediates {
    /// Whether `#value` is a legal source operand.
    pub fn fits(&self, value: i64) -> bool {
        fits_signed(value, self.bits)
    }

    /// Whether `#value` is a legal offset in an address.
    pub fn fits_offset(&self, value: i64) -> bool {
        fits_signed(value, self.offset_bits)
    }
}

fn fits_signed(value: i64, bits: u32) -> bool {
    matches!(value >> (bits - 1), 0 | -1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Latencies {
    pub alu: u32,
    pub multiply: u32,
    pub divide: u32,
    pub load: u32,
    pub float: u32,
    pub float_divide: u32,
    pub convert: u32,
    pub shift: u32,
    pub multiply_high: u32,
    pub float_multiply: u32,
    pub taken_branch: u32,
    pub mispredict: u32,
    pub frame: u32,
    pub host_call: u32,
}

impl Latencies {
    /// A store or a transfer has no latency of its own; a register that it steps takes `alu`.
    pub fn of(&self, class: TimingClass) -> u32 {
        match class {
            TimingClass::Alu | TimingClass::Store | TimingClass::Branch | TimingClass::Table => {
                self.alu
            }
            TimingClass::Multiply => self.multiply,
            TimingClass::Divide => self.divide,
            TimingClass::Load => self.load,
            TimingClass::Float => self.float,
            TimingClass::FloatDivide => self.float_divide,
            TimingClass::Convert => self.convert,
            TimingClass::Shift => self.shift,
            TimingClass::MultiplyHigh => self.multiply_high,
            TimingClass::FloatMultiply => self.float_multiply,
        }
    }

    /// The class that a wait for a result of `class` is put down to: its parent, unless the two
    /// latencies differ.
    pub fn cause(&self, class: TimingClass) -> TimingClass {
        class.parent().filter(|&parent| self.of(parent) == self.of(class)).unwrap_or(class)
    }

    pub(super) fn quickest_on(&self, unit: FunctionalUnit) -> TimingClass {
        unit.classes().min_by_key(|&class| self.of(class)).expect("every unit has a class")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prediction {
    None,
    /// A conditional branch is foreseen as taken if its label is at or before it.
    Backward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Branches {
    /// If false, results stay in flight across a branch to a named label.
    pub drain: bool,
    pub predict: Prediction,
}

/// `line` is a power of two, and `bytes` a multiple of `line` times `ways`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cache {
    /// 0 is no cache.
    pub bytes: u32,
    pub line: u32,
    pub ways: u32,
    pub miss: u32,
    /// Only the data cache has this key.
    pub write_back: bool,
}

impl Cache {
    pub fn exists(&self) -> bool {
        self.bytes > 0
    }

    /// It need not be a power of two. Line `n` of memory lies in set `n % sets`.
    pub fn sets(&self) -> u32 {
        self.bytes / self.line / self.ways
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caches {
    pub code: Cache,
    pub data: Cache,
}

/// The fields of a machine as they take effect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Description {
    pub word: Word,
    pub frames: Frames,
    pub spill: bool,
    pub two_address: bool,
    pub memory_operands: bool,
    pub registers: PerClass<Count>,
    pub bank_cells: Count,
    pub packet: PacketLimits,
    pub immediates: Immediates,
    pub has: Features,
    pub latency: Latencies,
    /// The cycles from a packet with such an instruction to the next packet, at the least.
    pub hold: PerTimingClass<u32>,
    /// The cycles between two instructions on a unit. None exceeds a latency of its unit.
    pub interval: PerUnit<u32>,
    pub branches: Branches,
    pub cache: Caches,
    /// In the order of their names, enabled or not.
    pub own: Vec<OwnInstruction>,
}

impl Description {
    pub fn has(&self, class: Class) -> bool {
        self.registers[class].at_least(1)
    }

    pub fn own_named(&self, name: &str) -> Option<&OwnInstruction> {
        let place = self.own.binary_search_by(|own| own.meaning.name.as_str().cmp(name));
        place.ok().map(|place| &self.own[place])
    }

    /// Of an instruction that the machine has.
    pub fn latency_of(&self, meaning: &Meaning) -> u32 {
        self.own_named(&meaning.name).expect("the machine has it").latency
    }

    /// The type that fills a register of `class`.
    pub fn whole(&self, class: Class) -> Type {
        match class {
            Class::Int => self.word.ty(),
            Class::F32 => Type::F32,
            Class::F64 => Type::F64,
            Class::Predicate => Type::P,
            Class::Index => Type::I32,
        }
    }
}
