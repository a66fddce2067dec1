//! Parameters and calls.

use tvm_isa::internal::{Class, PerClass};

use super::{Selector, Value};
use crate::ir::{
    self, Argument, BlockId, Body, Call, InstructionId, Intrinsic, Operation, Passing, TailCall,
    TypeId,
};
use crate::legalize::{Legalizer, Scalar};
use crate::mir::{Callee, Operand, Reg};
use crate::symbols::symbol_of;

impl<'a> Selector<'a> {
    fn classes(&self, types: impl IntoIterator<Item = TypeId>) -> Vec<Class> {
        types.into_iter().flat_map(|ty| Legalizer::passed_classes(&self.zero(ty))).collect()
    }

    pub(super) fn parameters(&mut self) {
        let signature = self.signature;
        let classes = self.classes(signature.parameters.iter().map(|parameter| parameter.ty));
        let (registers, area) = self.emit.builder.enter(&classes);
        self.variadic_area = Some(area);
        let mut registers = registers.into_iter();
        for (number, parameter) in signature.parameters.iter().enumerate() {
            self.values[Body::parameter(number)] =
                self.emit.received(&self.zero(parameter.ty), &mut registers).into();
        }
    }

    /// The function that a call names, if the program defines it.
    fn definition(&self, pointer: ir::Operand) -> Option<&'a ir::Function> {
        self.module.symbols[self.module.direct_callee(pointer)?]
            .function()
            .filter(|function| function.body.is_some())
    }

    fn callee(&mut self, pointer: ir::Operand) -> Callee {
        match self.module.direct_callee(pointer).filter(|&id| {
            self.module.symbols[id].function().is_some() || self.module.symbols[id].is_import()
        }) {
            Some(symbol) => Callee::Direct(symbol_of(symbol)),
            None => {
                let address = self.scalar(pointer);
                let address =
                    self.emit.resize(&address, self.emit.word_bits(), crate::legalize::Unsigned);
                Callee::Indirect(self.emit.builder.in_reg(Class::Int, address.low()))
            }
        }
    }

    /// The argument, or for `byval` a pointer to a copy.
    pub(super) fn argument(&mut self, argument: &Argument) -> Value {
        let value = self.value(argument.value);
        let Passing::ByValue { ty, alignment } = argument.passing else { return value };
        let bytes = self.module.types.layout(ty).size;
        let copy = self.frame_object(bytes, alignment);
        self.copy_or_fill(
            Intrinsic::Memcpy,
            &copy,
            &value[0],
            &self.emit.constant(64, bytes as i64),
        );
        [copy].into()
    }

    /// Old C calls a function with other types than it has. Values pair up by class; zeros fill in.
    fn adapt(&mut self, given: Vec<Reg>, wanted: &[Class]) -> Vec<Reg> {
        let mut by_class = PerClass::<Vec<Reg>>::default();
        given.into_iter().rev().for_each(|register| {
            by_class[self.emit.builder.function.class(register)].push(register)
        });
        let take = |&class: &Class| {
            by_class[class]
                .pop()
                .unwrap_or_else(|| self.emit.builder.in_reg(class, Operand::zero(class)))
        };
        wanted.iter().map(take).collect()
    }

    fn named_arguments(
        &mut self,
        arguments: &[Argument],
        definition: Option<&ir::Function>,
    ) -> Vec<Reg> {
        let values: Vec<Scalar> =
            arguments.iter().flat_map(|argument| self.argument(argument)).collect();
        let registers = self.emit.in_registers(&values);
        match definition {
            Some(definition) => self.adapt(
                registers,
                &self.classes(definition.parameters.iter().map(|parameter| parameter.ty)),
            ),
            None => registers,
        }
    }

    pub(super) fn call(&mut self, call: &Call, ty: TypeId) -> Value {
        let shapes = self.zero(ty);
        let pointer = match &call.callee {
            ir::Callee::Pointer(pointer) => *pointer,
            ir::Callee::EmptyAssembly(tied) => {
                return tied
                    .iter()
                    .zip(shapes)
                    .map(|(tied, zero)| {
                        tied.map_or(zero, |it| self.scalar(call.arguments[it as usize].value))
                    })
                    .collect();
            }
        };
        let definition = self.definition(pointer);
        let named = definition.map_or(call.named_arguments.map(|it| it as usize), |it| {
            it.variadic.then_some(it.parameters.len())
        });
        let named = named.unwrap_or(usize::MAX).min(call.arguments.len());
        let (arguments, callee) =
            (self.named_arguments(&call.arguments[..named], definition), self.callee(pointer));
        if named < call.arguments.len() {
            self.pass_variadic(&arguments, &call.arguments, named);
        }
        let wanted = Legalizer::passed_classes(&shapes);
        let returned = definition
            .map_or_else(|| wanted.clone(), |definition| self.classes([definition.result]));
        let results = self.emit.builder.call(callee, &arguments, &returned);
        let results = self.adapt(results, &wanted);
        self.emit.received(&shapes, results).into()
    }

    /// Whether the function returns the call's result, and does nothing else after it.
    fn is_last(&self, block: BlockId, id: InstructionId) -> bool {
        let (body, result) = (self.body, self.body.instructions[id].result.map(ir::Operand::Value));
        if body.blocks[block].terminator().as_u32() != id.as_u32() + 1 {
            return false;
        }
        match body.instructions[body.blocks[block].terminator()].operation {
            Operation::Return(value) => value == result,
            Operation::Jump(next) => match body.instructions_of(next) {
                [ir::Instruction { operation: Operation::Return(None), .. }] => result.is_none(),
                [
                    ir::Instruction {
                        operation: Operation::Phi(inputs), result: Some(phi), ..
                    },
                    last,
                ] => {
                    last.operation == Operation::Return(Some(ir::Operand::Value(*phi)))
                        && result.is_some_and(|it| inputs.contains(&(block, it)))
                }
                _ => false,
            },
            _ => false,
        }
    }

    /// Ends the block with the call, if that can be done.
    pub(super) fn tail_call(
        &mut self,
        block: BlockId,
        id: InstructionId,
        call: &Call,
        ty: TypeId,
    ) -> bool {
        let ir::Callee::Pointer(pointer) = call.callee else { return false };
        let definition = self.definition(pointer);
        // A trap in the library should still show who called it.
        let is_guest = definition.map_or(self.module.direct_callee(pointer).is_none(), |it| {
            !it.variadic && it.result == ty
        });
        let is_plain = call.named_arguments.is_none()
            && call.arguments.iter().all(|argument| argument.passing == Passing::Plain);
        if call.tail == TailCall::No || !is_guest || !is_plain || !self.is_last(block, id) {
            return false;
        }
        let (arguments, callee) =
            (self.named_arguments(&call.arguments, definition), self.callee(pointer));
        let possible = self.emit.builder.place(self.classes([ty]).into_iter()).stack_bytes() == 0
            && self.emit.builder.can_tail_call(callee, &arguments);
        if possible {
            self.emit.builder.tail_call(callee, &arguments);
        }
        possible
    }
}
