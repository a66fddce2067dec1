//! The debugger, with gdb's names and habits.
//!
//! `commands` has the table of commands, each of which is a method of [`Debugger`]. With debug
//! information, `symbols` knows the program's lines, variables and types, and `source` their values.

mod backwards;
mod commands;
mod cursor;
mod examine;
mod expression;
mod listing;
mod looking;
mod moving;
mod number;
mod places;
mod points;
mod results;
pub mod source;
mod stack;
mod state;
mod stepping;
mod stopping;
mod stops;
pub mod symbols;
pub mod terminal;
mod variables;
mod watching;
mod writes;

pub use moving::INTERRUPTED;
pub use state::{Debugger, Reason};
pub use writes::last_writes;
