//! What `--strict` follows: which registers hold a value, and what a callee must preserve.

use std::sync::Arc;

use cranelift_entity::PrimaryMap;
use tvm_isa::internal::{Class, Register};

use crate::guest::Guest;
use crate::load::{FunctionId, Image, Slot};
use crate::outcome::TrapCause;

/// The named registers of one numbering, by what a call does to them.
#[derive(Default)]
struct Roles {
    lost: Vec<Slot>,
    preserved: Vec<Slot>,
}

#[derive(Clone)]
pub(crate) struct Strict {
    /// One for each of the guest's words.
    pub holds_value: Vec<bool>,
    /// The callee-saved registers at the entry of each activation, one run after another.
    saved: Vec<u64>,
    roles: Arc<PrimaryMap<FunctionId, Arc<Roles>>>,
}

impl Strict {
    pub fn new(image: &Image, guest: &Guest) -> Self {
        let roles_of = |function| {
            let mut roles = Roles::default();
            for (register, slot) in image.numbering(function).registers() {
                let Register::Numbered(class, number) = register else { continue };
                if image.machine.is_callee_saved(class, number) {
                    roles.preserved.push(slot);
                } else if image.is_shared() || class == Class::Index {
                    roles.lost.push(slot);
                }
            }
            Arc::new(roles)
        };
        let common = image.is_shared().then(|| roles_of(image.entry));
        let roles = image.functions.keys().map(|id| common.clone().unwrap_or_else(|| roles_of(id)));
        let mut strict =
            Self { holds_value: Vec::new(), saved: Vec::new(), roles: Arc::new(roles.collect()) };
        strict.holds_value.resize(guest.words.len(), true);
        let parameters = image.functions[image.entry].parameter_slots();
        strict.enter(image, guest, image.entry, parameters, false);
        strict
    }

    /// The innermost activation has just been given to `function`, and is passed `arguments`.
    pub fn enter(
        &mut self,
        image: &Image,
        guest: &Guest,
        function: FunctionId,
        arguments: impl Iterator<Item = Slot>,
        is_tail: bool,
    ) {
        self.holds_value.resize(guest.words.len(), true);
        let base = guest.registers();
        if guest.shared {
            self.lose(guest, function);
        } else {
            self.holds_value[base..][..image.numbering(function).slots as usize].fill(false);
        }
        let owner = &image.functions[function];
        let end = guest.activation + owner.activation_words as usize;
        self.holds_value[end - owner.cells as usize..end].fill(true);
        for slot in arguments.chain([Slot::SP, Slot::FP]) {
            self.holds_value[base + slot.index()] = true;
        }
        if !is_tail {
            self.saved.extend(self.roles[function].preserved.iter().map(|&slot| guest.get(slot)));
        }
    }

    /// Forgets the registers of `function`, the innermost, that do not survive a call.
    pub fn lose(&mut self, guest: &Guest, function: FunctionId) {
        for slot in &self.roles[function].lost {
            self.holds_value[guest.registers() + slot.index()] = false;
        }
    }

    pub fn check_preserved(
        &self,
        image: &Image,
        guest: &Guest,
        function: FunctionId,
    ) -> Result<(), TrapCause> {
        let preserved = &self.roles[function].preserved;
        let saved = &self.saved[self.saved.len() - preserved.len()..];
        match preserved.iter().zip(saved).find(|&(&slot, &value)| guest.get(slot) != value) {
            Some((&slot, _)) => Err(TrapCause::CalleeSavedChanged(
                image.numbering(function).register(slot).to_string(),
            )),
            None => Ok(()),
        }
    }

    pub fn leave(&mut self, function: FunctionId) {
        self.saved.truncate(self.saved.len() - self.roles[function].preserved.len());
    }
}
