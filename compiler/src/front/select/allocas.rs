//! Room for allocas: registers, a bank, the frame, or the stack below it.

use smallvec::smallvec;
use tvm_isa::internal::{Op, STACK_ALIGNMENT};

use super::selector::{Scalars, Selector};
use crate::front::ir::{self, BinaryOp, InstructionId, Operation, TypeId};
use crate::front::legalize::{Scalar, Shape, Step, Unsigned};
use crate::front::promote::{Home, static_size};
use crate::mir::{Address, Base, Inst, Operand};

impl Selector<'_> {
    pub(super) fn alloca(&mut self, id: InstructionId) -> Scalars {
        let ir::Instruction {
            operation: Operation::Alloca { ty, count, alignment },
            result: Some(result),
            ..
        } = self.body.instructions[id]
        else {
            unreachable!("an alloca has a result")
        };
        match (self.promotion.homes[result], static_size(self.module, self.body, id)) {
            (Some(Home::Variable(ty)), _) => {
                let registers = self.fresh(ty);
                self.variables.insert(result, registers);
            }
            (Some(Home::Bank { cells }), _) => self.new_bank(result, cells),
            (None, Some(bytes)) => {
                let slot = self.emit.builder.function.slots.next_key();
                self.slots.extend((alignment <= STACK_ALIGNMENT).then_some((result, slot)));
                return smallvec![self.frame_object(bytes, alignment)];
            }
            (None, None) => return smallvec![self.dynamic_alloca(ty, count, alignment)],
        }
        self.zero(TypeId::POINTER)
    }

    /// `%sp -= size * count`, rounded up so that the stack stays aligned.
    fn dynamic_alloca(&mut self, ty: TypeId, count: ir::Operand, alignment: u32) -> Scalar {
        self.emit.note(Step::Stack(Shape::Int(self.emit.pointer_bits())));
        let count = self.scalar(count);
        let count = self.emit.resize(&count, self.emit.word_bits(), Unsigned);
        let size = self.module.types.layout(ty).size;
        let bytes = self.emit.binary_with(BinaryOp::Mul, &count, size as i64);
        let slack = alignment.max(STACK_ALIGNMENT) - 1;
        let padded = self.emit.binary_with(BinaryOp::Add, &bytes, slack.into());
        let taken = self.emit.binary_with(BinaryOp::And, &padded, -i64::from(STACK_ALIGNMENT));
        let sp = self.stack_pointer();
        let lowered = self.emit.binary(BinaryOp::Sub, &sp, &taken);
        self.set_stack_pointer(&lowered);
        let start = self.emit.address_of(Address::new(Base::AboveOutgoing, 0));
        self.aligned(start, alignment)
    }

    pub(super) fn stack_pointer(&mut self) -> Scalar {
        Scalar::int(
            self.emit.word_bits(),
            [self.emit.builder.op(Op::Mov.on(self.emit.word_type()), &[Operand::Sp]).into()],
        )
    }

    pub(super) fn set_stack_pointer(&mut self, value: &Scalar) {
        let word = self.emit.resize(value, self.emit.word_bits(), Unsigned);
        self.emit.builder.push(Inst::op(
            Op::Mov.on(self.emit.word_type()),
            Operand::Sp,
            &[word.low()],
        ));
    }

    /// The address of new room in the frame. A size past the limit is refused when the frame is laid out.
    pub(super) fn frame_object(&mut self, bytes: u64, alignment: u32) -> Scalar {
        let bytes = bytes.max(1).saturating_add(alignment.saturating_sub(STACK_ALIGNMENT).into());
        let slot = self
            .emit
            .builder
            .local(bytes.try_into().unwrap_or(u32::MAX), alignment.min(STACK_ALIGNMENT));
        let start = self.emit.address_of(Address::new(Base::Slot(slot), 0));
        self.aligned(start, alignment)
    }

    fn aligned(&mut self, start: Scalar, alignment: u32) -> Scalar {
        if alignment <= STACK_ALIGNMENT {
            return start;
        }
        let padded = self.emit.binary_with(BinaryOp::Add, &start, (alignment - 1).into());
        self.emit.binary_with(BinaryOp::And, &padded, -i64::from(alignment))
    }
}
