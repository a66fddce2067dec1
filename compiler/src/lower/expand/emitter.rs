//! Appends the instructions of an expansion.

use tvm_isa::internal::{Class, Op, Opcode, STACK_ALIGNMENT, Type};

use crate::context::Context;
use crate::mir::{Action, Function, Guard, Inst, Location, Operand, Reg, fold};

pub(super) struct Emitter<'a> {
    pub function: &'a mut Function,
    pub context: Context<'a>,
    pub out: &'a mut Vec<Inst>,
    pub location: Option<Location>,
}

impl Emitter<'_> {
    fn push(&mut self, inst: Inst) {
        self.out.push(inst.at(self.location));
    }

    /// An operation that the machine has.
    pub fn op(&mut self, opcode: Opcode, sources: &[Operand]) -> Operand {
        fold(opcode, sources).unwrap_or_else(|| {
            let ty = opcode.destination_type(self.context.machine.word);
            let dest = self.function.new_reg(ty.map_or(Class::Int, Type::class));
            self.push(Inst::op(opcode, dest, sources));
            dest.into()
        })
    }

    pub fn binary(&mut self, op: Op, ty: Type, a: Operand, b: Operand) -> Operand {
        self.op(op.on(ty), &[a, b])
    }

    pub fn with(&mut self, op: Op, ty: Type, a: Operand, constant: impl Into<i64>) -> Operand {
        self.binary(op, ty, a, Operand::Int(constant.into()))
    }

    fn in_reg(&mut self, class: Class, value: Operand) -> Reg {
        value.reg().unwrap_or_else(|| {
            let dest = self.function.new_reg(class);
            self.push(self.function.assignment(dest, value, self.context.machine));
            dest
        })
    }

    /// A source of `opcode` as a register or a constant, so that it can be read twice.
    pub fn plain(&mut self, opcode: Opcode, source: Operand, volatile: bool) -> Operand {
        let (Operand::Cell(_) | Operand::Sp, Some(ty)) = (source, opcode.ty) else { return source };
        let copy = self.function.new_reg(ty.class());
        self.push(Inst { volatile, ..Inst::op(Op::Mov.on(ty), copy, &[source]) });
        copy.into()
    }

    /// `otherwise`, with `value` moved over it under `guard`.
    pub fn move_over(
        &mut self,
        ty: Type,
        guard: Guard,
        value: Operand,
        otherwise: Operand,
    ) -> Operand {
        let prior = Some(self.in_reg(ty.class(), otherwise));
        let dest = self.function.new_reg(ty.class());
        self.push(Inst { guard: Some(guard), prior, ..Inst::op(Op::Mov.on(ty), dest, &[value]) });
        dest.into()
    }

    /// Calls a routine on values of one type. Every machine passes two of those in registers.
    pub fn call(&mut self, name: &str, ty: Type, sources: &[Operand]) -> Operand {
        let arguments: Vec<_> =
            sources.iter().map(|&source| self.in_reg(ty.class(), source).into()).collect();
        let result = self.function.new_reg(ty.class()).into();
        let call =
            Inst::new(Action::Call(Some((self.context.symbol_named)(name))), [result], arguments);
        match i64::from(self.function.bytes_below_sp.next_multiple_of(STACK_ALIGNMENT)) {
            0 => self.push(call),
            room => {
                for inst in [Inst::move_sp(-room), call, Inst::move_sp(room)] {
                    self.push(inst);
                }
            }
        }
        result
    }
}
