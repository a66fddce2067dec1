//! `memcpy`, `memmove` and `memset`: short ones inline, and the rest as calls.

use super::selector::Selector;
use crate::front::ir::{self, BinaryOp, Intrinsic};
use crate::front::legalize::{Legalizer, Scalar, Shape, Step, Unsigned};

/// A copy or a fill of up to this many words is written out.
const INLINE_WORDS: u64 = 8;

/// An integer each of whose bytes is `byte`.
pub(super) fn repeated(emit: &mut Legalizer, byte: &Scalar, bits: u32) -> Scalar {
    let wide = emit.resize(byte, bits, Unsigned);
    emit.binary_with(BinaryOp::Mul, &wide, i64::from_le_bytes([1; 8]))
}

impl Selector<'_> {
    /// `memcpy`, `memmove` or `memset`.
    pub(super) fn block_operation(&mut self, intrinsic: Intrinsic, arguments: &[ir::Operand]) {
        self.emit.note(Step::Stack(Shape::Int(8)));
        if self.bank_of(arguments[0]).or(self.bank_of(arguments[1])).is_some() {
            return self.bank_block_operation(intrinsic, arguments);
        }
        let [to, from, length] = [0, 1, 2].map(|at| self.scalar(arguments[at]));
        let volatile = self.module.as_u64(arguments[3]) != Some(0);
        self.copy_or_fill(intrinsic, &to, &from, &length, volatile);
    }

    /// A copy that the compiler makes of its own accord.
    pub(super) fn copy(&mut self, to: &Scalar, from: &Scalar, bytes: u64) {
        let length = self.emit.constant(64, bytes as i64);
        self.copy_or_fill(Intrinsic::Memcpy, to, from, &length, false);
    }

    pub(super) fn fill_with_pattern(&mut self, arguments: &[ir::Operand]) {
        let (ty, pattern) = (self.type_of(arguments[1]), self.value(arguments[1]));
        let (start, count) = (self.scalar(arguments[0]), self.scalar(arguments[2]));
        let count = self.emit.resize(&count, 32, Unsigned);
        let size = self.module.types.layout(ty).size;
        self.repeat(&count, |this, number| {
            let to = this.element(&start, number, size as i64);
            this.store(to, ty, &pattern);
        });
    }

    fn copy_or_fill(
        &mut self,
        intrinsic: Intrinsic,
        to: &Scalar,
        from: &Scalar,
        length: &Scalar,
        volatile: bool,
    ) {
        let emit = &mut self.emit;
        let word_bytes = u64::from(emit.word_bits() / 8);
        // An overlapping copy holds all its words in registers at once.
        let most_words = if intrinsic == Intrinsic::Memmove { 2 } else { INLINE_WORDS };
        let Some(bytes) =
            length.as_u64(emit.word_bits()).filter(|&bytes| bytes <= most_words * word_bytes)
        else {
            let length = emit.resize(length, emit.pointer_bits(), Unsigned);
            let (name, from) = match intrinsic {
                Intrinsic::Memset => ("memset", emit.resize(from, 32, Unsigned)),
                _ => (
                    if intrinsic == Intrinsic::Memcpy { "memcpy" } else { "memmove" },
                    from.clone(),
                ),
            };
            emit.call_named(name, &[to, &from, &length], &[]);
            return;
        };
        let to = emit.pointer(to).volatile_if(volatile);
        let chunk = if intrinsic == Intrinsic::Memset { word_bytes } else { 2 * word_bytes };
        for start in (0..bytes).step_by(chunk as usize) {
            let size = chunk.min(bytes - start);
            // A ragged end is covered by one access that overlaps the bytes before it.
            let (start, size) = match size.next_power_of_two() {
                wider if wider <= bytes && intrinsic != Intrinsic::Memmove && size < word_bytes => {
                    (start + size - wider, wider)
                }
                _ => (start, size),
            };
            let value = match intrinsic {
                Intrinsic::Memset => repeated(emit, from, 8 * size as u32),
                _ => {
                    let from = emit.pointer(from).volatile_if(volatile);
                    emit.load(from.plus(start), &emit.constant(8 * size as u32, 0))
                }
            };
            emit.store(to.plus(start), &value);
        }
    }
}
