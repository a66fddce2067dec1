//! Where each kind of thing lies among the guest's addresses.
//!
//! ```text
//! 0 | null guard | code | constants | stack | data | heap |
//!                       |------------ readable -----------|
//!                                   |------ writable -----|
//! ```
//!
//! The stack grows down towards the constants, so a store past its end faults by itself.

use std::ops::Range;

/// The most memory that a guest can have.
pub const MAX_MEMORY_BYTES: u64 = 1 << 32;
/// The first code address. Anything below is a null pointer, perhaps with an offset.
pub const CODE_START: u64 = 1 << 16;
/// Every region starts at a multiple of this.
const PAGE_BYTES: u64 = 4096;
/// The stack takes a quarter of the memory that the data leave, up to this.
const MAX_STACK_BYTES: u64 = 256 << 20;
/// What the stack, the C library's own variables and the heap need between them.
const MIN_FREE_BYTES: u64 = 32 << 10;
/// Symbols lie below this, so that an extender's sign extension leaves their addresses alone.
const SYMBOL_LIMIT: u64 = 1 << 31;
/// Addresses lie below this, so that a 32-bit register can point past any object.
const ADDRESS_LIMIT: u64 = (1 << 32) - PAGE_BYTES;

/// What a program needs before it runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    /// How many addresses to set aside for functions and labels. They take no memory.
    pub code_addresses: u64,
    pub constant_bytes: u64,
    pub data_bytes: u64,
    /// The largest alignment of any data object. Both data regions start at a multiple of it.
    pub alignment: u64,
}

/// Why a guest's memory could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MemoryError {
    #[error("the program needs {needed} bytes of memory and has {size}; see --memory")]
    TooSmall { needed: u64, size: u64 },
    #[error("the program's code and data do not fit below address {SYMBOL_LIMIT:#x}")]
    TooMuchData,
    #[error("{0} bytes of memory are more than the limit of {MAX_MEMORY_BYTES}")]
    TooLarge(u64),
    #[error("the program's arguments do not fit in its memory")]
    Arguments,
    #[error("the host cannot reserve {0} bytes of memory for the guest")]
    Unavailable(u64),
}

/// The regions, in rising order. All but `code` adjoin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub code: Range<u64>,
    pub constants: Range<u64>,
    /// `%sp` starts at `stack.end`, and has overflowed when it is below `stack.start`.
    pub stack: Range<u64>,
    pub data: Range<u64>,
    /// Belongs to the C library.
    pub heap: Range<u64>,
}

impl Layout {
    pub(super) fn new(size: u64, needs: Needs) -> Result<Self, MemoryError> {
        if size > MAX_MEMORY_BYTES {
            return Err(MemoryError::TooLarge(size));
        }
        let Needs { code_addresses, constant_bytes, data_bytes, alignment } = needs;
        if code_addresses.max(constant_bytes).max(data_bytes).max(alignment) >= SYMBOL_LIMIT {
            return Err(MemoryError::TooMuchData);
        }
        let alignment = alignment.max(PAGE_BYTES);
        let code = CODE_START..CODE_START + code_addresses;
        let start = code.end.next_multiple_of(alignment);
        let constants = start..start + constant_bytes.next_multiple_of(alignment);
        let data_bytes = data_bytes.next_multiple_of(PAGE_BYTES);
        let fixed_bytes = constants.end - start + data_bytes;

        let stack_bytes = (size.saturating_sub(fixed_bytes) / 4).clamp(1, MAX_STACK_BYTES);
        let stack = constants.end..constants.end + stack_bytes.next_multiple_of(alignment);
        let data = stack.end..stack.end + data_bytes;
        if data.end + MIN_FREE_BYTES > SYMBOL_LIMIT {
            return Err(MemoryError::TooMuchData);
        }
        let heap = data.end..ADDRESS_LIMIT.min(start + size);
        if heap.end < heap.start + MIN_FREE_BYTES / 2 {
            let needed = (fixed_bytes + MIN_FREE_BYTES + alignment).max(size + PAGE_BYTES);
            return Err(MemoryError::TooSmall { needed, size });
        }
        Ok(Self { code, constants, stack, data, heap })
    }

    pub fn readable(&self) -> Range<u64> {
        self.constants.start..self.heap.end
    }

    pub fn writable(&self) -> Range<u64> {
        self.stack.start..self.heap.end
    }
}
