//! What tvm asks of clang and rustc: a measured function out of line, headers and editions.

use serde_json::Value;

use crate::support::{read, tvm, tvm_in_shell, written};

/// The guest's output, and the calls of the one function that was entered.
#[track_caller]
fn measured(before: &str, arguments: &str) -> (String, u64) {
    let ended = tvm_in_shell(&format!("{before} tvm run {arguments} --stats-json /dev/stderr"));
    let counts: Value = serde_json::from_str(&ended.stderr).unwrap_or_else(|_| panic!("{ended:?}"));
    let functions = counts["functions"].as_object().unwrap().values();
    (ended.ok(), functions.map(|function| function["calls"].as_u64().unwrap()).sum())
}

#[test]
#[ignore = "needs clang"]
fn every_call_of_a_measured_c_function_is_counted() {
    let other = written("measured_other.c", "int other(int n) { return n + 1; }");
    for qualifiers in [
        "",
        "static",
        "inline",
        "static inline __attribute__((always_inline))",
        "__attribute__((const))",
        "static __attribute__((pure, noinline))",
    ] {
        // The calls are equal, constant, invariant in their loop, or unused.
        let text = format!(
            "#include <stdio.h>
int other(int);
{qualifiers} int kernel(int n) {{ int s = 0; for (int i = 0; i < n; i++) s += i * i; return s; }}
__attribute__((flatten)) int main(void) {{
    int s = kernel(4) + kernel(4), unused = kernel(4);
    for (int i = 0; i < 3; i++) s += kernel(4);
    printf(\"%d\\n\", other(s));
}}"
        );
        let file = written("measured.c", text);
        for clang in ["clang-14", "clang-19", "clang-22"] {
            let arguments = format!("{file:?} {other:?} --measure kernel --clang-arg=-std=c11");
            let found = measured(&format!("export TVM_CLANG={clang};"), &arguments);
            assert_eq!(found, ("71\n".to_owned(), 6), "{qualifiers} with {clang}");
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn every_command_that_measures_keeps_the_function() {
    let file = written(
        "measured_static.c",
        "static int kernel(int n) { return n * n; }\nint main(void) { return kernel(2) - 4; }",
    );
    for command in ["run", "report -o -", "sweep -m dsp,risc"] {
        let ended = tvm(&format!("{command} {file:?} --measure kernel"));
        assert_eq!((ended.status, ended.stderr.as_str()), (Some(0), ""), "{command}");
    }
}

#[test]
#[ignore = "takes long"]
fn every_call_of_a_measured_rust_function_is_counted() {
    let main = "mod measured_part;
use measured_part::kernel;
fn main() {
    let _unused = kernel(4);
    println!(\"{} {}\", kernel(4) + kernel(4), file!().ends_with(\"tmp/measured.rs\"));
}";
    let file = written("measured.rs", main);
    for definition in [
        "#[inline(always)] pub fn kernel(n: u32) -> u32 { n * n }",
        "#[no_mangle] pub extern \"C\" fn kernel(n: u32) -> u32 { n * n }",
        "pub fn kernel<T: Copy + std::ops::Mul>(n: T) -> T::Output { n * n }",
    ] {
        written("measured_part.rs", definition);
        let found = measured("", &format!("{file:?} --measure kernel"));
        assert_eq!(found, ("32 true\n".to_owned(), 3), "{definition}");
    }
}

#[test]
#[ignore = "takes long"]
fn a_measured_rust_function_keeps_the_level_that_is_asked_for() {
    let text = "fn kernel(n: u32) -> u32 { let (mut s, mut i) = (0, 0); while i < n { s += i * i; i += 1 } s }
#[no_mangle] pub extern \"C\" fn main() -> i32 { (kernel(100) & 1) as i32 }
#[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }";
    let file = written("measured_level.rs", format!("#![no_std]\n#![no_main]\n{text}"));
    let [plain, optimized] = ["-O0", "-O2"].map(|level| {
        let json = tvm(&format!("run {file:?} {level} --measure kernel --stats-json -")).ok();
        serde_json::from_str::<Value>(&json).unwrap()["cycles"].as_u64().unwrap()
    });
    // The optimizer finds the sum without a loop.
    assert!(optimized < 100 && plain > 500, "{optimized} and {plain}");
}

#[test]
#[ignore = "takes long"]
fn rust_may_be_of_either_edition() {
    for text in [
        "fn main() { if let Some(n) = Some(3) && n > 2 { println!(\"{n}\"); } }",
        "fn main() { let gen = 3; println!(\"{gen}\"); }",
    ] {
        assert_eq!(tvm(&format!("run {:?}", written("edition.rs", text))).ok(), "3\n");
    }
}

#[test]
#[ignore = "needs clang"]
fn no_output_overwrites_a_header() {
    let text = "#if __riscv_xlen == 32\n#include \"narrow table.inc\"\n#else\n#include \"wide.h\"\n#endif\nint main(void) {}";
    let file = written("includes.c", text);
    let headers = ["narrow table.inc", "wide.h"].map(|name| written(name, "int kept;"));
    for writer in ["run --stats-json", "compile -o", "report -o", "sweep -o", "conform --junit"] {
        for header in &headers {
            let ended = tvm(&format!("{writer} {header:?} {file:?}"));
            assert!(ended.stderr.contains("also an input"), "{writer}: {ended:?}");
            assert_eq!(read(header), "int kept;");
        }
    }
}
