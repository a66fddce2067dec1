//! The slots and units that instructions take in a packet.

use std::ops::Add;

use crate::machine::PacketLimits;
use crate::opcode::{Form, LatencyClass, Op, Opcode};
use crate::program::{Instruction, Operation, Packet};

/// What some instructions ask of one packet. Demands add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub instructions: u32,
    pub extenders: u32,
    pub memory: u32,
    pub multiply: u32,
    pub float: u32,
    pub control: u32,
}

impl Demand {
    /// The demand of one instruction. `has_address` says that a source is an address.
    pub fn of(opcode: Opcode, has_address: bool, has_extender: bool) -> Self {
        let class = opcode.latency_class();
        Self {
            instructions: 1,
            extenders: has_extender.into(),
            memory: (has_address && opcode.op != Op::Lea).into(),
            multiply: matches!(class, LatencyClass::Multiply | LatencyClass::Divide).into(),
            float: matches!(class, LatencyClass::Float | LatencyClass::FloatDivide).into(),
            control: (opcode.form() == Form::Control).into(),
        }
    }

    pub fn slots(self) -> u32 {
        self.instructions + self.extenders
    }

    pub fn fits(self, limits: &PacketLimits) -> bool {
        self.slots() <= limits.slots
            && self.memory <= limits.memory_slots
            && self.multiply <= limits.multiply_slots
            && self.float <= limits.float_slots
            && self.control <= 1
    }
}

impl Add for Demand {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            instructions: self.instructions + other.instructions,
            extenders: self.extenders + other.extenders,
            memory: self.memory + other.memory,
            multiply: self.multiply + other.multiply,
            float: self.float + other.float,
            control: self.control + other.control,
        }
    }
}

impl Instruction {
    pub fn demand(&self) -> Demand {
        let has_address = self.operation().is_some_and(Operation::has_address);
        Demand::of(self.opcode(), has_address, self.needs_extender())
    }
}

impl Packet {
    pub fn demand(&self) -> Demand {
        self.instructions.iter().map(Instruction::demand).fold(Demand::default(), Add::add)
    }
}
