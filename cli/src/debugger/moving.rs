//! Running forwards by packets, to a breakpoint, and to a cycle.

use std::sync::atomic::{AtomicBool, Ordering};

use tvm_vm::internal::{Hurry, Place, Session};

use super::places::sites_of_function;
use super::points::Trigger;
use super::state::{Debugger, Reply};
use super::stops::{Ending, Grain};
use super::symbols::Stop;
use crate::interrupt;

/// Set by Ctrl-C at the prompt's terminal, and cleared when a command starts.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A quick engine stops this far before a cycle, and the price of a host call more.
const CYCLES_STEPPED: u64 = 1 << 14;

pub(super) fn count(text: &str) -> Result<u64, String> {
    if text.is_empty() {
        Ok(1)
    } else {
        text.parse().map_err(|_| format!("`{text}` is not a count"))
    }
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed) || interrupt::is_requested()
}

/// Where a command cannot come to its goal, so that a quick engine may run.
#[derive(Clone, Copy)]
pub(super) enum Blind {
    Nowhere,
    Everywhere,
    /// In the callees of the activation at this depth.
    Below(usize),
}

impl Debugger<'_, '_, '_> {
    /// Runs a quick engine to just before `cycle`. If its misses take it past that, it is taken back.
    fn hurry_to(&mut self, stops: &[Place], time: u64, cycle: u64) {
        let margin =
            CYCLES_STEPPED + u64::from(self.session.unit().machine.description().latency.host_call);
        let start = self.session.time();
        self.session.hurry(Hurry {
            stops,
            time,
            cycle: cycle.saturating_sub(margin),
            is_interrupted: &is_interrupted,
        });
        let mut back = 1;
        while self.session.cycles() >= cycle && self.session.time() > start {
            self.session.go_to(self.session.time().saturating_sub(back).max(start));
            back *= 4;
        }
    }

    /// Says whether it has moved. It passes no breakpoint, nor `time`.
    pub(super) fn hurry(&mut self, blind: Blind, time: u64) -> bool {
        let depth = match blind {
            _ if !self.session.may_hurry() => return false,
            Blind::Everywhere => None,
            Blind::Below(depth) if depth < self.session.depth() => Some(depth),
            Blind::Nowhere | Blind::Below(_) => return false,
        };
        let (Some((mut stops, cycle)), start) =
            (self.points.bounds(self.session.cycles()), self.session.time())
        else {
            return false;
        };
        let call = depth.and_then(|depth| self.session.places().nth(self.session.depth() - depth));
        stops.extend(call.map(|call| Place { packet: call.packet + 1, ..call }));
        self.hurry_to(&stops, time, cycle);
        self.session.time() != start
    }

    /// `longjmp` may come back to an activation anywhere.
    pub(super) fn below(&self, depth: usize) -> Blind {
        let jumps =
            self.session.unit().symbols.values().any(|symbol| symbol.name.ends_with("longjmp"));
        if jumps { Blind::Nowhere } else { Blind::Below(depth) }
    }

    /// Runs a packet or more, until a breakpoint, the end, or `goal` gives the line that it has found.
    pub(super) fn run_until(
        &mut self,
        blind: Blind,
        mut goal: impl FnMut(&Session) -> Option<Option<Stop>>,
    ) -> Result<Ending, String> {
        if self.session.has_ended() && !self.session.has_trapped() {
            return Err(
                "the program has ended; `reverse-step`, `goto` or `start` go back".to_owned()
            );
        }
        loop {
            let before = self.points.before(self.session);
            if !self.hurry(blind, u64::MAX) {
                self.session.step();
            }
            let hit = self
                .points
                .hit(self.session, self.symbols, &before)
                .filter(|_| !self.session.has_trapped());
            match hit {
                Some(hit) => return Ok(Ending::Hit(hit)),
                None if is_interrupted() => return Ok(Ending::Interrupted),
                None if self.session.has_ended() => return Ok(Ending::Done(None)),
                None if let Some(stop) = goal(self.session) => return Ok(Ending::Done(stop)),
                None => {}
            }
        }
    }

    pub(super) fn start(&mut self, _: &str) -> Reply {
        self.session.go_to(0);
        let main = self
            .symbols
            .map(|symbols| sites_of_function(symbols, self.session.unit(), "main"))
            .unwrap_or_default();
        let at_main = |session: &Session| {
            main.iter().find(|site| site.place == session.place()).map(|site| site.stop)
        };
        let ending = match at_main(self.session) {
            None if !main.is_empty() => self.run_until(Blind::Nowhere, at_main)?,
            found => Ending::Done(found.flatten()),
        };
        self.show_stop(ending, Grain::Lines)
    }

    pub(super) fn run(&mut self, _: &str) -> Reply {
        self.session.go_to(0);
        // There may be a breakpoint on the first packet.
        match self.points.hit(self.session, self.symbols, &self.points.before(self.session)) {
            None => self.resume(""),
            Some(hit) => self.show_stop(Ending::Hit(hit), Grain::Lines),
        }
    }

    pub(super) fn resume(&mut self, _: &str) -> Reply {
        let ending = self.run_until(Blind::Everywhere, |_| None)?;
        self.show_stop(ending, Grain::Lines)
    }

    pub(super) fn step_packets(&mut self, packets: &str) -> Reply {
        let end = self.session.time().saturating_add(count(packets)?);
        let ending = match end == self.session.time() {
            true => Ending::Done(self.chosen),
            false => {
                self.run_until(Blind::Nowhere, |session| (session.time() >= end).then_some(None))?
            }
        };
        self.show_stop(ending, Grain::Packets)
    }

    pub(super) fn next_packets(&mut self, packets: &str) -> Reply {
        let (mut left, mut depth) = (count(packets)?, self.session.depth());
        if left == 0 {
            return self.show_stop(Ending::Done(self.chosen), Grain::Packets);
        }
        let blind = if left == 1 { self.below(depth) } else { Blind::Nowhere };
        let ending = self.run_until(blind, |session| {
            // A packet of a callee does not count. After a return, those of the caller do.
            if session.depth() <= depth {
                (left, depth) = (left - 1, session.depth());
            }
            (left == 0).then_some(None)
        })?;
        self.show_stop(ending, Grain::Packets)
    }

    pub(super) fn until_place(&mut self, place: &str) -> Reply {
        let (here, depth) = (self.session.place(), self.session.depth());
        let trigger = (!place.is_empty()).then(|| self.trigger(place)).transpose()?;
        let ending = self.run_until(Blind::Nowhere, |session| match &trigger {
            _ if session.depth() < depth => Some(None),
            Some(Trigger::At(sites)) => {
                sites.iter().find(|site| site.place == session.place()).map(|site| site.stop)
            }
            Some(Trigger::Cycle(cycle)) => (session.cycles() >= *cycle).then_some(None),
            _ => (session.depth() == depth && session.place().packet > here.packet).then_some(None),
        })?;
        self.show_stop(ending, Grain::Lines)
    }

    pub(super) fn go_to_cycle(&mut self, cycle: &str) -> Reply {
        let cycle: u64 = cycle.parse().map_err(|_| "write `goto CYCLE`")?;
        if self.session.cycles() > cycle {
            let mut checkpoints = std::iter::successors(
                self.session.checkpoint_before(self.session.time()),
                |&(time, _)| self.session.checkpoint_before(time),
            );
            let early_enough = checkpoints.find(|&(_, its_cycle)| its_cycle < cycle);
            let time = early_enough.map_or(0, |(time, _)| time);
            self.session.go_to(time);
        }
        while self.session.cycles() < cycle && !is_interrupted() {
            if self.session.may_hurry() {
                self.hurry_to(&[], u64::MAX, cycle);
            }
            if !self.session.step() {
                break;
            }
        }
        self.show_stop(
            if is_interrupted() { Ending::Interrupted } else { Ending::Done(None) },
            Grain::Packets,
        )
    }
}
