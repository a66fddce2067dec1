//! Files that are compiled one at a time link as their sources do.

use std::path::PathBuf;

use tvm_conformance::internal::{Case, Opinion, Witness};

use crate::programs::counts;
use crate::support::{read, root, scratch, tvm, written};

/// The file as IR, as assembly and as an object.
fn forms(name: &str, machine: &str) -> [PathBuf; 3] {
    let source = root().join(format!("cli/tests/linking/{name}.ll"));
    let [text, object, again] =
        ["s", "tvo", "again.tvo"].map(|ending| scratch(&format!("{name}.{machine}.{ending}")));
    tvm(&format!("compile {source:?} -m {machine} --verify -o {object:?}")).ok();
    tvm(&format!("disasm {object:?} -o {text:?}")).ok();
    tvm(&format!("compile {text:?} -o {again:?}")).ok();
    assert_eq!(std::fs::read(&object).unwrap(), std::fs::read(again).unwrap());
    [source, text, object]
}

fn assert_every_mix_agrees(name: &str) {
    let expected = read(format!("cli/tests/linking/{name}.out"));
    let [mains, parts] = ["main", "part"].map(|file| forms(&format!("{name}_{file}"), "dsp"));
    let check = |line: String| {
        let ended = tvm(&line);
        assert_eq!(
            (&*ended.stdout, ended.status),
            (&*expected, Some(0)),
            "{line}\n{}",
            ended.stderr
        );
        ended.stderr
    };
    for main in &mains {
        for part in &parts {
            assert_eq!(check(format!("run {main:?} {part:?} -m dsp --strict")), "");
            assert_eq!(check(format!("run {part:?} {main:?} -m dsp")), "");
        }
    }
    let ([source, _, main], [other_source, _, part]) = (&mains, &parts);
    check(format!("run {main:?} {part:?} --reallocate --verify"));
    let whole = scratch(&format!("{name}.whole.tvo"));
    tvm(&format!("compile {main:?} {part:?} -o {whole:?}")).ok();
    check(format!("run {whole:?} --strict"));

    let texts = [source, other_source].map(read);
    let sources = texts.each_ref().map(|text| tvm_isa::Source::new("linked.ll", text));
    let Ok(opinions) = Case::new(sources.into()).expectation() else { panic!("no reference run") };
    let [Opinion { witness: Witness::Reference, behaviour: reference }] = &opinions[..] else {
        panic!("{opinions:?}")
    };
    assert_eq!((reference.status, &*reference.stdout), (Some(0), expected.as_bytes()));
}

#[test]
fn local_weak_and_common_names_link() {
    assert_every_mix_agrees("names");
}

#[test]
fn aliases_link() {
    assert_every_mix_agrees("aliases");
}

#[test]
fn constructors_and_destructors_run_in_order_of_priority() {
    assert_every_mix_agrees("hooks");
}

#[test]
fn a_section_is_gathered_from_all_files() {
    assert_every_mix_agrees("sections");
}

#[test]
fn guest_code_is_shared_and_gives_way() {
    assert_every_mix_agrees("runtime");
}

#[test]
fn of_two_weak_definitions_the_first_wins() {
    let ir = "define weak i32 @main() {\n ret i32 1\n}";
    let assembly = ".func main(), weak\n mov.i32 %r0, #2\n ret %r0\n.end";
    let (ir, assembly) = (written("weak_one.ll", ir), written("weak_two.s", assembly));
    assert_eq!(tvm(&format!("run {ir:?} {assembly:?}")).status, Some(1));
    assert_eq!(tvm(&format!("run {assembly:?} {ir:?}")).status, Some(2));
}

#[test]
fn a_duplicate_names_both_files() {
    let (ir, assembly) = ("define i32 @main() {\n ret i32 0\n}", ".func main()\n ret\n.end");
    let files = [("one.ll", ir), ("two.ll", ir), ("one.s", assembly), ("two.s", assembly)]
        .map(|(name, text)| written(&format!("duplicate_{name}"), text).display().to_string());
    for first in &files {
        for second in files.iter().filter(|&second| second != first) {
            let ended = tvm(&format!("run {first:?} {second:?}"));
            let says = |part: &str| ended.stderr.contains(part);
            assert!(says("`main` is also defined") && says(first) && says(second), "{ended:?}");
            assert_eq!(ended.status, Some(125));
        }
    }
}

#[test]
fn main_is_found_under_the_name_that_webassembly_gives_it() {
    let text = "define i32 @__main_argc_argv(i32 %count, ptr %words) {\n ret i32 %count\n}";
    assert_eq!(tvm(&format!("run {:?} -- a b", written("renamed_main.ll", text))).status, Some(3));
}

#[test]
fn a_lone_file_runs_its_constructor() {
    let text = ".constructor early\n.func early(), local\n mov.i32 %r0, #7\n call print_int(%r0)\n ret\n.end
        .func main()\n mov.i32 %r0, #0\n ret %r0\n.end";
    assert_eq!(tvm(&format!("run {:?}", written("lone_constructor.s", text))).ok(), "7\n");
}

#[test]
fn a_main_that_was_compiled_without_start_up_code_gets_it() {
    let main = written("plain_main.ll", "define i32 @main() {\n ret i32 3\n}");
    let library =
        ".destructor late\n.func late(), local\n mov.i32 %r0, #7\n call print_int(%r0)\n ret\n.end";
    let (library, object) = (written("destructor.s", library), scratch("plain_main.tvo"));
    for machine in ["infinite", "tiny"] {
        tvm(&format!("compile {main:?} -m {machine} -o {object:?}")).ok();
        let ended = tvm(&format!("run {object:?} {library:?} --strict"));
        assert_eq!((ended.status, &*ended.stdout), (Some(3), "7\n"), "{ended:?}");
    }
}

#[test]
fn an_unused_function_that_cannot_be_compiled_is_left_out_with_a_warning() {
    let text = "define void @unused() {\n call void asm \"wfi\", \"\"()\n ret void\n}
        define i32 @main() {\n ret i32 0\n}";
    let ended = tvm(&format!("compile {:?}", written("unused.ll", text)));
    assert!(ended.stderr.starts_with("warning: `unused`"), "{ended:?}");
    assert!(ended.ok().contains(".func main("));
}

#[test]
fn wrong_linking_directives_are_refused() {
    for (text, cause) in [
        (".alias a, a", "must name a function or data"),
        (".import x\n.alias a, x", "must name a function or data"),
        (".func f()\nret\n.end\n.alias a, f+4", "no offset"),
        (".func f(%r0)\ncall a()\nret\n.end\n.alias a, f", "parameters"),
        (".func f(), common\nret\n.end", "only data"),
        (".func f(), hidden\nret\n.end", "one of global, local"),
        (".data d\n.end\n.constructor d", "must name a function"),
        (".section s", "belongs after"),
        (".data d\n.section \".init_array\"\n.end", "use `.constructor`"),
    ] {
        let ended = tvm(&format!("run {:?}", written("wrong_directive.s", text)));
        assert!(ended.status == Some(125) && ended.stderr.contains(cause), "{text}: {ended:?}");
    }
}

const KERNEL: &str = "cli/tests/linking/dot8.s";
const FILES: &str = "cli/tests/linking/dot8_main.ll cli/tests/linking/dot8.s";
const AS_WRITTEN: u64 = 1431;

fn kernel_cycles(name: &str, line: &str) -> u64 {
    counts(name, &format!("run {line} --measure dot8"))["cycles"].as_u64().unwrap()
}

#[test]
fn a_value_that_is_passed_in_a_callee_saved_register_is_missed_with_a_warning() {
    let text = ".machine dsp\n.func f(), local\nadd.i32 %r0, %r16, #1\nret %r0\n.end
        .func main()\nmov.i32 %r16, #41\ncall f() -> %r0\nret %r0\n.end";
    let file = written("inherited.s", text);
    let kept = tvm(&format!("run {file:?}"));
    assert_eq!((kept.status, kept.stderr.as_str()), (Some(42), ""));
    let moved = tvm(&format!("compile {file:?} -m risc"));
    let warning = "inherited.s:3: `f` uses what its caller left in %r16";
    assert!(moved.stderr.contains(warning), "{moved:?}");
}

#[test]
fn a_run_keeps_assembly_that_fits_and_says_when_it_does_not() {
    assert_eq!(kernel_cycles("kept_run", FILES), AS_WRITTEN);
    for setting in ["latency.load=1", "packet.slots=6", "registers.f32=4"] {
        let line = format!("{FILES} --set {setting}");
        assert!(kernel_cycles("kept_run", &line) <= AS_WRITTEN, "{setting}");
        assert_eq!(tvm(&format!("run {line} --strict")).stderr, "");
    }
    assert!(kernel_cycles("kept_run", &format!("{FILES} --reallocate")) > AS_WRITTEN);
    for (setting, reason) in [("packet.slots=2", "overfull"), ("registers.int=32", "convention")] {
        let ended = tvm(&format!("run {FILES} --set {setting} --strict"));
        assert!(ended.stderr.contains(KERNEL) && ended.stderr.contains(reason), "{ended:?}");
        assert_eq!(ended.ok(), "24\n");
    }
}

#[test]
fn compile_keeps_assembly_beside_other_files() {
    let output = scratch("kept_beside.s");
    let compile = |setting| tvm(&format!("compile {FILES} --keep --set {setting} -o {output:?}"));
    assert!(compile("packet.slots=2").stderr.contains("allocated and scheduled again"));
    assert_eq!(compile("latency.divide=3").stderr, "");
    assert_eq!(kernel_cycles("kept_beside", &format!("{output:?}")), AS_WRITTEN);
}

#[test]
fn a_sweep_marks_the_points_that_were_allocated_again() {
    let sweep = |more: &str| {
        tvm(&format!("sweep {FILES} --vary packet.slots=4,2 --measure dot8 {more}")).ok()
    };
    let points = |more: &str| {
        serde_json::from_str::<serde_json::Value>(&sweep(&format!("--format json {more}"))).unwrap()
            ["points"]
            .take()
    };
    let (kept, forced) = (points(""), points("--reallocate"));
    assert_eq!(kept[0]["cycles"], AS_WRITTEN);
    assert_eq!(kept[0]["allocated_again"], serde_json::json!([]));
    for point in [&kept[1], &forced[0], &forced[1]] {
        assert_eq!(point["allocated_again"], serde_json::json!([KERNEL]));
    }
    for format in ["table", "csv"] {
        let text = sweep(&format!("--format {format}"));
        let marked: Vec<_> =
            text.lines().map(|line| line.trim_end_matches(',').ends_with(KERNEL)).collect();
        assert_eq!(marked, [false, false, true], "{text}");
    }
    assert!(sweep("--format svg").contains("assembly allocated again"));
}
