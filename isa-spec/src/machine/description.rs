//! The fields of a machine. Everything that tvm does follows from them, never from a name.

use std::fmt;

use crate::opcode::{LatencyClass, Type};
use crate::register::{Class, PerClass};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    W32,
    W64,
}

impl Word {
    pub fn bits(self) -> u32 {
        match self {
            Self::W32 => 32,
            Self::W64 => 64,
        }
    }

    pub fn bytes(self) -> u32 {
        self.bits() / 8
    }

    /// The integer type that fills a register.
    pub fn ty(self) -> Type {
        match self {
            Self::W32 => Type::I32,
            Self::W64 => Type::I64,
        }
    }
}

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

    /// Whether `##value` is legal.
    pub fn fits_extender(&self, value: i64) -> bool {
        self.extenders && fits_signed(value, 32)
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
    pub taken_branch: u32,
    pub host_call: u32,
}

impl Latencies {
    pub fn of(&self, class: LatencyClass) -> u32 {
        match class {
            LatencyClass::Alu => self.alu,
            LatencyClass::Multiply => self.multiply,
            LatencyClass::Divide => self.divide,
            LatencyClass::Load => self.load,
            LatencyClass::Float => self.float,
            LatencyClass::FloatDivide => self.float_divide,
            LatencyClass::Convert => self.convert,
        }
    }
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
    pub latency: Latencies,
}

impl Description {
    pub fn has(&self, class: Class) -> bool {
        self.registers[class].at_least(1)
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
