//! The table of what the guest has open.
//!
//! Each descriptor has a `FILE` in the guest's memory, which also serves as its `DIR`. Descriptors
//! that `dup` has made share one [`Stream`].

use std::sync::Arc;

use super::errno::Errno;
use super::request::{Entry, FileHandle, OpenMode};

/// glibc's macros look inside a `FILE`. They find empty buffers, and call the library.
const FILE_BYTES: usize = 256;
/// Where a `FILE` holds its descriptor.
pub(super) const DESCRIPTOR_OFFSET: usize = FILE_BYTES - 4;
pub(super) const MAX_OPEN_FILES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Descriptor {
    pub number: usize,
}

impl Descriptor {
    pub const INPUT: Self = Self { number: 0 };
    pub const OUTPUT: Self = Self { number: 1 };
    pub const ERROR: Self = Self { number: 2 };
    pub const FIRST_ORDINARY: Self = Self { number: 3 };

    /// The contents of its `FILE`.
    pub fn file_bytes(self) -> [u8; FILE_BYTES] {
        let mut bytes = [0; FILE_BYTES];
        bytes[DESCRIPTOR_OFFSET..].copy_from_slice(&(self.number as u32).to_le_bytes());
        bytes
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Target {
    #[default]
    Nothing,
    Input,
    Output,
    ErrorOutput,
    File(FileHandle),
    Folder,
}

#[derive(Clone, Default)]
pub(super) struct Stream {
    pub target: Target,
    pub mode: OpenMode,
    /// What was opened, if it had a name.
    pub path: Option<String>,
    /// Of the first byte after `ahead`, or of a folder's next entry.
    pub position: u64,
    /// Bytes that have been read or pushed back, the next one last.
    pub ahead: Vec<u8>,
    pub at_end: bool,
    pub failed: bool,
    /// A folder's entries, from when the first was read.
    pub entries: Option<Arc<[Entry]>>,
    /// The address of the `struct dirent` that `readdir` fills.
    pub entry_buffer: Option<u64>,
}

#[derive(Clone, Copy)]
struct Slot {
    /// The address of the `FILE`.
    file: u64,
    /// An index of [`Descriptors::streams`].
    stream: usize,
}

#[derive(Clone)]
pub(super) struct Descriptors {
    slots: Vec<Option<Slot>>,
    streams: Vec<Stream>,
    /// The indices of streams that no descriptor has.
    unused: Vec<usize>,
    /// The `FILE`s of the first three descriptors, which outlast them.
    standard_files: [u64; 3],
    /// Stands in for a standard stream that the guest has closed, and fails.
    closed: Stream,
}

impl Descriptors {
    pub fn new(standard_files: [u64; 3]) -> Self {
        let standard = |target| {
            let read = target == Target::Input;
            let mode = OpenMode { read, write: !read, ..OpenMode::default() };
            Stream { target, mode, ..Stream::default() }
        };
        let slots = standard_files.into_iter().enumerate();
        Self {
            slots: slots.map(|(stream, file)| Some(Slot { file, stream })).collect(),
            streams: [Target::Input, Target::Output, Target::ErrorOutput].map(standard).into(),
            unused: Vec::new(),
            standard_files,
            closed: Stream::default(),
        }
    }

    fn slot(&self, descriptor: Descriptor) -> Option<Slot> {
        *self.slots.get(descriptor.number)?
    }

    /// The descriptor of this number, if it is open.
    pub fn find(&self, number: i32) -> Result<Descriptor, Errno> {
        let descriptor = Descriptor { number: number as usize };
        self.slot(descriptor).map(|_| descriptor).ok_or(Errno::BadDescriptor)
    }

    pub fn first_free(&self, least: Descriptor) -> Result<Descriptor, Errno> {
        let mut candidates = (least.number..MAX_OPEN_FILES).map(|number| Descriptor { number });
        candidates.find(|&candidate| self.slot(candidate).is_none()).ok_or(Errno::TooManyFiles)
    }

    /// The address of its `FILE`, if it has one.
    pub fn file(&self, descriptor: Descriptor) -> Option<u64> {
        let open = self.slot(descriptor).map(|slot| slot.file);
        open.or(self.standard_files.get(descriptor.number).copied())
    }

    pub fn stream(&mut self, descriptor: Descriptor) -> &mut Stream {
        match self.slot(descriptor) {
            Some(slot) => &mut self.streams[slot.stream],
            None => &mut self.closed,
        }
    }

    /// Opens a closed `descriptor`, whose `FILE` is at `file`.
    pub fn attach(&mut self, descriptor: Descriptor, file: u64, stream: Stream) {
        let index = self.unused.pop().unwrap_or(self.streams.len());
        self.streams.resize_with(self.streams.len().max(index + 1), Stream::default);
        self.streams[index] = stream;
        self.fill(descriptor, Slot { file, stream: index });
    }

    /// As [`Self::attach`], with the stream that `original` has.
    pub fn share(&mut self, descriptor: Descriptor, file: u64, original: Descriptor) {
        let original = self.slot(original).expect("only an open descriptor is duplicated");
        self.fill(descriptor, Slot { file, ..original });
    }

    fn fill(&mut self, descriptor: Descriptor, slot: Slot) {
        self.slots.resize(self.slots.len().max(descriptor.number + 1), None);
        self.slots[descriptor.number] = Some(slot);
    }

    /// Closes `descriptor`, and gives its stream unless another still has it.
    pub fn detach(&mut self, descriptor: Descriptor) -> Option<Stream> {
        let index = self.slots.get_mut(descriptor.number)?.take()?.stream;
        if self.slots.iter().flatten().any(|slot| slot.stream == index) {
            return None;
        }
        self.unused.push(index);
        Some(std::mem::take(&mut self.streams[index]))
    }
}
