//! The files under the guest's folder. No path leads out of it.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use cap_std::fs::{Dir, File, OpenOptions};
use hashbrown::HashMap;
use tvm_isa::Diagnostic;

use super::{CHUNK_BYTES, Reply};
use crate::host::errno::Errno;

/// The size of a file that is kept in memory.
const MAX_PRIVATE_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::host) struct FileHandle(pub u64);

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::host) struct OpenMode {
    pub read: bool,
    pub write: bool,
    pub append: bool,
    pub create: bool,
    pub truncate: bool,
    pub exclusive: bool,
}

pub(in crate::host) enum FileRequest<'a> {
    Open(&'a [u8], OpenMode),
    /// Opens a file with no name, in memory.
    Temporary,
    Close(FileHandle),
    Read(FileHandle, u64),
    Write(FileHandle, u64, &'a [u8]),
    Size(FileHandle),
    Remove(&'a [u8]),
    Rename(&'a [u8], &'a [u8]),
}

type Contents = Rc<RefCell<Vec<u8>>>;

enum Open {
    Disk(File),
    Private(Contents),
}

pub(super) struct Files {
    directory: Option<Dir>,
    /// If changes stay in memory: the files that differ from the disk, with `None` for removed.
    private: Option<HashMap<PathBuf, Option<Contents>>>,
    open: HashMap<FileHandle, Open>,
    opened: u64,
}

impl Files {
    pub fn new(directory: Option<&Path>, private: bool) -> Result<Self, Diagnostic> {
        let open = |path: &Path| {
            Dir::open_ambient_dir(path, cap_std::ambient_authority()).map_err(|error| {
                Diagnostic::new(format!("cannot open the folder: {error}"))
                    .in_file(path.display().to_string())
            })
        };
        Ok(Self {
            directory: directory.map(open).transpose()?,
            private: private.then(HashMap::new),
            open: HashMap::new(),
            opened: 0,
        })
    }

    pub fn perform(&mut self, request: FileRequest) -> Reply {
        let number = match request {
            FileRequest::Open(path, mode) => {
                self.open_path(&relative(path)?, mode).map(|it| self.add(it))?
            }
            FileRequest::Temporary => self.add(Open::Private(Contents::default())),
            FileRequest::Close(handle) => self.open.remove(&handle).map_or(0, |_| 0),
            FileRequest::Read(handle, position) => {
                return Ok((0, self.handle(handle)?.read(position)?));
            }
            FileRequest::Write(handle, position, bytes) => {
                self.handle(handle)?.write(position, bytes).map(|()| 0)?
            }
            FileRequest::Size(handle) => match self.handle(handle)? {
                Open::Disk(file) => file.metadata()?.len(),
                Open::Private(contents) => contents.borrow().len() as u64,
            },
            FileRequest::Remove(path) => self.rename(&relative(path)?, None).map(|()| 0)?,
            FileRequest::Rename(from, to) => {
                self.rename(&relative(from)?, Some(relative(to)?)).map(|()| 0)?
            }
        };
        Ok((number, Vec::new()))
    }

    fn add(&mut self, open: Open) -> u64 {
        self.opened += 1;
        self.open.insert(FileHandle(self.opened), open);
        self.opened
    }

    fn handle(&mut self, handle: FileHandle) -> Result<&mut Open, Errno> {
        self.open.get_mut(&handle).ok_or(Errno::BadDescriptor)
    }

    fn open_path(&mut self, path: &Path, mode: OpenMode) -> Result<Open, Errno> {
        let directory = self.directory.as_ref().ok_or(Errno::Denied)?;
        let Some(private) = self.private.as_mut().filter(|it| mode.write || it.contains_key(path))
        else {
            let mut options = OpenOptions::new();
            options.read(mode.read).write(mode.write).create(mode.create).truncate(mode.truncate);
            return Ok(Open::Disk(directory.open_with(path, options.create_new(mode.exclusive))?));
        };
        let existing = match private.get(path).cloned().ok_or_else(|| directory.read(path)) {
            Ok(known) => known,
            Err(Ok(bytes)) => Some(Rc::new(RefCell::new(bytes))),
            Err(Err(error)) if error.kind() == io::ErrorKind::NotFound => None,
            Err(Err(error)) => return Err(error.into()),
        };
        let contents = match existing {
            Some(_) if mode.exclusive => return Err(Errno::Exists),
            None if !mode.create => return Err(Errno::NotFound),
            _ => existing.unwrap_or_default(),
        };
        if mode.truncate {
            contents.borrow_mut().clear();
        }
        private.insert(path.to_owned(), Some(contents.clone()));
        Ok(Open::Private(contents))
    }

    /// With no new name, removes the file.
    fn rename(&mut self, from: &Path, to: Option<PathBuf>) -> Result<(), Errno> {
        let directory = self.directory.as_ref().ok_or(Errno::Denied)?;
        if self.private.is_none() {
            return Ok(to.map_or_else(
                || directory.remove_file(from),
                |to| directory.rename(from, directory, to),
            )?);
        }
        self.open_path(from, OpenMode { write: true, ..OpenMode::default() })?;
        let private = self.private.get_or_insert_default();
        let contents = private.insert(from.to_owned(), None).flatten();
        private.extend(to.map(|to| (to, contents)));
        Ok(())
    }
}

impl Open {
    fn read(&mut self, position: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::Disk(file) => {
                file.seek(SeekFrom::Start(position))?;
                file.take(CHUNK_BYTES as u64).read_to_end(&mut bytes)?;
            }
            Self::Private(contents) => {
                bytes.extend(contents.borrow().iter().skip(position as usize).take(CHUNK_BYTES))
            }
        }
        Ok(bytes)
    }

    fn write(&mut self, position: u64, bytes: &[u8]) -> Result<(), Errno> {
        match self {
            Self::Disk(file) => {
                file.seek(SeekFrom::Start(position)).and_then(|_| file.write_all(bytes))?
            }
            Self::Private(_) if position + bytes.len() as u64 > MAX_PRIVATE_BYTES => {
                return Err(Errno::FileTooLarge);
            }
            Self::Private(contents) => {
                let mut contents = contents.borrow_mut();
                let mut cursor = io::Cursor::new(&mut *contents);
                cursor.set_position(position);
                cursor.write_all(bytes)?;
            }
        }
        Ok(())
    }
}

fn relative(path: &[u8]) -> Result<PathBuf, Errno> {
    let path = Path::new(str::from_utf8(path).map_err(|_| Errno::Invalid)?);
    Ok(path.components().filter(|part| *part != Component::CurDir).collect())
}
