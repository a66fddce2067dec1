//! Turns LLVM IR, or assembly, into machine IR in SSA form.
//!
//! ```text
//! ir -> promote -> select, with legalize
//! assembly -> lift
//! ```

pub(crate) mod ir;
pub(crate) mod legalize;
pub(crate) mod lift;
pub(crate) mod promote;
pub(crate) mod select;
pub(crate) mod symbols;
#[cfg(test)]
mod tests;
