//! Data objects and their initial contents.

use super::{Reference, Target};
use crate::opcode::Type;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Data {
    /// A write to constant data traps.
    pub constant: bool,
    /// A power of two.
    pub alignment: u32,
    pub items: Vec<DataItem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DataItem {
    Bytes(Vec<u8>),
    Zeros(u64),
    /// The address `plus`, less the address `minus`, cut to the integer type `ty`.
    Address {
        ty: Type,
        plus: Reference,
        minus: Option<Target>,
    },
}

impl Data {
    /// Appends `item`, joining it to a last item of the same kind.
    pub fn push(&mut self, item: DataItem) {
        match (self.items.last_mut(), item) {
            (_, item) if item.size() == 0 => {}
            (Some(DataItem::Bytes(last)), DataItem::Bytes(more)) => last.extend(more),
            (Some(DataItem::Zeros(last)), DataItem::Zeros(more)) => {
                *last = last.saturating_add(more)
            }
            (_, item) => self.items.push(item),
        }
    }

    pub fn size(&self) -> u64 {
        self.items.iter().map(DataItem::size).fold(0, u64::saturating_add)
    }
}

impl DataItem {
    pub fn size(&self) -> u64 {
        match self {
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::Zeros(count) => *count,
            Self::Address { ty, .. } => u64::from(ty.bytes()),
        }
    }
}
