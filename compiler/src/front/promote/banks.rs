//! Whether a float array can be a bank.

use hashbrown::HashSet;

use super::uses::Uses;
use crate::front::ir::{
    Access, BinaryOp, CastOp, Instruction, Intrinsic, Module, Operand, Operation, Type, TypeId,
    ValueId,
};

pub(crate) const CELL_BYTES: u64 = 4;
/// A copy or a fill of up to this many cells is written out.
pub(crate) const UNROLLED_CELLS: u64 = 32;
/// How far back an offset or a length is followed.
const DEPTH: u32 = 6;

/// An array that nothing keeps in memory.
pub(super) struct Candidate {
    pub cells: u32,
    /// The alloca, then the pointers into it.
    pub pointers: Vec<ValueId>,
}

pub(super) fn is_float_array(module: &Module, ty: TypeId, bytes: u64) -> bool {
    fn holds_floats(module: &Module, ty: TypeId) -> bool {
        match &module.types[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => {
                holds_floats(module, *element)
            }
            Type::Struct { fields, .. } => {
                module.types.scalar_count(ty) < 1 << 20
                    && fields.iter().all(|&field| {
                        module.types.scalar_count(field) > 0 && holds_floats(module, field)
                    })
            }
            _ => ty == TypeId::F32,
        }
    }
    let is_single = matches!(module.types[ty], Type::Float(_) | Type::Vector { .. })
        && module.types.layout(ty).size == bytes;
    bytes > 0 && !is_single && holds_floats(module, ty)
}

impl Uses<'_> {
    /// Fails with the reason.
    pub(super) fn as_bank(&self, alloca: ValueId, bytes: u64) -> Result<Candidate, &'static str> {
        let (mut pointers, mut inside, mut next) = (vec![alloca], HashSet::<_>::from([alloca]), 0);
        while let Some(&pointer) = pointers.get(next) {
            next += 1;
            for &user in &self.users[pointer] {
                let Instruction { operation, result, .. } = &self.body.instructions[user];
                if matches!(
                    operation,
                    Operation::GetElementPtr { .. }
                        | Operation::Phi(_)
                        | Operation::Select { .. }
                        | Operation::Cast { op: CastOp::Bitcast, .. }
                ) {
                    pointers.extend(result.filter(|&result| inside.insert(result)));
                }
            }
        }
        for &user in pointers.iter().flat_map(|&pointer| &self.users[pointer]) {
            self.check_use(
                &self.body.instructions[user],
                |operand| matches!(operand, Operand::Value(value) if inside.contains(&value)),
            )?;
        }
        Ok(Candidate { cells: u32::try_from(bytes / CELL_BYTES).unwrap_or(u32::MAX), pointers })
    }

    fn check_use(
        &self,
        user: &Instruction,
        is_inside: impl Fn(Operand) -> bool,
    ) -> Result<(), &'static str> {
        const MIXED: &str = "a pointer into it is mixed with other pointers";
        const MISALIGNED: &str = "an access may not be aligned to a cell";
        let access = |ty: TypeId, access: Access| match self.module.types.scalar(ty) {
            _ if access.volatile => Err("an access is volatile"),
            TypeId::F32 => Ok(()),
            _ => Err("it is accessed as another type than f32"),
        };
        let result = user.result.map(|result| self.body.values[result].ty);
        match user.operation {
            Operation::Load { access: how, .. } => access(result.unwrap_or(TypeId::VOID), how),
            Operation::Store { value, access: how, .. } if !is_inside(value) => {
                access(self.module.type_of(self.body, value), how)
            }
            Operation::Cast { op: CastOp::Bitcast, .. } if result == Some(TypeId::POINTER) => {
                Ok(())
            }
            Operation::GetElementPtr { offset, ref indices, .. }
                if result == Some(TypeId::POINTER) =>
            {
                let aligned = offset % CELL_BYTES as i64 == 0
                    && indices.iter().all(|scaled| {
                        scaled.stride % CELL_BYTES == 0 || self.is_whole_cells(scaled.index, DEPTH)
                    });
                aligned.then_some(()).ok_or(MISALIGNED)
            }
            Operation::Phi(ref inputs) => {
                inputs.iter().all(|&(_, input)| is_inside(input)).then_some(()).ok_or(MIXED)
            }
            Operation::Select { if_true: left, if_false: right, .. }
            | Operation::IntCompare { left, right, .. } => {
                (is_inside(left) && is_inside(right)).then_some(()).ok_or(MIXED)
            }
            Operation::Intrinsic {
                intrinsic: intrinsic @ (Intrinsic::Memset | Intrinsic::Memcpy | Intrinsic::Memmove),
                ref arguments,
            } => {
                if self.module.as_u64(arguments[3]) != Some(0) {
                    return Err("an access is volatile");
                }
                if intrinsic == Intrinsic::Memmove
                    && is_inside(arguments[0])
                    && is_inside(arguments[1])
                {
                    return Err("`memmove` copies within it");
                }
                self.is_whole_cells(arguments[2], DEPTH).then_some(()).ok_or(MISALIGNED)
            }
            _ => Err("its address leaves the function's own accesses"),
        }
    }

    fn is_whole_cells(&self, bytes: Operand, depth: u32) -> bool {
        let whole = |operand| depth > 0 && self.is_whole_cells(operand, depth - 1);
        match self.body.definition(bytes).map(|defined| &defined.operation) {
            Some(&Operation::Binary { op: BinaryOp::Shl, left, right, .. }) => {
                self.module.as_u64(right).is_some_and(|amount| amount >= 2) || whole(left)
            }
            Some(&Operation::Binary { op: BinaryOp::Mul | BinaryOp::And, left, right, .. }) => {
                whole(left) || whole(right)
            }
            Some(&Operation::Binary {
                op: BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or,
                left,
                right,
                ..
            }) => whole(left) && whole(right),
            Some(&Operation::Cast { op: CastOp::Zext | CastOp::Sext, value, .. }) => whole(value),
            _ => self.module.as_u64(bytes).is_some_and(|bytes| bytes % CELL_BYTES == 0),
        }
    }
}
