//! Breakpoints and watchpoints.

use std::collections::BTreeMap;

use tvm_isa::internal::{Function, Instruction, did_you_mean};
use tvm_vm::internal::{Place, Session, Storage};

use super::expression::{Scope, Term, class_of};
use super::{Debugger, Reply};

pub(super) enum Trigger {
    At(Vec<Place>),
    Cycle(u64),
    Change(Storage),
}

struct Point {
    text: String,
    trigger: Trigger,
    condition: Option<String>,
}

#[derive(Default)]
pub(super) struct Points {
    by_number: BTreeMap<u32, Point>,
    last_number: u32,
}

/// What the points compare the next state with.
pub(super) struct Before {
    cycles: u64,
    watched: Vec<Result<u64, String>>,
}

impl Points {
    pub fn before(&self, session: &Session) -> Before {
        let watched = self.by_number.values().filter_map(|point| {
            if let Trigger::Change(it) = point.trigger { Some(session.read(it)) } else { None }
        });
        Before { cycles: session.cycles(), watched: watched.collect() }
    }

    /// Why the program should stop here.
    pub fn hit(&self, session: &Session, before: &Before) -> Option<String> {
        let (scope, mut watched) = (Scope { session, frame: 0 }, before.watched.iter());
        self.by_number.iter().find_map(|(number, point)| {
            let what = match &point.trigger {
                Trigger::At(places) => (places.contains(&session.place()) && !session.has_ended())
                    .then(|| format!("Breakpoint {number}")),
                Trigger::Cycle(cycle) => (before.cycles < *cycle && *cycle <= session.cycles())
                    .then(|| format!("Breakpoint {number}")),
                Trigger::Change(storage) => {
                    let (old, new) = (watched.next()?, session.read(*storage).ok()?);
                    let show = |bits: u64| {
                        super::expression::Value::from_bits(
                            class_of(*storage),
                            bits,
                            if let Storage::Memory { .. } = storage {
                                32
                            } else {
                                scope.word_bits()
                            },
                        )
                    };
                    (*old != Ok(new)).then(|| {
                        format!(
                            "Watchpoint {number}, {}: {} -> {}",
                            point.text,
                            old.as_ref().map_or("no value".to_owned(), |&it| show(it).to_string()),
                            show(new)
                        )
                    })
                }
            }?;
            match point.condition.as_ref().map(|condition| scope.evaluate(condition)) {
                Some(Ok(value)) if !value.holds() => None,
                Some(Err(cause)) => Some(format!("{what}, whose condition fails: {cause}")),
                _ => Some(what),
            }
        })
    }
}

impl Debugger<'_, '_, '_> {
    pub(super) fn trigger(&self, text: &str) -> Result<Trigger, String> {
        let (printer, here) = (self.session.printer(self.selected().function), self.selected());
        let unit = printer.unit;
        if let Some(cycle) = text
            .strip_prefix("cycle ")
            .or(text.strip_prefix('@'))
            .and_then(|it| it.trim().parse().ok())
        {
            return Ok(Trigger::Cycle(cycle));
        }
        let (outer, inner) =
            text.rsplit_once(':').filter(|_| unit.find(text).is_none()).unwrap_or(("", text));
        let is_file = |name: &str| outer.is_empty() || std::path::Path::new(name).ends_with(outer);
        let is_on = |line: u32, it: &Instruction| {
            it.location.is_some_and(|it| it.line == line && is_file(&unit.files[it.file]))
                || it
                    .position
                    .zip(unit.text_name.as_ref())
                    .is_some_and(|(it, name)| it.line == line && is_file(name))
        };
        let packets = |name: &str, function: &Function| -> Vec<usize> {
            let has = |line, packet: usize| {
                function.packets[packet].instructions.iter().any(|it| is_on(line, it))
            };
            // A line stops once in each straight run of packets.
            let starts_run = |packet: usize| {
                packet == 0
                    || function.packets[packet - 1].transfer().is_some()
                    || function.labels.values().any(|it| it.packet == packet)
            };
            match inner.parse() {
                Ok(line) => (0..function.packets.len())
                    .filter(|&it| {
                        has(line, it)
                            && !(1..=it)
                                .rev()
                                .take_while(|&it| !starts_run(it))
                                .any(|it| has(line, it - 1))
                    })
                    .collect(),
                Err(_) if name == text => vec![0],
                Err(_) => function
                    .labels
                    .values()
                    .filter(|it| it.name == inner && (outer.is_empty() || outer == name))
                    .map(|it| it.packet)
                    .collect(),
            }
        };
        let all = unit.functions().flat_map(|(id, function)| {
            packets(&unit.symbols[id].name, function)
                .into_iter()
                .map(move |packet| Place { function: id, packet })
        });
        let mut places: Vec<_> = if text.is_empty() { vec![here] } else { all.collect() };
        if inner.parse::<u32>().is_err() && places.iter().any(|it| it.function == here.function) {
            places.retain(|it| it.function == here.function);
        }
        let hint = || {
            did_you_mean(text, &self.completions()[1])
                .map(|hint| format!("; {hint}"))
                .unwrap_or_default()
        };
        if places.is_empty() {
            Err(format!("there is no function, label or line with code at `{text}`{}", hint()))
        } else {
            Ok(Trigger::At(places))
        }
    }

    fn add(
        &mut self,
        kind: &str,
        text: &str,
        trigger: impl FnOnce(&Self, &str) -> Result<Trigger, String>,
    ) -> Reply {
        let (text, condition) =
            text.split_once(" if ").map_or((text, None), |(text, condition)| {
                (text.trim(), Some(condition.trim().to_owned()))
            });
        let point = Point { text: text.to_owned(), trigger: trigger(self, text)?, condition };
        self.points.last_number += 1;
        self.points.by_number.insert(self.points.last_number, point);
        Ok(format!("{kind} {} at {text}\n", self.points.last_number))
    }

    pub(super) fn set_breakpoint(&mut self, text: &str) -> Reply {
        self.add("Breakpoint", text, Self::trigger)
    }

    pub(super) fn watch(&mut self, text: &str) -> Reply {
        self.add("Watchpoint", text, |this, text| match this.scope().term(text)? {
            Term::Stored(storage) => Ok(Trigger::Change(storage)),
            Term::Value(address) => {
                let storage = Storage::Memory { address: address.int() as u64, bytes: 4 };
                this.session.read(storage).map(|_| Trigger::Change(storage))
            }
        })
    }

    pub(super) fn delete(&mut self, numbers: &str) -> Reply {
        let known = |word: &str| {
            word.parse()
                .ok()
                .filter(|it| self.points.by_number.contains_key(it))
                .ok_or_else(|| format!("there is no breakpoint {word}"))
        };
        let numbers = numbers.split_whitespace().map(known).collect::<Result<Vec<u32>, _>>()?;
        self.points.by_number.retain(|number, _| !numbers.is_empty() && !numbers.contains(number));
        Ok(String::new())
    }

    pub(super) fn info(&mut self, what: &str) -> Reply {
        let line = |(number, point): (&u32, &Point)| {
            let kind = if matches!(point.trigger, Trigger::Change(_)) { "watch" } else { "break" };
            format!(
                "{number}  {kind} {}{}\n",
                point.text,
                point.condition.as_ref().map(|it| format!(" if {it}")).unwrap_or_default()
            )
        };
        match ["breakpoints", "watchpoints", "registers"]
            .iter()
            .position(|name| !what.is_empty() && name.starts_with(what))
        {
            Some(2) => self.registers(""),
            Some(_) if self.points.by_number.is_empty() => {
                Ok("No breakpoints or watchpoints.\n".to_owned())
            }
            Some(_) => Ok(self.points.by_number.iter().map(line).collect()),
            None => Err("write `info breakpoints` or `info registers`".to_owned()),
        }
    }
}
