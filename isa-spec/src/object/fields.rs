//! The widths and codes on which the reader and the writer agree.

use crate::register::{Class, PerClass};

pub(super) const SECTIONS: usize = 5;
pub(super) const CODE_SECTION: usize = 3;

/// The opcode field of an extender's slot. An instruction has its place in the file's list, from 1.
/// The place after the last is for an instruction of the user's own, whose own number follows.
pub(super) const EXTENDER: u64 = 0;
pub(super) const OPCODE_BITS: u32 = 8;
pub(super) const MODE_BITS: u32 = 3;
pub(super) const CLASS_BITS: u32 = 3;
/// For the kind of a symbol, of a data item and of an extender.
pub(super) const KIND_BITS: u32 = 2;
/// For a scale, and for the size of an address in data, each as its logarithm.
pub(super) const SHIFT_BITS: u32 = 2;
/// For the position or the length of a piece of an address.
pub(super) const PIECE_BITS: u32 = 6;

pub(super) mod symbol_kind {
    pub const FUNCTION: u64 = 0;
    pub const DATA: u64 = 1;
    /// Also an alias, until the linking section says otherwise.
    pub const IMPORT: u64 = 2;
    pub const WEAK_IMPORT: u64 = 3;
}

pub(super) mod item_kind {
    pub const BYTES: u64 = 0;
    pub const ZEROS: u64 = 1;
    pub const ADDRESS: u64 = 2;
}

pub(super) mod extender_kind {
    pub const INTEGER: u64 = 0;
    pub const FLOAT: u64 = 1;
    pub const ADDRESS: u64 = 2;
}

/// What an operand is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Register,
    Cell,
    Short,
    /// Its value is in the slot before.
    Extended,
    Piece,
    Address,
    /// A base that is stepped after the access.
    Stepped,
    Upper,
}

impl Mode {
    pub(super) const ALL: [Self; 8] = [
        Self::Register,
        Self::Cell,
        Self::Short,
        Self::Extended,
        Self::Piece,
        Self::Address,
        Self::Stepped,
        Self::Upper,
    ];
}

/// The bits of a register's number in each class.
pub(super) type Widths = PerClass<u32>;

/// The codes of `%sp` and `%fp` follow those of the classes.
pub(super) const SP_CODE: u64 = Class::ALL.len() as u64;
pub(super) const FP_CODE: u64 = SP_CODE + 1;
