//! Compiles LLVM IR text, or assembly for unbounded registers, to a program for one machine.
//!
//! The compiler knows a machine only by the fields of its description. It runs nothing and prints
//! nothing, and equal input gives equal output on any number of threads.

mod allocate;
mod analysis;
mod backend;
mod check;
mod driver;
mod error;
mod frame;
mod graph;
mod indices;
mod ir;
mod legalize;
mod lift;
mod log;
mod mir;
mod options;
mod promote;
mod schedule;
mod select;
mod ssa;
mod symbols;
mod table;
mod tidy;

pub use driver::{Compiled, compile};
pub use error::CompileError;
pub use options::{Allocator, Banks, Options, Pass, UnknownChoice};

/// For the other tvm crates. Nothing in here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::ir::*;
}
