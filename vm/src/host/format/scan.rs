//! `scanf`.
//!
//! As C17 7.21.6.2 has it, a conversion takes the longest run of bytes that could start a match,
//! and gives none back. It fails if that run, such as `0x` or `1e+`, is not a whole match.

use super::arguments::{Arguments, Choice, Length, UNKNOWN_CONVERSION};
use super::input::{Input, Text, is_digit, is_space};
use super::number::{Signedness, is_payload_letter, parse_float, parse_integer};
use crate::host::call::Call;
use crate::host::descriptors::Descriptor;
use crate::host::errno::Errno;
use crate::host::stream::EOF;
use crate::host::value::{HostStop, Scalar};

#[derive(Clone, Copy)]
pub(in crate::host) enum Source {
    Stream(Descriptor),
    String { address: u64 },
}

/// Why the scan ends before its format does.
enum Failure {
    EndOfInput,
    Mismatch,
    Stopped(HostStop),
}

impl<T: Into<HostStop>> From<T> for Failure {
    fn from(stop: T) -> Self {
        Self::Stopped(stop.into())
    }
}

struct Scanner<'a, 'c, 'w> {
    call: &'a mut Call<'c, 'w>,
    source: Source,
    arguments: Arguments,
    /// The arguments that have been read.
    pointers: Vec<u64>,
    consumed: u64,
    /// How many more bytes the width allows.
    room: usize,
    assigned: i32,
}

impl Input for Scanner<'_, '_, '_> {
    fn peek(&mut self) -> Option<u8> {
        match self.source {
            _ if self.room == 0 => None,
            Source::Stream(descriptor) => self.call.peek(descriptor),
            Source::String { address } => {
                let byte = self.call.memory.load(address + self.consumed, 1).ok()?;
                (byte != 0).then_some(byte as u8)
            }
        }
    }

    fn advance(&mut self) {
        self.consumed += 1;
        self.room -= 1;
        if let Source::Stream(descriptor) = self.source {
            self.call.get(descriptor);
        }
    }
}

/// Gives the count of assignments, or `EOF`.
pub(in crate::host) fn scan(
    call: &mut Call,
    source: Source,
    format: &[u8],
    arguments: Arguments,
) -> Result<i32, HostStop> {
    let pointers = Vec::new();
    let mut scanner =
        Scanner { call, source, arguments, pointers, consumed: 0, room: 0, assigned: 0 };
    let count = match scanner.follow(Text::new(format)) {
        Err(Failure::Stopped(stop)) => return Err(stop),
        Err(Failure::EndOfInput) if scanner.assigned == 0 => EOF,
        _ => scanner.assigned,
    };
    if let Source::String { address } = source {
        // A byte that could not be read has ended the input, and must trap.
        scanner.call.memory.bytes(address, scanner.consumed + 1)?;
    }
    Ok(count)
}

impl Scanner<'_, '_, '_> {
    fn follow(&mut self, mut format: Text) -> Result<(), Failure> {
        while let Some(byte) = format.next() {
            self.room = usize::MAX;
            match byte {
                _ if is_space(byte) => self.skip_space(),
                b'%' if format.eat(b'%') => {
                    self.skip_space();
                    self.expect(b'%')?;
                }
                b'%' => self.convert(&mut format)?,
                _ => self.expect(byte)?,
            }
        }
        Ok(())
    }

    fn expect(&mut self, byte: u8) -> Result<(), Failure> {
        self.peek().ok_or(Failure::EndOfInput)?;
        if self.eat(byte) { Ok(()) } else { Err(Failure::Mismatch) }
    }

    /// Follows what comes after a `%`.
    fn convert(&mut self, format: &mut Text) -> Result<(), Failure> {
        let choice = Choice::parse(format)?;
        let assigns = !format.eat(b'*');
        let width = format.decimal().filter(|&width| width > 0);
        let allocates = format.eat(b'm');
        let length = Length::parse(format);
        let conversion = format.next().unwrap_or(0);
        if !b"c[n".contains(&conversion) {
            self.skip_space();
        }
        if conversion != b'n' {
            self.peek().ok_or(Failure::EndOfInput)?;
        }
        self.room = width.unwrap_or(if conversion == b'c' { 1 } else { usize::MAX });
        let stored = self.read(conversion, length, format)?.ok_or(Failure::Mismatch)?;
        if !assigns {
            return Ok(());
        }
        let address = self.pointer(choice)?;
        if allocates {
            let block = self.call.allocate_copy(&stored);
            let block = self.call.or_errno(block).ok_or(Failure::EndOfInput)?;
            self.call.store_word(address, block)?;
        } else {
            self.call.memory.write(address, &stored)?;
        }
        self.assigned += i32::from(conversion != b'n');
        Ok(())
    }

    fn pointer(&mut self, choice: Choice) -> Result<u64, HostStop> {
        let number = match choice {
            Choice::Next => self.pointers.len(),
            Choice::Numbered(number) => number,
        };
        while self.pointers.len() <= number {
            self.pointers.push(self.arguments.next(self.call, self.call.word_type())? as u64);
        }
        Ok(self.pointers[number])
    }

    /// The bytes to store, if the input matches.
    fn read(
        &mut self,
        conversion: u8,
        length: Length,
        format: &mut Text,
    ) -> Result<Option<Vec<u8>>, HostStop> {
        let (ty, pointer_type) = (length.integer_type(self.call), self.call.word_type());
        Ok(match conversion {
            b'd' => self.integer(ty, 10, Signedness::Signed),
            b'i' => self.integer(ty, 0, Signedness::Signed),
            b'u' => self.integer(ty, 10, Signedness::Unsigned),
            b'o' => self.integer(ty, 8, Signedness::Unsigned),
            b'x' | b'X' => self.integer(ty, 16, Signedness::Unsigned),
            b'p' if self.peek() == Some(b'(') => {
                (self.take_start_of(b"(nil)").len() == 5).then(|| bytes_of(pointer_type, 0))
            }
            b'p' => self.integer(pointer_type, 16, Signedness::Unsigned),
            b'n' => Some(bytes_of(ty, self.consumed.into())),
            b'c' => {
                let characters = self.take_while(|_| true);
                (self.room == 0).then(|| widened(characters, length))
            }
            b's' => self.string(length, |byte| !is_space(byte)),
            b'[' => byte_set(format).and_then(|set| self.string(length, |byte| set[byte as usize])),
            b'a' | b'e' | b'f' | b'g' | b'A' | b'E' | b'F' | b'G' => self.float(match length {
                Length::Long => Scalar::F64,
                Length::LongDouble | Length::LongLong => self.call.long_double_type(),
                _ => Scalar::F32,
            }),
            _ => return Err(UNKNOWN_CONVERSION.into()),
        })
    }

    fn string(&mut self, length: Length, wanted: impl Fn(u8) -> bool) -> Option<Vec<u8>> {
        let mut characters = self.take_while(wanted);
        characters.first()?;
        characters.push(0);
        Some(widened(characters, length))
    }

    /// As in glibc, it is clamped to a `long` at least, and then cut to `ty`.
    fn integer(&mut self, ty: Scalar, radix: u32, signedness: Signedness) -> Option<Vec<u8>> {
        let mut item = Vec::from_iter(self.take_sign());
        let prefix = if matches!(radix, 0 | 16) { self.take_start_of(b"0x") } else { Vec::new() };
        let digit_radix = match (radix, prefix.len()) {
            (_, 2) => 16,
            (0, 1) => 8,
            (0, _) => 10,
            _ => radix,
        };
        item.extend(prefix);
        item.extend(self.take_while(is_digit(digit_radix)));
        let clamping_type = Scalar::Int(ty.bits().max(self.call.word_type().bits()));
        let number = whole(&item, |text| parse_integer(text, radix))?;
        let converted = number.clamped(clamping_type, signedness);
        if converted.is_out_of_range {
            self.call.set_errno(Errno::Range);
        }
        Some(bytes_of(ty, converted.bits))
    }

    fn float(&mut self, ty: Scalar) -> Option<Vec<u8>> {
        let mut item = Vec::from_iter(self.take_sign());
        item.extend(match self.peek()?.to_ascii_lowercase() {
            b'i' => self.take_start_of(b"infinity"),
            b'n' => self.take_nan(),
            _ => self.take_finite(),
        });
        let converted = whole(&item, |text| parse_float(text, ty))?;
        if converted.is_out_of_range {
            self.call.set_errno(Errno::Range);
        }
        Some(bytes_of(ty, converted.bits))
    }

    fn take_nan(&mut self) -> Vec<u8> {
        let mut item = self.take_start_of(b"nan(");
        if item.ends_with(b"(") {
            item.extend(self.take_while(is_payload_letter));
            item.extend(self.take_start_of(b")"));
        }
        item
    }

    fn take_finite(&mut self) -> Vec<u8> {
        let prefix = self.take_start_of(b"0x");
        let (radix, marker) = if prefix.len() == 2 { (16, b"p") } else { (10, b"e") };
        let mut mantissa = self.take_while(is_digit(radix));
        mantissa.extend(self.take_start_of(b"."));
        mantissa.extend(self.take_while(is_digit(radix)));
        let has_digit = prefix.len() == 1 || mantissa.iter().any(|&byte| byte != b'.');
        let mut exponent = if has_digit { self.take_start_of(marker) } else { Vec::new() };
        if !exponent.is_empty() {
            exponent.extend(self.take_sign());
            exponent.extend(self.take_while(is_digit(10)));
        }
        [prefix, mantissa, exponent].concat()
    }
}

/// What `parse` makes of `item`, if it takes all of it.
fn whole<T>(item: &[u8], parse: impl FnOnce(&mut Text) -> Option<T>) -> Option<T> {
    let mut text = Text::new(item);
    parse(&mut text).filter(|_| text.position == item.len())
}

fn bytes_of(ty: Scalar, bits: u128) -> Vec<u8> {
    bits.to_le_bytes()[..ty.bits() as usize / 8].to_vec()
}

/// After an `l`, each character is stored as a `wchar_t`.
fn widened(characters: Vec<u8>, length: Length) -> Vec<u8> {
    match length {
        Length::Long => characters.into_iter().flat_map(|byte| [byte, 0, 0, 0]).collect(),
        _ => characters,
    }
}

/// Reads what follows `%[`, if it is closed.
fn byte_set(format: &mut Text) -> Option<[bool; 256]> {
    let inverted = format.eat(b'^');
    let mut members = vec![format.next()?];
    members.extend(format.take_while(|byte| byte != b']'));
    format.next()?;
    let mut set = [inverted; 256];
    for (index, &member) in members.iter().enumerate() {
        let range = match (members[..index].last(), member, members.get(index + 1)) {
            (Some(&first), b'-', Some(&last)) if first <= last => first..=last,
            _ => member..=member,
        };
        for byte in range {
            set[usize::from(byte)] = !inverted;
        }
    }
    Some(set)
}
