//! Whether an allocated instruction is one of the original's, on operands that hold the same values.

use tvm_isa::internal::{Class, Form as OpcodeForm, Op, Opcode};

use super::knowledge::Knowledge;
use super::name::{Form, Name, Names, Place, Value, forms_of};
use super::original::Original;
use crate::mir::{Action, Address, Base, Cell, Function, Inst, Operand, Reg};

pub(super) enum Mismatch {
    /// More than the registers differ.
    Shape,
    /// The place does not hold this register of the original.
    Holds(Place, Reg),
}

/// The state before an allocated instruction.
#[derive(Clone, Copy)]
pub(super) struct Judge<'j, 'a> {
    pub original: &'j Original<'a>,
    pub after: &'j Function,
    pub knowledge: &'j Knowledge,
}

fn same(is_same: bool) -> Result<(), Mismatch> {
    if is_same { Ok(()) } else { Err(Mismatch::Shape) }
}

fn without_targets(action: &Action) -> Action {
    let mut action = action.clone();
    action.successors_mut().fill(Function::ENTRY);
    action
}

impl Judge<'_, '_> {
    /// The constant or the address that a register is known to hold.
    pub fn known(&self, reg: Reg) -> Option<Value> {
        let wholes = self.knowledge.at(Place::Register(reg)).iter().filter_map(Name::as_whole);
        let mut values = wholes.map(|value| &self.original.values.all[value]);
        values
            .find(|value| {
                matches!(value, Value::Constant(_) | Value::InFrame(_) | Value::OnStack(_))
            })
            .cloned()
    }

    /// The bytes that `inst` accesses, if they are in the frame and in none of its objects.
    pub fn spill(&self, inst: &Inst) -> Option<Place> {
        let (opcode, address) = inst.opcode().zip(inst.address()).filter(|_| !inst.is(Op::Lea))?;
        let bytes = opcode.access_bytes().or(opcode.ty.map(|ty| ty.bytes()))?;
        let Value::InFrame(offset) =
            self.original.evaluator().locate(address, |reg| self.known(reg))?
        else {
            return None;
        };
        self.original.frame.is_free(offset, bytes.into()).then_some(Place::Spill { offset, bytes })
    }

    /// What a read of `place` finds. The low bytes of a wider spill will do for an int.
    pub fn read(&self, place: Place, class: Class) -> Names {
        let Place::Spill { offset, bytes } = place else { return self.knowledge.at(place).into() };
        let mut found = Names::new();
        for (_, stored) in self.knowledge.spills_from(offset, offset + 1) {
            let names = self.knowledge.at(Place::Spill { offset, bytes: stored }).iter().copied();
            if stored == bytes {
                found.extend(names.filter(|name| class == Class::Int || name.form == Form::Whole));
            } else if stored > bytes && class == Class::Int {
                found.extend(names.filter_map(|name| {
                    Some(Name::field(name.value, 0, name.bits_at(0)?.min(8 * bytes as u8)))
                }));
            }
        }
        found.sort_unstable();
        found
    }

    /// Whether `names` have all that the original reads of `reg`, or at most `most_bits` of it.
    fn suffice(&self, names: &[Name], reg: Reg, most_bits: u8) -> bool {
        let (value, is_int) =
            (self.original.value(reg), self.original.function.class(reg) == Class::Int);
        let needed = if is_int { self.original.widths.read[reg].min(most_bits) } else { u8::MAX };
        self.original.values.all[value] == Value::Undefined
            || forms_of(names, value).any(|name| name.bits_at(0).is_some_and(|bits| bits >= needed))
    }

    fn holds(&self, now: Reg, then: Reg) -> Result<(), Mismatch> {
        self.holds_low_bits(now, then, u8::MAX)
    }

    fn holds_low_bits(&self, now: Reg, then: Reg, most_bits: u8) -> Result<(), Mismatch> {
        let names = self.knowledge.at(Place::Register(now));
        // Before allocation, an index may be the float that it is converted from.
        let holds = match (self.after.class(now), self.original.function.class(then)) {
            (now, then) if now == then => None,
            (Class::Index, _) => Some(
                names.contains(&Name { value: self.original.value(then), form: Form::Converted }),
            ),
            _ => return Err(Mismatch::Shape),
        };
        if holds.unwrap_or_else(|| self.suffice(names, then, most_bits)) {
            Ok(())
        } else {
            Err(Mismatch::Holds(Place::Register(now), then))
        }
    }

    pub fn cells_agree(&self, now: Cell, then: Cell) -> Result<(), Mismatch> {
        same(
            (now.bank, now.offset, now.index.is_some())
                == (then.bank, then.offset, then.index.is_some()),
        )?;
        now.index.zip(then.index).map_or(Ok(()), |(now, then)| self.holds(now, then))
    }

    fn addresses_agree(
        &self,
        now: Address,
        then: Address,
        is_accessed: bool,
    ) -> Result<(), Mismatch> {
        let (original, frame) = (self.original, &self.original.frame);
        let known_then = |reg| Some(original.values.all[original.value(reg)].clone());
        // The registers of the original hold addresses that have moved already.
        let target = |then: Address| match original.evaluator().locate(then, known_then)? {
            Value::InFrame(offset) if then.base == Base::Fp => {
                frame.moved(offset, is_accessed).map(Value::InFrame)
            }
            other => Some(other),
        };
        let meet = |now: Address, then: Address| {
            target(then).is_some_and(|target| {
                original.evaluator().locate(now, |reg| self.known(reg)) == Some(target)
            })
        };
        if meet(now, then) {
            return Ok(());
        }
        same(now.index.map(|index| index.shift) == then.index.map(|index| index.shift))?;
        match (now.base, then.base) {
            (Base::Reg(own), Base::Reg(its)) => {
                same(now.offset == then.offset).and_then(|()| self.holds(own, its))?
            }
            (Base::Symbol(own), Base::Symbol(its)) => {
                same((own, now.offset) == (its, then.offset))?
            }
            _ => same(
                target(then).is_none()
                    && meet(Address { index: None, ..now }, Address { index: None, ..then }),
            )?,
        }
        now.index.zip(then.index).map_or(Ok(()), |(now, then)| self.holds(now.reg, then.reg))
    }

    fn operands_agree(&self, inst: &Inst, now: Operand, then: Operand) -> Result<(), Mismatch> {
        match (now, then) {
            (Operand::Reg(now), Operand::Reg(then)) => self.holds(now, then),
            (Operand::Cell(now), Operand::Cell(then)) => self.cells_agree(now, then),
            (Operand::Address(now), Operand::Address(then)) => {
                self.addresses_agree(now, then, !inst.is(Op::Lea))
            }
            (Operand::Address(_), Operand::Reg(then))
                if let Some(place @ Place::Spill { bytes, .. }) = self.spill(inst) =>
            {
                let names = self.read(place, self.original.function.class(then));
                if self.suffice(&names, then, 8 * bytes as u8) {
                    Ok(())
                } else {
                    Err(Mismatch::Holds(place, then))
                }
            }
            (_, Operand::Fp) => {
                let found = if now == Operand::Fp {
                    Some(Value::InFrame(0))
                } else {
                    now.reg().and_then(|reg| self.known(reg))
                };
                same(
                    found.is_some()
                        && found == self.original.frame.moved(0, false).map(Value::InFrame),
                )
            }
            _ => same(now == then),
        }
    }

    pub fn agree(&self, now: &Inst, then: &Inst) -> Result<(), Mismatch> {
        let shape = |inst: &Inst| {
            (
                inst.guard.map(|guard| guard.negated),
                inst.prior.is_some(),
                inst.sources.len(),
                inst.dests.len(),
            )
        };
        same(shape(now) == shape(then))?;
        let mut readings = Vec::new();
        if without_targets(&now.action) == without_targets(&then.action) {
            match self.mismatches(now, then, &now.sources) {
                none if none.is_empty() => return Ok(()),
                some => readings.push(some),
            }
        }
        let can_swap = |opcode: Opcode| {
            matches!(opcode.form(), OpcodeForm::Binary | OpcodeForm::Compare)
                && opcode.swapped().is_some_and(|swapped| Some(swapped) == now.opcode())
        };
        if then.opcode().is_some_and(can_swap) {
            let mut swapped = now.sources.clone();
            swapped.swap(0, 1);
            readings.push(self.mismatches(now, then, &swapped));
        }
        // A wrong value counts only if the shapes agree, and the reading with the fewest is the likeliest.
        readings
            .retain(|reading| !reading.iter().any(|mismatch| matches!(mismatch, Mismatch::Shape)));
        let likeliest = readings.into_iter().min_by_key(Vec::len).ok_or(Mismatch::Shape)?;
        likeliest.into_iter().next().map_or(Ok(()), Err)
    }

    fn mismatches(&self, now: &Inst, then: &Inst, sources: &[Operand]) -> Vec<Mismatch> {
        let dests = now.dests.iter().zip(&then.dests).map(|(&own, &its)| match (own, its) {
            (Operand::Reg(own), Operand::Reg(its)) => {
                same(self.after.class(own) == self.original.function.class(its))
            }
            (Operand::Cell(own), Operand::Cell(its)) => self.cells_agree(own, its),
            _ => same(own == its),
        });
        let sources = sources
            .iter()
            .zip(&then.sources)
            .map(|(&own, &its)| self.operands_agree(now, own, its));
        let guard =
            now.guard.zip(then.guard).map(|(own, its)| self.holds(own.predicate, its.predicate));
        // The old value lives on only in the result, so it may have come through the result's field.
        let result_bits = then.dest().map_or(u8::MAX, |dest| self.original.widths.read[dest]);
        let prior =
            now.prior.zip(then.prior).map(|(own, its)| self.holds_low_bits(own, its, result_bits));
        dests.chain(sources).chain(guard).chain(prior).filter_map(Result::err).collect()
    }
}
