//! What an instruction reads and writes, and how long its result takes.

use smallvec::SmallVec;

use crate::machine::{Description, Latencies};
use crate::opcode::{Form, Opcode, TimingClass};
use crate::program::{Action, BankId, Control, Instruction, Operand, Operation};
use crate::register::Register;

/// Something that a packet can wait for. A whole bank counts as one register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Resource {
    Register(Register),
    Bank(BankId),
}

/// One result of an instruction, and how long it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedResult {
    pub resource: Resource,
    pub latency: u32,
    /// What a wait for it is put down to.
    pub class: TimingClass,
}

impl Operand {
    /// The register or bank that holds this operand's value.
    pub fn resource(&self) -> Option<Resource> {
        match self {
            Self::Register(register) => Some(Resource::Register(*register)),
            Self::Cell(cell) => Some(Resource::Bank(cell.bank)),
            Self::Immediate(_) | Self::Address(_) => None,
        }
    }
}

impl Opcode {
    /// The cycles until its result is ready. `has_address` says that a source is an address.
    pub fn latency(self, has_address: bool, latencies: &Latencies) -> u32 {
        let memory_operand = has_address && self.memory_source().is_some();
        latencies.of(self.timing_class()) + if memory_operand { latencies.load } else { 0 }
    }
}

impl Operation {
    /// The cycles until its destination is ready, if it has one.
    pub fn latency(&self, latencies: &Latencies) -> Option<u32> {
        self.destination.map(|_| self.opcode.latency(self.has_address(), latencies))
    }
}

impl Instruction {
    pub fn timing_class(&self) -> TimingClass {
        match &self.action {
            Action::Operation(operation) => operation.opcode.timing_class(),
            Action::Control(control) => control.opcode().timing_class(),
            Action::Own(own) => own.meaning.unit,
        }
    }

    /// Every register and bank that it names and reads, guard and index registers included.
    /// One that is named twice comes twice.
    pub fn reads(&self) -> SmallVec<[Resource; 6]> {
        let mut reads = SmallVec::new();
        reads.extend(self.guard.map(|guard| Resource::Register(guard.predicate)));
        reads.extend(self.control().and_then(Control::target_register).map(Resource::Register));
        let tested = self.control().map_or([None; 2], Control::tested);
        reads.extend(tested.into_iter().flatten().map(Resource::Register));
        reads.extend(self.inputs().iter().filter_map(Operand::resource));
        for operand in self.inputs().iter().chain(self.outputs()) {
            reads.extend(operand.locating_registers().map(Resource::Register));
        }
        if self.operation().is_some_and(|operation| operation.opcode.form() == Form::Update) {
            reads.extend(self.writes());
        }
        reads
    }

    /// Every register and bank that it names and writes, a call's results included.
    pub fn writes(&self) -> impl Iterator<Item = Resource> {
        self.outputs()
            .iter()
            .filter_map(Operand::resource)
            .chain(self.stepped().map(Resource::Register))
    }

    /// What it writes, but for a call's results, which are ready when the callee returns.
    pub fn timed_results(&self, machine: &Description) -> impl Iterator<Item = TimedResult> {
        let latencies = &machine.latency;
        let latency = match &self.action {
            Action::Operation(operation) => operation.latency(latencies),
            Action::Own(own) => Some(machine.latency_of(&own.meaning)),
            Action::Control(_) => None,
        };
        let class = latencies.cause(self.timing_class());
        let timed = move |output: &Operand| {
            Some(TimedResult { resource: output.resource()?, latency: latency?, class })
        };
        let stepped = self.stepped().map(|register| TimedResult {
            resource: Resource::Register(register),
            latency: latencies.alu,
            class: TimingClass::Alu,
        });
        self.outputs().iter().filter_map(timed).chain(stepped)
    }
}
