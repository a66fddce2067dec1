//! The shape of the workspace's own source: what may import what.

mod imports;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use imports::{Import, ModulePath};

const CRATES: [&str; 5] = ["isa-spec", "compiler", "vm", "conformance", "cli"];

fn imports_of(folder: &str) -> Vec<Import> {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).join("src");
    imports::of_crate(&|file| std::fs::read_to_string(sources.join(file)).ok())
}

/// The two siblings that hold the ends of an import, unless one end holds the other.
fn siblings(import: &Import) -> Option<(ModulePath, ModulePath)> {
    let parting = import.from.iter().zip(&import.to).position(|(from, to)| from != to)?;
    Some((import.from[..=parting].to_vec(), import.to[..=parting].to_vec()))
}

/// Each import that lies on a circle, of files or of sibling folders.
fn circular(imports: &[Import]) -> BTreeSet<String> {
    let files = |import: &Import| Some((import.from.clone(), import.to.clone()));
    let mut found = BTreeSet::new();
    for ends in [files, siblings] as [fn(&Import) -> _; 2] {
        let mut edges = BTreeMap::<ModulePath, BTreeSet<ModulePath>>::new();
        for (from, to) in imports.iter().filter_map(ends) {
            edges.entry(from).or_default().insert(to);
        }
        let leads_back = |(from, to): (ModulePath, ModulePath)| {
            let (mut seen, mut pending) = (BTreeSet::new(), vec![&to]);
            while let Some(module) = pending.pop() {
                let onward = edges.get(module).into_iter().flatten();
                pending.extend(onward.filter(|&next| seen.insert(next)));
            }
            seen.contains(&from)
        };
        let on_circle = imports.iter().filter(|import| ends(import).is_some_and(leads_back));
        found.extend(on_circle.map(Import::to_string));
    }
    found
}

#[test]
fn no_two_modules_import_each_other() {
    let mut circles = String::new();
    for folder in CRATES {
        for import in circular(&imports_of(folder)) {
            circles += &format!("{folder}: {import}\n");
        }
    }
    assert!(circles.is_empty(), "these imports lie on circles:\n{circles}");
}

fn circles_in(files: &[(&str, &str)]) -> Vec<String> {
    let read = |file: &str| {
        files.iter().find(|(name, _)| *name == file).map(|(_, text)| (*text).to_owned())
    };
    circular(&imports::of_crate(&read)).into_iter().collect()
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let files = [
        ("lib.rs", "mod a; mod b; pub use a::A;"),
        ("a.rs", "pub struct A; fn f() { crate::b::g() }"),
        ("b.rs", "use crate::{A}; pub fn g() {}"),
    ];
    assert_eq!(circles_in(&files), ["a takes g from b", "b takes A from a"]);
}

#[test]
fn a_circle_is_found_between_folders_and_between_parent_and_child() {
    let folders = [
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "pub mod x; pub mod y;"),
        ("a/x.rs", "use crate::b::B;"),
        ("a/y.rs", "pub struct Y;"),
        ("b.rs", "use super::a::y::Y; pub struct B;"),
    ];
    assert_eq!(circles_in(&folders), ["a::x takes B from b", "b takes Y from a::y"]);
    let family = [
        ("lib.rs", "mod a;"),
        ("a/mod.rs", "mod x; struct A; fn f() { x::g() }"),
        ("a/x.rs", "use super::A; pub fn g() {}"),
    ];
    assert_eq!(circles_in(&family), ["a takes g from a::x", "a::x takes A from a"]);
}

#[test]
fn a_visibility_makes_no_circle() {
    let files = [
        ("lib.rs", "mod a;"),
        ("a/mod.rs", "mod x; fn f() { x::g() }"),
        ("a/x.rs", "pub(in crate::a) fn g() {}"),
    ];
    assert!(circles_in(&files).is_empty());
}

#[test]
fn tests_and_comments_make_no_circle() {
    let files = [
        ("lib.rs", "mod a; mod b;"),
        ("a.rs", "use crate::b::B; pub struct A;"),
        (
            "b.rs",
            "/// See [`crate::a::A`].\npub struct B; #[cfg(test)] mod tests { use crate::a::A; }",
        ),
    ];
    assert!(circles_in(&files).is_empty());
}
