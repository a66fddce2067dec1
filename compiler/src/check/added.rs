//! The names that an instruction gives its result by its own meaning, whatever the original has.

use tvm_isa::internal::{Class, Op, Type};

use super::agree::Judge;
use super::name::{Form, Name, Names, Place, Value};
use super::original::cell_read;
use crate::mir::{Action, Inst, Operand, Reg};

/// How the bits of a field become a register.
#[derive(Clone, Copy)]
struct Extraction {
    position: u8,
    bits: u8,
    is_signed: bool,
    /// Above this type, the register is 0.
    ty: Type,
}

impl Judge<'_, '_> {
    /// What a spill holds once `inst` has stored it.
    pub fn stored(&self, inst: &Inst, bytes: u32) -> Option<Names> {
        let value =
            inst.sources.get(1)?.reg().filter(|_| inst.is(Op::St) && inst.guard.is_none())?;
        let names = self.knowledge.at(Place::Register(value));
        if self.after.class(value) != Class::Int || bytes == self.original.machine.word.bytes() {
            return Some(names.into());
        }
        Some(
            names
                .iter()
                .filter_map(|name| {
                    Some(Name::field(name.value, 0, name.bits_at(0)?.min(8 * bytes as u8)))
                })
                .collect(),
        )
    }

    /// `None` if it neither moves, packs, unpacks nor converts.
    pub fn moved(&self, inst: &Inst) -> Option<Names> {
        let dest = inst.defs().next().filter(|_| inst.guard.is_none())?;
        let held = |reg: Reg| self.knowledge.at(Place::Register(reg));
        if let Some(source) = self.original.copied(self.after, inst) {
            return Some(held(source).into());
        }
        if cell_read(inst).is_some() {
            return Some(self.read_from_bank(inst));
        }
        let (opcode, word) = (inst.opcode()?, self.original.machine.word);
        let ty = opcode.destination_type(word).unwrap_or(word.ty());
        let extraction = |position: i64, bits: i64, is_signed| Extraction {
            position: position as u8,
            bits: bits as u8,
            is_signed,
            ty,
        };
        Some(match (opcode.op, &inst.sources[..]) {
            (Op::Ld | Op::LdS8 | Op::LdS16 | Op::LdS32, _) => {
                let (class, bytes) = (self.after.class(dest), opcode.access_bytes()?);
                let names = self.read(self.spill(inst)?, class);
                if class != Class::Int || bytes == word.bytes() {
                    return Some(names);
                }
                self.extracted(&names, extraction(0, 8 * i64::from(bytes), opcode.op != Op::Ld))
            }
            (Op::P2r, &[Operand::Reg(source)]) => held(source).into(),
            (Op::R2p, &[Operand::Reg(source)]) => {
                held(source).iter().filter_map(|name| self.as_predicate(*name)).collect()
            }
            (Op::Fp2int, &[source]) => {
                let constant = self.original.values.find(&Value::Constant(source));
                let floats = source
                    .reg()
                    .into_iter()
                    .flat_map(held)
                    .filter_map(Name::as_whole)
                    .chain(constant);
                floats.map(|value| Name { value, form: Form::Converted }).collect()
            }
            (Op::Mov, &[Operand::Reg(source)]) => {
                self.extracted(held(source), extraction(0, ty.bits().into(), false))
            }
            (
                Op::Extu | Op::Exts,
                &[Operand::Reg(source), Operand::Int(position), Operand::Int(bits)],
            ) => self.extracted(held(source), extraction(position, bits, opcode.op == Op::Exts)),
            (Op::Ins, &[Operand::Reg(source), Operand::Int(start), Operand::Int(length)]) => {
                let (start, length) = (start as u8, length as u8);
                let stays = |name: &&Name| {
                    let Form::Field { position, bits } = name.form else { return false };
                    let is_apart = position + bits <= start || start + length <= position;
                    is_apart && u32::from(position + bits) <= ty.bits()
                };
                let inserted = held(source).iter().filter_map(|name| {
                    Some(Name::field(name.value, start, name.bits_at(0)?.min(length)))
                });
                held(dest).iter().filter(stays).copied().chain(inserted).collect()
            }
            _ => return None,
        })
    }

    /// The lowest bit of an int is a predicate only if the int was made of one.
    fn as_predicate(&self, name: Name) -> Option<Name> {
        let is_predicate = match self.original.values.all[name.value] {
            Value::Register(reg) => self.original.function.class(reg) == Class::Predicate,
            Value::Constant(constant) => matches!(constant, Operand::Int(0 | 1)),
            Value::Recipe(Action::Op(opcode), _) => {
                opcode.destination_type(self.original.machine.word) == Some(Type::P)
            }
            Value::Recipe(Action::Own(ref meaning), _) => meaning.results[..] == [Type::P],
            _ => false,
        };
        name.bits_at(0).filter(|_| is_predicate).map(|_| Name::whole(name.value))
    }

    fn extracted(
        &self,
        names: &[Name],
        Extraction { position, bits, is_signed, ty }: Extraction,
    ) -> Names {
        let (values, widths) = (&self.original.values, &self.original.widths);
        let unused = 64 - self.original.machine.word.bits();
        // A sign is extended only as far as the type reaches.
        let (bits_that_count, keeps_sign) =
            (bits - u8::from(is_signed), is_signed && ty.bits() == 64 - unused);
        let comes_back = |name: Name| match values.all[name.value] {
            Value::Constant(Operand::Int(number)) => {
                let above = i128::from(number << unused >> unused) >> bits_that_count;
                above == 0 || (above == -1 && keeps_sign)
            }
            _ => self.original.first_holder[name.value].is_some_and(|reg| {
                widths.fits(reg, if keeps_sign { bits } else { bits_that_count }, keeps_sign)
            }),
        };
        let extract = |&name: &Name| {
            let held = name.bits_at(position)?;
            Some(if held >= bits && comes_back(name) {
                Name::whole(name.value)
            } else {
                Name::field(name.value, 0, held.min(bits))
            })
        };
        names.iter().filter_map(extract).collect()
    }

    fn read_from_bank(&self, inst: &Inst) -> Names {
        let (cell, original) = (cell_read(inst).expect("it reads a cell"), self.original);
        let name = |name: &Name| {
            let Value::Register(reg) = original.values.all[name.value] else { return None };
            let read = original.definitions.inst(original.function, reg)?;
            self.cells_agree(cell, cell_read(read)?).ok()?;
            match (inst.is(Op::Fp2int), read.is(Op::Fp2int)) {
                (true, false) => Some(Name { form: Form::Converted, ..*name }),
                (false, true) => None,
                _ => Some(*name),
            }
        };
        self.knowledge.at(Place::Bank(cell.bank)).iter().filter_map(name).collect()
    }
}
