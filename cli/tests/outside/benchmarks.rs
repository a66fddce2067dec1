//! The benchmarks and the C cases print their expected output, however they are built.

use rayon::prelude::*;

use crate::support::{
    ALLOCATORS, FINITE, Folder, files, read, scratch, tool, tvm, tvm_in, tvm_in_shell, written,
};

const FLAGS: &str = "-O2 -fno-vectorize -fno-slp-vectorize";
/// Where `.ci/install` puts it. It is told to use the host's headers, not those of its package.
const CLANG_23: &str = "target/clang-23/bin/clang --no-default-config";

/// Builds each benchmark's IR with `clang`, and runs it with each of `options`.
fn check(clang: &str, options: &[String]) {
    files("programs/bench", "c").par_iter().for_each(|source| {
        let folder = tempfile::tempdir_in(scratch("")).unwrap();
        let (module, assembly) = (folder.path().join("p.ll"), folder.path().join("p.s"));
        tool(
            &format!("{clang} -ffp-contract=off -DSCALE=1 -S -emit-llvm {source:?} -o {module:?}"),
            "",
        )
        .ok();
        let expected = read(source.with_extension("scale1.out"));
        for options in options {
            let context = format!("{clang} {source:?}, then {options}");
            let direct = tvm(&format!("run {module:?} --verify --jit-all {options}"));
            assert_eq!(
                (&direct.stdout, direct.status),
                (&expected, Some(0)),
                "{context}: {}",
                direct.stderr
            );
            tvm(&format!("compile {module:?} -o {assembly:?} {}", options.replace("--strict", "")))
                .ok();
            assert_eq!(tvm(&format!("run {assembly:?}")).ok(), expected, "{context}");
        }
    });
}

#[test]
#[ignore = "needs clang"]
fn from_every_version_of_clang() {
    for clang in ["clang-14", "clang-19", "clang-22", CLANG_23] {
        for flags in ["-O0", FLAGS, "-O2", "-O3"] {
            check(&format!("{clang} {flags}"), &[String::new(), "--set word=32".to_owned()]);
        }
    }
}

#[test]
#[ignore = "needs clang and cross headers"]
fn from_every_target() {
    for target in [
        "i386-linux-gnu -msse2 -I/usr/i686-linux-gnu/include",
        "aarch64-linux-gnu -I/usr/aarch64-linux-gnu/include",
        "riscv64-linux-gnu -I/usr/riscv64-linux-gnu/include",
        "wasm32-wasi -isystem /usr/include/wasm32-wasi",
    ] {
        for clang in ["clang-19", CLANG_23] {
            check(&format!("{clang} -O2 --target={target}"), &[String::new(), "-m dsp".to_owned()]);
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn from_the_newest_clang_against_our_own_headers() {
    let clang = CLANG_23.split(' ').next().unwrap();
    let vectorized = "-O3 --clang-arg=-fvectorize --clang-arg=-fslp-vectorize";
    [files("programs/cases", "c"), files("programs/kernels", "c")].concat().par_iter().for_each(
        |source| {
            for options in ["-O0", "-O2 -m dsp", vectorized] {
                let line =
                    format!("export TVM_CLANG={clang}; tvm run {source:?} --verify {options}");
                assert_eq!(tvm_in_shell(&line).ok(), read(source.with_extension("out")), "{line}");
            }
        },
    );
}

#[test]
#[ignore = "needs clang"]
fn on_every_machine_under_every_allocator() {
    let strict = if crate::is_full() { "--strict" } else { "" };
    let mut options = vec!["-m shader".to_owned(), "--banks always".to_owned()];
    for allocator in ALLOCATORS {
        let machines = FINITE.iter().chain(&[
            "programs/machines/mixed.toml",
            "dsp --banks always",
            "tiny --banks always",
        ]);
        options.extend(
            machines.map(|machine| format!("-m {machine} --allocator {allocator} {strict}")),
        );
    }
    check(&format!("clang-19 {FLAGS}"), &options);
}

#[test]
#[ignore = "needs clang"]
fn against_our_own_headers() {
    for word in [32, 64] {
        for (folder, output) in [
            ("programs/bench", "scale1.out"),
            ("programs/cases", "out"),
            ("programs/kernels", "out"),
        ] {
            for source in files(folder, "c") {
                let printed =
                    tvm(&format!("run {source:?} -DSCALE=1 --verify --set word={word}")).ok();
                assert_eq!(printed, read(source.with_extension(output)), "{source:?}");
            }
        }
    }
    let allocators = ALLOCATORS.join(",");
    tvm(&format!(
        "conform programs/cases -m {},programs/machines/mixed.toml --allocator {allocators}",
        FINITE.join(",")
    ))
    .ok();
}

#[test]
#[ignore = "needs clang and valgrind"]
fn callgrind_annotate_reads_a_profile() {
    let profile = scratch("sort.callgrind");
    tvm(&format!("run programs/bench/sort.c -DSCALE=1 --profile {profile:?}")).ok();
    assert!(tool(&format!("callgrind_annotate {profile:?}"), "").ok().contains("sort.c:main"));
}

#[test]
#[ignore = "needs clang"]
fn the_native_binary_is_a_third_opinion() {
    tvm("conform programs/kernels programs/cases/vector_masks.ll --native -m dsp").ok();
    // A guest has no environment, so only the native binary finds this.
    let source = written(
        "environment.c",
        "char *getenv(const char *);\nint main(void) { return !getenv(\"PATH\"); }",
    );
    let ended = tvm_in(scratch(""), &format!("conform {source:?} --native"));
    assert!(ended.stdout.contains("the native binary with 0"), "{ended:?}");
}

#[test]
#[ignore = "needs clang"]
fn ir_stands_for_its_c_unless_the_host_cannot_build_it() {
    let folder = Folder::new("native_twins");
    folder.write("twin.c", "int main(void) { return 0; }");
    for (target, checked) in [("", "./twin.ll"), ("--target=riscv32", "./twin.ll ./twin.c")] {
        let build = format!("clang-19 {target} -O2 -S -emit-llvm twin.c");
        folder.run(&format!("{build}; tvm conform . --native --junit results.xml")).ok();
        let results = read(folder.0.join("results.xml"));
        let names: Vec<_> = results.split('"').filter(|word| word.starts_with("./")).collect();
        assert_eq!(names.join(" "), checked);
    }
}
