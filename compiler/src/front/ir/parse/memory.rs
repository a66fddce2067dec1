//! The instructions that access memory, and `getelementptr`.

use tvm_isa::Position;

use super::attributes::Attributes;
use super::parser::Parser;
use super::refusal::{Parsed, error_at, unsupported_at};
use super::statement::{Typed, WRONG_TYPES};
use crate::front::ir::{
    Access, AtomicOp, ConstantKind, Flags, Operand, Operation, ScaledIndex, Type, TypeId,
    signed_low,
};

impl<'a> Parser<'a, '_> {
    /// An integer constant, or a vector of one, sign-extended.
    pub(super) fn uniform_integer(&self, operand: Operand) -> Option<i64> {
        let Operand::Constant(id) = operand else { return None };
        let constant = &self.module.constants[id];
        match &constant.kind {
            ConstantKind::Int(limbs) => {
                Some(signed_low(limbs, self.module.types.bits(constant.ty)?))
            }
            ConstantKind::Zero => Some(0),
            ConstantKind::Aggregate(lanes) if lanes.iter().all(|&lane| lane == lanes[0]) => {
                self.uniform_integer(Operand::Constant(*lanes.first()?))
            }
            _ => None,
        }
    }

    /// Adds up the constant indices in bytes, and gives each other one its stride.
    pub(super) fn element_pointer(&mut self, flags: Flags, start: Position) -> Parsed<Typed> {
        let mut pointee = self.any_type()?;
        let (mut result, base) = self.next_operand()?;
        let mut well_typed = *self.lane(result) == Type::Pointer;
        let (mut offset, mut indices, mut is_first) = (0_i64, Vec::new(), true);
        while self.eat_operand_comma() {
            self.eat_word("inrange");
            let (position, (ty, index)) = (self.lexer.position(), self.typed_operand()?);
            if result == TypeId::POINTER {
                result = self.module.types.with_lanes_of(ty, result);
            }
            let types = &self.module.types;
            well_typed &= matches!(self.lane(ty), Type::Int(_))
                && types
                    .vector_length(result)
                    .zip(types.vector_length(ty))
                    .is_none_or(|(a, b)| a == b);
            let constant = self.uniform_integer(index);
            let wrong = || error_at(position, "this index selects nothing in its type");
            match types[pointee] {
                // The first index steps over whole pointees.
                _ if is_first => is_first = false,
                Type::Array { element, .. } | Type::Vector { element, .. } => pointee = element,
                _ => {
                    let (field, at) = constant
                        .and_then(|number| types.member(pointee, number as u64))
                        .ok_or_else(wrong)?;
                    (pointee, offset) = (field, offset.wrapping_add(at as i64));
                    continue;
                }
            }
            let stride = types.try_layout(pointee).ok_or_else(wrong)?.size;
            match constant {
                Some(number) => offset = offset.wrapping_add(number.wrapping_mul(stride as i64)),
                None => indices.push(ScaledIndex { index, stride }),
            }
        }
        let address = Operation::GetElementPtr { base, offset, indices: indices.into(), flags };
        address.giving(result).provided(well_typed, start)
    }

    /// Reads orderings, and `, align N`.
    fn trailing_attributes(&mut self) -> Parsed<Attributes<'a>> {
        let mut attributes = self.attributes()?;
        while self.eat_operand_comma() {
            self.more_attributes(&mut attributes)?;
        }
        Ok(attributes)
    }

    pub(super) fn access(&mut self, ty: TypeId, volatile: bool) -> Parsed<Access> {
        let stated = self.trailing_attributes()?.promised_alignment();
        Ok(Access { alignment: stated.unwrap_or(self.module.types.layout(ty).alignment), volatile })
    }

    /// Reads the words after the opcode. With one thread, only `volatile` matters.
    fn is_volatile(&mut self) -> bool {
        for ignored in ["atomic", "weak", "inalloca"] {
            self.eat_word(ignored);
        }
        let volatile = self.eat_word("volatile");
        self.eat_word("elementwise");
        volatile
    }

    pub(super) fn memory_operation(&mut self, opcode: &str, position: Position) -> Parsed<Typed> {
        let volatile = self.is_volatile();
        match opcode {
            "load" => {
                let (ty, address) = (self.value_type()?, self.next_of(TypeId::POINTER)?);
                Ok(Operation::Load { address, access: self.access(ty, volatile)? }.giving(ty))
            }
            "store" => {
                let (ty, value) = self.typed_operand()?;
                let (address, access) =
                    (self.next_of(TypeId::POINTER)?, self.access(ty, volatile)?);
                Ok(Operation::Store { address, value, access }.giving(TypeId::VOID))
            }
            "va_arg" => {
                let list = self.operand_of(TypeId::POINTER)?;
                self.expect(b',')?;
                Ok(Operation::VaArg(list).giving(self.value_type()?))
            }
            "alloca" => self.alloca(position),
            "atomicrmw" => self.atomic_update(position),
            _ => self.compare_exchange(position),
        }
    }

    fn alloca(&mut self, position: Position) -> Parsed<Typed> {
        let ty = self.sized_type()?;
        let has_count = self.at(b',') && self.lexer.next_byte() == Some(b'i');
        let (count_type, count) = match has_count {
            true => self.next_operand()?,
            false => (TypeId::I32, Operand::Constant(self.small_constant(TypeId::I32, 1))),
        };
        self.ensure(matches!(self.module.types[count_type], Type::Int(_)), position, WRONG_TYPES)?;
        let stated = self.trailing_attributes()?.storage_alignment()?;
        let alignment = stated.unwrap_or(self.module.types.layout(ty).alignment);
        Ok(Operation::Alloca { ty, count, alignment }.giving(TypeId::POINTER))
    }

    fn atomic_update(&mut self, position: Position) -> Parsed<Typed> {
        let name = self.lexer.advance();
        let op = AtomicOp::from_name(name)
            .ok_or_else(|| unsupported_at(position, format_args!("`atomicrmw {name:.40}`")))?;
        let address = self.operand_of(TypeId::POINTER)?;
        let (ty, value) = self.next_operand()?;
        let fits = match self.lane(ty) {
            Type::Int(_) => !name.starts_with('f'),
            Type::Float(_) if name.starts_with('f') => true,
            _ => op == AtomicOp::Xchg,
        };
        self.ensure(fits, position, WRONG_TYPES)?;
        self.trailing_attributes()?;
        Ok(Operation::AtomicUpdate { op, address, value }.giving(ty))
    }

    fn compare_exchange(&mut self, position: Position) -> Parsed<Typed> {
        let address = self.operand_of(TypeId::POINTER)?;
        let (ty, expected) = self.next_operand()?;
        let replacement = self.next_of(ty)?;
        let fits = matches!(self.module.types[ty], Type::Int(_) | Type::Pointer);
        self.ensure(fits, position, WRONG_TYPES)?;
        self.trailing_attributes()?;
        let pair = Type::Struct { fields: [ty, TypeId::I1].into(), packed: false };
        let exchange = Operation::CompareExchange { address, expected, replacement };
        Ok(exchange.giving(self.module.types.intern(pair)))
    }
}
