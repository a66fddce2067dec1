//! Opening, reading, writing and closing what a `FILE` or a descriptor stands for.

use super::call::Call;
use super::descriptors::{DESCRIPTOR_OFFSET, Descriptor, Stream, Target};
use super::errno::Errno;
use super::request::{CHUNK_BYTES, FileHandle, Kind, LastLink, OpenMode, Request, Status};
use super::value::{HostStop, HostTrap};
use super::world::Output;

pub(super) const EOF: i32 = -1;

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

impl Call<'_, '_> {
    /// The next argument, a `FILE *` or a `DIR *`.
    pub fn file(&mut self) -> Result<Descriptor, HostStop> {
        let address = self.word()?;
        let number = self.memory.load(address.wrapping_add(DESCRIPTOR_OFFSET as u64), 4);
        let descriptor = number.ok().map(|number| Descriptor { number: number as usize });
        let owner = descriptor.filter(|&found| self.file_address(found) == Some(address));
        Ok(owner.ok_or(HostTrap::BadStream(address))?)
    }

    /// The next argument, a descriptor.
    pub fn descriptor(&mut self) -> Result<Result<Descriptor, Errno>, HostStop> {
        let number = self.int()?;
        Ok(self.process.descriptors.find(number))
    }

    pub fn file_address(&self, descriptor: Descriptor) -> Option<u64> {
        self.process.descriptors.file(descriptor)
    }

    pub fn stream(&mut self, descriptor: Descriptor) -> &mut Stream {
        self.process.descriptors.stream(descriptor)
    }

    /// The descriptor's `FILE`, which is made if it has none.
    fn ensure_file(&mut self, descriptor: Descriptor) -> Result<u64, Errno> {
        let known = self.file_address(descriptor);
        known.map_or_else(|| self.allocate_copy(&descriptor.file_bytes()), Ok)
    }

    /// Opens a file or a folder. With no path, it makes a file that has no name.
    pub fn new_stream(&mut self, path: Option<&str>, mode: OpenMode) -> Result<Stream, Errno> {
        let Some(path) = path else {
            let target = Target::File(self.ask(Request::Temporary)?);
            return Ok(Stream { target, mode, ..Stream::default() });
        };
        let target = match self.status(path, LastLink::Follow) {
            Ok(_) if mode.exclusive => return Err(Errno::Exists),
            Ok(Status { kind: Kind::Folder, .. }) if mode.write || mode.create => {
                return Err(Errno::IsDirectory);
            }
            Ok(Status { kind: Kind::Folder, .. }) => Target::Folder,
            _ if mode.create && path.ends_with('/') => return Err(Errno::IsDirectory),
            Ok(_) | Err(Errno::NotFound) => Target::File(self.ask(Request::Open { path, mode })?),
            Err(errno) => return Err(errno),
        };
        let path = self.ask(Request::Resolve(path)).ok();
        Ok(Stream { target, mode, path, ..Stream::default() })
    }

    /// Opens as [`Self::new_stream`] does, with the first free descriptor from `least`.
    pub fn open(
        &mut self,
        path: Option<&str>,
        mode: OpenMode,
        least: Descriptor,
    ) -> Result<Descriptor, Errno> {
        let descriptor = self.process.descriptors.first_free(least)?;
        let stream = self.new_stream(path, mode)?;
        self.install(descriptor, stream)
    }

    /// Gives `stream` to `descriptor`, in the place of any that it has.
    pub fn install(&mut self, descriptor: Descriptor, stream: Stream) -> Result<Descriptor, Errno> {
        let file = self.ensure_file(descriptor).inspect_err(|_| self.discard(&stream))?;
        self.detach(descriptor);
        self.process.descriptors.attach(descriptor, file, stream);
        Ok(descriptor)
    }

    pub fn duplicate(&mut self, original: Descriptor, copy: Descriptor) -> Result<u64, Errno> {
        if copy != original {
            let file = self.ensure_file(copy)?;
            self.detach(copy);
            self.process.descriptors.share(copy, file, original);
        }
        Ok(copy.number as u64)
    }

    fn detach(&mut self, descriptor: Descriptor) {
        if let Some(stream) = self.process.descriptors.detach(descriptor) {
            self.discard(&stream);
        }
    }

    fn discard(&mut self, stream: &Stream) {
        if let Target::File(file) = stream.target {
            _ = self.request(Request::Close(file));
        }
        if let Some(buffer) = stream.entry_buffer {
            // A guest that has freed it has left nothing to do.
            _ = self.memory.heap.free(buffer);
        }
    }

    pub fn close(&mut self, descriptor: Descriptor) -> Result<(), HostStop> {
        let file = self.file_address(descriptor);
        self.detach(descriptor);
        match file {
            Some(file) if self.file_address(descriptor).is_none() => {
                Ok(self.memory.heap.free(file)?)
            }
            _ => Ok(()),
        }
    }

    /// Sets the stream's error indicator, and `errno`, if `result` is a failure.
    fn note<T>(&mut self, descriptor: Descriptor, result: Result<T, Errno>) -> Option<T> {
        self.stream(descriptor).failed |= result.is_err();
        self.or_errno(result)
    }

    /// Whether all of `bytes` were written.
    pub fn put(&mut self, descriptor: Descriptor, bytes: &[u8]) -> Result<bool, HostStop> {
        let Stream { target, mode, .. } = *self.stream(descriptor);
        let requests = &mut self.process.requests;
        let written = match target {
            _ if !mode.write => Err(Errno::BadDescriptor),
            Target::Output => Ok(self.world.write(requests, Output::Standard, bytes)?),
            Target::ErrorOutput => Ok(self.world.write(requests, Output::Error, bytes)?),
            Target::File(file) => self.write_file(descriptor, file, bytes),
            Target::Nothing | Target::Input | Target::Folder => Err(Errno::BadDescriptor),
        };
        Ok(self.note(descriptor, written).is_some())
    }

    fn write_file(
        &mut self,
        descriptor: Descriptor,
        file: FileHandle,
        bytes: &[u8],
    ) -> Result<(), Errno> {
        let whence = if self.stream(descriptor).mode.append { Whence::End } else { Whence::Here };
        let position = self.seek(descriptor, 0, whence)?;
        self.request(Request::Write { file, position, bytes })?;
        self.stream(descriptor).position += bytes.len() as u64;
        Ok(())
    }

    /// The next bytes after `ahead`: at most `limit` of a file, or a line of the standard input.
    fn fetch(&mut self, descriptor: Descriptor, limit: usize) -> Result<Vec<u8>, Errno> {
        let Stream { target, mode, position, .. } = *self.stream(descriptor);
        let bytes: Vec<u8> = match target {
            Target::Input => self.world.read_input(&mut self.process.requests)?.try_into()?,
            Target::File(file) if mode.read => self.ask(Request::Read { file, position, limit })?,
            Target::Folder => return Err(Errno::IsDirectory),
            _ => return Err(Errno::BadDescriptor),
        };
        self.stream(descriptor).position += bytes.len() as u64;
        Ok(bytes)
    }

    /// As POSIX's `read`, which knows nothing of the end-of-file indicator.
    pub fn read(&mut self, descriptor: Descriptor, limit: u64) -> Result<Vec<u8>, Errno> {
        let limit = limit.min(self.memory.end()) as usize;
        if limit > 0 && self.stream(descriptor).ahead.is_empty() {
            let fetched = self.fetch(descriptor, limit)?;
            self.stream(descriptor).ahead.extend(fetched.into_iter().rev());
        }
        let ahead = &mut self.stream(descriptor).ahead;
        Ok(ahead.drain(ahead.len().saturating_sub(limit)..).rev().collect())
    }

    /// Once the end has been met, nothing more is read until the indicator is cleared.
    pub fn peek(&mut self, descriptor: Descriptor) -> Option<u8> {
        let stream = self.stream(descriptor);
        if stream.ahead.is_empty() && !stream.at_end {
            let fetched = self.fetch(descriptor, CHUNK_BYTES);
            let mut bytes = self.note(descriptor, fetched)?;
            bytes.reverse();
            let stream = self.stream(descriptor);
            stream.at_end = bytes.is_empty();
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

    pub fn handle(&mut self, descriptor: Descriptor) -> Result<FileHandle, Errno> {
        match self.stream(descriptor).target {
            Target::File(file) => Ok(file),
            Target::Nothing => Err(Errno::BadDescriptor),
            _ => Err(Errno::NotSeekable),
        }
    }

    pub fn tell(&mut self, descriptor: Descriptor) -> Result<u64, Errno> {
        self.handle(descriptor)?;
        let stream = self.stream(descriptor);
        Ok(stream.position.saturating_sub(stream.ahead.len() as u64))
    }

    pub fn seek(
        &mut self,
        descriptor: Descriptor,
        offset: i64,
        whence: Whence,
    ) -> Result<u64, Errno> {
        let file = self.handle(descriptor)?;
        let origin = match whence {
            Whence::Start => 0,
            Whence::Here => self.tell(descriptor)?,
            Whence::End => self.ask::<Status>(Request::FileStatus(file))?.size,
        };
        let position = origin.checked_add_signed(offset).filter(|&sum| i64::try_from(sum).is_ok());
        let stream = self.stream(descriptor);
        stream.position = position.ok_or(Errno::Invalid)?;
        stream.at_end = false;
        stream.ahead.clear();
        Ok(stream.position)
    }
}
