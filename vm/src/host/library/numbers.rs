//! Reading numbers, integer helpers and `rand`.

use super::row::Row;
use crate::host::call::{Call, Return, return_f64, return_int, returns};
use crate::host::errno::Errno;
use crate::host::format::{Input, Integer, Signedness, Text, parse_float, parse_integer};
use crate::host::random::Random;
use crate::host::value::{HostStop, HostTrap, Scalar};

const LONG_LONG: Scalar = Scalar::Int(64);

pub(super) const FUNCTIONS: &[Row] = &[
    ("strtol", |call| to_integer(call, call.word_type(), Signedness::Signed)),
    ("strtoul", |call| to_integer(call, call.word_type(), Signedness::Unsigned)),
    ("strtoll strtoimax", |call| to_integer(call, LONG_LONG, Signedness::Signed)),
    ("strtoull strtoumax", |call| to_integer(call, LONG_LONG, Signedness::Unsigned)),
    ("atoi", |call| returns(Scalar::Int(32), from_decimal(call, call.word_type())?)),
    ("atol", |call| returns(call.word_type(), from_decimal(call, call.word_type())?)),
    ("atoll", |call| returns(LONG_LONG, from_decimal(call, LONG_LONG)?)),
    ("strtof", |call| call.words().and_then(|pointers| to_float(call, pointers, Scalar::F32))),
    ("strtod", |call| call.words().and_then(|pointers| to_float(call, pointers, Scalar::F64))),
    ("strtold", |call| {
        call.words().and_then(|pointers| to_float(call, pointers, call.long_double_type()))
    }),
    ("atof", |call| call.word().and_then(|string| to_float(call, [string, 0], Scalar::F64))),
    ("abs", |call| return_int(call.int()?.wrapping_abs())),
    ("labs", |call| call.long().and_then(|value| call.return_word(value.unsigned_abs()))),
    ("llabs imaxabs", |call| {
        returns(LONG_LONG, (call.argument(LONG_LONG)? as i64).unsigned_abs().into())
    }),
    ("div", |call| divide(call, Scalar::Int(32))),
    ("ldiv lldiv imaxdiv", |call| divide(call, LONG_LONG)),
    ("drand48", |call| return_f64(next_48(call, None)? as f64 / (1_u64 << 48) as f64)),
    ("lrand48", |call| next_48(call, None).and_then(|bits| call.return_word(bits >> 17))),
    ("srand48", |call| call.word().and_then(|seed| next_48(call, Some(seed as u32))).map(|_| None)),
    ("ffs", |call| {
        let value = call.int()?;
        return_int(if value == 0 { 0 } else { value.trailing_zeros() as i32 + 1 })
    }),
    ("rand", |call| return_int(call.process.random.next() as i32)),
    ("random", |call| {
        let value = call.process.random.next();
        call.return_word(value.into())
    }),
    ("srand srandom", |call| {
        call.process.random = Random::new(call.int()? as u32);
        Ok(None)
    }),
];

/// Only the 64-bit ABIs return the pair in registers. tvm's own headers define these inline.
fn divide(call: &mut Call, ty: Scalar) -> Return {
    if call.process.abi.pointer_bytes() < 8 {
        return Err(HostTrap::Misuse("under a 32-bit ABI it needs tvm's own `stdlib.h`").into());
    }
    let (dividend, divisor) = (i128::from(call.signed(ty)?), i128::from(call.signed(ty)?));
    let quotient = dividend.checked_div(divisor).ok_or(HostTrap::Misuse("division by zero"))?;
    let pair = ty.truncate(quotient as u128) | ((dividend % divisor) as u128) << ty.bits();
    returns(Scalar::Int(2 * ty.bits()), pair)
}

/// Steps POSIX's 48-bit generator, or else seeds it.
fn next_48(call: &mut Call, seed: Option<u32>) -> Result<u64, HostStop> {
    let state = call.zeroed_storage(b"rand48", 8)?;
    let stepped =
        call.memory.load(state, 8)?.wrapping_mul(0x5_deec_e66d).wrapping_add(11) % (1 << 48);
    let next = seed.map_or(stepped, |seed| u64::from(seed) << 16 | 0x330e);
    call.memory.store(state, 8, next)?;
    Ok(next)
}

/// Parses the string after its blanks, and stores where the number ended, unless `end` is null.
fn parse<T>(
    call: &mut Call,
    [string, end]: [u64; 2],
    read: impl FnOnce(&mut Text) -> Option<T>,
) -> Result<Option<T>, HostStop> {
    call.memory.bytes(string, 1)?;
    // Finding the terminator first would make a walk along one long string quadratic.
    let mut text = Text::new(call.memory.unchecked.bytes(string, call.memory.end() - string)?);
    text.skip_space();
    let value = read(&mut text);
    call.memory.bytes(string, text.position as u64 + 1)?;
    let length = if value.is_some() { text.position as u64 } else { 0 };
    if end != 0 {
        call.store_word(end, string + length)?;
    }
    Ok(value)
}

fn to_integer(call: &mut Call, ty: Scalar, signedness: Signedness) -> Return {
    let (pointers, radix) = (call.words()?, call.int()? as u32);
    if !matches!(radix, 0 | 2..=36) {
        call.set_errno(Errno::Invalid);
        return returns(ty, 0);
    }
    let number = parse(call, pointers, |text| parse_integer(text, radix))?;
    returns(ty, clamped(call, number, ty, signedness))
}

fn from_decimal(call: &mut Call, ty: Scalar) -> Result<u128, HostStop> {
    let string = call.word()?;
    let number = parse(call, [string, 0], |text| parse_integer(text, 10))?;
    Ok(clamped(call, number, ty, Signedness::Signed))
}

fn clamped(call: &mut Call, number: Option<Integer>, ty: Scalar, signedness: Signedness) -> u128 {
    let converted = number.unwrap_or_default().clamped(ty, signedness);
    if converted.is_out_of_range {
        call.set_errno(Errno::Range);
    }
    converted.bits
}

fn to_float(call: &mut Call, pointers: [u64; 2], ty: Scalar) -> Return {
    let converted = parse(call, pointers, |text| parse_float(text, ty))?.unwrap_or_default();
    if converted.is_out_of_range {
        call.set_errno(Errno::Range);
    }
    returns(ty, converted.bits)
}
