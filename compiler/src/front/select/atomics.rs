//! Atomic operations. With one thread, each is a load and a store.

use smallvec::smallvec;
use tvm_isa::internal::Op;

use super::selector::{Scalars, Selector};
use crate::front::ir::{self, AtomicOp, BinaryOp, FloatOp, IntPredicate, TypeId};
use crate::front::legalize::{Scalar, Unsigned};

impl Selector<'_> {
    pub(super) fn atomic_update(
        &mut self,
        op: AtomicOp,
        address: ir::Operand,
        value: ir::Operand,
    ) -> Scalars {
        let (ty, at, value) = (self.type_of(value), self.pointer(address), self.value(value));
        let old = self.load(at, ty);
        let new = if op == AtomicOp::Xchg {
            value
        } else {
            old.iter().zip(&value).map(|(old, value)| self.updated(op, ty, old, value)).collect()
        };
        self.store(at, ty, &new);
        old
    }

    pub(super) fn compare_exchange(
        &mut self,
        address: ir::Operand,
        expected: ir::Operand,
        replacement: ir::Operand,
    ) -> Scalars {
        let at = self.pointer(address);
        let expected = self.scalar(expected);
        let replacement = self.scalar(replacement);
        let old = self.emit.load(at, &expected);
        let equal = self.emit.compare(IntPredicate::Eq, &old, &expected);
        let new = self.emit.select(equal, &replacement, &old);
        self.emit.store(at, &new);
        smallvec![old, Scalar::bit(equal)]
    }

    fn updated(&mut self, op: AtomicOp, ty: TypeId, old: &Scalar, value: &Scalar) -> Scalar {
        match op {
            AtomicOp::Max => self.emit.min_max(Op::Smax, old, value),
            AtomicOp::Min => self.emit.min_max(Op::Smin, old, value),
            AtomicOp::Umax => self.emit.min_max(Op::Umax, old, value),
            AtomicOp::Umin => self.emit.min_max(Op::Umin, old, value),
            AtomicOp::Fadd => self.emit.float_binary(FloatOp::Add, self.format(ty), old, value),
            AtomicOp::Fsub => self.emit.float_binary(FloatOp::Sub, self.format(ty), old, value),
            AtomicOp::Fmax | AtomicOp::Fmaximumnum => {
                self.emit.float_min_max(Op::Max, false, self.format(ty), old, value)
            }
            AtomicOp::Fmin | AtomicOp::Fminimumnum => {
                self.emit.float_min_max(Op::Min, false, self.format(ty), old, value)
            }
            AtomicOp::Fmaximum => {
                self.emit.float_min_max(Op::Max, true, self.format(ty), old, value)
            }
            AtomicOp::Fminimum => {
                self.emit.float_min_max(Op::Min, true, self.format(ty), old, value)
            }
            AtomicOp::UsubSat => self.emit.saturating(BinaryOp::Sub, Unsigned, old, value),
            AtomicOp::UsubCond => {
                let fits = self.emit.compare(IntPredicate::Uge, old, value);
                let less = self.emit.binary(BinaryOp::Sub, old, value);
                self.emit.select(fits, &less, old)
            }
            AtomicOp::UincWrap => {
                let wraps = self.emit.compare(IntPredicate::Uge, old, value);
                let next = self.emit.binary_with(BinaryOp::Add, old, 1);
                self.emit.select(wraps, &self.emit.constant(old.bits, 0), &next)
            }
            AtomicOp::UdecWrap => {
                let previous = self.emit.binary_with(BinaryOp::Add, old, -1);
                self.emit.min_max(Op::Umin, &previous, value)
            }
            AtomicOp::Nand => {
                let both = self.emit.binary(BinaryOp::And, old, value);
                self.emit.binary_with(BinaryOp::Xor, &both, -1)
            }
            _ => self.emit.binary(
                BinaryOp::from_name(op.name()).expect("the rest are named like their operations"),
                old,
                value,
            ),
        }
    }
}
