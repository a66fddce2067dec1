//! What the debugger keeps from one command to the next.

use std::collections::BTreeMap;

use tvm_vm::internal::{Place, Session};

use super::expression::Scope;
use super::points::{Site, StopPoints};
use super::source::{SourceFrame, View, frames};
use super::symbols::{Stop, Symbols};
use crate::source_text::SourceText;

/// What to print, or what is wrong with the command.
pub(super) type Reply = Result<String, String>;

pub(super) const NO_SYMBOLS: &str = "there is no debug information; start with `tvm debug -g`";

/// Why a command has stopped the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Done,
    Breakpoint(u32),
    Watchpoint(u32),
    Interrupted,
}

pub struct Debugger<'s, 'a, 'w> {
    pub session: &'s mut Session<'a, 'w>,
    /// With them, names and lines are the source's.
    pub symbols: Option<&'s Symbols>,
    /// The selected frame, counted from the innermost. With symbols, an inlined call is a frame too.
    pub(super) frame: usize,
    /// Of the lines that begin at this packet, the one that the program has stopped for.
    pub(super) chosen: Option<Stop>,
    pub reason: Reason,
    pub(super) points: StopPoints<'s>,
    /// What to show at each stop, by its number.
    pub(super) displays: BTreeMap<u32, String>,
    pub(super) sources: SourceText,
    /// The command that an empty line stands for.
    pub(super) repeated: String,
    pub has_quit: bool,
}

impl<'s, 'a, 'w> Debugger<'s, 'a, 'w> {
    pub fn new(session: &'s mut Session<'a, 'w>, symbols: Option<&'s Symbols>) -> Self {
        Self {
            session,
            symbols,
            frame: 0,
            chosen: None,
            reason: Reason::Done,
            points: StopPoints::default(),
            displays: BTreeMap::new(),
            sources: SourceText::default(),
            repeated: String::new(),
            has_quit: false,
        }
    }

    /// There are none without symbols.
    pub fn source_frames(&self) -> impl Iterator<Item = SourceFrame<'s>> {
        self.symbols.into_iter().flat_map(|symbols| frames(self.session, symbols, self.chosen))
    }

    pub fn view_of(&self, frame: SourceFrame<'s>) -> Option<View<'_, 's, 'a, 'w>> {
        Some(View::new(self.session, self.symbols?, frame, self.source_frames().next()?))
    }

    /// Of the selected frame.
    pub(super) fn view(&self) -> Option<View<'_, 's, 'a, 'w>> {
        self.view_of(self.source_frames().nth(self.frame)?)
    }

    pub(super) fn scope(&self) -> Scope<'_, 'a, 'w> {
        Scope::of(
            self.session,
            self.source_frames().nth(self.frame).map_or(self.frame, |frame| frame.activation),
        )
    }

    /// Where the selected activation is.
    pub(super) fn selected(&self) -> Place {
        self.scope().place()
    }

    /// The same, with the line that the selected frame is on.
    pub(super) fn selected_site(&self) -> Site {
        let source = self.source_frames().nth(self.frame).and_then(|frame| frame.source);
        Site { place: self.selected(), stop: source.map(|source| source.stop) }
    }

    /// The names that may follow a command here.
    pub(super) fn known_words(&self) -> Vec<String> {
        let printer = self.session.printer(self.selected().function);
        let (unit, function) = (printer.unit, printer.function);
        let mut words: Vec<_> =
            unit.functions().map(|(id, _)| unit.symbols[id].name.clone()).collect();
        words.extend(function.labels.values().map(|label| label.name.clone()));
        words.extend(function.banks.values().map(|bank| bank.name.clone()));
        words.extend(
            self.session
                .registers(self.scope().frame)
                .iter()
                .map(|(register, _)| register.to_string()),
        );
        words.extend(self.view().iter().flat_map(View::locals).map(|local| local.node.name()));
        words.extend(["breakpoints", "cycles"].map(String::from));
        words
    }
}
