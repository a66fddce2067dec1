//! The debugger's expressions: registers, cells, memory, symbols and numbers, with C's operators.

use std::fmt;

use tvm_isa::internal::{Class, Register};
use tvm_vm::internal::{Session, Storage};

const MAX_DEPTH: u32 = 64;
/// From the loosest binding. A longer operator stands before one that it starts with.
const LEVELS: [&[&str]; 9] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!=", "<=", ">=", "<", ">"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    F32(f32),
    F64(f64),
}

impl Value {
    /// An int of `bits` is read as signed.
    pub fn from_bits(class: Class, value: u64, bits: u32) -> Self {
        match class {
            Class::F32 => Self::F32(f32::from_bits(value as u32)),
            Class::F64 => Self::F64(f64::from_bits(value)),
            Class::Index => Self::Int((value as i32).into()),
            _ => Self::Int((value << (64 - bits)) as i64 >> (64 - bits)),
        }
    }

    pub fn to_bits(self, class: Class) -> u64 {
        match class {
            Class::F32 => (self.float() as f32).to_bits().into(),
            Class::F64 => self.float().to_bits(),
            Class::Predicate => self.holds().into(),
            _ => self.int() as u64,
        }
    }

    fn float(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::F32(value) => value.into(),
            Self::F64(value) => value,
        }
    }

    pub fn int(self) -> i64 {
        if let Self::Int(value) = self { value } else { self.float() as i64 }
    }

    pub fn holds(self) -> bool {
        self.float() != 0.0
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => value.fmt(f),
            // `Debug` has an exponent where `Display` has hundreds of zeros.
            Self::F32(value) => f.pad(format!("{value:?}").trim_end_matches(".0")),
            Self::F64(value) => f.pad(format!("{value:?}").trim_end_matches(".0")),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Term {
    Value(Value),
    Stored(Storage),
}

pub fn class_of(storage: Storage) -> Class {
    if let Storage::Word { class, .. } = storage { class } else { Class::Int }
}

/// An activation of a session, counted from the innermost.
#[derive(Clone, Copy)]
pub struct Scope<'s, 'a, 'w> {
    pub session: &'s Session<'a, 'w>,
    pub frame: usize,
}

impl Scope<'_, '_, '_> {
    pub fn word_bits(&self) -> u32 {
        self.session.printer(self.session.place().function).unit.machine.description().word.bits()
    }

    pub fn value(&self, term: Term) -> Result<Value, String> {
        match term {
            Term::Value(value) => Ok(value),
            Term::Stored(storage) => {
                let bits = if let Storage::Memory { bytes, .. } = storage {
                    8 * bytes
                } else {
                    self.word_bits()
                };
                Ok(Value::from_bits(class_of(storage), self.session.read(storage)?, bits))
            }
        }
    }

    pub fn term(self, text: &str) -> Result<Term, String> {
        let mut parser = Parser { scope: self, rest: text.trim(), depth: 0 };
        let term = parser.binary(0)?;
        if parser.rest.is_empty() {
            Ok(term)
        } else {
            Err(format!("cannot make sense of `{}`", parser.rest))
        }
    }

    pub fn evaluate(self, text: &str) -> Result<Value, String> {
        self.value(self.term(text)?)
    }
}

struct Parser<'t, 's, 'a, 'w> {
    scope: Scope<'s, 'a, 'w>,
    rest: &'t str,
    depth: u32,
}

impl<'t> Parser<'t, '_, '_, '_> {
    fn eat(&mut self, mark: &str) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn binary(&mut self, level: usize) -> Result<Term, String> {
        let Some(operators) = LEVELS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        let is_next = |rest: &str, operator: &str| {
            rest.starts_with(operator)
                && !(operator.len() == 1
                    && rest[1..].starts_with(operator)
                    && "|&<>".contains(operator))
        };
        while let Some(operator) = operators.iter().find(|it| is_next(self.rest, it)) {
            self.eat(operator);
            let (a, right) = (self.scope.value(left)?, self.binary(level + 1)?);
            left = Term::Value(apply(operator, a, self.scope.value(right)?)?);
        }
        Ok(left)
    }

    fn inner(&mut self, closing: &str) -> Result<Term, String> {
        let term = self.binary(0)?;
        if self.eat(closing) { Ok(term) } else { Err(format!("expected `{closing}`")) }
    }

    fn unary(&mut self) -> Result<Term, String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("an expression may nest at most {MAX_DEPTH} deep"));
        }
        let mark = ["(", "[", "*", "-", "!", "##", "#"].into_iter().find(|mark| self.eat(mark));
        let term = match mark {
            None => self.atom(),
            Some("(") => self.inner(")"),
            Some("[") => self.inner("]"),
            Some(_) => self.unary(),
        }?;
        self.depth -= 1;
        Ok(match mark {
            Some("[" | "*") => Term::Stored(Storage::Memory {
                address: self.scope.value(term)?.int() as u64,
                bytes: 4,
            }),
            Some("-") => Term::Value(apply("*", Value::Int(-1), self.scope.value(term)?)?),
            Some("!") => Term::Value(Value::Int((!self.scope.value(term)?.holds()).into())),
            _ => term,
        })
    }

    fn atom(&mut self) -> Result<Term, String> {
        let is_part = |(at, letter): &(usize, char)| {
            letter.is_alphanumeric() || "_.$".contains(*letter) || (*at == 0 && *letter == '%')
        };
        let word = &self.rest
            [..self.rest.char_indices().find(|it| !is_part(it)).map_or(self.rest.len(), |it| it.0)];
        self.eat(word);
        let Scope { session, frame } = self.scope;
        let printer = session
            .printer(session.frames().nth(frame).map_or(session.place(), |it| it.0).function);
        if let Some(register) = Register::parse(&word.replacen('$', "%", 1)) {
            return session
                .register(frame, register)
                .map(Term::Stored)
                .ok_or_else(|| format!("this function never names {register}"));
        }
        if let Some((id, bank)) = printer
            .function
            .banks
            .iter()
            .find(|(_, bank)| bank.name == word)
            .filter(|_| self.eat("["))
        {
            let number = self.inner("]").and_then(|it| self.scope.value(it))?.int();
            return session.cell(frame, id, number).map(Term::Stored).ok_or_else(|| {
                format!("cell {number} is outside bank {word}, which has {} cells", bank.cells)
            });
        }
        let number = word
            .strip_prefix("0x")
            .map_or_else(|| word.parse().ok(), |digits| u64::from_str_radix(digits, 16).ok());
        let int = number
            .or((word == "cycles").then(|| session.cycles()))
            .or_else(|| Some(session.address_of(printer.unit.find(word)?)));
        let value =
            int.map(|it| Value::Int(it as i64)).or_else(|| word.parse().ok().map(Value::F64));
        value.map(Term::Value).ok_or_else(|| {
            if word.is_empty() {
                "expected a value".to_owned()
            } else {
                format!("there is no register, bank or symbol `{word}`")
            }
        })
    }
}

fn apply(operator: &str, a: Value, b: Value) -> Result<Value, String> {
    let order = if let (Value::Int(a), Value::Int(b)) = (a, b) {
        Some(a.cmp(&b))
    } else {
        a.float().partial_cmp(&b.float())
    };
    let holds = match operator {
        "||" => Some(a.holds() || b.holds()),
        "&&" => Some(a.holds() && b.holds()),
        "==" | "!=" => Some(order.is_some_and(|it| it.is_eq()) == (operator == "==")),
        "<" | "<=" | ">" | ">=" => Some(order.is_some_and(|it| {
            if it.is_eq() { operator.len() == 2 } else { it.is_lt() == operator.starts_with('<') }
        })),
        _ => None,
    };
    Ok(match (holds, a, b, operator) {
        (Some(holds), ..) => Value::Int(holds.into()),
        (_, Value::Int(_), Value::Int(0), "/" | "%") => return Err("division by zero".to_owned()),
        (_, Value::Int(a), Value::Int(b), _) => Value::Int(match operator {
            "+" => a.wrapping_add(b),
            "-" => a.wrapping_sub(b),
            "*" => a.wrapping_mul(b),
            "/" => a.wrapping_div(b),
            "%" => a.wrapping_rem(b),
            "&" => a & b,
            "|" => a | b,
            "^" => a ^ b,
            "<<" => a.wrapping_shl(b as u32),
            _ => a.wrapping_shr(b as u32),
        }),
        (.., "+") => Value::F64(a.float() + b.float()),
        (.., "-") => Value::F64(a.float() - b.float()),
        (.., "*") => Value::F64(a.float() * b.float()),
        (.., "/") => Value::F64(a.float() / b.float()),
        _ => return Err(format!("`{operator}` needs integers")),
    })
}
