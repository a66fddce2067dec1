//! Reads and changes a stopped guest, and says what its packets do.

use tvm_isa::internal::{BankId, Class, LatencyClass, Register, Resource, SymbolId, Target};

use super::{Place, Session};
use crate::load::{self, PacketId};
use crate::step::Written;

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
}

/// A result that the next packet waits for.
pub struct Wait {
    pub resource: Resource,
    pub ready: u64,
    pub class: LatencyClass,
    pub issued: u64,
    pub producer: Place,
}

impl Session<'_, '_> {
    fn activation(&self, frame: usize) -> Option<(PacketId, usize)> {
        self.stepper.state.guest.activations(self.stepper.image, self.stepper.state.next).nth(frame)
    }

    /// Under shared frames every activation sees the one register file.
    pub fn registers(&self, frame: usize) -> Vec<(Register, Storage)> {
        let (image, Some((packet, start))) = (self.stepper.image, self.activation(frame)) else {
            return Vec::new();
        };
        let (start, depth) = if image.is_shared() { (0, 0) } else { (start, self.depth() - frame) };
        let storage = |(register, slot): (Register, load::Slot)| {
            (
                register,
                Storage::Word { position: start + slot.index(), class: register.class(), depth },
            )
        };
        image
            .numbering(image.packets[packet].function)
            .registers()
            .into_iter()
            .map(storage)
            .collect()
    }

    /// `None` if the code never names it.
    pub fn register(&self, frame: usize, register: Register) -> Option<Storage> {
        let (image, (packet, start)) = (self.stepper.image, self.activation(frame)?);
        let (start, depth) = if image.is_shared() { (0, 0) } else { (start, self.depth() - frame) };
        Some(Storage::Word {
            position: start
                + image.numbering(image.packets[packet].function).get(register)?.index(),
            class: register.class(),
            depth,
        })
    }

    /// `None` outside the bank.
    pub fn cell(&self, frame: usize, bank: BankId, number: i64) -> Option<Storage> {
        let (packet, start) = self.activation(frame)?;
        let function = self.stepper.image.function_at(packet);
        let number = u32::try_from(number)
            .ok()
            .filter(|&it| function.source.banks.get(bank).is_some_and(|bank| it < bank.cells))?;
        Some(Storage::Word {
            position: start + (function.banks[bank] + number) as usize,
            class: Class::F32,
            depth: self.depth() - frame,
        })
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
            Storage::Word { depth, .. } if depth > state.depth => {
                Err("its function has returned".to_owned())
            }
            Storage::Word { position, .. }
                if state.strict.as_ref().is_some_and(|it| !it.holds_value[position]) =>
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
        self.history.iter_mut().for_each(|history| history.edit(&mut self.stepper, self.time));
        Ok(())
    }

    pub fn changes(&self) -> Vec<Change> {
        let (image, Some((id, activation))) = (self.stepper.image, self.last) else {
            return Vec::new();
        };
        let (packet, function) = (&image.packets[id], image.function_at(id));
        let change = |write: &crate::step::Write| {
            let operation = &packet.operations[write.operation];
            let (name, class) = match (operation.destination, write.to) {
                (load::Place::Slot(slot), _) => {
                    let register = image.numbering(packet.function).register(slot);
                    (register.to_string(), register.class())
                }
                (load::Place::Cell(cell), Written::Word(at)) => (
                    format!(
                        "{}[{}]",
                        function.source.banks[cell.bank].name,
                        at - activation - function.banks[cell.bank] as usize
                    ),
                    Class::F32,
                ),
                (_, Written::Memory { address, .. }) => (
                    format!("[{address:#x}]"),
                    operation.opcode.ty.map_or(Class::Int, |ty| ty.class()),
                ),
                _ => unreachable!("a write goes where its destination says"),
            };
            Change { name, class, old: write.old, new: write.new }
        };
        self.stepper.writes.iter().map(change).collect()
    }

    /// The latest first.
    pub fn waits(&self) -> Vec<Wait> {
        let (image, state) = (self.stepper.image, &self.stepper.state);
        let instructions = &image.packets[state.next].source.instructions;
        let resources: std::collections::BTreeSet<_> =
            instructions.iter().flat_map(|it| it.reads().into_iter().chain(it.writes())).collect();
        let wait = |resource| {
            let pending = state.clock.pending(image, state.next, resource)?;
            Some(Wait {
                resource,
                ready: pending.ready,
                class: pending.class,
                issued: pending.issued,
                producer: self.place_of(pending.producer),
            })
        };
        let mut waits: Vec<_> = resources.into_iter().filter_map(wait).collect();
        waits.sort_by_key(|wait| std::cmp::Reverse(wait.ready));
        waits
    }
}
