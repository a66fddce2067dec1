//! The records that say where a variable is. They are read as plain text, once the body's names are
//! known, so that a broken one cannot fail the program.

use super::lexer::{Token, node_number};
use super::names::Name;
use super::parser::Parser;
use crate::front::ir::{DebugOperand, DebugRecord, InstructionId};
use crate::notes::RecordKind;

/// Before LLVM 19, a record was a call.
const CALL_STARTS: [&str; 2] = ["call void @llvm.dbg.", "tail call void @llvm.dbg."];

/// Parts `text` at the commas that are in no brackets or quotes, up to the bracket that ends it.
fn arguments(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut parts, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0_u32, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b',' | b')' if depth == 0 => {
                parts.push(text[start..at].trim().trim_start_matches("metadata "));
                start = at + 1;
                if byte == b')' {
                    return Some((parts, &text[start..]));
                }
            }
            b'(' | b'[' | b'{' | b'<' => depth += 1,
            b')' | b']' | b'}' | b'>' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

impl<'a> Parser<'a, '_> {
    /// Sets aside the records that come next.
    pub(super) fn skip_debug_records(&mut self) {
        loop {
            let rest = self.lexer.rest();
            let record = match self.lexer.token {
                Token::Hash => Some(rest.trim_start_matches("#dbg_")),
                Token::Word => CALL_STARTS.iter().find_map(|start| rest.strip_prefix(start)),
                _ => None,
            };
            let Some(line) = record.and_then(|record| record.lines().next()) else { return };
            if !line.starts_with("label") {
                self.locals.debug_records.push((self.locals.body.instructions.next_key(), line));
            }
            self.lexer.skip_line();
        }
    }

    pub(super) fn debug_record(&self, before: InstructionId, line: &str) -> Option<DebugRecord> {
        let (name, rest) = line.split_once('(')?;
        let (mut parts, rest) = arguments(rest)?;
        let location = match rest.split_once("!dbg ") {
            Some((_, attached)) => node_number(attached.split([',', ';']).next()?),
            None => node_number(parts.pop()?),
        }?;
        let inside = |text: &'_ str| {
            Some(text.strip_prefix("!DIExpression(")?.strip_suffix(')')?.to_owned())
        };
        let (kind, operand, variable, expression) = match (name, &parts[..]) {
            ("declare", &[address, variable, expression]) => {
                (RecordKind::Declaration, address, variable, inside(expression)?)
            }
            // While its memory is kept up to date, the variable is there.
            ("assign", &[_, variable, expression, _, address, offset])
                if self.debug_operand(address).is_some() =>
            {
                let both = [
                    inside(offset)?,
                    inside(expression)?
                        .split("DW_OP_LLVM_fragment")
                        .nth(1)
                        .map(|rest| format!("DW_OP_LLVM_fragment{rest}"))
                        .unwrap_or_default(),
                ];
                (RecordKind::Address, address, variable, both.join(", "))
            }
            ("value" | "assign", &[value, variable, expression, ..]) => {
                (RecordKind::Value, value, variable, inside(expression)?)
            }
            ("addr", &[address, variable, expression]) => {
                (RecordKind::Address, address, variable, inside(expression)?)
            }
            ("declare_value", &[_, variable, ..]) => {
                (RecordKind::Value, "", variable, String::new())
            }
            _ => return None,
        };
        Some(DebugRecord {
            before,
            kind,
            operand: self.debug_operand(operand),
            variable: node_number(variable)?,
            expression,
            location,
        })
    }

    fn debug_operand(&self, text: &str) -> Option<DebugOperand> {
        let (ty, value) = text.rsplit_once(' ').filter(|_| !text.ends_with(')'))?;
        let named = |mark| value.strip_prefix(mark).map(|name: &str| name.trim_matches('"'));
        if let Some(name) = named('%') {
            return self.locals.known(Name::new(name)).map(DebugOperand::Value);
        }
        if let Some(name) = named('@') {
            return self.globals.get(name).map(|global| DebugOperand::Symbol(global.id));
        }
        // A float is written as the double of equal value.
        let double = || match value.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok().map(f64::from_bits),
            None => value.parse().ok(),
        };
        let (value, bits) = match (ty, value) {
            (_, "null") => (0, 64),
            ("i1", "true" | "false") => (u64::from(value == "true"), 1),
            ("double", _) => (double()?.to_bits(), 64),
            ("float", _) => ((double()? as f32).to_bits().into(), 32),
            _ => (
                value.parse::<i64>().ok()? as u64,
                ty.strip_prefix('i')?.parse().ok().filter(|bits| (1..=64).contains(bits))?,
            ),
        };
        Some(DebugOperand::Number { value, bits })
    }
}
