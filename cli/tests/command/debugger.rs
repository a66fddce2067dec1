//! Debugger scripts.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{tvm, tvm_with_input};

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

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn steps_back_undo_steps_forward(kept in 1..300_000u32, undone in 1..300_000u32) {
        let state_after = |moves: String| {
            let printed = debug("bench/fib_tree.ll", &format!("start; {moves}; print cycles; regs; backtrace; x /256gx %sp"));
            printed.split_once("cycles = ").unwrap().1.to_owned()
        };
        prop_assert_eq!(state_after(format!("step {}; reverse-step {undone}", kept + undone)), state_after(format!("step {kept}")));
    }
}
