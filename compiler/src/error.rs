//! Why a compilation gave no program.

use tvm_isa::{Diagnostic, InputError};

#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompileError {
    /// The input is wrong or unsupported, or the options do not suit the machine.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The machine may not spill, and a function needs more registers than it has.
    #[error(transparent)]
    OutOfRegisters(InputError),
    /// A verifier caught the compiler in a mistake.
    #[error("a fault in tvm itself: {0}")]
    Internal(String),
}

impl From<Diagnostic> for CompileError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Input(diagnostic.into())
    }
}
