//! The `llvm.*` functions.

use smallvec::smallvec;
use tvm_isa::internal::Op;

use super::selector::{Scalars, Selector};
use crate::front::ir::Intrinsic::*;
use crate::front::ir::{
    self, BinaryOp, FloatFormat, FloatOp, Intrinsic, MathFunction, Reduction, TypeId,
};
use crate::front::legalize::{Legalizer, Scalar, Signed, Unsigned};
use crate::mir::{Action, Operand, Phi};

impl Selector<'_> {
    pub(super) fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        arguments: &[ir::Operand],
        ty: TypeId,
    ) -> Scalars {
        match intrinsic {
            Identity => return self.value(arguments[0]),
            Memcpy | Memmove | Memset => self.block_operation(intrinsic, arguments),
            VaStart => self.start_variadic(arguments[0]),
            VaCopy => self.copy_variadic(arguments[0], arguments[1]),
            StackSave => {
                let sp = self.stack_pointer();
                return smallvec![self.emit.any_width(&sp, self.emit.pointer_bits())];
            }
            StackRestore => {
                let saved = self.scalar(arguments[0]);
                self.set_stack_pointer(&saved);
            }
            ReadCycles => return smallvec![self.emit.read_cycles()],
            Trap => {
                // What follows stays reachable in form, since phis may name it.
                let [trap, after] = [(); 2].map(|()| self.emit.builder.function.new_block());
                self.end(Action::Branch([trap, after]), Some(Operand::Int(1)));
                self.emit.builder.block = trap;
                self.end(Action::Trap, None);
                self.emit.builder.block = after;
            }
            Vector(function) => return self.vector_function(function, arguments, ty),
            MemsetPattern => self.fill_with_pattern(arguments),
            Reduce(reduction) => return smallvec![self.reduce(reduction, arguments, ty)],
            MaskedLoad | MaskedGather | MaskedExpandLoad => {
                return self.masked(intrinsic, arguments[0], arguments[1], arguments[2], true);
            }
            MaskedStore | MaskedScatter | MaskedCompressStore => {
                _ = self.masked(intrinsic, arguments[1], arguments[2], arguments[0], false)
            }
            _ => return self.lane_by_lane(intrinsic, arguments, ty),
        }
        Scalars::new()
    }

    /// A result with two fields has all lanes of the first, and then those of the second.
    fn lane_by_lane(
        &mut self,
        intrinsic: Intrinsic,
        arguments: &[ir::Operand],
        ty: TypeId,
    ) -> Scalars {
        let (values, shapes): (Vec<_>, _) =
            (arguments.iter().map(|&argument| self.value(argument)).collect(), self.zero(ty));
        let lanes = values[0].len();
        let first = self.module.types.scalar(self.type_of(arguments[0]));
        let mut result = shapes.clone();
        for lane in 0..lanes {
            let sources: Vec<_> =
                values.iter().map(|value| value[lane % value.len()].clone()).collect();
            let bits = shapes[shapes.len() - 1].bits;
            let fields = match self.module.types[first] {
                ir::Type::Float(format) if intrinsic == Powi => {
                    vec![self.power(format, &sources[0], &sources[1])]
                }
                ir::Type::Float(format) => {
                    float_lane(&mut self.emit, intrinsic, format, &sources, bits)
                }
                _ => integer_lane(&mut self.emit, intrinsic, &sources, bits),
            };
            for (field, at) in fields.into_iter().zip((lane..).step_by(lanes)) {
                result[at] = self.emit.reinterpret(field, shapes[at].class);
            }
        }
        result
    }

    fn reduce(&mut self, reduction: Reduction, arguments: &[ir::Operand], ty: TypeId) -> Scalar {
        let lanes: Vec<_> = arguments.iter().flat_map(|&argument| self.value(argument)).collect();
        let class = lanes[0].class;
        let combine = |a: Scalar, b: Scalar| {
            let pair = match reduction {
                Reduction::Fadd => {
                    return self.emit.float_binary(FloatOp::Add, self.format(ty), &a, &b);
                }
                Reduction::Fmul => {
                    return self.emit.float_binary(FloatOp::Mul, self.format(ty), &a, &b);
                }
                Reduction::Smax => Smax,
                Reduction::Smin => Smin,
                Reduction::Umax => Umax,
                Reduction::Umin => Umin,
                Reduction::Fmax => Maxnum,
                Reduction::Fmin => Minnum,
                Reduction::Fmaximum => Maximum,
                Reduction::Fminimum => Minimum,
                _ => {
                    return self.emit.binary(
                        BinaryOp::from_name(reduction.name())
                            .expect("the rest are named like their operations"),
                        &a,
                        &b,
                    );
                }
            };
            match self.module.types[ty] {
                ir::Type::Float(format) => float_lane(&mut self.emit, pair, format, &[a, b], 0),
                _ => integer_lane(&mut self.emit, pair, &[a, b], 0),
            }
            .swap_remove(0)
        };
        let result = lanes.into_iter().reduce(combine).expect("a vector has a lane");
        self.emit.reinterpret(result, class)
    }

    /// Each lane is a branch round its access.
    fn masked(
        &mut self,
        intrinsic: Intrinsic,
        pointers: ir::Operand,
        mask: ir::Operand,
        values: ir::Operand,
        loads: bool,
    ) -> Scalars {
        let pointers = self.value(pointers);
        let mask = self.value(mask);
        let mut values = self.value(values);
        let mut position = self.emit.constant(32, 0);
        for (lane, value) in values.iter_mut().enumerate() {
            let at = self.element(
                &pointers[lane % pointers.len()],
                &position,
                value.bits.div_ceil(8).into(),
            );
            let step = match intrinsic {
                MaskedExpandLoad | MaskedCompressStore => {
                    self.emit.resize(&mask[lane], 32, Unsigned)
                }
                _ => self.emit.constant(32, matches!(intrinsic, MaskedLoad | MaskedStore).into()),
            };
            position = self.emit.binary(BinaryOp::Add, &position, &step);
            let is_off = self.emit.not(mask[lane].low());
            let after = self.emit.builder.function.new_block();
            let before = self.emit.builder.block;
            self.leave_if(is_off, after);
            if loads {
                let (loaded, merged) = (self.emit.load(at, value), self.emit.fresh(value));
                let builder = &mut self.emit.builder;
                for ((dest, &old), new) in merged
                    .parts
                    .iter()
                    .filter_map(|part| part.reg())
                    .zip(&value.parts)
                    .zip(loaded.parts)
                {
                    builder.function.blocks[after]
                        .phis
                        .push(Phi { dest, inputs: vec![(before, old), (builder.block, new)] });
                }
                *value = merged;
            } else {
                self.emit.store(at, value);
            }
            self.end(Action::Jump(after), None);
            self.emit.builder.block = after;
        }
        values
    }
}

/// `bits` is the width of the result's last field.
fn integer_lane(
    emit: &mut Legalizer,
    intrinsic: Intrinsic,
    sources: &[Scalar],
    bits: u32,
) -> Vec<Scalar> {
    let (a, b) = (&sources[0], &sources[sources.len().min(2) - 1]);
    let is_signed = matches!(
        intrinsic,
        SaddOverflow | SsubOverflow | SmulOverflow | SaddSat | SsubSat | SshlSat | Scmp
    );
    let signedness = if is_signed { Signed } else { Unsigned };
    let op = match intrinsic {
        SaddOverflow | UaddOverflow | SaddSat | UaddSat => BinaryOp::Add,
        SsubOverflow | UsubOverflow | SsubSat | UsubSat => BinaryOp::Sub,
        SmulOverflow | UmulOverflow => BinaryOp::Mul,
        _ => BinaryOp::Shl,
    };
    vec![match intrinsic {
        SaddSat | UaddSat | SsubSat | UsubSat | SshlSat | UshlSat => {
            emit.saturating(op, signedness, a, b)
        }
        Smax => emit.min_max(Op::Smax, a, b),
        Smin => emit.min_max(Op::Smin, a, b),
        Umax => emit.min_max(Op::Umax, a, b),
        Umin => emit.min_max(Op::Umin, a, b),
        Scmp | Ucmp => emit.three_way(signedness, a, b, bits),
        Abs => emit.absolute(a),
        Fshl | Fshr => emit.funnel(intrinsic == Fshl, a, b, &sources[2]),
        Ctlz => emit.count_bits(Op::Clz, a),
        Cttz => emit.count_bits(Op::Ctz, a),
        Ctpop => emit.count_bits(Op::Popcnt, a),
        Bswap => emit.swap_bytes(a),
        Bitreverse => emit.reverse_bits(a),
        Clmul => emit.carryless_product(a, b),
        Pext => emit.gather_bits(a, b),
        Pdep => emit.scatter_bits(a, b),
        MaskedDivide(op) => {
            let divisor = emit.select(sources[2].low(), b, &emit.constant(b.bits, 1));
            emit.binary(op, a, &divisor)
        }
        PtrMask => {
            let mask = emit.resize(b, a.bits, Signed);
            emit.binary(BinaryOp::And, a, &mask)
        }
        LoadRelative => {
            let offset = emit.resize(b, a.bits, Signed);
            let entry = emit.binary(BinaryOp::Add, a, &offset);
            let entry = emit.pointer(&entry);
            let distance = emit.load(entry, &emit.constant(32, 0));
            let distance = emit.resize(&distance, a.bits, Signed);
            emit.binary(BinaryOp::Add, a, &distance)
        }
        SaddOverflow | UaddOverflow | SsubOverflow | UsubOverflow | SmulOverflow | UmulOverflow => {
            let (result, overflowed) = emit.with_overflow(op, signedness, a, b);
            return vec![result, Scalar::bit(overflowed)];
        }
        _ => unreachable!("`{intrinsic:?}` is no function of integers"),
    }]
}

fn float_lane(
    emit: &mut Legalizer,
    intrinsic: Intrinsic,
    format: FloatFormat,
    sources: &[Scalar],
    bits: u32,
) -> Vec<Scalar> {
    let (a, b) = (&sources[0], &sources[sources.len().min(2) - 1]);
    vec![match intrinsic {
        FpToSiSat => emit.float_to_int(a, format, bits, Signed, true),
        FpToUiSat => emit.float_to_int(a, format, bits, Unsigned, true),
        Fabs => emit.change_sign(Op::Abs, format, &[a]),
        Copysign => emit.change_sign(Op::Copysign, format, &[a, b]),
        Sqrt => emit.sqrt(format, a),
        Fma | Fmuladd if let Some(fused) = emit.fused_multiply_add(format, sources) => fused,
        Fma => emit.exact_routine("fma", format, &[a, b, &sources[2]]),
        Fmuladd => {
            let product = emit.float_binary(FloatOp::Mul, format, a, b);
            emit.float_binary(FloatOp::Add, format, &product, &sources[2])
        }
        Minnum | Minimumnum | Minimum => {
            emit.float_min_max(Op::Min, intrinsic == Minimum, format, a, b)
        }
        Maxnum | Maximumnum | Maximum => {
            emit.float_min_max(Op::Max, intrinsic == Maximum, format, a, b)
        }
        Round(rounding) => emit.round(rounding, format, a),
        RoundToInt(rounding) => {
            let whole = emit.round(rounding, format, a);
            emit.float_to_int(&whole, format, bits, Signed, false)
        }
        IsFpClass => Scalar::bit(emit.is_class(format, a, b.as_u64(emit.word_bits()).unwrap_or(0))),
        Math(function) => emit.libm(function.name(), format, sources, None),
        Ldexp => {
            let wide = emit.resize(b, b.bits.max(32), Signed);
            let clamped = emit.min_max(Op::Smin, &wide, &emit.constant(wide.bits, i32::MAX.into()));
            let clamped =
                emit.min_max(Op::Smax, &clamped, &emit.constant(wide.bits, i32::MIN.into()));
            let exponent = emit.any_width(&clamped, 32);
            emit.exact_routine("scale", format, &[a, &exponent])
        }
        Frexp => {
            let (fraction, exponent) = emit.frexp(format, a);
            return vec![fraction, emit.resize(&exponent, bits, Signed)];
        }
        Modf => return emit.modf(format, a).into(),
        Sincos => {
            return [MathFunction::Sin, MathFunction::Cos]
                .map(|function| emit.libm(function.name(), format, sources, None))
                .into();
        }
        Canonicalize => a.clone(),
        _ => unreachable!("`{intrinsic:?}` is no function of floats"),
    }]
}
