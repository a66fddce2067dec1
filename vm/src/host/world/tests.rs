#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use super::files::Files;
use crate::host::errno::Errno;
use crate::host::random::Random;
use crate::host::request::{Answer, LastLink, OpenMode, Request};

/// Makes `inner`, the guest's folder, and things beside it that its links point at.
fn fixture() -> tempfile::TempDir {
    let outer = tempfile::tempdir().unwrap();
    let at = |path| outer.path().join(path);
    fs::create_dir_all(at("inner/a/b")).unwrap();
    fs::create_dir(at("empty")).unwrap();
    for file in ["secret", "inner/f", "inner/a/f"] {
        fs::write(at(file), file).unwrap();
    }
    symlink("..", at("inner/up")).unwrap();
    symlink(at("secret"), at("inner/absolute")).unwrap();
    symlink("a/b", at("inner/link")).unwrap();
    outer
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

const REQUEST_KINDS: u32 = 9;

fn request<'a>(kind: u32, path: &'a str, other: &'a str) -> Request<'a> {
    match kind {
        0 => Request::Open { path, mode: OpenMode { create: true, ..OpenMode::read_write() } },
        1 => Request::Status { path, last_link: LastLink::Follow },
        2 => Request::Resolve(path),
        3 => Request::List(path),
        4 => Request::MakeFolder(path),
        5 => Request::RemoveFolder(path),
        6 => Request::RemoveFile(path),
        7 => Request::Rename { from: path, to: other },
        _ => Request::Rename { from: other, to: path },
    }
}

/// The answer, if the request succeeds.
fn outcome(files: &mut Files, request: Request) -> Option<String> {
    Some(match files.perform(request).ok()? {
        Answer::Path(path) => path,
        Answer::Status(status) => format!("{status:?}"),
        Answer::Entries(entries) => format!("{entries:?}"),
        Answer::Done | Answer::Opened(_) | Answer::Bytes(_) => String::new(),
    })
}

#[test]
fn no_request_leads_out_of_the_folder() {
    let outer = fixture();
    for private in [false, true] {
        let mut files = Files::new(Some(&outer.path().join("inner")), private).unwrap();
        for path in ["..", "../secret", "../new", "a/../../empty", "up/empty", "up/secret"] {
            for kind in 0..REQUEST_KINDS {
                let refusal = files.perform(request(kind, path, "f")).err();
                assert_eq!(refusal, Some(Errno::Denied), "request {kind} of {path}");
            }
        }
        for kind in 0..4 {
            assert_eq!(files.perform(request(kind, "absolute", "")).err(), Some(Errno::Denied));
        }
        assert_eq!(files.perform(Request::RemoveFolder("a/..")).err(), Some(Errno::Busy));
    }
    assert_eq!(names(outer.path()), ["empty", "inner", "secret"]);
}

#[test]
fn private_files_answer_as_the_disk_does_and_leave_it_alone() {
    let paths =
        ["a", "a/b", "a/f", "a/b/f", "b", "b/b", "b/f", "f", "f/f", "link/f", "a/../b", "."];
    let untouched = fixture();
    for seed in 1..=20 {
        let (changed, mut random) = (fixture(), Random::new(seed));
        let mut disk = Files::new(Some(&changed.path().join("inner")), false).unwrap();
        let mut private = Files::new(Some(&untouched.path().join("inner")), true).unwrap();
        for step in 0..200 {
            let kind = random.next() % REQUEST_KINDS;
            let [path, other] = [(); 2].map(|()| paths[random.next() as usize % paths.len()]);
            assert_eq!(
                outcome(&mut private, request(kind, path, other)),
                outcome(&mut disk, request(kind, path, other)),
                "seed {seed}, step {step}: request {kind} of {path} and {other}"
            );
        }
    }
    assert_eq!(names(&untouched.path().join("inner")), ["a", "absolute", "f", "link", "up"]);
    assert_eq!(names(&untouched.path().join("inner/a")), ["b", "f"]);
}

#[test]
fn a_reader_sees_what_is_written_after_it_has_opened_the_file() {
    for private in [false, true] {
        let outer = fixture();
        let mut files = Files::new(Some(&outer.path().join("inner")), private).unwrap();
        let [reader, writer] = [OpenMode::read_only(), OpenMode::read_write()].map(|mode| {
            let Ok(Answer::Opened(file)) = files.perform(Request::Open { path: "f", mode }) else {
                panic!("`f` exists")
            };
            file
        });
        files.perform(Request::Write { file: writer, position: 0, bytes: b"outer" }).unwrap();
        let read = files.perform(Request::Read { file: reader, position: 0, limit: 100 });
        assert!(matches!(read, Ok(Answer::Bytes(bytes)) if bytes[..] == *b"outer/f"), "{private}");
    }
}
