//! Runs a program and counts its cycles.
//!
//! This crate knows nothing of LLVM IR or of the compiler. It trusts a [`Program`] only as far as
//! the validator has checked it, and it prints nothing itself.

mod host;
mod memory;
mod options;
mod outcome;
mod profile;

use tvm_isa::{Diagnostic, InputError, Program};

pub use options::{Engine, Options, Streams};
pub use outcome::{CapturedRun, Frame, Outcome, Run, SourceLine, Trap, TrapCause};

/// For the other tvm crates. Nothing in here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::host::{
        Caller, FileWrites, HEADERS, Host, HostFunction, HostTrap, OverflowArea, Return, Scalar,
        Stop, Value, World,
    };
    pub use crate::memory::{
        Access, CODE_START, Fault, Layout, MAX_MEMORY_BYTES, Memory, MemoryError, Needs,
    };
    pub use crate::profile::{CallProfile, Cycles, PacketProfile, Profile, Stalls};
}

/// Runs `program` to its end. It is refused if it has no `main` or does not fit in memory.
pub fn run(program: &Program, options: &Options, streams: Streams<'_>) -> Result<Run, InputError> {
    let _ = (program, options, streams);
    Err(Diagnostic::new("this build has no engine yet").into())
}

/// As [`run`], with the guest's streams in memory.
pub fn run_captured(
    program: &Program,
    options: &Options,
    mut stdin: &[u8],
) -> Result<CapturedRun, InputError> {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let streams = Streams { stdin: &mut stdin, stdout: &mut stdout, stderr: &mut stderr };
    Ok(CapturedRun { run: run(program, options, streams)?, stdout, stderr })
}
