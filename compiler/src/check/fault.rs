//! Why an allocation is wrong, and how that is said.

use super::agree::Judge;
use super::name::{Form, Name, Place, Value};
use crate::mir::{Function, Inst, Location, Operand, Reg};

pub(super) enum Cause<'a> {
    /// The place does not hold this register of the original.
    Holds(Place, Reg),
    /// The original has this here, or nothing more.
    Differs(Option<&'a Inst>),
    NotRestored(Reg),
    Other(&'static str),
}

pub(crate) struct Fault {
    /// Of the allocated instruction.
    pub location: Option<Location>,
    pub message: String,
}

/// How the caller's users know the parts of the two functions.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub original_value: &'a dyn Fn(Reg) -> String,
    pub original_inst: &'a dyn Fn(&Inst) -> String,
    pub allocated_inst: &'a dyn Fn(&Function, &Inst) -> String,
}

const MOST_SHOWN: usize = 3;

impl Judge<'_, '_> {
    /// `insts` are those of the block up to the one at fault.
    pub(super) fn explain(&self, insts: &[Inst], cause: Cause, wording: Wording) -> Fault {
        let mut inst = insts.last().expect("an instruction is at fault");
        let message = match cause {
            Cause::Holds(place, expected) => {
                // A wrong constant is the fault of the instruction that makes it.
                let is_constant = !self.original.is_variable(self.original.value(expected));
                let writer = insts
                    .iter()
                    .rev()
                    .skip(1)
                    .find(|earlier| earlier.defs().any(|reg| place == Place::Register(reg)));
                let maker = writer.filter(|writer| {
                    is_constant && writer.is_recomputable() && !self.is_constant_of_original(place)
                });
                inst = maker.unwrap_or(inst);
                let expected = (wording.original_value)(expected);
                format!(
                    "{} should hold {expected}, but holds {}",
                    self.show_place(place),
                    self.show_held(place, wording)
                )
            }
            Cause::Differs(Some(expected)) => format!(
                "this is not the same program: expected {}",
                (wording.original_inst)(expected)
            ),
            Cause::Differs(None) => {
                "this is not the same program: allocation may not add such an instruction"
                    .to_owned()
            }
            Cause::NotRestored(reg) => {
                let place = Place::Register(reg);
                format!(
                    "{} is callee-saved, and should hold the caller's value, but holds {}",
                    self.show_place(place),
                    self.show_held(place, wording)
                )
            }
            Cause::Other(message) => message.to_owned(),
        };
        Fault {
            location: inst.location,
            message: format!("at `{}`, {message}", (wording.allocated_inst)(self.after, inst)),
        }
    }

    fn is_constant_of_original(&self, place: Place) -> bool {
        let (original, names) = (self.original, self.knowledge.at(place));
        original.function.insts().flat_map(Inst::defs).any(|reg| {
            original.definitions.block(reg).is_some_and(|block| original.cfg.is_reached(block))
                && names.contains(&Name::whole(original.value(reg)))
        })
    }

    fn show_place(&self, place: Place) -> String {
        match place {
            Place::Register(reg) => self.after.show_reg(reg),
            Place::Spill { offset, .. } => format!("[%fp+#{offset}]"),
            Place::Bank(bank) => self.after.banks[bank].name.clone(),
        }
    }

    fn show_held(&self, place: Place, wording: Wording) -> String {
        let show = |name: &Name| {
            let value = match self.original.values.all[name.value] {
                Value::Register(reg) => (wording.original_value)(reg),
                Value::Callers(reg) => format!("the caller's {}", self.after.show_reg(reg)),
                Value::Constant(Operand::Int(number)) => format!("the constant {number}"),
                Value::Constant(_) | Value::Recipe(..) => "another constant".to_owned(),
                Value::InFrame(offset) => format!("%fp + {offset}"),
                Value::OnStack(offset) => format!("%sp + {offset}"),
                Value::Undefined => "no value".to_owned(),
            };
            match name.form {
                Form::Whole => value,
                Form::Converted => format!("the conversion of {value}"),
                Form::Field { position, bits } => {
                    format!("{bits} bits of {value} at bit {position}")
                }
            }
        };
        let shown: Vec<_> = self.knowledge.at(place).iter().take(MOST_SHOWN).map(show).collect();
        if shown.is_empty() {
            "no value that is the same on every way here".to_owned()
        } else {
            shown.join(", and ")
        }
    }
}
