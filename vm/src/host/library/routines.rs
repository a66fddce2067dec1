//! The routines of the guest's library for what a machine lacks, under compiler-rt's names.
//!
//! They serve `--library host`, and a routine that has not fitted a machine that cannot spill.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use num_bigint::BigInt;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Double, Single};

use super::row::Row;
use super::soft_float::{converted, fused, give, square_root, take};
use crate::host::call::{Call, Return, return_int, returns};
use crate::host::format::Signedness::{self, Signed, Unsigned};
use crate::host::value::{HostStop, HostTrap, Scalar};

macro_rules! integers {
    ($($suffix:literal $bits:literal),*) => {&[$(&[
        (concat!("__mul", $suffix, "3"), |call| integer(call, $bits, Unsigned, |a, b| Some(a * b))),
        (concat!("__umulh", $suffix, "3"), |call| integer(call, $bits, Unsigned, |a, b| Some((a * b) >> $bits))),
        (concat!("__smulh", $suffix, "3"), |call| integer(call, $bits, Signed, |a, b| Some((a * b) >> $bits))),
        (concat!("__udiv", $suffix, "3"), |call| integer(call, $bits, Unsigned, quotient)),
        (concat!("__div", $suffix, "3"), |call| integer(call, $bits, Signed, quotient)),
        (concat!("__umod", $suffix, "3"), |call| integer(call, $bits, Unsigned, remainder)),
        (concat!("__mod", $suffix, "3"), |call| integer(call, $bits, Signed, remainder)),
    ],)*]};
}

macro_rules! floats {
    ($($suffix:literal $format:ty),*) => {&[$(&[
        (concat!("__sqrt", $suffix, "2"), square_root::<$format>),
        (concat!("__fma", $suffix, "4"), fused::<$format>),
        (concat!("__eq", $suffix, "2 __ne", $suffix, "2"), |call| compare::<$format>(call, Greater)),
        (concat!("__lt", $suffix, "2 __le", $suffix, "2"), |call| compare::<$format>(call, Greater)),
        (concat!("__gt", $suffix, "2 __ge", $suffix, "2"), |call| compare::<$format>(call, Less)),
        (concat!("__unord", $suffix, "2"), |call| return_int((take::<$format>(call)?.is_nan() | take::<$format>(call)?.is_nan()).into())),
        (concat!("__min", $suffix, "3"), |call| extreme::<$format>(call, Less)),
        (concat!("__max", $suffix, "3"), |call| extreme::<$format>(call, Greater)),
        (concat!("__floatsi", $suffix), |call| give(<$format>::from_i128(call.int()?.into()).value)),
        (concat!("__floatunsi", $suffix), |call| give(<$format>::from_u128((call.int()? as u32).into()).value)),
        (concat!("__floatti", $suffix), |call| give(<$format>::from_i128(call.argument(Scalar::Int(128))? as i128).value)),
        (concat!("__floatunti", $suffix), |call| give(<$format>::from_u128(call.argument(Scalar::Int(128))?).value)),
        (concat!("__fix", $suffix, "si"), |call| returns(Scalar::Int(32), take::<$format>(call)?.to_i128(32).value as u128)),
        (concat!("__fixuns", $suffix, "si"), |call| returns(Scalar::Int(32), take::<$format>(call)?.to_u128(32).value)),
        (concat!("__fix", $suffix, "ti"), |call| returns(Scalar::Int(128), take::<$format>(call)?.to_i128(128).value as u128)),
        (concat!("__fixuns", $suffix, "ti"), |call| returns(Scalar::Int(128), take::<$format>(call)?.to_u128(128).value)),
    ],)*]};
}

pub(super) const INTEGERS: &[&[Row]] = integers!("si" 32, "di" 64, "ti" 128);
pub(super) const FLOATS: &[&[Row]] = floats!("sf" Single, "df" Double);
pub(super) const OTHERS: &[Row] = &[
    ("__extendsfdf2", converted::<Single, Double>),
    ("__truncdfsf2", converted::<Double, Single>),
    ("__umulsidi3", |call| {
        returns(Scalar::Int(64), u128::from(call.int()? as u32) * u128::from(call.int()? as u32))
    }),
    ("__tvm_trap_division_by_zero", |_| Err(HostTrap::DivisionByZero.into())),
];

fn quotient(a: BigInt, b: BigInt) -> Option<BigInt> {
    a.checked_div(&b)
}

fn remainder(a: BigInt, b: BigInt) -> Option<BigInt> {
    Some(&a - a.checked_div(&b)? * b)
}

/// `compute` gives `None` for a division by zero.
fn integer(
    call: &mut Call,
    bits: u32,
    signedness: Signedness,
    compute: fn(BigInt, BigInt) -> Option<BigInt>,
) -> Return {
    let ty = Scalar::Int(bits);
    let mut next = || -> Result<BigInt, HostStop> {
        let value = call.argument(ty)?;
        Ok(match signedness {
            Signed => ty.sign_extend(value).into(),
            Unsigned => value.into(),
        })
    };
    let result = compute(next()?, next()?).ok_or(HostTrap::DivisionByZero)?;
    returns(ty, (result & BigInt::from(u128::MAX)).try_into().expect("it is masked"))
}

fn compare<F: Float>(call: &mut Call, if_unordered: Ordering) -> Return {
    return_int(take::<F>(call)?.partial_cmp(&take(call)?).unwrap_or(if_unordered) as i32)
}

/// As the instructions: -0 is below +0, and a NaN gives way.
fn extreme<F: Float>(call: &mut Call, wanted: Ordering) -> Return {
    let (a, b) = (take::<F>(call)?, take::<F>(call)?);
    let is_first = match a.partial_cmp(&b) {
        None => b.is_nan(),
        Some(Equal) => a.is_negative() == (wanted == Less),
        Some(order) => order == wanted,
    };
    give(if is_first { a } else { b })
}
