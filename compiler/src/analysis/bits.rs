//! How many bits of each int register carry information, and how many are read. Needs SSA.

use cranelift_entity::SecondaryMap;
use tvm_isa::internal::{Class, Op, Type, Word};

use super::{Cfg, Definition, Definitions};
use crate::mir::{Action, Function, Inst, Operand, Reg};
use crate::table::side_table;

/// After so many rounds, nothing is known of a phi.
const PATIENT_ROUNDS: u32 = 8;

/// The fewest low bits from which the whole register follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    /// By extending with zeros.
    pub unsigned: u8,
    /// By extending the highest of them.
    pub signed: u8,
}

impl Extent {
    fn new(unsigned: u32, signed: u32, word: u32) -> Self {
        Self {
            unsigned: unsigned.min(word) as u8,
            signed: signed.min(unsigned + 1).min(word) as u8,
        }
    }

    fn of_constant(value: i64, word: u32) -> Self {
        let signed = value << (64 - word) >> (64 - word);
        Self::new(64 - signed.leading_zeros(), 65 - (signed ^ (signed >> 63)).leading_zeros(), word)
    }

    fn join(self, other: Self) -> Self {
        Self { unsigned: self.unsigned.max(other.unsigned), signed: self.signed.max(other.signed) }
    }
}

struct Extents {
    known: SecondaryMap<Reg, Extent>,
    word: u32,
}

/// Starts from nothing and grows. A phi that keeps growing jumps to the next power of two.
pub(crate) fn known_extents(
    function: &Function,
    cfg: &Cfg,
    word: Word,
) -> SecondaryMap<Reg, Extent> {
    let mut extents = Extents { known: side_table(function.regs.len()), word: word.bits() };
    let is_int = |reg: &Reg| function.class(*reg) == Class::Int;
    let has_cycle = cfg.reverse_postorder.iter().any(|&block| {
        cfg.predecessors[block].last().is_some_and(|&last| cfg.order(last) >= cfg.order(block))
    });
    for round in 0.. {
        let mut changed = false;
        for data in cfg.reverse_postorder.iter().map(|&block| &function.blocks[block]) {
            for phi in data.phis.iter().filter(|phi| is_int(&phi.dest)) {
                let old = extents.known[phi.dest];
                let mut new = phi
                    .inputs
                    .iter()
                    .map(|input| extents.of(input.1, extents.word))
                    .fold(old, Extent::join);
                if round >= PATIENT_ROUNDS {
                    new = Extent::new(64, 64, extents.word);
                } else if round > 0 && new != old {
                    let wider = |bits: u8| u32::from(bits).next_power_of_two().max(8);
                    new =
                        Extent::new(wider(new.unsigned), wider(new.signed), extents.word).join(new);
                }
                changed |= std::mem::replace(&mut extents.known[phi.dest], new) != new;
            }
            for inst in &data.insts {
                inst.defs()
                    .filter(is_int)
                    .for_each(|reg| extents.known[reg] = extents.result(inst, reg));
            }
        }
        if !changed || !has_cycle {
            break;
        }
    }
    extents.known
}

impl Extents {
    /// As an operation of `bits` sees it.
    fn of(&self, operand: Operand, bits: u32) -> Extent {
        match operand {
            Operand::Int(value) => Extent::of_constant(value, bits),
            Operand::Reg(reg) => {
                Extent::new(self.known[reg].unsigned.into(), self.known[reg].signed.into(), bits)
            }
            Operand::Symbol(_, 0..) => Extent::new(32, 64, bits),
            _ => Extent::new(bits, bits, bits),
        }
    }

    fn result(&self, inst: &Inst, reg: Reg) -> Extent {
        let word = self.word;
        let opcode = match inst.action {
            Action::Op(opcode) => opcode,
            Action::Copy => return self.of(inst.sources[0], word),
            Action::Own(ref meaning) => {
                let bits = meaning.results[usize::from(inst.dests[0] != reg.into())].bits();
                return Extent::new(bits, word, word);
            }
            _ => return Extent::new(word, word, word),
        };
        let loaded = opcode.access_bytes().map_or(0, |bytes| 8 * bytes);
        let bits = match opcode.destination_type(if word == 64 { Word::W64 } else { Word::W32 }) {
            Some(Type::I64) => 64,
            _ => 32,
        };
        let source = |at: usize| {
            inst.sources
                .get(at)
                .map(|&source| self.of(source, bits))
                .map_or((0, 0), |extent| (u32::from(extent.unsigned), u32::from(extent.signed)))
        };
        let constant = |at: usize| {
            if let Some(&Operand::Int(value)) = inst.sources.get(at) {
                Some(value as u32 % bits)
            } else {
                None
            }
        };
        let ((a, signed_a), (b, signed_b)) = (source(0), source(1));
        let length =
            if let Some(&Operand::Int(length)) = inst.sources.get(2) { length as u32 } else { 0 };
        let (unsigned, signed) = match (opcode.op, constant(1)) {
            (Op::Mov, _) => (a, signed_a),
            (Op::Sel, _) => (b.max(source(2).0), signed_b.max(source(2).1)),
            (Op::And | Op::Umin, _) => (a.min(b), signed_a.max(signed_b)),
            (Op::Or | Op::Xor | Op::Umax | Op::Smin | Op::Smax, _) => {
                (a.max(b), signed_a.max(signed_b))
            }
            (Op::Add, _) => (a.max(b) + 1, signed_a.max(signed_b) + 1),
            (Op::Sub, _) => (bits, signed_a.max(signed_b) + 1),
            (Op::Mul, _) => (a + b, signed_a + signed_b),
            (Op::Shl, Some(amount)) => (a + amount, signed_a + amount),
            (Op::Lshr, Some(amount)) => (a.saturating_sub(amount), bits),
            (Op::Ashr, Some(amount)) => (
                if a < bits { a.saturating_sub(amount) } else { bits },
                signed_a.saturating_sub(amount).max(1),
            ),
            (Op::Lshr | Op::Udiv | Op::Andn, _) => (a, bits),
            (Op::Urem, _) => (a.min(b), bits),
            (Op::Extu, _) => (length.min(a), bits),
            (Op::Exts, _) => (if a < length { a } else { bits }, length),
            (Op::Clz | Op::Ctz | Op::Popcnt, _) => (7, bits),
            (Op::P2r, _) => (1, bits),
            (Op::Ld, _) => (loaded, bits),
            (Op::LdS8 | Op::LdS16 | Op::LdS32, _) => (bits, loaded),
            _ => (bits, bits),
        };
        // A result narrower than the word is zero-extended, whatever its sign.
        let extent = Extent::new(
            unsigned.min(bits),
            if bits < word && unsigned >= bits { word } else { signed },
            word,
        );
        inst.prior
            .filter(|_| inst.guard.is_some())
            .map_or(extent, |prior| extent.join(self.known[prior]))
    }
}

/// How many low bits of each register can affect the program.
pub(crate) fn demanded_bits(
    function: &Function,
    definitions: &Definitions,
) -> SecondaryMap<Reg, u8> {
    let mut demanded = side_table::<Reg, u8>(function.regs.len());
    let mut pending = Vec::new();
    let mut demand = |pending: &mut Vec<(Reg, u8)>, reg: Reg, bits: u8| {
        // Coarser steps keep a cycle of shifts from going round once for each bit.
        let bits = if bits > 8 { bits.next_multiple_of(4).min(64) } else { bits.max(1) };
        if bits > demanded[reg] {
            demanded[reg] = bits;
            pending.push((reg, bits));
        }
    };
    // Index registers leave SSA form first, so one may have writers that `definitions` does not know.
    for inst in function.insts().filter(|inst| inst.has_effect() || inst.is(Op::Fp2int)) {
        visit_demands(inst, 64, |reg, bits| demand(&mut pending, reg, bits));
    }
    while let Some((reg, bits)) = pending.pop() {
        match definitions.of(reg) {
            Some(Definition::Inst(block, at)) => {
                visit_demands(&function.blocks[block].insts[at as usize], bits, |reg, bits| {
                    demand(&mut pending, reg, bits)
                })
            }
            Some(Definition::Phi(block, at)) => {
                let inputs = function.blocks[block].phis[at as usize].inputs.iter();
                inputs
                    .filter_map(|input| input.1.reg())
                    .for_each(|reg| demand(&mut pending, reg, bits));
            }
            None => {}
        }
    }
    demanded
}

/// What `inst` reads of each register, if `wanted` bits of its result are.
fn visit_demands(inst: &Inst, wanted: u8, mut visit: impl FnMut(Reg, u8)) {
    if let Some(meaning) = inst.own() {
        let sources = inst.sources.iter().zip(&meaning.sources);
        return sources
            .for_each(|(source, ty)| source.regs().for_each(|reg| visit(reg, ty.bits() as u8)));
    }
    let Some(opcode) = inst.opcode() else {
        return inst
            .visit_uses(|reg| visit(reg, if inst.action == Action::Copy { wanted } else { 64 }));
    };
    let constant = |at: usize| {
        if let Some(&Operand::Int(value)) = inst.sources.get(at) { Some(value) } else { None }
    };
    for (at, source) in inst.sources.iter().enumerate() {
        let Operand::Reg(reg) = *source else {
            source.regs().for_each(|reg| {
                visit(reg, if matches!(source, Operand::Cell(_)) { 32 } else { 64 })
            });
            continue;
        };
        let whole = opcode.source_type(at, Word::W64).map_or(64, Type::bits) as u8;
        let amount = constant(1).map(|amount| (amount as u8) % whole);
        let bits = match (opcode.op, at, amount) {
            _ if opcode.ty.is_some_and(Type::is_float) => whole,
            (Op::And, ..) => {
                wanted.min(constant(1).map_or(64, |mask| 64 - mask.leading_zeros() as u8))
            }
            (Op::Shl | Op::Lshr | Op::Ashr | Op::Rotl | Op::Rotr, 1, _) => whole.ilog2() as u8,
            (Op::Shl, _, amount) => wanted.saturating_sub(amount.unwrap_or(0)),
            (Op::Lshr | Op::Ashr, _, Some(amount)) => wanted + amount,
            (Op::Extu | Op::Exts, _, Some(position)) => {
                position + wanted.min(constant(2).unwrap_or(64) as u8)
            }
            (
                Op::Mov
                | Op::Sel
                | Op::Add
                | Op::Sub
                | Op::Mul
                | Op::Neg
                | Op::Or
                | Op::Xor
                | Op::Andn
                | Op::Addc
                | Op::Subb,
                ..,
            ) => wanted,
            (Op::R2p, ..) => 1,
            _ => whole,
        };
        visit(reg, bits.min(whole));
    }
    inst.dests
        .iter()
        .filter(|dest| dest.reg().is_none())
        .flat_map(Operand::regs)
        .for_each(|reg| visit(reg, 32));
    inst.prior.into_iter().for_each(|reg| visit(reg, wanted));
    inst.guard.into_iter().for_each(|guard| visit(guard.predicate, 1));
}
