//! The places from which a handler takes a value, as types, so that each has code of its own.

use std::marker::PhantomData;

use super::raw::Hot;
use crate::arithmetic::Bits;

/// The field of an operation that names its destination.
pub(super) const DESTINATION: usize = 0;

/// Which of the three accumulators holds a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Accumulator {
    Int,
    Single,
    Double,
}

pub(super) trait Value: Bits {
    const ACCUMULATOR: Accumulator;
    fn in_slot(hot: &Hot, slot: u32) -> Self;
    fn accumulated(hot: &Hot) -> Self;
    fn immediate(field: u32) -> Self;
    /// Writes it to the operation's destination and to its accumulator.
    fn deliver(self, hot: &mut Hot);
}

macro_rules! value {
    ($($ty:ty: $kind:ident $accumulator:ident $stored:ty, $read:expr, $write:expr, $immediate:expr;)*) => {$(
        impl Value for $ty {
            const ACCUMULATOR: Accumulator = Accumulator::$kind;

            #[inline(always)]
            fn in_slot(hot: &Hot, slot: u32) -> Self {
                $read(hot.get::<$stored>(slot))
            }

            #[inline(always)]
            fn accumulated(hot: &Hot) -> Self {
                $read(hot.$accumulator)
            }

            #[inline(always)]
            fn immediate(field: u32) -> Self {
                $immediate(field)
            }

            #[inline(always)]
            fn deliver(self, hot: &mut Hot) {
                hot.$accumulator = $write(self);
                hot.set::<$stored>(hot.field(DESTINATION), hot.$accumulator);
            }
        }
    )*};
    ($($ty:ty),*) => {
        value!($($ty: Int int u64, Bits::from_bits, Bits::bits, |it| Bits::from_bits(it as i32 as u64);)*);
    };
}

value!(bool, u32, i32, u64, i64);
value! {
    f32: Single single f32, f32::from, f32::from, f32::from_bits;
    f64: Double double f64, f64::from, f64::from, |bits| f64::from(f32::from_bits(bits));
}

pub(super) trait Source: 'static {
    fn read<T: Value>(hot: &Hot, field: usize) -> T;
}

/// The field names a slot.
pub(super) struct R;
/// The value is in its accumulator.
pub(super) struct A;
/// The field is the value.
pub(super) struct I;

impl Source for R {
    #[inline(always)]
    fn read<T: Value>(hot: &Hot, field: usize) -> T {
        T::in_slot(hot, hot.field(field))
    }
}

impl Source for A {
    #[inline(always)]
    fn read<T: Value>(hot: &Hot, _: usize) -> T {
        T::accumulated(hot)
    }
}

impl Source for I {
    #[inline(always)]
    fn read<T: Value>(hot: &Hot, field: usize) -> T {
        T::immediate(hot.field(field))
    }
}

/// Field 3 holds the constant part of every address.
pub(super) trait Addressing: 'static {
    fn address(hot: &Hot) -> u64;
}

/// `X << SHIFT`, plus the constant, wrapped to the word `W`.
pub(super) struct One<W, X, const SHIFT: u32>(PhantomData<(W, X)>);
/// `X + (Y << SHIFT)`, plus the constant.
pub(super) struct Two<W, X, Y, const SHIFT: u32>(PhantomData<(W, X, Y)>);

impl<W: Value, X: Source, const SHIFT: u32> Addressing for One<W, X, SHIFT> {
    #[inline(always)]
    fn address(hot: &Hot) -> u64 {
        W::from_bits((X::read::<u64>(hot, 1) << SHIFT).wrapping_add(I::read(hot, 3))).bits()
    }
}

impl<W: Value, X: Source, Y: Source, const SHIFT: u32> Addressing for Two<W, X, Y, SHIFT> {
    #[inline(always)]
    fn address(hot: &Hot) -> u64 {
        let sum = X::read::<u64>(hot, 1).wrapping_add(Y::read::<u64>(hot, 2) << SHIFT);
        W::from_bits(sum.wrapping_add(I::read(hot, 3))).bits()
    }
}

/// The constant alone.
pub(super) struct Absolute;

impl Addressing for Absolute {
    #[inline(always)]
    fn address(hot: &Hot) -> u64 {
        I::read(hot, 3)
    }
}
