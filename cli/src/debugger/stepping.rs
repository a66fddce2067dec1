//! Running forwards by the lines of the source.

use tvm_isa::internal::Control;
use tvm_vm::internal::Session;

use super::moving::{Blind, count};
use super::results;
use super::state::{Debugger, Reply};
use super::stops::{Ending, Grain};
use super::symbols::{LineKey, Stop, Symbols};

/// rustc gives the lines of the standard library such a path.
const RUST_LIBRARY: &str = "/rustc/";

/// How deep a line lies: in activations, and then in inlined calls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Depth {
    pub activations: usize,
    pub inlined: usize,
}

impl Depth {
    /// Of a line that begins at the next packet.
    pub fn of(session: &Session, stop: &Stop) -> Self {
        Self { activations: session.depth(), inlined: stop.key.depth }
    }
}

/// Whether the run is outside the call at `depth`, with the line that begins here if only an inlined call is left.
pub(super) fn outside(
    session: &Session,
    symbols: Option<&Symbols>,
    depth: Depth,
) -> Option<Option<Stop>> {
    match symbols {
        _ if session.depth() < depth.activations => Some(None),
        Some(symbols) if session.depth() == depth.activations => {
            beginning(session, symbols).find(|stop| stop.key.depth < depth.inlined).map(Some)
        }
        _ => None,
    }
}

/// The lines that begin at the next packet, and are the user's.
pub(super) fn beginning<'s>(
    session: &Session,
    symbols: &'s Symbols,
) -> impl Iterator<Item = Stop> + use<'s> {
    let place = session.place();
    symbols.function(place.function).into_iter().flat_map(move |(function, nodes)| {
        let is_users = |stop: &Stop| {
            !nodes.is_rust
                || nodes
                    .get(stop.key.file)
                    .is_none_or(|file| !file.path().starts_with(RUST_LIBRARY))
        };
        function.stops_at(nodes, place.packet).iter().copied().filter(is_users)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    IntoCalls,
    OverCalls,
    /// Over calls, and past the lines before this one too.
    Onwards,
}

impl Debugger<'_, '_, '_> {
    /// Of the selected frame.
    pub(super) fn line_and_depth(&self) -> (Option<LineKey>, Depth) {
        let frame = self.source_frames().nth(self.frame);
        let depth = Depth {
            activations: self.session.depth() - frame.map_or(self.frame, |frame| frame.activation),
            inlined: frame.map_or(0, |frame| frame.inline_depth()),
        };
        (frame.and_then(|frame| LineKey::of(frame.location()?)), depth)
    }

    fn next_line(&mut self, symbols: &Symbols, stride: Stride) -> Result<Ending, String> {
        if stride == Stride::IntoCalls {
            self.frame = 0;
        }
        let ((line, mut depth), function) = (self.line_and_depth(), self.selected().function);
        let mut line = line.map(|key| (function, key));
        let blind = if stride == Stride::IntoCalls {
            Blind::Nowhere
        } else {
            self.below(depth.activations)
        };
        self.run_until(blind, |session| {
            let place = session.place();
            // After a return, the rest of the calling line belongs to the step.
            if session.depth() < depth.activations {
                let call = symbols.function(place.function).and_then(|(function, nodes)| {
                    function.standing(nodes, place.packet.checked_sub(1)?, true)
                });
                line = call.map(|call| (place.function, call.key));
                let inlined = call.map_or(usize::MAX, |call| call.key.depth);
                depth = Depth { activations: session.depth(), inlined };
            }
            let is_goal = |stop: &Stop| {
                let (own, is_same) =
                    (Depth::of(session, stop), line == Some((place.function, stop.key)));
                let is_earlier = line.is_some_and(|(function, key)| {
                    function == place.function
                        && key.inlined_at == stop.key.inlined_at
                        && stop.key.line < key.line
                });
                match stride {
                    Stride::IntoCalls => own != depth || !is_same,
                    _ => {
                        own < depth
                            || (own == depth
                                && !is_same
                                && !(stride == Stride::Onwards && is_earlier))
                    }
                }
            };
            beginning(session, symbols).find(is_goal).map(Some)
        })
    }

    fn by_lines(&mut self, symbols: &Symbols, lines: u64, stride: Stride) -> Reply {
        let mut ending = Ending::Done(self.chosen);
        for _ in 0..lines {
            ending = self.next_line(symbols, stride)?;
            let (Ending::Done(stop), false) = (&ending, self.session.has_ended()) else { break };
            (self.chosen, self.frame) = (*stop, 0);
        }
        self.show_stop(ending, Grain::Lines)
    }

    pub(super) fn step(&mut self, text: &str) -> Reply {
        let Some(symbols) = self.symbols else { return self.step_packets(text) };
        self.by_lines(symbols, count(text)?, Stride::IntoCalls)
    }

    pub(super) fn next(&mut self, text: &str) -> Reply {
        let Some(symbols) = self.symbols else { return self.next_packets(text) };
        self.by_lines(symbols, count(text)?, Stride::OverCalls)
    }

    pub(super) fn until(&mut self, place: &str) -> Reply {
        let Some(symbols) = self.symbols.filter(|_| place.is_empty()) else {
            return self.until_place(place);
        };
        self.by_lines(symbols, 1, Stride::Onwards)
    }

    pub(super) fn finish(&mut self, _: &str) -> Reply {
        let ((_, depth), frame) = (self.line_and_depth(), self.source_frames().nth(self.frame));
        let (symbols, mut returned) = (self.symbols, None);
        // What a function returns is read before it does, since its caller may not take it.
        let mut note_return = |session: &Session| {
            let transfer =
                session.packet(session.place()).transfer().and_then(|transfer| transfer.control());
            if let (Some(Control::Return(values)), true) =
                (transfer, session.depth() == depth.activations)
            {
                returned = results::read(session, values);
            }
        };
        note_return(self.session);
        let ending = self.run_until(self.below(depth.activations), |session| {
            note_return(session);
            outside(session, symbols, depth)
        })?;
        let has_returned = self.session.depth() < depth.activations
            && depth.inlined == 0
            && !self.session.has_ended();
        let mut reply = self.show_stop(ending, Grain::Lines)?;
        let result = self.view().zip(frame).zip(returned).filter(|_| has_returned);
        reply.extend(result.and_then(|((view, frame), parts)| results::show(&view, frame, &parts)));
        Ok(reply)
    }
}
