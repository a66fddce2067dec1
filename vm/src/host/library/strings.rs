//! `string.h`. The `_chk` forms ignore the size that they add.

use super::Row;
use crate::host::Stop;
use crate::host::call::{Call, Return, return_int};

pub(super) const FUNCTIONS: &[Row] = &[
    ("memcpy memmove __memcpy_chk __memmove_chk", |call| {
        copy(call).and_then(|[to, _]| call.return_word(to))
    }),
    ("mempcpy __mempcpy_chk", |call| {
        copy(call).and_then(|[to, length]| call.return_word(to.wrapping_add(length)))
    }),
    ("bcopy", |call| {
        call.words()
            .and_then(|[from, to, length]| Ok(call.memory.copy(to, from, length).map(|()| None)?))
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
        found(
            call,
            start,
            call.memory.bytes(start, length)?.iter().rposition(|&byte| byte == wanted),
        )
    }),
    ("strlen", |call| {
        call.word().and_then(|string| call.return_word(length(call, string, u64::MAX)?))
    }),
    ("strnlen", |call| {
        call.words().and_then(|[string, limit]| call.return_word(length(call, string, limit)?))
    }),
    ("strcpy __strcpy_chk", |call| {
        copy_string(call, false, false).and_then(|[to, _]| call.return_word(to))
    }),
    ("stpcpy __stpcpy_chk", |call| {
        copy_string(call, false, false).and_then(|[_, end]| call.return_word(end))
    }),
    ("strcat __strcat_chk", |call| {
        copy_string(call, true, false).and_then(|[to, _]| call.return_word(to))
    }),
    ("strncat __strncat_chk", |call| {
        copy_string(call, true, true).and_then(|[to, _]| call.return_word(to))
    }),
    ("strncpy __strncpy_chk", |call| copy_padded(call).and_then(|[to, _]| call.return_word(to))),
    ("stpncpy", |call| copy_padded(call).and_then(|[_, end]| call.return_word(end))),
    ("strxfrm strlcpy", |call| {
        let (to, text, size) = (call.word()?, call.string()?, call.word()?);
        super::formatted::store_bounded(call, to, size, &text)
            .and_then(|()| call.return_word(text.len() as u64))
    }),
    ("strcmp strcoll", |call| compare(call, false, |byte| *byte)),
    ("strncmp", |call| compare(call, true, |byte| *byte)),
    ("strcasecmp", |call| compare(call, false, u8::to_ascii_lowercase)),
    ("strncasecmp", |call| compare(call, true, u8::to_ascii_lowercase)),
    ("strchr index", |call| {
        let (start, wanted) = (call.word()?, call.int()? as u8);
        first_of(call, start, &[wanted])
    }),
    ("strpbrk", |call| {
        call.word().and_then(|start| call.string().and_then(|set| first_of(call, start, &set)))
    }),
    ("strrchr rindex", |call| {
        let (start, wanted) = (call.word()?, call.int()? as u8);
        let bytes = call.memory.bytes(start, length(call, start, u64::MAX)? + 1)?;
        found(call, start, bytes.iter().rposition(|&byte| byte == wanted))
    }),
    ("strstr", |call| {
        let (start, needle) = (call.word()?, call.string()?);
        let text = call.memory.string(start)?;
        found(call, start, (0..=text.len()).find(|&at| text[at..].starts_with(&needle)))
    }),
    ("memmem", |call| {
        let [start, length, needle, needle_length] = call.words()?;
        let (text, needle) =
            (call.memory.bytes(start, length)?, call.memory.bytes(needle, needle_length)?);
        found(call, start, (0..=text.len()).find(|&at| text[at..].starts_with(needle)))
    }),
    ("strchrnul", |call| {
        let (start, wanted) = (call.word()?, call.int()? as u8);
        call.return_word(start + span(call, start, &[wanted], false)?)
    }),
    ("strsep", |call| {
        let (rest, delimiters) = (call.word()?, call.string()?);
        let start = call.load_word(rest)?;
        if start != 0 {
            let end = start + span(call, start, &delimiters, false)?;
            let next = if call.memory.load(end, 1)? == 0 { 0 } else { end + 1 };
            call.memory.store(end, 1, 0)?;
            call.store_word(rest, next)?;
        }
        call.return_word(start)
    }),
    ("strspn", |call| {
        call.word().and_then(|start| {
            call.string().and_then(|set| call.return_word(span(call, start, &set, true)?))
        })
    }),
    ("strcspn", |call| {
        call.word().and_then(|start| {
            call.string().and_then(|set| call.return_word(span(call, start, &set, false)?))
        })
    }),
    ("strtok", |call| token(call, |call| call.storage(b"strtok", |_| Vec::new(), 8))),
    ("strtok_r", |call| token(call, |call| call.word())),
];

fn copy(call: &mut Call) -> Result<[u64; 2], Stop> {
    let [to, from, length] = call.words()?;
    call.memory.copy(to, from, length)?;
    Ok([to, length])
}

fn length(call: &Call, string: u64, limit: u64) -> Result<u64, Stop> {
    Ok(call.memory.bytes_until(string, limit, |byte| byte == 0)?.len() as u64)
}

fn found(call: &Call, start: u64, offset: Option<usize>) -> Return {
    call.return_word(offset.map_or(0, |offset| start + offset as u64))
}

/// Gives the destination, and the address of its terminator.
fn copy_string(call: &mut Call, appends: bool, has_limit: bool) -> Result<[u64; 2], Stop> {
    let [to, from] = call.words()?;
    let limit = if has_limit { call.word()? } else { u64::MAX };
    let start = if appends { to + length(call, to, u64::MAX)? } else { to };
    let copied = length(call, from, limit)?;
    call.memory.copy(start, from, copied)?;
    call.memory.store(start.wrapping_add(copied), 1, 0)?;
    Ok([to, start + copied])
}

fn copy_padded(call: &mut Call) -> Result<[u64; 2], Stop> {
    let [to, from, size] = call.words()?;
    let copied = length(call, from, size)?;
    call.memory.copy(to, from, copied)?;
    call.memory.bytes_mut(to + copied, size - copied)?.fill(0);
    Ok([to, to + copied])
}

fn compare(call: &mut Call, has_limit: bool, fold: fn(&u8) -> u8) -> Return {
    let [a, b] = call.words()?;
    for at in 0..if has_limit { call.word()? } else { u64::MAX } {
        let [a, b] = [a, b]
            .map(|string| call.memory.bytes(string + at, 1).map(|byte| i32::from(fold(&byte[0]))));
        if a? != b? || a? == 0 {
            return return_int(a? - b?);
        }
    }
    return_int(0)
}

fn span(call: &Call, start: u64, set: &[u8], inside: bool) -> Result<u64, Stop> {
    Ok(call
        .memory
        .bytes_until(start, u64::MAX, |byte| byte == 0 || set.contains(&byte) != inside)?
        .len() as u64)
}

fn first_of(call: &Call, start: u64, set: &[u8]) -> Return {
    let address = start + span(call, start, set, false)?;
    call.return_word(if set.contains(&call.memory.bytes(address, 1)?[0]) { address } else { 0 })
}

fn token(call: &mut Call, saved: fn(&mut Call) -> Result<u64, Stop>) -> Return {
    let (given, delimiters, saved) = (call.word()?, call.string()?, saved(call)?);
    let rest = if given == 0 { call.load_word(saved)? } else { given };
    let start = rest + span(call, rest, &delimiters, true)?;
    let end = start + span(call, start, &delimiters, false)?;
    let has_more = call.memory.load(end, 1)? != 0;
    if has_more {
        call.memory.store(end, 1, 0)?;
    }
    call.store_word(saved, end + u64::from(has_more))?;
    call.return_word(if start == end { 0 } else { start })
}
