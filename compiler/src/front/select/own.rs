//! A call to a function that has the name of an instruction of the user's own.

use std::sync::Arc;

use tvm_isa::internal::{Class, Meaning, Type};

use super::selector::{Scalars, Selector};
use crate::front::ir::{self, Argument, Call, Passing, TypeId};
use crate::front::legalize::{Scalar, Signed, Unsigned};
use crate::mir::can_use;

impl<'a> Selector<'a> {
    /// Where the instruction cannot be used, the program's function comes before the body.
    pub(super) fn own_callee(&self, call: &Call) -> Option<&'a Arc<Meaning>> {
        let machine = self.emit.builder.machine;
        let callee = self.module.callee_of(call).filter(|_| !machine.own.is_empty())?;
        let symbol = &self.module.symbols[callee];
        let meaning = &machine.own_named(&symbol.name)?.meaning;
        (symbol.is_undefined() || can_use(meaning, machine)).then_some(meaning)
    }

    /// An error says how the call differs from the instruction.
    pub(super) fn own_call(
        &mut self,
        meaning: &Arc<Meaning>,
        call: &Call,
        ty: TypeId,
    ) -> Result<Scalars, String> {
        // Some ABIs return a struct through a pointer, which comes first.
        let (out, arguments) = match &call.arguments[..] {
            [out, rest @ ..] if out.returned.is_some() => (Some(out), rest),
            all => (None, all),
        };
        let mismatch = || {
            let names = |types: &[Type]| {
                types.iter().map(|ty| ty.class().name()).collect::<Vec<_>>().join(", ")
            };
            let (name, sources, results) =
                (&meaning.name, names(&meaning.sources), names(&meaning.results));
            format!(
                "this call of `{name}` does not fit the instruction, which takes ({sources}) and gives ({results})"
            )
        };
        let sources = self.own_sources(arguments, &meaning.sources).ok_or_else(mismatch)?;
        let word = self.emit.word_bits();
        let results = self.emit.own(meaning, &sources, word);
        let Some(out) = out else {
            return self.own_results(results, &meaning.results, ty).ok_or_else(mismatch);
        };
        self.store_results(&results, &meaning.results, out).ok_or_else(mismatch)?;
        Ok(Scalars::new())
    }

    /// Each result goes to a member of the struct, which must be of its kind and no wider.
    fn store_results(&mut self, results: &[Scalar], types: &[Type], out: &Argument) -> Option<()> {
        let (module, word) = (self.module, self.emit.word_bits());
        let has_one_each = |&ty: &TypeId| module.types.scalar_count(ty) == results.len() as u64;
        let mut members = Vec::new();
        module.types.for_each_scalar(out.returned.filter(has_one_each)?, 0, &mut |ty, bit| {
            members.push((ty, bit / 8))
        });
        let pointer = self.scalar(out.value);
        let pointer = self.emit.pointer(&pointer);
        for ((result, ty), (member, offset)) in results.iter().zip(types).zip(members) {
            let bits = module.types.bits(member)?;
            let fits = match module.types[member] {
                ir::Type::Float(_) => ty.is_float() && bits == ty.bits(),
                _ => !ty.is_float() && bits <= ty.bits().min(word).max(8),
            };
            let stored = fits.then(|| self.emit.resize(result, bits.max(8), Unsigned))?;
            self.emit.store(pointer.plus(offset), &stored);
        }
        Some(())
    }

    /// An int that is wider than the word is several sources, the low one first.
    fn own_sources(&mut self, arguments: &[Argument], types: &[Type]) -> Option<Vec<Scalar>> {
        let (mut sources, word) = (Vec::new(), self.emit.word_bits());
        for argument in arguments {
            let ty = self.module.types.scalar(self.type_of(argument.value));
            let is_float = matches!(self.module.types[ty], ir::Type::Float(_));
            for value in self.value(argument.value) {
                let wanted =
                    *types.get(sources.len()).filter(|_| argument.passing == Passing::Plain)?;
                if wanted.is_float() != is_float || (is_float && wanted.bits() != value.bits) {
                    return None;
                }
                if is_float {
                    sources.push(value);
                } else if wanted == Type::P {
                    let lowest = self.emit.any_width(&value, 1);
                    sources.push(self.emit.reinterpret(lowest, Class::Predicate));
                } else {
                    let signedness = if argument.is_signed { Signed } else { Unsigned };
                    // RV64 marks `unsigned` as `signext` too, so the mark counts only up to 32 bits.
                    let int = self.emit.resize(&value, value.bits.next_multiple_of(32), signedness);
                    let whole = self.emit.resize(&int, int.bits.next_multiple_of(word), Unsigned);
                    sources.extend(whole.parts.iter().map(|&part| Scalar::int(word, [part])));
                }
            }
        }
        (sources.len() == types.len()).then_some(sources)
    }

    /// Two results may come back in one integer, as a small struct does.
    fn own_results(
        &mut self,
        mut results: Vec<Scalar>,
        types: &[Type],
        ty: TypeId,
    ) -> Option<Scalars> {
        let shapes = self.zero(ty);
        if let ([whole], [_, _]) = (&shapes[..], &results[..])
            && whole.bits > 1
        {
            let halves: Vec<_> = results
                .iter()
                .map(|half| self.emit.resize(half, whole.bits / 2, Unsigned))
                .collect();
            results = vec![self.emit.concatenate(&halves)];
        } else if shapes.len() != results.len()
            || shapes.iter().zip(types).any(|(shape, ty)| {
                (matches!(shape.class, Class::F32 | Class::F64) && !ty.is_float())
                    || (ty.is_float() && shape.bits != ty.bits())
                    || (shape.class == Class::Int
                        && ty.is_float()
                        && self.emit.builder.machine.has(ty.class()))
            })
        {
            return None;
        }
        let word = self.emit.word_bits();
        let fit = |(mut result, shape): (Scalar, &Scalar)| {
            if let [Type::I64] = types {
                result = self.emit.any_width(&result, word);
            }
            if result.class == shape.class && result.bits == shape.bits {
                return result;
            }
            let bits = self.emit.resize(&result, shape.bits, Unsigned);
            self.emit.reinterpret(bits, shape.class)
        };
        Some(results.into_iter().zip(&shapes).map(fit).collect())
    }
}
