//! The reads and the writes of a packet's operations.

use tvm_isa::internal::MAX_OWN_SOURCES;

use super::cache::Touch;
use super::stepper::{Stepper, Stopped, Write, Written};
use crate::arithmetic::{cycle_reading, evaluator, extend_loaded, own_result};
use crate::guest::memory_trap;
use crate::load::{Address, Guard, Operation, Packet, Place, Slot, Test, Work};
use crate::memory::{AccessKind, Fault};
use crate::outcome::TrapCause;

impl Stepper<'_, '_> {
    /// Lists the values to be written. [`Self::check_writes`] finds where each goes.
    pub(super) fn read_operations(&mut self, packet: &Packet) -> Result<(), Stopped> {
        self.writes.clear();
        self.loads.clear();
        for (number, operation) in packet.operations.iter().enumerate() {
            let blame = |cause: TrapCause| Stopped { halt: cause.into(), blamed: operation.blamed };
            if self.passes(packet, operation.guard).map_err(blame)? {
                let new = self.compute(packet, operation).map_err(blame)?;
                self.note_load(operation);
                self.writes.push(Write { operation: number, to: Written::Word(0), new, old: None });
            }
        }
        Ok(())
    }

    fn note_load(&mut self, operation: &Operation) {
        for source in &operation.sources {
            if let (Place::Memory(address), Work::Load | Work::Compute(_)) =
                (*source, operation.work)
            {
                let address = self.state.guest.address(self.image, address);
                let bytes = operation.opcode.access_bytes().unwrap_or(1).into();
                self.loads.push(Touch { address, bytes, writes: false });
            }
        }
    }

    pub(super) fn holds(&self, packet: &Packet, test: Option<Test>) -> Result<bool, TrapCause> {
        let Some(Test { opcode, sources: [left, right] }) = test else { return Ok(true) };
        let compare = evaluator(opcode).expect("a comparison computes");
        Ok(compare([self.read(packet, left, 0)?, self.read(packet, right, 0)?, 0]) != 0)
    }

    pub(super) fn passes(&self, packet: &Packet, guard: Option<Guard>) -> Result<bool, TrapCause> {
        let Some(Guard { predicate, negated }) = guard else { return Ok(true) };
        Ok((self.register(packet, predicate)? != 0) != negated)
    }

    fn compute(&self, packet: &Packet, operation: &Operation) -> Result<u64, TrapCause> {
        let opcode = operation.opcode;
        let mut sources = [0; MAX_OWN_SOURCES];
        for (value, &source) in sources.iter_mut().zip(&operation.sources) {
            *value = match (source, operation.work) {
                (Place::Memory(address), Work::Lea) => self.address(packet, address)?,
                _ => self.read(packet, source, opcode.access_bytes().unwrap_or(0))?,
            };
        }
        let width_mask = || u64::MAX >> (64 - opcode.ty.map_or(64, |ty| ty.bits()));
        match operation.work {
            Work::Compute(_) if opcode.divides_integers() && sources[1] & width_mask() == 0 => {
                Err(TrapCause::DivisionByZero)
            }
            Work::Compute(evaluate) => Ok(evaluate([sources[0], sources[1], sources[2]])),
            Work::Own { instruction, result } => {
                let meaning = &self.image.machine.own[usize::from(instruction)].meaning;
                Ok(own_result(meaning, result.into(), &sources) & width_mask())
            }
            Work::Load => Ok(extend_loaded(opcode, sources[0])),
            Work::Store => Ok(sources[0] & width_mask()),
            Work::Lea => Ok(sources[0]),
            Work::ReadCycles => {
                let clock = &self.state.clock;
                let issued = clock.issue_cycle(clock.issuing(&self.timing, self.state.next))
                    + self.fetch_cycles();
                Ok(cycle_reading(opcode, issued, sources[0]))
            }
        }
    }

    #[inline]
    pub(super) fn register(&self, packet: &Packet, slot: Slot) -> Result<u64, TrapCause> {
        let guest = &self.state.guest;
        let at = guest.registers() + slot.index();
        if self.state.strict.as_ref().is_some_and(|strict| !strict.holds_value[at]) {
            let register = self.image.numbering(packet.function).register(slot);
            return Err(TrapCause::NoValue(register.to_string()));
        }
        Ok(guest.words[at])
    }

    fn check_locators(&self, packet: &Packet, place: Place) -> Result<(), TrapCause> {
        for slot in place.locators() {
            self.register(packet, slot)?;
        }
        Ok(())
    }

    fn address(&self, packet: &Packet, address: Address) -> Result<u64, TrapCause> {
        self.check_locators(packet, Place::Memory(address))?;
        Ok(self.state.guest.address(self.image, address))
    }

    #[inline]
    pub(super) fn read(&self, packet: &Packet, place: Place, bytes: u32) -> Result<u64, TrapCause> {
        match place {
            Place::Slot(slot) => self.register(packet, slot),
            Place::Constant(value) => Ok(value),
            Place::Cell(_) => Ok(self.state.guest.words[self.word_of(packet, place)?]),
            Place::Memory(address) => {
                let address = self.address(packet, address)?;
                let loaded = self.memory.load(address, bytes);
                let loaded = loaded.map_err(|fault| self.memory_trap(fault))?;
                self.check_heap(AccessKind::Read, address, bytes)?;
                Ok(loaded)
            }
        }
    }

    /// Where a register or a cell lies among the guest's words.
    pub(super) fn word_of(&self, packet: &Packet, place: Place) -> Result<usize, TrapCause> {
        let guest = &self.state.guest;
        match place {
            Place::Slot(slot) => Ok(guest.registers() + slot.index()),
            Place::Cell(cell) => {
                self.check_locators(packet, place)?;
                guest.cell(self.image, packet.function, cell)
            }
            Place::Constant(_) | Place::Memory(_) => unreachable!("not a register or a cell"),
        }
    }

    /// Only a strict run guards its heap.
    fn check_heap(&self, access: AccessKind, address: u64, bytes: u32) -> Result<(), TrapCause> {
        let checked = self.state.guest.host.check_heap(access, address, bytes);
        checked.map_err(|fault| self.memory_trap(fault))
    }

    fn memory_trap(&self, fault: Fault) -> TrapCause {
        memory_trap(&self.memory, fault, self.state.guest.get(Slot::SP))
    }

    pub(super) fn check_writes(&mut self, packet: &Packet) -> Result<(), Stopped> {
        for position in 0..self.writes.len() {
            let operation = &packet.operations[self.writes[position].operation];
            let blame = |cause: TrapCause| Stopped { halt: cause.into(), blamed: operation.blamed };
            self.writes[position].to = self.destination(packet, operation).map_err(blame)?;
        }
        Ok(())
    }

    fn destination(&self, packet: &Packet, operation: &Operation) -> Result<Written, TrapCause> {
        let Place::Memory(address) = operation.destination else {
            return self.word_of(packet, operation.destination).map(Written::Word);
        };
        let (address, bytes) =
            (self.address(packet, address)?, operation.opcode.access_bytes().unwrap_or(0));
        self.memory.check_write(address, bytes.into()).map_err(|fault| self.memory_trap(fault))?;
        self.check_heap(AccessKind::Write, address, bytes)?;
        Ok(Written::Memory { address, bytes })
    }

    pub(super) fn exchange_writes(&mut self) {
        for position in 0..self.writes.len() {
            let Write { to, new, .. } = self.writes[position];
            self.writes[position].old = self.replace(to, Some(new));
        }
    }

    pub(super) fn take_back_writes(&mut self) {
        while let Some(Write { to, old, .. }) = self.writes.pop() {
            self.replace(to, old);
        }
    }

    /// The place must be writable. `None` is no value.
    #[inline]
    pub fn replace(&mut self, to: Written, value: Option<u64>) -> Option<u64> {
        match to {
            Written::Word(at) => {
                let old = std::mem::replace(&mut self.state.guest.words[at], value.unwrap_or(0));
                let held = self.state.strict.as_mut().is_none_or(|strict| {
                    std::mem::replace(&mut strict.holds_value[at], value.is_some())
                });
                held.then_some(old)
            }
            Written::Memory { address, bytes } => {
                let old = self.memory.load(address, bytes).ok();
                self.memory
                    .store(address, bytes, value.unwrap_or(0))
                    .expect("the write was checked");
                old
            }
        }
    }
}
