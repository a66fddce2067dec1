//! The initial contents of variables.

use num_bigint::BigUint;
use tvm_isa::internal::{Data, DataItem, Reference, Target, Type};

use crate::front::ir::{
    self, BinaryOp, CastOp, ConstantId, ConstantKind, Module, Operand, Operation, SymbolId,
    signed_low,
};
use crate::front::symbols::symbol_of;

/// Shorter runs of zeros are written among the other bytes.
const LEAST_ZERO_RUN: u64 = 16;

/// `plus - minus + offset`, which is all that a loader can work out. Only as many of its bits are
/// right as its type has.
#[derive(Clone, Copy, Default)]
struct Linear {
    plus: Option<SymbolId>,
    minus: Option<SymbolId>,
    offset: i64,
}

/// `None` if an expression is more than a loader can work out.
pub(crate) fn data_of(module: &Module, variable: &ir::Variable) -> Option<Data> {
    let mut writer = Writer {
        module,
        data: Data {
            constant: variable.read_only,
            alignment: variable.alignment,
            items: Vec::new(),
        },
        size: 0,
    };
    writer.write(variable.initializer?, 0)?;
    writer.pad_to(module.types.layout(variable.ty).size);
    Some(writer.data)
}

struct Writer<'a> {
    module: &'a Module,
    data: Data,
    size: u64,
}

impl Writer<'_> {
    fn push(&mut self, at: u64, item: DataItem) {
        self.pad_to(at);
        self.size += item.size();
        self.data.push(item);
    }

    fn pad_to(&mut self, end: u64) {
        let gap = end - std::mem::replace(&mut self.size, end);
        let among_bytes =
            gap < LEAST_ZERO_RUN && matches!(self.data.items.last(), Some(DataItem::Bytes(_)));
        self.data.push(if among_bytes {
            DataItem::Bytes(vec![0; gap as usize])
        } else {
            DataItem::Zeros(gap)
        });
    }

    fn write_number(&mut self, at: u64, value: BigUint, bytes: u64) {
        if value != BigUint::ZERO {
            self.push(
                at,
                DataItem::Bytes(value.to_bytes_le().into_iter().take(bytes as usize).collect()),
            );
        }
    }

    fn number(&self, id: ConstantId) -> Option<BigUint> {
        match &self.module.constants[id].kind {
            ConstantKind::Int(limbs) => {
                Some(limbs.iter().rev().fold(BigUint::ZERO, |high, &limb| (high << 64) + limb))
            }
            ConstantKind::Float(bits) => Some((*bits).into()),
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => Some(BigUint::ZERO),
            _ => None,
        }
    }

    fn write(&mut self, id: ConstantId, at: u64) -> Option<()> {
        let (types, ir::Constant { ty, kind }) = (&self.module.types, &self.module.constants[id]);
        let bytes = types.layout(*ty).store_size;
        match (kind, types.vector_length(*ty).and_then(|_| types.bits(types.scalar(*ty)))) {
            (ConstantKind::Bytes(bytes), _) => self.push(at, DataItem::Bytes(bytes.to_vec())),
            (ConstantKind::Aggregate(lanes), Some(bits)) if bits % 8 != 0 => {
                let packed = lanes.iter().rev().try_fold(BigUint::ZERO, |high, &lane| {
                    Some((high << bits) + self.number(lane)?)
                })?;
                self.write_number(at, packed, bytes);
            }
            (ConstantKind::Aggregate(members), lane_bits) => {
                for (&member, index) in members.iter().zip(0..) {
                    let offset = lane_bits.map_or_else(
                        || types.member(*ty, index).map(|(_, offset)| offset),
                        |bits| Some(index * u64::from(bits / 8)),
                    )?;
                    self.write(member, at + offset)?;
                }
            }
            _ => match self.number(id) {
                Some(value) => self.write_number(at, value, bytes),
                None => self.write_linear(at, self.linear(Operand::Constant(id))?, bytes)?,
            },
        }
        Some(())
    }

    fn write_linear(
        &mut self,
        at: u64,
        Linear { plus, minus, offset }: Linear,
        bytes: u64,
    ) -> Option<()> {
        let ty = [Type::I8, Type::I16, Type::I32, Type::I64]
            .into_iter()
            .find(|ty| u64::from(ty.bytes()) == bytes)?;
        if plus == minus {
            self.write_number(at, (offset as u64).into(), bytes);
            return Some(());
        }
        let target = |symbol| Target::Symbol(symbol_of(symbol));
        let addend = if ty == Type::I64 { offset.try_into().ok()? } else { offset as i32 };
        self.push(
            at,
            DataItem::Address {
                ty,
                plus: Reference { target: target(plus?), addend },
                minus: minus.map(target),
            },
        );
        Some(())
    }

    fn linear(&self, operand: Operand) -> Option<Linear> {
        let Operand::Constant(id) = operand else { return None };
        let ir::Constant { ty, kind } = &self.module.constants[id];
        let bits = self.module.types.bits(*ty).filter(|&bits| bits <= 64)?;
        let number = |offset| Some(Linear { offset, ..Linear::default() });
        let operation = match kind {
            ConstantKind::Int(limbs) => return number(signed_low(limbs, bits)),
            ConstantKind::BlockAddress { block, .. } => return number(block.as_u32().into()),
            &ConstantKind::Address { symbol, offset } => {
                return Some(Linear { plus: Some(symbol), minus: None, offset });
            }
            ConstantKind::Expression(operation) => operation,
            _ => return None,
        };
        let (a, b) = match **operation {
            Operation::Cast { op, value, .. } => return self.cast(op, value, bits),
            Operation::GetElementPtr { base, offset, ref indices, .. } if indices.is_empty() => {
                (self.linear(base)?, number(offset)?)
            }
            Operation::Binary { op: BinaryOp::Add, left, right, .. } => {
                (self.linear(left)?, self.linear(right)?)
            }
            Operation::Binary { op: BinaryOp::Sub, left, right, .. } => {
                let Linear { plus, minus, offset } = self.linear(right)?;
                (
                    self.linear(left)?,
                    Linear { plus: minus, minus: plus, offset: offset.wrapping_neg() },
                )
            }
            _ => return None,
        };
        let one = |a: Option<_>, b: Option<_>| a.and(b).is_none().then_some(a.or(b));
        Some(Linear {
            plus: one(a.plus, b.plus)?,
            minus: one(a.minus, b.minus)?,
            offset: a.offset.wrapping_add(b.offset),
        })
    }

    fn cast(&self, op: CastOp, value: Operand, to_bits: u32) -> Option<Linear> {
        let is_signed = match op {
            CastOp::Sext => true,
            CastOp::Trunc | CastOp::Zext | CastOp::PtrToInt | CastOp::IntToPtr => false,
            _ => return None,
        };
        let Operand::Constant(id) = value else { return None };
        let from_bits = self.module.types.bits(self.module.constants[id].ty)?;
        let linear = self.linear(value)?;
        if to_bits <= from_bits {
            return Some(linear);
        }
        if linear.plus == linear.minus {
            let low = linear.offset & !(-1 << from_bits);
            let offset = if is_signed { signed_low(&[low as u64], from_bits) } else { low };
            return Some(Linear { offset, ..linear });
        }
        // An address fits 32 bits, and the distance between two fits them with its sign.
        (from_bits >= 32 && (is_signed || linear.minus.is_none())).then_some(linear)
    }
}
