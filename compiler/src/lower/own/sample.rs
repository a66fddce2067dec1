//! Runs a graph on sample values, which shows far more cheaply than a proof that two differ.

use std::hash::{DefaultHasher, Hash, Hasher};

use smallvec::SmallVec;
use tvm_isa::internal::{Op, Opcode, Step, Term};

use super::cone::Range;
use super::proof::{bits_read, bits_written, folded, normalize};

/// A predicate agrees by chance half the time, and most wrong guesses end at the first sample.
pub(super) const SAMPLES: usize = 36;

fn hashed(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub(super) fn low(value: u64, bits: u32) -> u64 {
    value & !u64::MAX.unbounded_shl(bits)
}

/// What a proof takes as unknown is a hash of its inputs here.
fn unknown(opcode: Opcode, inputs: &mut [u64]) -> u64 {
    let (opcode, is_opposite) = normalize(opcode, inputs);
    hashed((opcode, &*inputs)) ^ u64::from(is_opposite)
}

fn sample_step(opcode: Opcode, inputs: &mut [u64]) -> u64 {
    let result = match opcode.op {
        Op::Mov | Op::F2r | Op::R2f | Op::D2r | Op::R2d => inputs[0],
        Op::Addc => inputs.iter().fold(0, |sum, &more| more.wrapping_add(sum)),
        Op::Subb => inputs[0].wrapping_sub(inputs[1]).wrapping_sub(inputs[2]),
        Op::Carry => u64::from(
            inputs.iter().map(|&more| u128::from(more)).sum::<u128>() >> bits_read(opcode, 0) != 0,
        ),
        Op::Borrow => {
            u64::from(u128::from(inputs[0]) < u128::from(inputs[1]) + u128::from(inputs[2]))
        }
        _ => folded(opcode, inputs).unwrap_or_else(|| unknown(opcode, inputs)),
    };
    low(result, bits_written(opcode))
}

pub(super) fn sample(steps: &[Step], wanted: Term, sources: &[u64]) -> u64 {
    let value = |term, values: &[u64]| match term {
        Term::Source(source) => sources[source as usize],
        Term::Step(step) => values[step as usize],
        Term::Constant(bits) => bits,
    };
    let mut values = SmallVec::<[u64; 16]>::new();
    for &Step { opcode, ref inputs } in steps {
        let mut read = [0; 3];
        for (at, &term) in inputs.iter().enumerate() {
            read[at] = low(value(term, &values), bits_read(opcode, at));
        }
        values.push(sample_step(opcode, &mut read[..inputs.len()]));
    }
    value(wanted, &values)
}

/// Samples have all sizes, so that some are clamped and some are not, and some are equal.
pub(super) fn sample_leaf(range: Range, leaf: usize, number: usize) -> u64 {
    let shifts = [0, 50, 33, 58, 48, 0, 54, 40, 62, 63, 61, 62];
    let noise = hashed((leaf, number)) as i64 >> shifts[number % shifts.len()];
    let unused = 64 - u32::from(range.length.max(1));
    low((noise << unused >> unused) as u64, range.signed_to.into())
}

#[cfg(test)]
mod tests {
    use tvm_isa::internal::Class;

    use super::*;

    #[test]
    fn a_sample_lies_in_its_range() {
        let short = Range { class: Class::Int, length: 16, signed_to: 32, reliable: 64 };
        let samples: Vec<_> = (0..SAMPLES).map(|number| sample_leaf(short, 0, number)).collect();
        assert!(samples.iter().all(|&sample| sample == u64::from(sample as i16 as u32)));
        assert!(samples.iter().any(|&sample| sample >> 31 == 1));
    }
}
