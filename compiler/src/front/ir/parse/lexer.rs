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
    /// A `/*` with no `*/`, which takes the rest of the file.
    OpenComment,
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
    /// Newlines between `start` and `end` are still to be counted.
    may_span_lines: bool,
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
            may_span_lines: false,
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
        if std::mem::take(&mut self.may_span_lines) {
            self.count_lines(self.start, at);
        }
        let first = loop {
            match bytes.get(at) {
                Some(b' ' | b'\t' | b'\r') => at += 1,
                Some(b'\n') => {
                    at += 1;
                    (self.line, self.line_start) = (self.line + 1, at);
                }
                Some(b';') => at = newline(self.source, at),
                Some(b'/') => {
                    let Some(end) = comment_end(self.source, at) else { break Some(b'/') };
                    self.count_lines(at, end);
                    at = end;
                }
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
            Some(b'0'..=b'9' | b'-' | b'+') => self.number(at),
            Some(b'f' | b's' | b'u') if bytes[at + 1..].starts_with(b"0x") => self.number(at),
            Some(b'/') if bytes.get(at + 1) == Some(&b'*') => {
                self.take(Token::OpenComment, at, bytes.len())
            }
            Some(byte) if IS_NAME_BYTE[usize::from(byte)] => self.name_or_label(Token::Word, at),
            Some(byte) => self.take(Token::Mark(byte), at, self.source.ceil_char_boundary(at + 1)),
        };
        left
    }

    fn count_lines(&mut self, start: usize, end: usize) {
        for (offset, _) in self.source[start..end].match_indices('\n') {
            (self.line, self.line_start) = (self.line + 1, start + offset + 1);
        }
    }

    /// The payload in `+nan(0x5)` is part of the number.
    fn number(&mut self, start: usize) -> Token {
        let token = self.name_or_label(Token::Number, start);
        let rest = &self.source[self.end..];
        if token == Token::Number && self.text.ends_with("nan") && rest.starts_with('(') {
            let digits = rest[1..].bytes().take_while(u8::is_ascii_alphanumeric).count();
            if rest[1 + digits..].starts_with(')') {
                return self.take(token, start, self.end + digits + 2);
            }
        }
        token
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
            self.may_span_lines = true;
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

    /// The first byte after this token that is not a blank or in a block comment.
    pub fn next_byte(&self) -> Option<u8> {
        after_blanks(&self.source[self.end..]).bytes().next()
    }

    /// From the start of this token to the end of the file.
    pub fn rest(&self) -> &'a str {
        &self.source[self.start..]
    }

    pub fn skip_line(&mut self) {
        self.end = line_end(self.source, self.end);
        self.may_span_lines = true;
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

fn newline(source: &str, at: usize) -> usize {
    source[at..].find('\n').map_or(source.len(), |length| at + length)
}

/// Just past the block comment that starts at `at`, if one does and it is closed.
fn comment_end(source: &str, at: usize) -> Option<usize> {
    Some(at + source[at..].strip_prefix("/*")?.find("*/")? + "/**/".len())
}

/// `text` without the blanks and block comments at its start.
pub(super) fn after_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t']);
        let Some(end) = comment_end(text, 0) else { return text };
        text = &text[end..];
    }
}

/// The first newline from `at` that is in no string or block comment. A comment that is never
/// closed ends the line where it starts.
pub(super) fn line_end(source: &str, mut at: usize) -> usize {
    let bytes = source.as_bytes();
    let end = newline(source, at);
    if !bytes[at..end].contains(&b'"') && !bytes[at..end].contains(&b'/') {
        return end;
    }
    loop {
        at = match bytes[at..] {
            [] | [b'\n', ..] => return at,
            [b';', ..] => return newline(source, at),
            [b'"', ..] => source[at + 1..].find('"').map_or(at + 1, |length| at + length + 2),
            [b'/', b'*', ..] => match comment_end(source, at) {
                Some(end) => end,
                None => return at,
            },
            _ => at + 1,
        };
    }
}

/// The 7 of `!7`.
pub(super) fn node_number(text: &str) -> Option<u32> {
    text.trim().strip_prefix('!')?.parse().ok()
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each token's text, line and column.
    fn tokens(mut lexer: Lexer<'_>) -> Vec<(&str, u32, u32)> {
        let mut tokens = Vec::new();
        while lexer.token != Token::End {
            let Position { line, column, .. } = lexer.position();
            tokens.push((lexer.advance(), line, column));
        }
        tokens
    }

    #[test]
    fn newlines_count_in_strings_and_comments() {
        assert_eq!(
            tokens(Lexer::new("\"a\nb\" c /* ;\n\" */ d ; /*\n-nan(0x5)", 0, 1)),
            [("a\nb", 1, 1), ("c", 2, 4), ("d", 3, 6), ("-nan(0x5)", 4, 1)]
        );
    }

    #[test]
    fn a_skipped_line_takes_its_strings_and_comments_whole() {
        let mut lexer = Lexer::new("a \"/*\n\" /* \"\n*/ b ; \"\nc", 0, 1);
        lexer.skip_line();
        assert_eq!(tokens(lexer), [("c", 4, 1)]);
    }
}
