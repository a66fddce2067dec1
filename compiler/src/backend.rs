//! Takes one function from machine IR in SSA form to packets.

use tvm_isa::internal::{self as isa, Description, FileId};

use crate::error::CompileError;
use crate::log::Log;
use crate::mir::{Function, Names};
use crate::options::Options;

/// What the passes know about the world outside the function.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub machine: &'a Description,
    pub options: &'a Options,
    pub names: Names<'a>,
    pub file_names: &'a (dyn Fn(FileId) -> String + Sync),
}

pub(crate) fn compile_function(
    _function: Function,
    _context: Context,
    _log: &mut Log,
) -> Result<isa::Function, CompileError> {
    Err(CompileError::Internal("the back end is not written yet".to_owned()))
}
