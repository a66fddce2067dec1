//! Csmith's random programs print the native checksum.

use rayon::prelude::*;

use crate::support::{ALLOCATORS, FINITE, scratch, tool, tvm};

/// Each program runs on these, and on one more machine, with an allocator, that its seed chooses.
const ALWAYS: [&str; 3] = ["vliw", "mcu", "programs/machines/bare.toml"];

/// The failures, or `None` if the program does not end: natively it runs for over a second, or it
/// reaches the `unreachable` that LLVM leaves of an endless loop.
fn check(seed: usize) -> Option<Vec<String>> {
    let folder = tempfile::tempdir_in(scratch("")).unwrap();
    let [source, module, native] = ["p.c", "p.ll", "p"].map(|name| folder.path().join(name));
    // Csmith leaves a file in the folder where it runs.
    tool(&format!("env -C {:?} csmith --seed {seed} -o {source:?}", folder.path()), "").ok();
    let level = ["0", "2", "s"][seed % 3];
    tool(
        &format!(
            "clang-19 -w -O{level} -I/usr/include/csmith -S -emit-llvm {source:?} -o {module:?}"
        ),
        "",
    )
    .ok();
    tool(&format!("clang-19 -w -mllvm -trap-unreachable {module:?} -o {native:?}"), "").ok();
    let expected =
        Some(tool(&format!("timeout 1 {native:?}"), "")).filter(|ended| ended.status == Some(0))?;
    // `greedy` goes unnamed, since it is the default: a run that is made anyway is then known by its name.
    let drawn = match (FINITE.get(seed % 7), ALLOCATORS[seed / 7 % 5]) {
        (None, _) => "infinite".to_owned(),
        (Some(&name), "greedy") => name.to_owned(),
        (Some(name), allocator) => format!("{name} --allocator {allocator}"),
    };
    let more = Some(drawn.as_str()).filter(|drawn| !ALWAYS.contains(drawn));
    let failure = |machine: &str| {
        let ended = tvm(&format!("run {module:?} -j1 --verify --jit-all -m {machine}"));
        (ended != expected).then(|| format!("seed {seed}, -O{level}, {machine}: {ended:?}"))
    };
    Some(ALWAYS.into_iter().chain(more).filter_map(failure).collect())
}

#[test]
#[ignore = "needs clang and csmith"]
fn programs_print_the_native_checksum() {
    let seeds = if crate::is_full() { 1200 } else { 50 };
    let results: Vec<_> = (1..seeds + 1).into_par_iter().filter_map(check).collect();
    println!("{} programs ran", results.len());
    assert!(results.len() >= if crate::is_full() { 1000 } else { seeds / 2 });
    let failures: Vec<_> = results.concat();
    assert!(failures.is_empty(), "{failures:#?}");
}
