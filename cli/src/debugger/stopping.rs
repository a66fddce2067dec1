//! The commands that set, list and delete breakpoints and watchpoints.

use tvm_vm::internal::Storage;

use super::expression::{Scope, Term};
use super::points::{StopPoint, Trigger, holds};
use super::source::SourceFrame;
use super::state::{Debugger, Reply};
use super::watching::{Watched, WatchedValue};

/// Parts `PLACE if EXPR`.
fn split_condition(text: &str) -> (&str, Option<&str>) {
    match text.strip_prefix("if ").map(|condition| ("", condition)).or(text.split_once(" if ")) {
        Some((text, condition)) => (text.trim(), Some(condition.trim())),
        None => (text, None),
    }
}

impl<'s> Debugger<'s, '_, '_> {
    fn add_point(
        &mut self,
        text: &str,
        trigger: Trigger<'s>,
        condition: Option<&str>,
        is_temporary: bool,
    ) -> Result<u32, String> {
        let here = [self.selected_site()];
        if let Some(condition) = condition {
            let sites = if let Trigger::At(sites) = &trigger { &sites[..] } else { &here };
            let verdicts: Vec<_> = sites
                .iter()
                .map(|&site| holds(condition, self.session, self.symbols, site, true))
                .collect();
            if let (false, Some(Err(cause))) =
                (verdicts.iter().any(Result::is_ok), verdicts.first())
            {
                return Err(format!("the condition cannot be evaluated there: {cause}"));
            }
        }
        let (text, condition) = (text.to_owned(), condition.map(str::to_owned));
        Ok(self.points.add(StopPoint { text, trigger, condition, is_enabled: true, is_temporary }))
    }

    /// Gives its number.
    pub fn add_breakpoint(
        &mut self,
        place: &str,
        condition: Option<&str>,
        is_temporary: bool,
    ) -> Result<u32, String> {
        self.add_point(place, self.trigger(place)?, condition, is_temporary)
    }

    /// Where a breakpoint has come to lie, if that is in the source.
    pub fn frame_of_breakpoint(&self, number: u32) -> Option<SourceFrame<'s>> {
        let Trigger::At(sites) = &self.points.by_number.get(&number)?.trigger else { return None };
        Some(SourceFrame::of_activation(self.symbols?, 0, sites[0].place, Some(sites[0].stop?))[0])
    }

    fn break_at(&mut self, text: &str, is_temporary: bool) -> Reply {
        let (text, condition) = split_condition(text);
        let number = self.add_breakpoint(text, condition, is_temporary)?;
        let line = self
            .frame_of_breakpoint(number)
            .and_then(|frame| Some(format!("{}:{}", frame.file_name()?, frame.line()?)));
        Ok(format!(
            "{} {number} at {}\n",
            self.points.by_number[&number].title(),
            line.as_deref().unwrap_or(text)
        ))
    }

    pub(super) fn set_breakpoint(&mut self, text: &str) -> Reply {
        self.break_at(text, false)
    }

    pub(super) fn set_temporary_breakpoint(&mut self, text: &str) -> Reply {
        self.break_at(text, true)
    }

    pub(super) fn watch(&mut self, text: &str) -> Reply {
        let (text, condition) = split_condition(text);
        let storage = |scope: Scope| match scope.term(text)? {
            Term::Stored(storage) => Ok(Watched::Storage(storage)),
            Term::Computed(address) => {
                let storage = Storage::Memory { address: address.int() as u64, bytes: 4 };
                // A bad address is refused now, rather than never hit.
                scope.session.read(storage).map(|_| Watched::Storage(storage))
            }
        };
        let watched = match text.starts_with(['%', '$'])
            || text.starts_with(|first: char| first.is_ascii_digit())
        {
            true => storage(self.scope()),
            false => self.either(
                |view| Ok(Watched::Source(Box::new(WatchedValue::new(view, text)?))),
                storage,
            ),
        }?;
        let number = self.add_point(text, Trigger::Change(watched), condition, false)?;
        Ok(format!("Watchpoint {number} at {text}\n"))
    }

    /// All of them, if none is given.
    fn numbers(&self, text: &str) -> Result<Vec<u32>, String> {
        let known = |word: &str| {
            let number =
                word.parse().ok().filter(|number| self.points.by_number.contains_key(number));
            number.ok_or_else(|| format!("there is no breakpoint {word}"))
        };
        if text.is_empty() {
            Ok(self.points.by_number.keys().copied().collect())
        } else {
            text.split_whitespace().map(known).collect()
        }
    }

    pub(super) fn delete(&mut self, numbers: &str) -> Reply {
        self.numbers(numbers)?.iter().for_each(|number| _ = self.points.by_number.remove(number));
        Ok(String::new())
    }

    fn switch(&mut self, numbers: &str, is_enabled: bool) -> Reply {
        for number in self.numbers(numbers)? {
            self.points.by_number.entry(number).and_modify(|point| point.is_enabled = is_enabled);
        }
        Ok(String::new())
    }

    pub(super) fn enable(&mut self, numbers: &str) -> Reply {
        self.switch(numbers, true)
    }

    pub(super) fn disable(&mut self, numbers: &str) -> Reply {
        self.switch(numbers, false)
    }

    pub(super) fn list_points(&self) -> String {
        if self.points.by_number.is_empty() {
            return "No breakpoints or watchpoints.\n".to_owned();
        }
        let line = |(number, point): (&u32, &StopPoint)| {
            let kind = match point.trigger {
                Trigger::Change(_) => "watch",
                _ if point.is_temporary => "tbreak",
                _ => "break",
            };
            let condition = point.condition.as_ref().map(|condition| format!(" if {condition}"));
            format!(
                "{number}  {kind} {}{}{}\n",
                point.text,
                condition.unwrap_or_default(),
                if point.is_enabled { "" } else { " (disabled)" }
            )
        };
        self.points.by_number.iter().map(line).collect()
    }
}
