//! Whether a float array can be a bank, and whether that pays.

use hashbrown::HashSet;

use super::{Home, Uses};
use crate::ir::{
    Access, BinaryOp, CastOp, Instruction, Intrinsic, Module, Operand, Operation, Type, TypeId,
    ValueId,
};
use crate::options::Banks;

const CELL_BYTES: u64 = 4;
/// How far back an index or a length is followed.
const DEPTH: u32 = 6;

pub(super) fn is_float_array(module: &Module, ty: TypeId, bytes: u64) -> bool {
    fn holds_floats(module: &Module, ty: TypeId) -> bool {
        match &module.types[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => {
                holds_floats(module, *element)
            }
            Type::Struct { fields, .. } => {
                module.types.scalar_count(ty) < 1 << 20
                    && fields
                        .iter()
                        .all(|&it| module.types.scalar_count(it) > 0 && holds_floats(module, it))
            }
            _ => ty == TypeId::F32,
        }
    }
    let is_single = matches!(module.types[ty], Type::Float(_) | Type::Vector { .. })
        && module.types.layout(ty).size == bytes;
    bytes > 0 && !is_single && holds_floats(module, ty)
}

impl Uses<'_> {
    /// Also gives the pointers into the array. Fails with the reason.
    pub(super) fn as_bank(
        &self,
        alloca: ValueId,
        bytes: u64,
        policy: Banks,
        cells_left: &mut u32,
    ) -> Result<(Home, Vec<ValueId>), &'static str> {
        if policy == Banks::Never {
            return Err("banks are turned off");
        }
        let cells = u32::try_from(bytes / CELL_BYTES)
            .ok()
            .filter(|cells| cells <= cells_left)
            .ok_or("the machine has too few `bank_cells` left")?;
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
        let mut is_cheap = true;
        for &user in pointers.iter().flat_map(|&pointer| &self.users[pointer]) {
            is_cheap &= self.bank_use(
                &self.body.instructions[user],
                |it| matches!(it, Operand::Value(it) if inside.contains(&it)),
            )?;
        }
        if policy == Banks::Auto && !is_cheap {
            return Err(
                "an index is an integer, and converting it costs more than an access to memory",
            );
        }
        *cells_left -= cells;
        Ok((Home::Bank(cells), pointers))
    }

    /// Whether a bank serves this use with no conversion from an integer.
    fn bank_use(
        &self,
        user: &Instruction,
        is_inside: impl Fn(Operand) -> bool,
    ) -> Result<bool, &'static str> {
        const MIXED: &str = "a pointer into it is mixed with other pointers";
        const MISALIGNED: &str = "an access may not be aligned to a cell";
        let access = |ty: TypeId, access: Access| match self.module.types.scalar(ty) {
            _ if access.volatile => Err("an access is volatile"),
            TypeId::F32 => Ok(true),
            _ => Err("it is accessed as another type than f32"),
        };
        let result = user.result.map(|result| self.body.values[result].ty);
        match user.operation {
            Operation::Load { access: how, .. } => access(result.unwrap_or(TypeId::VOID), how),
            Operation::Store { value, access: how, .. } if !is_inside(value) => {
                access(self.module.type_of(self.body, value), how)
            }
            Operation::Cast { op: CastOp::Bitcast, .. } if result == Some(TypeId::POINTER) => {
                Ok(true)
            }
            Operation::GetElementPtr { offset, ref indices, .. }
                if result == Some(TypeId::POINTER) =>
            {
                let aligned = offset % CELL_BYTES as i64 == 0
                    && indices.iter().all(|it| {
                        it.stride % CELL_BYTES == 0 || self.is_whole_cells(it.index, DEPTH)
                    });
                let is_cheap = matches!(indices[..], [])
                    || matches!(indices[..], [only] if only.stride == CELL_BYTES && self.comes_from_float(only.index, DEPTH));
                aligned.then_some(is_cheap).ok_or(MISALIGNED)
            }
            Operation::Phi(ref inputs) => {
                inputs.iter().all(|input| is_inside(input.1)).then_some(false).ok_or(MIXED)
            }
            Operation::Select { if_true: left, if_false: right, .. }
            | Operation::IntCompare { left, right, .. } => {
                (is_inside(left) && is_inside(right)).then_some(false).ok_or(MIXED)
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
                let is_short = self
                    .module
                    .as_u64(arguments[2])
                    .is_some_and(|bytes| bytes <= CELL_BYTES * crate::select::UNROLLED_CELLS);
                self.is_whole_cells(arguments[2], DEPTH).then_some(is_short).ok_or(MISALIGNED)
            }
            _ => Err("its address leaves the function's own accesses"),
        }
    }

    fn is_whole_cells(&self, bytes: Operand, depth: u32) -> bool {
        let whole = |operand| depth > 0 && self.is_whole_cells(operand, depth - 1);
        match self.body.definition(bytes).map(|it| &it.operation) {
            Some(&Operation::Binary { op: BinaryOp::Shl, left, right, .. }) => {
                self.module.as_u64(right).is_some_and(|it| it >= 2) || whole(left)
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

    fn comes_from_float(&self, index: Operand, depth: u32) -> bool {
        let inner = |operand| depth > 0 && self.comes_from_float(operand, depth - 1);
        match self.body.definition(index).map(|it| &it.operation) {
            Some(&Operation::Cast { op: CastOp::FpToSi, value, .. }) => {
                self.module.type_of(self.body, value) == TypeId::F32
            }
            Some(&Operation::Cast { op: CastOp::Sext | CastOp::Zext, value, .. }) => inner(value),
            Some(&Operation::Binary {
                op: BinaryOp::Add,
                left,
                right: Operand::Constant(_),
                ..
            }) => inner(left),
            Some(Operation::Phi(inputs)) => {
                inputs.len() <= 4 && inputs.iter().all(|input| inner(input.1))
            }
            _ => matches!(index, Operand::Constant(_)),
        }
    }
}
