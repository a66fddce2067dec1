//! The debugger with `-g`, its quick engine, and `tvm dap`.

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::{ALLOCATORS, read, tvm, tvm_with_input, written};

const DELAY: &str = "programs/debug/delay.ll";

fn debug(options: &str, script: &str) -> String {
    let ended = tvm_with_input(&format!("debug {options}"), &script.replace("; ", "\n"));
    assert!(matches!(ended.status, Some(0 | 1)), "{ended:?}");
    ended.stdout + &ended.stderr
}

#[test]
fn each_command_answers_in_the_programs_names() {
    let scripts = [
        ("start; next 2; step; INFO ARGS", "sample = 10"),
        ("start; until 17; print total; print i", "total = 3100\nerror:"),
        ("break delay.c:8 if sample == 30; run; next; print d->taps", "{10, 20, 30, 0}"),
        ("break delay.c:9 if d->pos == 2; run; reverse-step; print dl.taps", "{10, 20, 0, 0}"),
        ("break delay.c:17; run; reverse-next 2; print total", "total = 1600"),
        ("break push if sample == 60; run; finish", "Value returned by push = 500"),
        ("break push if sample == 60; run; reverse-finish; print i", "i = 6"),
        ("break push; run; continue; up; info locals", "i = 2\ntotal = 0"),
        ("break push; run; up; down; print sample", "sample = 10"),
        ("tbreak push; run; continue", "exited with status 0"),
        ("break push; disable; run", "exited with status 0"),
        (
            "break push; disable 1; enable 1; run; backtrace",
            "sample=10) at programs/debug/delay.c:7\n#1 main ()",
        ),
        ("break push; run; display d->pos; continue", "1: d->pos = 1"),
        ("break push if sample == 80; run; set d->gain = 0; continue", "\n1600\n"),
        (
            "break delay.c:7; run; set sample = 77; next 2; reverse-next; print sample",
            "sample = 77\n",
        ),
        (
            "break delay.c:7; run; set sample = 77; next; reverse-step; print sample",
            "sample = 77\n",
        ),
        ("watch dl.gain; run", "2 -> 50\n  written at programs/debug/delay.c:8"),
        ("break push; run; ptype *d; whatis &d->taps[1]", "    int pos;\n}\ntype = int *"),
        ("break push; run; info address old; info address dl", "old is in the frame at"),
        ("break push; run; list; disassemble", "=> ld.i64"),
        ("break push if d->nope; info breakpoints", "has no member `nope`"),
        ("break push if total; run", "exited with status 0"),
        ("start; print *(int *)0", "null pointer"),
    ];
    for (script, expected) in scripts {
        let printed = debug(&format!("-g {DELAY}"), script);
        assert!(printed.contains(expected), "{script}:\n{printed}");
    }
}

#[test]
fn variables_are_found_under_each_allocator_at_no_cost() {
    let (text, script) = (
        read(DELAY),
        "break delay.c:10; run; c; c; c; c; c; print old; print dl.taps; up; print i",
    );
    // Without `optnone` the variables leave memory.
    let promoted = written("promoted_delay.ll", text.replace(" optnone", ""));
    for allocator in ALLOCATORS {
        for file in [DELAY, promoted.to_str().unwrap()] {
            let options = format!("{file:?} -m tiny --allocator {allocator}");
            let printed = debug(&format!("-g {options}"), script);
            for (name, value) in [("old", "10\n"), ("dl.taps", "{60, 20, 30, 40}"), ("i", "6\n")] {
                let shown = printed.lines().find(|line| line.starts_with(&format!("{name} = ")));
                let may_be_gone = name != "old" && file != DELAY;
                let is_gone = may_be_gone && shown.unwrap().contains("<optimized out>");
                assert!(
                    is_gone || printed.contains(&format!("{name} = {value}")),
                    "{options}: {printed}"
                );
            }
            assert_eq!(
                tvm(&format!("run {options} --stats")),
                tvm(&format!("run -g {options} --stats"))
            );
        }
    }
}

#[test]
fn broken_debug_information_loses_only_the_variables() {
    let text = read(DELAY);
    let first = text.lines().position(|line| line.starts_with("!0 = ")).unwrap();
    let spoilers: [fn(&str) -> String; 4] = [
        |_| String::new(),
        |line| line.replace("baseType: !", "baseType: !9"),
        |line| line.replace("size: ", "size: 9999999999"),
        |line| {
            line.replace("scope: !", &format!("scope: {}, old: !", line.split(' ').next().unwrap()))
        },
    ];
    (first..text.lines().count()).into_par_iter().for_each(|broken| {
        let spoil = spoilers[broken % spoilers.len()];
        let lines = text
            .lines()
            .enumerate()
            .map(|(at, line)| if at == broken { spoil(line) } else { line.to_owned() });
        let file = written(&format!("broken_{broken}.ll"), Vec::from_iter(lines).join("\n"));
        let printed = debug(
            &format!("-g {file:?}"),
            "tbreak push; run; info args; print *d; ptype d; next; bt; continue",
        );
        assert!(printed.contains("3100\nThe program exited"), "line {broken}: {printed}");
    });
    let file = written("broken_scope.ll", text.replace("\"old\", scope: !", "\"old\", scope: !99"));
    assert!(debug(&format!("-g {file:?}"), "run").contains("warning: the debug information"));
}

#[test]
fn the_quick_engine_stops_where_stepping_does() {
    let state = "print cycles; backtrace; x /64wx %sp; why";
    let moves = [
        "goto 700001",
        "reverse-step 3",
        "goto 150000",
        "break cycle 900000; continue",
        "next 50",
        "reverse-continue",
    ];
    let script = moves.map(|movement| format!("{movement}; {state}; ")).concat();
    let set_ups = [
        "sort.ll -m mcu",
        "lz.ll -m vliw",
        "fib_tree.ll",
        "nbody.ll -m dsp --set branches.drain=false",
    ];
    set_ups.par_iter().for_each(|set_up| {
        let [stepped, quick] = ["", "--no-strict"].map(|flag| {
            let printed =
                debug(&format!("programs/bench/{set_up} {flag}"), &format!("start; {script}"));
            // Only stepping knows what the last packet changed.
            Vec::from_iter(printed.lines().filter(|line| !line.contains(" -> ")).map(String::from))
        });
        assert_eq!(stepped, quick, "{set_up}");
        let counted = tvm(&format!("run programs/bench/{set_up} --stats")).stderr;
        let cycles = counted.lines().nth(1).unwrap().split(' ').next_back().unwrap();
        let ended =
            debug(&format!("programs/bench/{set_up} --no-strict"), "start; goto 300000; continue");
        assert!(ended.contains(&format!("after {cycles} cycles")), "{set_up}: {cycles} {ended}");
    });
}

#[test]
fn the_quick_engine_stops_before_a_trap_and_at_a_late_breakpoint() {
    let text = ".func main()\nmov.i32 %r0, #90000\nagain:\nsub.i32 %r0, %r0, #1\ncmp.ne.i32 %p0, %r0, #80000\n@%p0 br again
        late:\nsub.i32 %r0, %r0, #1\nsdiv.i32 %r1, %r0, %r0\nbr late\n.end";
    let file = written("late_trap.s", text);
    for script in [
        "break late; run; print %r0; print cycles",
        "run; print %r0; print cycles; reverse-step 4; print %r0",
    ] {
        let values = |flag| {
            let printed = debug(&format!("{file:?} {flag}"), script);
            Vec::from_iter(printed.lines().filter(|line| line.contains(" = ")).map(String::from))
        };
        assert_eq!(values(""), values("--no-strict"));
        assert!(values("").len() >= 2);
    }
}

/// The messages that answer these bodies.
fn served(bodies: &[String]) -> Vec<Value> {
    let input: String =
        bodies.iter().map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len())).collect();
    let output = tvm_with_input("dap", &input).ok();
    let bodies = output
        .split("Content-Length: ")
        .skip(1)
        .map(|message| message.split_once("\r\n\r\n").unwrap().1);
    bodies.map(|body| serde_json::from_str(body).unwrap()).collect()
}

#[test]
fn the_protocol_answers_bad_messages_with_errors_and_goes_on() {
    let requests = [
        ("initialize", json!({}), true),
        ("stackTrace", json!({}), false),
        ("launch", json!({"program": 7}), false),
        ("launch", json!({"program": "missing.ll"}), false),
        ("launch", json!({"program": DELAY, "stopOnEntry": true}), true),
        ("configurationDone", Value::Null, true),
        ("variables", json!({"variablesReference": 99}), false),
        ("scopes", json!({"frameId": 99}), false),
        ("disassemble", json!({"memoryReference": "zero"}), false),
        ("fly", json!([]), false),
        ("evaluate", json!({"expression": "dl.gain"}), true),
        ("continue", json!({}), true),
    ];
    let request = |((command, arguments, _), seq): (&(_, _, _), usize)| {
        json!({"seq": seq, "type": "request", "command": command, "arguments": arguments})
            .to_string()
    };
    let messages = served(
        &[vec!["{nope".to_owned()], requests.iter().zip(1..).map(request).collect()].concat(),
    );
    let response =
        |seq: usize| messages.iter().find(|message| message["request_seq"] == seq).unwrap();
    assert_eq!(response(0)["success"], false);
    for ((command, _, is_good), seq) in requests.iter().zip(1..) {
        assert_eq!(response(seq)["success"], *is_good, "{command}: {}", response(seq));
    }
    assert_eq!(response(11)["body"]["result"], "2");
    assert_eq!(messages.last().unwrap()["event"], "terminated");
}
