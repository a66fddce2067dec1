//! The commands that show and change values.

use super::expression::{Scope, Term, class_of};
use super::number::Number;
use super::source::{Format, Typed, View};
use super::state::{Debugger, NO_SYMBOLS, Reply};
use super::symbols::Type;

/// Parts `A = B` at the sign that is part of no operator.
fn split_assignment(text: &str) -> Option<(&str, &str)> {
    let is_alone = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(['=', '!', '<', '>']) && !text[at + 1..].starts_with('=')
    };
    text.match_indices('=').find(is_alone).map(|(at, _)| (&text[..at], &text[at + 1..]))
}

impl<'s> Debugger<'s, '_, '_> {
    /// Takes an expression as the source's, and if it makes no sense so, as the machine's.
    pub(super) fn either<T>(
        &self,
        of_source: impl Fn(&View<'_, 's, '_, '_>) -> Result<T, String>,
        of_machine: impl FnOnce(Scope) -> Result<T, String>,
    ) -> Result<T, String> {
        let Some(view) = self.view() else { return of_machine(self.scope()) };
        of_source(&view).or_else(|cause| match of_source(&view.dry()) {
            Ok(_) => Err(cause),
            Err(_) => of_machine(self.scope()).map_err(|_| cause),
        })
    }

    fn shown(&self, text: &str) -> Reply {
        let (format, text) = Format::parse(text)?;
        let of_machine = |scope: Scope| {
            Ok(match scope.evaluate(text)? {
                Number::Int(value) if format.0 == Some('x') => {
                    format!("{:#x}", value as u64 & u64::MAX >> (64 - scope.word_bits()))
                }
                value => value.to_string(),
            })
        };
        let value = self.either(|view| view.show_alone(&view.evaluate(text)?, format), of_machine);
        value.map(|value| format!("{text} = {value}\n")).map_err(|cause| format!("{text}: {cause}"))
    }

    pub(super) fn print(&mut self, text: &str) -> Reply {
        self.shown(text)
    }

    /// Those that have a value here.
    pub(super) fn shown_displays(&self) -> String {
        self.displays
            .iter()
            .filter_map(|(number, text)| Some(format!("{number}: {}", self.shown(text).ok()?)))
            .collect()
    }

    pub(super) fn display(&mut self, text: &str) -> Reply {
        if text.is_empty() {
            return Ok(self.shown_displays());
        }
        let (shown, number) =
            (self.shown(text)?, self.displays.keys().last().map_or(1, |last| last + 1));
        self.displays.insert(number, text.to_owned());
        Ok(format!("{number}: {shown}"))
    }

    pub(super) fn undisplay(&mut self, numbers: &str) -> Reply {
        for word in numbers.split_whitespace() {
            word.parse()
                .ok()
                .and_then(|number| self.displays.remove(&number))
                .ok_or_else(|| format!("there is no display {word}"))?;
        }
        self.displays.retain(|_, _| !numbers.is_empty());
        Ok(String::new())
    }

    pub(super) fn set(&mut self, text: &str) -> Reply {
        let text = text.strip_prefix("var ").or(text.strip_prefix("variable ")).unwrap_or(text);
        let (place, value) = split_assignment(text)
            .or_else(|| text.split_once(' '))
            .ok_or("write `set x = 7`, or `set %r0 = 7`")?;
        let of_machine = |scope: Scope| {
            let Term::Stored(storage) = scope.term(place)? else {
                return Err("only a register, a cell or `[ADDRESS]` can be set".to_owned());
            };
            Ok(vec![(storage, scope.evaluate(value)?.to_bits(class_of(storage)))])
        };
        let writes =
            self.either(|view| view.assignment(view.evaluate(place)?, value), of_machine)?;
        writes
            .into_iter()
            .try_for_each(|(storage, bits)| self.session.write(storage, bits))
            .map(|()| String::new())
    }

    /// `value` is an expression in frame `number`.
    pub fn assign(&mut self, number: usize, target: Typed<'s>, value: &str) -> Result<(), String> {
        let view = self
            .source_frames()
            .nth(number)
            .and_then(|frame| self.view_of(frame))
            .ok_or(NO_SYMBOLS)?;
        let writes = view.assignment(target, value)?;
        writes.into_iter().try_for_each(|(storage, bits)| self.session.write(storage, bits))
    }

    pub(super) fn print_type(&mut self, text: &str) -> Reply {
        Ok(format!("type = {}\n", self.view().ok_or(NO_SYMBOLS)?.type_of(text)?.definition()))
    }

    pub(super) fn what_is(&mut self, text: &str) -> Reply {
        Ok(format!("type = {}\n", self.view().ok_or(NO_SYMBOLS)?.type_of(text)?.name()))
    }

    fn list_variables(&self, are_arguments: bool) -> Reply {
        let view = self.view().ok_or(NO_SYMBOLS)?;
        let wanted = view
            .named_locals()
            .into_iter()
            .filter(|local| local.argument().is_some() == are_arguments);
        let lines: String = wanted
            .map(|local| {
                format!(
                    "{} = {}\n",
                    local.node.name(),
                    view.show(&view.value_of(&local), Format::default())
                )
            })
            .collect();
        Ok(if lines.is_empty() {
            format!("No {}.\n", if are_arguments { "arguments" } else { "locals" })
        } else {
            lines
        })
    }

    fn whereabouts(&self, name: &str) -> Reply {
        let view = self.view().ok_or(NO_SYMBOLS)?;
        let Some(variable) = view.variable(name) else {
            return Ok(format!(
                "{name} is at address {:#x}.\n",
                view.address_of(&view.evaluate(name)?)?
            ));
        };
        let mut pieces = view.pieces(&variable, &Type::of(variable.node, "type"));
        pieces.retain(|piece| !piece.whereabouts.is_empty());
        Ok(match &pieces[..] {
            [] => format!("{name} is optimized out here.\n"),
            [only] if only.bits.start == 0 => format!("{name} is {}.\n", only.whereabouts),
            _ => pieces
                .iter()
                .map(|piece| {
                    format!(
                        "Bits {} to {} of {name} are {}.\n",
                        piece.bits.start,
                        piece.bits.end - 1,
                        piece.whereabouts
                    )
                })
                .collect(),
        })
    }

    pub(super) fn info(&mut self, text: &str) -> Reply {
        let (topic, rest) = text.split_once(' ').unwrap_or((text, ""));
        let topics =
            ["breakpoints", "watchpoints", "registers", "locals", "args", "address", "display"];
        match topics
            .into_iter()
            .find(|name| !topic.is_empty() && name.starts_with(&topic.to_ascii_lowercase()))
        {
            Some("breakpoints" | "watchpoints") => Ok(self.list_points()),
            Some("registers") => self.registers(""),
            Some("locals") => self.list_variables(false),
            Some("args") => self.list_variables(true),
            Some("address") => self.whereabouts(rest.trim()),
            Some(_) => Ok(self
                .displays
                .iter()
                .map(|(number, text)| format!("{number}: {text}\n"))
                .collect()),
            None => Err("write `info` and one of `breakpoints`, `registers`, `locals`, `args`, \
                         `display` and `address NAME`"
                .to_owned()),
        }
    }
}
