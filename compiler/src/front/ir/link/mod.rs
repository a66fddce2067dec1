//! Parses several files, and the guest runtime after them, into one module.
//!
//! Each file adds its symbols as they are. Then one symbol wins each name, and the rest become its
//! aliases, so no code has to be rewritten but the addresses among the constants.

mod assembly;
mod hooks;
mod names;
mod offered;
mod runtime;
mod sections;
mod steps;
mod target;

pub(crate) use assembly::Entered;
pub use assembly::is_assembly;
pub use offered::LinkNames;
