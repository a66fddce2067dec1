//! Floats: in registers where the machine has them, else as bits and library calls.

use tvm_isa::internal::{Class, Op, Type};

use super::legalizer::Legalizer;
use super::library::{has_routines, suffix};
use super::rules::{Family, Shape, Step, Treatment};
use super::scalar::{Parts, Scalar};
use crate::front::ir::{BinaryOp, FloatFormat, FloatOp, FloatPredicate, IntPredicate, Rounding};
use crate::mir::Operand::{self, Int};

/// The bits of two to the `exponent`. One past the bias gives infinity.
pub(super) fn power_of_two(format: FloatFormat, exponent: i64) -> u128 {
    ((format.bias() + exponent) as u128) << format.fraction_bits()
        | u128::from(format == FloatFormat::X87) << 63
}

/// The classes of `is_class` that are NaN.
pub(super) const NAN: u64 = 0b11;

/// Zero, subnormal, normal, infinite, or a kind of NaN.
struct Kind {
    /// The least magnitude that is of this kind.
    least: u128,
    /// The number of its class, for each sign.
    negative: u32,
    positive: u32,
}

impl Legalizer<'_> {
    /// Whether `family` is an instruction for `format`. If not, the caller does `otherwise`.
    pub(super) fn in_hardware(
        &mut self,
        family: Family,
        format: FloatFormat,
        otherwise: Treatment,
    ) -> bool {
        match self.ask(family, Shape::Float(format)) {
            Treatment::Legal => true,
            other if other == otherwise => false,
            other => other.is_unknown_to(family),
        }
    }

    fn float_op(&mut self, op: Op, sources: &[&Scalar]) -> Scalar {
        let parts: Parts = sources.iter().map(|source| source.low()).collect();
        sources[0].with(self.op(op.on(self.type_of(sources[0])), &parts))
    }

    pub fn float_binary(
        &mut self,
        op: FloatOp,
        format: FloatFormat,
        a: &Scalar,
        b: &Scalar,
    ) -> Scalar {
        let op = match op {
            FloatOp::Add => Op::Add,
            FloatOp::Sub => Op::Sub,
            FloatOp::Mul => Op::Mul,
            FloatOp::Div => Op::Div,
            FloatOp::Rem => return self.exact_routine("rem", format, &[a, b]),
        };
        if self.in_hardware(Family::Float, format, Treatment::Library) {
            return self.float_op(op, &[a, b]);
        }
        self.call_for(&format!("__{}{}3", op.row().mnemonic, suffix(format)), &[a, b], a.clone())
    }

    pub fn float_one(&self, format: FloatFormat) -> Scalar {
        self.float_constant(format, power_of_two(format, 0))
    }

    pub fn sqrt(&mut self, format: FloatFormat, value: &Scalar) -> Scalar {
        if self.in_hardware(Family::Float, format, Treatment::Library) {
            self.float_op(Op::Sqrt, &[value])
        } else {
            self.exact_routine("sqrt", format, &[value])
        }
    }

    /// `None` if the machine has no such instruction for `format`.
    pub fn fused_multiply_add(
        &mut self,
        format: FloatFormat,
        sources: &[Scalar],
    ) -> Option<Scalar> {
        let is_offered = self.builder.machine.has.fused_multiply_add
            && sources[0].class != Class::Int
            && self.in_hardware(Family::Float, format, Treatment::Library);
        is_offered.then(|| self.float_op(Op::Fma, &Vec::from_iter(sources)))
    }

    pub fn float_compare(
        &mut self,
        predicate: FloatPredicate,
        format: FloatFormat,
        a: &Scalar,
        b: &Scalar,
    ) -> Operand {
        use Op::*;
        // In the order of `FloatPredicate`, between `false` and `true`.
        const OPS: [Op; 14] = [
            CmpEq, CmpGt, CmpGe, CmpLt, CmpLe, CmpOne, CmpOrd, CmpUno, CmpUeq, CmpUgt, CmpUge,
            CmpUlt, CmpUle, CmpNe,
        ];
        let Some(&op) = OPS.get((predicate as usize).wrapping_sub(1)) else {
            return Int((predicate == FloatPredicate::True).into());
        };
        if self.in_hardware(Family::Float, format, Treatment::Library) {
            return self.float_op(op, &[a, b]).low();
        }
        if has_routines(format) {
            return self.compare_by_routine(op, format, a, b);
        }
        // A predicate's number is the set of the relations for which it holds.
        let relation =
            self.call_for(&format!("__relation{}", suffix(format)), &[a, b], self.constant(32, 0));
        let wanted = self.op(And.on(Type::I32), &[relation.low(), Int(predicate as i64)]);
        self.op(CmpNe.on(Type::I32), &[wanted, Int(0)])
    }

    /// A routine's result stands to 0 as its name says if the floats do, and NaN makes that false.
    /// So `a ult b -> !(a >= b)`, and `a ueq b -> a == b | unordered`.
    fn compare_by_routine(
        &mut self,
        op: Op,
        format: FloatFormat,
        a: &Scalar,
        b: &Scalar,
    ) -> Operand {
        use Op::*;
        let mut test = |name: &str, comparison: Op| {
            let routine = format!("__{name}{}2", suffix(format));
            let result = self.call_for(&routine, &[a, b], self.constant(32, 0));
            self.op(comparison.on(Type::I32), &[result.low(), Int(0)])
        };
        match op {
            CmpEq => test("eq", CmpEq),
            CmpNe => test("ne", CmpNe),
            CmpLt => test("lt", CmpSlt),
            CmpLe => test("le", CmpSle),
            CmpGt => test("gt", CmpSgt),
            CmpGe => test("ge", CmpSge),
            CmpUge => test("lt", CmpSge),
            CmpUgt => test("le", CmpSgt),
            CmpUle => test("gt", CmpSle),
            CmpUlt => test("ge", CmpSlt),
            CmpOrd => test("unord", CmpEq),
            CmpUno => test("unord", CmpNe),
            _ => {
                let (equal, unordered) = (test("eq", CmpEq), test("unord", CmpNe));
                let either = self.logic(Or, equal, unordered);
                if op == CmpUeq { either } else { self.not(either) }
            }
        }
    }

    /// `op` is `Neg`, `Abs` or `Copysign`.
    pub fn change_sign(&mut self, op: Op, format: FloatFormat, sources: &[&Scalar]) -> Scalar {
        if self.in_hardware(Family::Sign, format, Treatment::Expand) {
            return self.float_op(op, sources);
        }
        let bits = format.bits();
        let sign = self.mask(bits, bits - 1..bits);
        if op == Op::Neg {
            return self.binary(BinaryOp::Xor, sources[0], &sign);
        }
        let magnitude = self.binary(BinaryOp::And, sources[0], &self.mask(bits, 0..bits - 1));
        let Some(signed) = sources.get(1) else { return magnitude };
        let sign = self.binary(BinaryOp::And, signed, &sign);
        self.binary(BinaryOp::Or, &magnitude, &sign)
    }

    /// `op` is `Min` or `Max`. A NaN is passed on, or else ignored.
    pub fn float_min_max(
        &mut self,
        op: Op,
        passes_nan: bool,
        format: FloatFormat,
        a: &Scalar,
        b: &Scalar,
    ) -> Scalar {
        let mut result = if self.in_hardware(Family::MinMax, format, Treatment::Expand) {
            self.float_op(op, &[a, b])
        } else if has_routines(format) {
            self.call_for(
                &format!("__{}{}3", op.row().mnemonic, suffix(format)),
                &[a, b],
                a.clone(),
            )
        } else {
            let wins = self.float_compare(
                if op == Op::Min { FloatPredicate::Olt } else { FloatPredicate::Ogt },
                format,
                a,
                b,
            );
            let tied = self.float_compare(FloatPredicate::Oeq, format, a, b);
            let other_is_nan = self.is_class(format, b, NAN);
            let is_negative = self.is_negative(a);
            let wins_tie =
                self.logic(if op == Op::Min { Op::And } else { Op::Andn }, tied, is_negative);
            let first = [wins_tie, other_is_nan]
                .into_iter()
                .fold(wins, |any, reason| self.logic(Op::Or, any, reason));
            self.select(first, a, b)
        };
        if passes_nan {
            let unordered = self.float_compare(FloatPredicate::Uno, format, a, b);
            let nan = self.float_binary(FloatOp::Add, format, a, b);
            result = self.select(unordered, &nan, &result);
        }
        result
    }

    pub fn round(&mut self, rounding: Rounding, format: FloatFormat, value: &Scalar) -> Scalar {
        match self.ask(Family::Rounding, Shape::Float(format)) {
            Treatment::Expand => self.round_by_adding(rounding, format, value),
            Treatment::Library if has_routines(format) => {
                let name = match rounding {
                    Rounding::Floor => "floor",
                    Rounding::Ceil => "ceil",
                    Rounding::Trunc => "trunc",
                    Rounding::NearestAway => "round",
                    Rounding::NearestEven => "rint",
                };
                self.libm(name, format, std::slice::from_ref(value), None)
            }
            Treatment::Library => {
                self.exact_routine("round", format, &[value, &self.constant(32, rounding as i64)])
            }
            other => other.is_unknown_to(Family::Rounding),
        }
    }

    /// `|x| + large - large` is the nearest even, if `large` is the least float with no fraction.
    /// The other roundings step from there by one.
    fn round_by_adding(
        &mut self,
        rounding: Rounding,
        format: FloatFormat,
        value: &Scalar,
    ) -> Scalar {
        let [large, one, half] = [format.fraction_bits().into(), 0, -1]
            .map(|exponent| self.float_constant(format, power_of_two(format, exponent)));
        let magnitude = self.float_op(Op::Abs, &[value]);
        let raised = self.float_op(Op::Add, &[&magnitude, &large]);
        let mut rounded = self.float_op(Op::Sub, &[&raised, &large]);
        let step = |this: &mut Self, from: &Scalar, op, comparison, compared: [&Scalar; 2]| {
            let needed = this.float_op(comparison, &compared).low();
            let moved = this.float_op(op, &[from, &one]);
            this.select(needed, &moved, from)
        };
        if matches!(rounding, Rounding::Floor | Rounding::Ceil) {
            let signed = self.float_op(Op::Copysign, &[&rounded, value]);
            let (op, comparison) = if rounding == Rounding::Floor {
                (Op::Sub, Op::CmpGt)
            } else {
                (Op::Add, Op::CmpLt)
            };
            rounded = step(self, &signed, op, comparison, [&signed, value]);
        } else if rounding != Rounding::NearestEven {
            rounded = step(self, &rounded, Op::Sub, Op::CmpGt, [&rounded, &magnitude]);
        }
        if rounding == Rounding::NearestAway {
            let fraction = self.float_op(Op::Sub, &[&magnitude, &rounded]);
            rounded = step(self, &rounded, Op::Add, Op::CmpGe, [&fraction, &half]);
        }
        let has_fraction = self.float_op(Op::CmpLt, &[&magnitude, &large]).low();
        let rounded = self.float_op(Op::Copysign, &[&rounded, value]);
        self.select(has_fraction, &rounded, value)
    }

    /// The fraction and the whole part.
    pub fn modf(&mut self, format: FloatFormat, value: &Scalar) -> [Scalar; 2] {
        let whole = self.round(Rounding::Trunc, format, value);
        let fraction = self.float_binary(FloatOp::Sub, format, value, &whole);
        let is_whole = self.float_compare(FloatPredicate::Oeq, format, value, &whole);
        let fraction = self.select(is_whole, &self.float_constant(format, 0), &fraction);
        [self.change_sign(Op::Copysign, format, &[&fraction, value]), whole]
    }

    /// `classes` has LLVM's bits: two for NaN, then from minus infinity up to plus infinity.
    pub fn is_class(&mut self, format: FloatFormat, value: &Scalar, classes: u64) -> Operand {
        self.note(Step::Composite(Shape::Float(format)));
        let (bits, value) = (format.bits(), self.bits_of(value));
        let is_negative = self.is_negative(&value);
        let magnitude = self.binary(BinaryOp::And, &value, &self.mask(bits, 0..bits - 1));
        let infinity = power_of_two(format, format.bias() + 1);
        let quiet = 1 << (format.fraction_bits() - 1 - u32::from(format == FloatFormat::X87));
        let kind = |least, negative, positive| Kind { least, negative, positive };
        let kinds = [
            kind(0, 5, 6),
            kind(1, 4, 7),
            kind(power_of_two(format, 1 - format.bias()), 3, 8),
            kind(infinity, 2, 9),
            kind(infinity + 1, 0, 0),
            kind(infinity | quiet, 1, 1),
        ];
        let (mut holds, mut before) = (Scalar::bit(Int(0)), [0, 0]);
        for Kind { least, negative, positive } in kinds {
            let wanted = [negative, positive].map(|bit| (classes >> bit & 1) as i64);
            if std::mem::replace(&mut before, wanted) != wanted {
                let reached = self.compare(
                    IntPredicate::Uge,
                    &magnitude,
                    &self.constant_by_limbs(bits, |limb| (least >> (64 * limb)) as u64),
                );
                let [negative, positive] = wanted.map(|wanted| Scalar::bit(Int(wanted)));
                let here = if negative == positive {
                    positive
                } else {
                    self.select(is_negative, &negative, &positive)
                };
                holds = self.select(reached, &here, &holds);
            }
        }
        holds.low()
    }
}
