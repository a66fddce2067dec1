//! Reads and changes a stopped guest, and says what its packets do.

use std::collections::BTreeSet;
use std::ops::Range;

use tvm_isa::internal::{BankId, Class, Register, Resource, SymbolId, Target, TimingClass};

use super::state::{Place, Session};
use crate::guest::Activation;
use crate::load::{self, Blamed, Slot};
use crate::step::{Write, Written};

/// Something that holds a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A register or a cell of one activation, which lasts while the depth is at least `depth`.
    Word {
        position: usize,
        class: Class,
        depth: usize,
    },
    Memory {
        address: u64,
        bytes: u32,
    },
}

/// A write of the last packet. `None` is no value.
pub struct Change {
    pub name: String,
    pub class: Class,
    pub old: Option<u64>,
    pub new: u64,
    pub storage: Storage,
    /// The number of the instruction in its packet.
    pub instruction: usize,
}

/// A result that the next packet waits for.
pub struct Awaited {
    pub resource: Resource,
    pub ready: u64,
    pub class: TimingClass,
    pub issued: u64,
    /// Unknown if a quick engine has run it.
    pub producer: Option<Place>,
}

impl Session<'_, '_> {
    fn activation(&self, frame: usize) -> Option<Activation> {
        self.stepper.state.guest.stack(self.stepper.image, self.stepper.state.next).nth(frame)
    }

    /// Under shared frames every activation sees the one register file.
    fn register_storage(&self, frame: usize, of: Activation, slot: Slot, class: Class) -> Storage {
        let is_shared = self.stepper.image.is_shared();
        let (start, depth) = if is_shared { (0, 0) } else { (of.start, self.depth() - frame) };
        Storage::Word { position: start + slot.index(), class, depth }
    }

    pub fn registers(&self, frame: usize) -> Vec<(Register, Storage)> {
        let image = self.stepper.image;
        let Some(activation) = self.activation(frame) else { return Vec::new() };
        let registers = image.numbering(image.packets[activation.packet].function).registers();
        let with_storage = |(register, slot): (Register, Slot)| {
            (register, self.register_storage(frame, activation, slot, register.class()))
        };
        registers.into_iter().map(with_storage).collect()
    }

    /// `None` if the code never names it.
    pub fn register(&self, frame: usize, register: Register) -> Option<Storage> {
        let (image, activation) = (self.stepper.image, self.activation(frame)?);
        let slot = image.numbering(image.packets[activation.packet].function).get(register)?;
        Some(self.register_storage(frame, activation, slot, register.class()))
    }

    /// `None` outside the bank.
    pub fn cell(&self, frame: usize, bank: BankId, number: i64) -> Option<Storage> {
        let Activation { packet, start } = self.activation(frame)?;
        let function = self.stepper.image.function_at(packet);
        let cells = function.source.banks.get(bank)?.cells;
        let number = u32::try_from(number).ok().filter(|&number| number < cells)?;
        Some(Storage::Word {
            position: start + (function.banks[bank] + number) as usize,
            class: Class::F32,
            depth: self.depth() - frame,
        })
    }

    /// Under shared frames, a caller's is in the record of its callee.
    pub fn frame_pointer(&self, frame: usize) -> Option<u64> {
        let start = match (self.stepper.image.is_shared(), frame.checked_sub(1)) {
            (false, _) => self.activation(frame)?.start,
            (true, None) => 0,
            (true, Some(callee)) => self.activation(callee)?.start,
        };
        Some(self.stepper.state.guest.words[start + Slot::FP.index()])
    }

    pub fn stack(&self) -> Range<u64> {
        self.stepper.memory.layout().stack.clone()
    }

    pub fn bytes(&self, address: u64, length: u64) -> Result<&[u8], String> {
        self.stepper.memory.bytes(address, length).map_err(|fault| fault.to_string())
    }

    /// Whether the code of `function` names it.
    pub fn has_register(&self, function: SymbolId, register: Register) -> bool {
        let image = self.stepper.image;
        let found = image.functions.iter().find(|(_, own)| own.symbol == function);
        found.is_some_and(|(id, _)| image.numbering(id).get(register).is_some())
    }

    pub fn address_of(&self, symbol: SymbolId) -> u64 {
        self.stepper.image.addresses.of(Target::Symbol(symbol))
    }

    /// Fails with the cause, which may be that a register holds no value.
    pub fn read(&self, storage: Storage) -> Result<u64, String> {
        let state = &self.stepper.state;
        match storage {
            Storage::Memory { address, bytes } => {
                self.stepper.memory.load(address, bytes).map_err(|fault| fault.to_string())
            }
            // Earlier in the run, a smaller activation may have stood at that depth.
            Storage::Word { depth, position, .. }
                if depth > state.depth || position >= state.guest.words.len() =>
            {
                Err("its function has returned".to_owned())
            }
            Storage::Word { position, .. }
                if state.strict.as_ref().is_some_and(|strict| !strict.holds_value[position]) =>
            {
                Err("no value".to_owned())
            }
            Storage::Word { position, .. } => Ok(state.guest.words[position]),
        }
    }

    /// Discards the history after now. A trap is tried again.
    pub fn write(&mut self, storage: Storage, bits: u64) -> Result<(), String> {
        let (to, bits) = match storage {
            Storage::Word { position, class: Class::Int, .. } => {
                (Written::Word(position), bits & self.stepper.image.word_mask())
            }
            Storage::Word { position, .. } => (Written::Word(position), bits),
            Storage::Memory { address, bytes } => {
                self.stepper
                    .memory
                    .check_write(address, bytes.into())
                    .map_err(|fault| fault.to_string())?;
                (Written::Memory { address, bytes }, bits)
            }
        };
        self.stepper.replace(to, Some(bits));
        if self.has_trapped() {
            self.stopped = None;
        }
        if let Some(history) = &mut self.history {
            history.edit(&mut self.stepper, self.time);
        }
        Ok(())
    }

    /// What the last packet wrote.
    pub fn changes(&self) -> Vec<Change> {
        let Some(last) = self.last else { return Vec::new() };
        self.stepper.writes.iter().map(|write| self.change(last, write)).collect()
    }

    fn change(&self, activation: Activation, write: &Write) -> Change {
        let (image, packet) = (self.stepper.image, &self.stepper.image.packets[activation.packet]);
        let operation = &packet.operations[write.operation];
        let (name, class) = match (operation.destination, write.to) {
            (load::Place::Slot(slot), _) => {
                let register = image.numbering(packet.function).register(slot);
                (register.to_string(), register.class())
            }
            (load::Place::Cell(cell), Written::Word(at)) => {
                let function = &image.functions[packet.function];
                let number = at - activation.start - function.banks[cell.bank] as usize;
                (format!("{}[{number}]", function.source.banks[cell.bank].name), Class::F32)
            }
            (_, Written::Memory { address, .. }) => {
                (format!("[{address:#x}]"), operation.opcode.ty.map_or(Class::Int, |ty| ty.class()))
            }
            _ => unreachable!("a write goes where its destination says"),
        };
        let instruction =
            if let Blamed::Instruction(number) = operation.blamed { number as usize } else { 0 };
        let storage = match write.to {
            Written::Word(position) => Storage::Word { position, class, depth: 0 },
            Written::Memory { address, bytes } => Storage::Memory { address, bytes },
        };
        Change { name, class, old: write.old, new: write.new, storage, instruction }
    }

    /// The latest first.
    pub fn waits(&self) -> Vec<Awaited> {
        let (image, state) = (self.stepper.image, &self.stepper.state);
        let mut resources = BTreeSet::new();
        for instruction in &image.packets[state.next].source.instructions {
            resources.extend(instruction.reads().into_iter().chain(instruction.writes()));
        }
        let wait = |resource| {
            let pending = state.clock.pending(image, state.next, resource)?;
            Some(Awaited {
                resource,
                ready: pending.ready + self.fetch_cycles(),
                class: pending.class,
                issued: pending.issued,
                producer: pending.producer.map(|packet| self.place_of(packet)),
            })
        };
        let mut waits: Vec<_> = resources.into_iter().filter_map(wait).collect();
        waits.sort_by_key(|wait| std::cmp::Reverse(wait.ready));
        waits
    }
}
