//! The `tvm` command. It alone prints, reads the terminal and starts other programs.
//!
//! It is a library only so that a fuzzer can reach the debugger and the readers, and promises no interface.

mod arguments;
mod c_flags;
mod commands;
mod debugger;
mod design;
mod destination;
mod dispatch;
mod failure;
mod flow;
mod front_end;
mod inlined_copies;
mod inputs;
mod interrupt;
mod kind;
mod likely_timing;
mod loading;
mod measure;
mod names;
mod output;
mod own_function;
mod profile;
mod program_text;
mod project;
mod reading;
mod simulation;
mod source_text;
mod statistics;
mod streams;
mod unmodelled;

/// Nothing in here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::debugger::Debugger;
    pub use crate::dispatch::main;
    pub use crate::front_end::bitcode::triple as bitcode_triple;
    pub use crate::names::in_text;
    pub use crate::project::built::Built;
}
