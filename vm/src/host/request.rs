//! What the library asks of the world, and what it is answered.
//!
//! Every path starts at the top of the guest's folder.

use std::sync::Arc;

use super::errno::Errno;

/// The most that a stream reads ahead.
pub(super) const CHUNK_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FileHandle(pub u64);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct OpenMode {
    pub read: bool,
    pub write: bool,
    pub append: bool,
    pub create: bool,
    pub truncate: bool,
    pub exclusive: bool,
}

impl OpenMode {
    pub fn read_only() -> Self {
        Self { read: true, ..Self::default() }
    }

    pub fn read_write() -> Self {
        Self { write: true, ..Self::read_only() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    File,
    Folder,
    Link,
    /// Such as a standard stream.
    Pipe,
}

/// Whether a path that ends in a symbolic link means the link's target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LastLink {
    Follow,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Status {
    pub kind: Kind,
    pub size: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub name: String,
    pub kind: Kind,
}

pub(super) enum Request<'a> {
    Open {
        path: &'a str,
        mode: OpenMode,
    },
    /// Opens a file with no name, in memory.
    Temporary,
    Close(FileHandle),
    Read {
        file: FileHandle,
        position: u64,
        limit: usize,
    },
    Write {
        file: FileHandle,
        position: u64,
        bytes: &'a [u8],
    },
    Resize {
        file: FileHandle,
        size: u64,
    },
    FileStatus(FileHandle),
    Status {
        path: &'a str,
        last_link: LastLink,
    },
    /// The path without links, `.` or `..`.
    Resolve(&'a str),
    ReadLink(&'a str),
    /// The entries, by name, without `.` and `..`.
    List(&'a str),
    MakeFolder(&'a str),
    RemoveFolder(&'a str),
    RemoveFile(&'a str),
    Rename {
        from: &'a str,
        to: &'a str,
    },
}

#[derive(Clone)]
pub(super) enum Answer {
    Done,
    Opened(FileHandle),
    Bytes(Vec<u8>),
    Path(String),
    Status(Status),
    Entries(Arc<[Entry]>),
}

pub(super) type Reply = Result<Answer, Errno>;

/// Lets a request's sender name the type of the answer that it expects.
macro_rules! answers {
    ($($variant:ident: $ty:ty,)*) => {$(
        impl TryFrom<Answer> for $ty {
            type Error = Errno;

            fn try_from(answer: Answer) -> Result<Self, Errno> {
                if let Answer::$variant(value) = answer { Ok(value) } else { Err(Errno::Io) }
            }
        }
    )*};
}

answers! { Opened: FileHandle, Bytes: Vec<u8>, Path: String, Status: Status, Entries: Arc<[Entry]>, }
