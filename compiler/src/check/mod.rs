//! Proves that each use after allocation sees the value that it saw before.
//!
//! The checker keeps the function as it was in SSA form, and numbers its instructions. It then runs
//! the allocated code symbolically. Each register and spill slot holds a set of facts: that it is
//! some value, the conversion of one, or that a bit field in it is. A numbered instruction must find
//! its original sources in its operands, and defines its original results. Any other instruction can
//! only move facts, or make a constant. An edge renames the inputs of phis, and where edges meet only
//! the facts common to all remain.
//!
//! It sees nothing of how the allocator worked. It does not prove the frame's offsets, or the saving
//! of callee-saved registers, which `--strict` tests at run time. That a value is narrow enough for
//! its field it takes from the same analysis as the packer.

mod snapshot;
mod state;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use smallvec::SmallVec;
use tvm_isa::internal::{Class, Description, Op};

use crate::allocate::{slot_reference, spill_slot};
use crate::analysis::{Cfg, Liveness};
use crate::mir::{Action, Base, Block, Function, Inst, Names, Operand, Origin, Reg, Slot};
pub(crate) use snapshot::Snapshot;
use state::{Fact, Place, State, Value};

impl Snapshot {
    pub fn check(
        &self,
        function: &Function,
        machine: &Description,
        names: Names,
    ) -> Result<(), String> {
        let mut seen = SecondaryMap::<Origin, u32>::new();
        function.insts().filter_map(|inst| inst.origin).for_each(|origin| seen[origin] += 1);
        if let Some((_, lost)) = self.insts.iter().find(|(origin, _)| seen[*origin] != 1) {
            return Err(format!("`{}` is lost or repeated", function.show_inst(lost, names)));
        }
        let cfg = function.cfg();
        let (registers, slots) =
            (Liveness::of_registers(function, &cfg), Liveness::new(function, &cfg, slot_reference));
        Checker { before: self, function, machine, cfg, registers, slots }.run().map_err(
            |(block, inst, cause)| {
                format!("in {block}, `{}`: {cause}", function.show_inst(inst, names))
            },
        )
    }
}

struct Checker<'a> {
    before: &'a Snapshot,
    function: &'a Function,
    machine: &'a Description,
    cfg: Cfg,
    registers: Liveness,
    slots: Liveness<Slot>,
}

impl<'a> Checker<'a> {
    /// Facts only ever shrink, so a use that fails on the way would fail at the fixed point too.
    fn run(&self) -> Result<(), (Block, &'a Inst, String)> {
        let mut at_entry = SecondaryMap::<Block, Option<Vec<(Place, Fact)>>>::new();
        let mut pending = BTreeSet::from([(0, Function::ENTRY)]);
        while let Some((_, block)) = pending.pop_first() {
            let mut state = State::from_list(at_entry[block].as_deref().unwrap_or_default());
            for inst in &self.function.blocks[block].insts {
                self.execute(&mut state, inst).map_err(|cause| (block, inst, cause))?;
            }
            for next in self.function.blocks[block].distinct_successors() {
                let mut arriving = self.across_edge(&state, block, next);
                if let Some(known) = &at_entry[next] {
                    arriving.retain(|fact| known.binary_search(fact).is_ok());
                }
                if at_entry[next].as_ref().is_none_or(|known| known.len() != arriving.len()) {
                    at_entry[next] = Some(arriving);
                    pending.insert((self.cfg.order(next), next));
                }
            }
        }
        Ok(())
    }

    fn across_edge(&self, state: &State, mut from: Block, to: Block) -> Vec<(Place, Fact)> {
        let phis = self.before.phis.get(to).map_or(&[][..], Vec::as_slice);
        while !self.before.phis.is_valid(from) {
            from = self.cfg.predecessors[from][0];
        }
        let mut renamed = HashMap::<Value, SmallVec<[Value; 1]>>::new();
        for phi in phis {
            let value =
                self.before.input_value(self.function, self.machine, phi.dest, phi.input(from));
            value.into_iter().for_each(|value| {
                renamed.entry(value).or_default().push(Value::Register(phi.dest))
            });
        }
        let redefined: hashbrown::HashSet<_> =
            phis.iter().map(|phi| Value::Register(phi.dest)).collect();
        let live = self.registers.live_in[to]
            .iter()
            .map(|&reg| Place::Register(reg))
            .chain(self.slots.live_in[to].iter().map(|&slot| Place::Slot(slot)));
        let mut facts = Vec::new();
        for (place, fact) in
            live.flat_map(|place| state.facts(place).iter().map(move |&fact| (place, fact)))
        {
            facts.extend((!redefined.contains(&fact.value)).then_some((place, fact)));
            facts.extend(
                renamed
                    .get(&fact.value)
                    .into_iter()
                    .flatten()
                    .map(|&value| (place, Fact { value, ..fact })),
            );
        }
        facts.sort_unstable();
        facts.dedup();
        facts
    }

    fn execute(&self, state: &mut State, inst: &Inst) -> Result<(), String> {
        let mut is_physical = true;
        inst.visit_references(&mut |reg, _| is_physical &= !self.function.is_virtual(reg));
        if !is_physical || inst.prior.is_some_and(|prior| Some(prior) != inst.dest()) {
            return Err(
                "a register is still virtual, or is not the one whose old value is kept".into()
            );
        }
        let Some(original) = inst.origin.map(|origin| &self.before.insts[origin]) else {
            return self.execute_added(state, inst);
        };
        self.check_uses(state, inst, original)?;
        if inst.is_call() {
            let is_lost = |reg: Reg| {
                self.machine
                    .caller_saved(self.function.class(reg))
                    .at_least(self.function.regs[reg].number.map_or(0, |it| u64::from(it) + 1))
            };
            state.forget(is_lost);
        }
        for (dest, defined) in inst.defs().zip(original.defs()) {
            let value = Value::Register(defined);
            state.set(
                Place::Register(dest),
                [if self.function.class(dest) == Class::Index {
                    Fact::converted(value)
                } else {
                    Fact::whole(value)
                }],
            );
        }
        Ok(())
    }

    fn check_uses(&self, state: &State, inst: &Inst, original: &Inst) -> Result<(), String> {
        let guards = inst.guard.zip(original.guard).map(|(a, b)| (a.predicate, b.predicate));
        if inst.guard.map(|it| it.negated) != original.guard.map(|it| it.negated)
            || inst.sources.len() != original.sources.len()
        {
            return Err("its guard or its operands have changed".into());
        }
        guards.into_iter().chain(inst.prior.zip(original.prior)).try_for_each(|(now, then)| {
            self.expect(state, Place::Register(now), then, Fact::whole)
        })?;
        let written =
            inst.dests.iter().zip(&original.dests).filter(|(_, then)| then.reg().is_none());
        written
            .into_iter()
            .try_for_each(|(now, then)| self.check_operand(state, inst, *now, *then))?;
        let in_order = |order: &mut dyn Iterator<Item = &Operand>| {
            order
                .zip(&original.sources)
                .try_for_each(|(now, then)| self.check_operand(state, inst, *now, *then))
        };
        let is_same =
            inst.opcode() == original.opcode() || (inst.is(Op::Fp2int) && original.is(Op::Mov));
        let straight = if is_same {
            in_order(&mut inst.sources.iter())
        } else {
            Err("its opcode has changed".to_owned())
        };
        match (&inst.sources[..], original.opcode().and_then(|it| it.swapped())) {
            ([a, b, rest @ ..], Some(swapped))
                if straight.is_err() && inst.opcode() == Some(swapped) =>
            {
                in_order(&mut [b, a].into_iter().chain(rest)).or(straight)
            }
            _ => straight,
        }
    }

    fn check_operand(
        &self,
        state: &State,
        inst: &Inst,
        now: Operand,
        then: Operand,
    ) -> Result<(), String> {
        let without_registers = |mut operand: Operand| {
            operand.visit_regs_mut(&mut |reg| *reg = Reg::from_u32(0));
            operand
        };
        if let (Operand::Address(address), Operand::Reg(then)) = (now, then)
            && let (Base::Slot(slot), true) = (address.base, inst.spill)
        {
            return self.expect(state, Place::Slot(slot), then, Fact::whole);
        }
        if without_registers(now) != without_registers(then) {
            return Err("an operand has changed".into());
        }
        let kind = if matches!(now, Operand::Cell(_)) { Fact::converted } else { Fact::whole };
        now.regs()
            .zip(then.regs())
            .try_for_each(|(now, then)| self.expect(state, Place::Register(now), then, kind))
    }

    fn expect(
        &self,
        state: &State,
        place: Place,
        wanted: Reg,
        kind: fn(Value) -> Fact,
    ) -> Result<(), String> {
        if state.facts(place).contains(&kind(self.before.value(wanted))) {
            return Ok(());
        }
        let place = match place {
            Place::Register(reg) => self.function.show_reg(reg),
            Place::Slot(slot) => slot.to_string(),
        };
        Err(format!("{place} does not hold {}", self.function.show_reg(wanted)))
    }

    fn execute_added(&self, state: &mut State, inst: &Inst) -> Result<(), String> {
        let of = |operand: Operand| {
            operand.reg().map(|reg| state.facts(Place::Register(reg)).to_vec()).unwrap_or_default()
        };
        let (op, dest) = (inst.opcode().map(|opcode| opcode.op), inst.dest().map(Place::Register));
        let (place, facts) = match (op, spill_slot(inst).map(Place::Slot), &inst.sources[..]) {
            _ if matches!(inst.action, Action::Jump(_)) => return Ok(()),
            _ if inst.guard.is_some() => (None, Vec::new()),
            _ if inst.is_recomputable() => {
                (dest, Vec::from_iter(self.before.constant(inst).map(Fact::whole)))
            }
            (Some(Op::St), slot, &[_, value]) => (slot, of(value)),
            (Some(Op::Ld), Some(slot), _) => (dest, state.facts(slot).to_vec()),
            (None | Some(Op::P2r | Op::R2p), _, &[source]) => (dest, of(source)),
            (Some(Op::Fp2int), _, &[source]) => (
                dest,
                of(source).into_iter().filter_map(Fact::as_whole).map(Fact::converted).collect(),
            ),
            (Some(Op::Ins), _, &[source, Operand::Int(position), Operand::Int(bits)]) => {
                let kept = of(inst.dests[0])
                    .into_iter()
                    .filter(|fact| fact.is_field_outside(position as u8, bits as u8));
                (
                    dest,
                    kept.chain(
                        of(source)
                            .into_iter()
                            .filter_map(Fact::as_whole)
                            .map(|it| Fact::field(it, position as u8, bits as u8)),
                    )
                    .collect(),
                )
            }
            (
                Some(op @ (Op::Extu | Op::Exts)),
                _,
                &[source, Operand::Int(position), Operand::Int(bits)],
            ) => {
                let fits = |value: Value| match value {
                    Value::Register(reg) => {
                        i64::from(if op == Op::Exts {
                            self.before.widths[reg].signed
                        } else {
                            self.before.widths[reg].unsigned
                        }) <= bits
                    }
                    Value::Constant(_) => self.before.values.iter().any(|(reg, it)| {
                        *it == Some(value)
                            && i64::from(
                                self.before.widths[reg]
                                    .unsigned
                                    .min(self.before.widths[reg].signed),
                            ) <= bits
                    }),
                };
                let fields = of(source).into_iter().filter(|&fact| {
                    fact == Fact::field(fact.value, position as u8, bits as u8) && fits(fact.value)
                });
                (dest, fields.map(|fact| Fact::whole(fact.value)).collect())
            }
            _ => (None, Vec::new()),
        };
        state.set(place.ok_or("allocation may not add such an instruction")?, facts);
        Ok(())
    }
}
