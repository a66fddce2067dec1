//! `printf`.

use rustc_apfloat::Float;

use super::digits::Magnitude;
use super::{Arguments, Input, Length, Text};
use crate::host::call::Call;
use crate::host::floats::{decompose, widen};
use crate::host::{HostTrap, Scalar, Stop};

/// The most that a width or a precision, or one call, may print.
const MAX_PRINTED_BYTES: usize = 1 << 26;
const TOO_LONG: HostTrap =
    HostTrap::Misuse("a width, a precision or the text is over the limit of 64 MiB");

#[derive(Clone, Copy)]
struct Specification {
    left: bool,
    zero: bool,
    alternate: bool,
    positive_sign: &'static str,
    width: usize,
    precision: Option<usize>,
    length: Length,
    conversion: u8,
}

pub(in crate::host) fn print(
    call: &mut Call,
    format: &[u8],
    mut arguments: Arguments,
) -> Result<Vec<u8>, Stop> {
    let (mut format, mut text) = (Text::new(format), Vec::new());
    while let Some(byte) = format.next() {
        if byte != b'%' {
            text.push(byte);
            continue;
        }
        let specification = Specification::parse(&mut format, &mut || {
            Ok(arguments.next(call, Scalar::Int(32))? as i32)
        })?;
        specification.convert(call, &mut arguments, &mut text)?;
        if text.len() > 2 * MAX_PRINTED_BYTES {
            return Err(TOO_LONG.into());
        }
    }
    Ok(text)
}

impl Specification {
    fn parse(
        format: &mut Text,
        next_int: &mut dyn FnMut() -> Result<i32, Stop>,
    ) -> Result<Self, Stop> {
        let flags = format.take_while(|byte| b"-+ #0'".contains(&byte));
        let has = |flag| flags.contains(&flag);
        let mut number = |format: &mut Text| match format.eat_prefix(b"*") {
            true => next_int().map(i64::from),
            false => Ok(format.decimal().unwrap_or(0).min(u32::MAX as usize) as i64),
        };
        let width = number(format)?;
        let precision = format.eat_prefix(b".").then(|| number(format)).transpose()?;
        let specification = Self {
            left: has(b'-') || width < 0,
            zero: has(b'0'),
            alternate: has(b'#'),
            positive_sign: if has(b'+') {
                "+"
            } else if has(b' ') {
                " "
            } else {
                ""
            },
            width: width.unsigned_abs() as usize,
            precision: precision.and_then(|precision| usize::try_from(precision).ok()),
            length: Length::parse(format),
            conversion: format.next().unwrap_or(0),
        };
        let precision = specification.precision.filter(|_| specification.conversion != b's');
        if specification.width.max(precision.unwrap_or(0)) > MAX_PRINTED_BYTES {
            return Err(TOO_LONG.into());
        }
        Ok(specification)
    }

    fn convert(
        self,
        call: &mut Call,
        arguments: &mut Arguments,
        text: &mut Vec<u8>,
    ) -> Result<(), Stop> {
        let (pointer, bits) = (call.word_type(), self.length.integer_bits(call));
        let plain = Self { zero: false, ..self };
        match self.conversion {
            b'%' => text.push(b'%'),
            b'c' => plain.pad("", &[arguments.next(call, Scalar::Int(32))? as u8], text),
            b's' => {
                let limit = self.precision.map_or(u64::MAX, |limit| limit as u64);
                match arguments.next(call, pointer)? as u64 {
                    0 => plain.pad("", if limit < 6 { b"" } else { b"(null)" }, text),
                    address if self.length == Length::Long => {
                        plain.pad("", &wide_string(call, address, limit)?, text)
                    }
                    address => plain.pad(
                        "",
                        call.memory.bytes_until(address, limit, |byte| byte == 0)?,
                        text,
                    ),
                }
            }
            b'p' => match arguments.next(call, pointer)? {
                0 => plain.pad("", b"(nil)", text),
                address => self.pad("0x", format!("{address:x}").as_bytes(), text),
            },
            b'n' => {
                let address = arguments.next(call, pointer)? as u64;
                call.memory.store(address, bits / 8, text.len() as u64)?;
            }
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'b' => {
                self.integer(arguments.next(call, Scalar::Int(bits.max(32)))? as u64, bits, text);
            }
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => {
                let ty = if self.length == Length::LongDouble {
                    call.long_double_type()
                } else {
                    Scalar::F64
                };
                self.float(ty, arguments.next(call, ty)?, text);
            }
            _ => {
                return Err(HostTrap::Misuse(
                    "the format has a conversion that the library does not know",
                )
                .into());
            }
        }
        Ok(())
    }

    fn pad(self, prefix: &str, body: &[u8], text: &mut Vec<u8>) {
        let padding = self.width.saturating_sub(prefix.len() + body.len());
        let fill = |text: &mut Vec<u8>, byte, wanted: bool| {
            text.resize(text.len() + padding * usize::from(wanted), byte)
        };
        fill(text, b' ', !self.left && !self.zero);
        text.extend(prefix.bytes());
        fill(text, b'0', !self.left && self.zero);
        text.extend(body);
        fill(text, b' ', self.left);
    }

    fn integer(self, value: u64, bits: u32, text: &mut Vec<u8>) {
        let (signed, unsigned) =
            ((value << (64 - bits)) as i64 >> (64 - bits), value << (64 - bits) >> (64 - bits));
        let marked = |mark| if self.alternate && unsigned != 0 { mark } else { "" };
        let (prefix, digits) = match self.conversion {
            b'u' => ("", unsigned.to_string()),
            b'o' => ("", format!("{}{unsigned:o}", marked("0"))),
            b'x' => (marked("0x"), format!("{unsigned:x}")),
            b'X' => (marked("0X"), format!("{unsigned:X}")),
            b'b' => (marked("0b"), format!("{unsigned:b}")),
            _ => (
                if signed < 0 { "-" } else { self.positive_sign },
                signed.unsigned_abs().to_string(),
            ),
        };
        let vanishes = unsigned == 0
            && self.precision == Some(0)
            && !(self.alternate && self.conversion == b'o');
        let zeros = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len()));
        let body = if vanishes { String::new() } else { zeros + &digits };
        Self { zero: self.zero && self.precision.is_none(), ..self }.pad(
            prefix,
            body.as_bytes(),
            text,
        );
    }

    fn float(self, ty: Scalar, bits: u128, text: &mut Vec<u8>) {
        let value = widen(ty, bits);
        let mut prefix = if value.is_negative() { "-" } else { self.positive_sign }.to_owned();
        let (precision, keep) = (self.precision.unwrap_or(6), self.alternate);
        let magnitude = || {
            let (mantissa, exponent) = decompose(value);
            Magnitude { mantissa, exponent }
        };
        let mut body = match self.conversion.to_ascii_lowercase() {
            _ if value.is_nan() => "nan".to_owned(),
            _ if value.is_infinite() => "inf".to_owned(),
            b'f' => magnitude().fixed(precision, keep),
            b'e' => magnitude().scientific(precision, keep),
            b'g' => magnitude().general(precision, keep),
            _ => {
                prefix += "0x";
                magnitude().hexadecimal(
                    self.precision,
                    keep,
                    if ty == Scalar::F64 { -1022 } else { -16382 },
                )
            }
        };
        if self.conversion.is_ascii_uppercase() {
            prefix.make_ascii_uppercase();
            body.make_ascii_uppercase();
        }
        Self { zero: self.zero && value.is_finite(), ..self }.pad(&prefix, body.as_bytes(), text);
    }
}

fn wide_string(call: &Call, address: u64, limit: u64) -> Result<Vec<u8>, Stop> {
    let mut text = String::new();
    for at in (address..).step_by(4).take(limit.min(MAX_PRINTED_BYTES as u64) as usize) {
        match call.memory.load(at, 4)? {
            0 => break,
            letter => text.push(char::from_u32(letter as u32).unwrap_or('?')),
        }
    }
    Ok(text.into_bytes())
}

/// As `%g` prints it.
pub(in crate::host) fn print_g(value: f32) -> Vec<u8> {
    let mut text = Vec::new();
    let specification =
        Specification::parse(&mut Text::new(b"g"), &mut || Ok(0)).expect("`%g` is valid");
    specification.float(Scalar::F32, value.to_bits().into(), &mut text);
    text
}
