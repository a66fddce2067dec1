//! Rewrites the code for values that have no register of their own, for the spiller and the packer.
//!
//! Such a value lives in its home. An instruction that names it gets a tiny new range instead, which
//! is fetched from the home just before, and put away just after. Afterwards nothing names the value.
//! A predicate passes through an int register on its way.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;
use tvm_isa::internal::{Class, Description, Form, Op, Type};

use super::slots::spill_slot;
use crate::mir::{Address, Base, Function, Inst, Location, Operand, Reg, Slot, Tag};

#[derive(Clone)]
pub(super) enum Home {
    /// The instruction that gives the value anywhere.
    Recipe(Box<Inst>),
    Slot(Slot),
    /// For a predicate on a machine that may not spill.
    Int(Reg),
    Field(Field),
}

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub container: Reg,
    pub position: u8,
    pub bits: u8,
    pub is_signed: bool,
}

pub(super) type Homes = SecondaryMap<Reg, Option<Home>>;

/// The type by which a value of `class` reaches its home.
pub(super) fn stored_type(machine: &Description, class: Class) -> Type {
    machine.whole(if class == Class::Predicate { Class::Int } else { class })
}

/// The only registers that it adds are the tiny ranges.
pub(super) fn move_to_homes(function: &mut Function, machine: &Description, homes: &Homes) {
    let out = Vec::new();
    let mut rewriter = Rewriter { function, machine, homes, out, location: None, fresh: None };
    for block in rewriter.function.blocks.keys() {
        let insts = &mut rewriter.function.blocks[block].insts;
        if !insts.iter().any(|inst| names_any(inst, homes)) {
            continue;
        }
        rewriter.fresh = None;
        for inst in std::mem::take(insts) {
            rewriter.instruction(inst);
        }
        rewriter.function.blocks[block].insts = std::mem::take(&mut rewriter.out);
    }
}

fn names_any(inst: &Inst, homes: &Homes) -> bool {
    let mut found = false;
    inst.visit_references(&mut |reg, _| found |= homes[reg].is_some());
    found
}

/// The tiny range that stands for a value in one instruction.
#[derive(Clone, Copy)]
struct StandIn {
    value: Reg,
    temporary: Reg,
}

/// What the last instruction wrote. It is still in its temporary, so the next need not fetch it.
#[derive(Clone, Copy)]
struct Fresh {
    stand_in: StandIn,
    /// Where the code that puts it away starts.
    put_away_at: usize,
}

struct Rewriter<'a> {
    function: &'a mut Function,
    machine: &'a Description,
    homes: &'a Homes,
    /// The new code of the block so far.
    out: Vec<Inst>,
    location: Option<Location>,
    fresh: Option<Fresh>,
}

impl Rewriter<'_> {
    fn instruction(&mut self, mut inst: Inst) {
        let fresh = self.fresh.take();
        let fresh_value = fresh.map(|fresh| fresh.stand_in.value);
        self.location = inst.location;
        if self.is_idle(&inst) {
            return;
        }
        // A copy to or from a home needs no temporary.
        if let Some((dest, source)) = inst.as_copy() {
            match (self.has_home(dest), self.has_home(source)) {
                (true, false) => return self.put_away(dest, source),
                (false, true) if fresh_value != Some(source) => return self.fetch(source, dest),
                _ => {}
            }
        }
        self.fold_slot(&mut inst, fresh_value);

        let mut stand_ins = self.fetch_sources(&inst, fresh);
        let mut written = SmallVec::<[StandIn; 2]>::new();
        for value in inst.defs().filter(|&reg| self.homes[reg].is_some()) {
            let read = stand_ins.iter().find(|read| read.value == value).copied();
            written.push(read.unwrap_or_else(|| self.new_stand_in(value)));
        }
        stand_ins.extend_from_slice(&written);
        inst.visit_regs_mut(|reg| {
            if let Some(stand_in) = stand_ins.iter().find(|stand_in| stand_in.value == *reg) {
                *reg = stand_in.temporary;
            }
        });
        self.out.push(inst);
        if let [stand_in] = written[..]
            && !self.is_predicate(stand_in.value)
        {
            self.fresh = Some(Fresh { stand_in, put_away_at: self.out.len() });
        }
        for StandIn { value, temporary } in written {
            self.put_away(value, temporary);
        }
    }

    fn fetch_sources(&mut self, inst: &Inst, fresh: Option<Fresh>) -> SmallVec<[StandIn; 4]> {
        let mut values = inst.uses();
        values.retain(|reg| self.has_home(*reg));
        let mut stand_ins = SmallVec::new();
        if let Some(Fresh { stand_in, put_away_at }) = fresh
            && let Some(at) = values.iter().position(|&value| value == stand_in.value)
        {
            values.remove(at);
            stand_ins.push(stand_in);
            // Nothing will see what was put away, if it is overwritten at once.
            if inst.defs().any(|reg| reg == stand_in.value) {
                self.out.truncate(put_away_at);
            }
        }
        // A predicate needs an int register, which is easier to find before the ints are loaded.
        values.sort_by_key(|&value| !self.is_predicate(value));
        for value in values {
            let stand_in = self.new_stand_in(value);
            self.fetch(value, stand_in.temporary);
            stand_ins.push(stand_in);
        }
        stand_ins
    }

    /// Whether `inst` only gives a home what it already has.
    fn is_idle(&self, inst: &Inst) -> bool {
        if inst.dest().is_some_and(|dest| matches!(self.homes[dest], Some(Home::Recipe(_)))) {
            return true;
        }
        let slots = match (inst.as_copy(), inst.opcode().map(|opcode| opcode.op)) {
            (Some((dest, source)), _) => [self.slot(dest), self.slot(source)],
            (_, Some(Op::Ld)) => [inst.dest().and_then(|reg| self.slot(reg)), spill_slot(inst)],
            (_, Some(Op::St)) => {
                [spill_slot(inst), inst.sources[1].reg().and_then(|reg| self.slot(reg))]
            }
            _ => return false,
        };
        matches!(slots, [Some(to), Some(from)] if to == from)
    }

    /// `op d, a, b` -> `op d, a, [slot of b]`, with `memory_operands`. A comparison may take
    /// it first, and is turned round when the allocation is applied.
    fn fold_slot(&mut self, inst: &mut Inst, fresh: Option<Reg>) {
        let Some(opcode) = inst.opcode() else { return };
        if !self.machine.memory_operands || opcode.memory_source().is_none() {
            return;
        }
        // Not beside a constant, which may have taken the extender that a far slot needs.
        let [Operand::Reg(first), Operand::Reg(second)] = inst.sources[..] else { return };
        let foldable = |reg: Reg| {
            let stays = first == second || inst.prior == Some(reg) || fresh == Some(reg);
            self.slot(reg).filter(|_| !stays)
        };
        let can_turn = opcode.swapped().is_some() && opcode.form() == Form::Compare;
        if let Some(slot) = foldable(second) {
            inst.sources[1] = slot_address(slot).into();
        } else if let Some(slot) = foldable(first).filter(|_| can_turn) {
            inst.sources[0] = slot_address(slot).into();
        } else {
            return;
        }
        inst.spill = true;
    }

    fn fetch(&mut self, value: Reg, into: Reg) {
        let ty = stored_type(self.machine, self.function.class(value));
        let carrier = match self.home(value) {
            Home::Recipe(recipe) => {
                let recipe = Inst::clone(recipe);
                return self.push(Inst {
                    dests: [into.into()].into(),
                    tag: recipe.tag.map(Tag::repeated),
                    ..recipe
                });
            }
            &Home::Int(holder) => holder,
            &Home::Slot(slot) => {
                let carrier = self.carrier(into);
                let load = Inst::op(Op::Ld.on(ty), carrier, &[slot_address(slot).into()]);
                self.push(Inst { spill: true, ..load });
                carrier
            }
            &Home::Field(Field { container, position, bits, is_signed }) => {
                let carrier = self.carrier(into);
                let extract = if is_signed { Op::Exts } else { Op::Extu };
                self.push(Inst::op(
                    extract.on(ty),
                    carrier,
                    &field_sources(container, position, bits),
                ));
                carrier
            }
        };
        if carrier != into {
            self.push(Inst::op(Op::R2p.bare(), into, &[carrier.into()]));
        }
    }

    fn put_away(&mut self, value: Reg, from: Reg) {
        let ty = stored_type(self.machine, self.function.class(value));
        let carrier = match *self.home(value) {
            Home::Int(holder) => holder,
            _ => self.carrier(from),
        };
        if carrier != from {
            self.push(Inst::op(Op::P2r.bare(), carrier, &[from.into()]));
        }
        match *self.home(value) {
            Home::Slot(slot) => {
                let store = Inst::store(Op::St.on(ty), slot_address(slot), carrier.into());
                self.push(Inst { spill: true, ..store });
            }
            Home::Field(field) => self.insert(field, carrier, carrier != from),
            Home::Int(_) | Home::Recipe(_) => {}
        }
    }

    /// Without `bit_field` the shifts that stand for `ins` destroy its source, which is therefore a
    /// second result. That is a copy, unless the source `is_spent` anyway.
    fn insert(
        &mut self,
        Field { container, position, bits, .. }: Field,
        mut source: Reg,
        is_spent: bool,
    ) {
        let destroys = !self.machine.has.bit_field;
        if destroys && !is_spent {
            let copy = self.function.new_reg(Class::Int);
            self.push(Inst::copy(copy, source));
            source = copy;
        }
        let opcode = Op::Ins.on(self.machine.word.ty());
        let mut insert = Inst::op(opcode, container, &field_sources(source, position, bits));
        insert.dests.extend(destroys.then_some(Operand::Reg(source)));
        self.push(Inst { prior: Some(container), ..insert });
    }

    /// The register that takes the value of `reg` to or from its home: a new int for a predicate.
    fn carrier(&mut self, reg: Reg) -> Reg {
        if self.is_predicate(reg) { self.function.new_reg(Class::Int) } else { reg }
    }

    fn new_stand_in(&mut self, value: Reg) -> StandIn {
        StandIn { value, temporary: self.function.new_reg_like(value) }
    }

    fn push(&mut self, inst: Inst) {
        self.out.push(inst.at(self.location));
    }

    fn has_home(&self, reg: Reg) -> bool {
        self.homes[reg].is_some()
    }

    fn home(&self, value: Reg) -> &Home {
        self.homes[value].as_ref().expect("only a value with a home is fetched or put away")
    }

    fn slot(&self, reg: Reg) -> Option<Slot> {
        if let Some(Home::Slot(slot)) = self.homes[reg] { Some(slot) } else { None }
    }

    fn is_predicate(&self, reg: Reg) -> bool {
        self.function.class(reg) == Class::Predicate
    }
}

fn slot_address(slot: Slot) -> Address {
    Address::new(Base::Slot(slot), 0)
}

fn field_sources(source: Reg, position: u8, bits: u8) -> [Operand; 3] {
    [source.into(), Operand::Int(position.into()), Operand::Int(bits.into())]
}
