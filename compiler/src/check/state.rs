//! What the checker knows at one point.

use hashbrown::HashMap;
use smallvec::SmallVec;

use crate::mir::{Reg, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Place {
    Register(Reg),
    Slot(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Value {
    /// A register of the function in SSA form.
    Register(Reg),
    /// The result of a numbered instruction that reads no register.
    Constant(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Whole,
    /// By `fp2int`.
    Converted,
    Field {
        position: u8,
        bits: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact {
    pub value: Value,
    pub form: Form,
}

impl Fact {
    pub fn whole(value: Value) -> Self {
        Self { value, form: Form::Whole }
    }

    pub fn converted(value: Value) -> Self {
        Self { value, form: Form::Converted }
    }

    pub fn field(value: Value, position: u8, bits: u8) -> Self {
        Self { value, form: Form::Field { position, bits } }
    }

    pub fn as_whole(self) -> Option<Value> {
        (self.form == Form::Whole).then_some(self.value)
    }

    pub fn is_field_outside(self, start: u8, length: u8) -> bool {
        matches!(self.form, Form::Field { position, bits } if position + bits <= start || start + length <= position)
    }
}

pub(super) struct State {
    /// Registers, then slots, so that a call need not look at the slots.
    places: [HashMap<Place, SmallVec<[Fact; 1]>>; 2],
}

fn side(place: Place) -> usize {
    usize::from(matches!(place, Place::Slot(_)))
}

impl State {
    pub fn from_list(facts: &[(Place, Fact)]) -> Self {
        let mut state = Self { places: Default::default() };
        facts.iter().for_each(|&(place, fact)| {
            state.places[side(place)].entry(place).or_default().push(fact)
        });
        state
    }

    pub fn facts(&self, place: Place) -> &[Fact] {
        self.places[side(place)].get(&place).map_or(&[], |facts| facts)
    }

    pub fn set(&mut self, place: Place, facts: impl IntoIterator<Item = Fact>) {
        self.places[side(place)].insert(place, facts.into_iter().collect());
    }

    pub fn forget(&mut self, is_lost: impl Fn(Reg) -> bool) {
        self.places[0].retain(|place, _| !matches!(*place, Place::Register(reg) if is_lost(reg)));
    }
}
