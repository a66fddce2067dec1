//! Lifts every instruction but a control transfer.

use tvm_isa::internal::{self as isa, Form, Immediate, Kind, Op, Opcode, Type};

use super::facts::Known;
use super::lifter::Lifter;
use super::operands::{Reading, displaced};
use crate::front::legalize::{Scalar, Signed, Unsigned, compute};
use crate::mir::{Action, Guard, Inst, Operand};

impl Lifter<'_> {
    /// Computes the result, and gives the writes that are left to do at the end of the packet.
    pub fn operation(&mut self, operation: &isa::Operation, reading: Reading) -> Vec<Inst> {
        match (&operation.destination, &operation.sources[..]) {
            (Some(destination), _) => {
                let result = self.result(operation, reading);
                self.write_to(destination, &result, reading)
            }
            (None, [isa::Operand::Address(address), value]) => {
                self.store(operation.opcode, *address, value, reading)
            }
            (None, _) => Vec::new(),
        }
    }

    /// The same for an instruction of the user's own.
    pub fn own(&mut self, own: &isa::OwnOperation, reading: Reading) -> Vec<Inst> {
        let (int_bits, mut sources) = (self.passage.plan.int_bits, Vec::new());
        for (source, &ty) in own.sources.iter().zip(&own.meaning.sources) {
            let ty = if ty == Type::I64 && int_bits == 32 { Type::I32 } else { ty };
            sources.push(self.source(source, ty, reading));
        }
        let results =
            self.below_the_text(|lifter| lifter.emit.own(&own.meaning, &sources, int_bits));
        let mut writes = Vec::new();
        for ((destination, mut result), ty) in
            own.results.iter().zip(results).zip(&own.meaning.results)
        {
            if ty.class() == isa::Class::Int {
                result = self.emit.resize(&result, int_bits, Unsigned);
            }
            writes.extend(self.write_to(destination, &result, reading));
        }
        writes
    }

    /// `t = op a, b; R[1] = mov t -> R[1] = op a, b`, for the only write of a packet.
    pub fn compute_into_cell(&mut self, write: &mut Inst) {
        let builder = &mut self.emit.builder;
        let is_result = |last: &mut Inst| {
            matches!(write.dests[..], [Operand::Cell(_)])
                && write.guard.is_none()
                && last.opcode().is_some_and(|opcode| opcode.form() != Form::Load)
                && last.prior.is_none()
                && last.dests[..] == write.sources[..]
        };
        if let Some(last) = builder.function.blocks[builder.block].insts.pop_if(is_result) {
            *write = Inst { dests: write.dests.clone(), ..last };
        }
    }

    fn store(
        &mut self,
        opcode: Opcode,
        address: isa::Address,
        value: &isa::Operand,
        reading: Reading,
    ) -> Vec<Inst> {
        // The new allocation saves the registers that it uses itself.
        if reading.facts.is_save(address, value) {
            return Vec::new();
        }
        let ty = opcode.ty.expect("a store has a type");
        let (to, piece) = (self.address(address, reading.facts), self.piece_type(ty));
        let value = self.source(value, ty, reading);
        let value = self.outside_bank(value, reading.guard);
        let store = |(&part, number): (&Operand, u32)| Inst {
            guard: reading.guard,
            was_spill: self.is_spill,
            location: self.emit.builder.location,
            ..Inst::store(Op::St.on(piece), displaced(to, number * piece.bytes()), part)
        };
        value.parts.iter().zip(0..).map(store).collect()
    }

    fn result(&mut self, operation: &isa::Operation, reading: Reading) -> Scalar {
        let (opcode, int_bits) = (operation.opcode, self.passage.plan.int_bits);
        match (reading.facts.result(operation), opcode.op, opcode.ty) {
            (Some(Known::Stack { offset: Some(offset), side }), ..) => {
                return self.address_as_int(self.stack.pointer(offset, side));
            }
            (Some(Known::Number(number)), Op::Ins, _) => {
                return self.emit.constant(int_bits, number);
            }
            (Some(Known::Address { of, bits: 32 }), Op::Ins, Some(ty)) => {
                let whole = isa::Operand::Immediate(Immediate::Address(of));
                let whole = self.source(&whole, ty, reading);
                return self.as_it_is(Op::Mov.on(ty), &[whole], None);
            }
            _ => {}
        }
        match (opcode.form(), &operation.sources[..]) {
            (Form::Load, &[isa::Operand::Address(address)]) => {
                self.loaded(opcode, address, reading)
            }
            (_, &[isa::Operand::Address(address)]) => self.sum(address, int_bits, reading.facts),
            _ => self.computed(operation, reading),
        }
    }

    fn loaded(&mut self, opcode: Opcode, address: isa::Address, reading: Reading) -> Scalar {
        let (from, ty) = (self.address(address, reading.facts), opcode.ty.unwrap_or(Type::I32));
        if opcode.op == Op::Ld {
            return self.load(ty, from, reading.guard);
        }
        let piece = self.piece_type(ty);
        let op = if opcode.op == Op::LdS32 && piece == Type::I32 { Op::Ld } else { opcode.op };
        let low = self.fetch(op.on(piece), from.into(), reading.guard);
        self.emit.resize(&Scalar::int(piece.bits(), [low.into()]), ty.bits(), Signed)
    }

    fn computed(&mut self, operation: &isa::Operation, reading: Reading) -> Scalar {
        let machine = self.emit.builder.machine;
        // An index register becomes its shadow: the f32 that it is converted from.
        let is_index = operation.opcode.op == Op::Fp2int;
        let opcode = if is_index { Op::Mov.on(Type::F32) } else { operation.opcode };
        let mut sources = Vec::new();
        for (source, &kind) in operation.sources.iter().zip(opcode.op.row().sources) {
            // Of a whole word, `r2p` reads only the lowest bit.
            let ty = opcode.type_of(kind, machine.word).filter(|_| kind != Kind::Word);
            sources.push(self.source(source, ty.unwrap_or(Type::I32), reading));
        }
        if let (Form::Update, Some(old), Some(ty)) =
            (opcode.form(), &operation.destination, opcode.ty)
        {
            sources.push(self.source(old, ty, reading));
        }
        // The legalizer knows how to divide by a constant.
        let is_constant_call = opcode.divides_integers()
            && !machine.has.divide
            && matches!(sources[1].low(), Operand::Int(divisor) if divisor as i32 != 0);
        if self.emit.can_keep(opcode) && !is_constant_call {
            return self.as_it_is(opcode, &sources, reading.guard);
        }
        let mut sources: Vec<_> =
            sources.into_iter().map(|source| self.outside_bank(source, reading.guard)).collect();
        // What replaces it takes no guard, so it must not trap where the guard is false.
        if let Some(guard) =
            reading.guard.filter(|_| opcode.divides_integers() && !is_constant_call)
        {
            let mut arms = [sources[1].clone(), self.emit.constant(64, 1)];
            arms.rotate_left(usize::from(guard.negated));
            sources[1] = self.emit.select(guard.predicate.into(), &arms[0], &arms[1]);
        }
        let result = self.below_the_text(|lifter| compute(&mut lifter.emit, opcode, &sources));
        if opcode.destination_type(machine.word) != Some(Type::I32) {
            return result;
        }
        // The text's `.i32` result has zeros above it, and the legalizer's has any bits.
        self.as_it_is(Op::Mov.on(Type::I32), &[result], None)
    }

    /// One instruction of the new machine. For `ins`, the destination is the last source.
    fn as_it_is(&mut self, opcode: Opcode, sources: &[Scalar], guard: Option<Guard>) -> Scalar {
        let builder = &mut self.emit.builder;
        let ty = opcode.destination_type(builder.machine.word).expect("it has a destination");
        let (class, count) = (ty.class(), opcode.op.row().sources.len());
        let result = builder.function.new_reg(class);
        let operands = sources[..count].iter().map(Scalar::low);
        let mut inst = Inst::new(Action::Op(opcode), [result.into()], operands);
        inst.guard = guard.filter(|_| !inst.is_speculatable());
        let prior =
            sources.get(count).map(Scalar::low).or(inst.guard.map(|_| Operand::zero(class)));
        inst.prior = prior.map(|prior| builder.in_reg(class, prior));
        self.push(inst);
        Scalar { parts: [result.into()].into_iter().collect(), ..self.emit.typed_constant(ty, 0) }
    }
}
