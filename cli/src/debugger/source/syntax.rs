//! The expressions of C that a debugger needs.

use crate::debugger::cursor::{Cursor, LEVELS, is_exponent_sign};

const TYPE_WORDS: [&str; 16] = [
    "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "_Bool",
    "struct", "union", "enum", "class", "const", "volatile",
];

pub enum Expression<'t> {
    /// A variable, a function, a number or a register.
    Word(&'t str),
    Character(u8),
    Unary(char, Box<Self>),
    /// Operators of one level, from left to right.
    Chain(Box<Self>, Vec<(&'static str, Self)>),
    Postfix(Box<Self>, Vec<Suffix<'t>>),
    Cast(&'t str, Box<Self>),
    Size(Box<Self>),
    SizeOfType(&'t str),
}

pub enum Suffix<'t> {
    Member(&'t str),
    Index(Expression<'t>),
}

struct Parser<'t, 'f> {
    cursor: Cursor<'t>,
    is_type: &'f dyn Fn(&str) -> bool,
}

/// `is_type` knows the names that only a type has.
pub fn parse<'t>(text: &'t str, is_type: &dyn Fn(&str) -> bool) -> Result<Expression<'t>, String> {
    let mut parser = Parser { cursor: Cursor::new(text), is_type };
    let expression = parser.binary(0)?;
    parser.cursor.expect_end().map(|()| expression)
}

/// Whether `text` is words and then stars, and names a type.
pub fn is_type_name(text: &str, is_type: &dyn Fn(&str) -> bool) -> bool {
    let name = text.trim().trim_end_matches(['*', ' ']);
    let are_words = !name.is_empty()
        && name.chars().all(|letter| letter.is_alphanumeric() || "_: ".contains(letter));
    are_words
        && !name.starts_with(|first: char| first.is_ascii_digit())
        && (name.split(' ').any(|word| TYPE_WORDS.contains(&word)) || is_type(name))
}

impl<'t> Parser<'t, '_> {
    fn binary(&mut self, level: usize) -> Result<Expression<'t>, String> {
        let Some(operators) = LEVELS.get(level) else { return self.unary() };
        let (first, mut others) = (self.binary(level + 1)?, Vec::new());
        while let Some(operator) = self.cursor.operator(operators) {
            others.push((operator, self.binary(level + 1)?));
        }
        Ok(if others.is_empty() { first } else { Expression::Chain(Box::new(first), others) })
    }

    fn bracketed_type(&mut self) -> Option<&'t str> {
        let (inside, _) = self.cursor.rest().strip_prefix('(')?.split_once(')')?;
        is_type_name(inside, self.is_type).then(|| {
            self.cursor.take(inside.len() + "()".len());
            inside
        })
    }

    fn unary(&mut self) -> Result<Expression<'t>, String> {
        self.cursor.descend()?;
        let rest = self.cursor.rest();
        let is_sizeof =
            rest.strip_prefix("sizeof").is_some_and(|after| after.starts_with([' ', '(']));
        let expression =
            if let Some(mark) = rest.chars().next().filter(|&mark| "*&-+!~".contains(mark)) {
                self.cursor.take(1);
                Expression::Unary(mark, Box::new(self.unary()?))
            } else if is_sizeof && self.cursor.eat("sizeof") {
                match self.bracketed_type() {
                    Some(name) => Expression::SizeOfType(name),
                    None => Expression::Size(Box::new(self.unary()?)),
                }
            } else if let Some(name) = self.bracketed_type() {
                Expression::Cast(name, Box::new(self.unary()?))
            } else {
                self.postfix()?
            };
        self.cursor.ascend();
        Ok(expression)
    }

    fn enclosed(&mut self, closing: &str) -> Result<Expression<'t>, String> {
        let expression = self.binary(0)?;
        self.cursor.expect(closing).map(|()| expression)
    }

    fn postfix(&mut self) -> Result<Expression<'t>, String> {
        let first = if self.cursor.eat("(") { self.enclosed(")")? } else { self.atom()? };
        let mut suffixes = Vec::new();
        loop {
            if self.cursor.eat("[") {
                suffixes.push(Suffix::Index(self.enclosed("]")?));
            } else if self.cursor.eat("->") || self.cursor.eat(".") {
                let name =
                    self.cursor.word(|_, letter| letter.is_alphanumeric() || letter == '_')?;
                suffixes.push(Suffix::Member(name));
            } else if suffixes.is_empty() {
                return Ok(first);
            } else {
                return Ok(Expression::Postfix(Box::new(first), suffixes));
            }
        }
    }

    fn atom(&mut self) -> Result<Expression<'t>, String> {
        let (letter, length) = match *self.cursor.rest().as_bytes() {
            [b'\'', b'\\', escaped, b'\'', ..] if escaped.is_ascii() => (unescaped(escaped), 4),
            [b'\'', letter, b'\'', ..] => (letter, 3),
            [b'0'..=b'9' | b'.', ..] => {
                return self.cursor.word(is_in_number).map(Expression::Word);
            }
            _ => return self.cursor.word(is_in_name).map(Expression::Word),
        };
        self.cursor.take(length);
        Ok(Expression::Character(letter))
    }
}

fn is_in_number(before: &str, letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '.' || is_exponent_sign(before, letter)
}

fn is_in_name(before: &str, letter: char) -> bool {
    letter.is_alphanumeric() || "_:$".contains(letter) || (before.is_empty() && letter == '%')
}

/// What `letter` stands for after a backslash.
fn unescaped(letter: u8) -> u8 {
    match letter {
        b'n' => b'\n',
        b't' => b'\t',
        b'r' => b'\r',
        b'0' => 0,
        other => other,
    }
}
