//! Debugger scripts.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{read, scratch, tvm, tvm_with_input, written};

fn debug(program: &str, script: &str) -> String {
    let ended = tvm_with_input(&format!("debug programs/{program}"), &script.replace("; ", "\n"));
    ended.stdout + &ended.stderr
}

#[test]
fn each_command_answers() {
    let scripts = [
        ("start; step 3; print %r4000000000", "= 19"),
        ("start; step; ; ; print cycles", "cycles = 4"),
        ("break step if %r7 == 8; run; print %r13", "= 13"),
        ("start; watch %r13; continue; continue; print %r13", "= 2"),
        ("break step; info breakpoints", "break step"),
        ("break step; run; delete; continue", "after 114 cycles"),
        ("break step; run; continue; reverse-continue; print cycles", "cycles = 1\n"),
        ("start; next 2; reverse-step; regs", "%r4000000000 = 20"),
        ("start; goto 4; why", "cycle 4"),
        ("start; until step; set %r4000000000 = 1; continue", "\n1\n"),
        ("start; finish", "6765"),
        ("start; backtrace; frame 0; list", "step:"),
        ("start; x /1wd 0", "address"),
        ("start; nexti 0; print cycles", "cycles = 0"),
        ("print 0 == 1 < 2", "2 = 0"),
        ("print 1e-1 * 20", "20 = 2\n"),
        ("print 0x1e-1", "1 = 29"),
        ("print 0 && 1 / 0", "/ 0 = 0"),
        ("print 2 || [0]", "[0] = 1"),
        ("print 1 && 1 / 0", "division by zero"),
        ("print 1 @ 2", "cannot make sense of `@ 2`"),
        ("finsh", "did you mean `finish`"),
        ("help why; quit; run", "waits for"),
    ];
    for (script, expected) in scripts {
        let printed = debug("examples/packets.s", script);
        assert!(printed.contains(expected), "{script}:\n{printed}");
    }
    assert!(debug("examples/index_rename.s", "break kernel; run; step 6; bank R").contains("1.5"));
}

#[test]
fn going_back_changes_no_count_and_repeats_no_output() {
    let printed = debug("examples/packets.s", "start; step 43; reverse-step 20; continue");
    assert!(
        printed.contains("after 114 cycles") && printed.matches("\n6765\n").count() == 1,
        "{printed}"
    );
    assert_eq!(tvm("debug programs/examples/packets.s").ok(), "");
}

#[test]
fn going_back_reads_no_input_twice_and_writes_no_file_twice() {
    let text = ".const name\n.string \"log\"\n.end\n.const mode\n.string \"a\"\n.end\n.func main()
        call getchar() -> %r0\nmov.i64 %r1, ##name\nmov.i64 %r2, ##mode\ncall fopen(%r1, %r2) -> %r3
        call fputc(%r0, %r3)\ncall fclose(%r3)\nret %r0\n.end";
    let (program, input) = (written("replayed.s", text), written("replayed.txt", "AB"));
    let folder = tempfile::tempdir_in(scratch("")).unwrap();
    let line = format!("debug {program:?} --stdin {input:?} --dir {:?}", folder.path());
    let printed = tvm_with_input(&line, "run\nreverse-continue\ncontinue\nrun\n").ok();
    assert_eq!(printed.matches("exited with status 65").count(), 3, "{printed}");
    assert_eq!(read(folder.path().join("log")), "A");
}

#[test]
fn a_trap_stops_before_its_packet_which_can_then_be_mended() {
    let text = ".func main()\nmov.i32 %r0, #8\nmov.i32 %r1, #0
        { sdiv.i32 %r2, %r0, %r1 ; mov.i32 %r0, #1 }\nret %r2\n.end";
    let line = format!("debug {:?}", written("trapped.s", text));
    let printed =
        tvm_with_input(&line, "break trapped.s:3\nrun\nc\nprint %r0\nset %r1 = 2\nc\n").ok();
    let expected = ["Breakpoint 1\n", "Trap: ", "%r0 = 8\n", "exited with status 4"];
    assert!(expected.iter().all(|reply| printed.contains(reply)), "{printed}");
}

#[test]
fn why_names_the_producer() {
    let text = ".func main()\nmov.i32 %r0, #8\nmul.i32 %r1, %r0, %r0\nret %r1\n.end";
    let printed =
        tvm_with_input(&format!("debug {:?}", written("waits.s", text)), "step 2\nwhy\n").ok();
    assert!(printed.contains("%r1 is ready at cycle 4: `mul.i32 %r1, %r0, %r0`"), "{printed}");
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn steps_back_undo_steps_forward(kept in 1..300_000u32, undone in 1..300_000u32) {
        let state_after = |moves: String| {
            let printed = debug("bench/fib_tree.ll", &format!("start; {moves}; print cycles; regs; backtrace; x /256gx %sp"));
            printed[printed.find("cycles = ").unwrap()..].to_owned()
        };
        prop_assert_eq!(state_after(format!("step {}; reverse-step {undone}", kept + undone)), state_after(format!("step {kept}")));
    }
}
