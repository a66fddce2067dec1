//! Assembly that is allocated again for another machine is right, or refused by line.
//!
//! `TVM_SEEDS` sets how many random programs there are.

mod support;

use std::fs;
use std::path::Path;

use tvm_compiler::{Allocator, CompileError, Options};
use tvm_conformance::internal::{
    Case, Expectation, Hazards, Verdict, random_assembly, random_ir, random_machine,
};
use tvm_isa::{Machine, Program, Source};
use tvm_vm::internal::HostFunction;

use support::seeds;

const USUAL_SEEDS: u64 = 40;
const BUILT_IN: [&str; 6] = ["infinite", "dsp", "risc", "cisc", "tiny", "shader"];

fn built_in(name: &str) -> Machine {
    Machine::builtin(name).unwrap()
}

/// Built in for every third seed.
fn machine(seed: u64) -> Machine {
    match seed % 3 {
        0 => built_in(BUILT_IN[(seed / 3) as usize % BUILT_IN.len()]),
        _ => random_machine(seed),
    }
}

fn compile(sources: &[Source], machine: &Machine) -> Result<String, CompileError> {
    Ok(tvm_compiler::compile(sources, machine, &Options::default())?.program.to_string())
}

/// `None` if the machine cannot spill and has too few registers.
fn assembly_of(source: Source, machine: &Machine) -> Option<String> {
    match compile(&[source], machine) {
        Err(CompileError::OutOfRegisters(_)) => None,
        other => Some(other.unwrap()),
    }
}

#[derive(Default)]
struct Tally {
    right: u64,
    refused: u64,
    wrong: Vec<String>,
}

impl Tally {
    fn check(&mut self, what: &str, text: &str, expected: &Expectation, to: &Machine, seed: u64) {
        let mut options = Options::default();
        let allocators = &Allocator::ALL[1..];
        options.allocator =
            to.description().spill.then(|| allocators[seed as usize % allocators.len()]);
        let mut case = Case::new(vec![Source::new("moved.s", text)]);
        case.options.max_cycles = Some(100_000_000);
        match case.check(expected, to, &options) {
            Verdict::Pass => self.right += 1,
            Verdict::Invalid(cause) | Verdict::Refused(cause) if names_a_line(&cause) => {
                println!("{what} to {to}: refused: {}", cause.lines().next().unwrap());
                self.refused += 1;
            }
            other => self.wrong.push(format!("{what} to {to}: {other:?}")),
        }
    }

    fn conclude(self) {
        let Self { right, refused, wrong } = self;
        println!("{right} right, {refused} refused, {} wrong", wrong.len());
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
        assert!(10 * refused < right + refused);
    }
}

fn names_a_line(message: &str) -> bool {
    [".s:", ".ll:", ".c:"].iter().any(|ending| {
        message
            .split(ending)
            .skip(1)
            .any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
    })
}

#[test]
fn every_case_moves_between_machines() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../programs/cases");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    paths.sort();
    // By default each case makes one journey, and at 5,000 seeds 36.
    let (mut tally, journeys) = (Tally::default(), seeds(USUAL_SEEDS).div_ceil(140));
    for (path, number) in paths.iter().zip(0..) {
        let text = fs::read_to_string(path).unwrap();
        let source = Source::new("case.ll", &text);
        let expected = Case::new(vec![source]).expectation();
        for journey in number..number + journeys {
            let [from, to] = [journey, journey / 6 + journey + 1]
                .map(|place| built_in(BUILT_IN[place as usize % BUILT_IN.len()]));
            let Some(assembly) = assembly_of(source, &from) else { continue };
            tally.check(
                &format!("{} from {from}", path.display()),
                &assembly,
                &expected,
                &to,
                journey,
            );
        }
    }
    tally.conclude();
}

#[test]
fn random_ir_moves_between_machines() {
    let mut tally = Tally::default();
    for seed in 0..seeds(USUAL_SEEDS) {
        let text = random_ir(seed);
        let source = Source::new("random.ll", &text);
        let (from, to) = (machine(seed), machine(seed / 2 + 7 * seed + 1));
        let first = assembly_of(source, &from);
        let mut assembly = first.or_else(|| assembly_of(source, &built_in("dsp"))).unwrap();
        // Every eighth has been allocated again once already.
        if seed % 8 == 0 {
            let source = Source::new("first.s", &assembly);
            assembly = compile(&[source], &random_machine(!seed)).unwrap_or(assembly);
        }
        let expected = Case::new(vec![source]).expectation();
        tally.check(&format!("seed {seed} from {from}"), &assembly, &expected, &to, seed);
    }
    tally.conclude();
}

#[test]
fn random_assembly_moves_to_machines_without_its_types() {
    let wide = ["slots", "memory_slots", "multiply_slots", "float_slots"];
    let from =
        Machine::default().with_settings(&wide.map(|key| format!("packet.{key}=8"))).unwrap();
    let mut tally = Tally::default();
    for seed in 0..seeds(USUAL_SEEDS).div_ceil(4) {
        let text = random_assembly(seed, &from, Hazards::Safe);
        let expected = Case::new(vec![Source::new("random.s", &text)]).expectation();
        tally.check(&format!("seed {seed}"), &text, &expected, &random_machine(seed), seed);
    }
    tally.conclude();
}

/// The files print `expected` on every built-in machine.
#[track_caller]
fn prints(files: &[(&str, &str)], expected: &str) {
    let sources: Vec<_> = files.iter().map(|&(name, text)| Source::new(name, text)).collect();
    for name in BUILT_IN {
        let text =
            compile(&sources, &built_in(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        let program = Program::assemble(Source::new("moved.s", &text)).unwrap();
        let mut options = tvm_vm::Options::default();
        (options.engine, options.strict) = (tvm_vm::Engine::Step, true);
        let captured = tvm_vm::run_captured(&program, &options, b"").unwrap();
        assert_eq!(
            captured.stdout,
            expected.as_bytes(),
            "{name}: {:?}\n{text}",
            captured.run.outcome
        );
    }
}

#[test]
fn a_stack_argument_is_found_however_it_is_reached() {
    let reads = [
        "ld.i64 %r0, [%fp]",
        "mov.i64 %r1, %fp\nld.i64 %r0, [%r1]",
        ".frame 24\nmov.i64 %r1, #3\nld.i64 %r0, [%fp+%r1*8]",
        "sub.i64 %sp, %sp, #32\ncall nothing()\nld.i64 %r0, [%sp+#32]",
        ".frame 8\nlea %r0, [%fp+#8]\ncall load(%r0) -> %r0",
    ];
    let stores = ["lea %sp, [%fp+#-16]\nst.i64 [%sp], #42", ".frame 16\nst.i64 [%fp], #42"];
    for (read, store) in reads.iter().flat_map(|read| stores.map(|store| (read, store))) {
        let text = format!(
            ".machine risc\n.func nothing()\nret\n.end\n.func load(%r0)\nld.i64 %r0, [%r0]\nret %r0\n.end
            .func ninth()\n{read}\nret %r0\n.end
            .func main()\n{store}\ncall ninth() -> %r0\ncall print_int(%r0)\nret\n.end"
        );
        prints(&[("ninth.s", &text)], "42\n");
    }
}

#[test]
fn a_pointer_past_the_last_local_is_not_an_argument() {
    let text = ".machine dsp\n.func length(%r0, %r1)\nsub.i32 %r0, %r1, %r0\nret %r0\n.end
        .func main()\n.frame 16\nlea %r0, [%fp]\nlea %r1, [%fp+#16]
        call length(%r0, %r1) -> %r0\ncall print_int(%r0)\nret\n.end";
    prints(&[("end.s", text)], "16\n");
}

#[test]
fn listed_variadic_arguments_follow_their_format() {
    let text = ".const format\n.string \"%d %.1f %lld %d %d\\n\"\n.end
        .func main()\nmov.i64 %r0, ##format\nmov.i32 %r1, #-7\nmov.i64 %r2, #1\nshl.i64 %r2, %r2, #40
        mov.f64 %d0, ##2.5\ncall printf(%r0, %r1, %r2, %r1, %r1, %d0)\nret\n.end";
    prints(&[("listed.s", text)], "-7 2.5 1099511627776 -7 -7\n");
}

#[test]
fn calls_between_ir_and_assembly_are_converted_by_their_types() {
    let kernel = "declare double @scale(i64, double)
        define i64 @kernel(i64 %a, double %b, i32 %c, i64 %d) {
        %sum = add i64 %a, %d\n%scaled = call double @scale(i64 %sum, double %b)
        %whole = fptosi double %scaled to i64\n%wide = sext i32 %c to i64
        %result = add i64 %whole, %wide\nret i64 %result\n}";
    let main = "@format = constant [6 x i8] c\"%lld\\0A\\00\"\ndeclare i32 @printf(ptr, ...)
        declare i64 @kernel(i64, double, i32, i64)
        define double @scale(i64 %x, double %by) {
        %real = sitofp i64 %x to double\n%scaled = fmul double %real, %by\nret double %scaled\n}
        define i32 @main() {\n%x = call i64 @kernel(i64 10000000000, double 1.5, i32 -1, i64 2)
        call i32 (ptr, ...) @printf(ptr @format, i64 %x)\nret i32 0\n}";
    for from in ["tiny", "risc"] {
        let kernel = assembly_of(Source::new("kernel.ll", kernel), &built_in(from)).unwrap();
        prints(&[("main.ll", main), ("kernel.s", &kernel)], "15000000002\n");
    }
}

#[test]
fn a_tail_call_with_many_arguments_takes_no_stack() {
    let text = ".machine dsp\n.func turn(%r0, %r1, %r2, %r3, %r4, %r5)
        cmp.eq.i32 %p0, %r0, #0\n@%p0 br done\nsub.i32 %r0, %r0, #1\nadd.i32 %r5, %r5, #2
        mov.i32 %r6, ##turn\ntail %r6(%r0, %r1, %r2, %r3, %r4, %r5)\ndone:\nmov.i32 %r0, %r5\nret %r0\n.end
        .func main()\nmov.i32 %r0, #21\nmov.i32 %r1, #0\nmov.i32 %r2, #0\nmov.i32 %r3, #0
        mov.i32 %r4, #0\nmov.i32 %r5, #0\ncall turn(%r0, %r1, %r2, %r3, %r4, %r5) -> %r0
        call print_int(%r0)\nret\n.end";
    prints(&[("turn.s", text)], "42\n");
    assert!(
        compile(&[Source::new("turn.s", text)], &built_in("tiny")).unwrap().contains("tail %r")
    );
}

#[test]
fn spill_marks_survive() {
    let text = ".machine cisc\n.func main(%r0)\n.frame 16\nst.i32 [%fp], %r0 !spill
        st.i32 [%fp+#4], %r0\nadd.i32 %r0, %r0, [%fp] !spill\nret %r0\n.end";
    let moved = compile(&[Source::new("spills.s", text)], &built_in("risc")).unwrap();
    assert_eq!(moved.matches("!spill").count(), 2, "{moved}");
}

#[test]
fn what_cannot_be_lifted_is_refused_by_line() {
    let refusals = [
        (
            ".machine dsp\n.func f()\nld.i32 %r0, [%fp]\nret %r0\n.end\n.func main()\n.frame 16
            lea %r0, [%fp+#16]\nst.i32 [%fp], %r0\ncall f() -> %r0\nret %r0\n.end",
            "bad.s:10",
            "new spills have no place",
        ),
        (
            ".func main()\nmov.i64 %r0, #1\ncall unknown(%r0)\nret\n.end",
            "bad.s:3",
            "types are unknown",
        ),
        (".func f(%r0)\nadd.i64 %r0, %r0, #1\nret %r0\n.end", "bad.s:1", "types are unknown"),
    ];
    for (text, line, cause) in refusals {
        let error = compile(&[Source::new("bad.s", text)], &built_in("cisc")).unwrap_err();
        assert!(error.to_string().contains(line) && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn every_host_function_has_a_signature() {
    let is_unknown = |name: &&str| {
        let text = format!(".func main()\nmov.i64 %r0, #1\ncall {name}(%r0)\nret\n.end");
        let moved = compile(&[Source::new("call.s", &text)], &built_in("dsp"));
        moved.is_err_and(|error| error.to_string().contains("types are unknown"))
    };
    let unknown: Vec<_> = HostFunction::all().map(HostFunction::name).filter(is_unknown).collect();
    assert!(unknown.is_empty(), "lift/prototypes.rs lacks {unknown:?}");
}
