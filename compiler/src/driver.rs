//! Takes a whole program through the compiler.

use std::time::Duration;

use tvm_isa::{Machine, Program, Source};

use crate::error::CompileError;
use crate::options::{Options, Pass};

/// A compiled program, and the reports that the options asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    pub program: Program,
    /// How each illegal instruction was legalized, and why an array stayed in memory.
    pub explanation: String,
    /// The code after each pass in [`Options::print_after`].
    pub listing: String,
    /// The time spent in each pass, added over all threads.
    pub times: Vec<(Pass, Duration)>,
}

/// Links `sources` and compiles them for `machine`.
///
/// A source whose name ends in `.s` is assembly, which is allocated and scheduled again.
/// Any other is LLVM IR text.
pub fn compile(
    _sources: &[Source],
    _machine: &Machine,
    _options: &Options,
) -> Result<Compiled, CompileError> {
    Err(CompileError::Internal("the driver is not written yet".to_owned()))
}
