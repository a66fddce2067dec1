//! What must hold of any input that a reader accepts.

mod checksum;
mod mutate;

use std::sync::LazyLock;

pub use checksum::with_right_checksum;
pub use mutate::mutate;
use tvm_compiler::{Allocator, Banks, CompileError};
use tvm_conformance::internal::random_machine;
use tvm_isa::{Machine, Program, Source};
use tvm_vm::internal::Compiling;
use tvm_vm::{Engine, Options, Outcome, run_captured};

/// Made once, since making one takes longer than refusing most inputs.
static MACHINES: LazyLock<Vec<Machine>> = LazyLock::new(|| {
    let machine = |seed| match seed % 8 {
        0 => Machine::builtin("shader").unwrap(),
        _ => random_machine(seed),
    };
    (0..256).map(machine).collect()
});

/// Small enough for many runs in a second.
pub fn short_run() -> Options {
    let mut options = Options::default();
    (options.max_cycles, options.memory_bytes) = (Some(3000), 1 << 20);
    options
}

/// No engine faults, and they agree unless the strict one traps.
pub fn run_each(program: &Program) {
    let run = |engine, strict| {
        let mut options = short_run();
        (options.engine, options.strict) = (engine, strict);
        options.compiling = Compiling::Everything;
        run_captured(program, &options, b"12 words\n").ok()
    };
    let [fast, jit] = [Engine::Fast, Engine::Jit].map(|engine| run(engine, false));
    // Where the strict run traps, only this one goes on into the rest of the step engine.
    run(Engine::Step, false);
    let strict = run(Engine::Step, true);
    if strict.as_ref().is_some_and(|captured| !matches!(captured.run.outcome, Outcome::Trap(_))) {
        assert_eq!([&fast, &jit], [&strict; 2]);
    }
}

/// The compiler accepts or refuses it, for a machine that follows from the text.
pub fn compile_and_run(source: Source) {
    let seed = crc32fast::hash(source.text().as_bytes()) as usize;
    let (machine, mut options) =
        (&MACHINES[seed % MACHINES.len()], tvm_compiler::Options::default());
    (options.verify, options.banks) = (true, Banks::Always);
    options.allocator = machine.description().spill.then_some(Allocator::ALL[1 + seed % 5]);
    match tvm_compiler::compile(&[source], machine, &options) {
        Ok(compiled) => run_each(&compiled.program),
        Err(CompileError::Internal(fault)) => {
            panic!("{fault}\non {machine} with {:?}", options.allocator)
        }
        Err(_) => {}
    }
}

/// It runs, it survives printing and encoding, and it goes through the compiler.
pub fn check_program(program: &Program) {
    run_each(program);
    let text = program.to_string();
    let source = Source::new("printed.s", &text);
    Program::assemble(source).unwrap();
    Program::from_object("encoded.tvo", &program.to_object()).unwrap();
    compile_and_run(source);
}
