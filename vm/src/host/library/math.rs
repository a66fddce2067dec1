//! libm, equal on every host. A `long double` function that cannot be exact goes through `double`.

use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float, Round};

use super::Row;
use crate::host::call::{Call, Return, return_f32, return_f64, return_int, returns};
use crate::host::floats::{narrow, widen};
use crate::host::{Scalar, Stop};

/// Rows for the `double`, `float` and `long double` forms of functions that round their results.
macro_rules! rounded {
    ($($name:ident $single:ident ($($argument:ident),*);)*) => {&[$(
        (stringify!($name), |call| {
            $(let $argument = call.f64()?;)*
            return_f64(libm::$name($($argument),*))
        }),
        (stringify!($single), |call| {
            $(let $argument = call.f32()?;)*
            return_f32(libm::$single($($argument),*))
        }),
        (concat!(stringify!($name), "l"), |call| {
            let ty = call.long_double_type();
            $(let $argument = f64::from_bits(narrow(Scalar::F64, exact(call, ty)?) as u64);)*
            return_exact(ty, widen(Scalar::F64, libm::$name($($argument),*).to_bits().into()))
        }),
    )*]};
}

/// Rows for the three forms of functions whose one body takes the type.
macro_rules! by_type {
    ($($name:literal $body:expr;)*) => {&[$(
        ($name, |call| typed($body, call, Scalar::F64)),
        (concat!($name, "f"), |call| typed($body, call, Scalar::F32)),
        (concat!($name, "l"), |call| typed($body, call, call.long_double_type())),
    )*]};
}

pub(super) const FUNCTIONS: &[&[Row]] = &[
    rounded! {
        sin sinf(x); cos cosf(x); tan tanf(x); asin asinf(x); acos acosf(x); atan atanf(x);
        sinh sinhf(x); cosh coshf(x); tanh tanhf(x); asinh asinhf(x); acosh acoshf(x); atanh atanhf(x);
        exp expf(x); exp2 exp2f(x); exp10 exp10f(x); expm1 expm1f(x); cbrt cbrtf(x);
        log logf(x); log2 log2f(x); log10 log10f(x); log1p log1pf(x);
        erf erff(x); erfc erfcf(x); tgamma tgammaf(x); lgamma lgammaf(x);
        pow powf(x, y); atan2 atan2f(x, y); hypot hypotf(x, y); fdim fdimf(x, y); nextafter nextafterf(x, y);
    },
    by_type! {
        "sqrt" |call, ty| match ty {
            Scalar::F32 => return_f32(call.f32()?.sqrt()),
            Scalar::F64 => return_f64(call.f64()?.sqrt()),
            _ => super::soft_float::long_double(call, "__sqrtxf", "__sqrttf"),
        };
        "fma" |call, ty| match ty {
            Scalar::F32 => return_f32(libm::fmaf(call.f32()?, call.f32()?, call.f32()?)),
            Scalar::F64 => return_f64(libm::fma(call.f64()?, call.f64()?, call.f64()?)),
            _ => super::soft_float::long_double(call, "__fmaxf", "__fmatf"),
        };
        "fmod" |call, ty| match ty {
            Scalar::F64 => return_f64(libm::fmod(call.f64()?, call.f64()?)),
            _ => return_exact(ty, exact(call, ty)?.c_fmod(exact(call, ty)?).value),
        };
        "remainder" |call, ty| return_exact(ty, exact(call, ty)?.ieee_rem(exact(call, ty)?).value);
        "fabs" |call, ty| return_exact(ty, exact(call, ty)?.abs());
        "copysign" |call, ty| return_exact(ty, exact(call, ty)?.copy_sign(exact(call, ty)?));
        "fmin" |call, ty| return_exact(ty, exact(call, ty)?.min(exact(call, ty)?));
        "fmax" |call, ty| return_exact(ty, exact(call, ty)?.max(exact(call, ty)?));
        "floor" |call, ty| return_exact(ty, whole(call, ty, Round::TowardNegative)?);
        "ceil" |call, ty| return_exact(ty, whole(call, ty, Round::TowardPositive)?);
        "trunc" |call, ty| return_exact(ty, whole(call, ty, Round::TowardZero)?);
        "round" |call, ty| return_exact(ty, whole(call, ty, Round::NearestTiesToAway)?);
        "roundeven" |call, ty| return_exact(ty, whole(call, ty, Round::NearestTiesToEven)?);
        "rint" |call, ty| return_exact(ty, whole(call, ty, Round::NearestTiesToEven)?);
        "nearbyint" |call, ty| return_exact(ty, whole(call, ty, Round::NearestTiesToEven)?);
        "lround" |call, ty| to_integer(call, ty, call.word_type(), Round::NearestTiesToAway);
        "lrint" |call, ty| to_integer(call, ty, call.word_type(), Round::NearestTiesToEven);
        "llround" |call, ty| to_integer(call, ty, Scalar::Int(64), Round::NearestTiesToAway);
        "llrint" |call, ty| to_integer(call, ty, Scalar::Int(64), Round::NearestTiesToEven);
        "ldexp" scale;
        "scalbn" scale;
        "ilogb" |call, ty| return_int(exact(call, ty)?.ilogb());
        "logb" |call, ty| return_exact(ty, match exact(call, ty)? {
            value if value.is_zero() => -Quad::INFINITY,
            value if value.is_finite() => Quad::from_i128(value.ilogb().into()).value,
            value => value.abs(),
        });
        "nan" |_, ty| return_exact(ty, Quad::NAN);
        "frexp" |call, ty| {
            let (value, result, mut exponent) = (exact(call, ty)?, call.word()?, 0);
            let fraction = if value.is_finite_non_zero() { value.frexp(&mut exponent) } else { value };
            call.memory.store(result, 4, exponent as u64)?;
            return_exact(ty, fraction)
        };
        "modf" |call, ty| {
            let (value, result) = (exact(call, ty)?, call.word()?);
            let whole = value.round_to_integral(Round::TowardZero).value;
            store(call, result, ty, narrow(ty, whole))?;
            return_exact(ty, if value.is_infinite() { Quad::ZERO } else { (value - whole).value }.copy_sign(value))
        };
        "sincos" |call, ty| {
            let (angle, results) = (f64::from_bits(narrow(Scalar::F64, exact(call, ty)?) as u64), call.words::<2>()?);
            let values = match ty {
                Scalar::F32 => [libm::sinf, libm::cosf].map(|function| f64::from(function(angle as f32))),
                _ => [libm::sin, libm::cos].map(|function| function(angle)),
            };
            let mut pairs = results.into_iter().zip(values.map(|it| narrow(ty, widen(Scalar::F64, it.to_bits().into()))));
            pairs.try_for_each(|(address, bits)| store(call, address, ty, bits)).map(|()| None)
        };
        "__isnan" |call, ty| return_int(exact(call, ty)?.is_nan().into());
        "__signbit" |call, ty| return_int(exact(call, ty)?.is_negative().into());
        "__isinf" |call, ty| exact(call, ty).and_then(|it| return_int(i32::from(it.is_infinite()) * if it.is_negative() { -1 } else { 1 }));
    },
];

fn typed(body: fn(&mut Call, Scalar) -> Return, call: &mut Call, ty: Scalar) -> Return {
    body(call, ty)
}

fn exact(call: &mut Call, ty: Scalar) -> Result<Quad, Stop> {
    Ok(widen(ty, call.argument(ty)?))
}

fn return_exact(ty: Scalar, value: Quad) -> Return {
    returns(ty, narrow(ty, value))
}

fn store(call: &mut Call, address: u64, ty: Scalar, bits: u128) -> Result<(), Stop> {
    Ok(call.memory.write(address, &bits.to_le_bytes()[..ty.bits() as usize / 8])?)
}

fn whole(call: &mut Call, ty: Scalar, round: Round) -> Result<Quad, Stop> {
    Ok(exact(call, ty)?.round_to_integral(round).value)
}

fn to_integer(call: &mut Call, ty: Scalar, result: Scalar, round: Round) -> Return {
    returns(result, whole(call, ty, round)?.to_i128(result.bits() as usize).value as u128)
}

fn scale(call: &mut Call, ty: Scalar) -> Return {
    return_exact(ty, exact(call, ty)?.scalbn(call.int()?.clamp(-100_000, 100_000)))
}
