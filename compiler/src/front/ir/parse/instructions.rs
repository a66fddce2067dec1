//! Tells instructions apart, and reads those that compute, with the constant expressions that
//! share their syntax.

use tvm_isa::Position;

use super::lexer::Token;
use super::parser::Parser;
use super::refusal::{Parsed, error_at, unsupported_at};
use super::statement::{Pair, Statement, Typed, WRONG_TYPES};
use crate::front::ir::{
    BinaryOp, CastOp, Flags, FloatOp, FloatPredicate, IntPredicate, Operand, Operation, Type,
    TypeId,
};

macro_rules! is_one_of {
    ($word:ident: $($keyword:ident)*) => { matches!($word, $(stringify!($keyword))|*) };
}

pub(super) fn is_opcode(word: &str) -> bool {
    let is_other = is_one_of! { word:
        call tail musttail notail invoke br ret switch indirectbr unreachable resume load store
        alloca getelementptr phi select icmp fcmp fneg freeze fence extractvalue insertvalue
        extractelement insertelement shufflevector va_arg atomicrmw cmpxchg landingpad
        addrspacecast ptrtoaddr callbr
    };
    is_other
        || BinaryOp::from_name(word).is_some()
        || FloatOp::from_name(word).is_some()
        || CastOp::from_name(word).is_some()
}

fn is_ignored_flag(word: &str) -> bool {
    is_one_of! { word: nusw inrange fast nnan ninf nsz arcp contract afn reassoc }
}

impl Parser<'_, '_> {
    pub(super) fn flags(&mut self) -> Parsed<Flags> {
        let mut flags = Flags::NONE;
        loop {
            let word = self.word();
            match Flags::NAMED.iter().find(|&&(name, _)| name == word) {
                Some(&(_, flag)) => flags = flags | flag,
                None if is_ignored_flag(word) => {}
                None => return Ok(flags),
            }
            if self.lexer.advance() == "inrange" && self.at(b'(') {
                self.skip_group()?;
            }
        }
    }

    /// The type of each lane, or the type itself.
    pub(super) fn lane(&self, ty: TypeId) -> &Type {
        &self.module.types[self.module.types.scalar(ty)]
    }

    pub(super) fn next_operand(&mut self) -> Parsed<(TypeId, Operand)> {
        self.expect(b',').and_then(|()| self.typed_operand())
    }

    pub(super) fn operand_of(&mut self, wanted: TypeId) -> Parsed<Operand> {
        let (position, (ty, operand)) = (self.lexer.position(), self.typed_operand()?);
        self.ensure(ty == wanted, position, WRONG_TYPES).map(|()| operand)
    }

    pub(super) fn next_of(&mut self, wanted: TypeId) -> Parsed<Operand> {
        self.expect(b',').and_then(|()| self.operand_of(wanted))
    }

    /// Two operands of one type, which a constant expression states twice.
    fn pair(&mut self, is_constant: bool) -> Parsed<Pair> {
        let (ty, left) = self.typed_operand()?;
        self.expect(b',')?;
        let right = if is_constant { self.operand_of(ty) } else { self.operand(ty) }?;
        Ok(Pair { ty, left, right })
    }

    /// An operation without effects, if `opcode` is one. A constant's closing bracket is left.
    pub(super) fn computation(
        &mut self,
        opcode: &str,
        position: Position,
        is_constant: bool,
    ) -> Parsed<Option<Typed>> {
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
        let computed = if opcode == "getelementptr" {
            self.element_pointer(flags, position)
        } else if let Some(predicate) = int_predicate {
            let Pair { ty, left, right } = self.pair(is_constant)?;
            let fits = matches!(self.lane(ty), Type::Int(_) | Type::Pointer);
            let compare = Operation::IntCompare { predicate, flags, left, right };
            compare.giving(self.module.types.with_lanes_of(ty, TypeId::I1)).provided(fits, position)
        } else if let Some(predicate) = float_predicate {
            let Pair { ty, left, right } = self.pair(is_constant)?;
            let fits = matches!(self.lane(ty), Type::Float(_));
            let compare = Operation::FloatCompare { predicate, left, right };
            compare.giving(self.module.types.with_lanes_of(ty, TypeId::I1)).provided(fits, position)
        } else if let Some(op) = BinaryOp::from_name(opcode) {
            let Pair { ty, left, right } = self.pair(is_constant)?;
            let fits = matches!(self.lane(ty), Type::Int(_));
            Operation::Binary { op, flags, left, right }.giving(ty).provided(fits, position)
        } else if let Some(op) = FloatOp::from_name(opcode) {
            let Pair { ty, left, right } = self.pair(is_constant)?;
            let fits = matches!(self.lane(ty), Type::Float(_));
            Operation::Float { op, left, right }.giving(ty).provided(fits, position)
        } else if let Some(op) = cast {
            self.cast(op, flags, position)
        } else {
            return self.rearrangement(opcode, position);
        };
        computed.map(Some)
    }

    fn cast(&mut self, op: CastOp, flags: Flags, position: Position) -> Parsed<Typed> {
        let (from, value) = self.typed_operand()?;
        self.expect_word("to")?;
        let to = self.value_type()?;
        let fits = self.casts(op, from, to);
        // A pointer that becomes a byte type escapes, as it does into an integer.
        let op = match (op, &self.module.types[from], &self.module.types[to]) {
            (CastOp::Bitcast, Type::Pointer, Type::Int(_)) => CastOp::PtrToInt,
            (CastOp::Bitcast, Type::Int(_), Type::Pointer) => CastOp::IntToPtr,
            _ => op,
        };
        Operation::Cast { op, flags, value }.giving(to).provided(fits, position)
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

    pub(super) fn instruction(&mut self, function_result: TypeId) -> Parsed<Statement> {
        let (position, opcode) = (self.lexer.position(), self.take(Token::Word, "an instruction")?);
        let Typed { operation, ty } = match opcode {
            "call" | "tail" | "musttail" | "notail" | "invoke" => {
                return self.call(opcode, position);
            }
            "br" | "ret" | "switch" | "indirectbr" | "unreachable" | "resume" => {
                self.terminator(opcode, function_result)?.giving(TypeId::VOID)
            }
            "load" | "store" | "alloca" | "atomicrmw" | "cmpxchg" | "va_arg" => {
                self.memory_operation(opcode, position)?
            }
            "fence" => {
                self.attributes()?;
                return Ok(Statement { operation: None, ty: TypeId::VOID, then: None });
            }
            "phi" => self.phi()?,
            "landingpad" => self.landing_pad()?,
            "callbr" | "catchswitch" | "catchpad" | "cleanuppad" | "catchret" | "cleanupret" => {
                return Err(unsupported_at(position, format_args!("`{opcode}`")));
            }
            _ => self
                .computation(opcode, position, false)?
                .ok_or_else(|| error_at(position, format!("unknown instruction `{opcode:.40}`")))?,
        };
        Ok(Statement { operation: Some(operation), ty, then: None })
    }

    fn phi(&mut self) -> Parsed<Typed> {
        self.flags()?;
        let ty = self.value_type()?;
        let mut inputs = Vec::new();
        while inputs.is_empty() || self.eat_operand_comma() {
            self.expect(b'[')?;
            let value = self.operand(ty)?;
            self.expect(b',')?;
            inputs.push((self.block()?, value));
            self.expect(b']')?;
        }
        Ok(Operation::Phi(inputs.into()).giving(ty))
    }

    /// Nothing unwinds, so any value of its type will do.
    fn landing_pad(&mut self) -> Parsed<Typed> {
        let ty = self.value_type()?;
        self.eat_word("cleanup");
        while self.eat_word("catch") || self.eat_word("filter") {
            self.typed_operand()?;
        }
        Ok(Operation::Freeze(Operand::Constant(self.small_constant(ty, 0))).giving(ty))
    }
}
