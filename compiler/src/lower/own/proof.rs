//! Proves that two graphs compute the same, bit by bit.
//!
//! Each bit of each value is a decision diagram over the bits of the leaves. A product, a float
//! operation, and any step whose diagrams grow too large, is a new unknown instead, and the same one
//! whenever its inputs are the same. So a proof is never wrong, but some truths have none.

use hashbrown::HashMap;
use tvm_isa::internal::{Op, Opcode, Step, Term, Type, Word};

use super::bdd::{Bit, Diagrams, ONE, ZERO};
use super::cone::Range;
use crate::mir::{Operand, fold};

/// A register, the lowest bit first.
pub(super) type Bits = [Bit; 64];

const FUEL_FOR_STEP: u32 = 30_000;
const FUEL_FOR_PROOF: u32 = 400_000;
/// The bits of all unknowns are interleaved, which keeps sums and comparisons small.
const MOST_UNKNOWNS: u32 = 1 << 12;

pub(super) struct Prover {
    diagrams: Diagrams,
    fuel: u32,
    unknowns: u32,
    results: HashMap<(Opcode, Vec<Bits>), Bits>,
}

pub(super) fn constant(value: u64) -> Bits {
    std::array::from_fn(|at| if value >> at & 1 == 1 { ONE } else { ZERO })
}

fn number(bits: &Bits) -> Option<u64> {
    let more =
        |sum: u64, &bit: &Bit| [ZERO, ONE].contains(&bit).then(|| sum << 1 | u64::from(bit == ONE));
    bits.iter().rev().try_fold(0, more)
}

fn low(bits: Bits, count: usize) -> Bits {
    std::array::from_fn(|at| if at < count { bits[at] } else { ZERO })
}

/// How many bits `opcode` reads of this source.
pub(super) fn bits_read(opcode: Opcode, at: usize) -> u32 {
    let bits = opcode.source_type(at, Word::W64).map_or(32, Type::bits);
    match opcode.op {
        Op::Shl | Op::Lshr | Op::Ashr | Op::Rotl | Op::Rotr if at == 1 => bits.ilog2(),
        Op::R2p => 1,
        _ => bits,
    }
}

pub(super) fn bits_written(opcode: Opcode) -> u32 {
    opcode.destination_type(Word::W64).map_or(32, Type::bits)
}

/// One way to write what can be written in several. Says whether it gives the opposite.
pub(super) fn normalize<T: Ord>(mut opcode: Opcode, inputs: &mut [T]) -> (Opcode, bool) {
    if let Some(swapped) = opcode.swapped().filter(|_| inputs[0] > inputs[1]) {
        inputs.swap(0, 1);
        opcode = swapped;
    }
    opcode
        .negated()
        .filter(|opposite| opposite.op < opcode.op)
        .map_or((opcode, false), |opposite| (opposite, true))
}

/// What `fold` knows of an operation on numbers.
pub(super) fn folded(opcode: Opcode, inputs: &[u64]) -> Option<u64> {
    let operands: [_; 3] =
        std::array::from_fn(|at| Operand::Int(inputs.get(at).map_or(0, |&input| input as i64)));
    let Operand::Int(value) = fold(opcode, &operands[..inputs.len()])? else { return None };
    Some(value as u64)
}

impl Prover {
    pub fn new() -> Self {
        Self {
            diagrams: Diagrams::new(),
            fuel: FUEL_FOR_PROOF,
            unknowns: 0,
            results: HashMap::new(),
        }
    }

    fn unknown(&mut self) -> Bits {
        self.unknowns += 1;
        assert!(self.unknowns < MOST_UNKNOWNS, "a cone and a body have fewer steps");
        std::array::from_fn(|at| self.diagrams.variable(at as u32 * MOST_UNKNOWNS + self.unknowns))
    }

    /// Any value of that range, in a register of `width` bits.
    pub fn leaf(&mut self, range: Range, width: u8) -> Bits {
        let free = self.unknown();
        std::array::from_fn(|at| match at as u8 {
            bit if bit >= width => ZERO,
            bit if bit < range.length || bit >= range.reliable => free[at],
            bit if bit < range.signed_to => free[usize::from(range.length) - 1],
            _ => ZERO,
        })
    }

    /// The value of `wanted`, which no step after its own bears on.
    pub fn run(&mut self, steps: &[Step], wanted: Term, sources: &[Bits]) -> Bits {
        let value = |term, values: &[Bits]| match term {
            Term::Source(source) => sources[source as usize],
            Term::Step(step) => values[step as usize],
            Term::Constant(bits) => constant(bits),
        };
        let (mut values, count) =
            (Vec::new(), if let Term::Step(last) = wanted { last + 1 } else { 0 });
        for &Step { opcode, ref inputs } in &steps[..count as usize] {
            let read = |(at, &term)| low(value(term, &values), bits_read(opcode, at) as usize);
            values.push(self.step(opcode, inputs.iter().enumerate().map(read).collect()));
        }
        value(wanted, &values)
    }

    fn step(&mut self, opcode: Opcode, mut inputs: Vec<Bits>) -> Bits {
        let (opcode, is_opposite) = normalize(opcode, &mut inputs);
        let key = (opcode, inputs);
        let mut result = self.results.get(&key).copied().unwrap_or_else(|| {
            let given = self.fuel.min(FUEL_FOR_STEP);
            self.diagrams.fuel = given;
            let exact = self.exactly(opcode, &key.1);
            self.fuel -= given - self.diagrams.fuel;
            low(exact.unwrap_or_else(|| self.unknown()), bits_written(opcode) as usize)
        });
        self.results.insert(key, result);
        if is_opposite {
            self.diagrams.fuel = u32::MAX;
            result[0] = self.diagrams.not(result[0]).expect("it is no larger than the diagram");
        }
        result
    }

    fn each(&mut self, mut bit: impl FnMut(&mut Diagrams, usize) -> Option<Bit>) -> Option<Bits> {
        let mut bits = [ZERO; 64];
        for (at, place) in bits.iter_mut().enumerate() {
            *place = bit(&mut self.diagrams, at)?;
        }
        Some(bits)
    }

    /// `a + b`, or `a - b`, and whether that carries or borrows out of `width` bits.
    fn sum(
        &mut self,
        [a, b]: [&Bits; 2],
        subtracts: bool,
        mut carry: Bit,
        width: usize,
    ) -> Option<(Bits, Bit)> {
        let sum = self.each(|diagrams, at| {
            if at >= width {
                return Some(ZERO);
            }
            let differ = diagrams.xor(a[at], b[at])?;
            let digit = diagrams.xor(differ, carry)?;
            carry = if subtracts {
                diagrams.choose(differ, b[at], carry)
            } else {
                diagrams.choose(differ, carry, b[at])
            }?;
            Some(digit)
        })?;
        Some((sum, carry))
    }

    fn is_less(&mut self, [mut a, mut b]: [Bits; 2], is_signed: bool, width: usize) -> Option<Bit> {
        if is_signed {
            std::mem::swap(&mut a[width - 1], &mut b[width - 1]);
        }
        Some(self.sum([&a, &b], true, ZERO, width)?.1)
    }

    fn product(&mut self, value: &Bits, factor: u64, width: usize) -> Option<Bits> {
        let mut digits = (0..width).filter(|digit| factor >> digit & 1 == 1);
        digits.try_fold([ZERO; 64], |sum, digit| {
            let moved =
                std::array::from_fn(|at| at.checked_sub(digit).map_or(ZERO, |from| value[from]));
            Some(self.sum([&sum, &moved], false, ZERO, width)?.0)
        })
    }

    fn exactly(&mut self, opcode: Opcode, inputs: &[Bits]) -> Option<Bits> {
        use Op::*;
        let numbers: Option<Vec<_>> = inputs.iter().map(number).collect();
        if let Some(value) = numbers.and_then(|numbers| folded(opcode, &numbers)) {
            return Some(constant(value));
        }
        let [a, b, c] = std::array::from_fn(|at| inputs.get(at).copied().unwrap_or([ZERO; 64]));
        let (op, width) = (opcode.op, opcode.ty.map_or(64, Type::bits) as usize);
        let flag = |bit| low([bit; 64], 1);
        match op {
            Mov | P2r | R2p | F2r | R2f | D2r | R2d => Some(a),
            Sel => self.each(|diagrams, at| diagrams.choose(a[0], b[at], c[at])),
            _ if opcode.ty.is_none_or(Type::is_float) => None,
            And => self.each(|diagrams, at| diagrams.choose(a[at], b[at], ZERO)),
            Or => self.each(|diagrams, at| diagrams.choose(a[at], ONE, b[at])),
            Andn => self.each(|diagrams, at| diagrams.choose(b[at], ZERO, a[at])),
            Xor => self.each(|diagrams, at| diagrams.xor(a[at], b[at])),
            Not => self.diagrams.not(a[0]).map(flag),
            Add | Sub | Addc | Subb => {
                Some(self.sum([&a, &b], matches!(op, Sub | Subb), c[0], width)?.0)
            }
            Carry | Borrow => Some(flag(self.sum([&a, &b], op == Borrow, c[0], width)?.1)),
            Neg => Some(self.sum([&b, &a], true, ZERO, width)?.0),
            Mul => {
                let (value, factor) =
                    number(&b).map(|factor| (a, factor)).or(number(&a).map(|factor| (b, factor)))?;
                (factor.count_ones() <= 4
                    && factor.trailing_zeros() + 8 > 64 - factor.leading_zeros())
                .then(|| self.product(&value, factor, width))?
            }
            Smin | Smax | Umin | Umax => {
                let less = self.is_less([a, b], matches!(op, Smin | Smax), width)?;
                let [first, second] = if matches!(op, Smin | Umin) { [a, b] } else { [b, a] };
                self.each(|diagrams, at| diagrams.choose(less, first[at], second[at]))
            }
            CmpEq => {
                let differ = self.each(|diagrams, at| diagrams.xor(a[at], b[at]))?;
                differ
                    .into_iter()
                    .try_fold(ONE, |same, bit| self.diagrams.choose(bit, ZERO, same))
                    .map(flag)
            }
            // `normalize` leaves only these orders.
            CmpSlt | CmpUlt => self.is_less([a, b], op == CmpSlt, width).map(flag),
            CmpSle | CmpUle => {
                let greater = self.is_less([b, a], op == CmpSle, width)?;
                self.diagrams.not(greater).map(flag)
            }
            _ => rewired(op, a, number(&b)? as usize, number(&c)? as usize, width),
        }
    }
}

/// An operation that only moves bits, by constants.
fn rewired(op: Op, value: Bits, by: usize, length: usize, width: usize) -> Option<Bits> {
    let bit = |at: usize| match op {
        Op::Shl => Some(at.checked_sub(by).map_or(ZERO, |from| value[from])),
        Op::Lshr => Some(if at + by < width { value[at + by] } else { ZERO }),
        Op::Ashr => Some(value[(at + by).min(width - 1)]),
        Op::Rotl => Some(value[(at + width - by) % width]),
        Op::Rotr => Some(value[(at + by) % width]),
        Op::Extu => Some(if at < length { value[by + at] } else { ZERO }),
        Op::Exts => Some(value[by + at.min(length - 1)]),
        Op::Bswap => Some(value[(width - 8 - at % width / 8 * 8) + at % 8]),
        _ => None,
    };
    bit(0).map(|_| std::array::from_fn(|at| bit(at).unwrap_or(ZERO)))
}

#[cfg(test)]
mod tests {
    use tvm_isa::internal::{Class, Meaning, TimingClass};

    use super::*;

    fn agree(first: &str, second: &str) -> bool {
        let mut prover = Prover::new();
        let sources = [(); 2].map(|()| prover.leaf(Range::any(Class::Int, 64), 64));
        let [first, second] = [first, second].map(|body| {
            let text = format!(".func f(%r0, %r1)\n{}\nret %r0\n.end", body.replace("; ", "\n"));
            let meaning = Meaning::parse("f", TimingClass::Alu, &text).unwrap();
            prover.run(&meaning.steps, meaning.returned[0], &sources)
        });
        first == second
    }

    #[test]
    fn other_forms_of_one_function_agree() {
        assert!(agree(
            "smax.i32 %r0, %r0, %r1",
            "cmp.sgt.i32 %p0, %r1, %r0; sel.i32 %r0, %p0, %r1, %r0"
        ));
        assert!(agree("mul.i32 %r0, %r0, #5", "shl.i32 %r1, %r0, #2; add.i32 %r0, %r1, %r0"));
        assert!(agree("mul.i64 %r0, %r0, %r1", "mul.i64 %r0, %r1, %r0"));
        assert!(agree(
            "exts.i32 %r0, %r0, #4, #8",
            "shl.i32 %r0, %r0, #20; ashr.i32 %r0, %r0, #24"
        ));
    }

    #[test]
    fn a_difference_on_one_value_is_found() {
        assert!(!agree(
            "cmp.eq.i32 %p0, %r0, #4711; sel.i32 %r0, %p0, #0, %r1",
            "mov.i32 %r0, %r1"
        ));
        assert!(!agree("mul.i32 %r0, %r0, %r1", "umulh.i32 %r0, %r0, %r1"));
        assert!(!agree("add.i32 %r0, %r0, %r1", "add.i64 %r0, %r0, %r1"));
    }

    #[test]
    fn each_operation_is_what_folding_gives() {
        let values = [0, 1, 5, 0x8000_0000, 0xffff_ffff, 1 << 63, u64::MAX, 0x1234_5678_9abc_def1];
        let is_int = |opcode: &Opcode| {
            matches!(opcode.ty, Some(Type::I32 | Type::I64)) && opcode.op.row().sources.len() <= 2
        };
        for opcode in Opcode::all().filter(is_int).filter(|opcode| !opcode.divides_integers()) {
            for (a, b) in values.iter().flat_map(|&a| values.map(|b| (a, b))) {
                let count = opcode.op.row().sources.len();
                let Some(expected) = folded(opcode, &[a, b][..count]) else { continue };
                // The first source is a choice between two numbers, so that nothing folds.
                let mut prover = Prover::new();
                let test = prover.diagrams.variable(0);
                let first = constant(a).map(|bit| if bit == ONE { test } else { ZERO });
                let step =
                    Step { opcode, inputs: [Term::Source(0), Term::Constant(b)][..count].into() };
                let result = prover.run(&[step], Term::Step(0), &[first]);
                prover.diagrams.fuel = u32::MAX;
                let if_set = result.map(|bit| prover.diagrams.choose(test, bit, ZERO).unwrap());
                if prover.unknowns == 0 {
                    assert_eq!(
                        if_set,
                        constant(expected).map(|bit| if bit == ONE { test } else { ZERO }),
                        "{opcode} {a} {b}"
                    );
                }
            }
        }
    }
}
