//! Pipelined loops, what `--explain` says of them, and `--feedback`.

use crate::programs::counts;
use crate::support::{read, scratch, tvm, written};

/// A loop that doubles `%x[%i]` into `%y[%i]`, and its call with `@a` and `second`.
fn doubling(test: &str, second: &str, attribute: &str) -> std::path::PathBuf {
    let text = format!(
        "@a = global [801 x float] zeroinitializer\n@b = global [800 x float] zeroinitializer
        define void @f(ptr %x, ptr %y, i32 %n) {attribute} {{\nentry:\nbr label %loop
        loop:\n%i = phi i32 [0, %entry], [%next, %loop]
        %from = getelementptr float, ptr %x, i32 %i\n%to = getelementptr float, ptr %y, i32 %i
        %old = load float, ptr %from\n%new = fadd float %old, %old\nstore float %new, ptr %to
        %next = add i32 %i, 1\n%again = icmp {test}, %n\nbr i1 %again, label %loop, label %exit
        exit:\nret void\n}}
        define i32 @main() {{\ncall void @f(ptr @a, ptr {second}, i32 799)\nret i32 0\n}}"
    );
    written(&format!("doubling {test} {} {attribute}.ll", second.len()), text)
}

#[test]
fn iterations_overlap_unless_one_needs_what_the_last_has_stored() {
    for test in ["ne i32 %next", "slt i32 %next", "ule i32 %next", "ult i32 %i"] {
        let cycles = |second| {
            let line = format!("run {:?} -m vliw --verify", doubling(test, second, ""));
            counts("doubling", &line)["cycles"].as_f64().unwrap() / 800.0
        };
        assert!(cycles("@b") < 1.2 && cycles("@a") < 1.2, "{test}");
        assert!(cycles("getelementptr (float, ptr @a, i32 1)") > 7.0, "{test}");
    }
}

#[test]
fn a_function_that_is_optimized_for_size_holds_its_loop_once() {
    let file = doubling("ne i32 %next", "@b", "optsize");
    let compiled = tvm(&format!("compile {file:?} -m vliw --explain"));
    assert_eq!(compiled.stdout.matches("add.f32").count(), 1);
    assert!(compiled.stderr.contains("is not pipelined: the function is optimized for size"));
}

#[test]
fn a_loop_is_explained_with_its_interval_its_bounds_and_what_stopped_it() {
    let file = doubling("ne i32 %next", "@b", "noinline");
    let explained = |options| tvm(&format!("compile {file:?} -m vliw --explain {options}")).stderr;
    let bounds = "interval 1.00; bounds: 1.00 by units, 0.00 by recurrence; the units set it";
    assert!(explained("").contains(bounds), "{}", explained(""));
    assert!(explained("--set registers.f32=4").contains("a shorter one needs more f32 registers"));
}

/// The arm runs in 63 trips of 64, and the IR does not say so.
const USUAL_ARM: &str = "@sum = global i32 0
define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %latch]
  %low = and i32 %i, 63
  %usual = icmp ne i32 %low, 0
  br i1 %usual, label %arm, label %latch
arm:
  store volatile i32 %i, ptr @sum
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 6400
  br i1 %more, label %loop, label %exit
exit:
  ret i32 0
}";

#[test]
fn feedback_makes_the_usual_way_fall_through() {
    let (file, profile) = (written("usual_arm.ll", USUAL_ARM), scratch("usual_arm.profile"));
    tvm(&format!("run {file:?} -m risc --profile {profile:?}")).ok();
    let untidy =
        written("untidy.profile", format!("\u{feff}{}", read(&profile).replace('\n', "\r\n\r\n")));
    let [blind, fed, saved] =
        [String::new(), format!("--feedback {profile:?}"), format!("--feedback {untidy:?}")].map(
            |option| {
                counts("feedback", &format!("run {file:?} -m mcu {option}"))["cycles"]
                    .as_f64()
                    .unwrap()
            },
        );
    assert!(fed < 0.75 * blind && fed == saved, "{fed} against {blind}");
}

#[test]
fn feedback_finds_a_function_with_a_mangled_name() {
    let main = "\ndefine i32 @main() {\n%status = call i32 @_Z4workv()\nret i32 %status\n}";
    let file = written("mangled_arm.ll", USUAL_ARM.replace("@main", "@_Z4workv") + main);
    let profile = scratch("mangled_arm.profile");
    tvm(&format!("run {file:?} -m risc --profile {profile:?}")).ok();
    let cycles = |option: &str| {
        counts("mangled", &format!("run {file:?} -m mcu {option}"))["cycles"].as_f64().unwrap()
    };
    assert!(cycles(&format!("--feedback {profile:?}")) < 0.75 * cycles(""));
}

#[test]
fn feedback_for_another_program_gives_a_warning() {
    let file = written("unfed_arm.ll", USUAL_ARM);
    for (function, is_idle) in [("main", false), ("other", true)] {
        let profile = written("other.profile", format!("fn={function}\n# runs 3 1\n"));
        let ended = tvm(&format!("compile {file:?} --feedback {profile:?}"));
        assert_eq!(ended.stderr.contains("changes nothing"), is_idle, "{ended:?}");
    }
}

#[test]
fn feedback_that_is_no_profile_is_refused_by_line() {
    for (text, cause) in
        [("fn=f\n# runs 3 many\n", ":2:"), ("int main;\n", "does not say how often")]
    {
        let file = written("wrong.profile", text);
        let ended = tvm(&format!("compile programs/examples/scale.ll --feedback {file:?}"));
        assert!(ended.status != Some(0) && ended.stderr.contains(cause), "{ended:?}");
    }
}
