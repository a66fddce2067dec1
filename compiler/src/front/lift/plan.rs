//! How each call of the text passes its values on the new machine.
//!
//! Among themselves the text's functions keep the text's convention: what lay on the stack stays
//! where it was, and what was listed but no longer finds a register goes through a mailbox in the
//! data, which the receiver empties at once. That needs no knowledge of types. The host, IR and other
//! files have the new machine's convention, so a call to or from them is converted by its signature.

use hashbrown::HashMap;
use tvm_isa::internal::{Class, Count, PerClass, SymbolId};

use super::signature::Signature;
use super::stack::Reach;

/// The bytes of the mailbox for one value.
pub(super) const LETTER_BYTES: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Convention {
    /// The text's own.
    Kept,
    /// The new machine's.
    Converted(Signature),
}

pub(super) struct Plan {
    /// The bits of an int register that the text can tell apart.
    pub int_bits: u32,
    pub mailbox: SymbolId,
    pub mailbox_bytes: u32,
    /// How many of each class the kept convention may use.
    pub registers: PerClass<Count>,
    /// Of the text's functions.
    pub reach: HashMap<SymbolId, Reach>,
    pub results: HashMap<SymbolId, Vec<Class>>,
    pub conventions: HashMap<SymbolId, Result<Convention, String>>,
    /// The output makes these local, so that no later link can call them.
    pub hidden: Vec<SymbolId>,
    /// The text and other code may call each other through pointers.
    pub shares_pointers: bool,
}

impl Plan {
    /// The classes that a function of the text returns.
    pub fn results_of(&self, function: SymbolId) -> Option<&[Class]> {
        self.results.get(&function).map(Vec::as_slice)
    }

    pub fn reach_within(&self, function: SymbolId) -> Option<Reach> {
        self.reach.get(&function).copied()
    }

    pub fn own_convention(&self, function: SymbolId) -> Result<Convention, String> {
        self.conventions[&function].clone()
    }
}
