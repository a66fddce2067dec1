//! Instructions with their names resolved: registers as slots, symbols as numbers.

use std::ops::Range;

use smallvec::SmallVec;
use tvm_isa::internal::{self as isa, BankId, Class, Opcode, PerClass, TransferKind};

use super::ids::{Callee, FunctionId, PacketId};
use super::numbering::Slot;
use crate::arithmetic::Evaluate;

pub(crate) struct Packet<'p> {
    pub source: &'p isa::Packet,
    pub function: FunctionId,
    /// In the order written, without `nop`.
    pub operations: Box<[Operation]>,
    pub transfer: Option<Box<Transfer>>,
    /// Where it lies for the code cache.
    pub bytes: Range<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Guard {
    pub predicate: Slot,
    pub negated: bool,
}

/// The instruction of a packet that a trap is put down to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Blamed {
    /// By its place in the packet.
    Instruction(u32),
    Transfer,
}

/// The work that gives one result. A packet reads before it writes, so an instruction with more
/// results can be several of these.
#[derive(Clone)]
pub(crate) struct Operation {
    pub opcode: Opcode,
    pub work: Work,
    pub guard: Option<Guard>,
    /// A store has its address here.
    pub destination: Place,
    /// As the arithmetic table takes them.
    pub sources: SmallVec<[Place; 2]>,
    pub blamed: Blamed,
}

#[derive(Clone, Copy)]
pub(crate) enum Work {
    Compute(Evaluate),
    Lea,
    Load,
    Store,
    ReadCycles,
    /// One result of the machine's own instruction of this number. The opcode is a move of it.
    Own {
        instruction: u16,
        result: u8,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Slot(Slot),
    /// Sign-extended to 64 bits, or the bits of a float of the operand's type.
    Constant(u64),
    Cell(Cell),
    Memory(Address),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cell {
    pub bank: BankId,
    pub index: Option<Slot>,
    pub offset: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Address {
    pub base: Option<Slot>,
    pub index: Option<Slot>,
    pub shift: u8,
    pub offset: i32,
}

pub(crate) struct Transfer {
    pub guard: Option<Guard>,
    /// A branch that decides for itself has this, and no guard.
    pub test: Option<Test>,
    pub control: Control,
    pub kind: TransferKind,
}

/// A comparison of integers, which reads its sources before its packet writes.
#[derive(Clone, Copy)]
pub(crate) struct Test {
    pub opcode: Opcode,
    pub sources: [Place; 2],
}

pub(crate) enum Control {
    Branch(PacketId),
    BranchIndirect(Slot),
    Table(Slot, Box<[PacketId]>),
    Call(Call),
    Return(Box<[Listed]>),
    Trap,
}

pub(crate) struct Call {
    pub target: Target,
    pub is_tail: bool,
    pub arguments: Box<[Listed]>,
    pub results: Box<[Listed]>,
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    Direct(Callee),
    Indirect(Slot),
}

/// One value in the list of a call or a return.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub class: Class,
    pub place: Place,
    pub transfer: Slot,
}

impl Address {
    pub fn is_absolute(self) -> bool {
        self.base.is_none() && self.index.is_none()
    }
}

impl Place {
    /// The registers that say where it is.
    pub fn locating_slots(self) -> [Option<Slot>; 2] {
        match self {
            Self::Cell(cell) => [cell.index, None],
            Self::Memory(address) => [address.base, address.index],
            Self::Slot(_) | Self::Constant(_) => [None, None],
        }
    }

    pub fn locators(self) -> impl Iterator<Item = Slot> {
        self.locating_slots().into_iter().flatten()
    }

    pub fn slot(self) -> Option<Slot> {
        match self {
            Self::Slot(slot) => Some(slot),
            _ => None,
        }
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        self.locators().chain(self.slot())
    }
}

impl Operation {
    pub fn reads(&self) -> impl Iterator<Item = Slot> {
        let sources = self.sources.iter().flat_map(|source| source.slots());
        sources.chain(self.destination.locators()).chain(self.guard.map(|guard| guard.predicate))
    }
}

impl Transfer {
    pub fn call(&self) -> Option<&Call> {
        match &self.control {
            Control::Call(call) => Some(call),
            _ => None,
        }
    }

    pub fn is_conditional(&self) -> bool {
        self.guard.is_some() || self.test.is_some()
    }

    /// The labels that it names.
    pub fn labels(&self) -> &[PacketId] {
        match &self.control {
            Control::Branch(label) => std::slice::from_ref(label),
            Control::Table(_, labels) => labels,
            _ => &[],
        }
    }

    /// The values that it passes or returns.
    pub fn listed(&self) -> &[Listed] {
        match &self.control {
            Control::Call(call) => &call.arguments,
            Control::Return(values) => values,
            _ => &[],
        }
    }

    /// How many of those each class has.
    #[inline]
    pub fn listed_counts(&self) -> PerClass<u32> {
        let mut counts = PerClass::<u32>::default();
        for value in self.listed() {
            counts[value.class] += 1;
        }
        counts
    }

    /// The register that says where control goes.
    pub fn selector(&self) -> Option<Slot> {
        match self.control {
            Control::BranchIndirect(slot)
            | Control::Table(slot, _)
            | Control::Call(Call { target: Target::Indirect(slot), .. }) => Some(slot),
            _ => None,
        }
    }

    pub fn reads(&self) -> impl Iterator<Item = Slot> {
        let listed = self.listed().iter().flat_map(|value| value.place.slots());
        let tested = self.test.into_iter().flat_map(|test| test.sources).filter_map(Place::slot);
        listed.chain(tested).chain(self.selector()).chain(self.guard.map(|guard| guard.predicate))
    }
}
