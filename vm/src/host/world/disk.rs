//! The guest's folder on the disk. `cap_std` lets no path lead out of it.

use std::path::Path;

use cap_std::fs::{Dir, FileType, OpenOptions};

use super::open_file::OpenFile;
use super::tree::Tree;
use crate::host::errno::Errno;
use crate::host::request::{Entry, Kind, LastLink, OpenMode, Status};

pub(super) struct Disk {
    pub top: Dir,
}

fn kind_of(file_type: FileType) -> Kind {
    match file_type {
        _ if file_type.is_file() => Kind::File,
        _ if file_type.is_dir() => Kind::Folder,
        _ if file_type.is_symlink() => Kind::Link,
        _ => Kind::Pipe,
    }
}

fn guest_text(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

impl Disk {
    /// The top folder is an entry of one that is not the guest's.
    fn refuse_top(&self, path: &str) -> Result<(), Errno> {
        let is_link = self.read_link(path.trim_end_matches('/')).is_ok();
        match self.resolve(path) {
            Ok(resolved) if resolved == "." && !is_link => Err(Errno::Busy),
            _ => Ok(()),
        }
    }

    /// `cap_std` drops a final slash, which only a folder's name may have.
    fn check_final_slash(&self, path: &str, kind: Kind) -> Result<(), Errno> {
        if path.ends_with('/') && kind != Kind::Folder { Err(Errno::NotDirectory) } else { Ok(()) }
    }
}

impl Tree for Disk {
    fn open(&mut self, path: &str, mode: OpenMode) -> Result<OpenFile, Errno> {
        if mode.create && !mode.write && self.status(path, LastLink::Follow).is_err() {
            self.open(path, OpenMode { write: true, ..mode })?;
        }
        let mut options = OpenOptions::new();
        options.read(mode.read).write(mode.write);
        if mode.write {
            options.create(mode.create).truncate(mode.truncate).create_new(mode.exclusive);
        }
        Ok(OpenFile::Disk(self.top.open_with(path, &options)?))
    }

    fn status(&self, path: &str, last_link: LastLink) -> Result<Status, Errno> {
        let metadata = match last_link {
            LastLink::Follow => self.top.metadata(path)?,
            LastLink::Keep => self.top.symlink_metadata(path)?,
        };
        let kind = kind_of(metadata.file_type());
        // A folder's size depends on the host's file system.
        Ok(Status { kind, size: if kind == Kind::Folder { 0 } else { metadata.len() } })
    }

    fn resolve(&self, path: &str) -> Result<String, Errno> {
        let resolved = guest_text(&self.top.canonicalize(path)?);
        Ok(if resolved.is_empty() { ".".to_owned() } else { resolved })
    }

    fn read_link(&self, path: &str) -> Result<String, Errno> {
        Ok(guest_text(&self.top.read_link(path)?))
    }

    fn list(&self, path: &str) -> Result<Vec<Entry>, Errno> {
        let mut entries = Vec::new();
        for entry in self.top.read_dir(path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            entries.push(Entry { name, kind: kind_of(entry.file_type()?) });
        }
        Ok(entries)
    }

    fn make_folder(&mut self, path: &str) -> Result<(), Errno> {
        Ok(self.top.create_dir(path)?)
    }

    fn remove_folder(&mut self, path: &str) -> Result<(), Errno> {
        self.refuse_top(path)?;
        Ok(self.top.remove_dir(path)?)
    }

    fn remove_file(&mut self, path: &str) -> Result<(), Errno> {
        match self.status(path, LastLink::Keep)?.kind {
            Kind::Folder => Err(Errno::IsDirectory),
            _ => Ok(self.top.remove_file(path)?),
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), Errno> {
        self.refuse_top(from)?;
        self.refuse_top(to)?;
        self.check_final_slash(to, self.status(from, LastLink::Keep)?.kind)?;
        Ok(self.top.rename(from, &self.top, to)?)
    }
}
