//! A stretch of a debugger's run, from just after one transfer to just after another.

use cranelift_entity::EntitySet;

use super::driver::Driver;
use crate::guest::Halt;
use crate::load::PacketId;
use crate::lower::{EdgeId, InFlight, Passages, Reached};
use crate::tally::Tally;

pub(crate) struct Sprint<'s> {
    pub first: EdgeId,
    pub cycles: u64,
    pub in_flight: InFlight,
    /// It ends after one of these.
    pub stops: &'s EntitySet<EdgeId>,
    /// It ends before a stretch that would, but for its misses, pass this cycle.
    pub last_cycle: u64,
    pub is_interrupted: &'s dyn Fn() -> bool,
}

pub(crate) struct Sprinted {
    /// After a trap, only the tally means anything.
    pub halt: Option<Halt>,
    pub next: PacketId,
    pub cycles: u64,
    pub in_flight: InFlight,
    pub tally: Tally,
}

impl Driver<'_, '_> {
    pub fn sprint(
        mut self,
        Sprint { first, cycles, in_flight, stops, last_cycle, is_interrupted }: Sprint,
    ) -> Sprinted {
        stops.iter().for_each(|edge| self.code.divert(edge, true));
        if let Some(passages) = &mut self.code.meter().passages {
            passages.go_on_from(in_flight);
        }
        self.charged = cycles;
        self.follow_without_penalty(first);
        let mut is_after_transfer = true;
        let (halt, reached) = loop {
            if is_after_transfer
                && (self.charged > last_cycle
                    || stops.contains(self.code.last_edge())
                    || is_interrupted())
            {
                break (None, Reached::Nothing);
            }
            match self.advance_within(last_cycle) {
                Ok(has_transferred) => is_after_transfer = has_transferred,
                Err(ending) => break (Some(ending.halt), ending.reached),
            }
            // The session finds what has changed by comparing.
            self.memory.take_writes().for_each(drop);
        };
        let passages = self.code.meter().passages.as_ref();
        let mut in_flight = passages.map(Passages::in_flight).unwrap_or_default();
        in_flight.board.pass(self.edges.penalty(self.code.last_edge()));
        let counted = self.count(reached, Some(first));
        Sprinted {
            halt,
            next: counted.packet,
            cycles: counted.cycles,
            in_flight,
            tally: self.tally,
        }
    }
}
