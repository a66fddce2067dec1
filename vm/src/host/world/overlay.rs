//! A view of the guest's folder whose changes stay in memory, so that runs do not see each other.
//!
//! A change is kept under its path with every link followed. It hides what the disk has at that
//! path and below it, so all that is in a folder made here is among the changes too.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::disk::Disk;
use super::open_file::{Contents, OpenFile, PrivateCopy};
use super::tree::Tree;
use crate::host::errno::Errno;
use crate::host::request::{Entry, Kind, LastLink, OpenMode, Status};

const MAX_LINKS_FOLLOWED: u32 = 40;

#[derive(Clone)]
enum Change {
    File(Contents),
    Folder,
    Link(String),
    Removed,
}

pub(super) struct Overlay {
    disk: Disk,
    changes: BTreeMap<PathBuf, Change>,
    /// Of the disk's files that have been opened to be read, whose readers must see later changes.
    copies: BTreeMap<PathBuf, PrivateCopy>,
}

fn text(place: &Path) -> String {
    let names: Vec<_> = place.iter().map(|name| name.to_string_lossy()).collect();
    if names.is_empty() { ".".to_owned() } else { names.join("/") }
}

impl Overlay {
    pub fn new(disk: Disk) -> Self {
        Self { disk, changes: BTreeMap::new(), copies: BTreeMap::new() }
    }

    fn hides(&self, place: &Path) -> bool {
        place.ancestors().any(|above| self.changes.contains_key(above))
    }

    fn status_at(&self, place: &Path) -> Result<Status, Errno> {
        let (kind, size) = match self.changes.get(place) {
            Some(Change::File(contents)) => (Kind::File, contents.borrow().len()),
            Some(Change::Folder) => (Kind::Folder, 0),
            Some(Change::Link(target)) => (Kind::Link, target.len()),
            _ if self.hides(place) => return Err(Errno::NotFound),
            _ => return self.disk.status(&text(place), LastLink::Keep),
        };
        Ok(Status { kind, size: size as u64 })
    }

    fn kind_at(&self, place: &Path) -> Result<Kind, Errno> {
        Ok(self.status_at(place)?.kind)
    }

    fn link_at(&self, place: &Path) -> Result<String, Errno> {
        match self.changes.get(place) {
            Some(Change::Link(target)) => Ok(target.clone()),
            _ if self.kind_at(place)? != Kind::Link => Err(Errno::Invalid),
            _ => self.disk.read_link(&text(place)),
        }
    }

    /// The place that `path` leads to. Its folder exists, though it may not itself.
    fn walk(&self, path: &str, last_link: LastLink) -> Result<PathBuf, Errno> {
        let reversed = |path: &str| -> Vec<String> {
            path.rsplit('/').filter(|name| !name.is_empty()).map(str::to_owned).collect()
        };
        let (mut place, mut pending, mut followed) = (PathBuf::new(), reversed(path), 0);
        while let Some(name) = pending.pop() {
            if self.kind_at(&place)? != Kind::Folder {
                return Err(Errno::NotDirectory);
            }
            match name.as_str() {
                "." => {}
                ".." => place = place.parent().ok_or(Errno::Denied)?.to_owned(),
                name => place.push(name),
            }
            let follows = !pending.is_empty() || last_link == LastLink::Follow;
            if follows && self.kind_at(&place) == Ok(Kind::Link) {
                followed += 1;
                if followed > MAX_LINKS_FOLLOWED {
                    return Err(Errno::LinkLoop);
                }
                pending.extend(reversed(&self.link_at(&place)?));
                place.pop();
            }
        }
        if path.ends_with('/') && self.kind_at(&place).is_ok_and(|kind| kind != Kind::Folder) {
            return Err(Errno::NotDirectory);
        }
        Ok(place)
    }

    /// What is at `place`, read into memory if it is not there yet.
    fn load(&self, place: &Path) -> Result<Change, Errno> {
        Ok(match (self.kind_at(place)?, self.changes.get(place)) {
            (_, Some(change)) => change.clone(),
            (Kind::Folder, None) => Change::Folder,
            (Kind::Link, None) => Change::Link(self.link_at(place)?),
            (_, None) => {
                let contents = Rc::new(RefCell::new(self.disk.top.read(place)?));
                let copy = self.copies.get(place).cloned().unwrap_or_default();
                Change::File(copy.get_or_init(|| contents).clone())
            }
        })
    }

    fn entries_at(&self, place: &Path) -> Result<Vec<Entry>, Errno> {
        if self.kind_at(place)? != Kind::Folder {
            return Err(Errno::NotDirectory);
        }
        let mut entries =
            if self.hides(place) { Vec::new() } else { self.disk.list(&text(place))? };
        entries.retain(|entry| !self.changes.contains_key(&place.join(&entry.name)));
        let from_here = self.changes.range(place.to_owned()..).map(|(changed, _)| changed);
        for changed in from_here.take_while(|changed| changed.starts_with(place)) {
            if changed.parent() == Some(place)
                && let (Some(name), Ok(kind)) = (changed.file_name(), self.kind_at(changed))
            {
                entries.push(Entry { name: name.to_string_lossy().into_owned(), kind });
            }
        }
        Ok(entries)
    }

    fn check_removable_folder(&self, place: &Path) -> Result<(), Errno> {
        match self.entries_at(place)? {
            _ if place.parent().is_none() => Err(Errno::Busy),
            entries if entries.is_empty() => Ok(()),
            _ => Err(Errno::NotEmpty),
        }
    }

    fn move_all(&mut self, from: &Path, to: &Path) -> Result<(), Errno> {
        let moved = self.load(from)?;
        if let Change::Folder = moved {
            for Entry { name, .. } in self.entries_at(from)? {
                self.move_all(&from.join(&name), &to.join(&name))?;
            }
        }
        self.changes.insert(to.to_owned(), moved);
        self.changes.insert(from.to_owned(), Change::Removed);
        Ok(())
    }
}

impl Tree for Overlay {
    fn open(&mut self, path: &str, mode: OpenMode) -> Result<OpenFile, Errno> {
        let place = self.walk(path, LastLink::Follow)?;
        let contents = match self.kind_at(&place) {
            Ok(_) if mode.exclusive => return Err(Errno::Exists),
            Ok(_) if !mode.write && !self.hides(&place) => {
                let file = self.disk.top.open(text(&place))?;
                let copy = self.copies.entry(place).or_default().clone();
                return Ok(OpenFile::Unchanged { file, copy });
            }
            Err(Errno::NotFound) if mode.create => Contents::default(),
            _ => match self.load(&place)? {
                Change::File(contents) => contents,
                _ => return Err(Errno::IsDirectory),
            },
        };
        if mode.truncate && mode.write {
            contents.borrow_mut().clear();
        }
        self.changes.insert(place, Change::File(contents.clone()));
        Ok(OpenFile::Private(contents))
    }

    fn status(&self, path: &str, last_link: LastLink) -> Result<Status, Errno> {
        self.status_at(&self.walk(path, last_link)?)
    }

    fn resolve(&self, path: &str) -> Result<String, Errno> {
        let place = self.walk(path, LastLink::Follow)?;
        self.kind_at(&place).map(|_| text(&place))
    }

    fn read_link(&self, path: &str) -> Result<String, Errno> {
        self.link_at(&self.walk(path, LastLink::Keep)?)
    }

    fn list(&self, path: &str) -> Result<Vec<Entry>, Errno> {
        self.entries_at(&self.walk(path, LastLink::Follow)?)
    }

    fn make_folder(&mut self, path: &str) -> Result<(), Errno> {
        let place = self.walk(path, LastLink::Keep)?;
        match self.kind_at(&place) {
            Ok(_) => return Err(Errno::Exists),
            Err(Errno::NotFound) => self.changes.insert(place, Change::Folder),
            Err(errno) => return Err(errno),
        };
        Ok(())
    }

    fn remove_folder(&mut self, path: &str) -> Result<(), Errno> {
        let place = self.walk(path, LastLink::Keep)?;
        self.check_removable_folder(&place)?;
        self.changes.insert(place, Change::Removed);
        Ok(())
    }

    fn remove_file(&mut self, path: &str) -> Result<(), Errno> {
        let place = self.walk(path, LastLink::Keep)?;
        if self.kind_at(&place)? == Kind::Folder {
            return Err(Errno::IsDirectory);
        }
        self.changes.insert(place, Change::Removed);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), Errno> {
        let (source, destination) =
            (self.walk(from, LastLink::Keep)?, self.walk(to, LastLink::Keep)?);
        let is_folder = self.kind_at(&source)? == Kind::Folder;
        match self.kind_at(&destination) {
            _ if source.parent().is_none() || destination.parent().is_none() => {
                return Err(Errno::Busy);
            }
            _ if to.ends_with('/') && !is_folder => return Err(Errno::NotDirectory),
            _ if source == destination => return Ok(()),
            _ if destination.starts_with(&source) => return Err(Errno::Invalid),
            Ok(_) if is_folder => self.check_removable_folder(&destination)?,
            Ok(Kind::Folder) => return Err(Errno::IsDirectory),
            Ok(_) | Err(Errno::NotFound) => {}
            Err(errno) => return Err(errno),
        }
        self.move_all(&source, &destination)
    }
}
