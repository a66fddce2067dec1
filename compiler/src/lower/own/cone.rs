//! The cones of a block: for each value, the ways to compute it from a few others, its leaves.
//!
//! The leaves of a value's cones are unions of those of its sources, or the sources themselves.
//! Only the best few are kept for each value, so the work is linear in the block.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};
use tvm_isa::internal::{Class, Description, MAX_OWN_SOURCES, Op, Step, Term, Type};

use crate::analysis::{Definitions, demanded_bits, known_extents};
use crate::mir::{Block, Function, Inst, Operand, Reg};

const MOST_CUTS: usize = 40;

/// In ascending order.
pub(super) type Leaves = SmallVec<[Reg; MAX_OWN_SOURCES]>;

/// What is known of a leaf: its low `reliable` bits are those of an extension of its low `length`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Range {
    pub class: Class,
    pub length: u8,
    /// Up to this bit it is extended by its sign, and from there with zeros.
    pub signed_to: u8,
    pub reliable: u8,
}

pub(super) struct Facts {
    pub ranges: SecondaryMap<Reg, Range>,
    /// How many low bits of each register matter.
    pub demanded: SecondaryMap<Reg, u8>,
}

impl Range {
    pub fn any(class: Class, word: u8) -> Self {
        let length = match class {
            Class::Predicate => 1,
            Class::F32 => 32,
            Class::F64 => 64,
            Class::Int | Class::Index => word,
        };
        Self { class, length, signed_to: length, reliable: 64 }
    }
}

impl Facts {
    pub fn of(function: &Function, machine: &Description) -> Self {
        let (definitions, word) = (Definitions::new(function), machine.word.bits() as u8);
        let mut demanded = demanded_bits(function, &definitions);
        let extents = known_extents(function, &function.cfg(), machine.word);
        let mut ranges = SecondaryMap::with_default(Range::any(Class::Int, word));
        for (reg, info) in &function.regs {
            let (range, extent) = (&mut ranges[reg], extents[reg]);
            *range = Range::any(info.class, word);
            if info.class != Class::Int {
                demanded[reg] = range.length;
                continue;
            }
            demanded[reg] = demanded[reg].min(word);
            let load = definitions.inst(function, reg).filter(|inst| inst.reads_memory());
            (range.length, range.signed_to) = match load.and_then(Inst::opcode) {
                Some(load) if matches!(load.op, Op::LdS8 | Op::LdS16 | Op::LdS32) => {
                    let bytes = load.access_bytes().expect("it is a load");
                    (8 * bytes as u8, load.ty.map_or(32, Type::bits) as u8)
                }
                _ if (1..extent.unsigned).contains(&extent.signed) => (extent.signed, word),
                _ => (extent.unsigned, extent.unsigned),
            };
            // What computes it may itself be replaced by something that keeps only the bits that matter.
            range.reliable = if load.is_some() { 64 } else { demanded[reg] };
        }
        Self { ranges, demanded }
    }
}

/// `Term::Source` numbers the leaves, and the last step gives the root.
pub(super) struct Cone {
    /// The position of the instruction whose result it computes.
    pub at: usize,
    pub root: Reg,
    pub leaves: Leaves,
    pub steps: Vec<Step>,
    /// The positions of its instructions.
    pub members: Vec<usize>,
}

#[derive(Clone)]
struct Cut {
    leaves: Leaves,
    depth: usize,
}

pub(super) struct Cones<'a> {
    function: &'a Function,
    machine: &'a Description,
    insts: &'a [Inst],
    most_steps: usize,
    /// Of the instructions that a cone may hold.
    positions: HashMap<Reg, usize>,
    cuts: Vec<Vec<Cut>>,
}

fn term_of(constant: Operand) -> Option<Term> {
    match constant {
        Operand::Int(value) => Some(Term::Constant(value as u64)),
        Operand::F32(bits) => Some(Term::Constant(bits.into())),
        Operand::F64(bits) => Some(Term::Constant(bits)),
        _ => None,
    }
}

fn can_be_step(inst: &Inst, function: &Function) -> bool {
    let is_plain = |&source: &Operand| source.reg().is_some() || term_of(source).is_some();
    let Some((opcode, dest)) = inst.opcode().zip(inst.dest()) else { return false };
    inst.is_pure()
        && !opcode.divides_integers()
        && !matches!(opcode.op, Op::Ins | Op::Fp2int)
        && inst.sources.iter().all(is_plain)
        && (inst.guard.is_none() || function.class(dest) != Class::Predicate)
}

impl<'a> Cones<'a> {
    pub fn of(
        function: &'a Function,
        block: Block,
        [most_leaves, most_steps]: [usize; 2],
        machine: &'a Description,
    ) -> Self {
        let insts = &function.blocks[block].insts[..];
        let mut cones = Self {
            function,
            machine,
            insts,
            most_steps,
            positions: HashMap::new(),
            cuts: Vec::new(),
        };
        for (at, inst) in insts.iter().enumerate() {
            // Work stays on its side of a timed stretch, and no leaf waits out a call.
            if inst.reads_cycles() || inst.is_call() {
                cones.positions = HashMap::new();
            }
            let is_step = can_be_step(inst, function);
            cones.cuts.push(if is_step { cones.cuts_of(inst, most_leaves) } else { Vec::new() });
            cones.positions.extend(inst.dest().filter(|_| is_step).map(|dest| (dest, at)));
        }
        let steps = insts.iter().enumerate().filter_map(|(at, inst)| Some((inst.dest()?, at)));
        cones.positions = steps.collect();
        cones
    }

    fn cuts_of(&self, inst: &Inst, most_leaves: usize) -> Vec<Cut> {
        let mut cuts = vec![Cut { leaves: Leaves::new(), depth: 1 }];
        for source in inst.uses() {
            let itself = Cut { leaves: smallvec![source], depth: 0 };
            let deeper = self.positions.get(&source).map_or(&[][..], |&at| &self.cuts[at]);
            let mut joined = Vec::new();
            for own in &cuts {
                for more in std::iter::once(&itself).chain(deeper) {
                    let new = more.leaves.iter().filter(|leaf| !own.leaves.contains(leaf));
                    if own.leaves.len() + new.clone().count() <= most_leaves
                        && more.depth < self.most_steps
                    {
                        let mut leaves: Leaves = own.leaves.iter().chain(new).copied().collect();
                        leaves.sort_unstable();
                        joined.push(Cut { leaves, depth: own.depth.max(more.depth + 1) });
                    }
                }
            }
            joined.sort_by(|a, b| (&a.leaves, a.depth).cmp(&(&b.leaves, b.depth)));
            joined.dedup_by(|a, b| a.leaves == b.leaves);
            cuts = best_of(joined);
        }
        cuts
    }

    pub fn all(&self) -> impl Iterator<Item = Cone> {
        let cuts = self
            .cuts
            .iter()
            .enumerate()
            .flat_map(|(at, cuts)| cuts.iter().map(move |cut| (at, cut)));
        let mut terms = HashMap::new();
        cuts.filter_map(move |(at, cut)| self.cone(at, &cut.leaves, &mut terms))
    }

    /// `terms` only lends its room.
    fn cone(&self, at: usize, leaves: &Leaves, terms: &mut HashMap<Reg, Term>) -> Option<Cone> {
        let root = self.insts[at].dest().expect("a step has a result");
        let mut cone =
            Cone { at, root, leaves: leaves.clone(), steps: Vec::new(), members: Vec::new() };
        terms.clear();
        terms.extend(leaves.iter().zip(0..).map(|(&leaf, number)| (leaf, Term::Source(number))));
        self.add(root, &mut cone, terms)?;
        // A leaf may hide the only way to another.
        let is_read =
            |number| cone.steps.iter().any(|step| step.inputs.contains(&Term::Source(number)));
        (0..leaves.len() as u32).all(is_read).then_some(cone)
    }

    /// A guarded instruction is two steps, of which the second chooses.
    fn add(&self, reg: Reg, cone: &mut Cone, terms: &mut HashMap<Reg, Term>) -> Option<Term> {
        if let Some(&term) = terms.get(&reg) {
            return Some(term);
        }
        let at = self.positions[&reg];
        let inst = &self.insts[at];
        cone.members.push(at);
        if cone.members.len() > self.most_steps {
            return None;
        }
        let input =
            |&source: &Operand| term_of(source).or_else(|| self.add(source.reg()?, cone, terms));
        let inputs = inst.sources.iter().map(input).collect::<Option<_>>()?;
        cone.steps.push(Step { opcode: inst.opcode()?, inputs });
        let last = |cone: &Cone| Term::Step(cone.steps.len() as u32 - 1);
        if let Some((guard, prior)) = inst.guard.zip(inst.prior) {
            let mut inputs = [
                last(cone),
                self.add(prior, cone, terms)?,
                self.add(guard.predicate, cone, terms)?,
            ];
            inputs.swap(0, usize::from(guard.negated));
            inputs.rotate_right(1);
            let opcode = Op::Sel.on(self.machine.whole(self.function.class(reg)));
            cone.steps.push(Step { opcode, inputs: inputs.into() });
        }
        terms.insert(reg, last(cone));
        Some(last(cone))
    }
}

/// Half are the shallowest, which small instructions need, and half have the fewest leaves.
fn best_of(mut cuts: Vec<Cut>) -> Vec<Cut> {
    if cuts.len() > MOST_CUTS {
        cuts.sort_by_key(|cut| cut.depth);
        cuts[MOST_CUTS / 2..].sort_by_key(|cut| cut.leaves.len());
        cuts.truncate(MOST_CUTS);
    }
    cuts
}

#[cfg(test)]
mod tests {
    use tvm_isa::Machine;

    use super::*;
    use crate::mir::parse;

    #[test]
    fn a_cone_stops_at_loads_and_at_its_limit_of_leaves() {
        let text = "function f\nb0:\nr.0, r.1 = enter\nr.2 = ld.i32 [r.0]\nr.3 = mul.i32 r.2, r.1\n\
                    r.4 = add.i32 r.3, r.0\nret r.4";
        let (function, machine) = (parse(text).unwrap().function, Machine::default());
        let sizes = |most_leaves| {
            let cones =
                Cones::of(&function, Function::ENTRY, [most_leaves, 8], machine.description());
            cones
                .all()
                .map(|cone| [cone.at, cone.leaves.len(), cone.steps.len()])
                .collect::<Vec<_>>()
        };
        assert_eq!(sizes(2), [[2, 2, 1], [3, 2, 1]]);
        assert_eq!(sizes(3), [[2, 2, 1], [3, 3, 2], [3, 2, 1]]);
    }
}
