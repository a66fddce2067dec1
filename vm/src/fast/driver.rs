//! Runs the handlers a slice at a time, and does what they leave: traps, the host, rare transfers.

use std::convert::Infallible;
use std::sync::atomic::Ordering;

use tvm_isa::Diagnostic;
use tvm_isa::internal::{Class, TransferKind};

use super::encode::{Encoded, Handover, Handovers, Positions, encode};
use super::raw::{Exit, ThreadedCode};
use crate::call_graph::CallGraph;
use crate::guest::{Guest, Halt, Served, ServiceCall, Site, memory_trap};
use crate::host::World;
use crate::load::{Blamed, Call, Callee, Control, Image, PacketId, Service, Slot, Target};
use crate::lower::{
    self, Counted, CycleCounter, EdgeId, Edges, Origin, Passages, Reached, RunEnd, Version,
};
use crate::memory::{AccessKind, Memory};
use crate::options::Options;
use crate::outcome::{Run, TrapCause, output_failed, own_fault};
use crate::tally::Tally;

const CYCLES_PER_REPORT: u64 = 1 << 24;

pub(crate) struct Driver<'a, 'w> {
    pub image: &'a Image<'a>,
    pub edges: &'a Edges,
    pub options: &'a Options,
    pub(super) guest: &'a mut Guest,
    pub(super) memory: &'a mut Memory,
    world: &'a mut World<'w>,
    pub(super) code: ThreadedCode,
    handovers: Handovers,
    #[cfg_attr(not(feature = "jit"), expect(dead_code, reason = "only compiled code jumps in"))]
    pub(super) positions: [Positions; 2],
    cycles_per_slice: u64,
    /// Kept over a pause, or a loop that pauses on each trip would never be seen at a transfer.
    slice_end: Option<u64>,
    /// All cycles through the next control transfer, without its penalty.
    pub(super) charged: u64,
    cycle_counter: CycleCounter,
    /// Holds only the calls of the host until the run has ended.
    pub(super) tally: Tally,
    progress: &'a mut dyn FnMut(u64),
    next_report: u64,
}

pub(crate) struct Ending {
    pub(super) halt: Halt,
    pub(super) reached: Reached,
    blamed: Blamed,
}

impl<'a, 'w> Driver<'a, 'w> {
    /// It must then [start](Self::start), or join a run.
    pub fn new(
        image: &'a Image<'a>,
        edges: &'a Edges,
        guest: &'a mut Guest,
        memory: &'a mut Memory,
        world: &'a mut World<'w>,
        options: &'a Options,
        progress: &'a mut dyn FnMut(u64),
    ) -> Result<Self, Diagnostic> {
        let passages = Passages::new(image);
        let Encoded { items, handovers, positions, cycles_per_slice } =
            encode(image, edges, memory.layout(), options.profile, passages.is_some())?;
        let mut code = ThreadedCode::new(&items, image.reach())
            .map_err(|flaw| own_fault(format_args!("in the threaded code, {flaw}")))?;
        guest.keep_free(image.reach() as usize);
        code.meter().named_penalty = image.taken_penalty(TransferKind::Call).into();
        code.meter().computed_penalty = image.taken_penalty(TransferKind::Computed).into();
        code.meter().passages = passages;
        code.meter().calls = options.profile.then(CallGraph::default);
        Ok(Self {
            image,
            edges,
            options,
            guest,
            memory,
            world,
            code,
            handovers,
            positions,
            cycles_per_slice,
            slice_end: None,
            charged: edges.entry_cycles[image.entry],
            cycle_counter: CycleCounter::default(),
            tally: Tally::default(),
            progress,
            next_report: CYCLES_PER_REPORT,
        })
    }

    /// Follows the edge into the entry function.
    pub fn start(&mut self) {
        self.follow_without_penalty(
            self.edges.to_function(Version::all(self.image)[0], self.image.entry),
        );
    }

    pub fn run(mut self) -> Result<Run, Diagnostic> {
        let Err(ending) = self.run_to_end();
        self.finish(ending)
    }

    fn run_to_end(&mut self) -> Result<Infallible, Ending> {
        loop {
            if self.advance()? {
                self.check_limit()?;
            }
        }
    }

    /// Runs one slice, and says whether it has ended with a transfer. A run stops only after one.
    pub fn advance(&mut self) -> Result<bool, Ending> {
        self.advance_within(self.options.cycle_limit())
    }

    pub(super) fn advance_within(&mut self, limit: u64) -> Result<bool, Ending> {
        let end = self.slice_end.take().unwrap_or(self.charged + self.cycles_per_slice);
        let exit = self.run_slice(end.min(limit));
        let value = self.code.meter().value;
        self.answer(exit, value, |driver| driver.handovers.at(driver.code.position()))?;
        self.slice_end = Some(end).filter(|_| !matches!(exit, Exit::Fuel | Exit::Transfer));
        Ok(self.slice_end.is_none())
    }

    /// Does what an operation has left to the driver.
    pub fn answer(
        &mut self,
        exit: Exit,
        value: u64,
        handover: impl Fn(&Self) -> Handover,
    ) -> Result<(), Ending> {
        self.handle(exit, value, &handover)
            .map_err(|halt| self.ending(halt, exit, handover(self).origin))
    }

    pub(super) fn ending(
        &mut self,
        halt: Halt,
        exit: Exit,
        Origin { packet, blamed }: Origin,
    ) -> Ending {
        let (last_edge, has_trapped) = (self.code.last_edge(), matches!(halt, Halt::Trap(_)));
        let reached = if has_trapped { Reached::Before(packet) } else { Reached::Transfer };
        if let Some(passages) = &mut self.code.meter().passages
            && has_trapped
            && exit == Exit::Transfer
        {
            self.charged = self.charged.wrapping_add_signed(-passages.reopen(last_edge));
        }
        Ending { halt, reached, blamed }
    }

    pub fn is_interrupted(&self) -> bool {
        self.options.interrupt.load(Ordering::Relaxed)
    }

    /// For just after a transfer.
    pub fn check_limit(&mut self) -> Result<(), Ending> {
        let limit = self.options.cycle_limit();
        let is_past_limit = self.charged > limit
            && self.charged - self.edges.cycles_ahead(self.code.last_edge()) > limit;
        if is_past_limit || self.is_interrupted() {
            return Err(Ending {
                halt: Halt::Limit,
                reached: Reached::Nothing,
                blamed: Blamed::Transfer,
            });
        }
        if self.charged >= self.next_report {
            self.next_report = self.charged + CYCLES_PER_REPORT;
            (self.progress)(self.charged);
        }
        Ok(())
    }

    /// Once more than `limit` is charged, the handlers come back after every edge.
    fn run_slice(&mut self, limit: u64) -> Exit {
        let left = i128::from(limit) - i128::from(self.charged);
        let meter = self.code.meter();
        meter.fuel = left.clamp(-1, self.cycles_per_slice.into()) as i64;
        meter.horizon = self.charged.wrapping_add_signed(meter.fuel);
        let exit = self.code.run(self.guest, self.memory);
        let meter = self.code.meter();
        self.charged = meter.horizon.wrapping_sub(meter.fuel as u64);
        exit
    }

    /// The copy of the program that is running.
    fn version(&self) -> Version {
        self.edges[self.code.last_edge()].version
    }

    pub(super) fn follow(&mut self, edge: EdgeId) {
        self.code.follow(edge);
        self.charged += self.edges[edge].cycles;
    }

    /// For control that does not come from a transfer of the guest's.
    pub(super) fn follow_without_penalty(&mut self, edge: EdgeId) {
        self.code.follow(edge);
        self.charged += self.edges.cycles_ahead(edge);
    }

    fn handle(
        &mut self,
        exit: Exit,
        value: u64,
        handover: impl Fn(&Self) -> Handover,
    ) -> Result<(), Halt> {
        let layout = self.memory.layout();
        let refused = |access, window_start: u64| {
            let address = value.wrapping_add(window_start) & self.image.word_mask();
            memory_trap(self.memory, self.memory.fault(access, address), self.guest.get(Slot::SP))
        };
        match exit {
            Exit::Fuel => {}
            Exit::Pause => self.code.step_over(),
            Exit::Transfer => self.transfer(handover(self).origin.packet, value)?,
            Exit::NewPassage => {
                let edge = self.code.last_edge();
                let passages = self.code.meter().passages.as_mut().expect("they are being settled");
                passages.learn(self.image, self.edges, edge, &mut self.tally);
            }
            Exit::Cycles => {
                let cycle = self.issue_cycle(handover(self).origin.packet);
                self.guest.set(Slot::new(value as u32), cycle);
                self.code.step_over();
            }
            Exit::Read => return Err(refused(AccessKind::Read, layout.readable().start).into()),
            Exit::Write => return Err(refused(AccessKind::Write, layout.writable().start).into()),
            Exit::DivisionByZero => return Err(TrapCause::DivisionByZero.into()),
            Exit::OutsideBank => {
                let Handover { origin, bank } = handover(self);
                let banks = &self.image.function_at(origin.packet).source.banks;
                let bank = &banks[bank.expect("the access of a cell records its bank")];
                return Err(TrapCause::outside_bank(bank, value as i64).into());
            }
        }
        Ok(())
    }

    /// Of a packet between the last edge and the next transfer.
    fn issue_cycle(&mut self, packet: PacketId) -> u64 {
        let (image, edges, edge) = (self.image, self.edges, self.code.last_edge());
        let Some(passages) = &mut self.code.meter().passages else {
            return self.cycle_counter.read(edges, edge, self.charged, packet);
        };
        self.charged += passages.fetch_through(image, edges, edge, packet);
        self.charged - edges.cycles_ahead(edge) + passages.cycles_until(image, edges, edge, packet)
    }

    /// Makes a transfer that its handler has left to the driver.
    fn transfer(&mut self, id: PacketId, selector: u64) -> Result<(), Halt> {
        let (image, packet) = (self.image, &self.image.packets[id]);
        match &packet.transfer.as_ref().expect("only a transfer is delegated").control {
            Control::Table(_, targets) => {
                let edge = self.edges.exits(self.version(), id).entry(selector);
                let outside = TrapCause::OutsideTable { entry: selector, entries: targets.len() };
                self.follow(edge.ok_or(outside)?);
                Ok(())
            }
            Control::Branch(_) | Control::BranchIndirect(_) => {
                let label = image.label_in(packet.function, selector);
                let label = label.ok_or(TrapCause::BadBranch(selector))?;
                self.follow(self.edges.to_label(self.version(), label));
                Ok(())
            }
            Control::Trap => Err(TrapCause::Explicit.into()),
            Control::Return(values) => {
                let arrival = self.charged + self.code.meter().computed_penalty;
                let Some(site) = self.guest.leave(image) else {
                    self.charged = arrival;
                    let has_status = values.iter().any(|value| value.class == Class::Int);
                    return Err(self.guest.exit(has_status));
                };
                if let Some(calls) = &mut self.code.meter().calls {
                    calls.leave(arrival);
                }
                self.follow(EdgeId::from_u32(site.resume));
                Ok(())
            }
            Control::Call(call) => {
                let callee = match call.target {
                    Target::Direct(callee) => Some(callee),
                    Target::Indirect(_) => image.addresses.callee_at(selector),
                };
                self.call(id, call, callee.ok_or(TrapCause::BadCall(selector))?)
            }
        }
    }

    /// A call of a guest function comes here when the guest's words must grow or the stack is full,
    /// and from compiled code that cannot make it.
    fn call(&mut self, packet: PacketId, call: &Call, callee: Callee) -> Result<(), Halt> {
        let (image, version) = (self.image, self.version());
        let returned = self.edges.exits(version, packet).returned;
        let site = Site { packet, resume: returned.map_or(0, EdgeId::as_u32) };
        let callee = match callee {
            Callee::Guest(callee) => callee,
            Callee::Service(service) => {
                let served = self.serve(site, service, version == Version::Counted)?;
                return self.return_from(served);
            }
        };
        if call.is_tail {
            self.guest.tail_call(image, self.memory, image.packets[packet].function, callee)?;
        } else {
            self.guest.call(image, self.memory, site, callee)?;
        }
        let by_name = self.edges.exits(version, packet).taken().next();
        let meter = self.code.meter();
        if let Some(calls) = &mut meter.calls {
            let arrival = self.charged
                + if by_name.is_some() { meter.named_penalty } else { meter.computed_penalty };
            calls.enter(packet, callee, call.is_tail, version == Version::Counted, arrival);
        }
        self.follow(by_name.unwrap_or_else(|| self.edges.to_function(version, callee)));
        Ok(())
    }

    pub(super) fn serve(
        &mut self,
        site: Site,
        service: Service,
        is_counted: bool,
    ) -> Result<Served, Halt> {
        let (image, request) = (self.image, ServiceCall { service, site, cycles: self.charged });
        let served = self.guest.serve(image, self.memory, self.world, request);
        // A packet that traps counts nothing.
        if !matches!(served, Err(Halt::Trap(_))) {
            if is_counted {
                self.tally.add_host_call(site.packet, service);
            }
            self.charged += u64::from(image.machine.latency.host_call);
        }
        served
    }

    pub(super) fn return_from(&mut self, served: Served) -> Result<(), Halt> {
        let image = self.image;
        let is_tail = image.is_tail_call(served.site.packet);
        if let Some(calls) = &mut self.code.meter().calls {
            for _ in 0..served.unwound + usize::from(is_tail) {
                calls.leave(self.charged);
            }
        }
        let resumed = if is_tail { self.guest.leave(image) } else { Some(served.site) };
        let resumed = resumed.ok_or_else(|| self.guest.exit(served.results[Class::Int] > 0))?;
        self.follow_without_penalty(EdgeId::from_u32(resumed.resume));
        Ok(())
    }

    /// Completes the tally. It can be done only once.
    pub(super) fn count(&mut self, reached: Reached, joined_at: Option<EdgeId>) -> Counted {
        let end =
            RunEnd { last_edge: self.code.last_edge(), reached, charged: self.charged, joined_at };
        let passages = self.code.meter().passages.take();
        let followed = |edge| self.code.times_followed(edge);
        lower::count(self.image, self.edges, followed, passages, end, &mut self.tally)
    }

    pub fn finish(mut self, ending: Ending) -> Result<Run, Diagnostic> {
        self.world.flush().map_err(|error| output_failed(error.kind()))?;
        let Ending { halt, reached, blamed } = ending;
        let counted = self.count(reached, None);
        let calls = self.code.meter().calls.take().map(|calls| calls.finish(counted.cycles));
        Ok(Run {
            outcome: self.guest.outcome(self.image, halt, counted.packet, blamed)?,
            statistics: self.tally.statistics(self.image),
            host_functions: self.tally.host_functions(),
            profile: calls.map(|calls| self.tally.profile(self.image, calls)),
        })
    }
}
