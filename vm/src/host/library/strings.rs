//! `string.h`. The `_chk` forms ignore the size that they add.

use super::row::Row;
use super::search::Search;
use crate::host::call::{Call, Return, return_int};
use crate::host::value::HostStop;

pub(super) const FUNCTIONS: &[Row] = &[
    ("memcpy memmove __memcpy_chk __memmove_chk", |call| copy(call)?.return_start(call)),
    ("mempcpy __mempcpy_chk", |call| copy(call)?.return_end(call)),
    ("memccpy", |call| {
        let ([to, from], last, limit) = (call.words()?, call.int()? as u8, call.word()?);
        let before = call.memory.bytes_until(from, limit, |byte| byte == last)?.len() as u64;
        call.memory.copy(to, from, limit.min(before + 1))?;
        call.return_word(if before < limit { to + before + 1 } else { 0 })
    }),
    ("bcopy", |call| {
        let [from, to, length] = call.words()?;
        call.memory.copy(to, from, length)?;
        Ok(None)
    }),
    ("memset __memset_chk", |call| {
        let (to, byte, length) = (call.word()?, call.int()?, call.word()?);
        call.memory.bytes_mut(to, length)?.fill(byte as u8);
        call.return_word(to)
    }),
    ("bzero explicit_bzero", |call| {
        let [to, length] = call.words()?;
        call.memory.bytes_mut(to, length)?.fill(0);
        Ok(None)
    }),
    ("memcmp bcmp", |call| {
        let [a, b, length] = call.words()?;
        let mut pairs = call.memory.bytes(a, length)?.iter().zip(call.memory.bytes(b, length)?);
        return_int(pairs.find(|(a, b)| a != b).map_or(0, |(&a, &b)| i32::from(a) - i32::from(b)))
    }),
    ("memchr", |call| {
        let (start, wanted, limit) = (call.word()?, call.int()? as u8, call.word()?);
        let before = call.memory.bytes_until(start, limit, |byte| byte == wanted)?.len();
        found(call, start, Some(before).filter(|&before| (before as u64) < limit))
    }),
    ("memrchr", |call| {
        let (start, wanted, length) = (call.word()?, call.int()? as u8, call.word()?);
        let bytes = call.memory.bytes(start, length)?;
        found(call, start, bytes.iter().rposition(|&byte| byte == wanted))
    }),
    ("strlen", |call| {
        let string = call.word()?;
        call.return_word(length(call, string, u64::MAX)?)
    }),
    ("strnlen", |call| {
        let [string, limit] = call.words()?;
        call.return_word(length(call, string, limit)?)
    }),
    ("strcpy __strcpy_chk", |call| copy_string(call)?.return_start(call)),
    ("stpcpy __stpcpy_chk", |call| copy_string(call)?.return_end(call)),
    ("strcat __strcat_chk", |call| append(call, unlimited)),
    ("strncat __strncat_chk", |call| append(call, limited)),
    ("strncpy __strncpy_chk", |call| copy_padded(call)?.return_start(call)),
    ("stpncpy", |call| copy_padded(call)?.return_end(call)),
    ("strxfrm strlcpy", |call| {
        let (to, text, size) = (call.word()?, call.string()?, call.word()?);
        call.memory.write_bounded(to, size, &text)?;
        call.return_word(text.len() as u64)
    }),
    ("strcmp strcoll", |call| compare(call, unlimited, |byte| *byte)),
    ("strncmp", |call| compare(call, limited, |byte| *byte)),
    ("strcasecmp", |call| compare(call, unlimited, u8::to_ascii_lowercase)),
    ("strncasecmp", |call| compare(call, limited, u8::to_ascii_lowercase)),
    ("strchr index", |call| {
        let (start, wanted) = (call.word()?, call.int()? as u8);
        first_of(call, start, &[wanted])
    }),
    ("strpbrk", |call| {
        let (start, set) = (call.word()?, call.string()?);
        first_of(call, start, &set)
    }),
    ("strrchr rindex", |call| {
        let (start, wanted) = (call.word()?, call.int()? as u8);
        let bytes = call.memory.bytes(start, length(call, start, u64::MAX)? + 1)?;
        found(call, start, bytes.iter().rposition(|&byte| byte == wanted))
    }),
    ("strstr", |call| substring(call, |byte| *byte)),
    ("strcasestr", |call| substring(call, u8::to_ascii_lowercase)),
    ("strlcat", |call| {
        let (to, text, size) = (call.word()?, call.string()?, call.word()?);
        let kept = length(call, to, size)?;
        call.memory.write_bounded(to + kept, size - kept, &text)?;
        call.return_word(kept + text.len() as u64)
    }),
    ("memmem", |call| {
        let [start, length, needle, needle_length] = call.words()?;
        let (text, needle) =
            (call.memory.bytes(start, length)?, call.memory.bytes(needle, needle_length)?);
        if needle.is_empty() {
            return call.return_word(start);
        }
        let mut search = Search::new(needle);
        let last = text.iter().position(|&byte| search.read(byte));
        found(call, start, last.map(|last| last + 1 - needle.len()))
    }),
    ("strchrnul", |call| {
        let (start, wanted) = (call.word()?, call.int()? as u8);
        call.return_word(start + span(call, start, &[wanted], Bytes::NotInSet)?)
    }),
    ("strsep", |call| {
        let (rest, delimiters) = (call.word()?, call.string()?);
        let start = call.load_word(rest)?;
        if start != 0 {
            let end = start + span(call, start, &delimiters, Bytes::NotInSet)?;
            let has_more = cut_at(call, end)?;
            call.store_word(rest, if has_more { end + 1 } else { 0 })?;
        }
        call.return_word(start)
    }),
    ("strspn", |call| {
        let (start, set) = (call.word()?, call.string()?);
        call.return_word(span(call, start, &set, Bytes::InSet)?)
    }),
    ("strcspn", |call| {
        let (start, set) = (call.word()?, call.string()?);
        call.return_word(span(call, start, &set, Bytes::NotInSet)?)
    }),
    ("strtok", |call| token(call, |call| call.zeroed_storage(b"strtok", 8))),
    ("strtok_r", |call| token(call, |call| call.word())),
];

/// Where a copy was put. A string's terminator is at its end.
struct Copied {
    start: u64,
    length: u64,
}

impl Copied {
    fn return_start(self, call: &Call) -> Return {
        call.return_word(self.start)
    }

    fn return_end(self, call: &Call) -> Return {
        call.return_word(self.start.wrapping_add(self.length))
    }
}

/// Gives the most bytes that a function looks at, which may be its next argument.
type Limit = fn(&mut Call) -> Result<u64, HostStop>;

fn limited(call: &mut Call) -> Result<u64, HostStop> {
    call.word()
}

fn unlimited(_: &mut Call) -> Result<u64, HostStop> {
    Ok(u64::MAX)
}

fn copy(call: &mut Call) -> Result<Copied, HostStop> {
    let [to, from, length] = call.words()?;
    call.memory.copy(to, from, length)?;
    Ok(Copied { start: to, length })
}

fn length(call: &Call, string: u64, limit: u64) -> Result<u64, HostStop> {
    Ok(call.memory.bytes_until(string, limit, |byte| byte == 0)?.len() as u64)
}

fn found(call: &Call, start: u64, offset: Option<usize>) -> Return {
    call.return_word(offset.map_or(0, |offset| start + offset as u64))
}

fn substring(call: &mut Call, fold: fn(&u8) -> u8) -> Return {
    let (start, needle) = (call.word()?, Vec::from_iter(call.string()?.iter().map(fold)));
    if needle.is_empty() {
        return call.return_word(start);
    }
    let mut search = Search::new(&needle);
    let before =
        call.memory.bytes_until(start, u64::MAX, |byte| byte == 0 || search.read(fold(&byte)))?;
    found(call, start, search.is_found().then(|| before.len() + 1 - needle.len()))
}

fn copy_string(call: &mut Call) -> Result<Copied, HostStop> {
    let [to, from] = call.words()?;
    let length = length(call, from, u64::MAX)?;
    call.memory.copy(to, from, length + 1)?;
    Ok(Copied { start: to, length })
}

fn append(call: &mut Call, limit: Limit) -> Return {
    let ([to, from], limit) = (call.words()?, limit(call)?);
    let (end, added) = (to + length(call, to, u64::MAX)?, length(call, from, limit)?);
    call.memory.copy(end, from, added)?;
    call.memory.store(end + added, 1, 0)?;
    call.return_word(to)
}

fn copy_padded(call: &mut Call) -> Result<Copied, HostStop> {
    let [to, from, size] = call.words()?;
    let length = length(call, from, size)?;
    call.memory.copy(to, from, length)?;
    call.memory.bytes_mut(to + length, size - length)?.fill(0);
    Ok(Copied { start: to, length })
}

fn compare(call: &mut Call, limit: Limit, fold: fn(&u8) -> u8) -> Return {
    let ([left, right], limit) = (call.words()?, limit(call)?);
    let letter = |address| call.memory.bytes(address, 1).map(|bytes| i32::from(fold(&bytes[0])));
    for offset in 0..limit {
        let (left, right) = (letter(left + offset)?, letter(right + offset)?);
        if left != right || left == 0 {
            return return_int(left - right);
        }
    }
    return_int(0)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bytes {
    InSet,
    NotInSet,
}

/// How many such `bytes` the string starts with.
fn span(call: &Call, start: u64, set: &[u8], bytes: Bytes) -> Result<u64, HostStop> {
    let stops = |byte| byte == 0 || set.contains(&byte) != (bytes == Bytes::InSet);
    Ok(call.memory.bytes_until(start, u64::MAX, stops)?.len() as u64)
}

fn first_of(call: &Call, start: u64, set: &[u8]) -> Return {
    let address = start + span(call, start, set, Bytes::NotInSet)?;
    call.return_word(if set.contains(&call.memory.bytes(address, 1)?[0]) { address } else { 0 })
}

/// Ends a token at `end`, and says whether the string went on. Its last token may be constant.
fn cut_at(call: &mut Call, end: u64) -> Result<bool, HostStop> {
    let has_more = call.memory.load(end, 1)? != 0;
    if has_more {
        call.memory.store(end, 1, 0)?;
    }
    Ok(has_more)
}

fn token(call: &mut Call, saved: fn(&mut Call) -> Result<u64, HostStop>) -> Return {
    let (given, delimiters, saved) = (call.word()?, call.string()?, saved(call)?);
    let rest = if given == 0 { call.load_word(saved)? } else { given };
    let start = rest + span(call, rest, &delimiters, Bytes::InSet)?;
    let end = start + span(call, start, &delimiters, Bytes::NotInSet)?;
    let has_more = cut_at(call, end)?;
    call.store_word(saved, end + u64::from(has_more))?;
    call.return_word(if start == end { 0 } else { start })
}
