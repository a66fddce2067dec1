//! The debugger's expressions: registers, cells, memory, symbols and numbers, with C's operators.

use tvm_isa::internal::{Class, Register};
use tvm_vm::internal::{Place, Session, Storage};

use super::cursor::{Cursor, LEVELS, REPEAT, is_exponent_sign};
use super::number::{Number, apply};
use crate::names::is_called;

/// What an expression denotes. Only what is stored can be set or watched.
#[derive(Clone, Copy)]
pub enum Term {
    Computed(Number),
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
    /// The expression is only checked, for when the program is here. All that it reads is 1.
    pub dry_at: Option<Place>,
}

impl<'s, 'a, 'w> Scope<'s, 'a, 'w> {
    pub fn of(session: &'s Session<'a, 'w>, frame: usize) -> Self {
        Self { session, frame, dry_at: None }
    }

    pub fn place(&self) -> Place {
        self.dry_at
            .or_else(|| self.session.places().nth(self.frame))
            .unwrap_or(self.session.place())
    }

    pub fn word_bits(&self) -> u32 {
        self.session.unit().machine.description().word.bits()
    }

    pub fn value(&self, term: Term) -> Result<Number, String> {
        match term {
            Term::Computed(value) => Ok(value),
            Term::Stored(_) if self.dry_at.is_some() => Ok(Number::Int(1)),
            Term::Stored(storage) => {
                let bits = if let Storage::Memory { bytes, .. } = storage {
                    8 * bytes
                } else {
                    self.word_bits()
                };
                Ok(Number::from_bits(class_of(storage), self.session.read(storage)?, bits))
            }
        }
    }

    pub fn term(self, text: &str) -> Result<Term, String> {
        let mut parser = ExpressionParser { scope: self, cursor: Cursor::new(text) };
        let term = parser.binary(0)?;
        parser.cursor.expect_end().map(|()| term)
    }

    pub fn evaluate(self, text: &str) -> Result<Number, String> {
        self.value(self.term(text)?)
    }
}

/// Recursive descent, which evaluates as it goes.
struct ExpressionParser<'t, 's, 'a, 'w> {
    scope: Scope<'s, 'a, 'w>,
    cursor: Cursor<'t>,
}

/// Anywhere but at the start, `%` is an operator.
fn is_in_word(before: &str, letter: char) -> bool {
    letter.is_alphanumeric()
        || "_.$".contains(letter)
        || (before.is_empty() && letter == '%')
        || is_exponent_sign(before, letter)
}

impl ExpressionParser<'_, '_, '_, '_> {
    fn binary(&mut self, level: usize) -> Result<Term, String> {
        let operators = match LEVELS.get(level) {
            None => return self.unary(),
            Some([REPEAT]) => return self.binary(level + 1),
            Some(operators) => operators,
        };
        let mut term = self.binary(level + 1)?;
        while let Some(operator) = self.cursor.operator(operators) {
            let (left, scope) = (self.scope.value(term)?, self.scope);
            // As in C, the right side is not read if the left decides.
            if matches!((operator, left.holds()), ("&&", false) | ("||", true)) {
                self.scope.dry_at = Some(scope.place());
            }
            let right = self.binary(level + 1)?;
            let is_dry = self.scope.dry_at.is_some();
            self.scope = scope;
            let right = if is_dry { Number::Int(1) } else { scope.value(right)? };
            term = Term::Computed(apply(operator, left, right)?);
        }
        Ok(term)
    }

    fn enclosed(&mut self, closing: &str) -> Result<Term, String> {
        let term = self.binary(0)?;
        self.cursor.expect(closing).map(|()| term)
    }

    fn unary(&mut self) -> Result<Term, String> {
        self.cursor.descend()?;
        // `#` and `##` are allowed so that an immediate can be pasted from the assembly.
        let mark =
            ["(", "[", "*", "-", "!", "##", "#"].into_iter().find(|mark| self.cursor.eat(mark));
        let term = match mark {
            None => self.atom(),
            Some("(") => self.enclosed(")"),
            Some("[") => self.enclosed("]"),
            Some(_) => self.unary(),
        }?;
        self.cursor.ascend();
        Ok(match mark {
            Some("[" | "*") => Term::Stored(Storage::Memory {
                address: self.scope.value(term)?.int() as u64,
                bytes: 4,
            }),
            Some("-") => Term::Computed(apply("*", Number::Int(-1), self.scope.value(term)?)?),
            Some("!") => Term::Computed(Number::Int((!self.scope.value(term)?.holds()).into())),
            _ => term,
        })
    }

    fn atom(&mut self) -> Result<Term, String> {
        let word = self.cursor.word(is_in_word)?;
        let Scope { session, frame, dry_at } = self.scope;
        let unknown = Term::Computed(Number::Int(1));
        let printer = session.printer(self.scope.place().function);
        // gdb writes `$r0`.
        if let Some(register) = Register::parse(&word.replacen('$', "%", 1)) {
            let found = match dry_at {
                Some(place) => session.has_register(place.function, register).then_some(unknown),
                None => session.register(frame, register).map(Term::Stored),
            };
            return found.ok_or_else(|| format!("this function never names {register}"));
        }
        if let Some((id, bank)) = printer.function.banks.iter().find(|(_, bank)| bank.name == word)
            && self.cursor.eat("[")
        {
            let index = self.enclosed("]")?;
            let number = self.scope.value(index)?.int();
            let cell = dry_at
                .map(|_| unknown)
                .or_else(|| session.cell(frame, id, number).map(Term::Stored));
            return cell.ok_or_else(|| {
                format!("cell {number} is outside bank {word}, which has {} cells", bank.cells)
            });
        }
        let int = match word.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok(),
            None if word == "cycles" => Some(session.cycles()),
            None => word.parse().ok(),
        };
        let address = || {
            let symbols = &printer.unit.symbols;
            let by_path = || symbols.keys().find(|&id| is_called(&symbols[id].name, word));
            printer.unit.find(word).or_else(by_path).map(|id| session.address_of(id))
        };
        match int.or_else(address) {
            Some(int) => Ok(Term::Computed(Number::Int(int as i64))),
            None => match word.parse() {
                Ok(float) => Ok(Term::Computed(Number::F64(float))),
                Err(_) => Err(format!("there is no register, bank or symbol `{word}`")),
            },
        }
    }
}
