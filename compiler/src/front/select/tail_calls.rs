//! Tail calls. A `tail` call is one where that is easy, and a `musttail` call always is.
//!
//! The callee of a `musttail` has the caller's prototype, so its stack arguments, its `byval`
//! copies and its variadic arguments all fit where the caller's own are.

use super::selector::{Scalars, Selector};
use crate::front::ir::{
    self, Argument, BlockId, Body, Call, CastOp, InstructionId, IntPredicate, Operation, Passing,
    SymbolId, TailCall, TypeId,
};
use crate::front::legalize::Scalar;
use crate::front::symbols::symbol_of;
use crate::mir::{Action, Block, Callee, Operand, Reg};

/// An indirect tail call that is being turned into direct ones.
struct Search {
    address: Scalar,
    listed: Vec<Reg>,
}

impl Selector<'_> {
    /// Whether the function returns the call's result, and does nothing else after it.
    fn is_last(&self, block: BlockId, id: InstructionId) -> bool {
        let (body, result) = (self.body, self.body.instructions[id].result.map(ir::Operand::Value));
        if body.blocks[block].terminator().as_u32() != id.as_u32() + 1 {
            return false;
        }
        match *body.ending(block) {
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
                        && result.is_some_and(|value| inputs.contains(&(block, value)))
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
        if call.tail == TailCall::Required && self.can_hand_over(block, id, call, definition, ty) {
            self.hand_over(call, pointer, ty);
            return true;
        }
        // A trap in the library should still show who called it.
        let is_guest = definition.map_or(self.module.direct_callee(pointer).is_none(), |callee| {
            !callee.variadic && callee.result == ty
        });
        let is_plain = call.named_arguments.is_none()
            && call.arguments.iter().all(|argument| argument.passing == Passing::Plain);
        if call.tail == TailCall::No || !is_guest || !is_plain || !self.is_last(block, id) {
            return false;
        }
        let arguments = self.named_arguments(&call.arguments, definition);
        let callee = self.callee(pointer);
        let possible = self.emit.builder.place(self.classes([ty]).into_iter()).stack_bytes() == 0
            && self.emit.builder.can_tail_call(callee, &arguments);
        if possible {
            self.emit.builder.tail_call(callee, &arguments);
        }
        possible
    }

    /// Whether the call keeps the rules of `musttail`.
    fn can_hand_over(
        &self,
        block: BlockId,
        id: InstructionId,
        call: &Call,
        definition: Option<&ir::Function>,
        ty: TypeId,
    ) -> bool {
        // Typed pointers may need a cast between the call and the `ret`.
        let is_cast_and_returned = match self.body.instructions_of(block) {
            [.., called, cast, ret] if ty == TypeId::POINTER => {
                let [called, converted] =
                    [called, cast].map(|step| step.result.map(ir::Operand::Value));
                called == self.body.instructions[id].result.map(ir::Operand::Value)
                    && matches!(cast.operation, Operation::Cast { op: CastOp::Bitcast, value, .. } if Some(value) == called)
                    && ret.operation == Operation::Return(converted)
            }
            _ => false,
        };
        let own = self.signature;
        let stack_bytes = |types: Vec<TypeId>| {
            self.emit.builder.place(self.classes(types).into_iter()).stack_bytes()
        };
        let given = call.arguments.iter().map(|argument| self.type_of(argument.value)).collect();
        let wanted = definition.map_or(given, parameter_types);
        let has_own_copy = |(number, argument): (usize, &Argument)| {
            argument.passing == Passing::Plain
                || own.parameters.get(number).is_some_and(|own| own.passing == argument.passing)
        };
        (is_cast_and_returned || self.is_last(block, id))
            && definition
                .is_none_or(|callee| callee.result == ty && callee.variadic == own.variadic)
            && call
                .named_arguments
                .is_none_or(|named| own.variadic && named as usize == call.arguments.len())
            && stack_bytes(wanted) <= stack_bytes(parameter_types(own))
            && call.arguments.iter().enumerate().all(has_own_copy)
    }

    /// Ends the block with a `musttail` call.
    fn hand_over(&mut self, call: &Call, pointer: ir::Operand, ty: TypeId) {
        let plain = self.replace_copies(&call.arguments);
        let arguments = self.named_arguments(&plain, self.definition(pointer));
        let callee = self.callee(pointer);
        let parameters: Scalars = (0..self.signature.parameters.len())
            .flat_map(|number| self.value(ir::Operand::Value(Body::parameter(number))))
            .collect();
        let parameters = self.emit.in_registers(&parameters);
        let listed = self.emit.builder.replace_incoming(&arguments, &parameters);
        match callee {
            Callee::Indirect(address) if !self.emit.builder.can_tail_call(callee, &listed) => {
                let address = Scalar::int(self.emit.word_bits(), [address.into()]);
                self.find_callee(&Search { address, listed });
                let arguments = self.emit.builder.reload_incoming(&arguments);
                let classes = self.classes([ty]);
                let results = self.emit.builder.call(callee, &arguments, &classes);
                self.emit.builder.ret(&results);
            }
            _ => self.emit.builder.tail_call(callee, &listed),
        }
    }

    /// Moves each `byval` argument into the function's own copy, and passes a plain pointer to that.
    fn replace_copies(&mut self, arguments: &[Argument]) -> Vec<Argument> {
        let (mut plain, mut moves) = (arguments.to_vec(), Vec::new());
        for (number, argument) in plain.iter_mut().enumerate() {
            let Passing::ByValue { ty, .. } = argument.passing else { continue };
            let own = ir::Operand::Value(Body::parameter(number));
            if argument.value != own {
                // By way of the frame, since one copy may be the source of another.
                moves.push((own, self.argument(argument), self.module.types.layout(ty).size));
            }
            *argument = Argument { value: own, passing: Passing::Plain, ..*argument };
        }
        for (own, copy, bytes) in moves {
            let own = self.scalar(own);
            self.copy(&own, &copy[0], bytes);
        }
        plain
    }

    /// Where the arguments fill the caller-saved registers, none is left to carry the callee's
    /// address past the restores. So the address is compared with those of the functions that have
    /// this prototype, and each is called by name. Goes on in the block for any other address.
    fn find_callee(&mut self, search: &Search) {
        let (module, own) = (self.module, self.signature);
        let has_prototype = |function: &ir::Function| {
            (function.result, function.variadic) == (own.result, own.variadic)
                && function
                    .parameters
                    .iter()
                    .map(|theirs| theirs.ty)
                    .eq(own.parameters.iter().map(|ours| ours.ty))
        };
        let (imported, mut defined): (Vec<_>, Vec<_>) = module
            .symbols
            .keys()
            .filter(|&id| module.symbols[id].function().is_some_and(has_prototype))
            .partition(|&id| module.symbols[id].is_import());
        // Functions lie in the order of their sources.
        defined.sort_by_key(|&id| (module.symbols[id].source, module.symbols[id].position));
        let elsewhere = self.emit.builder.function.new_block();
        self.bisect(search, &defined, elsewhere);
        self.emit.builder.block = elsewhere;
        for import in imported {
            let next = self.emit.builder.function.new_block();
            self.bisect(search, &[import], next);
            self.emit.builder.block = next;
        }
    }

    /// Ends the block. `candidates` are in the order of their addresses.
    fn bisect(&mut self, search: &Search, candidates: &[SymbolId], missed: Block) {
        let (lower, upper) = candidates.split_at(candidates.len() / 2);
        let Some(&middle) = upper.first() else { return self.end(Action::Jump(missed), None) };
        let address = Scalar::int(self.emit.word_bits(), [Operand::Symbol(symbol_of(middle), 0)]);
        if lower.is_empty() {
            let differs = self.emit.compare(IntPredicate::Ne, &search.address, &address);
            self.leave_if(differs, missed);
            return self.emit.builder.tail_call(Callee::Direct(symbol_of(middle)), &search.listed);
        }
        let is_lower = self.emit.compare(IntPredicate::Ult, &search.address, &address);
        let below = self.emit.builder.function.new_block();
        self.leave_if(is_lower, below);
        self.bisect(search, upper, missed);
        self.emit.builder.block = below;
        self.bisect(search, lower, missed);
    }
}

fn parameter_types(function: &ir::Function) -> Vec<TypeId> {
    function.parameters.iter().map(|parameter| parameter.ty).collect()
}
