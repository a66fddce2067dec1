//! The tvm instruction set: opcodes, machine descriptions and programs.
//!
//! This crate is all that the compiler and the VM share. It knows nothing of LLVM IR and runs
//! nothing. A [`Program`] can only be made by validating it against its machine.
//!
//! ```
//! use tvm_isa::{Machine, Program, Source};
//!
//! let machine = Machine::from_toml(Source::new("mine.toml", "base = \"dsp\"\n[packet]\nslots = 2"))?;
//! let text = ".func main()\n { mov.i32 %r0, #1 ; mov.i32 %r1, #2 }\n ret %r0\n.end";
//! let program = Program::assemble_for(Source::new("pair.s", text), &machine)?;
//! assert!(program.to_string().starts_with(".machine dsp packet.slots=2"));
//!
//! let narrow = machine.with_settings(&["packet.slots=1"])?;
//! let error = Program::assemble_for(Source::new("pair.s", text), &narrow).unwrap_err();
//! assert_eq!(error.diagnostics()[0].position.map(|at| at.line), Some(2));
//! # Ok::<(), tvm_isa::InputError>(())
//! ```

mod abi;
mod convention;
mod counts;
mod diagnostic;
mod input;
mod limits;
mod machine;
mod meaning;
mod object;
mod opcode;
mod program;
mod register;
mod suggest;
mod table_by;
mod text;
mod timing;
mod validate;

pub use abi::Abi;
pub use counts::{Counts, FunctionCounts, Statistics};
pub use diagnostic::{Diagnostic, InputError, Position, Source};
pub use machine::Machine;
pub use program::Program;

/// For the other tvm crates. Nothing in here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::abi::{LongDouble, SaveArea, VaList};
    pub use crate::convention::{Passed, Placement, STACK_ALIGNMENT};
    pub use crate::diagnostic::LinkRule;
    pub use crate::input::{read_bytes, read_text, refuse_foreign};
    pub use crate::limits::*;
    pub use crate::machine::{
        Branches, Cache, Caches, Count, Description, Features, Frames, Immediates, Latencies,
        OwnInstruction, PacketLimits, Prediction, Value,
    };
    pub use crate::meaning::{Meaning, Step, Term};
    pub use crate::opcode::{
        Form, FunctionalUnit, Kind, Op, Opcode, PerTimingClass, PerUnit, Row, TimingClass, Type,
        Word,
    };
    pub use crate::program::*;
    pub use crate::register::{Class, PerClass, Register};
    pub use crate::suggest::did_you_mean;
    pub use crate::text::{Printer, UnknownNames, quoted_name};
    pub use crate::timing::{
        CacheContents, Demand, Issued, Misses, Penalty, Resource, Scoreboard, TimedResult,
        TransferKind, Wait, WaitCause,
    };
    pub use crate::validate::check_fit;
}
