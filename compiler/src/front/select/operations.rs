//! Operations that compute a value. A vector is taken lane by lane.

use smallvec::smallvec;
use tvm_isa::internal::{Class, Op};

use super::selector::{Scalars, Selector};
use crate::front::ir::{
    self, BinaryOp, CastOp, Flags, FloatFormat, IntPredicate, Operation, ScaledIndex, Type, TypeId,
};
use crate::front::legalize::{Legalizer, Scalar, Signed, Step, Unsigned};
use crate::front::promote::CELL_BYTES;

impl Selector<'_> {
    pub(super) fn format(&self, ty: TypeId) -> FloatFormat {
        match self.module.types[self.module.types.scalar(ty)] {
            Type::Float(format) => format,
            _ => unreachable!("the parser has checked that this is a float"),
        }
    }

    pub(super) fn lane_bits(&self, ty: TypeId) -> u32 {
        self.module.types.bits(self.module.types.scalar(ty)).expect("a lane is a scalar")
    }

    /// Computes each lane of a `ty`. A scalar operand serves every lane.
    pub(super) fn lanes<const N: usize>(
        &mut self,
        ty: TypeId,
        operands: [ir::Operand; N],
        mut compute: impl FnMut(&mut Legalizer, [&Scalar; N]) -> Scalar,
    ) -> Scalars {
        let operands = operands.map(|operand| self.value(operand));
        let shapes = self.zero(ty);
        if shapes.len() > 1 {
            self.emit.note(Step::Lanes(shapes.len()));
        }
        let lane = |(lane, shape): (usize, &Scalar)| {
            // The function is refused after this instruction, so the other lanes do not matter.
            if self.is_over_limit() {
                return shape.clone();
            }
            let result = compute(
                &mut self.emit,
                operands.each_ref().map(|operand| &operand[lane % operand.len()]),
            );
            self.emit.reinterpret(result, shape.class)
        };
        shapes.iter().enumerate().map(lane).collect()
    }

    pub(super) fn operation(&mut self, operation: &Operation, ty: TypeId) -> Scalars {
        match *operation {
            Operation::Binary { op: BinaryOp::Or, flags, left, right }
                if flags.contains(Flags::DISJOINT) && self.lane_bits(ty) > 1 =>
            {
                self.lanes(ty, [left, right], |emit, [a, b]| emit.add_disjoint(a, b))
            }
            Operation::Binary { op, left, right, .. } => {
                self.lanes(ty, [left, right], |emit, [a, b]| emit.binary(op, a, b))
            }
            Operation::Float { op, left, right } => {
                let format = self.format(ty);
                self.lanes(ty, [left, right], |emit, [a, b]| emit.float_binary(op, format, a, b))
            }
            Operation::FloatNegate(value) => {
                let format = self.format(ty);
                self.lanes(ty, [value], |emit, value| emit.change_sign(Op::Neg, format, &value))
            }
            Operation::IntCompare { predicate, left, right, .. } => {
                let predicate =
                    if self.bank_of(left).is_some() { signed(predicate) } else { predicate };
                self.lanes(ty, [left, right], |emit, [a, b]| {
                    Scalar::bit(emit.compare(predicate, a, b))
                })
            }
            Operation::FloatCompare { predicate, left, right } => {
                let format = self.format(self.type_of(left));
                self.lanes(ty, [left, right], |emit, [a, b]| {
                    Scalar::bit(emit.float_compare(predicate, format, a, b))
                })
            }
            Operation::Cast { op, flags, value } => self.cast(op, flags, value, ty),
            Operation::Select { condition, if_true, if_false } => {
                self.lanes(ty, [condition, if_true, if_false], |emit, [condition, a, b]| {
                    emit.select(condition.low(), a, b)
                })
            }
            Operation::Freeze(value) => self.value(value),
            Operation::GetElementPtr { base, offset, ref indices, flags } => {
                self.element_pointer(ty, base, offset, indices, flags)
            }
            Operation::Call(ref call) => {
                self.square_root(call, ty).unwrap_or_else(|| self.call(call, ty))
            }
            Operation::Intrinsic { intrinsic, ref arguments } => {
                self.intrinsic(intrinsic, arguments, ty)
            }
            Operation::VaArg(list) => self.next_variadic(list, ty),
            Operation::Load { address, access } => self.read(address, access, ty),
            Operation::Store { address, value, access } => {
                self.write(address, access, value);
                Scalars::new()
            }
            Operation::AtomicUpdate { op, address, value } => {
                self.atomic_update(op, address, value)
            }
            Operation::CompareExchange { address, expected, replacement } => {
                self.compare_exchange(address, expected, replacement)
            }
            _ => self.rearrange(operation, ty),
        }
    }

    fn rearrange(&mut self, operation: &Operation, ty: TypeId) -> Scalars {
        let types = &self.module.types;
        match *operation {
            Operation::ExtractValue { aggregate, ref path } => {
                self.part_of(aggregate, types.scalars_at(self.type_of(aggregate), path))
            }
            Operation::InsertValue { aggregate, value, ref path } => {
                let mut whole = self.value_to_change(aggregate);
                whole[types.scalars_at(ty, path)].clone_from_slice(&self.value(value));
                whole
            }
            Operation::ExtractElement { vector, index } => {
                if let Some(lane) = self.constant_lane(vector, index) {
                    return self.part_of(vector, lane..lane + 1);
                }
                let (lanes, index) = (self.value(vector), self.scalar(index));
                let pick = |found: Scalar, (lane, number)| {
                    let here = self.emit.is_number(&index, number);
                    self.emit.select(here, lane, &found)
                };
                smallvec![lanes.iter().zip(0..).skip(1).fold(lanes[0].clone(), pick)]
            }
            Operation::InsertElement { vector, value, index } => {
                if let Some(lane) = self.constant_lane(vector, index) {
                    let mut lanes = self.value_to_change(vector);
                    lanes[lane] = self.scalar(value);
                    return lanes;
                }
                let lanes = self.value(vector);
                let value = self.scalar(value);
                let index = self.scalar(index);
                let place = |(lane, number)| {
                    let here = self.emit.is_number(&index, number);
                    self.emit.select(here, &value, lane)
                };
                lanes.iter().zip(0..).map(place).collect()
            }
            Operation::Shuffle { first, second, ref mask } => {
                let mut lanes = self.value(first);
                lanes.extend(self.value(second));
                let zero = self.emit.zero_of(types, types.scalar(ty));
                mask.iter()
                    .map(|pick| pick.map_or(&zero, |pick| &lanes[pick as usize]).clone())
                    .collect()
            }
            _ => unreachable!("phis, allocas and terminators are selected elsewhere"),
        }
    }

    /// The lane that `index` names, if it is a constant within `vector`.
    fn constant_lane(&self, vector: ir::Operand, index: ir::Operand) -> Option<usize> {
        let ir::Operand::Constant(index) = index else { return None };
        let lanes = self.module.types.scalar_count(self.type_of(vector));
        self.module.constants.as_u64(index).filter(|&lane| lane < lanes).map(|lane| lane as usize)
    }

    fn cast(&mut self, op: CastOp, flags: Flags, value: ir::Operand, ty: TypeId) -> Scalars {
        let (from, bits) = (self.type_of(value), self.lane_bits(ty));
        let signedness = if matches!(op, CastOp::Sext | CastOp::FpToSi | CastOp::SiToFp) {
            Signed
        } else {
            Unsigned
        };
        match op {
            CastOp::Bitcast if self.lane_bits(from) == bits => {
                self.lanes(ty, [value], |_, [value]| value.clone())
            }
            CastOp::Bitcast => {
                let lanes = self.value(value);
                let whole = self.emit.concatenate(&lanes);
                self.unpack(&whole, ty)
            }
            CastOp::FpTrunc | CastOp::FpExt => {
                let (from, to) = (self.format(from), self.format(ty));
                self.lanes(ty, [value], |emit, [value]| emit.convert_float(value, from, to))
            }
            CastOp::FpToUi | CastOp::FpToSi => {
                let format = self.format(from);
                self.lanes(ty, [value], |emit, [value]| {
                    emit.float_to_int(value, format, bits, signedness, false)
                })
            }
            CastOp::UiToFp | CastOp::SiToFp => {
                let format = self.format(ty);
                let signedness = if flags.contains(Flags::NNEG) { Signed } else { signedness };
                self.lanes(ty, [value], |emit, [value]| {
                    emit.int_to_float(value, signedness, format)
                })
            }
            _ => self.lanes(ty, [value], |emit, [value]| emit.resize(value, bits, signedness)),
        }
    }

    /// The lanes of a `ty` from their bits.
    pub(super) fn unpack(&mut self, whole: &Scalar, ty: TypeId) -> Scalars {
        let shapes = self.zero(ty);
        let unpack = |(shape, lane): (&Scalar, u32)| {
            let bits = self.emit.field(whole, lane * shape.bits, shape.bits);
            self.emit.reinterpret(bits, shape.class)
        };

        shapes.iter().zip(0..).map(unpack).collect()
    }

    fn element_pointer(
        &mut self,
        ty: TypeId,
        base: ir::Operand,
        offset: i64,
        indices: &[ScaledIndex],
        flags: Flags,
    ) -> Scalars {
        // A pointer into a bank counts cells.
        let unit = if self.bank_of(base).is_some() { CELL_BYTES } else { 1 };
        // No object reaches past 2^32, so within one the high half of a split pointer stays.
        let bits = self.emit.pointer_bits().min(if flags.contains(Flags::INBOUNDS) && unit == 1 {
            self.emit.word_bits()
        } else {
            u32::MAX
        });
        let stays_in_bank = unit > 1 && flags.contains(Flags::INBOUNDS);
        let index_value = |scaled: &ScaledIndex| {
            let small = stays_in_bank.then(|| self.small_index(scaled.index)).flatten();
            (
                small.map_or_else(|| self.value(scaled.index), |small| smallvec![small]),
                scaled.stride,
            )
        };
        let indices: Vec<_> = indices.iter().map(index_value).collect();
        let mut lanes = 0..;
        self.lanes(ty, [base], |emit, [base]| {
            let lane = lanes.next().unwrap_or(0);
            let mut sum = emit.any_width(base, bits);
            for (index, stride) in &indices {
                let index = emit.resize(&index[lane % index.len()], bits, Signed);
                let (factor, shift) =
                    if stride % unit == 0 { (stride / unit, 0) } else { (*stride, unit.ilog2()) };
                let scaled = emit.binary_with(BinaryOp::Mul, &index, factor as i64);
                let scaled = emit.binary_with(BinaryOp::Ashr, &scaled, shift.into());
                sum = emit.binary(BinaryOp::Add, &sum, &scaled);
            }
            let mut parts = emit.binary_with(BinaryOp::Add, &sum, offset / unit as i64).parts;
            parts.extend_from_slice(&base.parts[parts.len()..]);
            Scalar { bits: base.bits, class: Class::Int, parts }
        })
    }
}

fn signed(predicate: IntPredicate) -> IntPredicate {
    match predicate {
        IntPredicate::Ugt => IntPredicate::Sgt,
        IntPredicate::Uge => IntPredicate::Sge,
        IntPredicate::Ult => IntPredicate::Slt,
        IntPredicate::Ule => IntPredicate::Sle,
        other => other,
    }
}
