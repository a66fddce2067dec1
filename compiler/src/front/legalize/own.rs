//! An instruction of the user's own that the program names: itself, or else its body.

use std::sync::Arc;
use tvm_isa::internal::{Class, Kind, Meaning, Step, Term, Type, Word};

use super::legalizer::Legalizer;
use super::opcodes::compute;
use super::scalar::Scalar;
use super::scalar::Signedness::Unsigned;
use crate::mir::{Action, Inst, can_use};

impl Legalizer<'_> {
    /// Gives the results. The program takes an int register to have `int_bits`.
    pub fn own(
        &mut self,
        meaning: &Arc<Meaning>,
        sources: &[Scalar],
        int_bits: u32,
    ) -> Vec<Scalar> {
        let has_whole_int =
            meaning.sources.iter().chain(&meaning.results).any(|&ty| ty == Type::I64);
        let is_too_wide = has_whole_int && int_bits > self.word_bits();
        if is_too_wide || !can_use(meaning, self.builder.machine) {
            return self.own_body(meaning, sources);
        }
        let mut registers = Vec::new();
        for (source, &ty) in sources.iter().zip(&meaning.sources) {
            let source = self.read_as(source, ty);
            registers.push(self.builder.in_reg(ty.class(), source.low()).into());
        }
        let mut results: Vec<_> =
            meaning.results.iter().map(|&ty| self.typed_constant(ty, 0)).collect();
        for result in &mut results {
            result.parts[0] = self.builder.function.new_reg(result.class).into();
        }
        let dests = results.iter().map(Scalar::low);
        self.builder.push(Inst::new(Action::Own(meaning.clone()), dests, registers));
        results
    }

    /// A register has zeros above a narrow int.
    fn read_as(&mut self, value: &Scalar, ty: Type) -> Scalar {
        if ty.class() == Class::Int {
            self.resize(value, ty.bits(), Unsigned)
        } else {
            value.clone()
        }
    }

    fn own_body(&mut self, meaning: &Meaning, sources: &[Scalar]) -> Vec<Scalar> {
        let mut values = Vec::new();
        let read = |this: &mut Self, values: &[Scalar], term, ty| match term {
            Term::Source(source) => this.read_as(&sources[source as usize], ty),
            Term::Step(step) => this.read_as(&values[step as usize], ty),
            Term::Constant(bits) => this.typed_constant(ty, bits),
        };
        let machine = self.builder.machine;
        for &Step { opcode, ref inputs } in &meaning.steps {
            let type_of = |kind| {
                opcode.type_of(kind, Word::W64).filter(|_| kind != Kind::Word).unwrap_or(Type::I32)
            };
            let kinds = inputs.iter().zip(opcode.op.row().sources);
            let inputs: Vec<_> =
                kinds.map(|(&term, &kind)| read(self, &values, term, type_of(kind))).collect();
            values.push(if self.can_keep(opcode) {
                let ty = opcode.destination_type(machine.word).expect("a step has a result");
                let operands: Vec<_> = inputs.iter().map(Scalar::low).collect();
                self.typed_constant(ty, 0).with(self.builder.op(opcode, &operands).into())
            } else {
                compute(self, opcode, &inputs)
            });
        }
        let results = meaning.returned.iter().zip(&meaning.results);
        results.map(|(&term, &ty)| read(self, &values, term, ty)).collect()
    }
}
