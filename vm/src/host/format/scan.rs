//! `scanf`.

use super::{Arguments, Input, Length, Text, parse_float, parse_integer};
use crate::host::call::Call;
use crate::host::stream::Descriptor;
use crate::host::{HostTrap, Scalar, Stop};

/// Reads a stream or a string, at most `room` bytes.
struct Reader<'a, 'c, 'w> {
    call: &'a mut Call<'c, 'w>,
    source: Result<Descriptor, u64>,
    consumed: u64,
    room: usize,
}

impl Input for Reader<'_, '_, '_> {
    fn next(&mut self) -> Option<u8> {
        let byte = match self.source {
            _ if self.room == 0 => None,
            Ok(descriptor) => self.call.get(descriptor),
            Err(string) => self
                .call
                .memory
                .load(string + self.consumed, 1)
                .ok()
                .map(|it| it as u8)
                .filter(|&it| it != 0),
        }?;
        (self.consumed, self.room) = (self.consumed + 1, self.room - 1);
        Some(byte)
    }

    fn take_back(&mut self, byte: u8) {
        (self.consumed, self.room) = (self.consumed - 1, self.room + 1);
        self.source
            .into_iter()
            .for_each(|descriptor| self.call.stream(descriptor).ahead.push(byte));
    }
}

/// `source` is a stream, or else the address of a string. Gives the count of assignments, or -1.
pub(in crate::host) fn scan(
    call: &mut Call,
    source: Result<Descriptor, u64>,
    format: &[u8],
    mut arguments: Arguments,
) -> Result<i32, Stop> {
    source.err().map(|string| call.memory.bytes(string, 1)).transpose()?;
    let mut reader = Reader { call, source, consumed: 0, room: 0 };
    let (mut format, mut assigned) = (Text::new(format), 0);
    while let Some(byte) = format.next() {
        reader.room = usize::MAX / 2;
        if byte.is_ascii_whitespace() {
            reader.skip_space();
            continue;
        }
        let is_literal = byte != b'%' || format.eat_prefix(b"%");
        let assigns = !is_literal && !format.eat_prefix(b"*");
        let (width, length, conversion) = match is_literal {
            true => (None, Length::Int, 0),
            false => (format.decimal(), Length::parse(&mut format), format.next().unwrap_or(0)),
        };
        if byte == b'%' && !b"c[n".contains(&conversion) {
            reader.skip_space();
        }
        if conversion != b'n' && reader.next().map(|byte| reader.take_back(byte)).is_none() {
            return Ok(if assigned == 0 { -1 } else { assigned });
        }
        reader.room =
            width.filter(|&it| it > 0).unwrap_or(if conversion == b'c' { 1 } else { reader.room });
        let stored = match is_literal {
            true => reader.next_if(|found| found == byte).map(|_| Vec::new()),
            false => reader.convert(conversion, length, &mut format)?,
        };
        let Some(stored) = stored else { break };
        if assigns {
            let address = arguments.next(reader.call, reader.call.word_type())? as u64;
            reader.call.memory.write(address, &stored)?;
            assigned += i32::from(conversion != b'n');
        }
    }
    Ok(assigned)
}

impl Reader<'_, '_, '_> {
    /// The bytes to store, if the input matches.
    fn convert(
        &mut self,
        conversion: u8,
        length: Length,
        format: &mut Text,
    ) -> Result<Option<Vec<u8>>, Stop> {
        let bytes = |value: u128, bits: u32| value.to_le_bytes()[..bits as usize / 8].to_vec();
        let bits = if conversion == b'p' { Length::Long } else { length }.integer_bits(self.call);
        let string = |bytes: Vec<u8>| (!bytes.is_empty()).then(|| [bytes, vec![0]].concat());
        let radix = match conversion.to_ascii_lowercase() {
            b'd' | b'u' => 10,
            b'i' => 0,
            b'o' => 8,
            b'x' | b'p' => 16,
            b'n' => return Ok(Some(bytes(self.consumed.into(), bits))),
            b'c' => return Ok(Some(self.take_while(|_| true))),
            b's' => return Ok(string(self.take_while(|byte| !byte.is_ascii_whitespace()))),
            b'[' => {
                let set = byte_set(format);
                return Ok(string(self.take_while(|byte| set[usize::from(byte)])));
            }
            b'a' | b'e' | b'f' | b'g' => {
                let ty = match length {
                    Length::Long => Scalar::F64,
                    Length::LongDouble => self.call.long_double_type(),
                    _ => Scalar::F32,
                };
                return Ok(parse_float(self, ty).map(|(value, _)| bytes(value, ty.bits())));
            }
            _ => {
                return Err(HostTrap::Misuse(
                    "the format has a conversion that the library does not know",
                )
                .into());
            }
        };
        Ok(parse_integer(self, radix)
            .map(|(negative, it)| bytes(if negative { it.wrapping_neg() } else { it }, bits)))
    }
}

/// Reads what follows `%[`.
fn byte_set(format: &mut Text) -> [bool; 256] {
    let inverted = format.eat_prefix(b"^");
    let mut members = Vec::from_iter(format.next());
    members.extend(format.take_while(|byte| byte != b']'));
    format.next();
    let mut set = [inverted; 256];
    for (at, &member) in members.iter().enumerate() {
        let range = match (at.checked_sub(1), members.get(at + 1)) {
            (Some(before), Some(&last)) if member == b'-' => members[before]..=last,
            _ => member..=member,
        };
        range.for_each(|byte| set[usize::from(byte)] = !inverted);
    }
    set
}
