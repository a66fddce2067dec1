//! The commands that show or change the state.

use tvm_isa::internal::{Class, Resource};
use tvm_vm::Outcome;
use tvm_vm::internal::{Place, Session, Storage};

use super::expression::{Scope, Term, Value, class_of};
use super::stopping::Trigger;
use super::{Debugger, Reply};

const LISTED_AROUND: usize = 4;
const MOST_SHOWN: usize = 4096;

/// What the last packet wrote: the place, its old value if it had one, and its new value.
pub fn last_writes(session: &Session) -> impl Iterator<Item = (String, Option<Value>, Value)> {
    let bits = Scope { session, frame: 0 }.word_bits();
    session.changes().into_iter().map(move |it| {
        let value = |held| Value::from_bits(it.class, held, bits);
        (it.name, it.old.map(value), value(it.new))
    })
}

impl Debugger<'_, '_, '_> {
    pub(super) fn selected(&self) -> Place {
        self.session.frames().nth(self.frame).map_or(self.session.place(), |it| it.0)
    }

    fn packet_text(&self, place: Place) -> String {
        self.session.printer(place.function).packet(self.session.packet(place)).to_string()
    }

    pub(super) fn show_stop(&mut self, reason: Option<String>) -> Reply {
        self.frame = 0;
        let (session, cycles) = (&*self.session, self.session.cycles());
        let changes = last_writes(session).map(|(place, old, new)| match old {
            Some(old) => format!("  {place}: {old} -> {new}"),
            None => format!("  {place}: no value -> {new}"),
        });
        let mut lines: Vec<_> = reason.into_iter().chain(changes).collect();
        match session.outcome().map_err(|error| error.to_string())? {
            Some(Outcome::Exit(status)) => lines
                .push(format!("The program exited with status {status} after {cycles} cycles.")),
            Some(Outcome::Abort) => {
                lines.push(format!("The program called `abort` after {cycles} cycles."))
            }
            Some(Outcome::Limit) => {
                lines.push(format!("The program reached its limit after {cycles} cycles."))
            }
            trap => {
                lines.extend(trap.and_then(|it| {
                    if let Outcome::Trap(trap) = it {
                        Some(format!("Trap: {}", trap.cause))
                    } else {
                        None
                    }
                }));
                lines.extend(session.frames().take(1).map(|(place, frame)| {
                    format!("cycle {cycles}, {frame}\n=> {}", self.packet_text(place))
                }));
            }
        }
        Ok(lines.join("\n") + "\n")
    }

    pub(super) fn print(&mut self, text: &str) -> Reply {
        let (is_hexadecimal, text) =
            text.strip_prefix("/x").map_or((false, text), |rest| (true, rest.trim()));
        let mask = u64::MAX >> (64 - self.scope().word_bits());
        Ok(match self.scope().evaluate(text).map_err(|cause| format!("{text}: {cause}"))? {
            Value::Int(value) if is_hexadecimal => format!("{text} = {:#x}\n", value as u64 & mask),
            value => format!("{text} = {value}\n"),
        })
    }

    pub(super) fn set(&mut self, text: &str) -> Reply {
        let text = text.strip_prefix("var ").unwrap_or(text);
        let (place, value) =
            text.split_once('=').or_else(|| text.split_once(' ')).ok_or("write `set %r0 = 7`")?;
        let Term::Stored(storage) = self.scope().term(place)? else {
            return Err("only a register, a cell or `[ADDRESS]` can be set".to_owned());
        };
        let bits = self.scope().evaluate(value)?.to_bits(class_of(storage));
        self.session.write(storage, bits).map(|()| String::new())
    }

    pub(super) fn registers(&mut self, _: &str) -> Reply {
        let line = |(register, storage)| {
            Some(format!("{register} = {}\n", self.scope().value(Term::Stored(storage)).ok()?))
        };
        Ok(self.session.registers(self.frame).into_iter().filter_map(line).collect())
    }

    pub(super) fn bank(&mut self, name: &str) -> Reply {
        let banks = self
            .session
            .function(self.selected().function)
            .banks
            .iter()
            .filter(|(_, bank)| name.is_empty() || bank.name == name);
        let (session, frame) = (&*self.session, self.frame);
        let cells = |id| (0..).map_while(move |number| session.cell(frame, id, number));
        let shown = |id| {
            cells(id)
                .filter_map(|it| Some(self.scope().value(Term::Stored(it)).ok()?.to_string()))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let text: String =
            banks.map(|(id, bank)| format!("{} = [{}]\n", bank.name, shown(id))).collect();
        if text.is_empty() {
            Err(format!("this function has no bank {name}").trim_end().to_owned())
        } else {
            Ok(text)
        }
    }

    pub(super) fn examine(&mut self, text: &str) -> Reply {
        let (letters, address) = text
            .strip_prefix('/')
            .map_or(("", text), |rest| rest.split_once(' ').unwrap_or((rest, "")));
        let start = self.scope().evaluate(address)?.int() as u64;
        let count =
            letters.trim_end_matches(char::is_alphabetic).parse().unwrap_or(1).min(MOST_SHOWN);
        let format = letters.chars().find(|it| "xdufcs".contains(*it)).unwrap_or('x');
        let bytes = letters
            .chars()
            .find_map(|it| "bhwg".find(it))
            .map_or(if "cs".contains(format) { 1 } else { 4 }, |power| 1 << power);
        let read = |number: usize| {
            self.session.read(Storage::Memory {
                address: start.wrapping_add(number as u64 * u64::from(bytes)),
                bytes,
            })
        };
        if format == 's' {
            let text: Vec<_> = (0..MOST_SHOWN)
                .map_while(|at| read(at).ok().map(|it| it as u8).filter(|&it| it != 0))
                .collect();
            return read(0).map(|_| format!("{start:#x}: \"{}\"\n", text.escape_ascii()));
        }
        let show = |bits: u64| match format {
            'd' => Value::from_bits(Class::Int, bits, 8 * bytes).to_string(),
            'f' => Value::from_bits(if bytes == 8 { Class::F64 } else { Class::F32 }, bits, 0)
                .to_string(),
            'u' => bits.to_string(),
            'c' => format!("'{}'", (bits as u8).escape_ascii()),
            _ => format!("{bits:#0width$x}", width = 2 + 2 * bytes as usize),
        };
        let units =
            (0..count).map(|number| read(number).map(show)).collect::<Result<Vec<_>, _>>()?;
        Ok(units
            .chunks(4)
            .zip((start..).step_by(4 * bytes as usize))
            .map(|(row, address)| format!("{address:#x}: {}\n", row.join(" ")))
            .collect())
    }

    pub(super) fn backtrace(&mut self, _: &str) -> Reply {
        Ok(self
            .session
            .frames()
            .take(MOST_SHOWN)
            .enumerate()
            .map(|(number, (_, frame))| format!("#{number} {frame}\n"))
            .collect())
    }

    pub(super) fn select_frame(&mut self, text: &str) -> Reply {
        let number = if text.is_empty() {
            self.frame
        } else {
            text.parse().map_err(|_| "write `frame N`")?
        };
        let (place, frame) = self
            .session
            .frames()
            .nth(number)
            .ok_or_else(|| format!("there is no frame {number}"))?;
        self.frame = number;
        Ok(format!("#{number} {frame}\n=> {}\n", self.packet_text(place)))
    }

    pub(super) fn list(&mut self, text: &str) -> Reply {
        let Trigger::At(places) = self.trigger(text)? else {
            return Err("a cycle is not a place".to_owned());
        };
        let (printer, mut lines, mut shown) =
            (self.session.printer(places[0].function), String::new(), None);
        for packet in places[0].packet.saturating_sub(LISTED_AROUND)
            ..printer.function.packets.len().min(places[0].packet + LISTED_AROUND + 1)
        {
            let place = Place { packet, ..places[0] };
            lines.extend(
                printer
                    .function
                    .labels
                    .values()
                    .filter(|it| it.packet == packet)
                    .map(|it| format!("{}:\n", it.name)),
            );
            if let Some(location) = self.session.packet(place).instructions[0]
                .location
                .filter(|&it| shown.replace(it) != Some(it))
            {
                let file = &printer.unit.files[location.file];
                let source = crate::loading::source_lines(file)
                    .into_iter()
                    .nth((location.line as usize).wrapping_sub(1))
                    .unwrap_or_default();
                lines += &format!("   // {file}:{}: {}\n", location.line, source.trim());
            }
            lines += &format!(
                "{} {}\n",
                if place == self.selected() { "=>" } else { "  " },
                self.packet_text(place)
            );
        }
        Ok(lines)
    }

    pub(super) fn why(&mut self, _: &str) -> Reply {
        let (session, now) = (&*self.session, self.session.cycles());
        let Some((cycles, _)) = session.stall() else {
            return Ok(format!("The packet waits for nothing, and issues at cycle {now}.\n"));
        };
        let explain = |wait: tvm_vm::internal::Wait| {
            let printer = session.printer(wait.producer.function);
            let name = match wait.resource {
                Resource::Register(register) => register.to_string(),
                Resource::Bank(bank) => format!("bank {}", printer.function.banks[bank].name),
            };
            let producer = session
                .packet(wait.producer)
                .instructions
                .iter()
                .find(|it| it.writes().any(|it| it == wait.resource));
            let producer =
                producer.map(|it| printer.instruction(it).to_string()).unwrap_or_default();
            format!(
                "  {name} is ready at cycle {}: `{producer}` issued at cycle {}, with {} latency {}\n",
                wait.ready,
                wait.issued,
                wait.class.key(),
                wait.ready - wait.issued
            )
        };
        Ok(format!(
            "The packet waits {cycles} cycles, and issues at cycle {}.\n{}",
            now + cycles,
            session.waits().into_iter().map(explain).collect::<String>()
        ))
    }
}
