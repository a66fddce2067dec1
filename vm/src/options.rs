//! How to run a program.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// The engines give the same output, traps and counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Follows the ISA manual literally, a packet at a time.
    Step,
    /// Runs pre-decoded, threaded code.
    #[default]
    Fast,
    /// Starts as [`Engine::Fast`], and compiles what turns out hot to host code, perhaps on a second
    /// thread. It stays as that engine where the host allows no such code, or without the `jit` feature.
    Jit,
}

/// When [`Engine::Jit`] compiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Compiling {
    #[default]
    WhenHot,
    /// As soon as code has run a few times, so that a short test has parts of functions compiled.
    WhenWarm,
    /// All of the program, before it starts.
    Everything,
}

/// Start from `Options::default()` and assign to the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub engine: Engine,
    /// Traps the reading of a register that holds no value, a return with a callee-saved register
    /// changed, and an access to heap outside every block from `malloc`. A strict run always uses
    /// [`Engine::Step`].
    pub strict: bool,
    /// The run stops at the first control transfer after which it has taken more cycles than this.
    pub max_cycles: Option<u64>,
    /// The size of the guest's memory: data, heap and stack together.
    pub memory_bytes: u64,
    /// The guest's `argv`, with the program's name first.
    pub arguments: Vec<Vec<u8>>,
    /// The only folder under which the guest can open files.
    pub directory: Option<PathBuf>,
    /// Counts only while the function of this name is active, so itself and its callees.
    pub measure: Option<String>,
    /// Keeps the guest's changes to its files in memory, where only this run sees them.
    #[doc(hidden)]
    pub private_files: bool,
    #[doc(hidden)]
    pub compiling: Compiling,
    /// Fills [`Run::profile`](crate::Run::profile).
    #[doc(hidden)]
    pub profile: bool,
    /// Once this is set, the run stops at a control transfer as it does at `max_cycles`. If a
    /// call of the C library is under way, that is the one.
    #[doc(hidden)]
    pub interrupt: Arc<AtomicBool>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            engine: Engine::default(),
            strict: false,
            max_cycles: None,
            memory_bytes: 256 << 20,
            arguments: vec![b"program".to_vec()],
            directory: None,
            measure: None,
            private_files: false,
            compiling: Compiling::default(),
            profile: false,
            interrupt: Arc::default(),
        }
    }
}

/// The guest's three standard streams.
pub struct Streams<'a> {
    pub stdin: &'a mut dyn Read,
    pub stdout: &'a mut dyn Write,
    pub stderr: &'a mut dyn Write,
}

impl Options {
    pub(crate) fn cycle_limit(&self) -> u64 {
        self.max_cycles.unwrap_or(u64::MAX)
    }
}
