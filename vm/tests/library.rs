//! Corners of the host's C library.

use tvm_isa::{Program, Source};
use tvm_vm::{Options, Outcome, run_captured};

#[test]
fn strsep_writes_nothing_to_a_string_without_a_delimiter() {
    let text = ".import strsep
        .const text, 4\n.i32 97\n.end\n.const comma, 4\n.i32 44\n.end\n.data rest, 8\n.zero 8\n.end
        .func main()\nmov.i64 %r0, ##rest\nmov.i64 %r1, ##text\nst.i64 [%r0], %r1
        mov.i64 %r1, ##comma\ncall strsep(%r0, %r1) -> %r0\nld.i8 %r0, [%r0]\nret %r0\n.end";
    let program = Program::assemble(Source::new("test.s", text)).unwrap();
    let captured = run_captured(&program, &Options::default(), b"").unwrap();
    assert_eq!(captured.run.outcome, Outcome::Exit(97));
}

#[test]
fn sysconf_fails_for_a_name_that_it_does_not_know() {
    for (name, answer) in [(30, 4096), (84, 1), (2, -1)] {
        let text = format!(
            ".import sysconf\n.func main()\nmov.i64 %r0, #{name}\ncall sysconf(%r0) -> %r0\nret %r0\n.end"
        );
        let program = Program::assemble(Source::new("test.s", &text)).unwrap();
        let captured = run_captured(&program, &Options::default(), b"").unwrap();
        assert_eq!(captured.run.outcome, Outcome::Exit(answer));
    }
}

#[test]
fn a_mapping_is_handed_out_again_only_once_all_of_it_is_unmapped() {
    let map = "mov.i64 %r0, #0\nmov.i64 %r1, ##8192\nmov.i64 %r2, #-1
        call mmap(%r0, %r1, %r0, %r0, %r2, %r0)";
    for (length, is_reused) in [(4096, 0), (8000, 1)] {
        let text = format!(
            ".import mmap\n.import munmap\n.func main()\n{map} -> %r8
            mov.i64 %r1, ##{length}\ncall munmap(%r8, %r1) -> %r10\n{map} -> %r9
            cmp.eq.i64 %p0, %r8, %r9\np2r %r0, %p0\nor.i32 %r0, %r0, %r10\nret %r0\n.end"
        );
        let program = Program::assemble(Source::new("test.s", &text)).unwrap();
        let captured = run_captured(&program, &Options::default(), b"").unwrap();
        assert_eq!(captured.run.outcome, Outcome::Exit(is_reused));
    }
}
