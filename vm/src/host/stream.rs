//! What a `FILE` or a file descriptor stands for.

use super::call::Call;
use super::errno::Errno;
use super::world::{FileHandle, FileRequest, OpenMode, Reply};
use super::{HostTrap, Stop};

/// glibc's macros look inside a `FILE`. They find empty buffers, and call the library.
const FILE_BYTES: usize = 256;
const DESCRIPTOR_OFFSET: usize = FILE_BYTES - 4;
const MAX_OPEN_FILES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Descriptor(pub usize);

impl Descriptor {
    pub const INPUT: Self = Self(0);
    pub const OUTPUT: Self = Self(1);
    pub const ERROR: Self = Self(2);
}

#[derive(Clone)]
pub(super) struct Stream {
    /// The guest's `FILE`.
    pub address: u64,
    /// `None` for a standard stream.
    file: Option<FileHandle>,
    mode: OpenMode,
    is_error_output: bool,
    /// Of the first byte after `ahead`.
    position: u64,
    /// Bytes that have been read or pushed back, the next one last.
    pub ahead: Vec<u8>,
    pub at_end: bool,
    pub failed: bool,
}

impl Stream {
    pub fn standard(descriptor: usize, address: u64) -> Self {
        let mode =
            OpenMode { read: descriptor == 0, write: descriptor != 0, ..OpenMode::default() };
        Self {
            address,
            file: None,
            mode,
            is_error_output: descriptor == 2,
            position: 0,
            ahead: Vec::new(),
            at_end: false,
            failed: false,
        }
    }

    pub fn guest_bytes(descriptor: usize) -> [u8; FILE_BYTES] {
        let mut bytes = [0; FILE_BYTES];
        bytes[DESCRIPTOR_OFFSET..].copy_from_slice(&(descriptor as u32).to_le_bytes());
        bytes
    }

    fn tell(&self) -> u64 {
        self.position.saturating_sub(self.ahead.len() as u64)
    }
}

impl Call<'_, '_> {
    /// The next argument, a `FILE *`.
    pub fn file(&mut self) -> Result<Descriptor, Stop> {
        let address = self.word()?;
        let number =
            self.memory.load(address.wrapping_add(DESCRIPTOR_OFFSET as u64), 4).unwrap_or(u64::MAX);
        let found =
            self.descriptor(number as i32).ok().filter(|&it| self.stream(it).address == address);
        Ok(found.ok_or(HostTrap::BadStream(address))?)
    }

    pub fn descriptor(&self, number: i32) -> Result<Descriptor, Errno> {
        let is_open = self.host.streams.get(number as usize).is_some_and(Option::is_some);
        is_open.then_some(Descriptor(number as usize)).ok_or(Errno::BadDescriptor)
    }

    /// A standard stream that the guest has closed comes back as one that fails.
    pub fn stream(&mut self, descriptor: Descriptor) -> &mut Stream {
        let closed = || Stream { mode: OpenMode::default(), ..Stream::standard(descriptor.0, 0) };
        self.host.streams[descriptor.0].get_or_insert_with(closed)
    }

    pub fn request(&mut self, request: FileRequest) -> Reply {
        self.world.file(&mut self.host.requests, request)
    }

    /// Opens a new stream, or one in the place of `replaced`.
    pub fn open(
        &mut self,
        request: FileRequest,
        mode: OpenMode,
        replaced: Option<Descriptor>,
    ) -> Result<Descriptor, Errno> {
        let streams = &self.host.streams;
        let free =
            (3..MAX_OPEN_FILES).find(|&number| streams.get(number).is_none_or(Option::is_none));
        let descriptor = replaced.or(free.map(Descriptor)).ok_or(Errno::TooManyFiles)?;
        let file = Some(FileHandle(self.request(request)?.0));
        let address = match replaced {
            Some(old) => self.close(old),
            None => self.host.heap.allocate(FILE_BYTES as u64, 1).ok_or(Errno::NoMemory)?,
        };
        self.memory
            .write(address, &Stream::guest_bytes(descriptor.0))
            .map_err(|_| Errno::BadDescriptor)?;
        self.host.streams.resize(self.host.streams.len().max(descriptor.0 + 1), None);
        self.host.streams[descriptor.0] =
            Some(Stream { file, mode, ..Stream::standard(descriptor.0, address) });
        Ok(descriptor)
    }

    /// Gives the address of its `FILE`.
    pub fn close(&mut self, descriptor: Descriptor) -> u64 {
        let Stream { file, address, .. } = *self.stream(descriptor);
        file.into_iter().for_each(|file| _ = self.request(FileRequest::Close(file)));
        self.host.streams[descriptor.0] = None;
        address
    }

    fn note<T>(&mut self, descriptor: Descriptor, result: Result<T, Errno>) -> Option<T> {
        self.stream(descriptor).failed |= result.is_err();
        self.or_errno(result)
    }

    /// Whether all of `bytes` were written.
    pub fn put(&mut self, descriptor: Descriptor, bytes: &[u8]) -> Result<bool, Stop> {
        let Stream { file, mode, is_error_output, .. } = *self.stream(descriptor);
        let written = match file {
            _ if !mode.write => Err(Errno::BadDescriptor),
            None => Ok(self.world.write(&mut self.host.requests, is_error_output, bytes)?),
            Some(file) => self
                .seek(descriptor, 0, if mode.append { Whence::End } else { Whence::Here })
                .and_then(|position| {
                    self.stream(descriptor).position += bytes.len() as u64;
                    self.request(FileRequest::Write(file, position, bytes)).map(drop)
                }),
        };
        Ok(self.note(descriptor, written).is_some())
    }

    pub fn peek(&mut self, descriptor: Descriptor) -> Option<u8> {
        let Stream { file, mode, position, ref ahead, .. } = *self.stream(descriptor);
        if ahead.is_empty() {
            let reply = match file {
                _ if !mode.read => Err(Errno::BadDescriptor),
                None => self.world.read_input(&mut self.host.requests),
                Some(file) => self.request(FileRequest::Read(file, position)),
            };
            let (_, mut bytes) = self.note(descriptor, reply)?;
            bytes.reverse();
            let stream = self.stream(descriptor);
            stream.position += bytes.len() as u64;
            stream.at_end |= bytes.is_empty();
            stream.ahead = bytes;
        }
        self.stream(descriptor).ahead.last().copied()
    }

    pub fn get(&mut self, descriptor: Descriptor) -> Option<u8> {
        self.peek(descriptor)?;
        self.stream(descriptor).ahead.pop()
    }

    /// Up to `limit` bytes, through the first that is `last`.
    pub fn get_until(&mut self, descriptor: Descriptor, limit: u64, last: Option<u8>) -> Vec<u8> {
        let mut bytes = Vec::new();
        while (bytes.len() as u64) < limit && (last.is_none() || bytes.last() != last.as_ref()) {
            let Some(byte) = self.get(descriptor) else { break };
            bytes.push(byte);
        }
        bytes
    }

    pub fn tell(&mut self, descriptor: Descriptor) -> Result<u64, Errno> {
        let stream = self.stream(descriptor);
        stream.file.map(|_| stream.tell()).ok_or(Errno::NotSeekable)
    }

    pub fn seek(
        &mut self,
        descriptor: Descriptor,
        offset: i64,
        whence: Whence,
    ) -> Result<u64, Errno> {
        let file = self.stream(descriptor).file.ok_or(Errno::NotSeekable)?;
        let origin = match whence {
            Whence::Start => 0,
            Whence::Here => self.tell(descriptor)?,
            Whence::End => self.request(FileRequest::Size(file))?.0,
        };
        let position = (origin as i64)
            .checked_add(offset)
            .and_then(|it| u64::try_from(it).ok())
            .ok_or(Errno::Invalid)?;
        let stream = self.stream(descriptor);
        (stream.position, stream.at_end) = (position, false);
        stream.ahead.clear();
        Ok(position)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Whence {
    Start,
    Here,
    End,
}

impl Whence {
    pub fn from_c(number: i32) -> Result<Self, Errno> {
        [Self::Start, Self::Here, Self::End].get(number as usize).copied().ok_or(Errno::Invalid)
    }
}
