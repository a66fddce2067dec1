//! Reading numbers, integer helpers and `rand`.

use super::Row;
use crate::host::call::{Call, Return, return_f64, return_int, returns};
use crate::host::errno::Errno;
use crate::host::format::{Input, Text, parse_float, parse_integer};
use crate::host::{HostTrap, Scalar, Stop};

const LONG_LONG: Scalar = Scalar::Int(64);

pub(super) const FUNCTIONS: &[Row] = &[
    ("strtol", |call| to_integer(call, call.word_type(), true)),
    ("strtoul", |call| to_integer(call, call.word_type(), false)),
    ("strtoll strtoimax", |call| to_integer(call, LONG_LONG, true)),
    ("strtoull strtoumax", |call| to_integer(call, LONG_LONG, false)),
    ("atoi", |call| from_decimal(call, Scalar::Int(32))),
    ("atol", |call| from_decimal(call, call.word_type())),
    ("atoll", |call| from_decimal(call, LONG_LONG)),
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
        call.int().and_then(|value| {
            return_int(if value == 0 { 0 } else { value.trailing_zeros() as i32 + 1 })
        })
    }),
    ("rand", |call| return_int(call.host.random.next() as i32)),
    ("random", |call| {
        let value = call.host.random.next();
        call.return_word(value.into())
    }),
    ("srand srandom", |call| {
        call.host.random = Random::new(call.int()? as u32);
        Ok(None)
    }),
];

/// Only the 64-bit ABIs return the pair in registers. tvm's own headers define these inline.
fn divide(call: &mut Call, ty: Scalar) -> Return {
    if call.host.abi.pointer_bytes() < 8 {
        return Err(HostTrap::Misuse("under a 32-bit ABI it needs tvm's own `stdlib.h`").into());
    }
    let unused = 128 - ty.bits();
    let [a, b] =
        [call.argument(ty)?, call.argument(ty)?].map(|it| (it << unused) as i128 >> unused);
    let quotient = a.checked_div(b).ok_or(HostTrap::Misuse("division by zero"))?;
    returns(
        Scalar::Int(2 * ty.bits()),
        ty.truncate(quotient as u128) | ((a % b) as u128) << ty.bits(),
    )
}

/// Steps POSIX's 48-bit generator, or else seeds it.
fn next_48(call: &mut Call, seed: Option<u32>) -> Result<u64, Stop> {
    let state = call.storage(b"rand48", |_| Vec::new(), 8)?;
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
) -> Result<Option<T>, Stop> {
    call.memory.bytes(string, 1)?;
    let mut text = Text::new(call.memory.bytes(string, call.memory.layout().heap.end - string)?);
    text.skip_space();
    let value = read(&mut text);
    let length = if value.is_some() { text.position as u64 } else { 0 };
    if end != 0 {
        call.store_word(end, string + length)?;
    }
    Ok(value)
}

fn to_integer(call: &mut Call, ty: Scalar, signed: bool) -> Return {
    let (pointers, radix) = (call.words()?, call.int()? as u32);
    if !matches!(radix, 0 | 2..=36) {
        call.set_errno(Errno::Invalid);
        return returns(ty, 0);
    }
    let (negative, magnitude) =
        parse(call, pointers, |text| parse_integer(text, radix))?.unwrap_or_default();
    let most = if signed {
        ty.truncate(u128::MAX) / 2 + u128::from(negative)
    } else {
        ty.truncate(u128::MAX)
    };
    if magnitude > most {
        call.set_errno(Errno::Range);
        return returns(ty, most);
    }
    returns(ty, if negative { magnitude.wrapping_neg() } else { magnitude })
}

fn from_decimal(call: &mut Call, ty: Scalar) -> Return {
    let string = call.word()?;
    let (negative, magnitude) =
        parse(call, [string, 0], |text| parse_integer(text, 10))?.unwrap_or_default();
    returns(ty, if negative { magnitude.wrapping_neg() } else { magnitude })
}

fn to_float(call: &mut Call, pointers: [u64; 2], ty: Scalar) -> Return {
    let (bits, out_of_range) =
        parse(call, pointers, |text| parse_float(text, ty))?.unwrap_or_default();
    if out_of_range {
        call.set_errno(Errno::Range);
    }
    returns(ty, bits)
}

/// The additive generator whose sequence glibc's `rand` gives, so that native runs agree.
#[derive(Clone)]
pub(in crate::host) struct Random {
    recent: [u32; 31],
    oldest: usize,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        let mut word = i64::from(seed.max(1) as i32);
        let recent = std::array::from_fn(|_| {
            let next = (16807 * word).rem_euclid(i32::MAX.into());
            std::mem::replace(&mut word, next) as u32
        });
        let mut random = Self { recent, oldest: 3 };
        (0..310).for_each(|_| _ = random.next());
        random
    }

    pub fn next(&mut self) -> u32 {
        let sum = self.recent[self.oldest].wrapping_add(self.recent[(self.oldest + 28) % 31]);
        self.recent[self.oldest] = sum;
        self.oldest = (self.oldest + 1) % 31;
        sum >> 1
    }
}
