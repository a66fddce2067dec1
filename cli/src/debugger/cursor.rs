//! What the expressions of the machine and of the source share: C's operators, words and nesting.

const MAX_DEPTH: u32 = 64;
/// gdb's `A@N`, an array of N from A. Only the source has it.
pub const REPEAT: &str = "@";
/// From the loosest binding. A longer operator stands before one that it starts with.
pub const LEVELS: [&[&str]; 11] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["<<", ">>"],
    &[REPEAT],
    &["+", "-"],
    &["*", "/", "%"],
];

/// Whether `letter` is the sign of an exponent, after the start of a number.
pub fn is_exponent_sign(before: &str, letter: char) -> bool {
    "+-".contains(letter)
        && before.strip_suffix(['e', 'E']).is_some_and(|mantissa| mantissa.parse::<f64>().is_ok())
        && before.starts_with(|first: char| first.is_ascii_digit() || first == '.')
}

pub struct Cursor<'t> {
    /// It never starts with a space.
    rest: &'t str,
    depth: u32,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { rest: text.trim(), depth: 0 }
    }

    pub fn rest(&self) -> &'t str {
        self.rest
    }

    pub fn take(&mut self, bytes: usize) -> &'t str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }

    pub fn eat(&mut self, mark: &str) -> bool {
        let is_there = self.rest.starts_with(mark);
        if is_there {
            self.take(mark.len());
        }
        is_there
    }

    pub fn expect(&mut self, mark: &str) -> Result<(), String> {
        if self.eat(mark) { Ok(()) } else { Err(format!("expected `{mark}`")) }
    }

    pub fn expect_end(&self) -> Result<(), String> {
        match self.rest {
            "" => Ok(()),
            rest => Err(format!("cannot make sense of `{rest}`")),
        }
    }

    /// Takes one of `operators`. `|` is not the start of `||`, nor `<` of `<<`.
    pub fn operator(&mut self, operators: &[&'static str]) -> Option<&'static str> {
        let is_next = |operator: &&str| {
            let may_be_doubled = matches!(*operator, "|" | "&" | "<" | ">");
            let after = self.rest.strip_prefix(*operator);
            after.is_some_and(|after| !(may_be_doubled && after.starts_with(*operator)))
        };
        let operator = operators.iter().copied().find(is_next)?;
        self.take(operator.len());
        Some(operator)
    }

    /// `is_part` is given what comes before the letter.
    pub fn word(&mut self, is_part: impl Fn(&str, char) -> bool) -> Result<&'t str, String> {
        let end = self.rest.char_indices().find(|&(at, letter)| !is_part(&self.rest[..at], letter));
        match self.take(end.map_or(self.rest.len(), |(at, _)| at)) {
            "" => Err("expected a value".to_owned()),
            word => Ok(word),
        }
    }

    /// Goes into an operand, until [`Self::ascend`].
    pub fn descend(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("an expression may nest at most {MAX_DEPTH} deep"));
        }
        Ok(())
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }
}
