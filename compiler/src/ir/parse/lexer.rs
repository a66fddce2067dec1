//! The tokens of LLVM IR. Reading one allocates nothing.

use std::borrow::Cow;

use tvm_isa::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word,
    Number,
    /// These five have their text without the mark and the quotes.
    Local,
    Global,
    Label,
    String,
    /// `!name` or `!7`; a lone `!` has no text.
    Metadata,
    /// `#7` or `#dbg_value`.
    Hash,
    Mark(u8),
    End,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    source: &'a str,
    pub token: Token,
    pub text: &'a str,
    start: usize,
    end: usize,
    line: u32,
    line_start: usize,
}

const IS_NAME_BYTE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        table[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-');
        byte += 1;
    }
    table
};

impl<'a> Lexer<'a> {
    /// Starts at the first byte of a line.
    pub fn new(source: &'a str, line_start: usize, line: u32) -> Self {
        let mut lexer = Self {
            source,
            token: Token::End,
            text: "",
            start: 0,
            end: line_start,
            line,
            line_start,
        };
        lexer.advance();
        lexer
    }

    /// The column counts bytes, which differs only after a name that is not ASCII.
    pub fn position(&self) -> Position {
        Position::new(self.line, (self.start - self.line_start) as u32 + 1)
    }

    pub fn is_at_same_token(&self, other: &Self) -> bool {
        self.start == other.start
    }

    /// Moves on, and gives the text of the token that it leaves.
    pub fn advance(&mut self) -> &'a str {
        let left = self.text;
        let bytes = self.source.as_bytes();
        let mut at = self.end;
        let first = loop {
            match bytes.get(at) {
                Some(b' ' | b'\t' | b'\r') => at += 1,
                Some(b'\n') => {
                    at += 1;
                    (self.line, self.line_start) = (self.line + 1, at);
                }
                Some(b';') => at = self.line_end(at),
                other => break other.copied(),
            }
        };
        self.start = at;
        self.token = match first {
            None => self.take(Token::End, at, at),
            Some(b'%') => self.name(Token::Local, at + 1),
            Some(b'@') => self.name(Token::Global, at + 1),
            Some(b'!') => self.name(Token::Metadata, at + 1),
            Some(b'#') => self.name(Token::Hash, at + 1),
            Some(b'"') => self.name_or_label(Token::String, at),
            Some(b'0'..=b'9' | b'-') => self.name_or_label(Token::Number, at),
            Some(byte) if IS_NAME_BYTE[usize::from(byte)] => self.name_or_label(Token::Word, at),
            Some(byte) => self.take(Token::Mark(byte), at, self.source.ceil_char_boundary(at + 1)),
        };
        left
    }

    fn line_end(&self, at: usize) -> usize {
        self.source[at..].find('\n').map_or(self.source.len(), |length| at + length)
    }

    fn take(&mut self, token: Token, start: usize, end: usize) -> Token {
        (self.text, self.end) = (&self.source[start..end], end);
        token
    }

    fn name(&mut self, token: Token, start: usize) -> Token {
        let bytes = self.source.as_bytes();
        if bytes.get(start) == Some(&b'"') {
            let Some(length) = self.source[start + 1..].find('"') else {
                return self.take(Token::Mark(b'"'), start, start + 1);
            };
            self.take(token, start + 1, start + 1 + length);
            self.end += 1;
            return token;
        }
        let mut end = start;
        while bytes.get(end).is_some_and(|&byte| {
            IS_NAME_BYTE[usize::from(byte)] || (byte == b'+' && token == Token::Number)
        }) {
            end += 1;
        }
        self.take(token, start, end)
    }

    fn name_or_label(&mut self, token: Token, start: usize) -> Token {
        let token = self.name(token, start);
        let is_label = self.source.as_bytes().get(self.end) == Some(&b':');
        self.end += usize::from(is_label);
        if is_label { Token::Label } else { token }
    }

    /// The first byte after this token that is not a blank.
    pub fn next_byte(&self) -> Option<u8> {
        self.source.as_bytes()[self.end..]
            .iter()
            .copied()
            .find(|byte| !matches!(byte, b' ' | b'\t'))
    }

    pub fn skip_line(&mut self) {
        self.end = self.line_end(self.end);
        self.advance();
    }

    /// Skips to the end of the function that the lexer is in.
    pub fn skip_body(&mut self) {
        let mut starts_line = false;
        while self.token != Token::End && !(starts_line && self.token == Token::Mark(b'}')) {
            self.skip_line();
            starts_line = true;
            if self.token == Token::Word && self.text == "define" {
                return;
            }
        }
        self.advance();
    }
}

/// The bytes of a string or a quoted name, in which `\5C` and `\\` are a backslash.
pub(super) fn unescape(text: &str) -> Cow<'_, [u8]> {
    if !text.contains('\\') {
        return text.as_bytes().into();
    }
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::with_capacity(text.len()));
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    while let Some((&first, after)) = rest.split_first() {
        let (byte, length) = match (first, after) {
            (b'\\', [b'\\', ..]) => (b'\\', 2),
            (b'\\', [high, low, ..]) => digit(high)
                .zip(digit(low))
                .map_or((first, 1), |(high, low)| ((high * 16 + low) as u8, 3)),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes.into()
}
