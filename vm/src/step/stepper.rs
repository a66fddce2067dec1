//! What the step engine keeps from one packet to the next.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use cranelift_entity::SecondaryMap;

use super::cache::{Lines, Plan, Touch};
use super::clock::{Clock, Timing};
use super::strict::Strict;
use crate::call_graph::CallGraph;
use crate::guest::{Guest, Halt};
use crate::host::World;
use crate::load::{Blamed, FunctionId, Image, PacketId};
use crate::memory::Memory;
use crate::options::Options;
use crate::profile::Cycles;
use crate::tally::Tally;

/// All that a packet can change, but the memory and the world.
#[derive(Clone)]
pub(crate) struct State {
    pub guest: Guest,
    /// The packet that is to run next.
    pub next: PacketId,
    pub clock: Clock,
    pub code_cache: Lines,
    pub data_cache: Lines,
    pub strict: Option<Strict>,
    /// How many activations there are.
    pub depth: usize,
    /// The depth of the outermost activation of the measured function.
    pub(super) measured_from: Option<usize>,
    pub tally: Tally,
    pub(super) calls: Option<CallGraph>,
}

impl State {
    /// About how many bytes a clone takes.
    pub fn size(&self) -> usize {
        // Each word may have a flag of `--strict`.
        self.guest.words.len() * (size_of::<u64>() + 1)
            + self.guest.host.size()
            + self.tally.size()
            + self.code_cache.size()
            + self.data_cache.size()
    }
}

/// A halt, with the instruction that caused it.
#[derive(Clone, Debug)]
pub(crate) struct Stopped {
    pub halt: Halt,
    pub blamed: Blamed,
}

impl<T: Into<Halt>> From<T> for Stopped {
    fn from(halt: T) -> Self {
        Self { halt: halt.into(), blamed: Blamed::Transfer }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Written {
    /// A register or a cell, by its position among the guest's words.
    Word(usize),
    Memory {
        address: u64,
        bytes: u32,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Write {
    /// Which of the packet's operations makes it.
    pub operation: usize,
    pub to: Written,
    pub new: u64,
    /// `None` if the register held no value.
    pub old: Option<u64>,
}

pub(crate) struct Stepper<'a, 'w> {
    pub image: &'a Image<'a>,
    pub state: State,
    pub memory: Memory,
    pub world: World<'w>,
    /// What the last packet wrote, with the values that it replaced.
    pub writes: Vec<Write>,
    /// What the last packet cost, with the entering of a function that it called.
    pub last: Cycles,
    /// The loads of the packet that is running.
    pub(super) loads: Vec<Touch>,
    pub timing: Timing,
    /// The edge by which each call returns, if a quick engine may go on from here.
    pub resumes: SecondaryMap<PacketId, u32>,
    pub limit: u64,
    pub(super) interrupt: Arc<AtomicBool>,
    /// The values in the list of the current call or return.
    pub(super) listed: Vec<u64>,
}

impl<'a, 'w> Stepper<'a, 'w> {
    pub fn new(
        image: &'a Image<'a>,
        mut guest: Guest,
        memory: Memory,
        world: World<'w>,
        options: &Options,
    ) -> Self {
        if options.strict {
            guest.host.guard_heap();
        }
        let mut state = State {
            strict: options.strict.then(|| Strict::new(image, &guest)),
            guest,
            next: image.functions[image.entry].entry(),
            clock: Clock::new(image),
            code_cache: Lines::new(image.machine.cache.code),
            data_cache: Lines::new(image.machine.cache.data),
            depth: 1,
            measured_from: image
                .measured
                .is_none_or(|measured| measured == image.entry)
                .then_some(1),
            tally: Tally::default(),
            calls: options.profile.then(CallGraph::default),
        };
        state.tally.calls[image.entry] = u64::from(state.measured_from.is_some());
        let (limit, timing) = (options.cycle_limit(), Timing::new(image));
        let mut stepper = Self {
            image,
            state,
            memory,
            world,
            writes: Vec::new(),
            last: Cycles::default(),
            loads: Vec::new(),
            timing,
            resumes: SecondaryMap::new(),
            limit,
            interrupt: options.interrupt.clone(),
            listed: Vec::new(),
        };
        stepper.pay_for_entry(image.entry);
        stepper
    }

    pub(super) fn pay_for_entry(&mut self, function: FunctionId) {
        let cycles = self.timing.entries[function];
        self.state.clock.pass(cycles);
        self.last.frames = cycles;
        if self.state.measured_from.is_some() {
            self.state.tally.packets[self.image.functions[function].entry()].cycles.frames +=
                cycles;
        }
    }

    /// Of the next packet's code.
    pub(super) fn plan_fetch(&self) -> Plan {
        let Range { start, end } = self.image.packets[self.state.next].bytes;
        self.state.code_cache.plan([Touch { address: start, bytes: end - start, writes: false }])
    }

    /// What fetching the next packet will cost.
    pub fn fetch_cycles(&self) -> u64 {
        self.plan_fetch().misses.cycles
    }

    /// Of the loads and then the stores of the packet that is running.
    pub(super) fn plan_accesses(&self) -> Plan {
        let stores = self.writes.iter().filter_map(|write| match write.to {
            Written::Memory { address, bytes } => {
                Some(Touch { address, bytes: bytes.into(), writes: true })
            }
            Written::Word(_) => None,
        });
        self.state.data_cache.plan(self.loads.iter().copied().chain(stores))
    }
}
