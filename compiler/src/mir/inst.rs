//! Instructions.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};
use tvm_isa::internal::{
    Class, Demand, Description, Form, Kind, Meaning, Op, Opcode, SymbolId, TimingClass, Type,
};

use super::{Address, Base, Block, Cell, Likelihood, Location, Object, Operand, Reg, TypeFamily};
use crate::notes::Fidelity;

/// A mark that lets one stage find an instruction again. The checker never reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    /// In a built-in allocator's copy of a function: its number in what the allocator was given.
    Given(u32),
    /// There too: it recomputes the instruction of that number.
    Repeated(u32),
    /// After the checker: it makes the facts of this number in the function's watch.
    Makes(u32),
}

impl Tag {
    pub fn repeated(self) -> Self {
        if let Self::Given(number) = self { Self::Repeated(number) } else { self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    /// Any opcode but a control transfer; the operands follow its row in the table.
    /// `mov` of a constant stands for as many instructions as the machine needs to build it.
    Op(Opcode),
    /// An instruction of the user's own. Its operands are registers.
    Own(Arc<Meaning>),
    /// Copies a whole register.
    Copy,
    /// Defines the parameters that arrive in registers.
    Enter,
    /// The sources are the listed arguments, and then the callee's address if it has no name.
    Call(Option<SymbolId>),
    /// Like a call, but a terminator.
    Tail(Option<SymbolId>),
    Return,
    Jump(Block),
    /// Goes to the first block if the source, a predicate, is set, else to the second.
    Branch([Block; 2]),
    /// The same, by a branch opcode that compares a register with another or with 0.
    Compare(Opcode, [Block; 2]),
    /// Takes 1 from its register, and goes to the first block unless that leaves 0.
    Loop([Block; 2]),
    /// Goes to the block that the source, an unsigned word, picks; traps past the last.
    Table(Box<[Block]>),
    Trap,
}

impl Action {
    pub fn is_terminator(&self) -> bool {
        !self.computes() && !matches!(self, Self::Enter | Self::Call(_))
    }

    /// Whether it has nothing to do with control.
    pub fn computes(&self) -> bool {
        matches!(self, Self::Op(_) | Self::Own(_) | Self::Copy)
    }

    /// The targets of a terminator that goes one of two ways.
    pub fn ways(&self) -> Option<[Block; 2]> {
        match *self {
            Self::Branch(ways) | Self::Compare(_, ways) | Self::Loop(ways) => Some(ways),
            _ => None,
        }
    }

    pub fn successors(&self) -> &[Block] {
        match self {
            Self::Jump(block) => std::slice::from_ref(block),
            Self::Branch(blocks) | Self::Compare(_, blocks) | Self::Loop(blocks) => blocks,
            Self::Table(blocks) => blocks,
            _ => &[],
        }
    }

    pub fn successors_mut(&mut self) -> &mut [Block] {
        match self {
            Self::Jump(block) => std::slice::from_mut(block),
            Self::Branch(blocks) | Self::Compare(_, blocks) | Self::Loop(blocks) => blocks,
            Self::Table(blocks) => blocks,
            _ => &mut [],
        }
    }
}

/// Whether the machine has this instruction, and a register for each of its operands.
pub(crate) fn can_use(meaning: &Meaning, machine: &Description) -> bool {
    let operands = |class| {
        meaning.sources.iter().chain(&meaning.results).filter(|ty| ty.class() == class).count()
    };
    // A predicate is spilled through an int.
    let needed = |class| {
        operands(class) + usize::from(class == Class::Int && operands(Class::Predicate) > 0)
    };
    machine.lacks_own(meaning).is_none()
        && Class::ALL
            .into_iter()
            .all(|class| machine.registers[class].at_least(needed(class) as u64))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Guard {
    pub predicate: Reg,
    pub negated: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Inst {
    pub action: Action,
    /// Only an `Op` takes one.
    pub guard: Option<Guard>,
    /// The first may be a cell or `%sp`, if it is an `Op`. Any others are registers.
    pub dests: SmallVec<[Operand; 1]>,
    pub sources: SmallVec<[Operand; 3]>,
    /// What the destination register holds beforehand, which `ins` and every guarded write of a
    /// register need. Once the function has left SSA, it is the destination itself.
    pub prior: Option<Reg>,
    /// It stays, in order with other volatile instructions, even if nothing uses its result. A jump
    /// stays even if it leads to the next block.
    pub volatile: bool,
    /// Its memory access counts as a spill.
    pub spill: bool,
    /// It counts as one too, since it was one in the assembly that it was lifted from.
    pub was_spill: bool,
    /// It issues with the instruction before it. Until packets are filled, this is only a plan.
    pub joins_packet: bool,
    /// On the branch of a loop of one block: it is to be pipelined, or it is the kernel.
    pub pipelined: bool,
    /// What an access then adds to its base. Only the `fuse` pass sets this.
    pub increment: Option<i32>,
    /// Of a branch's first way, if the program says.
    pub likelihood: Option<Likelihood>,
    pub object: Object,
    pub family: Option<TypeFamily>,
    pub location: Option<Location>,
    pub tag: Option<Tag>,
}

impl Inst {
    pub fn new(
        action: Action,
        dests: impl IntoIterator<Item = Operand>,
        sources: impl IntoIterator<Item = Operand>,
    ) -> Self {
        Self {
            action,
            guard: None,
            dests: dests.into_iter().collect(),
            sources: sources.into_iter().collect(),
            prior: None,
            volatile: false,
            spill: false,
            was_spill: false,
            joins_packet: false,
            pipelined: false,
            increment: None,
            likelihood: None,
            object: Object::Unknown,
            family: None,
            location: None,
            tag: None,
        }
    }

    pub fn op(opcode: Opcode, dest: impl Into<Operand>, sources: &[Operand]) -> Self {
        let inst = Self::new(Action::Op(opcode), [], []);
        Self { dests: smallvec![dest.into()], sources: SmallVec::from_slice(sources), ..inst }
    }

    pub fn store(opcode: Opcode, address: Address, value: Operand) -> Self {
        Self::new(Action::Op(opcode), [], [address.into(), value])
    }

    pub fn copy(dest: Reg, source: Reg) -> Self {
        Self::new(Action::Copy, [dest.into()], [source.into()])
    }

    pub fn move_sp(by: i64) -> Self {
        Self::op(Op::Lea.bare(), Operand::Sp, &[Address::new(Base::Sp, by as i32).into()])
    }

    pub fn jump(target: Block) -> Self {
        Self::new(Action::Jump(target), [], [])
    }

    #[must_use]
    pub fn at(self, location: Option<Location>) -> Self {
        Self { location, ..self }
    }

    /// Tells a debugger to trust the state here no further than this.
    pub fn blur(&mut self, fidelity: Fidelity) {
        if let Some(location) = &mut self.location {
            location.fidelity = location.fidelity.max(fidelity);
        }
    }

    pub fn opcode(&self) -> Option<Opcode> {
        match self.action {
            Action::Op(opcode) => Some(opcode),
            _ => None,
        }
    }

    pub fn own(&self) -> Option<&Meaning> {
        if let Action::Own(meaning) = &self.action { Some(meaning) } else { None }
    }

    /// If it is an instruction of the user's own that only adds to a source: that, and the addition.
    pub fn accumulated(&self) -> Option<(Reg, Opcode)> {
        let (source, add) = self.own()?.accumulator()?;
        Some((self.sources[source].reg()?, add))
    }

    pub fn is(&self, op: Op) -> bool {
        self.opcode().is_some_and(|opcode| opcode.op == op)
    }

    pub fn is_call(&self) -> bool {
        matches!(self.action, Action::Call(_))
    }

    /// The destination and the source of a copy.
    pub fn as_copy(&self) -> Option<(Reg, Reg)> {
        match (&self.action, &self.dests[..], &self.sources[..]) {
            (Action::Copy, &[Operand::Reg(dest)], &[Operand::Reg(source)]) => Some((dest, source)),
            _ => None,
        }
    }

    /// The register that it writes, if it writes exactly one.
    pub fn dest(&self) -> Option<Reg> {
        match self.dests[..] {
            [Operand::Reg(reg)] => Some(reg),
            _ => None,
        }
    }

    pub fn defs(&self) -> impl Iterator<Item = Reg> {
        self.dests.iter().filter_map(|dest| dest.reg())
    }

    /// Calls `visit` with each register that it reads, as often as it names it.
    #[inline]
    pub fn visit_uses(&self, mut visit: impl FnMut(Reg)) {
        for source in &self.sources {
            match source {
                Operand::Reg(reg) => visit(*reg),
                Operand::Cell(_) | Operand::Address(_) => source.regs().for_each(&mut visit),
                _ => {}
            }
        }
        if let Some(Operand::Cell(Cell { index: Some(index), .. })) = self.dests.first() {
            visit(*index);
        }
        if let Some(guard) = self.guard {
            visit(guard.predicate);
        }
        if let Some(prior) = self.prior {
            visit(prior);
        }
    }

    #[inline]
    pub fn visit_uses_mut(&mut self, mut visit: impl FnMut(&mut Reg)) {
        for source in &mut self.sources {
            source.visit_regs_mut(&mut visit);
        }
        if let Some(Operand::Cell(Cell { index: Some(index), .. })) = self.dests.first_mut() {
            visit(index);
        }
        if let Some(guard) = &mut self.guard {
            visit(&mut guard.predicate);
        }
        if let Some(prior) = &mut self.prior {
            visit(prior);
        }
    }

    #[inline]
    pub fn visit_defs_mut(&mut self, mut visit: impl FnMut(&mut Reg)) {
        for dest in &mut self.dests {
            if let Operand::Reg(reg) = dest {
                visit(reg);
            }
        }
    }

    pub fn visit_regs_mut(&mut self, mut visit: impl FnMut(&mut Reg)) {
        self.visit_uses_mut(&mut visit);
        self.visit_defs_mut(visit);
    }

    /// The registers that it reads, each once.
    pub fn uses(&self) -> SmallVec<[Reg; 6]> {
        let mut uses = SmallVec::new();
        self.visit_uses(|reg| uses.push(reg));
        uses.sort_unstable();
        uses.dedup();
        uses
    }

    /// How often it reads `reg`.
    pub fn reads_of(&self, reg: Reg) -> u32 {
        let mut count = 0;
        self.visit_uses(|read| count += u32::from(read == reg));
        count
    }

    pub fn operands(&self) -> impl Iterator<Item = &Operand> {
        self.dests.iter().chain(&self.sources)
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        self.dests.iter_mut().chain(&mut self.sources)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.operands().filter_map(|operand| match operand {
            Operand::Cell(cell) => Some(*cell),
            _ => None,
        })
    }

    /// Its address operand; an instruction has at most one.
    pub fn address(&self) -> Option<Address> {
        self.sources.iter().find_map(|source| match source {
            Operand::Address(address) => Some(*address),
            _ => None,
        })
    }

    pub fn address_mut(&mut self) -> Option<&mut Address> {
        self.sources.iter_mut().find_map(|source| match source {
            Operand::Address(address) => Some(address),
            _ => None,
        })
    }

    /// The base that it adds to.
    pub fn stepped(&self) -> Option<Reg> {
        self.increment.and_then(|_| self.sources[0].regs().next())
    }

    pub fn writes_memory(&self) -> bool {
        self.opcode().is_some_and(|opcode| opcode.form() == Form::Store)
    }

    pub fn reads_memory(&self) -> bool {
        self.address().is_some() && !self.writes_memory() && !self.is(Op::Lea)
    }

    /// Whether it reads the cycle counter. No work is moved across such an instruction.
    pub fn reads_cycles(&self) -> bool {
        self.opcode().is_some_and(Opcode::reads_cycles)
    }

    /// The cycles until its result is ready.
    pub fn latency(&self, machine: &Description) -> u32 {
        match &self.action {
            Action::Op(opcode) => opcode.latency(self.address().is_some(), &machine.latency),
            Action::Own(meaning) => machine.latency_of(meaning),
            _ => machine.latency.alu,
        }
    }

    /// The source that must share a register with its destination.
    pub fn tied_source(&self, machine: &Description) -> Option<Reg> {
        let is_tied = |opcode: Opcode| machine.two_address && opcode.form() == Form::Binary;
        self.prior.or_else(|| {
            self.opcode().filter(|&opcode| is_tied(opcode)).and(self.sources.first()?.reg())
        })
    }

    /// The cycles from its packet to the next, at the least.
    pub fn hold(&self, machine: &Description) -> u32 {
        machine.hold[self.timing_class()]
    }

    pub fn timing_class(&self) -> TimingClass {
        match &self.action {
            Action::Op(opcode) => opcode.timing_class(),
            Action::Own(meaning) => meaning.unit,
            Action::Copy | Action::Enter => TimingClass::Alu,
            Action::Table(_) => TimingClass::Table,
            _ => TimingClass::Branch,
        }
    }

    /// What it takes of a packet, once it is in the machine's form.
    pub fn demand(&self, machine: &Description) -> Demand {
        let opcode = match self.action {
            Action::Op(opcode) => opcode,
            Action::Copy => Op::Mov.on(machine.word.ty()),
            Action::Own(ref meaning) => return Demand::of_class(meaning.unit, false),
            Action::Enter => return Demand::default(),
            Action::Loop(_) => return Demand::of(Op::Loop.bare(), false, false),
            _ => return Demand::of(Op::Br.bare(), false, false),
        };
        let mut sources = opcode.op.row().sources.iter().zip(&self.sources);
        let has_extender = sources.any(|(&kind, source)| {
            let is_short =
                kind == Kind::Field || opcode.type_of(kind, machine.word) == Some(Type::P);
            !is_short && source.needs_extender(machine)
        });
        Demand::of(opcode, self.address().is_some(), has_extender && machine.immediates.extenders)
    }

    /// Whether it must stay even if no register that it writes is used.
    pub fn has_effect(&self) -> bool {
        !self.action.computes()
            || self.volatile
            || self.reads_cycles()
            || !self.writes_only_registers()
    }

    fn writes_only_registers(&self) -> bool {
        !self.dests.is_empty() && self.dests.iter().all(|dest| dest.reg().is_some())
    }

    /// Whether its result follows from its registers and constants alone.
    pub fn is_pure(&self) -> bool {
        let reads_state = |source: &Operand| match source {
            Operand::Cell(_) | Operand::Sp => true,
            Operand::Address(address) => {
                !self.is(Op::Lea) || matches!(address.base, Base::Sp | Base::AboveOutgoing)
            }
            _ => false,
        };
        !self.has_effect() && !self.sources.iter().any(reads_state)
    }

    /// Whether it may also run where the program would not have run it.
    pub fn is_speculatable(&self) -> bool {
        let may_divide_by_zero = self.opcode().is_some_and(Opcode::divides_integers)
            && !matches!(self.sources[1], Operand::Int(divisor) if divisor as i32 != 0);
        self.is_pure() && !may_divide_by_zero
    }

    /// Whether it gives one value, and the same anywhere in the function, as a constant does.
    pub fn is_recomputable(&self) -> bool {
        let mut reads_register = false;
        self.visit_uses(|_| reads_register = true);
        !reads_register && self.dest().is_some() && self.is_speculatable()
    }
}

#[cfg(test)]
mod tests {
    use crate::mir::{Function, parse_with_own};

    #[test]
    fn one_of_two_constant_results_cannot_be_made_again_by_itself() {
        let text = "function f\nb0:\nr.0, r.1 = own\nr.2 = mov.i32 #1\nret";
        let body = "mov.i32 %r0, #11; mov.i32 %r1, #22; ret %r0, %r1";
        let function = parse_with_own(text, "", body).function;
        let insts = function.blocks[Function::ENTRY].body();
        assert!(!insts[0].is_recomputable() && insts[1].is_recomputable());
    }
}
