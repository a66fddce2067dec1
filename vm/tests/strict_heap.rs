//! A strict run may touch only the heap that `malloc` has handed out.

use tvm_isa::{Program, Source};
use tvm_vm::{Options, Outcome, run_captured};

/// Runs `lines` with a block of six bytes at `%r0`.
fn outcome(lines: &str, strict: bool) -> Outcome {
    let text = format!(
        ".import malloc\n.import free\n.import strlen
        .func main()\nmov.i64 %r0, #6\ncall malloc(%r0) -> %r0\nmov.i64 %r1, #0\n{lines}\nret\n.end"
    );
    let program = Program::assemble(Source::new("test.s", &text)).unwrap();
    let mut options = Options::default();
    options.strict = strict;
    run_captured(&program, &options, b"").unwrap().run.outcome
}

#[test]
fn an_access_outside_a_block_traps() {
    for lines in [
        "ld.i8 %r1, [%r0+#6]",
        "st.i64 [%r0], %r1",
        "call free(%r0)\nld.i8 %r1, [%r0]",
        "call free(%r0)\ncall strlen(%r0) -> %r1",
    ] {
        assert_eq!(outcome(lines, false), Outcome::Exit(0));
        let Outcome::Trap(trap) = outcome(lines, true) else { panic!("no trap in {lines}") };
        assert!(trap.to_string().contains("outside every block from malloc"), "{trap}");
    }
}

#[test]
fn an_aligned_load_need_only_start_in_a_block() {
    assert_eq!(outcome("st.i32 [%r0+#2], %r1\nld.i64 %r1, [%r0]", true), Outcome::Exit(0));
}
