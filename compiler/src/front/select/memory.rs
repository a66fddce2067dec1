//! Loads and stores.

use tvm_isa::internal::Op;

use super::selector::{Scalars, Selector};
use crate::front::ir::{self, Access, BinaryOp, Type, TypeId};
use crate::front::legalize::{Pointer, Scalar, Unsigned};
use crate::mir::Inst;

impl Selector<'_> {
    pub(super) fn pointer(&mut self, address: ir::Operand) -> Pointer {
        let object = self.objects.of(self.module, address);
        let address = self.scalar(address);
        self.emit.pointer(&address).within(object, self.family)
    }

    /// `number` times `size` bytes past `start`.
    pub(super) fn element(&mut self, start: &Scalar, number: &Scalar, size: i64) -> Pointer {
        let number = self.emit.resize(number, start.bits, Unsigned);
        let offset = self.emit.binary_with(BinaryOp::Mul, &number, size);
        let address = self.emit.binary(BinaryOp::Add, start, &offset);
        self.emit.pointer(&address)
    }

    fn variable_at(&self, address: ir::Operand) -> Option<Scalars> {
        let ir::Operand::Value(pointer) = address else { return None };
        self.variables.get(&self.promotion.roots[pointer]?).cloned()
    }

    fn assign(&mut self, to: &[Scalar], from: &[Scalar]) {
        for (to, from) in to.iter().zip(from) {
            let mov = Op::Mov.on(self.emit.builder.machine.whole(to.class));
            for (&to, &from) in to.parts.iter().zip(&from.parts) {
                self.emit.builder.push(Inst::op(mov, to, &[from]));
            }
        }
    }

    /// A `load` of the program, which may find its value in a variable or a bank.
    pub(super) fn read(&mut self, address: ir::Operand, access: Access, ty: TypeId) -> Scalars {
        if let Some(variable) = self.variable_at(address) {
            let value = self.fresh(ty);
            self.assign(&value, &variable);
            return value;
        }
        if let Some(cells) = self.cells_at(address) {
            let lanes = 0..self.module.types.scalar_count(ty);
            return lanes.map(|lane| self.read_cell(&cells, lane)).collect();
        }
        let from = self.pointer(address).volatile_if(access.volatile);
        self.load(from, ty)
    }

    /// The same for a `store`.
    pub(super) fn write(&mut self, address: ir::Operand, access: Access, value: ir::Operand) {
        let (ty, value) = (self.type_of(value), self.value(value));
        if let Some(variable) = self.variable_at(address) {
            self.assign(&variable, &value);
        } else if let Some(cells) = self.cells_at(address) {
            for (value, lane) in value.iter().zip(0..) {
                self.write_cell(&cells, lane, value);
            }
        } else {
            let to = self.pointer(address).volatile_if(access.volatile);
            self.store(to, ty, &value);
        }
    }

    /// Each part of a `ty` that lies in bytes of its own, with its offset.
    fn stored_parts(&self, ty: TypeId, offset: u64, parts: &mut Vec<(TypeId, u64)>) {
        let types = &self.module.types;
        match types[ty] {
            _ if types.scalar_count(ty) == 0 => {}
            Type::Array { .. } | Type::Struct { .. } => {
                for (member, at) in (0..).map_while(|index| types.member(ty, index)) {
                    self.stored_parts(member, offset + at, parts);
                }
            }
            _ if !self.lane_bits(ty).is_multiple_of(8) => parts.push((ty, offset)),
            _ => types.for_each_scalar(ty, 8 * offset, &mut |lane, at| parts.push((lane, at / 8))),
        }
    }

    pub(super) fn load(&mut self, from: Pointer, ty: TypeId) -> Scalars {
        let (mut parts, mut value, types) = (Vec::new(), Scalars::new(), &self.module.types);
        self.stored_parts(ty, 0, &mut parts);
        for (ty, offset) in parts {
            if types.vector_length(ty).is_some() {
                let packed = self
                    .emit
                    .load(from.plus(offset), &self.emit.constant(types.bits(ty).unwrap_or(0), 0));
                value.extend(self.unpack(&packed, ty));
            } else {
                value.push(self.emit.load(from.plus(offset), &self.emit.zero_of(types, ty)));
            }
        }
        value
    }

    pub(super) fn store(&mut self, to: Pointer, ty: TypeId, mut value: &[Scalar]) {
        let mut parts = Vec::new();
        self.stored_parts(ty, 0, &mut parts);
        for (ty, offset) in parts {
            let scalar = match value
                .split_off(..self.module.types.scalar_count(ty) as usize)
                .unwrap_or_default()
            {
                [only] => only.clone(),
                lanes => self.emit.concatenate(lanes),
            };
            self.emit.store(to.plus(offset), &scalar);
        }
    }
}
