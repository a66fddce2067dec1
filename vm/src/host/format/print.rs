//! `printf`.
//!
//! Arguments can only be read in order, and each by its type. So if a format numbers them, a first
//! pass over it finds their types and reads them all.

use super::arguments::{Arguments, Choice, Length, UNKNOWN_CONVERSION};
use super::input::{Input, Text};
use super::specification::{Amount, Directive, Specification};
use crate::host::call::Call;
use crate::host::errno;
use crate::host::value::{HostStop, HostTrap, Scalar};

/// The most that one conversion may print. A call may print twice as much.
const MAX_PRINTED_BYTES: usize = 1 << 26;
const TOO_LONG: HostTrap = HostTrap::Misuse(
    "a width or a precision is over the limit of 64 MiB, or the text over 128 MiB",
);
const INT: Scalar = Scalar::Int(32);

struct Printer<'a, 'c, 'w> {
    call: &'a mut Call<'c, 'w>,
    arguments: Arguments,
    /// Every argument, if the format numbers them.
    numbered: Vec<u128>,
    text: Vec<u8>,
}

pub(in crate::host) fn print(
    call: &mut Call,
    format: &[u8],
    arguments: Arguments,
) -> Result<Vec<u8>, HostStop> {
    let mut printer = Printer { call, arguments, numbered: Vec::new(), text: Vec::new() };
    if format.contains(&b'$') {
        printer.read_numbered(Text::new(format))?;
    }
    let mut format = Text::new(format);
    while let Some(byte) = format.next() {
        if byte == b'%' {
            printer.convert(Directive::parse(&mut format)?)?;
        } else {
            printer.text.push(byte);
        }
        if printer.text.len() > 2 * MAX_PRINTED_BYTES {
            return Err(TOO_LONG.into());
        }
    }
    Ok(printer.text)
}

impl Printer<'_, '_, '_> {
    /// The type of the argument that is converted, if there is one.
    fn argument_type(&self, specification: Specification) -> Result<Option<Scalar>, HostTrap> {
        let length = specification.length;
        Ok(Some(match specification.conversion {
            b'%' | b'm' => return Ok(None),
            b'c' => INT,
            b's' | b'p' | b'n' => self.call.word_type(),
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'b' | b'B' => {
                Scalar::Int(length.integer_type(self.call).bits().max(32))
            }
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => match length {
                Length::LongDouble => self.call.long_double_type(),
                _ => Scalar::F64,
            },
            _ => return Err(UNKNOWN_CONVERSION),
        }))
    }

    fn read_numbered(&mut self, mut format: Text) -> Result<(), HostStop> {
        let mut types: Vec<Option<Scalar>> = Vec::new();
        let mut note = |choice, ty| {
            if let Choice::Numbered(number) = choice {
                types.resize(types.len().max(number + 1), None);
                types[number] = Some(ty);
            }
        };
        while let Some(byte) = format.next() {
            if byte != b'%' {
                continue;
            }
            let directive = Directive::parse(&mut format)?;
            for amount in [Some(directive.width), directive.precision] {
                if let Some(Amount::Star(choice)) = amount {
                    note(choice, INT);
                }
            }
            if let Some(ty) = self.argument_type(directive.specification)? {
                note(directive.argument, ty);
            }
        }
        for ty in types {
            // As in glibc, an argument that the format skips is taken for an `int`.
            self.numbered.push(self.arguments.next(self.call, ty.unwrap_or(INT))?);
        }
        Ok(())
    }

    fn argument(&mut self, choice: Choice, ty: Scalar) -> Result<u128, HostStop> {
        match choice {
            Choice::Numbered(number) => Ok(self.numbered[number]),
            Choice::Next if self.numbered.is_empty() => self.arguments.next(self.call, ty),
            Choice::Next => {
                Err(HostTrap::Misuse("the format numbers some arguments and not others").into())
            }
        }
    }

    fn amount(&mut self, amount: Amount) -> Result<i64, HostStop> {
        match amount {
            Amount::Written(number) => Ok(number),
            Amount::Star(choice) => Ok((self.argument(choice, INT)? as i32).into()),
        }
    }

    /// The directive's specification, with its width and precision.
    fn complete(&mut self, directive: Directive) -> Result<Specification, HostStop> {
        let mut specification = directive.specification;
        let width = self.amount(directive.width)?;
        specification.left |= width < 0;
        specification.width = width.unsigned_abs() as usize;
        if let Some(precision) = directive.precision {
            specification.precision = usize::try_from(self.amount(precision)?).ok();
        }
        let digits = specification.precision.filter(|_| specification.conversion != b's');
        if specification.width.max(digits.unwrap_or(0)) > MAX_PRINTED_BYTES {
            return Err(TOO_LONG.into());
        }
        Ok(specification)
    }

    fn convert(&mut self, directive: Directive) -> Result<(), HostStop> {
        let specification = self.complete(directive)?;
        let ty = self.argument_type(specification)?;
        let bits = ty.map_or(Ok(0), |ty| self.argument(directive.argument, ty))?;
        let (call, text, address) = (&mut *self.call, &mut self.text, bits as u64);
        let integer_type = specification.length.integer_type(call);
        let limit = specification.precision.map_or(u64::MAX, |limit| limit as u64);
        match (specification.conversion, ty) {
            (b'%', _) => text.push(b'%'),
            (b'm', _) => specification.string(errno::message(call.errno()).as_bytes(), text),
            (b'c', _) => specification.string(&[bits as u8], text),
            (b's', _) if address == 0 => {
                specification.string(if limit < 6 { b"" } else { b"(null)" }, text)
            }
            (b's', _) if specification.length == Length::Long => {
                specification.string(&wide_string(call, address, limit)?, text)
            }
            (b's', _) => {
                let string = call.memory.bytes_until(address, limit, |byte| byte == 0)?;
                specification.string(string, text)
            }
            (b'p', _) if address == 0 => specification.string(b"(nil)", text),
            (b'p', _) => specification.integer(call.word_type(), bits, text),
            (b'n', _) => call.memory.store(address, integer_type.bits() / 8, text.len() as u64)?,
            (_, Some(Scalar::Int(_)) | None) => specification.integer(integer_type, bits, text),
            (_, Some(float_type)) => specification.float(float_type, bits, text),
        }
        Ok(())
    }
}

fn wide_string(call: &Call, address: u64, limit: u64) -> Result<Vec<u8>, HostStop> {
    let mut text = String::new();
    for index in 0..limit.min(MAX_PRINTED_BYTES as u64) {
        match call.memory.load(address + 4 * index, 4)? {
            0 => break,
            letter => text.push(char::from_u32(letter as u32).unwrap_or('?')),
        }
    }
    Ok(text.into_bytes())
}

/// As `%g` prints it.
pub(in crate::host) fn print_g(value: f32) -> Vec<u8> {
    let mut text = Vec::new();
    let specification = Specification { conversion: b'g', ..Specification::default() };
    specification.float(Scalar::F32, value.to_bits().into(), &mut text);
    text
}
