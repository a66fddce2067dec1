//! Modulo scheduling: times for one iteration that still hold when a new one starts every interval.
//!
//! The interval may be a fraction, so times are counted in its parts of a cycle. Instructions are
//! placed one by one, each as near as it can be to those that it is tied to. That keeps values short,
//! as in the swing method of Llosa and others. Each placing tightens the bounds of all the others along
//! the edges, so a dependence is never broken, and a try fails only for want of a slot.

use std::cmp::Reverse;

use smallvec::SmallVec;
use tvm_isa::internal::{Demand, Description};

use crate::analysis::Dependence;
use crate::mir::Inst;

/// So many iterations start in so many cycles. The two have no common factor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interval {
    pub cycles: u32,
    pub iterations: u32,
}

impl Interval {
    pub fn length(self) -> f32 {
        self.cycles as f32 / self.iterations as f32
    }
}

#[derive(Clone)]
pub(super) struct Schedule {
    pub interval: Interval,
    /// Of each instruction, from 0, in `interval.iterations` parts of a cycle.
    pub times: Vec<u32>,
}

impl Schedule {
    pub fn cycle(&self, at: usize, iteration: u32) -> u32 {
        (self.times[at] + iteration * self.interval.cycles) / self.interval.iterations
    }
}

/// Where the placing starts.
#[derive(Clone, Copy)]
pub(super) enum Start {
    Last,
    First,
    /// With the tightest circle of edges.
    Circle,
}

#[derive(Clone, Copy)]
struct Arc {
    other: usize,
    /// The least that the later is after the earlier.
    gap: i64,
}

type Arcs = Vec<SmallVec<[Arc; 4]>>;

/// The longest ways from what is placed. For the way back, times are negated.
struct Bounds {
    arcs: Arcs,
    least: Vec<Option<i64>>,
}

impl Bounds {
    /// There is no circle of positive length.
    fn raise(&mut self, at: usize, time: i64) {
        self.least[at] = Some(time);
        let mut pending = std::collections::VecDeque::from([at]);
        while let Some(at) = pending.pop_front() {
            for arc in &self.arcs[at] {
                let time = self.least[at].map(|time| time + arc.gap);
                if time > self.least[arc.other] {
                    self.least[arc.other] = time;
                    pending.push_back(arc.other);
                }
            }
        }
    }

    /// How much longer a circle through `at` could be.
    fn slack(&mut self, at: usize) -> Option<i64> {
        self.raise(at, 0);
        let closing = self.arcs.iter().zip(&self.least).flat_map(|(arcs, &time)| {
            arcs.iter()
                .filter(move |arc| arc.other == at)
                .filter_map(move |arc| Some(-time? - arc.gap))
        });
        let slack = closing.min();
        self.least.fill(None);
        slack
    }
}

/// What each cycle of the interval has been asked for.
struct Reservations<'a> {
    machine: &'a Description,
    interval: Interval,
    rows: Vec<Demand>,
    /// The same by parts of a cycle. Instructions are spread evenly over these, as one that crowds
    /// a part leaves its neighbours with less than a whole slot.
    parts: Vec<Demand>,
}

impl Reservations<'_> {
    fn take(&mut self, inst: &Inst, demand: Demand, time: i64, spreads: bool) -> bool {
        let (machine, Interval { cycles, iterations }) = (self.machine, self.interval);
        let part = time.rem_euclid(cycles.into()) as u32;
        let (crowd, limits) = (self.parts[part as usize] + demand, machine.packet);
        let is_over = |count: u32, limit: u32| count > limit.div_ceil(iterations);
        let is_crowded = is_over(crowd.instructions, limits.slots)
            || is_over(crowd.memory, limits.memory_slots)
            || is_over(crowd.float, limits.float_slots)
            || is_over(crowd.multiply, limits.multiply_slots);
        if spreads && is_crowded {
            return false;
        }
        let unit = inst.timing_class().unit();
        let (hold, busy) = (inst.hold(machine), unit.map_or(1, |unit| machine.interval[unit]));
        let mut changed = SmallVec::<[(usize, Demand); 4]>::new();
        for iteration in 0..iterations {
            for delay in 0..hold.max(busy) {
                let row = (((part + iteration * cycles) / iterations + delay) % cycles) as usize;
                let mut asked = if delay == 0 { demand } else { Demand::default() };
                if delay > 0 {
                    asked.instructions = if delay < hold { limits.slots } else { 0 };
                    asked.units = if delay < busy { demand.units } else { asked.units };
                }
                changed.push((row, self.rows[row]));
                self.rows[row] = self.rows[row] + asked;
                if !self.rows[row].fits(machine) {
                    changed.into_iter().rev().for_each(|(row, old)| self.rows[row] = old);
                    return false;
                }
            }
        }
        self.parts[part as usize] = crowd;
        true
    }
}

/// The one with the least room between two that are placed. Failing that, the nearest to those, in
/// the direction of the sweep, which turns round when it has nothing left to follow.
fn next_to_place(
    waiting: &[usize],
    depth: &[u32],
    [early, late]: [&Bounds; 2],
    goes_up: &mut bool,
) -> Option<usize> {
    let (earliest, latest) =
        (|at: usize| early.least[at], |at: usize| late.least[at].map(|time| -time));
    let all = || waiting.iter().copied();
    let pinched = all().filter_map(|at| Some((latest(at)? - earliest(at)?, at))).min();
    let above =
        all().filter(|&at| latest(at).is_some()).max_by_key(|&at| (depth[at], Reverse(latest(at))));
    let below = all().filter(|&at| earliest(at).is_some()).min_by_key(|&at| depth[at]);
    if above.is_some() != below.is_some() {
        *goes_up = above.is_some();
    }
    let onward = if *goes_up {
        above.or(all().max_by_key(|&at| depth[at]))
    } else {
        below.or(all().min_by_key(|&at| depth[at]))
    };
    pinched.map(|(_, at)| at).or(onward)
}

pub(super) struct Problem<'a> {
    pub insts: &'a [Inst],
    /// In the order of the instructions that wait.
    pub edges: &'a [(usize, Dependence)],
    pub machine: &'a Description,
}

impl Problem<'_> {
    /// `interval` is no shorter than the recurrences allow.
    pub fn schedule(&self, interval: Interval, start: Start) -> Option<Schedule> {
        let (count, machine) = (self.insts.len(), self.machine);
        let [mut early, mut late] = self.bounds(interval);
        let mut depth = vec![0; count];
        for &(at, edge) in self.edges.iter().filter(|(_, edge)| edge.distance == 0) {
            depth[at] = depth[at].max(depth[edge.on] + edge.cycles.max(1));
        }
        let rows = vec![Demand::default(); interval.cycles as usize];
        let mut reservations = Reservations { machine, interval, parts: rows.clone(), rows };
        let (mut waiting, mut times) = (Vec::from_iter(0..count), vec![0; count]);
        let mut goes_up = !matches!(start, Start::First);
        let mut seed = match start {
            Start::Circle => Some(self.tightest(&mut early)?),
            Start::Last | Start::First => None,
        };
        while !waiting.is_empty() {
            let next = next_to_place(&waiting, &depth, [&early, &late], &mut goes_up);
            let at = seed.take().or(next)?;
            let (earliest, latest) = (early.least[at], late.least[at].map(|time| -time));
            let (first, step) = match (earliest, latest) {
                (Some(first), last) if last.is_none() || !goes_up => (first, 1),
                (_, Some(last)) => (last, -1),
                _ => (i64::from(depth[at] * interval.iterations), 1),
            };
            let allowed = earliest.unwrap_or(i64::MIN)..=latest.unwrap_or(i64::MAX);
            let tries = (0..interval.cycles.into())
                .map(|steps: i64| first + steps * step)
                .take_while(|time| allowed.contains(time));
            let (inst, demand) = (&self.insts[at], self.insts[at].demand(machine));
            let mut find = |spreads| {
                tries.clone().find(|&time| reservations.take(inst, demand, time, spreads))
            };
            times[at] = find(true).or_else(|| find(false))?;
            early.raise(at, times[at]);
            late.raise(at, -times[at]);
            waiting.retain(|&other| other != at);
        }
        // A shift by whole cycles keeps the packets as they are.
        let parts = i64::from(interval.iterations);
        let origin = times.iter().min()?.div_euclid(parts) * parts;
        Some(Schedule {
            interval,
            times: times.iter().map(|time| (time - origin) as u32).collect(),
        })
    }

    /// Forward, and back.
    fn bounds(&self, interval: Interval) -> [Bounds; 2] {
        let count = self.insts.len();
        let [mut forward, mut back] = [(); 2].map(|()| vec![SmallVec::new(); count]);
        for &(at, edge) in self.edges.iter().filter(|(at, edge)| *at != edge.on) {
            let gap = i64::from(edge.cycles * interval.iterations)
                - i64::from(edge.distance) * i64::from(interval.cycles);
            forward[edge.on].push(Arc { other: at, gap });
            back[at].push(Arc { other: edge.on, gap });
        }
        [forward, back].map(|arcs| Bounds { arcs, least: vec![None; count] })
    }

    fn tightest(&self, forward: &mut Bounds) -> Option<usize> {
        let mut heads: Vec<_> = self
            .edges
            .iter()
            .filter(|(at, edge)| edge.distance > 0 && *at != edge.on)
            .map(|&(at, _)| at)
            .collect();
        heads.dedup();
        heads.into_iter().filter_map(|at| Some((forward.slack(at)?, at))).min().map(|(_, at)| at)
    }
}

#[cfg(test)]
mod tests {
    use tvm_isa::Machine;

    use super::*;
    use crate::mir::{Function, parse};

    #[test]
    fn three_accesses_take_a_cycle_and_a_half_on_two_ports() {
        let text =
            "function f\nb0:\nr.1 = ld.i32 [r.0]\nr.2 = ld.i32 [r.0+4]\nst.i32 [r.1], r.2\nret";
        let (function, machine) = (parse(text).unwrap().function, Machine::default());
        let edges = [0, 1].map(|on| (2, Dependence::new(on, 3, 0)));
        let problem = Problem {
            insts: function.blocks[Function::ENTRY].body(),
            edges: &edges,
            machine: machine.description(),
        };
        assert!(problem.schedule(Interval { cycles: 5, iterations: 4 }, Start::Last).is_none());
        let schedule =
            problem.schedule(Interval { cycles: 3, iterations: 2 }, Start::Last).unwrap();
        let mut accesses = [0; 32];
        for iteration in 0..12 {
            let [first, second, store] = [0, 1, 2].map(|at| schedule.cycle(at, iteration));
            assert!(store >= first.max(second) + 3);
            [first, second, store].iter().for_each(|&cycle| accesses[cycle as usize] += 1);
        }
        assert_eq!(accesses.iter().max(), Some(&2));
    }
}
