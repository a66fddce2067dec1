//! Replaces a multiple of a loop's counter with a counter of its own:
//! `base + i * factor -> j`, where `j` starts at `base + start * factor` and gains `step * factor`.

use tvm_isa::internal::{Class, Description, Op};

use super::followers;
use crate::analysis::{Counter, Definition, Definitions, Loop, Loops};
use crate::mir::{Block, Function, Inst, Operand, Phi, Reg};

/// More counters than this cost more in registers than they save.
const MOST_PER_LOOP: usize = 4;
const LEAST_REGISTERS: u64 = 12;

/// `sum = base + product`, and `product = counter * factor`. The loop changes neither the base nor
/// the factor.
struct Reduction {
    sum: Reg,
    product: Reg,
    counter: Counter,
    base: Operand,
    factor: Operand,
    header: Block,
    preheader: Block,
}

pub(crate) fn reduce_strength(function: &mut Function, machine: &Description) -> bool {
    if !function.has_backward_edge() {
        return false;
    }
    let (cfg, definitions) = (function.cfg(), &Definitions::new(function));
    let (loops, uses) = (&Loops::new(function, &cfg), function.use_counts());
    let (mut found, followers) = (Vec::new(), followers::find(function, &cfg, definitions, loops));
    let has_room = machine.registers[Class::Int].at_least(LEAST_REGISTERS) && !function.stays_small;
    // Only what runs in every iteration of a loop without calls.
    for (header, data) in function.blocks.iter().filter(|_| has_room) {
        let Some(id) = loops.headed_by(header).filter(|&id| !loops.all[id].has_call) else {
            continue;
        };
        let Some(preheader) = loops.preheader(function, &cfg, id) else { continue };
        let finder = Finder { function, definitions, loops, id, preheader };
        let sums = data.insts.iter().filter_map(|inst| finder.recognize(inst));
        found.extend(sums.filter(|sum| uses[sum.product] == 1).take(MOST_PER_LOOP));
    }
    for reduction in &found {
        let mut entries = cfg.predecessors[reduction.header].iter().copied();
        let latch = entries.find(|&from| from != reduction.preheader);
        reduce(function, reduction, latch.expect("a loop has a back edge"));
    }
    followers::replace(function, &followers);
    !found.is_empty() || !followers.is_empty()
}

fn reduce(function: &mut Function, reduction: &Reduction, latch: Block) {
    let &Reduction { sum, counter, base, factor, header, preheader, .. } = reduction;
    let [offset, start, step, current, next] = [(); 5].map(|()| function.new_reg(Class::Int));
    let location = function.blocks[latch].terminator().location;
    let op = |op: Op, dest, a, b| Inst::op(op.on(counter.ty), dest, &[a, b]).at(location);
    function.blocks[preheader].insert_before_terminator([
        op(Op::Mul, offset, counter.start, factor),
        op(Op::Add, start, base, offset.into()),
        op(Op::Mul, step, factor, Operand::Int(counter.step)),
    ]);
    function.blocks[latch].insert_before_terminator([op(
        Op::Add,
        next,
        current.into(),
        step.into(),
    )]);
    let data = &mut function.blocks[header];
    let inputs = vec![(preheader, start.into()), (latch, next.into())];
    data.phis.push(Phi { dest: current, inputs });
    for inst in data.insts.iter_mut().filter(|inst| inst.dest() == Some(sum)) {
        *inst = Inst::copy(sum, current);
    }
}

struct Finder<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    loops: &'a Loops,
    id: Loop,
    preheader: Block,
}

impl Finder<'_> {
    fn recognize(&self, inst: &Inst) -> Option<Reduction> {
        let &Self { function, definitions, preheader, .. } = self;
        let add = inst.opcode().filter(|opcode| opcode.op == Op::Add && inst.guard.is_none())?;
        let ty = add.ty.filter(|ty| !ty.is_float())?;
        let (product, base) = self.varying_and_fixed(&inst.sources)?;
        let multiply = definitions.inst(function, product)?;
        let (source, factor) = match (multiply.opcode()?, &multiply.sources[..]) {
            (opcode, _) if opcode.ty != Some(ty) => return None,
            // A smaller shift is free in an address.
            (opcode, &[Operand::Reg(source), Operand::Int(shift @ 4..31)])
                if opcode.op == Op::Shl =>
            {
                (source, Operand::Int(1 << shift))
            }
            (opcode, sources) if opcode.op == Op::Mul => self.varying_and_fixed(sources)?,
            _ => return None,
        };
        let Definition::Phi(header, at) = definitions.of(source)? else { return None };
        let phi = &function.blocks[header].phis[at as usize];
        let counter = (header == self.loops.all[self.id].header)
            .then(|| Counter::of(function, definitions, phi, preheader))?
            .filter(|counter| counter.ty == ty)?;
        Some(Reduction { sum: inst.dest()?, product, counter, base, factor, header, preheader })
    }

    /// Of two sources, a register and the one that the loop does not change.
    fn varying_and_fixed(&self, sources: &[Operand]) -> Option<(Reg, Operand)> {
        let is_fixed = |source| self.loops.is_invariant(self.id, source, self.definitions);
        let varying = [0, 1].into_iter().find(|&at| is_fixed(sources[1 - at]))?;
        Some((sources[varying].reg()?, sources[1 - varying]))
    }
}
