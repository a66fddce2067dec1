//! Seeded random programs: the engines agree, and compiling changes no result.
//!
//! `TVM_SEEDS` sets how many programs each test makes.

mod support;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tvm_compiler::{Allocator, Banks};
use tvm_conformance::internal::{
    Case, Hazards, Verdict, random_assembly, random_ir, random_loop, random_machine, random_timing,
};
use tvm_isa::{Machine, Program, Source};
use tvm_vm::internal::Compiling;
use tvm_vm::{CapturedRun, Engine, Options, run_captured};

fn config() -> Config {
    let cases = support::seeds(150);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

fn unbounded(word: u32, seed: u64) -> Machine {
    Machine::default()
        .with_settings(&random_timing(seed))
        .unwrap()
        .with_settings(&[
            format!("word={word}"),
            "packet.slots=8".to_owned(),
            "packet.memory_slots=8".to_owned(),
            "packet.multiply_slots=8".to_owned(),
            "packet.float_slots=8".to_owned(),
        ])
        .unwrap()
}

fn check_ir(seed: u64, allocator: Allocator, banks: Banks) -> Verdict {
    let text = random_ir(seed);
    let case = Case::new(vec![Source::new("random.ll", &text)]);
    let mut options = tvm_compiler::Options::default();
    (options.allocator, options.banks) = (Some(allocator), banks);
    case.check(&case.expectation(), &random_machine(seed), &options)
}

fn allocators() -> impl Strategy<Value = Allocator> {
    proptest::sample::select(&Allocator::ALL[1..])
}

/// What the step engine gives, if every other gives the same.
fn agreed_run(program: &Program, mut options: Options) -> Result<CapturedRun, TestCaseError> {
    options.engine = Engine::Step;
    let step = run_captured(program, &options, b"").unwrap();
    for (engine, compiling) in [
        (Engine::Fast, Compiling::WhenHot),
        (Engine::Jit, Compiling::Everything),
        (Engine::Jit, Compiling::WhenWarm),
    ] {
        (options.engine, options.compiling) = (engine, compiling);
        let other = run_captured(program, &options, b"").unwrap();
        prop_assert_eq!(&step, &other, "{:?}, {:?}", engine, compiling);
    }
    Ok(step)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_engines_agree(seed: u64, is_wide: bool, limit in proptest::option::of(0..600u64)) {
        let machine = unbounded(if is_wide { 64 } else { 32 }, seed);
        let text = random_assembly(seed, &machine, Hazards::Traps);
        let program = Program::assemble(Source::new("random.s", &text)).unwrap();
        let mut options = Options::default();
        (options.max_cycles, options.profile) = (limit, true);
        let step = agreed_run(&program, options)?;
        let cycles = step.run.profile.as_ref().unwrap().packets.values().flatten();
        let total: u64 = cycles.map(|packet| packet.cycles.total()).sum();
        prop_assert_eq!(total, step.run.statistics.total.cycles);
    }

    #[test]
    fn the_engines_agree_on_compiled_programs(seed: u64, has_loop: bool, thousandths in 0..1500u64) {
        let text = if has_loop { random_loop(seed) } else { random_ir(seed) };
        let compiled = tvm_compiler::compile(&[Source::new("random.ll", &text)], &random_machine(seed), &Default::default());
        let (program, mut options) = (compiled.unwrap().program, Options::default());
        let whole = run_captured(&program, &options, b"").unwrap().run.statistics;
        options.max_cycles = Some(whole.total.cycles * thousandths / 1000);
        options.profile = seed % 2 == 0;
        let measured = &whole.functions[(seed / 6) as usize % whole.functions.len()];
        options.measure = (seed % 3 == 0).then(|| measured.name.clone());
        agreed_run(&program, options)?;
    }

    #[test]
    fn printing_and_encoding_keep_the_program(seed: u64) {
        let text = random_assembly(seed, &unbounded(64, seed), Hazards::Traps);
        let printed = Program::assemble(Source::new("random.s", &text)).unwrap().to_string();
        let program = Program::assemble(Source::new("printed.s", &printed)).unwrap();
        prop_assert_eq!(&program.to_string(), &printed);
        prop_assert_eq!(Program::from_object("random.tvo", &program.to_object()).unwrap().to_string(), printed);
    }

    #[test]
    fn assembly_prints_the_same_after_allocation(seed: u64, allocator in allocators(), name in proptest::sample::select(&["infinite", "dsp", "tiny", "cisc"][..])) {
        let text = random_assembly(seed, &unbounded(32, seed), Hazards::Safe);
        let case = Case::new(vec![Source::new("random.s", &text)]);
        let (expectation, mut options) = (case.expectation(), tvm_compiler::Options::default());
        options.allocator = Some(allocator);
        for indices in 1..=3 {
            let settings = [format!("registers.index={indices}"), "word=32".to_owned(), "registers.f64=8".to_owned()];
            let machine = Machine::builtin(name).unwrap().with_settings(&settings).unwrap();
            prop_assert_eq!(case.check(&expectation, &machine, &options), Verdict::Pass);
        }
    }

    #[test]
    fn loops_over_arrays_agree_with_the_reference(seed: u64, name in proptest::option::weighted(0.3, proptest::sample::select(&["vliw", "dsp", "infinite"][..]))) {
        let text = random_loop(seed);
        let case = Case::new(vec![Source::new("loop.ll", &text)]);
        let machine = name.map_or_else(|| random_machine(seed), |name| Machine::builtin(name).unwrap());
        prop_assert_eq!(case.check(&case.expectation(), &machine, &Default::default()), Verdict::Pass, "on {}", machine);
    }

    #[test]
    fn ir_agrees_with_the_reference(seed: u64, allocator in allocators(), always: bool) {
        prop_assert_eq!(check_ir(seed, allocator, if always { Banks::Always } else { Banks::Auto }), Verdict::Pass);
    }
}

#[test]
fn a_value_that_only_feeds_an_index_keeps_its_bits_when_packed() {
    assert_eq!(check_ir(68, Allocator::Greedy, Banks::Always), Verdict::Pass);
    assert_eq!(check_ir(557, Allocator::Basic, Banks::Always), Verdict::Pass);
}

#[test]
fn a_wide_value_may_pass_through_the_field_of_a_guarded_result() {
    assert_eq!(check_ir(130438, Allocator::Greedy, Banks::Always), Verdict::Pass);
}

#[test]
fn a_phi_of_one_constant_may_be_recomputed() {
    assert_eq!(check_ir(390, Allocator::Stack, Banks::Auto), Verdict::Pass);
}
