//! Accesses to the arrays that have become banks. A pointer into one is the number of a cell.

use tvm_isa::internal::{Bank, BankId, Class, Op, Type};

use super::bulk::repeated;
use super::selector::Selector;
use crate::front::ir::{self, BinaryOp, CastOp, FloatFormat, Intrinsic, Operation, ValueId};
use crate::front::legalize::{Pointer, Scalar, Signed, Unsigned};
use crate::front::promote::{CELL_BYTES, UNROLLED_CELLS};
use crate::mir::{Cell, Inst, Operand};

pub(super) struct Cells {
    bank: BankId,
    /// The number of the first, as an i32.
    position: Scalar,
}

/// One end of a copy or a fill.
enum Place {
    Bank(Cells),
    Memory(Pointer),
}

impl Selector<'_> {
    pub(super) fn new_bank(&mut self, alloca: ValueId, cells: u32) {
        let banks = &mut self.emit.builder.function.banks;
        let name = if banks.is_empty() { "R".to_owned() } else { format!("R{}", banks.len()) };
        self.banks.insert(alloca, banks.push(Bank { name, cells }));
    }

    pub(super) fn bank_of(&self, pointer: ir::Operand) -> Option<BankId> {
        let ir::Operand::Value(pointer) = pointer else { return None };
        self.banks.get(&self.promotion.roots[pointer]?).copied()
    }

    pub(super) fn cells_at(&mut self, pointer: ir::Operand) -> Option<Cells> {
        let (bank, position) = (self.bank_of(pointer)?, self.scalar(pointer));
        Some(Cells { bank, position: self.emit.any_width(&position, 32) })
    }

    /// An i64 straight from an f32, give or take a little, converted to i32 instead, so that the
    /// f32 can be its shadow. The two agree for an index that is used whole and stays in a bank.
    pub(super) fn small_index(&mut self, index: ir::Operand) -> Option<Scalar> {
        if self.type_of(index) != ir::TypeId::I64 || self.emit.pointer_bits() < 64 {
            return None;
        }
        let (converted, distance) = match self.body.definition(index)?.operation {
            Operation::Binary { op: BinaryOp::Add, left, right, .. } => {
                (left, i16::try_from(self.module.as_u64(right)? as i64).ok()?)
            }
            _ => (index, 0),
        };
        match self.body.definition(converted)?.operation {
            Operation::Cast { op: CastOp::FpToSi, value, .. }
                if self.type_of(value) == ir::TypeId::F32 =>
            {
                let float = self.scalar(value);
                let whole = self.emit.float_to_int(&float, FloatFormat::Single, 32, Signed, false);
                Some(self.emit.binary_with(BinaryOp::Add, &whole, distance.into()))
            }
            _ => None,
        }
    }

    fn cell(&mut self, Cells { bank, position }: &Cells, offset: u64) -> Operand {
        Operand::Cell(Cell {
            bank: *bank,
            index: Some(self.emit.builder.in_reg(Class::Int, position.low())),
            offset: offset as i32,
        })
    }

    pub(super) fn read_cell(&mut self, cells: &Cells, offset: u64) -> Scalar {
        let cell = self.cell(cells, offset);
        Scalar {
            class: Class::F32,
            ..Scalar::int(32, [self.emit.builder.op(Op::Mov.on(Type::F32), &[cell]).into()])
        }
    }

    pub(super) fn write_cell(&mut self, cells: &Cells, offset: u64, value: &Scalar) {
        let cell = self.cell(cells, offset);
        self.emit.builder.push(Inst::op(Op::Mov.on(Type::F32), cell, &[value.low()]));
    }

    pub(super) fn bank_block_operation(&mut self, intrinsic: Intrinsic, arguments: &[ir::Operand]) {
        let length = self.scalar(arguments[2]);
        let length = self.emit.resize(&length, 32, Unsigned);
        let count = self.emit.binary_with(BinaryOp::Lshr, &length, CELL_BYTES.ilog2().into());
        match count.as_u64(32).filter(|&count| count <= UNROLLED_CELLS) {
            Some(count) => {
                for cell in 0..count {
                    self.move_cell(intrinsic, arguments, &self.emit.constant(32, cell as i64));
                }
            }
            None => self.repeat(&count, |this, cell| this.move_cell(intrinsic, arguments, cell)),
        }
    }

    /// The float that lies `number` floats past `pointer`.
    fn locate(&mut self, pointer: ir::Operand, number: &Scalar) -> Place {
        match self.cells_at(pointer) {
            Some(Cells { bank, position }) => Place::Bank(Cells {
                bank,
                position: self.emit.binary(BinaryOp::Add, &position, number),
            }),
            None => {
                let start = self.scalar(pointer);
                Place::Memory(self.element(&start, number, CELL_BYTES as i64))
            }
        }
    }

    fn move_cell(&mut self, intrinsic: Intrinsic, arguments: &[ir::Operand], number: &Scalar) {
        let value = if intrinsic == Intrinsic::Memset {
            let byte = self.scalar(arguments[1]);
            let bits = repeated(&mut self.emit, &byte, 32);
            self.emit.reinterpret(bits, Class::F32)
        } else {
            match self.locate(arguments[1], number) {
                Place::Bank(cells) => self.read_cell(&cells, 0),
                Place::Memory(from) => self.load(from, ir::TypeId::F32).swap_remove(0),
            }
        };
        match self.locate(arguments[0], number) {
            Place::Bank(cells) => self.write_cell(&cells, 0, &value),
            Place::Memory(to) => self.emit.store(to, &value),
        }
    }
}
