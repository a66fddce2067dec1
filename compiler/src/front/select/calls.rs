//! Parameters and calls.

use tvm_isa::internal::{Class, PerClass};

use super::selector::{Scalars, Selector};
use crate::front::ir::{self, Argument, Body, Call, Passing, TypeId};
use crate::front::legalize::{Legalizer, Scalar};
use crate::front::symbols::symbol_of;
use crate::mir::{Callee, Operand, Reg};

impl<'a> Selector<'a> {
    pub(super) fn classes(&self, types: impl IntoIterator<Item = TypeId>) -> Vec<Class> {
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
    pub(super) fn definition(&self, pointer: ir::Operand) -> Option<&'a ir::Function> {
        self.module.symbols[self.module.direct_callee(pointer)?]
            .function()
            .filter(|function| function.body.is_some())
    }

    pub(super) fn callee(&mut self, pointer: ir::Operand) -> Callee {
        match self.module.direct_callee(pointer).filter(|&id| {
            self.module.symbols[id].function().is_some() || self.module.symbols[id].is_import()
        }) {
            Some(symbol) => Callee::Direct(symbol_of(symbol)),
            None => {
                let address = self.scalar(pointer);
                Callee::Indirect(self.emit.in_word(&address))
            }
        }
    }

    /// The argument, or for `byval` a pointer to a copy.
    pub(super) fn argument(&mut self, argument: &Argument) -> Scalars {
        let value = self.value(argument.value);
        let Passing::ByValue { ty, alignment } = argument.passing else { return value };
        let bytes = self.module.types.layout(ty).size;
        let copy = self.frame_object(bytes, alignment);
        self.copy(&copy, &value[0], bytes);
        [copy].into()
    }

    /// Old C calls a function with other types than it has. Values pair up by class; zeros fill in.
    fn adapt(&mut self, given: Vec<Reg>, wanted: &[Class]) -> Vec<Reg> {
        let mut by_class = PerClass::<Vec<Reg>>::default();
        for register in given.into_iter().rev() {
            by_class[self.emit.builder.function.class(register)].push(register);
        }
        let take = |&class: &Class| {
            by_class[class]
                .pop()
                .unwrap_or_else(|| self.emit.builder.in_reg(class, Operand::zero(class)))
        };
        wanted.iter().map(take).collect()
    }

    pub(super) fn named_arguments(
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

    pub(super) fn call(&mut self, call: &Call, ty: TypeId) -> Scalars {
        let shapes = self.zero(ty);
        let pointer = match &call.callee {
            ir::Callee::Pointer(pointer) => *pointer,
            ir::Callee::EmptyAssembly(tied) => {
                return tied
                    .iter()
                    .zip(shapes)
                    .map(|(tied, zero)| {
                        tied.map_or(zero, |number| {
                            self.scalar(call.arguments[number as usize].value)
                        })
                    })
                    .collect();
            }
        };
        let definition = self.definition(pointer);
        let named = match definition {
            Some(callee) => callee.variadic.then_some(callee.parameters.len()),
            None => call.named_arguments.map(|count| count as usize),
        };
        let named = named.unwrap_or(usize::MAX).min(call.arguments.len());
        let arguments = self.named_arguments(&call.arguments[..named], definition);
        let callee = self.callee(pointer);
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
}
