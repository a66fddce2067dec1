//! Folders and the names in them.

use std::sync::Arc;

use tvm_isa::Abi;

use super::row::Row;
use super::status::{inode_of, mode_of};
use crate::host::call::{Call, Return, return_int};
use crate::host::descriptors::{Descriptor, Target};
use crate::host::errno::Errno;
use crate::host::paths::{PathArgument, absolute, join};
use crate::host::request::{Entry, Kind, LastLink, OpenMode, Request};
use crate::host::value::{HostStop, HostTrap};

const AT_REMOVEDIR: i32 = 0x200;
/// The size of the largest `struct dirent`.
const ENTRY_BYTES: usize = 280;
const MAX_NAME_BYTES: usize = 255;
/// `L_tmpnam`.
const TEMPORARY_NAME_BYTES: u64 = 20;
/// What ends the template of a temporary name.
const PLACEHOLDER: &[u8] = b"XXXXXX";

pub(super) const FUNCTIONS: &[Row] = &[
    ("mkdir", |call| call.path().and_then(|path| change(call, path, make_folder))),
    ("mkdirat", |call| call.path_at().and_then(|path| change(call, path, make_folder))),
    ("rmdir", |call| call.path().and_then(|path| change(call, path, remove_folder))),
    ("unlink", |call| call.path().and_then(|path| change(call, path, remove_file))),
    ("unlinkat", |call| {
        let (path, flags) = (call.path_at()?, call.int()?);
        change(call, path, if flags & AT_REMOVEDIR == 0 { remove_file } else { remove_folder })
    }),
    ("remove", |call| {
        let removed = call.path()?.and_then(|path| match call.request(remove_file(&path)) {
            Err(Errno::IsDirectory) => call.request(remove_folder(&path)),
            reply => reply,
        });
        call.return_status(removed)
    }),
    ("rename", |call| {
        let (from, to) = (call.path()?, call.path()?);
        let renamed = from.and_then(|from| call.request(Request::Rename { from: &from, to: &to? }));
        call.return_status(renamed)
    }),
    ("chdir", |call| {
        let folder = call.path()?.and_then(|path| call.ask(Request::Resolve(&(path + "/."))));
        if let Ok(folder) = &folder {
            call.process.working_folder.clone_from(folder);
        }
        call.return_status(folder)
    }),
    ("getcwd", |call| {
        let ([buffer, size], name) = (call.words()?, absolute(&call.process.working_folder));
        match size {
            0 if buffer != 0 => call.return_pointer(Err(Errno::Invalid)),
            1.. if size <= name.len() as u64 => call.return_pointer(Err(Errno::Range)),
            _ => return_name(call, buffer, &name),
        }
    }),
    ("realpath", |call| {
        let (path, buffer) = (call.path()?, call.word()?);
        match path.and_then(|path| call.ask::<String>(Request::Resolve(&path))) {
            Ok(resolved) => return_name(call, buffer, &absolute(&resolved)),
            Err(errno) => call.return_pointer(Err(errno)),
        }
    }),
    ("readlink", |call| {
        let (path, [buffer, size]) = (call.path()?, call.words()?);
        let target = path.and_then(|path| call.ask::<String>(Request::ReadLink(&path)));
        let Some(target) = call.or_errno(target) else { return call.return_word(u64::MAX) };
        let length = size.min(target.len() as u64);
        call.memory.write(buffer, &target.as_bytes()[..length as usize])?;
        call.return_word(length)
    }),
    ("opendir", |call| {
        let opened = call.path()?.and_then(|path| {
            call.open(Some(&(path + "/.")), OpenMode::read_only(), Descriptor::FIRST_ORDINARY)
        });
        return_folder(call, opened)
    }),
    ("fdopendir", |call| call.descriptor().and_then(|opened| return_folder(call, opened))),
    ("dirfd", |call| return_int(call.file()?.number as i32)),
    ("closedir", |call| call.file().and_then(|folder| call.close(folder)).and(return_int(0))),
    ("rewinddir", |call| {
        let folder = call.file()?;
        let stream = call.stream(folder);
        (stream.position, stream.entries) = (0, None);
        Ok(None)
    }),
    ("readdir", |call| read_entry(call, if call.process.abi == Abi::I386 { 4 } else { 8 })),
    ("readdir64", |call| read_entry(call, 8)),
    ("tmpnam", |call| {
        let buffer = match call.word()? {
            0 => call.zeroed_storage(b"tmpnam", TEMPORARY_NAME_BYTES)?,
            given => given,
        };
        let name = unused_name(call, b"tmp");
        call.memory.write_string(buffer, &name)?;
        call.return_word(buffer)
    }),
    ("mkstemp mkstemp64", |call| {
        let template = call.word()?;
        let mode = OpenMode { create: true, exclusive: true, ..OpenMode::read_write() };
        let path = fill_template(call, template)?;
        let opened = path.and_then(|path| call.open(Some(&path), mode, Descriptor::INPUT));
        call.return_int_or_errno(opened.map(|descriptor| descriptor.number as u64))
    }),
    ("mkdtemp", |call| {
        let template = call.word()?;
        let made = fill_template(call, template)?.and_then(|path| call.request(make_folder(&path)));
        call.return_pointer(made.map(|_| template))
    }),
];

fn make_folder(path: &str) -> Request<'_> {
    Request::MakeFolder(path)
}

fn remove_folder(path: &str) -> Request<'_> {
    Request::RemoveFolder(path)
}

fn remove_file(path: &str) -> Request<'_> {
    Request::RemoveFile(path)
}

fn change(call: &mut Call, path: PathArgument, request: fn(&str) -> Request) -> Return {
    let changed = path.and_then(|path| call.request(request(&path)));
    call.return_status(changed)
}

/// Puts `name` in `buffer`, or in a new block if that is null.
fn return_name(call: &mut Call, buffer: u64, name: &str) -> Return {
    if buffer == 0 {
        let block = call.allocate_string(name.as_bytes());
        return call.return_pointer(block);
    }
    call.memory.write_string(buffer, name.as_bytes())?;
    call.return_word(buffer)
}

fn return_folder(call: &mut Call, opened: Result<Descriptor, Errno>) -> Return {
    let address = opened.and_then(|folder| match call.stream(folder).target {
        Target::Folder => call.file_address(folder).ok_or(Errno::BadDescriptor),
        _ => Err(Errno::NotDirectory),
    });
    call.return_pointer(address)
}

/// The entries as they were when the first was read, starting with `.` and `..`.
fn entries(call: &mut Call, folder: Descriptor, path: &str) -> Result<Arc<[Entry]>, Errno> {
    if let Some(entries) = &call.stream(folder).entries {
        return Ok(entries.clone());
    }
    let listed: Arc<[Entry]> = call.ask(Request::List(path))?;
    let dots = [".", ".."].map(|name| Entry { name: name.to_owned(), kind: Kind::Folder });
    let entries = dots.into_iter().chain(listed.iter().cloned()).collect();
    Ok(call.stream(folder).entries.insert(entries).clone())
}

/// `readdir`, where `d_ino` and `d_off` each have `number_bytes`.
fn read_entry(call: &mut Call, number_bytes: usize) -> Return {
    let folder = call.file()?;
    let stream = call.stream(folder);
    let Some(path) = stream.path.clone().filter(|_| stream.target == Target::Folder) else {
        return call.return_pointer(Err(Errno::BadDescriptor));
    };
    let (index, buffer) = (stream.position, stream.entry_buffer);
    let entries = entries(call, folder, &path);
    let entries = call.or_errno(entries).unwrap_or_default();
    let Some(Entry { name, kind }) = entries.get(index as usize) else {
        return call.return_word(0);
    };
    let buffer = buffer.or_else(|| call.memory.heap.allocate(ENTRY_BYTES as u64, 1));
    let buffer = buffer.ok_or(HostTrap::Misuse("the heap is full"))?;
    let stream = call.stream(folder);
    (stream.position, stream.entry_buffer) = (index + 1, Some(buffer));

    let inode = match name.as_str() {
        "." => inode_of(&path),
        ".." => inode_of(path.rsplit_once('/').map_or(".", |(parent, _)| parent)),
        _ if path == "." => inode_of(name),
        _ => inode_of(&format!("{path}/{name}")),
    };
    let record = [
        &inode.to_le_bytes()[..number_bytes],
        &(index + 1).to_le_bytes()[..number_bytes],
        &(ENTRY_BYTES as u16).to_le_bytes(),
        &[(mode_of(*kind) >> 12) as u8],
        &name.as_bytes()[..name.len().min(MAX_NAME_BYTES)],
    ];
    call.memory.write_string(buffer, &record.concat())?;
    call.return_word(buffer)
}

/// `prefix` and six digits, which no file has and no call has given.
fn unused_name(call: &mut Call, prefix: &[u8]) -> Vec<u8> {
    loop {
        call.process.temporary_names += 1;
        let digits = format!("{:06x}", call.process.temporary_names % (1 << 24));
        let name = [prefix, digits.as_bytes()].concat();
        let path = join(&call.process.working_folder, &name);
        if path.and_then(|path| call.status(&path, LastLink::Keep)).is_err() {
            return name;
        }
    }
}

/// Makes the template an unused name, and gives its path.
fn fill_template(call: &mut Call, template: u64) -> Result<PathArgument, HostStop> {
    let text = call.memory.string(template)?.to_vec();
    let Some(prefix) = text.strip_suffix(PLACEHOLDER) else { return Ok(Err(Errno::Invalid)) };
    let name = unused_name(call, prefix);
    call.memory.write(template, &name)?;
    Ok(join(&call.process.working_folder, &name))
}
