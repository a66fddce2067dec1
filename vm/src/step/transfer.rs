//! Control transfers.

use tvm_isa::internal::{Class, PerClass};

use super::clock::penalty;
use super::stepper::{Stepper, Stopped, Written};
use crate::guest::{Halt, ServiceCall, Site};
use crate::load::{
    Call, Callee, Control, FunctionId, Listed, Packet, PacketId, Service, Target, Transfer,
};
use crate::outcome::TrapCause;

/// What a control transfer has read, before its packet writes anything.
#[derive(Clone, Copy)]
pub(super) enum Decision<'a> {
    NotTaken,
    /// With the value of the register that says where to go.
    Taken(&'a Transfer, u64),
}

#[derive(Clone, Copy)]
pub(super) enum Movement {
    NotTaken,
    Taken,
    /// By a call of this guest function.
    Entered(FunctionId),
    HostCall(Service),
}

pub(super) struct Moved {
    pub movement: Movement,
    /// The packet counts, and is the program's last.
    pub ended: Option<Halt>,
}

impl<'a> Stepper<'a, '_> {
    pub(super) fn decide(
        &mut self,
        packet: &Packet,
        transfer: &'a Transfer,
    ) -> Result<Decision<'a>, Stopped> {
        if !self.passes(packet, transfer.guard)? || !self.holds(packet, transfer.test)? {
            return Ok(Decision::NotTaken);
        }
        self.listed.clear();
        for value in transfer.listed() {
            self.listed.push(self.read(packet, value.place, 0)?);
        }
        let selector = transfer.selector().map_or(Ok(0), |slot| self.register(packet, slot))?;
        Ok(Decision::Taken(transfer, selector))
    }

    /// `drained` is the cycle at which every result is ready.
    pub(super) fn transfer(
        &mut self,
        id: PacketId,
        decision: Decision<'a>,
        drained: u64,
    ) -> Result<Moved, Stopped> {
        let image = self.image;
        let Decision::Taken(transfer, selector) = decision else {
            self.state.next = id.next();
            return Ok(Moved { movement: Movement::NotTaken, ended: None });
        };
        let function = image.packets[id].function;
        let arrival = drained + penalty(image, id, true).total();
        self.state.next = match &transfer.control {
            Control::Branch(target) => *target,
            Control::BranchIndirect(_) => {
                image.label_in(function, selector).ok_or(TrapCause::BadBranch(selector))?
            }
            Control::Table(_, targets) => {
                let target = usize::try_from(selector).ok().and_then(|entry| targets.get(entry));
                *target
                    .ok_or(TrapCause::OutsideTable { entry: selector, entries: targets.len() })?
            }
            Control::Trap => return Err(TrapCause::Explicit.into()),
            Control::Return(values) => {
                self.check_preserved(function)?;
                self.send(values, self.state.guest.registers());
                return Ok(Moved {
                    movement: Movement::Taken,
                    ended: self.leave(function, transfer.listed_counts(), arrival),
                });
            }
            Control::Call(call) => {
                let callee = match call.target {
                    Target::Direct(callee) => callee,
                    Target::Indirect(_) => {
                        image.addresses.callee_at(selector).ok_or(TrapCause::BadCall(selector))?
                    }
                };
                if call.is_tail {
                    self.check_preserved(function)?;
                }
                return match callee {
                    Callee::Guest(callee) => {
                        self.state.next = self.call_guest(id, call, callee, arrival)?;
                        Ok(Moved { movement: Movement::Entered(callee), ended: None })
                    }
                    Callee::Service(service) => self.call_service(id, call, service, drained),
                };
            }
        };
        Ok(Moved { movement: Movement::Taken, ended: None })
    }

    fn check_preserved(&self, function: FunctionId) -> Result<(), TrapCause> {
        let strict = self.state.strict.as_ref();
        strict.map_or(Ok(()), |strict| {
            strict.check_preserved(self.image, &self.state.guest, function)
        })
    }

    /// Puts the listed values in the transfer slots at `base`.
    fn send(&mut self, values: &[Listed], base: usize) {
        for (value, &bits) in values.iter().zip(&self.listed) {
            self.state.guest.words[base + value.transfer.index()] = bits;
        }
    }

    fn call_guest(
        &mut self,
        id: PacketId,
        call: &Call,
        callee: FunctionId,
        arrival: u64,
    ) -> Result<PacketId, TrapCause> {
        let (image, state) = (self.image, &mut self.state);
        if call.is_tail {
            state.guest.tail_call(image, &self.memory, image.packets[id].function, callee)?;
        } else {
            state.guest.call(
                image,
                &self.memory,
                Site { packet: id, resume: self.resumes[id] },
                callee,
            )?;
            state.depth += 1;
        }
        if let Some(calls) = &mut state.calls {
            calls.enter(id, callee, call.is_tail, state.measured_from.is_some(), arrival);
        }
        if image.measured == Some(callee) {
            state.measured_from.get_or_insert(state.depth);
        }
        state.tally.calls[callee] += u64::from(state.measured_from.is_some());
        // An argument that the callee has no parameter for must not land in its banks.
        let slots = image.numbering(callee).slots;
        for (argument, &bits) in call.arguments.iter().zip(&self.listed) {
            if argument.transfer.number < slots {
                state.guest.set(argument.transfer, bits);
            }
        }
        if let Some(strict) = &mut state.strict {
            let passed = image.functions[callee]
                .parameter_slots()
                .filter(|&slot| call.arguments.iter().any(|argument| argument.transfer == slot));
            strict.enter(image, &state.guest, callee, passed, call.is_tail);
        }
        Ok(image.functions[callee].entry())
    }

    fn call_service(
        &mut self,
        id: PacketId,
        call: &Call,
        service: Service,
        cycles: u64,
    ) -> Result<Moved, Stopped> {
        let (image, function) = (self.image, self.image.packets[id].function);
        self.send(&call.arguments, self.state.guest.passing(image, id).base);
        let request =
            ServiceCall { service, site: Site { packet: id, resume: self.resumes[id] }, cycles };
        let served = match self.state.guest.serve(image, &mut self.memory, &mut self.world, request)
        {
            Ok(served) => served,
            Err(Halt::Trap(cause)) => return Err(cause.into()),
            Err(halt) => {
                return Ok(Moved { movement: Movement::HostCall(service), ended: Some(halt) });
            }
        };
        let arrival = cycles + u64::from(image.machine.latency.host_call);
        for _ in 0..served.unwound {
            self.end_activation(function, arrival);
        }
        let resumed = &image.packets[served.site.packet];
        let mut ended = None;
        if image.is_tail_call(served.site.packet) {
            ended = self.leave(resumed.function, served.results, arrival);
        } else {
            self.resume(served.site.packet, served.results);
        }
        Ok(Moved { movement: Movement::HostCall(service), ended })
    }

    fn end_activation(&mut self, function: FunctionId, now: u64) {
        let state = &mut self.state;
        state.depth -= 1;
        state.measured_from.take_if(|from| *from > state.depth);
        if let Some(strict) = &mut state.strict {
            strict.leave(function);
        }
        if let Some(calls) = &mut state.calls {
            calls.leave(now);
        }
    }

    /// Returns the values that stand in the innermost activation's transfer slots.
    fn leave(&mut self, function: FunctionId, returned: PerClass<u32>, now: u64) -> Option<Halt> {
        let Some(site) = self.state.guest.leave(self.image) else {
            return Some(self.state.guest.exit(returned[Class::Int] > 0));
        };
        self.end_activation(function, now);
        self.resume(site.packet, returned);
        None
    }

    /// Goes on after the call in packet `id`, whose results stand in their transfer slots.
    fn resume(&mut self, id: PacketId, mut returned: PerClass<u32>) {
        let (packet, state) = (&self.image.packets[id], &mut self.state);
        state.next = id.next();
        if let Some(strict) = &mut state.strict {
            strict.lose(&state.guest, packet.function);
        }
        let base = state.guest.callee_registers(self.image, packet.function);
        let call = packet.transfer.as_deref().and_then(Transfer::call);
        for result in &call.expect("only a call is returned to").results {
            let value = (returned[result.class] > 0)
                .then(|| self.state.guest.words[base + result.transfer.index()]);
            returned[result.class] = returned[result.class].saturating_sub(1);
            let at = self.word_of(packet, result.place).expect("a result has no index");
            // A result that was not returned is no value, but a cell always holds one.
            let is_cell = result.place.slot().is_none();
            self.replace(Written::Word(at), value.or(is_cell.then_some(0)));
        }
    }
}
