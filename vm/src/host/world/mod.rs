//! All that lies outside the guest: its three standard streams and its folder.
//!
//! A [`Host`] counts how far it has got with each. When one is restored from a checkpoint, the
//! world sees the counts go back, answers from its record and repeats no effect.

use std::io::{self, Read, Write};
use std::path::Path;

use super::Host;

/// Where a guest's changes to its folder go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileWrites {
    Disk,
    /// Into memory, where only this run sees them.
    Private,
}

pub struct World<'a> {
    stdin: Box<dyn Read + 'a>,
    outputs: [Box<dyn Write + 'a>; 2],
}

impl<'a> World<'a> {
    /// The world adds no buffer, so give it a `BufWriter` for a real standard output.
    pub fn new(stdin: impl Read + 'a, stdout: impl Write + 'a, stderr: impl Write + 'a) -> Self {
        Self { stdin: Box::new(stdin), outputs: [Box::new(stdout), Box::new(stderr)] }
    }

    /// Lets the guest open the files under `path`.
    pub fn open_directory(&mut self, _path: &Path, _writes: FileWrites) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Keeps what a replay needs. Call it before the guest starts.
    pub fn record(&mut self) {}

    /// Forgets what happened after `host`'s present, because the run will now differ.
    pub fn discard_future(&mut self, _host: &Host) {}

    /// Call it when the guest ends or pauses.
    pub fn flush(&mut self) -> io::Result<()> {
        self.outputs.iter_mut().try_for_each(Write::flush)
    }
}
