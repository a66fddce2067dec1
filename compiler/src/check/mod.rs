//! Proves that allocated code computes what the code before allocation did. It reads only the two.
//!
//! The original is in SSA form. The checker walks the allocated code forwards, and knows for each
//! register, spill slot and bank the names of what it holds: values of the original, whole, in a bit
//! field or converted, constants, addresses in the frame, and what the caller left in a register.
//! Where paths meet it keeps what both know, until nothing changes.
//!
//! | An instruction that | Must | Leaves |
//! |---|---|---|
//! | Has an effect, reads memory or branches | Be the original's next such, on operands that hold the same values | The names of its results |
//! | Only computes | Be one of the original's, or move, pack, unpack or convert, or make a constant | Each name that follows |
//! | Stores or loads outside the frame's objects | Stay inside the frame | The names, in the slot or the register |
//! | Calls | | Nothing in the registers that a call loses |
//! | Returns | Find the caller's values in the callee-saved registers | |
//!
//! An edge gives a phi's name to each place that holds its input, and takes it from all others. No
//! other name can go stale in a loop, since the first way to its definition does not have it.
//!
//! It does not prove that the program's own pointers stay in their objects. It runs before constants
//! are built from pieces and fields from shifts, which have tests of their own.

mod added;
mod agree;
mod evaluate;
mod fault;
mod frame;
mod knowledge;
#[cfg(test)]
pub(crate) mod mutants;
mod name;
mod original;
mod registers;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod walk;
mod whereabouts;
mod widths;

pub(crate) use fault::Wording;
pub(crate) use frame::Growth;
pub use text::check_allocation;
pub(crate) use walk::{Pair, check};
