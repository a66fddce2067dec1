//! Bad input gets a message with its place, and untidy input the result of tidy input.

use crate::support::{read, scratch, tvm, written};

#[test]
fn a_refusal_names_the_file_and_the_line() {
    let deep =
        format!("\n@g = global {}i8{} zeroinitializer", "[1 x ".repeat(5000), "]".repeat(5000));
    let inputs = [
        ("opcode.s", ".func main()\n ad.i32 %r0, %r0, #1\n ret\n.end"),
        ("immediate.s", ".func main()\n mov.i32 %r0, #99999999\n ret\n.end"),
        ("twice.s", ".func main()\n { mov.i32 %r0, #1 ; mov.i32 %r0, #2 }\n ret\n.end"),
        ("index.s", ".func main()\n mov.i32 %i0, %i1\n ret\n.end"),
        ("label.s", ".func main()\n br nowhere\n.end"),
        ("value.ll", "define i32 @main() {\n ret i32 %nothing\n}"),
        ("width.ll", "define i32 @main() {\n %x = add i9999 1, 2\n ret i32 0\n}"),
        ("deep.ll", &deep),
        ("stored_index.s", ".func main()\n st.i32 [%fp], %i0\n ret\n.end"),
        ("stored_predicate.s", ".func main()\n st.i8 [%fp], %p0\n ret\n.end"),
        ("offset.s", ".func main()\n ld.i32 %r0, [%fp+#70000]\n ret\n.end"),
        ("overfull.s", ".func main()\n { nop ; nop ; nop ; nop ; nop }\n ret\n.end"),
        ("count.s", ".machine dsp\n.func main(%r32)\n ret\n.end"),
        (
            "scalable.ll",
            "define i32 @main() {\n %x = load volatile <vscale x 4 x i32>, ptr null\n ret i32 0\n}",
        ),
        (
            "big_endian.ll",
            "\ntarget datalayout = \"E-p:32:32\"\ndefine i32 @main() {\n ret i32 0\n}",
        ),
        (
            "inline.ll",
            "define i32 @main() {\n call void asm sideeffect \"cpuid\", \"\"()\n ret i32 0\n}",
        ),
        ("intrinsic.ll", "define i32 @main() {\n %x = call i64 @llvm.x86.rdtsc()\n ret i32 0\n}"),
    ];
    for (name, text) in inputs {
        let ended = tvm(&format!("run {:?}", written(name, text)));
        assert!(
            ended.status == Some(125) && ended.stderr.contains(&format!("{name}:2")),
            "{ended:?}"
        );
    }
}

#[test]
fn a_missing_main_or_clang_is_named() {
    let ended = tvm(&format!("run {:?}", written("no_entry.s", ".func f()\n ret\n.end")));
    assert!(ended.status == Some(125) && ended.stderr.contains("`main`"), "{ended:?}");
    let ended = crate::support::tool(
        &format!("env -i PATH=/nowhere {:?} run programs/bench/sort.c", env!("CARGO_BIN_EXE_tvm")),
        "",
    );
    assert!(ended.status == Some(125) && ended.stderr.contains("clang"), "{ended:?}");
}

#[test]
fn a_misspelt_machine_key_gets_a_suggestion() {
    let machine = written("misspelt.toml", "[registers]\nitn = 8\n");
    let ended = tvm(&format!("run programs/examples/index_phi.ll -m {machine:?}"));
    assert!(ended.stderr.contains("misspelt.toml:2") && ended.stderr.contains("int`"), "{ended:?}");
}

#[test]
fn line_ends_tabs_and_a_byte_order_mark_change_nothing() {
    let untidy = |path: &str, name| {
        written(
            name,
            format!("\u{feff}{}", read(path).replace("  ", "\t").replace('\n', "\r\n\r\n")),
        )
    };
    assert_eq!(
        tvm(&format!("run {:?}", untidy("programs/examples/packets.s", "untidy.S"))).ok(),
        "6765\n"
    );
    let (module, machine) = (
        untidy("programs/examples/index_phi.ll", "untidy.ll"),
        untidy("programs/machines/mixed.toml", "untidy.toml"),
    );
    assert_eq!(tvm(&format!("run {module:?} -m {machine:?}")).ok(), "20 40\n");
}

#[test]
fn a_damaged_object_file_is_refused() {
    let whole = std::fs::read(crate::support::root().join("cli/tests/kept/program.tvo")).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for (bytes, cause) in [(&whole[..whole.len() / 2], "truncated"), (&flipped, "corrupt")] {
        let ended = tvm(&format!("run {:?}", written("damaged.tvo", bytes)));
        assert!(ended.status == Some(125) && ended.stderr.contains(cause), "{ended:?}");
    }
}

#[test]
fn a_failed_compile_leaves_no_file() {
    let output = scratch("never.s");
    assert_eq!(
        tvm(&format!("compile {:?} -o {output:?}", written("broken.ll", "define"))).status,
        Some(1)
    );
    assert!(!output.exists());
}

#[test]
fn each_way_of_ending_has_its_status() {
    let endings = [
        ("mov.i32 %r0, #0\n sdiv.i32 %r0, %r0, %r0", 126, "ending.s:3"),
        ("again: br again", 124, "limit"),
        ("call abort()", 134, "abort"),
        ("call main()", 126, "stack overflow"),
    ];
    for (code, status, message) in endings {
        let ended = tvm(&format!(
            "run {:?} --max-cycles 100000000",
            written("ending.s", format!(".func main()\n {code}\n ret\n.end"))
        ));
        assert!(ended.status == Some(status) && ended.stderr.contains(message), "{ended:?}");
    }
}

#[test]
fn undefined_behaviour_is_told_from_a_wrong_result() {
    let file = written("undefined.ll", "define i32 @main() {\n %x = udiv i32 1, 0\n ret i32 %x\n}");
    let printed = tvm(&format!("conform {file:?}")).stdout;
    assert!(
        printed.contains("undefined behaviour") && printed.contains("undefined.ll:2"),
        "{printed}"
    );
}
