//! Reads the body of an instruction of the user's own.

use std::fmt::Write;

use super::cursor::{Cursor, Parsed, START, Token, error_at};
use super::graph::Graph;
use super::instructions::is_mnemonic;
use super::parser::{UnknownNames, parse};
use super::print::Printer;
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::MAX_OWN_BODY_BYTES;
use crate::meaning::Meaning;
use crate::opcode::TimingClass;
use crate::program::{Function, Unit};
use crate::register::Register;

impl Meaning {
    /// `text` is one function of this name. An error has its position in that text.
    pub fn parse(name: &str, unit: TimingClass, text: &str) -> Result<Self, Diagnostic> {
        check_name(name)?;
        let parsed = one_function(text)?;
        let Some((id, function)) = parsed.functions().next() else {
            return Err(error_at(
                START,
                format!("the body must be one function, from `.func {name}(...)` to `.end`"),
            ));
        };
        let symbol = &parsed.symbols[id];
        let header = symbol.position.unwrap_or(START);
        if symbol.name != name {
            return Err(error_at(
                header,
                format!("the body of `{name}` must have that name, not `{}`", symbol.name),
            ));
        }
        let mut graph = Graph::new(function, header)?;
        let returned = graph.read(function)?;
        let sources = (0..)
            .zip(&function.parameters)
            .map(|(number, parameter)| graph.source_type(number, parameter.class(), &returned))
            .collect();
        let results = returned.iter().map(|value| value.ty).collect();
        let returned = returned.iter().map(|value| value.term).collect();
        Ok(Self {
            name: name.to_owned(),
            unit,
            sources,
            results,
            steps: graph.steps,
            returned,
            text: printed(&parsed, function),
        })
    }
}

/// As [`Meaning::text`] holds it.
fn printed(unit: &Unit, function: &Function) -> String {
    let parameters: Vec<_> = function.parameters.iter().map(Register::to_string).collect();
    let mut text = format!("({})\n", parameters.join(", "));
    for packet in &function.packets {
        _ = writeln!(text, "    {}", Printer { unit, function }.packet(packet));
    }
    text
}

fn check_name(name: &str) -> Parsed<()> {
    let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let cause = if !is_word {
        "cannot name an instruction: use letters, digits and `_`, with no digit first"
    } else if is_mnemonic(name) || name == "main" {
        "is taken, so it cannot name an instruction of your own"
    } else {
        return Ok(());
    };
    Err(Diagnostic::new(format!("`{name:.60}` {cause}")))
}

fn one_function(text: &str) -> Parsed<Unit> {
    if text.len() > MAX_OWN_BODY_BYTES {
        return Err(error_at(
            START,
            format!("the body is too long: the limit is {MAX_OWN_BODY_BYTES} bytes"),
        ));
    }
    let (mut cursor, mut functions) = (Cursor::new(text), 0);
    while cursor.token != Token::End {
        functions += usize::from(cursor.at(".func"));
        let is_directive = cursor.token == Token::Word && cursor.text.starts_with('.');
        if functions > 1 || (is_directive && !cursor.at(".func") && !cursor.at(".end")) {
            return Err(cursor.error(format!(
                "a body is one function with no frame, bank or data, so it cannot have this `{}`",
                cursor.text
            )));
        }
        cursor.advance();
    }
    let unit = parse(Source::new("body", text), UnknownNames::Import, &[])
        .and_then(|unit| crate::validate::check_form(&unit).map(|()| unit));
    unit.map_err(|error| error.diagnostics()[0].clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::meaning::Term;
    use crate::opcode::Type;

    fn meaning(parameters: &str, body: &str) -> Result<Meaning, (u32, String)> {
        let text = format!(".func own({parameters})\n{}\n.end", body.replace("; ", "\n"));
        let parsed = Meaning::parse("own", TimingClass::Alu, &text);
        parsed.map_err(|error| (error.position.map_or(0, |at| at.line), error.message))
    }

    #[test]
    fn what_cannot_be_an_instruction_is_refused_by_line() {
        let long = "add.i32 %r0, %r0, #1; ".repeat(257) + "ret %r0";
        for (body, line, cause) in [
            ("again:; add.i32 %r0, %r0, #1; br again", 4, "branch or loop"),
            ("ld.i32 %r0, [%r0]; ret %r0", 2, "touch memory"),
            ("nop; udiv.i32 %r0, %r0, #3; ret %r0", 3, "divide integers"),
            ("call other(%r0) -> %r0; ret %r0", 2, "call a function"),
            (".bank R, 4; ret %r0", 2, "no frame, bank or data"),
            ("add.i32 %r0, %r0, %sp; ret %r0", 2, "`%sp`"),
            ("cycles.i32 %r0; ret %r0", 2, "cycle counter"),
            ("r2p %p0, %r0; @%p0 mov.i32 %r1, #1; ret %r1", 4, "`%r1` may hold no value"),
            ("ret", 2, "one result or two"),
            ("ret %sp", 2, "may hold no value"),
            (&long, 258, "the limit is 256"),
        ] {
            let (found, message) = meaning("%r0", body).unwrap_err();
            assert!(found == line && message.contains(cause), "{found}: {message}");
        }
        assert!(meaning("%r0, %r1, %r2, %r3, %f0", "ret %r0").unwrap_err().1.contains("at most 4"));
        assert!(
            Meaning::parse("Add", TimingClass::Alu, "").unwrap_err().message.contains("is taken")
        );
    }

    #[test]
    fn opposite_guards_make_one_choice() {
        let own =
            meaning("%r0, %p0", "@%p0 neg.i32 %r1, %r0; @!%p0 mov.i32 %r1, #1; ret %r1").unwrap();
        assert_eq!(
            (&own.sources[..], &own.results[..]),
            (&[Type::I32, Type::P][..], &[Type::I32][..])
        );
        assert_eq!(own.steps[2].inputs[..], [Term::Source(1), Term::Step(0), Term::Step(1)]);
    }

    #[test]
    fn only_a_source_that_is_just_added_accumulates() {
        let accumulator =
            |body| meaning("%r0, %r1", body).unwrap().accumulator().map(|(source, _)| source);
        assert_eq!(accumulator("mul.i32 %r2, %r0, %r0; add.i32 %r2, %r2, %r1; ret %r2"), Some(1));
        assert_eq!(accumulator("mul.i32 %r2, %r0, %r1; add.i32 %r2, %r2, %r1; ret %r2"), None);
        assert_eq!(accumulator("mul.i32 %r2, %r0, %r0; sub.i32 %r2, %r2, %r1; ret %r2"), None);
    }
}
