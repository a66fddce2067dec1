//! Operations of assembly that the machine lacks: i64 on a 32-bit word, and floats without their registers.

use tvm_isa::internal::{Op, Opcode, Type};

use super::legalizer::Legalizer;
use super::scalar::Scalar;
use super::scalar::Signedness::{self, Signed, Unsigned};
use crate::front::ir::BinaryOp::{
    Add, And, Ashr, Lshr, Mul, Or, Sdiv, Shl, Srem, Sub, Udiv, Urem, Xor,
};
use crate::front::ir::{FloatFormat, FloatOp, FloatPredicate, IntPredicate};
use crate::mir::Operand;

fn format_of(ty: Type) -> FloatFormat {
    if ty == Type::F32 { FloatFormat::Single } else { FloatFormat::Double }
}

/// The result of an operation that touches no memory. For `ins`, the destination is the last source.
pub(crate) fn compute(emit: &mut Legalizer, opcode: Opcode, sources: &[Scalar]) -> Scalar {
    use FloatFormat::{Double, Single};
    let (op, ty) = (opcode.op, opcode.ty.unwrap_or(Type::F64));
    let mut to_float = |signedness, format| emit.int_to_float(&sources[0], signedness, format);
    match op {
        Op::SignedToF32 => return to_float(Signed, Single),
        Op::SignedToF64 => return to_float(Signed, Double),
        Op::UnsignedToF32 => return to_float(Unsigned, Single),
        Op::UnsignedToF64 => return to_float(Unsigned, Double),
        _ => {}
    }
    let mut to_int =
        |bits, signedness| emit.float_to_int(&sources[0], format_of(ty), bits, signedness, true);
    match op {
        Op::ToSigned32 => to_int(32, Signed),
        Op::ToSigned64 => to_int(64, Signed),
        Op::ToUnsigned32 => to_int(32, Unsigned),
        Op::ToUnsigned64 => to_int(64, Unsigned),
        Op::Mov => sources[0].clone(),
        Op::Sel => emit.select(sources[0].low(), &sources[1], &sources[2]),
        Op::Narrow => emit.convert_float(&sources[0], Double, Single),
        Op::Widen => emit.convert_float(&sources[0], Single, Double),
        Op::R2f => emit.reinterpret(sources[0].clone(), emit.float_constant(Single, 0).class),
        Op::D2r | Op::F2r => emit.bits_of(&sources[0]),
        Op::D2rLow | Op::D2rHigh => {
            emit.field(&sources[0], if op == Op::D2rLow { 0 } else { 32 }, 32)
        }
        Op::R2d => emit.reinterpret(sources[0].clone(), emit.float_constant(Double, 0).class),
        Op::R2dPair => emit.concatenate(sources),
        Op::Cycles => emit.read_cycles(),
        _ if ty.is_float() => soft_float(emit, op, format_of(ty), sources),
        _ => wide_integer(emit, op, sources),
    }
}

fn soft_float(emit: &mut Legalizer, op: Op, format: FloatFormat, sources: &[Scalar]) -> Scalar {
    let (a, b) = (&sources[0], &sources[sources.len() - 1]);
    let predicate = match op {
        Op::Add => return emit.float_binary(FloatOp::Add, format, a, b),
        Op::Sub => return emit.float_binary(FloatOp::Sub, format, a, b),
        Op::Mul => return emit.float_binary(FloatOp::Mul, format, a, b),
        Op::Div => return emit.float_binary(FloatOp::Div, format, a, b),
        Op::Fma => return emit.exact_routine("fma", format, &[a, &sources[1], b]),
        Op::Sqrt => return emit.sqrt(format, a),
        Op::Neg | Op::Abs => return emit.change_sign(op, format, &[a]),
        Op::Copysign => return emit.change_sign(op, format, &[a, b]),
        Op::Min | Op::Max => return emit.float_min_max(op, false, format, a, b),
        Op::CmpEq => FloatPredicate::Oeq,
        Op::CmpNe => FloatPredicate::Une,
        Op::CmpLt => FloatPredicate::Olt,
        Op::CmpLe => FloatPredicate::Ole,
        Op::CmpGt => FloatPredicate::Ogt,
        Op::CmpGe => FloatPredicate::Oge,
        Op::CmpUlt => FloatPredicate::Ult,
        Op::CmpUle => FloatPredicate::Ule,
        Op::CmpUgt => FloatPredicate::Ugt,
        Op::CmpUge => FloatPredicate::Uge,
        Op::CmpOne => FloatPredicate::One,
        Op::CmpUeq => FloatPredicate::Ueq,
        Op::CmpOrd => FloatPredicate::Ord,
        Op::CmpUno => FloatPredicate::Uno,
        _ => unreachable!("`{op:?}` takes no float"),
    };
    Scalar::bit(emit.float_compare(predicate, format, a, b))
}

fn wide_integer(emit: &mut Legalizer, op: Op, sources: &[Scalar]) -> Scalar {
    let (a, b) = (&sources[0], sources.get(1).unwrap_or(&sources[0]));
    let predicate = match op {
        Op::CmpEq => IntPredicate::Eq,
        Op::CmpNe => IntPredicate::Ne,
        Op::CmpSlt => IntPredicate::Slt,
        Op::CmpSle => IntPredicate::Sle,
        Op::CmpSgt => IntPredicate::Sgt,
        Op::CmpSge => IntPredicate::Sge,
        Op::CmpUlt => IntPredicate::Ult,
        Op::CmpUle => IntPredicate::Ule,
        Op::CmpUgt => IntPredicate::Ugt,
        Op::CmpUge => IntPredicate::Uge,
        Op::Addc | Op::Subb | Op::Carry | Op::Borrow => return with_carry(emit, op, sources),
        Op::Extu | Op::Exts | Op::Ins => return bit_field(emit, op, sources),
        _ => return arithmetic(emit, op, a, b),
    };
    Scalar::bit(emit.compare(predicate, a, b))
}

fn arithmetic(emit: &mut Legalizer, op: Op, a: &Scalar, b: &Scalar) -> Scalar {
    let mut shift = |op| {
        let amount = emit.binary_with(And, b, 63);
        emit.binary(op, a, &amount)
    };
    match op {
        Op::Shl => shift(Shl),
        Op::Lshr => shift(Lshr),
        Op::Ashr => shift(Ashr),
        Op::Add => emit.binary(Add, a, b),
        Op::Sub => emit.binary(Sub, a, b),
        Op::Mul => emit.binary(Mul, a, b),
        Op::Sdiv => emit.binary(Sdiv, a, b),
        Op::Udiv => emit.binary(Udiv, a, b),
        Op::Srem => emit.binary(Srem, a, b),
        Op::Urem => emit.binary(Urem, a, b),
        Op::And => emit.binary(And, a, b),
        Op::Or => emit.binary(Or, a, b),
        Op::Xor => emit.binary(Xor, a, b),
        Op::Andn => {
            let complement = emit.binary_with(Xor, b, -1);
            emit.binary(And, a, &complement)
        }
        Op::Neg => emit.negate(a),
        Op::Smulh => high_product(emit, Signed, a, b),
        Op::Umulh => high_product(emit, Unsigned, a, b),
        Op::Smin | Op::Smax | Op::Umin | Op::Umax => emit.min_max(op, a, b),
        Op::Rotl | Op::Rotr => emit.funnel(op == Op::Rotl, a, a, b),
        Op::Clz | Op::Ctz | Op::Popcnt => emit.count_bits(op, a),
        Op::Bswap => emit.swap_bytes(a),
        _ => unreachable!("`{op:?}` takes no i64"),
    }
}

fn high_product(emit: &mut Legalizer, signedness: Signedness, a: &Scalar, b: &Scalar) -> Scalar {
    let [a, b] = [a, b].map(|factor| emit.resize(factor, 128, signedness));
    let product = emit.binary(Mul, &a, &b);
    emit.field(&product, 64, 64)
}

fn with_carry(emit: &mut Legalizer, op: Op, sources: &[Scalar]) -> Scalar {
    let adds = matches!(op, Op::Addc | Op::Carry);
    let (digit, onward) = if adds { (Op::Addc, Op::Carry) } else { (Op::Subb, Op::Borrow) };
    let (mut carry, mut words) = (sources[2].low(), Vec::new());
    for (&a, &b) in sources[0].parts.iter().zip(&sources[1].parts) {
        words.push(emit.op(digit.on(Type::I32), &[a, b, carry]));
        carry = emit.op(onward.on(Type::I32), &[a, b, carry]);
    }
    if op == digit { Scalar::int(64, words) } else { Scalar::bit(carry) }
}

fn bit_field(emit: &mut Legalizer, op: Op, sources: &[Scalar]) -> Scalar {
    let (Operand::Int(position), Operand::Int(length)) = (sources[1].low(), sources[2].low())
    else {
        unreachable!("a field is given by literals")
    };
    if op != Op::Ins {
        let field = emit.field(&sources[0], position as u32, length as u32);
        return emit.resize(&field, 64, if op == Op::Exts { Signed } else { Unsigned });
    }
    let mask = (u64::MAX >> (64 - length) << position) as i64;
    let moved = emit.binary_with(Shl, &sources[0], position);
    let (new, old) =
        (emit.binary_with(And, &moved, mask), emit.binary_with(And, &sources[3], !mask));
    emit.binary(Or, &new, &old)
}
