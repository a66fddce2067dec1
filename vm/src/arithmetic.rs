//! What each computing opcode does. `step` and `fast` expand the one table here, and `jit` is
//! tested against it.

use tvm_isa::internal::{self as isa, Op, Opcode, Term, Type};

/// A value as a register holds it, in 64 bits.
pub(crate) trait Bits: Copy + 'static {
    fn from_bits(bits: u64) -> Self;
    /// An integer narrower than 64 bits is zero-extended.
    fn bits(self) -> u64;
}

macro_rules! bits {
    ($($ty:ty: $from:expr, $to:expr;)*) => {$(
        impl Bits for $ty {
            #[inline(always)]
            fn from_bits(bits: u64) -> Self {
                $from(bits)
            }

            #[inline(always)]
            fn bits(self) -> u64 {
                $to(self)
            }
        }
    )*};
}

bits! {
    bool: |bits| bits != 0, u64::from;
    u32: |bits| bits as u32, u64::from;
    i32: |bits| bits as i32, |value| u64::from(value as u32);
    u64: |bits| bits, |value| value;
    i64: |bits| bits as i64, |value| value as u64;
    f32: |bits| f32::from_bits(bits as u32), |value: f32| u64::from(value.to_bits());
    f64: f64::from_bits, f64::to_bits;
}

/// The rows for one integer width: unsigned, signed, and twice as wide.
macro_rules! integer_rows {
    ($row:ident, $ty:ident, $u:ty, $s:ty, $wide_u:ty, $wide_s:ty) => {
        $row!(Mov $ty |a: $u| -> $u { a });
        $row!(Sel $ty |p: bool, a: $u, b: $u| -> $u { std::hint::select_unpredictable(p, a, b) });
        $row!(Add $ty |a: $u, b: $u| -> $u { a.wrapping_add(b) });
        $row!(Sub $ty |a: $u, b: $u| -> $u { a.wrapping_sub(b) });
        $row!(Mul $ty |a: $u, b: $u| -> $u { a.wrapping_mul(b) });
        $row!(Neg $ty |a: $u| -> $u { a.wrapping_neg() });
        $row!(Smulh $ty |a: $s, b: $s| -> $s { ((a as $wide_s * b as $wide_s) >> <$u>::BITS) as $s });
        $row!(Umulh $ty |a: $u, b: $u| -> $u { ((a as $wide_u * b as $wide_u) >> <$u>::BITS) as $u });
        $row!(Sdiv $ty |a: $s, b: $s| -> $s { a.wrapping_div(b) });
        $row!(Udiv $ty |a: $u, b: $u| -> $u { a / b });
        $row!(Srem $ty |a: $s, b: $s| -> $s { a.wrapping_rem(b) });
        $row!(Urem $ty |a: $u, b: $u| -> $u { a % b });
        $row!(Smin $ty |a: $s, b: $s| -> $s { a.min(b) });
        $row!(Smax $ty |a: $s, b: $s| -> $s { a.max(b) });
        $row!(Umin $ty |a: $u, b: $u| -> $u { a.min(b) });
        $row!(Umax $ty |a: $u, b: $u| -> $u { a.max(b) });
        $row!(Addc $ty |a: $u, b: $u, c: bool| -> $u { let (result, _) = a.carrying_add(b, c); result });
        $row!(Subb $ty |a: $u, b: $u, c: bool| -> $u { let (result, _) = a.borrowing_sub(b, c); result });
        $row!(Carry $ty |a: $u, b: $u, c: bool| -> bool { let (_, overflows) = a.carrying_add(b, c); overflows });
        $row!(Borrow $ty |a: $u, b: $u, c: bool| -> bool { let (_, overflows) = a.borrowing_sub(b, c); overflows });
        $row!(And $ty |a: $u, b: $u| -> $u { a & b });
        $row!(Or $ty |a: $u, b: $u| -> $u { a | b });
        $row!(Xor $ty |a: $u, b: $u| -> $u { a ^ b });
        $row!(Andn $ty |a: $u, b: $u| -> $u { a & !b });
        $row!(Shl $ty |a: $u, b: u32| -> $u { a.wrapping_shl(b) });
        $row!(Lshr $ty |a: $u, b: u32| -> $u { a.wrapping_shr(b) });
        $row!(Ashr $ty |a: $s, b: u32| -> $s { a.wrapping_shr(b) });
        $row!(Rotl $ty |a: $u, b: u32| -> $u { a.rotate_left(b) });
        $row!(Rotr $ty |a: $u, b: u32| -> $u { a.rotate_right(b) });
        $row!(Clz $ty |a: $u| -> u32 { a.leading_zeros() });
        $row!(Ctz $ty |a: $u| -> u32 { a.trailing_zeros() });
        $row!(Popcnt $ty |a: $u| -> u32 { a.count_ones() });
        $row!(Bswap $ty |a: $u| -> $u { a.swap_bytes() });
        $row!(Extu $ty |a: $u, at: u32, n: u32| -> $u { (a << (<$u>::BITS - at - n)) >> (<$u>::BITS - n) });
        $row!(Exts $ty |a: $s, at: u32, n: u32| -> $s { (a << (<$u>::BITS - at - n)) >> (<$u>::BITS - n) });
        $row!(Ins $ty |a: $u, old: $u, field: u32| -> $u {
            let (at, n) = (field & 0xff, field >> 8);
            let mask = (<$u>::MAX >> (<$u>::BITS - n)) << at;
            (old & !mask) | ((a << at) & mask)
        });
        $row!(CmpEq $ty |a: $u, b: $u| -> bool { a == b });
        $row!(CmpNe $ty |a: $u, b: $u| -> bool { a != b });
        $row!(CmpSlt $ty |a: $s, b: $s| -> bool { a < b });
        $row!(CmpSle $ty |a: $s, b: $s| -> bool { a <= b });
        $row!(CmpSgt $ty |a: $s, b: $s| -> bool { a > b });
        $row!(CmpSge $ty |a: $s, b: $s| -> bool { a >= b });
        $row!(CmpUlt $ty |a: $u, b: $u| -> bool { a < b });
        $row!(CmpUle $ty |a: $u, b: $u| -> bool { a <= b });
        $row!(CmpUgt $ty |a: $u, b: $u| -> bool { a > b });
        $row!(CmpUge $ty |a: $u, b: $u| -> bool { a >= b });
        $row!(SignedToF32 $ty |a: $s| -> f32 { a as f32 });
        $row!(SignedToF64 $ty |a: $s| -> f64 { a as f64 });
        $row!(UnsignedToF32 $ty |a: $u| -> f32 { a as f32 });
        $row!(UnsignedToF64 $ty |a: $u| -> f64 { a as f64 });
    };
}

macro_rules! float_rows {
    ($row:ident, $ty:ident, $f:ty) => {
        $row!(Mov $ty |a: $f| -> $f { a });
        $row!(Sel $ty |p: bool, a: $f, b: $f| -> $f { std::hint::select_unpredictable(p, a, b) });
        $row!(Add $ty |a: $f, b: $f| -> $f { a + b });
        $row!(Sub $ty |a: $f, b: $f| -> $f { a - b });
        $row!(Mul $ty |a: $f, b: $f| -> $f { a * b });
        $row!(Fma $ty |a: $f, b: $f, c: $f| -> $f { a.mul_add(b, c) });
        $row!(Div $ty |a: $f, b: $f| -> $f { a / b });
        $row!(Neg $ty |a: $f| -> $f { -a });
        $row!(Sqrt $ty |a: $f| -> $f { a.sqrt() });
        $row!(Abs $ty |a: $f| -> $f { a.abs() });
        $row!(Copysign $ty |a: $f, b: $f| -> $f { a.copysign(b) });
        $row!(Min $ty |a: $f, b: $f| -> $f {
            if b.is_nan() || a < b || (a == b && a.is_sign_negative()) { a } else { b }
        });
        $row!(Max $ty |a: $f, b: $f| -> $f {
            if b.is_nan() || a > b || (a == b && a.is_sign_positive()) { a } else { b }
        });
        $row!(CmpEq $ty |a: $f, b: $f| -> bool { a == b });
        $row!(CmpNe $ty |a: $f, b: $f| -> bool { a != b });
        $row!(CmpLt $ty |a: $f, b: $f| -> bool { a < b });
        $row!(CmpLe $ty |a: $f, b: $f| -> bool { a <= b });
        $row!(CmpGt $ty |a: $f, b: $f| -> bool { a > b });
        $row!(CmpGe $ty |a: $f, b: $f| -> bool { a >= b });
        $row!(CmpUlt $ty |a: $f, b: $f| -> bool { !a.ge(&b) });
        $row!(CmpUle $ty |a: $f, b: $f| -> bool { !a.gt(&b) });
        $row!(CmpUgt $ty |a: $f, b: $f| -> bool { !a.le(&b) });
        $row!(CmpUge $ty |a: $f, b: $f| -> bool { !a.lt(&b) });
        $row!(CmpOne $ty |a: $f, b: $f| -> bool { a.lt(&b) || a.gt(&b) });
        $row!(CmpUeq $ty |a: $f, b: $f| -> bool { !(a.lt(&b) || a.gt(&b)) });
        $row!(CmpOrd $ty |a: $f, b: $f| -> bool { !(a.is_nan() || b.is_nan()) });
        $row!(CmpUno $ty |a: $f, b: $f| -> bool { a.is_nan() || b.is_nan() });
        $row!(ToSigned32 $ty |a: $f| -> i32 { a as i32 });
        $row!(ToSigned64 $ty |a: $f| -> i64 { a as i64 });
        $row!(ToUnsigned32 $ty |a: $f| -> u32 { a as u32 });
        $row!(ToUnsigned64 $ty |a: $f| -> u64 { a as u64 });
    };
}

/// Calls `$row!` with each opcode and its function. An opcode with no suffix has the type `P`.
///
/// A divisor is not zero. `ins` takes its source, the old destination, and its position plus 256
/// times its length.
macro_rules! for_each_row {
    ($row:ident) => {
        $crate::arithmetic::integer_rows!($row, I32, u32, i32, u64, i64);
        $crate::arithmetic::integer_rows!($row, I64, u64, i64, u128, i128);
        $crate::arithmetic::float_rows!($row, F32, f32);
        $crate::arithmetic::float_rows!($row, F64, f64);
        $row!(Mov P |a: bool| -> bool { a });
        $row!(Not P |a: bool| -> bool { !a });
        $row!(And P |a: bool, b: bool| -> bool { a & b });
        $row!(Or P |a: bool, b: bool| -> bool { a | b });
        $row!(Xor P |a: bool, b: bool| -> bool { a ^ b });
        $row!(Andn P |a: bool, b: bool| -> bool { a & !b });
        $row!(Narrow F64 |a: f64| -> f32 { a as f32 });
        $row!(Widen F32 |a: f32| -> f64 { a.into() });
        $row!(Fp2int P |a: f32| -> i32 { a as i32 });
        $row!(P2r P |a: bool| -> u32 { a.into() });
        $row!(R2p P |a: u32| -> bool { a & 1 == 1 });
        $row!(F2r P |a: f32| -> u32 { a.to_bits() });
        $row!(R2f P |a: u32| -> f32 { f32::from_bits(a) });
        $row!(D2r P |a: f64| -> u64 { a.to_bits() });
        $row!(R2d P |a: u64| -> f64 { f64::from_bits(a) });
        $row!(D2rLow P |a: f64| -> u32 { a.to_bits() as u32 });
        $row!(D2rHigh P |a: f64| -> u32 { (a.to_bits() >> 32) as u32 });
        $row!(R2dPair P |a: u32, b: u32| -> f64 { f64::from_bits(u64::from(b) << 32 | u64::from(a)) });
    };
}
pub(crate) use float_rows;
pub(crate) use for_each_row;
pub(crate) use integer_rows;

/// How many numbers [`row_number`] can give.
pub(crate) const ROW_NUMBERS: usize = Op::ALL.len() * 8;

pub(crate) const fn row_number(op: Op, ty: Type) -> usize {
    op as usize * 8 + ty as usize
}

pub(crate) fn row_of(opcode: Opcode) -> usize {
    row_number(opcode.op, opcode.ty.unwrap_or(Type::P))
}

/// Computes a result from the bits of up to three sources.
pub(crate) type Evaluate = fn([u64; 3]) -> u64;

#[derive(Clone, Copy)]
struct Meaning {
    evaluate: Evaluate,
    source_count: usize,
}

static MEANINGS: [Option<Meaning>; ROW_NUMBERS] = {
    let mut table = [None; ROW_NUMBERS];
    macro_rules! add {
        ($op:ident $ty:ident |$($name:ident: $source:ty),*| -> $result:ty $body:block) => {
            table[row_number(Op::$op, Type::$ty)] = Some(Meaning {
                evaluate: |sources| {
                    let [$($name,)* ..] = sources;
                    $(let $name = <$source as Bits>::from_bits($name);)*
                    let result: $result = $body;
                    result.bits()
                },
                source_count: [$(stringify!($name)),*].len(),
            });
        };
    }
    for_each_row!(add);
    table
};

/// What `cycles` or `cycles.hi` gives in a packet that issues at `cycle`.
pub(crate) fn cycle_reading(opcode: Opcode, cycle: u64, source: u64) -> u64 {
    match (opcode.op, opcode.ty) {
        (Op::CyclesHigh, _) => cycle.wrapping_sub(u64::from(source as u32)) >> 32,
        (_, Some(Type::I32)) => u64::from(cycle as u32),
        _ => cycle,
    }
}

/// `None` for `nop`, `lea`, loads, stores, the cycle counter and control transfers.
pub(crate) fn evaluator(opcode: Opcode) -> Option<Evaluate> {
    MEANINGS[row_of(opcode)].map(|meaning| meaning.evaluate)
}

/// One result of an instruction of the user's own.
pub(crate) fn own_result(meaning: &isa::Meaning, result: usize, sources: &[u64]) -> u64 {
    let mut values = Vec::with_capacity(meaning.steps.len());
    let value = |term, values: &[u64]| match term {
        Term::Source(source) => sources[source as usize],
        Term::Step(step) => values[step as usize],
        Term::Constant(bits) => bits,
    };
    for step in &meaning.steps {
        let inputs =
            std::array::from_fn(|at| step.inputs.get(at).map_or(0, |&term| value(term, &values)));
        values.push(evaluator(step.opcode).expect("a step only computes")(inputs));
    }
    value(meaning.returned[result], &values)
}

/// How many values its evaluator takes.
pub(crate) fn source_count(opcode: Opcode) -> Option<usize> {
    MEANINGS[row_of(opcode)].map(|meaning| meaning.source_count)
}

/// Extends what a load has read to its register.
pub(crate) fn extend_loaded(opcode: Opcode, bits: u64) -> u64 {
    let extended = match opcode.op {
        Op::LdS8 => bits as i8 as u64,
        Op::LdS16 => bits as i16 as u64,
        Op::LdS32 => bits as i32 as u64,
        _ => return bits,
    };
    if opcode.ty == Some(Type::I32) { u64::from(extended as u32) } else { extended }
}

#[cfg(test)]
mod tests {
    use tvm_isa::internal::Form;

    use super::*;

    #[test]
    fn every_computing_opcode_has_a_row() {
        for opcode in Opcode::all() {
            let special = matches!(opcode.form(), Form::Load | Form::Store | Form::Control)
                || matches!(opcode.op, Op::Nop | Op::Lea)
                || opcode.reads_cycles();
            assert_eq!(evaluator(opcode).is_none(), special, "{opcode}");
        }
    }
}
