//! Says where a session stands.

use tvm_isa::Diagnostic;
use tvm_isa::internal::{Function, Packet, Printer, SymbolId, Unit, Wait};

use super::state::{Place, Session};
use crate::guest::{Activation, Halt};
use crate::load::{Blamed, PacketId};
use crate::outcome::{Frame, Outcome, Run};
use crate::profile::Cycles;
use crate::step::Stopped;

impl<'a> Session<'a, '_> {
    /// The latest time before `time` from which the run can go on at no cost, and its cycle.
    pub fn checkpoint_before(&self, time: u64) -> Option<(u64, u64)> {
        self.history.as_ref()?.before(time)
    }

    /// When the state was last changed by hand. Going back before that undoes the change.
    pub fn last_edit(&self) -> Option<u64> {
        self.history.as_ref()?.last_edit()
    }

    pub fn time(&self) -> u64 {
        self.time
    }

    pub fn cycles(&self) -> u64 {
        self.stepper.state.clock.cycles()
    }

    /// How many activations there are.
    pub fn depth(&self) -> usize {
        self.stepper.state.depth
    }

    pub fn has_ended(&self) -> bool {
        self.stopped.is_some()
    }

    /// The run so far. One that has not ended counts as stopped at a limit.
    pub fn run(&self) -> Result<Run, Diagnostic> {
        self.stepper.finish(self.stopped.clone().unwrap_or(Halt::Limit.into()))
    }

    pub fn outcome(&self) -> Result<Option<Outcome>, Diagnostic> {
        let state = &self.stepper.state;
        let Some(Stopped { halt, blamed }) = self.stopped.clone() else { return Ok(None) };
        state.guest.outcome(self.stepper.image, halt, state.next, blamed).map(Some)
    }

    pub fn flush(&mut self) -> std::io::Result<()> {
        self.stepper.world.flush()
    }

    pub(super) fn place_of(&self, packet: PacketId) -> Place {
        Place {
            function: self.stepper.image.function_at(packet).symbol,
            packet: self.stepper.image.local_number(packet),
        }
    }

    /// The packet that runs next.
    pub fn place(&self) -> Place {
        self.place_of(self.stepper.state.next)
    }

    /// The packet that ran last, and what it cost.
    pub fn last(&self) -> Option<(Place, Cycles)> {
        self.last.map(|last| (self.place_of(last.packet), self.stepper.last))
    }

    /// The activations, from the innermost.
    pub fn frames(&self) -> impl Iterator<Item = (Place, Frame)> {
        let (image, state) = (self.stepper.image, &self.stepper.state);
        state.guest.stack(image, state.next).map(|Activation { packet, .. }| {
            (self.place_of(packet), image.frame(packet, Blamed::Transfer))
        })
    }

    /// The same, but only where they stand.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let state = &self.stepper.state;
        state
            .guest
            .stack(self.stepper.image, state.next)
            .map(|activation| self.place_of(activation.packet))
    }

    pub fn unit(&self) -> &'a Unit {
        self.stepper.image.unit
    }

    pub fn function(&self, id: SymbolId) -> &'a Function {
        self.stepper.image.unit.function(id).expect("a place is in a function")
    }

    pub fn packet(&self, place: Place) -> &'a Packet {
        &self.function(place.function).packets[place.packet]
    }

    pub fn printer(&self, function: SymbolId) -> Printer<'a> {
        Printer { unit: self.stepper.image.unit, function: self.function(function) }
    }

    /// What the next packet waits for longest, once it is fetched.
    pub fn stall(&self) -> Option<Wait> {
        self.stepper.state.clock.issuing(&self.stepper.timing, self.stepper.state.next).wait
    }

    /// What the next packet's misses in the code cache will cost.
    pub fn fetch_cycles(&self) -> u64 {
        self.stepper.fetch_cycles()
    }
}
