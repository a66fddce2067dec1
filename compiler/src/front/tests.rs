//! Small programs that go through the whole compiler and are run.

use tvm_isa::{Machine, Program, Source};
use tvm_vm::{Outcome, run_captured};

use crate::{CompileError, Options, Pass, compile};

/// A name and a text.
type File<'a> = (&'a str, &'a str);

const EMPTY_MAIN: &str = "define i32 @main() {\n ret i32 0\n}\n";

fn link(files: &[File], machine: &Machine, options: &Options) -> Result<Program, CompileError> {
    let sources: Vec<_> = files.iter().map(|&(name, text)| Source::new(name, text)).collect();
    Ok(compile(&sources, machine, options)?.program)
}

fn outcome(program: &Program) -> Outcome {
    run_captured(program, &tvm_vm::Options::default(), b"").unwrap().run.outcome
}

fn run(files: &[File]) -> Result<Outcome, CompileError> {
    Ok(outcome(&link(files, &Machine::builtin("infinite").unwrap(), &Options::default())?))
}

/// `cisc` passes only four of the six arguments in registers.
#[test]
fn a_lifted_function_is_called_from_outside_by_its_alias() {
    let function = ".func f(%r0, %r1, %r2, %r3, %r4, %r5), local
        add.i32 %r0, %r0, %r5
        ret %r0
        .end";
    let main = "declare i32 @g(i32, i32, i32, i32, i32, i32)
        define i32 @main() {
          %sum = call i32 @g(i32 1, i32 2, i32 3, i32 4, i32 5, i32 6)
          ret i32 %sum
        }";
    let cisc = Machine::builtin("cisc").unwrap();
    let linkable = Options { linkable: true, ..Options::default() };
    let keeping = Options { keep_assembly: true, ..Options::default() };
    for alias in [".alias g, f", ".alias g, f, weak"] {
        let part = format!(".machine risc\n{alias}\n{function}");
        let together = link(&[("part.s", &part), ("main.ll", main)], &cisc, &linkable).unwrap();
        assert_eq!(outcome(&together), Outcome::Exit(7), "{alias}");

        let moved = link(&[("part.s", &part)], &cisc, &linkable).unwrap().to_string();
        let later = link(&[("moved.s", &moved), ("main.ll", main)], &cisc, &keeping).unwrap();
        assert_eq!(outcome(&later), Outcome::Exit(7), "{alias}");
    }
}

#[test]
fn an_unsupported_declaration_defines_nothing() {
    let declared = "@x = external global i8, align 1073741824\ndeclare void @f(ppc_fp128)\n";
    let main = format!("{declared}{EMPTY_MAIN}");
    assert_eq!(run(&[("main.ll", &main), ("part.ll", declared)]).unwrap(), Outcome::Exit(0));

    let user = "define i32 @main() {\n %x = load i32, ptr @x\n ret i32 %x\n}";
    let main = format!("{declared}{user}");
    let defined = "@x = global i32 9";
    assert_eq!(run(&[("main.ll", &main), ("part.ll", defined)]).unwrap(), Outcome::Exit(9));
    assert!(run(&[("main.ll", &main)]).unwrap_err().to_string().contains("is not supported"));
}

#[test]
fn an_initial_value_is_extended_as_its_cast_says() {
    let holds = |value: &str, wanted: i64| {
        let text = format!(
            "@x = global {value}
            define i32 @main() {{
              %x = load i64, ptr @x
              %differs = icmp ne i64 %x, {wanted}
              %status = zext i1 %differs to i32
              ret i32 %status
            }}"
        );
        run(&[("main.ll", &text)]).map(|outcome| outcome == Outcome::Exit(0))
    };
    assert!(holds("ptr inttoptr (i32 -1 to ptr)", 0xffff_ffff).unwrap());
    assert!(holds("i64 zext (i32 sub (i32 0, i32 2) to i64)", 0xffff_fffe).unwrap());
    assert!(holds("i64 sext (i8 trunc (i32 255 to i8) to i64)", -1).unwrap());
    assert!(holds("i64 zext (i8 ptrtoint (ptr @x to i8) to i64)", 0).is_err());
}

#[test]
fn a_vector_that_picks_a_field_gives_a_vector_of_pointers() {
    let text = "define i32 @main() {
          %both = getelementptr { i32, i32 }, ptr null, i32 0, <2 x i32> <i32 1, i32 1>
          %one = extractelement <2 x ptr> %both, i32 1
          %offset = ptrtoint ptr %one to i32
          ret i32 %offset
        }";
    assert_eq!(run(&[("main.ll", text)]).unwrap(), Outcome::Exit(4));
}

#[test]
fn empty_assembly_hands_a_value_on_in_a_named_register() {
    let text = r#"define i32 @main() {
          %same = call i32 asm "", "={x10},{x11},{x10}"(i32 4, i32 5)
          ret i32 %same
        }"#;
    assert_eq!(run(&[("main.ll", text)]).unwrap(), Outcome::Exit(5));
}

#[test]
fn a_call_with_no_place_for_two_results_does_not_fit_an_own_instruction() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../programs/machines/butterfly.toml");
    let machine = Machine::from_file(file).unwrap();
    for start in ["i1 @butterfly(", "void @butterfly({} undef, "] {
        let text = format!(
            "declare void @butterfly()
            define void @f() {{
              call {start}float 1.0, float 2.0, float 3.0)
              ret void
            }}"
        );
        let error = link(&[("f.ll", &text)], &machine, &Options::default()).unwrap_err();
        assert!(error.to_string().contains("does not fit the instruction"), "{error}");
    }
}

#[test]
fn an_explanation_quotes_the_line_of_a_later_function() {
    let text = format!("{EMPTY_MAIN}define i8 @f(i8 %x) {{\n  %y = lshr i8 %x, 3\n  ret i8 %y\n}}");
    let options = Options { explain: true, linkable: true, ..Options::default() };
    let machine = Machine::builtin("risc").unwrap();
    let compiled = compile(&[Source::new("f.ll", &text)], &machine, &options).unwrap();
    assert!(compiled.explanation.contains("f.ll:5: %y = lshr i8 %x, 3\n"));
}

#[test]
fn a_volatile_copy_or_fill_stays_volatile_when_it_is_written_out() {
    let volatile_accesses = |flag: bool| {
        let text = format!(
            "define void @f(ptr %to, ptr %from) {{
              call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 4, i1 {flag})
              call void @llvm.memset.p0.i32(ptr %from, i8 0, i32 4, i1 {flag})
              ret void
            }}"
        );
        let options = Options { print_after: vec![Pass::Select], ..Options::default() };
        let machine = Machine::builtin("risc").unwrap();
        let compiled = compile(&[Source::new("f.ll", &text)], &machine, &options).unwrap();
        compiled.listing.matches("!volatile").count()
    };
    assert_eq!([true, false].map(volatile_accesses), [3, 0]);
}

#[test]
fn an_alias_keeps_its_weak_body_through_a_later_link() {
    let part = "@g = alias i32 (), ptr @f\n@h = alias i32 (), ptr @g
        define weak i32 @f() {\n ret i32 1\n}
        define i32 @main() {
          %g = call i32 @g()\n%h = call i32 @h()\n%f = call i32 @f()
          %both = add i32 %g, %h\n%all = add i32 %both, %f\nret i32 %all
        }";
    let strong = ("strong.ll", "define i32 @f() {\n ret i32 10\n}");
    assert_eq!(run(&[("part.ll", part), strong]).unwrap(), Outcome::Exit(12));
    let linkable = Options { linkable: true, ..Options::default() };
    let compiled = link(&[("part.ll", part)], &Machine::default(), &linkable).unwrap().to_string();
    assert!(compiled.contains(".alias h, f"), "{compiled}");
    assert_eq!(run(&[("part.s", &compiled), strong]).unwrap(), Outcome::Exit(12));
}

#[test]
fn a_moved_whole_program_offers_no_function_that_keeps_another_convention() {
    let whole = ".machine risc
        .func wide(%r0)\nadd.i64 %r0, %r0, #1\nret %r0\n.end
        .func plain(%f0)\nret %f0\n.end
        .func main()\nmov.i32 %r0, #0\nret %r0\n.end";
    let linkable = Options { linkable: true, ..Options::default() };
    let moved = link(&[("whole.s", whole)], &Machine::builtin("dsp").unwrap(), &linkable).unwrap();
    let is_local = |name: &str| {
        let text = moved.to_string();
        text.lines()
            .find(|line| line.starts_with(&format!(".func {name}(")))
            .unwrap()
            .contains("local")
    };
    assert_eq!(["wide", "plain", "main"].map(is_local), [true, false, false]);
}

#[test]
fn the_furthest_offset_from_the_frame_is_lifted_exactly() {
    let text = ".func main()\n.frame 16\nmov.i32 %r0, #42\nst.i32 [%fp], %r0\ncall other()
        lea %r1, [%fp+#2147483647]\nld.i32 %r2, [%r1+#-2147483647]
        cmp.eq.i32 %p0, %r2, %r0\n@%p0 ret %r2\nst.i32 [%fp+#2147483647], %r0\nret %r0\n.end
        .func other()\nret\n.end";
    let options = Options { verify: true, ..Options::default() };
    for machine in ["risc", "tiny"] {
        let moved = link(&[("far.s", text)], &Machine::builtin(machine).unwrap(), &options);
        assert_eq!(outcome(&moved.unwrap()), Outcome::Exit(42), "{machine}");
    }
}
