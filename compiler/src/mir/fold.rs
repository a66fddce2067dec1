//! Operations whose result is already known: a constant, or one of their sources.

use tvm_isa::internal::{Op, Opcode, Type};

use super::Operand::{self, Int};

/// `value` as an operation of type `ty` leaves it in a register.
pub(crate) fn constant_of(ty: Type, value: i64) -> Operand {
    Int(if ty == Type::I64 { value } else { value & (u64::MAX >> (64 - ty.bits())) as i64 })
}

/// The operand that a `mov` of the result's type could copy instead.
pub(crate) fn fold(opcode: Opcode, sources: &[Operand]) -> Option<Operand> {
    use Op::*;
    let Some(ty) = opcode.ty.filter(|ty| !ty.is_float()) else {
        return fold_other(opcode, sources);
    };
    let unused = 64 - ty.bits();
    let value = |at: usize| match sources.get(at) {
        Some(&Int(value)) => Some(value << unused >> unused),
        _ => None,
    };
    let (first, same) = (
        *sources.first()?,
        sources.len() > 1 && sources[0] == sources[1] && sources[0].reg().is_some(),
    );
    let constant = |value| Some(constant_of(ty, value));
    match (opcode.op, value(0), value(1)) {
        (Sel, ..) => fold_other(opcode, sources),
        (Carry, Some(0), _) | (Carry | Borrow, _, Some(0)) if value(2) == Some(0) => Some(Int(0)),
        (Addc | Subb | Carry | Borrow | Ins, ..) => None,
        (_, Some(a), b) if sources.iter().all(|source| matches!(source, Int(_))) => {
            evaluate(opcode.op, ty, a, b.unwrap_or(0), value(2).unwrap_or(0))
        }
        (Add, _, Some(more)) if matches!(first, Operand::Symbol(..)) && more != 0 => {
            displaced(first, more)
        }
        (Add | Sub | Or | Xor | Andn | Umax, _, Some(0))
        | (Mul | Sdiv | Udiv, _, Some(1))
        | (And, _, Some(-1)) => Some(first),
        (Shl | Lshr | Ashr | Rotl | Rotr, _, Some(amount))
            if amount % i64::from(ty.bits()) == 0 =>
        {
            Some(first)
        }
        (Add | Or | Xor, Some(0), _) | (Mul, Some(1), _) | (And, Some(-1), _) => Some(sources[1]),
        (Mul | And | Umulh | Smulh, _, Some(0))
        | (Mul | And | Andn | Umulh | Smulh | Shl | Lshr | Ashr, Some(0), _) => constant(0),
        (Umulh, _, Some(1))
        | (Umulh, Some(1), _)
        | (Srem | Urem, _, Some(1))
        | (Andn, _, Some(-1))
        | (CmpUlt, _, Some(0)) => constant(0),
        (Or, _, Some(-1)) | (Or, Some(-1), _) => constant(-1),
        (CmpUge, _, Some(0)) => Some(Int(1)),
        (Extu | Exts, _, Some(0)) if value(2) == Some(ty.bits().into()) => Some(first),
        (And | Or | Smin | Smax | Umin | Umax, ..) if same => Some(first),
        (Sub | Xor | Andn | CmpNe | CmpSlt | CmpSgt | CmpUlt | CmpUgt, ..) if same => constant(0),
        (CmpEq | CmpSle | CmpSge | CmpUle | CmpUge, ..) if same => Some(Int(1)),
        _ => None,
    }
}

/// A small step from a symbol, which can neither reach 2^31 nor fall below 0.
fn displaced(symbol: Operand, more: i64) -> Option<Operand> {
    let Operand::Symbol(symbol, addend) = symbol else { return None };
    let sum = more.checked_add(addend.into()).filter(|sum| (-(1 << 15)..1 << 28).contains(sum))?;
    Some(Operand::Symbol(symbol, sum as i32))
}

fn fold_other(opcode: Opcode, sources: &[Operand]) -> Option<Operand> {
    use Operand::{F32, F64};
    Some(match (opcode.op, sources) {
        (Op::Sel, &[Int(condition), a, b]) => [b, a][condition as usize & 1],
        (Op::Sel, &[_, a, b]) if a == b && (a.is_constant() || a.reg().is_some()) => a,
        (Op::P2r | Op::R2p, &[Int(value)]) => Int(value & 1),
        (Op::F2r, &[F32(bits)]) => Int(bits.into()),
        (Op::R2f, &[Int(bits)]) => F32(bits as u32),
        (Op::D2r, &[F64(bits)]) => Int(bits as i64),
        (Op::R2d, &[Int(bits)]) => F64(bits as u64),
        (Op::D2rLow, &[F64(bits)]) => Int((bits as u32).into()),
        (Op::D2rHigh, &[F64(bits)]) => Int((bits >> 32) as i64),
        (Op::R2dPair, &[Int(low), Int(high)]) => F64(u64::from(low as u32) | (high as u64) << 32),
        _ => return None,
    })
}

/// The sources are sign-extended from the type.
fn evaluate(op: Op, ty: Type, a: i64, b: i64, c: i64) -> Option<Operand> {
    let (bits, unused) = (ty.bits(), 64 - ty.bits());
    let (unsigned_a, unsigned_b) = ((a as u64) << unused >> unused, (b as u64) << unused >> unused);
    let amount = b as u32 % bits;
    let rotated =
        |amount: u32| (unsigned_a << amount | unsigned_a.unbounded_shr(bits - amount)) as i64;
    let holds = |holds: bool| Some(Int(holds.into()));
    let value = match op {
        Op::Mov => a,
        Op::Not => !a,
        Op::Neg => a.wrapping_neg(),
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::Smulh => ((i128::from(a) * i128::from(b)) >> bits) as i64,
        Op::Umulh => ((u128::from(unsigned_a) * u128::from(unsigned_b)) >> bits) as i64,
        Op::Sdiv => a.checked_div(b)?,
        Op::Srem => a.checked_rem(b)?,
        Op::Udiv => unsigned_a.checked_div(unsigned_b)? as i64,
        Op::Urem => unsigned_a.checked_rem(unsigned_b)? as i64,
        Op::Smin => a.min(b),
        Op::Smax => a.max(b),
        Op::Umin => unsigned_a.min(unsigned_b) as i64,
        Op::Umax => unsigned_a.max(unsigned_b) as i64,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Andn => a & !b,
        Op::Shl => a << amount,
        Op::Lshr => (unsigned_a >> amount) as i64,
        Op::Ashr => a >> amount,
        Op::Rotl => rotated(amount),
        Op::Rotr => rotated((bits - amount) % bits),
        Op::Clz => (unsigned_a.leading_zeros() - unused).into(),
        Op::Ctz => unsigned_a.trailing_zeros().min(bits).into(),
        Op::Popcnt => unsigned_a.count_ones().into(),
        Op::Bswap => (unsigned_a.swap_bytes() >> unused) as i64,
        Op::Extu => ((a as u64) << (64 - b - c) >> (64 - c)) as i64,
        Op::Exts => a << (64 - b - c) >> (64 - c),
        Op::CmpEq => return holds(a == b),
        Op::CmpNe => return holds(a != b),
        Op::CmpSlt => return holds(a < b),
        Op::CmpSle => return holds(a <= b),
        Op::CmpSgt => return holds(a > b),
        Op::CmpSge => return holds(a >= b),
        Op::CmpUlt => return holds(unsigned_a < unsigned_b),
        Op::CmpUle => return holds(unsigned_a <= unsigned_b),
        Op::CmpUgt => return holds(unsigned_a > unsigned_b),
        Op::CmpUge => return holds(unsigned_a >= unsigned_b),
        _ => return None,
    };
    Some(constant_of(ty, value))
}
