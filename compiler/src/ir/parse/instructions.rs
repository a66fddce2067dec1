//! Instructions, and the constant expressions that share their syntax.

use hashbrown::HashSet;
use tvm_isa::Position;

use super::{Parsed, Parser, Token, error_at, unsupported_at};
use crate::ir::{
    Access, AtomicOp, BinaryOp, BlockId, CastOp, ConstantKind, Flags, FloatOp, FloatPredicate,
    IntPredicate, Operand, Operation, ScaledIndex, Type, TypeId, signed_low,
};

/// An operation unless it does nothing, the type of its result, and where an `invoke` goes on.
pub(super) type Statement = (Option<Operation>, TypeId, Option<BlockId>);

pub(super) fn is_opcode(word: &str) -> bool {
    matches!(
        word,
        "call"
            | "tail"
            | "musttail"
            | "notail"
            | "invoke"
            | "br"
            | "ret"
            | "switch"
            | "indirectbr"
            | "unreachable"
            | "resume"
    ) || matches!(
        word,
        "load"
            | "store"
            | "alloca"
            | "getelementptr"
            | "phi"
            | "select"
            | "icmp"
            | "fcmp"
            | "fneg"
            | "freeze"
            | "fence"
    ) || matches!(
        word,
        "extractvalue"
            | "insertvalue"
            | "extractelement"
            | "insertelement"
            | "shufflevector"
            | "va_arg"
    ) || matches!(
        word,
        "atomicrmw" | "cmpxchg" | "landingpad" | "addrspacecast" | "ptrtoaddr" | "callbr"
    ) || BinaryOp::from_name(word).is_some()
        || FloatOp::from_name(word).is_some()
        || CastOp::from_name(word).is_some()
}

const WRONG_TYPES: &str = "the operands do not have the types that this instruction needs";

impl Parser<'_, '_> {
    fn flags(&mut self) -> Parsed<Flags> {
        let mut flags = Flags::NONE;
        loop {
            flags = flags
                | match self.word() {
                    "nsw" => Flags::NSW,
                    "nuw" => Flags::NUW,
                    "exact" => Flags::EXACT,
                    "nneg" => Flags::NNEG,
                    "disjoint" => Flags::DISJOINT,
                    "samesign" => Flags::SAMESIGN,
                    "inbounds" => Flags::INBOUNDS,
                    "nusw" | "fast" | "nnan" | "ninf" | "nsz" | "arcp" | "contract" | "afn"
                    | "reassoc" | "inrange" => Flags::NONE,
                    _ => return Ok(flags),
                };
            if self.lexer.advance() == "inrange" && self.at(b'(') {
                self.skip_group()?;
            }
        }
    }

    fn lane(&self, ty: TypeId) -> &Type {
        &self.module.types[self.module.types.scalar(ty)]
    }

    fn next_operand(&mut self) -> Parsed<(TypeId, Operand)> {
        self.expect(b',').and_then(|()| self.typed_operand())
    }

    fn operand_of(&mut self, wanted: TypeId) -> Parsed<Operand> {
        let (position, (ty, operand)) = (self.lexer.position(), self.typed_operand()?);
        self.ensure(ty == wanted, position, WRONG_TYPES).map(|()| operand)
    }

    fn next_of(&mut self, wanted: TypeId) -> Parsed<Operand> {
        self.expect(b',').and_then(|()| self.operand_of(wanted))
    }

    /// Two operands of one type, which a constant expression states twice.
    fn pair(&mut self, is_constant: bool) -> Parsed<(TypeId, Operand, Operand)> {
        let (ty, left) = self.typed_operand()?;
        self.expect(b',')?;
        Ok((ty, left, if is_constant { self.operand_of(ty) } else { self.operand(ty) }?))
    }

    /// An operation without effects, if `opcode` is one. A constant's closing bracket is left.
    pub(super) fn computation(
        &mut self,
        opcode: &str,
        position: Position,
        is_constant: bool,
    ) -> Parsed<Option<(Operation, TypeId)>> {
        let flags = self.flags()?;
        let int_predicate = (opcode == "icmp")
            .then(|| self.keyword(IntPredicate::from_name, "a comparison"))
            .transpose()?;
        let float_predicate = (opcode == "fcmp")
            .then(|| self.keyword(FloatPredicate::from_name, "a comparison"))
            .transpose()?;
        if is_constant {
            self.expect(b'(')?;
        }
        let cast = match opcode {
            "addrspacecast" => Some(CastOp::Bitcast),
            "ptrtoaddr" => Some(CastOp::PtrToInt),
            _ => CastOp::from_name(opcode),
        };
        let (operation, ty, well_typed) = if opcode == "getelementptr" {
            self.element_pointer(flags)?
        } else if let Some(predicate) = int_predicate {
            let (ty, left, right) = self.pair(is_constant)?;
            let result = self.module.types.with_lanes_of(ty, TypeId::I1);
            (
                Operation::IntCompare { predicate, flags, left, right },
                result,
                matches!(self.lane(ty), Type::Int(_) | Type::Pointer),
            )
        } else if let Some(predicate) = float_predicate {
            let (ty, left, right) = self.pair(is_constant)?;
            let result = self.module.types.with_lanes_of(ty, TypeId::I1);
            (
                Operation::FloatCompare { predicate, left, right },
                result,
                matches!(self.lane(ty), Type::Float(_)),
            )
        } else if let Some(op) = BinaryOp::from_name(opcode) {
            let (ty, left, right) = self.pair(is_constant)?;
            (
                Operation::Binary { op, flags, left, right },
                ty,
                matches!(self.lane(ty), Type::Int(_)),
            )
        } else if let Some(op) = FloatOp::from_name(opcode) {
            let (ty, left, right) = self.pair(is_constant)?;
            (Operation::Float { op, left, right }, ty, matches!(self.lane(ty), Type::Float(_)))
        } else if let Some(op) = cast {
            let (from, value) = self.typed_operand()?;
            let to = self.expect_word("to").and_then(|()| self.value_type())?;
            (Operation::Cast { op, flags, value }, to, self.casts(op, from, to))
        } else if let Some(other) = self.rearrangement(opcode)? {
            other
        } else {
            return Ok(None);
        };
        self.ensure(well_typed, position, WRONG_TYPES).map(|()| Some((operation, ty)))
    }

    fn casts(&self, op: CastOp, from: TypeId, to: TypeId) -> bool {
        let types = &self.module.types;
        let (narrower, wider) =
            (types.bits(to) < types.bits(from), types.bits(to) > types.bits(from));
        let lanes_agree = types.vector_length(from) == types.vector_length(to);
        match (op, self.lane(from), self.lane(to)) {
            (CastOp::Bitcast, ..) => types.bits(from).is_some() && !narrower && !wider,
            _ if !lanes_agree => false,
            (CastOp::Trunc, Type::Int(_), Type::Int(_))
            | (CastOp::FpTrunc, Type::Float(_), Type::Float(_)) => narrower,
            (CastOp::Zext | CastOp::Sext, Type::Int(_), Type::Int(_))
            | (CastOp::FpExt, Type::Float(_), Type::Float(_)) => wider,
            (CastOp::FpToUi | CastOp::FpToSi, Type::Float(_), Type::Int(_))
            | (CastOp::UiToFp | CastOp::SiToFp, Type::Int(_), Type::Float(_))
            | (CastOp::PtrToInt, Type::Pointer, Type::Int(_))
            | (CastOp::IntToPtr, Type::Int(_), Type::Pointer) => true,
            _ => false,
        }
    }

    /// An integer constant, or a vector of one, sign-extended.
    fn uniform_integer(&self, operand: Operand) -> Option<i64> {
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

    fn element_pointer(&mut self, flags: Flags) -> Parsed<(Operation, TypeId, bool)> {
        let mut pointee = self.any_type()?;
        let (mut result, base) = self.next_operand()?;
        let mut well_typed = *self.lane(result) == Type::Pointer;
        let (mut offset, mut indices, mut is_first) = (0_i64, Vec::new(), true);
        while self.eat_operand_comma() {
            self.eat_word("inrange");
            let (position, (ty, index)) = (self.lexer.position(), self.typed_operand()?);
            let types = &self.module.types;
            well_typed &= matches!(self.lane(ty), Type::Int(_))
                && types
                    .vector_length(result)
                    .zip(types.vector_length(ty))
                    .is_none_or(|(a, b)| a == b);
            let constant = self.uniform_integer(index);
            let wrong = || error_at(position, "this index selects nothing in its type");
            match types[pointee] {
                _ if std::mem::take(&mut is_first) => {}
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
            if result == TypeId::POINTER {
                result = self.module.types.with_lanes_of(ty, result);
            }
        }
        Ok((
            Operation::GetElementPtr { base, offset, indices: indices.into(), flags },
            result,
            well_typed,
        ))
    }

    fn path(&mut self, mut ty: TypeId) -> Parsed<(Box<[u32]>, TypeId)> {
        let mut path = Vec::new();
        while self.eat_operand_comma() {
            let (position, index) = (self.lexer.position(), self.number::<u32>()?);
            ty = self
                .module
                .types
                .member(ty, index.into())
                .ok_or_else(|| error_at(position, "the aggregate has no such member"))?
                .0;
            path.push(index);
        }
        Ok((path.into(), ty))
    }

    /// The operations that only pick and place values.
    fn rearrangement(&mut self, opcode: &str) -> Parsed<Option<(Operation, TypeId, bool)>> {
        if !matches!(
            opcode,
            "select"
                | "freeze"
                | "fneg"
                | "extractvalue"
                | "insertvalue"
                | "extractelement"
                | "insertelement"
                | "shufflevector"
        ) {
            return Ok(None);
        }
        let (ty, first) = self.typed_operand()?;
        let (lanes, element) = (self.module.types.vector_length(ty), self.module.types.scalar(ty));
        let is_index = |this: &Self, ty: TypeId| {
            lanes.is_some() && matches!(this.module.types[ty], Type::Int(_))
        };
        Ok(Some(match opcode {
            "freeze" => (Operation::Freeze(first), ty, true),
            "fneg" => (Operation::FloatNegate(first), ty, matches!(self.lane(ty), Type::Float(_))),
            "select" => {
                let (result, if_true) = self.next_operand()?;
                let fits = element == TypeId::I1
                    && (lanes.is_none() || lanes == self.module.types.vector_length(result));
                (
                    Operation::Select {
                        condition: first,
                        if_true,
                        if_false: self.next_of(result)?,
                    },
                    result,
                    fits,
                )
            }
            "extractvalue" => self.path(ty).map(|(path, member)| {
                (Operation::ExtractValue { aggregate: first, path }, member, true)
            })?,
            "insertvalue" => {
                let ((inserted, value), (path, member)) = (self.next_operand()?, self.path(ty)?);
                (Operation::InsertValue { aggregate: first, value, path }, ty, inserted == member)
            }
            "extractelement" => {
                let (index_type, index) = self.next_operand()?;
                (
                    Operation::ExtractElement { vector: first, index },
                    element,
                    is_index(self, index_type),
                )
            }
            "insertelement" => {
                let (value, (index_type, index)) = (self.next_of(element)?, self.next_operand()?);
                (
                    Operation::InsertElement { vector: first, value, index },
                    ty,
                    is_index(self, index_type),
                )
            }
            _ => {
                let (second, (mask_type, mask)) = (self.next_of(ty)?, self.next_operand()?);
                let length = self.module.types.vector_length(mask_type).unwrap_or(0) as usize;
                let pick =
                    |lane| self.module.constants.as_u64(lane).and_then(|it| u32::try_from(it).ok());
                let mask: Box<[_]> = match mask {
                    Operand::Constant(id) => match &self.module.constants[id].kind {
                        ConstantKind::Aggregate(picks) => picks.iter().copied().map(pick).collect(),
                        other => vec![(*other == ConstantKind::Zero).then_some(0); length].into(),
                    },
                    Operand::Value(_) => Box::default(),
                };
                let fits = length > 0
                    && mask.len() == length
                    && lanes
                        .is_some_and(|lanes| mask.iter().flatten().all(|&pick| pick < 2 * lanes));
                let result =
                    if fits { self.module.types.with_lanes_of(mask_type, element) } else { ty };
                (Operation::Shuffle { first, second, mask }, result, fits)
            }
        }))
    }

    /// Reads orderings, and `, align N`.
    fn access(&mut self, ty: TypeId, volatile: bool) -> Parsed<Access> {
        let mut attributes = self.attributes()?;
        while self.eat_operand_comma() {
            self.more_attributes(&mut attributes)?;
        }
        Ok(Access {
            alignment: attributes.alignment.unwrap_or(self.module.types.layout(ty).alignment),
            volatile,
        })
    }

    fn is_volatile(&mut self) -> bool {
        ["atomic", "weak", "inalloca", "volatile"].map(|word| self.eat_word(word))[3]
    }

    pub(super) fn instruction(&mut self, function_result: TypeId) -> Parsed<Statement> {
        let (position, opcode) = (self.lexer.position(), self.take(Token::Word, "an instruction")?);
        let (operation, ty) = match opcode {
            "call" | "tail" | "musttail" | "notail" | "invoke" => {
                return self.call(opcode, position);
            }
            "br" | "ret" | "switch" | "indirectbr" | "unreachable" | "resume" => {
                (self.terminator(opcode, function_result)?, TypeId::VOID)
            }
            "load" | "store" | "alloca" | "atomicrmw" | "cmpxchg" | "va_arg" => {
                self.memory_operation(opcode, position)?
            }
            "fence" => return self.attributes().map(|_| (None, TypeId::VOID, None)),
            "phi" => {
                let ty = self.flags().and_then(|_| self.value_type())?;
                let mut inputs = Vec::new();
                while inputs.is_empty() || self.eat_operand_comma() {
                    let value = self.expect(b'[').and_then(|()| self.operand(ty))?;
                    inputs.push((self.expect(b',').and_then(|()| self.block())?, value));
                    self.expect(b']')?;
                }
                (Operation::Phi(inputs.into()), ty)
            }
            "landingpad" => {
                let ty = self.value_type()?;
                self.eat_word("cleanup");
                while self.eat_word("catch") || self.eat_word("filter") {
                    self.typed_operand()?;
                }
                (Operation::Freeze(Operand::Constant(self.small_constant(ty, 0))), ty)
            }
            "callbr" | "catchswitch" | "catchpad" | "cleanuppad" | "catchret" | "cleanupret" => {
                return Err(unsupported_at(position, format_args!("`{opcode}`")));
            }
            _ => self
                .computation(opcode, position, false)?
                .ok_or_else(|| error_at(position, format!("unknown instruction `{opcode:.40}`")))?,
        };
        Ok((Some(operation), ty, None))
    }

    fn memory_operation(
        &mut self,
        opcode: &str,
        position: Position,
    ) -> Parsed<(Operation, TypeId)> {
        let volatile = self.is_volatile();
        Ok(match opcode {
            "load" => {
                let (ty, address) = (self.value_type()?, self.next_of(TypeId::POINTER)?);
                (Operation::Load { address, access: self.access(ty, volatile)? }, ty)
            }
            "store" => {
                let ((ty, value), address) =
                    (self.typed_operand()?, self.next_of(TypeId::POINTER)?);
                (
                    Operation::Store { address, value, access: self.access(ty, volatile)? },
                    TypeId::VOID,
                )
            }
            "alloca" => {
                let ty = self.sized_type()?;
                let (count_type, count) = match self.at(b',')
                    && self.lexer.next_byte() == Some(b'i')
                {
                    true => self.next_operand()?,
                    false => (TypeId::I32, Operand::Constant(self.small_constant(TypeId::I32, 1))),
                };
                self.ensure(
                    matches!(self.module.types[count_type], Type::Int(_)),
                    position,
                    WRONG_TYPES,
                )?;
                (
                    Operation::Alloca { ty, count, alignment: self.access(ty, false)?.alignment },
                    TypeId::POINTER,
                )
            }
            "va_arg" => {
                let list = self.operand_of(TypeId::POINTER)?;
                (Operation::VaArg(list), self.expect(b',').and_then(|()| self.value_type())?)
            }
            "atomicrmw" => {
                let name = self.lexer.advance();
                let op = AtomicOp::from_name(name).ok_or_else(|| {
                    unsupported_at(position, format_args!("`atomicrmw {name:.40}`"))
                })?;
                let (address, (ty, value)) =
                    (self.operand_of(TypeId::POINTER)?, self.next_operand()?);
                let fits = match self.module.types[ty] {
                    Type::Int(_) => !name.starts_with('f'),
                    Type::Float(_) if name.starts_with('f') => true,
                    _ => op == AtomicOp::Xchg,
                };
                self.ensure(fits, position, WRONG_TYPES).and_then(|()| self.access(ty, false))?;
                (Operation::AtomicUpdate { op, address, value }, ty)
            }
            _ => {
                let (address, (ty, expected)) =
                    (self.operand_of(TypeId::POINTER)?, self.next_operand()?);
                let replacement = self.next_of(ty)?;
                self.ensure(
                    matches!(self.module.types[ty], Type::Int(_) | Type::Pointer),
                    position,
                    WRONG_TYPES,
                )?;
                self.access(ty, false)?;
                let pair = self
                    .module
                    .types
                    .intern(Type::Struct { fields: [ty, TypeId::I1].into(), packed: false });
                (Operation::CompareExchange { address, expected, replacement }, pair)
            }
        })
    }

    fn next_label(&mut self) -> Parsed<BlockId> {
        self.expect(b',').and_then(|()| self.label())
    }

    fn terminator(&mut self, opcode: &str, function_result: TypeId) -> Parsed<Operation> {
        Ok(match opcode {
            "ret" if function_result == TypeId::VOID => {
                self.expect_word("void").map(|()| Operation::Return(None))?
            }
            "ret" => Operation::Return(Some(self.operand_of(function_result)?)),
            "br" if self.word() == "label" => Operation::Jump(self.label()?),
            "br" => Operation::Branch {
                condition: self.operand_of(TypeId::I1)?,
                if_true: self.next_label()?,
                if_false: self.next_label()?,
            },
            "indirectbr" => {
                let address = self.operand_of(TypeId::POINTER)?;
                self.expect(b',').and_then(|()| self.expect(b'['))?;
                Operation::IndirectBranch { address, targets: self.list(b']', Self::label)?.into() }
            }
            "switch" => self.switch()?,
            "resume" => self.typed_operand().map(|_| Operation::Unreachable)?,
            _ => Operation::Unreachable,
        })
    }

    fn switch(&mut self) -> Parsed<Operation> {
        let (position, (ty, value), default) =
            (self.lexer.position(), self.typed_operand()?, self.next_label()?);
        self.ensure(matches!(self.module.types[ty], Type::Int(_)), position, WRONG_TYPES)?;
        self.expect(b'[')?;
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        while !self.eat(b']') {
            let position = self.lexer.position();
            match self.operand_of(ty)? {
                Operand::Constant(id)
                    if matches!(self.module.constants[id].kind, ConstantKind::Int(_))
                        && seen.insert(id) =>
                {
                    cases.push((id, self.next_label()?));
                }
                _ => return Err(error_at(position, "the cases of a switch are distinct integers")),
            }
        }
        Ok(Operation::Switch { value, default, cases: cases.into() })
    }
}
