//! Reads numbers from text.

use num_bigint::BigUint;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Double, Quad, Single, X87DoubleExtended};

use crate::host::Scalar;
use crate::host::floats::compose;

/// Digits beyond this many can only break a tie.
const SIGNIFICANT_DIGITS: usize = 12_000;

/// A source of bytes that can take back what it gave.
pub(in crate::host) trait Input {
    fn next(&mut self) -> Option<u8>;
    fn take_back(&mut self, byte: u8);

    fn next_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = self.next()?;
        if !wanted(byte) {
            self.take_back(byte);
        }
        Some(byte).filter(|&byte| wanted(byte))
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> Vec<u8> {
        std::iter::from_fn(|| self.next_if(&wanted)).collect()
    }

    fn skip_space(&mut self) {
        self.take_while(|byte| byte.is_ascii_whitespace() || byte == 0x0b);
    }

    /// Takes `word` in any letter case, if it is followed by what `then` accepts.
    fn eat_word(&mut self, word: &[u8], then: impl FnOnce(&mut Self) -> bool) -> bool {
        let taken: Vec<_> = word
            .iter()
            .map_while(|letter| self.next_if(|byte| byte.eq_ignore_ascii_case(letter)))
            .collect();
        let found = taken.len() == word.len() && then(self);
        if !found {
            taken.into_iter().rev().for_each(|byte| self.take_back(byte));
        }
        found
    }

    fn is_before_digit(&mut self, radix: u32) -> bool {
        self.next_if(is_digit(radix)).map(|digit| self.take_back(digit)).is_some()
    }

    /// Whether the sign that it takes is a minus.
    fn sign(&mut self) -> bool {
        self.next_if(|byte| matches!(byte, b'+' | b'-')) == Some(b'-')
    }
}

fn is_digit(radix: u32) -> impl Fn(u8) -> bool {
    move |byte| char::from(byte).is_digit(radix)
}

/// Bytes up to a zero or their end.
pub(in crate::host) struct Text<'a> {
    bytes: &'a [u8],
    pub position: usize,
}

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn eat_prefix(&mut self, prefix: &[u8]) -> bool {
        let found = self.bytes[self.position..].starts_with(prefix);
        self.position += if found { prefix.len() } else { 0 };
        found
    }

    pub fn decimal(&mut self) -> Option<usize> {
        let digits = self.take_while(is_digit(10));
        let value = digits.iter().fold(0_usize, |value, digit| {
            value.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
        });
        (!digits.is_empty()).then_some(value)
    }
}

impl Input for Text<'_> {
    fn next(&mut self) -> Option<u8> {
        let byte = self.bytes.get(self.position).copied().filter(|&byte| byte != 0)?;
        self.position += 1;
        Some(byte)
    }

    fn take_back(&mut self, _: u8) {
        self.position -= 1;
    }
}

/// Whether it is negative, and its magnitude, which saturates. A `radix` of 0 follows the prefix.
pub(in crate::host) fn parse_integer(
    input: &mut impl Input,
    mut radix: u32,
) -> Option<(bool, u128)> {
    let negative = input.sign();
    if matches!(radix, 0 | 16) && input.eat_word(b"0x", |input| input.is_before_digit(16)) {
        radix = 16;
    } else if radix == 0 {
        radix = if input.is_before_digit(2)
            && input.next_if(|it| it == b'0').map(|it| input.take_back(it)).is_some()
        {
            8
        } else {
            10
        };
    }
    let digits = input.take_while(is_digit(radix));
    let values = digits.iter().filter_map(|&digit| char::from(digit).to_digit(radix));
    let magnitude = values
        .fold(0_u128, |sum, digit| sum.saturating_mul(radix.into()).saturating_add(digit.into()));
    (!digits.is_empty()).then_some((negative, magnitude))
}

/// The bits of a `ty`, and whether the number was too large or too small for it.
pub(in crate::host) fn parse_float(input: &mut impl Input, ty: Scalar) -> Option<(u128, bool)> {
    match ty {
        Scalar::F32 => parse_as::<Single>(input),
        Scalar::SoftFloat(80) => parse_as::<X87DoubleExtended>(input),
        Scalar::SoftFloat(_) => parse_as::<Quad>(input),
        _ => parse_as::<Double>(input),
    }
}

fn parse_as<F: Float>(input: &mut impl Input) -> Option<(u128, bool)> {
    let negative = input.sign();
    let (value, out_of_range) =
        if input.eat_word(b"infinity", |_| true) || input.eat_word(b"inf", |_| true) {
            (F::INFINITY, false)
        } else if input.eat_word(b"nan", |_| true) {
            (F::NAN, false)
        } else {
            finite::<F, _>(input)?
        };
    Some((if negative { -value } else { value }.to_bits(), out_of_range))
}

fn finite<F: Float, I: Input>(input: &mut I) -> Option<(F, bool)> {
    let starts_number = |input: &mut I| input.is_before_digit(16);
    let is_hexadecimal = input.eat_word(b"0x", |input| {
        starts_number(input)
            || input.eat_word(b".", starts_number).then(|| input.take_back(b'.')).is_some()
    });
    let radix = if is_hexadecimal { 16 } else { 10 };
    let mut digits = input.take_while(is_digit(radix));
    let whole = digits.len();
    if input.eat_word(b".", |input| whole > 0 || input.is_before_digit(radix)) {
        digits.extend(input.take_while(is_digit(radix)));
    }
    digits.first()?;
    let marker = if is_hexadecimal { b'p' } else { b'e' };
    let has_exponent = |sign: &[u8], input: &mut I| {
        input.eat_word(&[&[marker], sign].concat(), |it| it.is_before_digit(10))
    };
    let sign = [(&b"-"[..], -1), (b"+", 1), (b"", 1)]
        .into_iter()
        .find(|(sign, _)| has_exponent(sign, input));
    let stated = sign
        .and_then(|(_, sign)| Some(sign * parse_integer(input, 10)?.1.min(1 << 40) as i64))
        .unwrap_or(0);
    let leading = digits.iter().take_while(|&&digit| digit == b'0').count();
    let (kept, dropped) =
        digits[leading..].split_at((digits.len() - leading).min(SIGNIFICANT_DIGITS));
    let Some(mantissa) = BigUint::parse_bytes(kept, radix) else { return Some((F::ZERO, false)) };
    let scale = whole as i64 - (leading + kept.len()) as i64;
    let inexact = dropped.iter().any(|&digit| digit != b'0');
    let value: F = if is_hexadecimal {
        compose(&mantissa, stated + 4 * scale, inexact)
    } else {
        decimal(mantissa, stated + scale, inexact)
    };
    Some((value, value.is_infinite() || value.is_zero() || value.is_denormal()))
}

fn decimal<F: Float>(mantissa: BigUint, power: i64, inexact: bool) -> F {
    let power = power.clamp(-2 * SIGNIFICANT_DIGITS as i64, SIGNIFICANT_DIGITS as i64);
    let five = BigUint::from(5_u8).pow(power.unsigned_abs() as u32);
    if power >= 0 {
        return compose(&(mantissa * five), power, inexact);
    }
    let shift = five.bits() + 128;
    let numerator = mantissa << shift;
    let quotient = &numerator / &five;
    compose(&quotient, power - shift as i64, inexact || &quotient * five != numerator)
}
