//! Calls, to functions and to inline assembly.

use tvm_isa::Position;

use super::lexer::{Token, unescape};
use super::names::Deferred;
use super::parser::Parser;
use super::refusal::{Parsed, Refusal, unsupported_at};
use super::statement::Statement;
use crate::front::ir::{
    Argument, BlockId, Call, Callee, FunctionAttributes, Operand, Operation, TailCall, TypeId,
};

enum Named<'a> {
    Pointer(Operand),
    Intrinsic(&'a str),
    Assembly { text: &'a str, constraints: &'a str },
}

impl<'a> Parser<'a, '_> {
    pub(super) fn call(&mut self, opcode: &str, position: Position) -> Parsed<Statement> {
        if opcode.ends_with("tail") {
            self.expect_word("call")?;
        }
        let result_no_alias = self.attributes()?.no_alias;
        let (result, arity) = self.type_or_signature()?;
        self.check_value_size(result)?;
        let named = self.callee()?;
        self.expect(b'(')?;
        let (types, arguments): (Vec<_>, Vec<_>) =
            self.list(b')', Self::argument)?.into_iter().flatten().unzip();
        let attributes = FunctionAttributes {
            returns_twice: self.attributes()?.of_function.returns_twice,
            ..FunctionAttributes::default()
        };
        if self.at(b'[') {
            self.skip_group()?;
        }
        let then = (opcode == "invoke").then(|| self.invoke_targets()).transpose()?;
        let statement = |operation| Statement { operation, ty: result, then };
        let callee = match named {
            Named::Pointer(pointer) => Callee::Pointer(pointer),
            Named::Intrinsic(name) => {
                let operands = arguments.iter().map(|argument| argument.value).collect();
                let operation = self.intrinsic(name, result, types, operands, position);
                return self.defer_refusal(operation, result).map(statement);
            }
            Named::Assembly { text, constraints } if unescape(text).trim_ascii().is_empty() => {
                Callee::EmptyAssembly(self.tied_arguments(constraints, result, &types))
            }
            Named::Assembly { .. } => {
                let refusal = unsupported_at(position, "inline assembly (`asm`) that is not empty");
                return self.defer_refusal(Err(refusal), result).map(statement);
            }
        };
        let named_arguments = arity
            .filter(|arity| arity.variadic)
            .map(|arity| arity.named.min(arguments.len() as u32));
        let tail = match opcode {
            "tail" => TailCall::Allowed,
            "musttail" => TailCall::Required,
            _ => TailCall::No,
        };
        let arguments = arguments.into();
        let call = Call { callee, arguments, named_arguments, tail, attributes, result_no_alias };
        Ok(statement(Some(Operation::Call(Box::new(call)))))
    }

    /// Notes an unsupported call, and stands in for it.
    fn defer_refusal(
        &mut self,
        operation: Result<Option<Operation>, Box<Refusal>>,
        result: TypeId,
    ) -> Parsed<Option<Operation>> {
        match operation {
            Err(refusal) if refusal.is_unsupported => {
                let instruction = self.locals.body.instructions.next_key();
                self.locals.unsupported.push(Deferred { instruction, refusal });
                let zero = self
                    .small_constant(if result == TypeId::VOID { TypeId::I1 } else { result }, 0);
                Ok(Some(Operation::Freeze(Operand::Constant(zero))))
            }
            other => other,
        }
    }

    fn callee(&mut self) -> Parsed<Named<'a>> {
        if self.lexer.token == Token::Global && self.lexer.text.starts_with("llvm.") {
            return Ok(Named::Intrinsic(self.lexer.advance()));
        }
        if !self.eat_word("asm") {
            return self.operand(TypeId::POINTER).map(Named::Pointer);
        }
        while self.eat_token(Token::Word).is_some() {}
        let text = self.take(Token::String, "the assembly in quotes")?;
        self.expect(b',')?;
        let constraints = self.take(Token::String, "the constraints in quotes")?;
        Ok(Named::Assembly { text, constraints })
    }

    /// `None` for metadata, and for the `...` with which `musttail` passes variadic arguments on.
    fn argument(&mut self) -> Parsed<Option<(TypeId, Argument)>> {
        if self.eat_word("...") {
            return Ok(None);
        }
        if self.eat_word("metadata") {
            match self.lexer.token {
                Token::Metadata => self.skip_metadata()?,
                _ => _ = self.typed_operand()?,
            }
            return Ok(None);
        }
        let ty = self.value_type()?;
        let attributes = self.attributes()?;
        let (passing, stack_alignment) =
            (self.passing(ty, &attributes)?, attributes.stack_alignment.unwrap_or(1));
        Ok(Some((
            ty,
            Argument {
                value: self.operand(ty)?,
                passing,
                is_signed: attributes.is_signed,
                returned: attributes.returned,
                stack_alignment,
            },
        )))
    }

    fn invoke_targets(&mut self) -> Parsed<BlockId> {
        let normal = self.expect_word("to").and_then(|()| self.label())?;
        self.expect_word("unwind").and_then(|()| self.label()).map(|_| normal)
    }

    /// For each scalar of an empty assembly's result, the argument that shares its register.
    fn tied_arguments(
        &self,
        constraints: &str,
        result: TypeId,
        arguments: &[TypeId],
    ) -> Box<[Option<u32>]> {
        // `~` marks a clobber and `=` an output, which with `*` goes through a pointer.
        let is_result = |constraint: &str| constraint.starts_with('=') && !constraint.contains('*');
        let takes_argument =
            |constraint: &&str| !constraint.starts_with('~') && !is_result(constraint);
        let inputs: Vec<_> = constraints.split(',').filter(takes_argument).collect();
        let outputs = constraints.split(',').enumerate().filter(|(_, output)| is_result(output));
        // An input names the output's number, or the same register, as in `={x10},{x10}`.
        let sharing_input = |(number, output): (usize, &str)| {
            let register = output.trim_start_matches(['=', '&']);
            let by_number = inputs.iter().position(|input| input.parse() == Ok(number));
            by_number.or_else(|| {
                inputs.iter().position(|&input| input == register && input.starts_with('{'))
            })
        };
        let mut tied = outputs.map(sharing_input);
        let mut scalars = Vec::new();
        self.module.types.for_each_scalar(result, 0, &mut |ty, _| {
            scalars.push(
                tied.next()
                    .flatten()
                    .filter(|&number| arguments.get(number) == Some(&ty))
                    .map(|number| number as u32),
            );
        });
        scalars.into()
    }
}
