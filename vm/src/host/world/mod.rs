//! All that lies outside the guest: its three standard streams and its folder.
//!
//! A [`Host`] numbers its requests. When one is restored from a checkpoint, the world sees the
//! numbers go back, answers from its record and repeats no effect.

mod files;

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Read, Write};

use tvm_isa::Diagnostic;

use super::errno::Errno;
use super::{Host, Stop};
use crate::options::{Options, Streams};
use files::Files;
pub(super) use files::{FileHandle, FileRequest, OpenMode};

/// The most that one request reads.
const CHUNK_BYTES: usize = 1 << 16;

/// A number, such as a size or a handle, and the bytes that were read.
pub(super) type Reply = Result<(u64, Vec<u8>), Errno>;

pub struct World<'a> {
    stdin: &'a mut dyn Read,
    stdout: &'a mut dyn Write,
    stderr: &'a mut dyn Write,
    files: Files,
    /// The requests below this number have had their effect.
    performed: u64,
    /// The replies so far, each with whether it is standard input, if they are kept.
    record: Option<BTreeMap<u64, (Reply, bool)>>,
    /// Standard input that only a discarded future has seen.
    unread: VecDeque<Vec<u8>>,
}

impl<'a> World<'a> {
    /// The world adds no buffer, so give it a `BufWriter` for a real standard output.
    pub fn new(streams: Streams<'a>, options: &Options) -> Result<Self, Diagnostic> {
        let files = Files::new(options.directory.as_deref(), options.private_files)?;
        let Streams { stdin, stdout, stderr } = streams;
        Ok(Self {
            stdin,
            stdout,
            stderr,
            files,
            performed: 0,
            record: None,
            unread: VecDeque::new(),
        })
    }

    /// Keeps what a replay needs. Call it before the guest starts.
    pub(crate) fn record(&mut self) {
        self.record = Some(BTreeMap::new());
    }

    /// Forgets what happened after `host`'s present, because the run will now differ.
    pub(crate) fn discard_future(&mut self, host: &Host) {
        self.performed = host.requests;
        let future = self.record.as_mut().map(|record| record.split_off(&host.requests));
        for (reply, _) in future.into_iter().flat_map(|it| it.into_values().rev()).filter(|it| it.1)
        {
            reply.into_iter().for_each(|(_, bytes)| self.unread.push_front(bytes));
        }
    }

    /// Call it when the guest ends or pauses.
    pub fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush().and_then(|()| self.stderr.flush())
    }

    /// Takes the next number, and says whether its request is new.
    fn is_new(&mut self, requests: &mut u64) -> bool {
        *requests += 1;
        let is_new = *requests > self.performed;
        self.performed = self.performed.max(*requests);
        is_new
    }

    pub(super) fn write(
        &mut self,
        requests: &mut u64,
        is_error: bool,
        bytes: &[u8],
    ) -> Result<(), Stop> {
        let written = match (self.is_new(requests), is_error) {
            (false, _) => Ok(()),
            (true, false) => self.stdout.write_all(bytes),
            (true, true) => self.stdout.flush().and_then(|()| self.stderr.write_all(bytes)),
        };
        written.map_err(|error| Stop::OutputFailed(error.kind()))
    }

    fn ask(
        &mut self,
        requests: &mut u64,
        is_input: bool,
        perform: impl FnOnce(&mut Self) -> Reply,
    ) -> Reply {
        let number = *requests;
        if !self.is_new(requests) {
            return self
                .record
                .as_ref()
                .and_then(|it| it.get(&number))
                .map_or(Err(Errno::Io), |it| it.0.clone());
        }
        let reply = perform(self);
        self.record
            .iter_mut()
            .for_each(|record| _ = record.insert(number, (reply.clone(), is_input)));
        reply
    }

    /// Reads through the next line end, so that how input arrives changes no count.
    pub(super) fn read_input(&mut self, requests: &mut u64) -> Reply {
        self.ask(requests, true, |world| {
            let mut line = Vec::new();
            while line.last() != Some(&b'\n') && line.len() < CHUNK_BYTES {
                let mut chunk = world.next_chunk()?;
                if chunk.is_empty() {
                    break;
                }
                let room = chunk.len().min(CHUNK_BYTES - line.len());
                let taken =
                    chunk[..room].iter().position(|&byte| byte == b'\n').map_or(room, |at| at + 1);
                line.extend(chunk.drain(..taken));
                if !chunk.is_empty() {
                    world.unread.push_front(chunk);
                }
            }
            Ok((0, line))
        })
    }

    fn next_chunk(&mut self) -> io::Result<Vec<u8>> {
        if let Some(chunk) = self.unread.pop_front() {
            return Ok(chunk);
        }
        self.flush()?;
        let mut chunk = vec![0; 4096];
        let length = self.stdin.read(&mut chunk)?;
        chunk.truncate(length);
        Ok(chunk)
    }

    pub(super) fn file(&mut self, requests: &mut u64, request: FileRequest) -> Reply {
        self.ask(requests, false, |world| world.files.perform(request))
    }
}
