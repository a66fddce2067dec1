//! Carries out the library's requests about files and folders.

use std::path::Path;

use cap_std::fs::Dir;
use hashbrown::HashMap;
use tvm_isa::Diagnostic;

use super::disk::Disk;
use super::open_file::{Contents, OpenFile};
use super::overlay::Overlay;
use super::tree::Tree;
use crate::host::errno::Errno;
use crate::host::request::{Answer, FileHandle, Kind, Reply, Request, Status};

pub(super) struct Files {
    /// `None` if the guest has been given no folder.
    tree: Option<Box<dyn Tree>>,
    open: HashMap<FileHandle, OpenFile>,
    opened: u64,
}

impl Files {
    /// If the files are `private`, changes to them stay in memory.
    pub fn new(directory: Option<&Path>, private: bool) -> Result<Self, Diagnostic> {
        let mut files = Self { tree: None, open: HashMap::new(), opened: 0 };
        if let Some(path) = directory {
            let top = Dir::open_ambient_dir(path, cap_std::ambient_authority());
            let top = top.map_err(|error| {
                Diagnostic::new(format!("cannot open the folder: {error}"))
                    .in_file(path.display().to_string())
            })?;
            let disk = Disk { top };
            files.tree = Some(if private { Box::new(Overlay::new(disk)) } else { Box::new(disk) });
        }
        Ok(files)
    }

    pub fn perform(&mut self, request: Request) -> Reply {
        let done = |()| Answer::Done;
        match request {
            Request::Open { path, mode } => {
                let file = self.tree()?.open(path, mode)?;
                Ok(self.add(file))
            }
            Request::Temporary => Ok(self.add(OpenFile::Private(Contents::default()))),
            Request::Close(file) => {
                self.open.remove(&file);
                Ok(Answer::Done)
            }
            Request::Read { file, position, limit } => {
                self.file(file)?.read(position, limit).map(Answer::Bytes)
            }
            Request::Write { file, position, bytes } => {
                self.file(file)?.write(position, bytes).map(done)
            }
            Request::Resize { file, size } => self.file(file)?.resize(size).map(done),
            Request::FileStatus(file) => {
                Ok(Answer::Status(Status { kind: Kind::File, size: self.file(file)?.size()? }))
            }
            Request::Status { path, last_link } => {
                self.tree()?.status(path, last_link).map(Answer::Status)
            }
            Request::Resolve(path) => self.tree()?.resolve(path).map(Answer::Path),
            Request::ReadLink(path) => self.tree()?.read_link(path).map(Answer::Path),
            Request::List(path) => {
                // The disk's own order would make counts depend on the host.
                let mut entries = self.tree()?.list(path)?;
                entries.sort_by(|left, right| left.name.cmp(&right.name));
                Ok(Answer::Entries(entries.into()))
            }
            Request::MakeFolder(path) => self.tree()?.make_folder(path).map(done),
            Request::RemoveFolder(path) => self.tree()?.remove_folder(path).map(done),
            Request::RemoveFile(path) => self.tree()?.remove_file(path).map(done),
            Request::Rename { from, to } => self.tree()?.rename(from, to).map(done),
        }
    }

    fn tree(&mut self) -> Result<&mut Box<dyn Tree>, Errno> {
        self.tree.as_mut().ok_or(Errno::Denied)
    }

    fn add(&mut self, file: OpenFile) -> Answer {
        self.opened += 1;
        self.open.insert(FileHandle(self.opened), file);
        Answer::Opened(FileHandle(self.opened))
    }

    fn file(&mut self, handle: FileHandle) -> Result<&mut OpenFile, Errno> {
        self.open.get_mut(&handle).map(OpenFile::follow_copy).ok_or(Errno::BadDescriptor)
    }
}
