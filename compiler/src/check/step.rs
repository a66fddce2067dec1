//! What one allocated instruction must find, and what it leaves.

use smallvec::SmallVec;
use tvm_isa::internal::{Class, Op};

use super::agree::{Judge, Mismatch};
use super::fault::Cause;
use super::knowledge::Knowledge;
use super::name::{Name, Names, Place, Value, ValueId};
use super::original::{Computation, Original, cell_read, only_computes};
use super::registers::check_registers;
use crate::mir::{Action, Block, Cell, Function, Inst, Operand, Reg};

/// How far the original has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Position {
    pub block: Block,
    /// Its next instruction that must be met in order.
    pub next: usize,
    /// Once the block is done, the one that control goes to.
    pub towards: Option<Block>,
}

pub(super) struct Checker<'a> {
    pub original: Original<'a>,
    pub after: &'a Function,
    pub knowledge: Knowledge,
    may_spill: bool,
    lost_in_calls: Vec<Reg>,
    /// Each callee-saved register, with the caller's value.
    preserved: Vec<(Reg, ValueId)>,
    /// The addresses from `%sp` that have been made since it was last written, within this block.
    on_stack: Vec<ValueId>,
}

impl<'a> Checker<'a> {
    pub fn new(mut original: Original<'a>, after: &'a Function, may_spill: bool) -> Self {
        let (machine, mut knowledge) = (original.machine, Knowledge::default());
        let (mut lost_in_calls, mut preserved) = (Vec::new(), Vec::new());
        for (reg, info) in &after.regs {
            let Some(number) = info.number else { continue };
            if machine.is_callee_saved(info.class, number) {
                let value = original.values.id(Value::Callers(reg));
                knowledge.add(Place::Register(reg), Name::whole(value));
                preserved.push((reg, value));
            } else if machine.caller_saved(info.class).at_least(u64::from(number) + 1) {
                lost_in_calls.push(reg);
            }
        }
        Self {
            original,
            after,
            knowledge,
            may_spill,
            lost_in_calls,
            preserved,
            on_stack: Vec::new(),
        }
    }

    pub fn judge(&self) -> Judge<'_, 'a> {
        Judge { original: &self.original, after: self.after, knowledge: &self.knowledge }
    }

    pub fn expected(&self, position: Position) -> Option<&'a Inst> {
        self.original.function.blocks[position.block]
            .insts
            .get(position.next)
            .filter(|_| position.towards.is_none())
    }

    /// Passes over what need not be met in order. A bank learns what is read from it.
    pub fn advance(&mut self, position: &mut Position) {
        while let Some(inst) = self.expected(*position) {
            if let Action::Jump(target) = inst.action {
                position.towards = Some(target);
            } else if let Some((cell, dest)) = cell_read(inst).zip(inst.dest()) {
                self.knowledge.add(Place::Bank(cell.bank), Name::whole(self.original.value(dest)));
            } else if !only_computes(inst) {
                break;
            }
            position.next += 1;
        }
    }

    pub fn forget_stack(&mut self) {
        std::mem::take(&mut self.on_stack)
            .into_iter()
            .for_each(|value| self.knowledge.forget(value));
    }

    /// For any instruction but a jump.
    pub fn step(&mut self, inst: &Inst, position: &mut Position) -> Result<(), Cause<'a>> {
        check_registers(inst, self.after, self.original.machine).map_err(Cause::Other)?;
        let expected = self.expected(*position);
        let mismatch = match expected.map(|then| (then, self.judge().agree(inst, then))) {
            Some((then, Ok(()))) => {
                self.carry_out(inst, then)?;
                position.next += 1;
                self.advance(position);
                return Ok(());
            }
            other => other.and_then(|(_, verdict)| verdict.err()),
        };
        let judge = self.judge();
        if let Some(place @ Place::Spill { bytes, .. }) = judge.spill(inst)
            && let Some(names) = judge.stored(inst, bytes)
        {
            let is_save =
                |name: &Name| matches!(self.original.values.all[name.value], Value::Callers(_));
            if !self.may_spill && !names.iter().any(is_save) {
                return Err(Cause::Other("this is a spill, and the machine has `spill = false`"));
            }
            self.knowledge.write(place, &names);
            return Ok(());
        }
        if self.compute(inst, position.block) {
            return Ok(());
        }
        Err(match mismatch {
            Some(Mismatch::Holds(place, value)) => Cause::Holds(place, value),
            _ => self.diagnose(inst, *position),
        })
    }

    /// `inst` is the original's `then`.
    fn carry_out(&mut self, inst: &Inst, then: &Inst) -> Result<(), Cause<'a>> {
        if matches!(inst.action, Action::Return | Action::Tail(_)) {
            let is_lost = |&&(reg, value): &&(Reg, ValueId)| {
                !self.knowledge.at(Place::Register(reg)).contains(&Name::whole(value))
            };
            return self
                .preserved
                .iter()
                .find(is_lost)
                .map_or(Ok(()), |&(reg, _)| Err(Cause::NotRestored(reg)));
        }
        // A variable pointer is known only until the ways round its loop meet, and its first value may
        // lie outside its object, on a trip that stores nothing.
        let address = inst.address().map(Operand::Address);
        let is_fixed =
            || !address.iter().flat_map(Operand::regs).any(|reg| self.holds_variable(reg));
        if let Some(place) = self.judge().spill(inst).filter(|_| inst.writes_memory() && is_fixed())
        {
            self.knowledge.write(place, &[]);
        }
        if inst.is_call() {
            self.lost_in_calls
                .iter()
                .for_each(|&reg| self.knowledge.write(Place::Register(reg), &[]));
        }
        for (&now, &then) in inst.dests.iter().zip(&then.dests) {
            match (now, then) {
                (Operand::Reg(now), Operand::Reg(then)) => self
                    .knowledge
                    .write(Place::Register(now), &[Name::whole(self.original.value(then))]),
                (_, Operand::Cell(cell)) => self.write_cell(cell),
                _ => self.forget_stack(),
            }
        }
        Ok(())
    }

    fn holds_variable(&self, reg: Reg) -> bool {
        let mut names = self.knowledge.at(Place::Register(reg)).iter();
        names.any(|name| self.original.is_variable(name.value))
    }

    /// Only a cell at another distance from the same index is sure to stay.
    fn write_cell(&mut self, written: Cell) {
        let original = &self.original;
        let index = |cell: Cell| cell.index.map(|reg| original.value(reg));
        self.knowledge.keep(Place::Bank(written.bank), |name| {
            let Value::Register(reg) = original.values.all[name.value] else { return false };
            let read = original.definitions.inst(original.function, reg).and_then(cell_read);
            read.is_some_and(|read| index(read) == index(written) && read.offset != written.offset)
        });
    }

    /// Says whether `inst` has no effect, and a result that means something.
    fn compute(&mut self, inst: &Inst, block: Block) -> bool {
        let judge = self.judge();
        let (moved, known) =
            (judge.moved(inst), self.original.evaluator().evaluate(inst, |reg| judge.known(reg)));
        let is_harmless = moved.is_some()
            || only_computes(inst)
            || matches!(known, Some(Value::OnStack(_)))
            || (judge.spill(inst).is_some() && !inst.writes_memory());
        if !is_harmless || inst.dests.iter().any(|dest| dest.reg().is_none()) {
            return false;
        }
        let mut results: SmallVec<[Names; 2]> = inst.dests.iter().map(|_| Names::new()).collect();
        for Computation { inst: then, .. } in
            self.candidates(inst, block).filter(|then| judge.agree(inst, then.inst).is_ok())
        {
            results
                .iter_mut()
                .zip(then.defs())
                .for_each(|(names, dest)| names.push(Name::whole(self.original.value(dest))));
        }
        // A variable may be a known constant on the first trip round a loop, and no longer after it.
        let reads_variable = || inst.uses().into_iter().any(|reg| self.holds_variable(reg));
        if results[0].is_empty() && moved.is_none() && (known.is_none() || reads_variable()) {
            return false;
        }
        results[0].extend(moved.into_iter().flatten());
        if let Some(known) = known {
            let is_on_stack = matches!(known, Value::OnStack(_));
            let value = self.original.values.id(known);
            self.on_stack.extend(is_on_stack.then_some(value));
            results[0].push(Name::whole(value));
        }
        inst.defs()
            .zip(results)
            .for_each(|(dest, names)| self.knowledge.write(Place::Register(dest), &names));
        true
    }

    /// Only those that have run on every way to `block`, or will in it, so that no name comes early.
    fn candidates(&self, inst: &Inst, block: Block) -> impl Iterator<Item = Computation<'a>> {
        let judge = self.judge();
        let in_registers = inst
            .uses()
            .into_iter()
            .flat_map(|reg| self.knowledge.at(Place::Register(reg)).iter().copied());
        let spilled = judge.spill(inst).into_iter().flat_map(|place| judge.read(place, Class::Int));
        let mut held: SmallVec<[ValueId; 8]> =
            in_registers.chain(spilled).map(|name| name.value).collect();
        held.sort_unstable();
        held.dedup();
        let all = self.original.computations_like(inst, &held).into_iter();
        all.filter(move |then| self.original.cfg.dominates(then.block, block))
    }

    /// What is wrong with an instruction that is none of the original's. The likeliest meaning is
    /// the first computation of the block whose result no place has held.
    fn diagnose(&self, inst: &Inst, position: Position) -> Cause<'a> {
        let is_due = |then: &&Inst| {
            let is_unseen =
                |dest| self.knowledge.possible_holders(self.original.value(dest)).is_empty();
            only_computes(then) && !then.sources.is_empty() && then.defs().any(is_unseen)
        };
        let insts = &self.original.function.blocks[position.block].insts;
        let computations = || insts.iter().filter(|then| only_computes(then));
        let wrong_value = |then: &Inst| match self.judge().agree(inst, then) {
            Err(Mismatch::Holds(place, value)) => Some(Cause::Holds(place, value)),
            _ => None,
        };
        let due = insts[..position.next.min(insts.len())]
            .iter()
            .find(|then| is_due(then) && !then.is_recomputable());
        let is_access = inst.address().is_some()
            && !inst.is(Op::Lea)
            && self.expected(position).is_none_or(|then| then.action != inst.action);
        match due {
            Some(then) if !is_access => wrong_value(then).unwrap_or(Cause::Differs(Some(then))),
            _ if is_access
                && inst.address().is_some_and(|address| {
                    self.original
                        .evaluator()
                        .locate(address, |reg| self.judge().known(reg))
                        .is_some()
                }) =>
            {
                Cause::Other(
                    "a spill must lie within the frame, and outside all that the program keeps there",
                )
            }
            // On a later trip round a loop, every result has been seen.
            _ => computations()
                .find_map(wrong_value)
                .unwrap_or(Cause::Differs(self.expected(position))),
        }
    }
}
