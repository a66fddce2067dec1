//! The tokens of assembly text, and a cursor over them.

use std::borrow::Cow;

use logos::Logos;

use crate::diagnostic::{Diagnostic, Position};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\f]+")]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
pub(super) enum Token {
    #[token("\n")]
    Newline,
    #[regex(r"[A-Za-z_.$][A-Za-z0-9_.$]*")]
    Word,
    #[regex(r"%[A-Za-z0-9]*")]
    Register,
    #[regex(r"0[xX][0-9A-Za-z]*|[0-9]+(\.[0-9]*)?([eE][+-]?[0-9]+)?")]
    Number,
    #[regex(r#""([^"\\\n]|\\[^\n])*""#)]
    String,
    #[regex(r"##|->|[#,;:(){}\[\]+*@!=-]")]
    Mark,
    Invalid,
    End,
}

pub(super) type Parsed<T> = Result<T, Diagnostic>;

pub(super) const START: Position = Position { line: 1, column: 1 };

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    lexer: logos::Lexer<'a, Token>,
    pub token: Token,
    pub text: &'a str,
    pub position: Position,
    /// The offset that `position` describes.
    pub offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let lexer = Token::lexer(text);
        let mut cursor = Self { lexer, token: Token::End, text: "", position: START, offset: 0 };
        cursor.advance();
        cursor
    }

    /// Moves on, and gives the text of the token that it leaves.
    pub fn advance(&mut self) -> &'a str {
        let left = self.text;
        if self.token == Token::Newline {
            self.position = Position::new(self.position.line + 1, 1);
            self.offset = self.lexer.span().end;
        }
        self.token = self.lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Invalid));
        self.text = self.lexer.slice();
        let start = self.lexer.span().start;
        self.position.column += self.lexer.source()[self.offset..start].chars().count() as u32;
        self.offset = start;
        left
    }

    pub fn next_is(&self, mark: &str) -> bool {
        self.lexer.remainder().trim_start_matches([' ', '\t']).starts_with(mark)
    }

    pub fn at(&self, mark: &str) -> bool {
        self.text.eq_ignore_ascii_case(mark)
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.token, Token::Newline | Token::End)
    }

    pub fn eat(&mut self, mark: &str) -> bool {
        let found = self.at(mark);
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, mark: &str) -> Parsed<()> {
        if self.eat(mark) { Ok(()) } else { Err(self.expected(&format!("`{mark}`"))) }
    }

    /// The rest of the line as it is written, without its comment.
    pub fn rest_of_line(&mut self) -> &'a str {
        let (start, mut end) = (self.offset, self.offset);
        while !self.at_line_end() {
            end = self.lexer.span().end;
            self.advance();
        }
        &self.lexer.source()[start..end]
    }

    /// The text from here through the next `.end`, or to the end of the file.
    pub fn through_end(&mut self) -> &'a str {
        let start = self.offset;
        while self.token != Token::End && !self.eat(".end") {
            self.advance();
        }
        &self.lexer.source()[start..self.offset]
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        error_at(self.position, message)
    }

    pub fn expected(&self, wanted: &str) -> Diagnostic {
        self.error(match self.token {
            Token::Newline => format!("expected {wanted}, found the end of the line"),
            Token::End => format!("expected {wanted}, found the end of the file"),
            _ => format!("expected {wanted}, found `{:.40}`", self.text.escape_debug().to_string()),
        })
    }

    /// A bare word, or any text in quotes.
    pub fn name(&mut self) -> Parsed<Cow<'a, str>> {
        match self.token {
            Token::Word => Ok(self.advance().into()),
            Token::String => Ok(String::from_utf8_lossy(&self.string()?).into_owned().into()),
            _ => Err(self.expected("a name")),
        }
    }

    pub fn string(&mut self) -> Parsed<Vec<u8>> {
        if self.token != Token::String {
            return Err(self.expected("a string in quotes"));
        }
        let bytes = unescape(&self.text.as_bytes()[1..self.text.len() - 1]).ok_or_else(|| {
            self.error("unknown escape").with_help(r#"use \n, \t, \r, \0, \\, \", \' or \xHH"#)
        })?;
        self.advance();
        Ok(bytes)
    }

    /// A decimal or hexadecimal integer, with its sign, that fits `T`.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Parsed<T> {
        let start = self.position;
        let negative = !self.eat("+") && self.eat("-");
        let digits = match self.text.split_at_checked(2) {
            _ if self.token != Token::Number => return Err(self.expected("a whole number")),
            Some(("0x" | "0X", digits)) => i128::from_str_radix(digits, 16),
            _ => self.text.parse(),
        };
        let value = digits.map_err(|_| self.expected("a whole number"))?;
        self.advance();
        let value = if negative { -value } else { value };
        T::try_from(value).map_err(|_| error_at(start, format!("{value} is out of range here")))
    }

    /// A decimal float, `inf` or `nan`, with its sign.
    pub fn float<T: std::str::FromStr>(&mut self) -> Parsed<T> {
        let sign = if self.eat("-") { "-" } else { "" };
        let value = format!("{sign}{}", self.text).parse().map_err(|_| self.expected("a float"))?;
        self.advance();
        Ok(value)
    }
}

pub(super) fn error_at(position: Position, message: impl Into<String>) -> Diagnostic {
    Diagnostic { position: Some(position), ..Diagnostic::new(message) }
}

fn unescape(text: &[u8]) -> Option<Vec<u8>> {
    let mut rest = text.iter().copied();
    let mut bytes = Vec::with_capacity(text.len());
    while let Some(byte) = rest.next() {
        bytes.push(match (byte == b'\\').then(|| rest.next()).flatten() {
            None => byte,
            Some(b'n') => b'\n',
            Some(b't') => b'\t',
            Some(b'r') => b'\r',
            Some(b'0') => 0,
            Some(quoted @ (b'\\' | b'"' | b'\'')) => quoted,
            Some(b'x') => {
                let mut digit = || char::from(rest.next()?).to_digit(16);
                (digit()? * 16 + digit()?) as u8
            }
            Some(_) => return None,
        });
    }
    Some(bytes)
}
