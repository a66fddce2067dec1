//! Functions and their packets.

use cranelift_entity::PrimaryMap;
use smallvec::SmallVec;

use super::{BankId, Instruction, LabelId};
use crate::register::Register;

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub parameters: Vec<Register>,
    pub frame_bytes: u32,
    pub banks: PrimaryMap<BankId, Bank>,
    pub labels: PrimaryMap<LabelId, Label>,
    pub packets: Vec<Packet>,
}

impl Function {
    pub fn labels_in_order(&self) -> Vec<(LabelId, &Label)> {
        let mut labels: Vec<_> = self.labels.iter().collect();
        labels.sort_by_key(|(_, label)| (label.packet, &label.name));
        labels
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.packets.iter().flat_map(|packet| &packet.instructions)
    }

    pub fn instructions_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.packets.iter_mut().flat_map(|packet| &mut packet.instructions)
    }

    /// The cells of all its banks.
    pub fn bank_cells(&self) -> u64 {
        self.banks.values().map(|bank| u64::from(bank.cells)).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bank {
    pub name: String,
    pub cells: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    /// The position in [`Function::packets`] of the packet that follows it.
    pub packet: usize,
}

/// Instructions that issue together and read all their sources before any of them writes.
#[derive(Clone, Debug, Default)]
pub struct Packet {
    pub instructions: SmallVec<[Instruction; 1]>,
}

impl Packet {
    /// The instruction that transfers control, if there is one.
    pub fn transfer(&self) -> Option<&Instruction> {
        self.instructions.iter().find(|instruction| instruction.control().is_some())
    }
}
