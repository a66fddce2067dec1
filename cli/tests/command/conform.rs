//! `tvm conform` as a user's tool.

use crate::support::{read, scratch, tvm, tvm_in, written};

/// Only tvm's clock counts cycles, so the reference takes the other way here.
const DIFFERS: &str = "declare i64 @clock()
define i32 @unused(i32 %x) {
  ret i32 %x
}
define i32 @main() {
entry:
  %a = add i32 1, 2
  %b = call i32 @unused(i32 %a)
  %before = call i64 @clock()
  %after = call i64 @clock()
  %taken = sub i64 %after, %before
  %status = trunc i64 %taken to i32
  %c = mul i32 %b, 7
  ret i32 %status
}
";

#[test]
fn undefined_behaviour_is_told_from_a_wrong_result() {
    let file = written("undefined.ll", "define i32 @main() {\n %x = udiv i32 1, 0\n ret i32 %x\n}");
    let printed = tvm(&format!("conform {file:?}")).stdout;
    assert!(
        printed.contains("undefined behaviour") && printed.contains("undefined.ll:2"),
        "{printed}"
    );
}

#[test]
fn junit_counts_the_failures() {
    let (file, results) =
        (written("<wrong>.ll", "define i32 @main() {\n ret i32 0\n}"), scratch("results.xml"));
    written("<wrong>.out", "something\n");
    let ended = tvm(&format!(
        "conform {file:?} programs/cases/divrem_tiny.ll -m dsp,tiny --junit {results:?}"
    ));
    let results = read(results);
    assert!(ended.status == Some(1) && ended.stdout.contains("2 passed, 2 failed"), "{ended:?}");
    assert!(
        results.contains(r#"tests="4" failures="2""#) && results.contains("&lt;wrong&gt;.ll"),
        "{results}"
    );
}

#[test]
fn the_shards_together_are_the_campaign() {
    let names_in = |shard: &str| {
        let results = scratch("shard.xml");
        tvm(&format!("conform --random 7 --seed 3 {shard} --junit {results:?}")).ok();
        let results = read(results);
        results.split("name=\"random-").skip(1).map(|rest| rest[..1].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        ["1/3", "2/3", "3/3"].map(|shard| names_in(&format!("--shard {shard}")).concat()),
        ["369", "47", "58"]
    );
}

#[test]
fn a_reduced_program_is_smaller_and_still_fails() {
    let file = written("differs.ll", DIFFERS);
    let options = "--set latency.host_call=100001";
    assert!(
        tvm_in(scratch(""), &format!("conform {file:?} --reduce {options}"))
            .stdout
            .contains("wrong result")
    );
    let reduced = scratch("differs.reduced.ll");
    assert!(
        !read(&reduced).contains("unused") && !read(&reduced).contains("mul"),
        "{}",
        read(&reduced)
    );
    assert!(tvm(&format!("conform {reduced:?} {options}")).stdout.contains("wrong result"));
}

#[test]
fn a_pass_says_which_opinions_a_long_run_went_without() {
    // Many instructions for the reference, or many cycles for the step engine.
    let counting = "declare i32 @putchar(i32)
define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  WORK
  %done = icmp eq i32 %next, 100
  br i1 %done, label %end, label %loop
end:
  call i32 @putchar(i32 33)
  ret i32 0
}";
    let unused: String =
        (0..200).map(|number| format!("%unused{number} = add i32 %i, 2\n")).collect();
    let (file, results) =
        (written("long.ll", counting.replace("WORK", &unused)), scratch("long.xml"));
    written("long.out", "!");
    let conform = |options: &str| {
        (tvm(&format!("conform {file:?} --junit {results:?} {options}")).ok(), read(&results))
    };
    let (printed, junit) = conform("");
    assert!(!printed.contains("skipped") && !junit.contains("system-out"), "{printed}{junit}");
    let (printed, junit) = conform("--max-cycles 5000");
    assert!(printed.contains("long.ll on infinite: skipped the reference"), "{printed}");
    assert!(printed.ends_with("1 passed, 0 failed; 1 skipped the reference\n"), "{printed}");
    assert!(junit.contains("<system-out>skipped the reference"), "{junit}");

    let calls = counting.replace("WORK", "call i32 @putchar(i32 33)").replace("100", "5000");
    let file = written("slow.ll", calls);
    let printed =
        tvm(&format!("conform {file:?} --set latency.host_call=100000 --junit {results:?}")).ok();
    assert!(printed.ends_with("1 passed, 0 failed; 1 skipped the step engine\n"), "{printed}");
    assert!(read(results).contains("<system-out>skipped the step engine"));
}

#[test]
fn the_command_that_repeats_a_failure_has_what_changes_the_code() {
    let file = written("repeated.ll", "define i32 @main() {\n ret i32 0\n}");
    written("repeated.out", "something\n");
    let options = "--machine dsp --no-pack --library host -g -O1 -lm -Lfolder";
    let printed = tvm(&format!("conform {file:?} {options}")).stdout;
    assert!(printed.contains(&format!(" {options}\n")), "{printed}");
}
