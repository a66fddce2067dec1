//! Running backwards, which is to replay ever earlier spans and take the last stop in one.

use tvm_vm::internal::Session;

use super::moving::{Blind, count, is_interrupted};
use super::state::{Debugger, Reply};
use super::stepping::{Depth, beginning, outside};
use super::stops::{Ending, Grain};
use super::symbols::{LineKey, Stop};

/// A goal that is likely to be near is first looked for in so many packets.
const FIRST_SPAN: u64 = 1 << 12;

/// A time at which a command might stop.
struct Candidate {
    time: u64,
    ending: Ending,
    /// Of those that follow each other with the same line, only the first counts.
    line: Option<(Depth, LineKey)>,
}

impl Candidate {
    fn is_like(&self, other: &Self) -> bool {
        self.line.is_some() && self.line == other.line
    }
}

type Goal<'g> = &'g dyn Fn(&Session) -> Option<Option<Stop>>;

impl Debugger<'_, '_, '_> {
    fn at_goal(&self, goal: Option<Goal>) -> Option<Candidate> {
        let stop = goal?(self.session)?;
        let line = stop.map(|stop| (Depth::of(self.session, &stop), stop.key));
        Some(Candidate { time: self.session.time(), ending: Ending::Done(stop), line })
    }

    /// The last between `start` and `end`, and whether it is also the first.
    fn last_between(
        &mut self,
        start: u64,
        end: u64,
        goal: Option<Goal>,
    ) -> Option<(Candidate, bool)> {
        self.session.go_to(start);
        let mut last: Option<(Candidate, bool)> = None;
        while self.session.time() + 1 < end && !is_interrupted() {
            let before = self.points.before(self.session);
            if !self.hurry(if goal.is_some() { Blind::Nowhere } else { Blind::Everywhere }, end - 1)
            {
                self.session.step();
            }
            if self.session.has_ended() {
                break;
            }
            let time = self.session.time();
            let hit = self.points.hit(self.session, self.symbols, &before);
            let hit = hit.map(|hit| Candidate { time, ending: Ending::Hit(hit), line: None });
            let Some(found) = hit.or_else(|| self.at_goal(goal)) else { continue };
            if last.as_ref().is_none_or(|(last, _)| !last.is_like(&found)) {
                last = Some((found, last.is_none()));
            }
        }
        last
    }

    /// To the last breakpoint or goal.
    fn go_back(&mut self, goal: Option<Goal>) -> Ending {
        let (mut end, mut span, mut best) = (self.session.time(), FIRST_SPAN, None::<Candidate>);
        while let Some((checkpoint, _)) =
            self.session.checkpoint_before(end.saturating_sub(1)).filter(|_| !is_interrupted())
        {
            // Replaying from before a `set` undoes it, so the search ends there if it can.
            if let Some(time) = self.session.last_edit().filter(|&time| time + 1 == end) {
                self.session.go_to(time);
                let is_better =
                    |found: &Candidate| best.as_ref().is_none_or(|best| best.is_like(found));
                best = self.at_goal(goal).filter(is_better).or(best);
                if best.is_some() {
                    break;
                }
            }
            let start =
                if goal.is_some() { checkpoint.max(end.saturating_sub(span)) } else { checkpoint };
            if let Some((found, is_first)) = self.last_between(start, end, goal) {
                if best.as_ref().is_some_and(|best| !best.is_like(&found)) {
                    break;
                }
                if best.insert(found).line.is_none() || !is_first {
                    break;
                }
            }
            (end, span) = (start + 1, span.saturating_mul(8));
        }
        let (time, ending) = match best {
            _ if is_interrupted() => (end.saturating_sub(1), Ending::Interrupted),
            Some(Candidate { time, ending, .. }) => (time, ending),
            None => (0, Ending::AtStart),
        };
        self.session.go_to(time);
        ending
    }

    /// `goal` is given the depth from which each time starts.
    fn go_back_times(
        &mut self,
        times: u64,
        grain: Grain,
        goal: impl Fn(&Session, Depth) -> Option<Option<Stop>>,
    ) -> Reply {
        let mut ending = Ending::Done(self.chosen);
        for _ in 0..times {
            let (_, depth) = self.line_and_depth();
            ending = self.go_back(Some(&|session| goal(session, depth)));
            let Ending::Done(stop) = ending else { break };
            (self.chosen, self.frame) = (stop, 0);
        }
        self.show_stop(ending, grain)
    }

    pub(super) fn reverse_continue(&mut self, _: &str) -> Reply {
        let ending = self.go_back(None);
        self.show_stop(ending, Grain::Lines)
    }

    pub(super) fn reverse_step_packets(&mut self, packets: &str) -> Reply {
        let time = self.session.time().checked_sub(count(packets)?);
        self.session.go_to(time.unwrap_or(0));
        self.show_stop(time.map_or(Ending::AtStart, |_| Ending::Done(None)), Grain::Packets)
    }

    pub(super) fn reverse_next_packets(&mut self, packets: &str) -> Reply {
        self.go_back_times(count(packets)?, Grain::Packets, |session, depth| {
            (session.depth() <= depth.activations).then_some(None)
        })
    }

    pub(super) fn reverse_step(&mut self, text: &str) -> Reply {
        let Some(symbols) = self.symbols else { return self.reverse_step_packets(text) };
        self.go_back_times(count(text)?, Grain::Lines, |session, _| {
            beginning(session, symbols).next().map(Some)
        })
    }

    pub(super) fn reverse_next(&mut self, text: &str) -> Reply {
        let Some(symbols) = self.symbols else { return self.reverse_next_packets(text) };
        self.go_back_times(count(text)?, Grain::Lines, |session, depth| {
            beginning(session, symbols).find(|stop| Depth::of(session, stop) <= depth).map(Some)
        })
    }

    pub(super) fn reverse_finish(&mut self, _: &str) -> Reply {
        let symbols = self.symbols;
        self.go_back_times(1, Grain::Lines, |session, depth| outside(session, symbols, depth))
    }
}
