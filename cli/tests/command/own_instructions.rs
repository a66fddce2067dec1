//! `[instructions.NAME]` and `--instruction`.

use serde_json::Value;

use crate::support::{read, scratch, tvm, tvm_with_input, written};

const SIGNAL: &str = "programs/kernels/signal.ll";

const CALLER: &str = "declare i32 @mac(i32, i32, i32)
define i32 @main(i32 %count, ptr %words) {
  %sum = call i32 @mac(i32 %count, i32 6, i32 7)
  ret i32 %sum
}";

/// `mac` is defined, and adds `more` too.
fn definer(more: i32) -> String {
    let body = format!(
        "define i32 @mac(i32 %s, i32 %a, i32 %b) {{\n  %p = mul i32 %a, %b\n  %q = add i32 %p, %s\n  %r = add i32 %q, {more}\n  ret i32 %r\n}}"
    );
    CALLER.replace("declare i32 @mac(i32, i32, i32)", &body)
}

#[test]
fn each_example_makes_an_unchanged_loop_quicker() {
    for (machine, name, function, share) in [
        ("mac", "mac", "correlate", 0.85),
        ("saturate", "add_sat16", "mix", 0.95),
        ("butterfly", "butterfly", "stage", 0.9),
        ("crc", "crc_step", "checksum", 0.4),
    ] {
        let common = format!("{SIGNAL} -m programs/machines/{machine}.toml --verify");
        assert_eq!(
            tvm(&format!("run {common} --strict")).ok(),
            read("programs/kernels/signal.out")
        );
        let sweep = format!(
            "sweep {common} --measure {function} --vary instructions.{name}.enabled=false,true --format json"
        );
        let points = serde_json::from_str::<Value>(&tvm(&sweep).ok()).unwrap()["points"].take();
        let [without, with] = [0, 1].map(|at| points[at]["cycles"].as_f64().unwrap());
        assert!(with <= share * without, "{machine}: {with} of {without}");
        assert!(points[1]["cost"].as_u64() > points[0]["cost"].as_u64());
    }
}

#[test]
fn a_slow_instruction_is_left_unused() {
    let code = |latency| {
        tvm(&format!("compile {SIGNAL} -m programs/machines/crc.toml --set instructions.crc_step.latency={latency}")).ok()
    };
    assert!(code(1).contains("crc_step %r") && !code(40).contains("crc_step"));
}

#[test]
fn a_stored_program_carries_its_instructions_and_can_lose_them() {
    for ending in ["s", "tvo"] {
        let stored = scratch(&format!("butterfly.{ending}"));
        tvm(&format!("compile {SIGNAL} -m programs/machines/butterfly.toml -o {stored:?}")).ok();
        for options in [
            "",
            "--engine step",
            "--engine fast",
            "--jit-all",
            "-m dsp --reallocate",
            "-m mcu --reallocate --verify",
        ] {
            assert_eq!(
                tvm(&format!("run {stored:?} {options}")).ok(),
                read("programs/kernels/signal.out"),
                "{options}"
            );
        }
        assert!(!tvm(&format!("compile {stored:?} -m dsp")).ok().contains("butterfly %"));
    }
}

#[test]
fn assembly_may_guard_one_and_give_it_constants() {
    for options in
        ["--strict", "--engine fast", "--jit-all", "--reallocate --verify", "-m tiny --reallocate"]
    {
        assert_eq!(
            tvm(&format!("run programs/examples/own_instructions.s {options}")).ok(),
            "64\n5.5\n-2.5\n",
            "{options}"
        );
    }
}

#[test]
fn a_call_becomes_the_instruction_or_else_its_body() {
    let (caller, machine) = (written("mac_caller.ll", CALLER), "-m programs/machines/mac.toml");
    for (settings, is_used) in
        [("", true), ("--set word=64", true), ("--set instructions.mac.enabled=false", false)]
    {
        assert_eq!(tvm(&format!("run {caller:?} {machine} {settings}")).status, Some(43));
        assert_eq!(
            tvm(&format!("compile {caller:?} {machine} {settings}")).ok().contains("mac %r"),
            is_used
        );
    }
    let wrong = written(
        "mac_float.ll",
        CALLER.replace("i32, i32)", "i32, float)").replace("i32 7", "float 7.0"),
    );
    let error = tvm(&format!("run {wrong:?} {machine}")).stderr;
    assert!(
        error.contains("does not fit the instruction") && error.contains("mac_float.ll:3"),
        "{error}"
    );
}

#[test]
fn conform_shows_whether_the_two_meanings_agree() {
    for (more, status) in [(0, 0), (1, 1)] {
        let program = written("mac_definer.ll", definer(more));
        assert_eq!(
            tvm(&format!("conform {program:?} -m programs/machines/mac.toml")).status,
            Some(status)
        );
    }
}

#[test]
fn a_function_becomes_an_instruction_and_prints_as_a_machine_file() {
    let program = written("mac_function.ll", definer(2));
    assert_eq!(tvm(&format!("run {program:?} -m risc --instruction mac=2")).status, Some(45));
    let file = tvm(&format!("machines risc {program:?} --instruction mac=2")).ok();
    assert!(file.contains("[instructions.mac]\nlatency = 2\nunit = \"multiply\""), "{file}");
    let machine = written("mac_printed.toml", file.replace('\n', "\r\n"));
    assert!(tvm(&format!("compile {program:?} -m {machine:?}")).ok().contains("mac %r"));
    let why = tvm_with_input(
        &format!("debug {program:?} -m {machine:?}"),
        "start\nstep\nstep\nstep\nstep\nwhy\n",
    )
    .ok();
    assert!(why.contains("mac %r"), "{why}");
}

#[test]
fn a_function_that_looks_like_an_address_becomes_an_instruction() {
    let text = "define i64 @scaled(i64 %a, i64 %b) noinline {\n%s = shl i64 %b, 3\n%r = add i64 %a, %s\nret i64 %r\n}
        define i32 @main() {\n%r = call i64 @scaled(i64 1, i64 5)\n%t = trunc i64 %r to i32\nret i32 %t\n}";
    let program = written("scaled_function.ll", text);
    assert_eq!(tvm(&format!("run {program:?} -m risc --instruction scaled")).status, Some(41));
}

#[test]
fn what_cannot_be_an_instruction_is_refused_by_line() {
    for (function, cause) in [("checksum", "it loops"), ("absent", "no function `absent`")] {
        let error = tvm(&format!("run {SIGNAL} --instruction {function}")).stderr;
        assert!(
            error.contains(cause) && (function == "absent" || error.contains("signal.ll:")),
            "{error}"
        );
    }
    let good = read("programs/machines/mac.toml");
    for (old, new, line, cause) in [
        ("mul.i32 %r3, %r1, %r2", "ld.i32 %r3, [%r1]", 9, "touch memory"),
        ("ret %r4", "again: br again", 11, "branch or loop"),
        ("mac", "mul", 7, "is taken"),
        ("\"multiply\"", "\"divide\"", 6, "`alu`, `multiply` or `float`"),
        ("latency = 3", "latency = 0", 5, "from 1 to"),
    ] {
        let machine = written("bad_own.toml", good.replace(old, new));
        let error = tvm(&format!("machines {machine:?}")).stderr;
        assert!(
            error.contains(cause) && error.contains(&format!("bad_own.toml:{line}")),
            "{error}"
        );
    }
}

#[test]
fn an_instruction_with_two_results_and_no_source_outlives_calls() {
    let machine = "base = \"dsp\"\n[instructions.pair]\nlatency = 1\ndoes = \"\"\"
        .func pair()\nmov.i32 %r0, #11\nmov.i32 %r1, #22\nret %r0, %r1\n.end\n\"\"\"";
    let program = "declare {i32, i32} @pair()
        declare void @print_int(i32)
        define i32 @main() {
          %both = call {i32, i32} @pair()
          %first = extractvalue {i32, i32} %both, 0
          %second = extractvalue {i32, i32} %both, 1
          call void @print_int(i32 %first)
          call void @print_int(i32 %second)
          call void @print_int(i32 %first)
          ret i32 0
        }";
    let (machine, program) = (written("pair.toml", machine), written("pair.ll", program));
    for allocator in ["stack", "fast", "basic", "greedy", "pbqp"] {
        let run = format!("run {program:?} -m {machine:?} --allocator {allocator} --verify");
        assert_eq!(tvm(&run).ok(), "11\n22\n11\n");
    }
}

fn machine_with(name: &str, parameters: &str, body: &str) -> std::path::PathBuf {
    let does = format!(".func {name}({parameters})\n{body}\n.end");
    let text = format!("[instructions.{name}]\nlatency = 1\ndoes = \"\"\"\n{does}\n\"\"\"");
    written(&format!("{name}.toml"), format!("base = \"risc\"\n{text}"))
}

#[test]
fn two_results_go_where_the_struct_has_its_members() {
    let body = "add.i32 %r1, %r0, #1\nadd.i32 %r2, %r0, #2\nret %r1, %r2";
    let machine = machine_with("next_two", "%r0", body);
    let run = |first: &str, second: &str| {
        let pair = format!("{{{first}, {second}}}");
        let text = format!(
            "declare void @next_two(ptr sret({pair}), i32)
            define i32 @main() {{
              %out = alloca [2 x i64]\nstore [2 x i64] zeroinitializer, ptr %out
              call void @next_two(ptr sret({pair}) %out, i32 40)
              %at = getelementptr {pair}, ptr %out, i32 0, i32 1
              %second = load i8, ptr %at\n%status = zext i8 %second to i32\nret i32 %status
            }}"
        );
        tvm(&format!("run {:?} -m {machine:?}", written("next_two.ll", text)))
    };
    assert_eq!([run("i32", "i32").status, run("i16", "i16").status], [Some(42); 2]);
    for refused in [run("i32", "i64"), run("i32", "float")] {
        assert!(refused.stderr.contains("does not fit the instruction"), "{refused:?}");
    }
}

#[test]
fn an_int_has_zeros_above_it_even_if_the_abi_extends_its_sign() {
    let machine = machine_with("above", "%r0", "lshr.i64 %r1, %r0, #28\nret %r1");
    let text = "declare i32 @above(i32 signext)
        define i32 @main() {\n%top = call i32 @above(i32 signext -1)\nret i32 %top\n}";
    let program = written("above.ll", text);
    assert_eq!(tvm(&format!("run {program:?} -m {machine:?}")).status, Some(15));
    let judged = tvm(&format!("conform {program:?} -m {machine:?}"));
    assert!(judged.stdout.contains("defines no `above`"), "{judged:?}");
}
