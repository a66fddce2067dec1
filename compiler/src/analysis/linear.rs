//! Words as sums of multiples, so that two addresses can be compared whatever computes them.
//!
//! Needs SSA form. All arithmetic wraps to the machine's word, as that of an address does.

use smallvec::SmallVec;
use tvm_isa::internal::{Op, SymbolId, Word};

use super::{Definition, Definitions};
use crate::mir::{Address, Base, Block, Function, Operand, Reg, Slot};

/// How many instructions back a value is followed.
const DEPTH: u32 = 12;
/// How many instructions are looked at for one sum.
const MOST_STEPS: u32 = 48;

/// A value that is not looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Atom {
    Reg(Reg),
    Symbol(SymbolId),
    Slot(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub atom: Atom,
    pub factor: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Linear {
    /// In the order of their atoms, each once, and none with a factor of 0.
    pub terms: SmallVec<[Term; 2]>,
    pub constant: i64,
}

impl Linear {
    /// What it gains in each iteration of a loop, if `step` knows that of each of its registers.
    pub fn stride(&self, step: impl Fn(Reg) -> Option<i64>) -> Option<i64> {
        self.terms.iter().try_fold(0_i64, |stride, term| match term.atom {
            Atom::Reg(reg) => stride.checked_add(step(reg)?.checked_mul(term.factor)?),
            Atom::Symbol(_) | Atom::Slot(_) => Some(stride),
        })
    }
}

/// Builds one sum.
pub(crate) struct Expander<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    word: Word,
    sum: Linear,
    steps: u32,
    /// Where any sum is looked into. Elsewhere only constants are taken off.
    region: &'a dyn Fn(Block) -> bool,
}

impl<'a> Expander<'a> {
    pub fn new(function: &'a Function, definitions: &'a Definitions, word: Word) -> Self {
        Self { function, definitions, word, sum: Linear::default(), steps: 0, region: &|_| true }
    }

    /// Leaves what is computed outside `region` as atoms, but for the constants that are added to it.
    #[must_use]
    pub fn within(self, region: &'a dyn Fn(Block) -> bool) -> Self {
        Self { region, ..self }
    }

    /// `None` for an address that hangs on the stack pointer.
    pub fn address(mut self, address: Address) -> Option<Linear> {
        self.add_address(address, 1, DEPTH).then(|| self.finish())
    }

    fn finish(mut self) -> Linear {
        let unused = 64 - self.word.bits();
        let wrapped = |value: i64| value << unused >> unused;
        self.sum.constant = wrapped(self.sum.constant);
        self.sum.terms.retain(|term| {
            term.factor = wrapped(term.factor);
            term.factor != 0
        });
        self.sum
    }

    fn add_atom(&mut self, atom: Atom, factor: i64) {
        let terms = &mut self.sum.terms;
        match terms.binary_search_by_key(&atom, |term| term.atom) {
            Ok(at) => terms[at].factor = terms[at].factor.wrapping_add(factor),
            Err(at) => terms.insert(at, Term { atom, factor }),
        }
    }

    fn add_constant(&mut self, value: i64, factor: i64) {
        self.sum.constant = self.sum.constant.wrapping_add(value.wrapping_mul(factor));
    }

    /// Adds nothing if it gives false.
    fn add_address(&mut self, address: Address, factor: i64, depth: u32) -> bool {
        match address.base {
            Base::Reg(reg) => self.add_reg(reg, factor, depth),
            Base::Symbol(symbol) => self.add_atom(Atom::Symbol(symbol), factor),
            Base::Slot(slot) => self.add_atom(Atom::Slot(slot), factor),
            Base::Incoming | Base::Sp | Base::AboveOutgoing | Base::Fp => return false,
        }
        if let Some(index) = address.index {
            self.add_reg(index.reg, factor << index.shift, depth);
        }
        self.add_constant(address.offset.into(), factor);
        true
    }

    fn add_operand(&mut self, operand: Operand, factor: i64, depth: u32) {
        match operand {
            Operand::Reg(reg) => self.add_reg(reg, factor, depth),
            Operand::Int(value) => self.add_constant(value, factor),
            Operand::Symbol(symbol, addend) => {
                self.add_atom(Atom::Symbol(symbol), factor);
                self.add_constant(addend.into(), factor);
            }
            _ => unreachable!("only sums of registers, integers and symbols are followed"),
        }
    }

    fn add_reg(&mut self, reg: Reg, factor: i64, depth: u32) {
        self.steps += 1;
        if depth == 0 || self.steps > MOST_STEPS || !self.add_definition(reg, factor, depth - 1) {
            self.add_atom(Atom::Reg(reg), factor);
        }
    }

    /// Whether `reg` is a phi that starts at a multiple of `unit`, a power of two, and gains one.
    fn counts_in_multiples(&self, reg: Reg, unit: i64) -> bool {
        let Some(Definition::Phi(block, at)) = self.definitions.of(reg) else { return false };
        let is_multiple =
            |value: Operand| matches!(value, Operand::Int(value) if value % unit == 0);
        let steps = |value: Operand| {
            let add = value.reg().and_then(|next| self.definitions.inst(self.function, next));
            add.is_some_and(|add| {
                add.is(Op::Add) && add.sources[0] == reg.into() && is_multiple(add.sources[1])
            })
        };
        self.function.blocks[block].phis[at as usize]
            .inputs
            .iter()
            .all(|&(_, value)| is_multiple(value) || steps(value))
    }

    /// Adds nothing if it gives false.
    fn add_definition(&mut self, reg: Reg, factor: i64, depth: u32) -> bool {
        let Some(inst) = self.definitions.inst(self.function, reg) else { return false };
        let Some(opcode) = inst.opcode().filter(|_| inst.dest().is_some()) else { return false };
        let is_outside = !self.definitions.block(reg).is_some_and(self.region);
        if is_outside && !matches!((opcode.op, &inst.sources[..]), (Op::Add, [_, Operand::Int(_)]))
        {
            return false;
        }
        if let (Op::Lea, &[Operand::Address(address)]) = (opcode.op, &inst.sources[..]) {
            return self.add_address(address, factor, depth);
        }
        let is_plain = |source: &Operand| {
            matches!(source, Operand::Reg(_) | Operand::Int(_) | Operand::Symbol(..))
        };
        if opcode.ty != Some(self.word.ty()) || !inst.sources.iter().all(is_plain) {
            return false;
        }
        let factors = match (opcode.op, &inst.sources[..]) {
            (Op::Mov, _) => [1, 0],
            (Op::Neg, _) => [-1, 0],
            (Op::Add, _) => [1, 1],
            (Op::Sub, _) => [1, -1],
            (Op::Mul, &[_, Operand::Int(times)]) => [times, 0],
            (Op::Shl, &[_, Operand::Int(by)]) => [1 << (by as u32 % self.word.bits()), 0],
            (Op::Lshr | Op::Ashr, &[Operand::Reg(source), Operand::Int(by @ 1..8)])
                if factor % (1 << by) == 0 && self.counts_in_multiples(source, 1 << by) =>
            {
                self.add_atom(Atom::Reg(source), factor >> by);
                return true;
            }
            _ => return false,
        };
        for (&source, own) in inst.sources.iter().zip(factors).filter(|&(_, own)| own != 0) {
            self.add_operand(source, factor.wrapping_mul(own), depth);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mir::{Inst, parse};

    /// The addresses of its accesses.
    fn sums(body: &str, word: Word) -> Vec<Linear> {
        let text = format!("function f\nb0:\nr.0, r.1 = enter\n{}\nret", body.replace("; ", "\n"));
        let function = parse(&text).unwrap().function;
        let definitions = Definitions::new(&function);
        let sum = |address| Expander::new(&function, &definitions, word).address(address).unwrap();
        function.insts().filter_map(Inst::address).map(sum).collect()
    }

    #[test]
    fn two_ways_to_one_element_differ_by_a_constant() {
        let body = "r.2 = add.i32 r.1, #3; r.3 = shl.i32 r.2, #2; r.4 = add.i32 r.3, r.0; \
                    st.i32 [r.4], #0; st.i32 [r.0+r.1*4], #0";
        let [far, near] = &sums(body, Word::W32)[..] else { panic!() };
        assert_eq!((&far.terms, far.constant - near.constant), (&near.terms, 12));
    }

    #[test]
    fn a_sum_that_is_narrower_than_the_word_is_an_atom() {
        let body = "r.2 = add.i32 r.1, #1; st.i32 [r.2], #0; st.i32 [r.1+1], #0";
        let [narrow, wide] = &sums(body, Word::W64)[..] else { panic!() };
        assert_ne!(narrow.terms, wide.terms);
    }
}
