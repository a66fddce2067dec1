//! Covers long stretches with the `fast` engine, and goes to any time.
//!
//! The two engines share the guest and its memory. At a transfer they hand over the scoreboard and the
//! caches, and the counts of a sprint are added to the stepper's. A sprint ends before the run of
//! packets that holds a stop, and the last packets are stepped.

use cranelift_entity::EntitySet;

use super::state::{Place, Session};
use crate::fast::{Driver, Sprint, Sprinted};
use crate::guest::Halt;
use crate::load::{Image, PacketId};
use crate::lower::{EdgeId, Edges, InFlight, Point};
use crate::step::Clock;

/// What a sprint must not pass.
pub struct Hurry<'h> {
    pub stops: &'h [Place],
    pub time: u64,
    /// The misses and the host call of its last run of packets may take it past this.
    pub cycle: u64,
    pub is_interrupted: &'h dyn Fn() -> bool,
}

/// After going back, so many packets can be taken back again at little cost.
const NEAR: u64 = 1 << 14;

impl Session<'_, '_> {
    /// Goes to where `time` packets have run, or to the end.
    pub fn go_to(&mut self, time: u64) {
        if time < self.time || (time == self.time && self.has_trapped()) {
            self.go_back_before(time);
        }
        while self.time < time {
            if self.may_hurry() {
                let near = time.saturating_sub(NEAR);
                self.hurry(Hurry {
                    stops: &[],
                    time: near,
                    cycle: u64::MAX,
                    is_interrupted: &|| false,
                });
                if let Some(history) = &mut self.history {
                    history.want_checkpoint_at(near);
                }
            }
            if !self.step() {
                break;
            }
        }
    }

    /// The packet before `time` is left to run again, so that what it changed can be shown.
    fn go_back_before(&mut self, time: u64) {
        let history = self.history.as_mut().expect("only a reversible session goes back");
        (self.time, self.last, self.stopped) =
            (history.restore(&mut self.stepper, time), None, None);
        self.hurries_from = self.time;
    }

    /// A quick test, for before each step.
    #[inline]
    pub fn may_hurry(&self) -> bool {
        let is_transfer = |packet: PacketId| self.stepper.image.packets[packet].transfer.is_some();
        self.edges.is_some()
            && self.time >= self.hurries_from
            && self.stopped.is_none()
            && self.last.is_some_and(|last| is_transfer(last.packet))
    }

    /// About how many packets could be stepped in the time that a sprint takes to start.
    fn start_cost(&self) -> u64 {
        2000 + 4 * self.stepper.image.packets.len() as u64
    }

    /// Runs on as far as it can, which may be not at all. It needs [`Self::may_hurry`].
    pub fn hurry(&mut self, hurry: Hurry) {
        let (start, cost) = (self.time, self.start_cost());
        self.hurries_from = start + cost;
        let due =
            self.history.as_ref().map_or(u64::MAX, |history| history.due_without_track(start));
        // Each packet takes a cycle at least.
        let room = (hurry.time.min(due).saturating_sub(start))
            .min(hurry.cycle.min(self.stepper.limit).saturating_sub(self.cycles()));
        let Some(sprinted) = (room > cost).then(|| self.sprint(&hurry, room)).flatten() else {
            return;
        };
        if let Some(history) = &mut self.history {
            history.lose_track(start);
        }
        let end = start + sprinted.tally.packets_run();
        if matches!(sprinted.halt, Some(Halt::Trap(_))) {
            // A trap leaves `fast` in the middle of a packet, so the run is made again up to there.
            self.go_back_before(start + 1);
            return self.go_to(end);
        }
        self.take_over(sprinted);
        (self.time, self.hurries_from) = (end, end + if end - start < cost { cost } else { 0 });
    }

    /// In rising order.
    fn packets_at(&self, places: &[Place]) -> Vec<PacketId> {
        let functions = self.stepper.image.functions.values();
        let named = functions
            .filter(|function| places.iter().any(|place| place.function == function.symbol));
        let packets = named.flat_map(|function| function.packets());
        packets.filter(|&packet| places.contains(&self.place_of(packet))).collect()
    }

    /// Runs for at most about so many `cycles`. `None` if it cannot start here.
    fn sprint(&mut self, hurry: &Hurry, cycles: u64) -> Option<Sprinted> {
        let edges = self.edges.as_ref()?;
        let stops = edges_towards(edges, self.stepper.image, &self.packets_at(hurry.stops));
        let stepper = &mut self.stepper;
        let (image, state) = (stepper.image, &mut stepper.state);
        let here = Point::Packet(state.next);
        let first = edges.all().keys().find(|&edge| edges[edge].event.landing() == here);
        let Some(first) = first.filter(|&first| !stops.contains(first)) else {
            // The next transfer may suit, and a recursion without loops has few.
            self.hurries_from = self.time + (edges.all().len() as u64 / 8).max(1);
            return None;
        };
        let board = state.clock.to_scoreboard(image, state.next, edges.penalty(first));
        let in_flight = InFlight {
            board,
            code: state.code_cache.to_contents(),
            data: state.data_cache.to_contents(),
        };
        let (now, progress) = (state.clock.cycles(), &mut |_| {});
        let driver = Driver::new(
            image,
            edges,
            &mut state.guest,
            &mut stepper.memory,
            &mut stepper.world,
            self.options,
            progress,
        )
        .ok()?;
        let last_cycle = now.saturating_add(cycles);
        Some(driver.sprint(Sprint {
            first,
            cycles: now,
            in_flight,
            stops: &stops,
            last_cycle,
            is_interrupted: hurry.is_interrupted,
        }))
    }

    fn take_over(&mut self, Sprinted { halt, next, cycles, in_flight, tally }: Sprinted) {
        let (image, state) = (self.stepper.image, &mut self.stepper.state);
        state.tally.add(&tally);
        let board = if halt.is_some() { Default::default() } else { in_flight.board };
        (state.next, state.clock) = (next, Clock::at(image, next, cycles, &board));
        state.code_cache.take_contents(in_flight.code);
        state.data_cache.take_contents(in_flight.data);
        state.depth = state.guest.stack(image, next).count();
        self.stepper.writes.clear();
        (self.last, self.stopped) = (None, halt.map(Into::into));
    }
}

/// Those after which one of the sorted `packets` runs before the next transfer is done.
fn edges_towards(edges: &Edges, image: &Image, packets: &[PacketId]) -> EntitySet<EdgeId> {
    let mut found = EntitySet::new();
    for (id, edge) in edges.all() {
        let nearest =
            packets.get(packets.partition_point(|&packet| packet < edge.event.next_packet(image)));
        found.extend(nearest.filter(|&&packet| packet <= edges.next_transfer(id)).map(|_| id));
    }
    found
}
