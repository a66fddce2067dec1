//! The contents of an open file, on the disk or in memory.

use std::cell::{OnceCell, RefCell};
use std::io::{Read, Seek, SeekFrom, Write};
use std::rc::Rc;

use cap_std::fs::File;

use crate::host::errno::Errno;

/// The size of a file that is kept in memory.
const MAX_PRIVATE_BYTES: u64 = 1 << 30;

pub(super) type Contents = Rc<RefCell<Vec<u8>>>;

/// Filled once a file of the disk has been read into memory, to be changed there.
pub(super) type PrivateCopy = Rc<OnceCell<Contents>>;

pub(super) enum OpenFile {
    Disk(File),
    /// Read from the disk, until the file gets a private copy.
    Unchanged {
        file: File,
        copy: PrivateCopy,
    },
    Private(Contents),
}

impl OpenFile {
    /// Leaves the disk if the file has a private copy by now.
    pub fn follow_copy(&mut self) -> &mut Self {
        if let Self::Unchanged { copy, .. } = self
            && let Some(contents) = copy.get().cloned()
        {
            *self = Self::Private(contents);
        }
        self
    }

    pub fn size(&self) -> Result<u64, Errno> {
        Ok(match self {
            Self::Disk(file) | Self::Unchanged { file, .. } => file.metadata()?.len(),
            Self::Private(contents) => contents.borrow().len() as u64,
        })
    }

    pub fn resize(&mut self, size: u64) -> Result<(), Errno> {
        match self {
            Self::Disk(file) | Self::Unchanged { file, .. } => file.set_len(size)?,
            Self::Private(_) if size > MAX_PRIVATE_BYTES => return Err(Errno::FileTooLarge),
            Self::Private(contents) => contents.borrow_mut().resize(size as usize, 0),
        }
        Ok(())
    }

    pub fn read(&mut self, position: u64, limit: usize) -> Result<Vec<u8>, Errno> {
        let mut bytes = Vec::new();
        match self {
            Self::Disk(file) | Self::Unchanged { file, .. } => {
                file.seek(SeekFrom::Start(position))?;
                file.take(limit as u64).read_to_end(&mut bytes)?;
            }
            Self::Private(contents) => {
                bytes.extend(contents.borrow().iter().skip(position as usize).take(limit));
            }
        }
        Ok(bytes)
    }

    pub fn write(&mut self, position: u64, bytes: &[u8]) -> Result<(), Errno> {
        let end = position + bytes.len() as u64;
        match self {
            _ if bytes.is_empty() => {}
            Self::Disk(file) | Self::Unchanged { file, .. } => {
                file.seek(SeekFrom::Start(position))?;
                file.write_all(bytes)?;
            }
            Self::Private(_) if end > MAX_PRIVATE_BYTES => return Err(Errno::FileTooLarge),
            Self::Private(contents) => {
                let mut contents = contents.borrow_mut();
                let size = contents.len().max(end as usize);
                contents.resize(size, 0);
                contents[position as usize..end as usize].copy_from_slice(bytes);
            }
        }
        Ok(())
    }
}
