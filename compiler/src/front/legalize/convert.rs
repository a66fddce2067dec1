//! Conversions between integers and floats, each rounded once.

use tvm_isa::internal::{Class, Op, Type};

use super::float::{NAN, power_of_two};
use super::legalizer::Legalizer;
use super::library::{has_routines, integer_suffix, suffix};
use super::rules::{Family, Shape, Treatment};
use super::scalar::Scalar;
use super::scalar::Signedness::{self, Signed, Unsigned};
use crate::front::ir::BinaryOp::*;
use crate::front::ir::{FloatFormat, FloatOp, IntPredicate};

impl Legalizer<'_> {
    fn is_soft(&mut self, format: FloatFormat) -> bool {
        !self.in_hardware(Family::Float, format, Treatment::Library)
    }

    /// The integer of the routine that converts between `format` and `bits`, if that is a call.
    fn routine_width(&mut self, format: FloatFormat, bits: u32) -> Option<u32> {
        let widths: &[u32] = if has_routines(format) { &[32, 64, 128] } else { &[64] };
        widths.iter().copied().find(|&width| width >= bits).filter(|_| self.is_soft(format))
    }

    pub fn convert_float(&mut self, value: &Scalar, from: FloatFormat, to: FloatFormat) -> Scalar {
        if from == to {
            return value.clone();
        }
        let result = self.float_constant(to, 0);
        if [from, to].map(|format| self.is_soft(format)).contains(&true) {
            let name = match (from, to) {
                (FloatFormat::Single, FloatFormat::Double) => "__extendsfdf2".to_owned(),
                (FloatFormat::Double, FloatFormat::Single) => "__truncdfsf2".to_owned(),
                _ => format!("__convert{}{}", suffix(from), suffix(to)),
            };
            return self.call_for(&name, &[value], result);
        }
        let op = if to == FloatFormat::Single { Op::Narrow } else { Op::Widen };
        result.with(self.op(op.on(self.type_of(value)), &[value.low()]))
    }

    pub fn int_to_float(
        &mut self,
        value: &Scalar,
        signedness: Signedness,
        format: FloatFormat,
    ) -> Scalar {
        let result = self.float_constant(format, 0);
        if let Some(bits) = self.routine_width(format, value.bits) {
            let wide = self.resize(value, bits, signedness);
            let (sign, integer) = (signedness.pick("", "un"), integer_suffix(bits));
            return self.call_for(
                &format!("__float{sign}{integer}{}", suffix(format)),
                &[&wide],
                result,
            );
        }
        match self.ask(Family::ConvertInteger, Shape::Int(value.bits)) {
            Treatment::Legal => {
                let ops = signedness.pick(
                    [Op::SignedToF32, Op::SignedToF64],
                    [Op::UnsignedToF32, Op::UnsignedToF64],
                );
                result.with(self.op(
                    ops[usize::from(result.class == Class::F64)].on(self.type_of(value)),
                    &[value.low()],
                ))
            }
            Treatment::Promote(bits) => {
                let wide = self.resize(value, bits, signedness);
                self.int_to_float(&wide, signedness, format)
            }
            // x -> high * 2^32 + low. Both halves are exact in an f64, so only their sum rounds.
            Treatment::Expand if value.bits == 64 && result.class == Class::F64 => {
                let [low, high] = [0, 1].map(|half| Scalar::int(32, [value.parts[half]]));
                let low = self.int_to_float(&low, Unsigned, format);
                let high = self.int_to_float(&high, signedness, format);
                let high = self.float_binary(
                    FloatOp::Mul,
                    format,
                    &high,
                    &self.float_constant(format, power_of_two(format, 32)),
                );
                self.float_binary(FloatOp::Add, format, &high, &low)
            }
            // x -> x < 0 ? -float(|x|) : float(|x|)
            Treatment::Expand if signedness == Signed => {
                let (is_negative, magnitude) = (self.is_negative(value), self.absolute(value));
                let positive = self.int_to_float(&magnitude, Unsigned, format);
                let negative = self.change_sign(Op::Neg, format, &[&positive]);
                self.select(is_negative, &negative, &positive)
            }
            Treatment::Expand => self.wide_to_float(value, format, result),
            other => other.is_unknown_to(Family::ConvertInteger),
        }
    }

    /// Converts the leading bits, with the rest folded into the last of them, and scales that.
    fn wide_to_float(&mut self, value: &Scalar, format: FloatFormat, result: Scalar) -> Scalar {
        let kept = match result.class {
            Class::Int => 128,
            Class::F32 => self.word_bits(),
            _ => 64,
        };
        let mut leading = self.resize(value, kept, Unsigned);
        let mut exponent = self.constant(32, 0);
        if value.bits > kept {
            let (zeros, dropped) = (self.count_bits(Op::Clz, value), value.bits - kept);
            let normal = self.binary(Shl, value, &zeros);
            let top = self.field(&normal, dropped, kept);
            let rest = self.any_width(&normal, dropped);
            let inexact = Scalar::bit(self.compare_with(IntPredicate::Ne, &rest, 0));
            let inexact = self.resize(&inexact, kept, Unsigned);
            let zeros = self.any_width(&zeros, 32);
            leading = self.binary(Or, &top, &inexact);
            exponent = self.binary(Sub, &self.constant(32, dropped.into()), &zeros);
        }
        if result.class == Class::Int {
            return self.exact_routine("compose", format, &[&leading, &exponent]);
        }
        let exponent = self.min_max(Op::Smin, &exponent, &self.constant(32, format.bias()));
        let biased = self.binary_with(Add, &exponent, format.bias());
        let biased = self.resize(&biased, format.bits(), Unsigned);
        let scale = self.binary_with(Shl, &biased, format.fraction_bits().into());
        let scale = self.reinterpret(scale, result.class);
        let leading = self.int_to_float(&leading, Unsigned, format);
        self.float_binary(FloatOp::Mul, format, &leading, &scale)
    }

    /// Out of range, the result is arbitrary unless it `saturates`.
    pub fn float_to_int(
        &mut self,
        value: &Scalar,
        format: FloatFormat,
        bits: u32,
        signedness: Signedness,
        saturates: bool,
    ) -> Scalar {
        let wide = if let Some(width) = self.routine_width(format, bits) {
            let (sign, integer) = (signedness.pick("", "uns"), integer_suffix(width));
            let name = format!("__fix{sign}{}{integer}", suffix(format));
            self.call_for(&name, &[value], self.constant(width, 0))
        } else {
            match self.ask(Family::ConvertInteger, Shape::Int(bits)) {
                Treatment::Legal => {
                    let ops = signedness.pick(
                        [Op::ToSigned32, Op::ToSigned64],
                        [Op::ToUnsigned32, Op::ToUnsigned64],
                    );
                    Scalar::int(
                        bits,
                        [self.op(
                            ops[usize::from(bits > Type::I32.bits())].on(self.type_of(value)),
                            &[value.low()],
                        )],
                    )
                }
                Treatment::Promote(wider) => {
                    self.float_to_int(value, format, wider, signedness, saturates)
                }
                Treatment::Expand => self.float_to_wide(value, format, bits, signedness, saturates),
                other => other.is_unknown_to(Family::ConvertInteger),
            }
        };
        let mut clamped = wide.clone();
        if saturates && wide.bits > bits {
            let [least, greatest] = [self.least(bits, signedness), self.greatest(bits, signedness)]
                .map(|bound| self.resize(&bound, wide.bits, signedness));
            clamped = self.min_max(signedness.pick(Op::Smin, Op::Umin), &wide, &greatest);
            clamped = self.min_max(signedness.pick(Op::Smax, Op::Umax), &clamped, &least);
        }
        self.any_width(&clamped, bits)
    }

    /// `x -> ±(significand << exponent - point)`, with a right shift for a negative amount.
    fn float_to_wide(
        &mut self,
        value: &Scalar,
        format: FloatFormat,
        bits: u32,
        signedness: Signedness,
        saturates: bool,
    ) -> Scalar {
        let (raw, stored) = (self.bits_of(value), format.fraction_bits());
        let point = stored - u32::from(format == FloatFormat::X87);
        let width = self.container(bits.max(point + 1));
        let fraction = self.any_width(&raw, point);
        let biased = self.field(&raw, stored, format.bits() - 1 - stored);
        let fraction = self.resize(&fraction, width, Unsigned);
        let biased = self.resize(&biased, 32, Unsigned);
        let significand = self.binary(Or, &fraction, &self.mask(width, point..point + 1));
        let exponent = self.binary_with(Sub, &biased, format.bias());
        let up = self.binary_with(Sub, &exponent, point.into());
        let (is_small, down) = (self.is_negative(&up), self.negate(&up));
        let [raised, lowered] = [(Shl, up), (Lshr, down)].map(|(shift, amount)| {
            let amount = self.any_width(&amount, width);
            self.binary(shift, &significand, &amount)
        });
        let magnitude = self.select(is_small, &lowered, &raised);
        let mut result = self.any_width(&magnitude, bits);
        let zero = self.constant(bits, 0);
        let is_negative = self.is_negative(&raw);
        let negative = if signedness == Signed { self.negate(&result) } else { zero.clone() };
        result = self.select(is_negative, &negative, &result);
        if saturates {
            let limit = i64::from(bits - u32::from(signedness == Signed)).min(format.bias() + 1);
            let is_large = self.compare_with(IntPredicate::Sge, &exponent, limit);
            let bound = self.select(
                is_negative,
                &self.least(bits, signedness),
                &self.greatest(bits, signedness),
            );
            result = self.select(is_large, &bound, &result);
            let is_nan = self.is_class(format, value, NAN);
            result = self.select(is_nan, &zero, &result);
        }
        let is_below_one = self.is_negative(&exponent);
        self.select(is_below_one, &zero, &result)
    }
}
