//! `atomicrmw` and `cmpxchg`. With one thread, each is a load and a store.

use num_bigint::BigInt;
use smallvec::smallvec;
use tvm_compiler::internal::{AtomicOp, BinaryOp, Flags, FloatOp, Intrinsic, Operand, TypeId};

use super::halt::OrHalt;
use super::state::Interpreter;
use super::value::{Lane, Lanes, taint_of};
use super::{float, integer};

/// The updates that count up to a bound, or down from one.
fn bounded(op: AtomicOp, old: BigInt, bound: BigInt) -> BigInt {
    match op {
        AtomicOp::UsubCond if old >= bound => old - bound,
        AtomicOp::UsubCond => old,
        AtomicOp::UincWrap if old >= bound => BigInt::ZERO,
        AtomicOp::UincWrap => old + 1,
        _ if old == BigInt::ZERO || old > bound => bound,
        _ => old - 1,
    }
}

impl Interpreter<'_, '_> {
    pub(super) fn atomic_update(
        &mut self,
        op: AtomicOp,
        address: Operand,
        value: Operand,
    ) -> OrHalt<Lanes> {
        let (address, ty) = (self.address(address)?, self.type_of(value));
        let (mut new, old) = (self.value(value)?, self.read(address, ty)?);
        if op != AtomicOp::Xchg {
            for (new, old) in new.iter_mut().zip(&old) {
                *new = self.updated(op, ty, [old.clone(), new.clone()])?;
            }
        }
        self.write(address, ty, &new)?;
        Ok(old)
    }

    pub(super) fn compare_exchange(
        &mut self,
        address: Operand,
        expected: Operand,
        replacement: Operand,
    ) -> OrHalt<Lanes> {
        let (address, ty) = (self.address(address)?, self.type_of(expected));
        let (replacement, old) = (self.value(replacement)?, self.read_scalar(address, ty)?);
        let is_expected = old.same_bits(&self.scalar(expected)?);
        if is_expected {
            self.write(address, ty, &replacement)?;
        }
        Ok(smallvec![old, Lane::flag(is_expected)])
    }

    /// What `op` stores, given the old value and its operand.
    pub(super) fn updated(&mut self, op: AtomicOp, ty: TypeId, lanes: [Lane; 2]) -> OrHalt<Lane> {
        let ([a, b], format) = (&lanes, self.format(ty));
        let intrinsic = match (op, format) {
            (AtomicOp::Fadd | AtomicOp::Fsub, Some(format)) => {
                let op = if matches!(op, AtomicOp::Fadd) { FloatOp::Add } else { FloatOp::Sub };
                return Ok(float::binary(op, format, a, b).tainted(taint_of(&lanes)));
            }
            (AtomicOp::Nand, _) => {
                let new = !(a.number(false) & b.number(false));
                return Ok(Lane::wrapping(a.width, &new).tainted(taint_of(&lanes)));
            }
            (AtomicOp::UsubCond | AtomicOp::UincWrap | AtomicOp::UdecWrap, _) => {
                let new = bounded(op, a.number(false), b.number(false));
                return Ok(Lane::wrapping(a.width, &new).tainted(taint_of(&lanes)));
            }
            (AtomicOp::Fmax, _) => Intrinsic::Maxnum,
            (AtomicOp::Fmin, _) => Intrinsic::Minnum,
            (AtomicOp::Fmaximum, _) => Intrinsic::Maximum,
            (AtomicOp::Fminimum, _) => Intrinsic::Minimum,
            (AtomicOp::Fmaximumnum, _) => Intrinsic::Maximumnum,
            (AtomicOp::Fminimumnum, _) => Intrinsic::Minimumnum,
            (AtomicOp::UsubSat, _) => Intrinsic::UsubSat,
            (AtomicOp::Max, _) => Intrinsic::Smax,
            (AtomicOp::Min, _) => Intrinsic::Smin,
            (AtomicOp::Umax, _) => Intrinsic::Umax,
            (AtomicOp::Umin, _) => Intrinsic::Umin,
            _ => {
                let op = BinaryOp::from_name(op.name()).expect("the rest are named as operations");
                return Ok(integer::binary(op, Flags::NONE, a, b)?);
            }
        };
        Ok(self.on_lanes(intrinsic, format, &lanes, a.width)?.swap_remove(0))
    }
}
