//! Starts another program, so that nothing of it is left behind however tvm ends.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tvm_isa::Diagnostic;
use wait_timeout::ChildExt;

use crate::failure::{Failure, Fallible, note};
use crate::interrupt::{self, Postponement};

/// A temporary folder.
pub struct Scratch {
    folder: TempDir,
    /// Dropped after the folder.
    _until_removed: Postponement,
}

impl Scratch {
    pub fn new() -> Fallible<Self> {
        let _until_removed = interrupt::postpone();
        let folder = tempfile::tempdir().map_err(|error| {
            Failure::plain(format_args!("cannot make a temporary folder: {error}"))
        })?;
        Ok(Self { folder, _until_removed })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Gives the path of the new file.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Fallible<PathBuf> {
        let path = self.path().join(name);
        fs::write(&path, bytes).map_err(|error| {
            Failure::in_file(&path, format_args!("cannot write this file: {error}"))
        })?;
        Ok(path)
    }
}

/// Gives `None`, and kills the child, after the `limit` or a signal.
pub fn wait(mut child: Child, limit: Duration) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < limit && !interrupt::is_requested() {
        if let Some(status) = child.wait_timeout(interrupt::POLL_TIME)? {
            return Ok(Some(status));
        }
    }
    child.kill().and_then(|()| child.wait()).map(|_| None)
}

/// A path that no program takes for an option, or for a file of options.
pub fn as_operand(path: &Path) -> PathBuf {
    if matches!(path.as_os_str().as_encoded_bytes().first(), Some(b'-' | b'@')) {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}

/// A compiler's run over one source.
pub(super) struct Compilation {
    program: String,
    source: PathBuf,
    pub has_succeeded: bool,
    pub messages: String,
}

impl Compilation {
    /// `hint` says how to get the compiler.
    pub fn run(
        mut command: Command,
        source: &Path,
        scratch: &Scratch,
        hint: &str,
    ) -> Fallible<Self> {
        let name = source.display().to_string();
        let program = command.get_program().display().to_string();
        // A file, since a linker that outlives a killed compiler would hold a pipe open.
        let log = scratch.path().join("messages");
        let mut run = || {
            command.env("TMPDIR", scratch.path()).stdin(Stdio::null()).stdout(Stdio::null());
            let status = wait(command.stderr(File::create(&log)?).spawn()?, Duration::MAX)?;
            io::Result::Ok((status, fs::read(&log)?))
        };
        let (status, messages) = run().map_err(|error| {
            match error.kind() {
                io::ErrorKind::NotFound => {
                    Diagnostic::new(format!("this file needs `{program}`, which was not found"))
                        .with_help(hint)
                }
                _ => Diagnostic::new(format!("cannot start `{program}`: {error}")),
            }
            .in_file(name)
        })?;
        let status = status.filter(|_| !interrupt::is_requested()).ok_or(Failure::Interrupted)?;
        let messages = String::from_utf8_lossy(&messages).trim_end().to_owned();
        Ok(Self { program, source: source.to_owned(), has_succeeded: status.success(), messages })
    }

    /// Passes on the compiler's errors, and its warnings unless it is `quiet`.
    pub fn report(&self, quiet: bool) -> Fallible<()> {
        let Self { program, source, has_succeeded, messages } = self;
        if !has_succeeded {
            return Err(Failure::in_file(
                source,
                format_args!("`{program}` could not compile this file:\n{messages}"),
            ));
        }
        if !quiet && !messages.is_empty() {
            note(messages);
        }
        Ok(())
    }
}
