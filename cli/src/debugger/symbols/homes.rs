//! Where one value is before each packet of a function, on every way there.
//!
//! The checker has said what each instruction leaves where. This only carries that along the final
//! code, and drops what is overwritten.

use tvm_compiler::internal::notes::{Fact, FunctionNotes, Home};
use tvm_isa::internal::{
    Control, Description, Frames, Function, Immediate, Instruction, Op, Operand, Register, Resource,
};

use crate::flow::successors;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sought {
    Tracked(u32),
    /// What the caller left in a callee-saved register. This needs no notes.
    Callers(Register),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub home: Home,
    pub position: u8,
    pub bits: u8,
}

/// `None` for a packet that is never reached.
pub struct Homes(Vec<Option<Vec<Spot>>>);

#[derive(Clone, Copy)]
pub struct Search<'s> {
    pub sought: Sought,
    pub code: &'s Function,
    pub notes: Option<&'s FunctionNotes>,
    pub machine: &'s Description,
}

/// The bytes that it loads or stores, if it names them from `%fp`.
fn frame_access(instruction: &Instruction) -> Option<Home> {
    let operation = instruction.operation()?;
    let &Operand::Address(address) = operation.sources.first()? else { return None };
    let offset = match address.offset {
        Some(Immediate::Short(offset) | Immediate::Extended(offset)) => offset.into(),
        _ => 0,
    };
    let bytes = operation.opcode.access_bytes()?;
    (address.base == Some(Register::Fp) && address.index.is_none())
        .then_some(Home::Frame { offset, bytes })
}

impl Search<'_> {
    fn spots(self, facts: impl Fn(&FunctionNotes) -> &[Fact]) -> Vec<Spot> {
        let own = self
            .notes
            .into_iter()
            .flat_map(facts)
            .filter(|fact| Sought::Tracked(fact.value) == self.sought);
        own.map(|&Fact { home, position, bits, .. }| Spot { home, position, bits }).collect()
    }

    fn destroys(self, instruction: &Instruction, home: Home) -> bool {
        match (home, frame_access(instruction)) {
            (Home::Register(register), _) => {
                let is_lost = matches!(register, Register::Numbered(class, number) if !self.machine.is_callee_saved(class, number));
                let calls = matches!(instruction.control(), Some(Control::Call(_)))
                    && self.machine.frames == Frames::Shared;
                (calls && is_lost)
                    || instruction.stepped() == Some(register)
                    || instruction.writes().any(|written| written == Resource::Register(register))
            }
            _ if instruction.opcode().is_none_or(|opcode| opcode.op != Op::St) => false,
            (Home::Frame { offset, bytes }, Some(Home::Frame { offset: start, bytes: length })) => {
                start < offset + i64::from(bytes) && offset < start + i64::from(length)
            }
            // A far spill may be any, but a saved register has a slot to itself.
            _ => instruction.spill && matches!(self.sought, Sought::Tracked(_)),
        }
    }

    /// The saving or the restoring of the sought register.
    fn copy(self, instruction: &Instruction, before: &[Spot]) -> Option<Spot> {
        let (Sought::Callers(register), None) = (self.sought, instruction.guard) else {
            return None;
        };
        let (slot, own) = (frame_access(instruction)?, Operand::Register(register));
        let (from, to) = match (instruction.inputs().get(1), instruction.outputs().first()) {
            (Some(&stored), _) if stored == own => (Home::Register(register), slot),
            (_, Some(&loaded)) if loaded == own => (slot, Home::Register(register)),
            _ => return None,
        };
        before.iter().find(|spot| spot.home == from).map(|&spot| Spot { home: to, ..spot })
    }

    /// While a call `is_running`, its results have not come.
    pub fn after(self, packet: usize, before: &[Spot], is_running: bool) -> Vec<Spot> {
        let instructions = &self.code.packets[packet].instructions;
        let survives = |spot: &&Spot| {
            !instructions.iter().any(|instruction| self.destroys(instruction, spot.home))
        };
        let mut spots: Vec<_> = before.iter().filter(survives).copied().collect();
        spots.extend(instructions.iter().filter_map(|instruction| self.copy(instruction, before)));
        let call = self.code.packets[packet].transfer().filter(|_| is_running);
        let has_come = |spot: &Spot| call.is_none_or(|call| !self.destroys(call, spot.home));
        spots.extend(self.spots(|notes| &notes.packets[packet].made).into_iter().filter(has_come));
        spots
    }

    pub fn run(self) -> Homes {
        let at_entry = match self.sought {
            Sought::Tracked(_) => self.spots(|notes| &notes.at_entry),
            Sought::Callers(register) => {
                vec![Spot { home: Home::Register(register), position: 0, bits: 64 }]
            }
        };
        let (mut before, mut pending) =
            (vec![None::<Vec<Spot>>; self.code.packets.len()], vec![(0, at_entry)]);
        while let Some((packet, mut spots)) = pending.pop() {
            spots.extend(self.spots(|notes| &notes.packets[packet].arriving));
            if let Some(known) = &before[packet] {
                let common: Vec<_> =
                    known.iter().copied().filter(|spot| spots.contains(spot)).collect();
                if common.len() == known.len() {
                    continue;
                }
                spots = common;
            }
            let after = self.after(packet, &spots, false);
            before[packet] = Some(spots);
            let targets = successors(self.code, packet).into_iter();
            pending.extend(targets.map(|target| (target, after.clone())));
        }
        Homes(before)
    }
}

impl Homes {
    pub fn before(&self, packet: usize) -> &[Spot] {
        self.0[packet].as_deref().unwrap_or_default()
    }
}
