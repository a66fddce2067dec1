//! Instructions that are cut from random programs change no result: where the compiler finds them,
//! after printing and encoding, and when the assembly is allocated again with or without them.
//!
//! `TVM_SEEDS` sets how many programs there are.

mod support;

use rayon::prelude::*;
use tvm_compiler::{Allocator, Options};
use tvm_conformance::internal::{
    Case, Verdict, random_ir, random_loop, random_machine, with_random_instructions,
};
use tvm_isa::{Machine, Program, Source};

/// Says whether the program uses an instruction.
fn check(seed: u64) -> bool {
    let text = if seed.is_multiple_of(3) { random_loop(seed) } else { random_ir(seed) };
    let case = Case::new(vec![Source::new("random.ll", &text)]);
    let plain = if seed.is_multiple_of(4) {
        Machine::builtin("vliw").unwrap()
    } else {
        random_machine(seed)
    };
    let (machine, mut options) =
        (with_random_instructions(plain.clone(), &case.sources, seed), Options::default());
    options.allocator = Some(Allocator::ALL[1 + seed as usize % 5]);
    assert_eq!(
        case.check(&case.expectation(), &machine, &options),
        Verdict::Pass,
        "seed {seed} on {machine}"
    );
    let program = tvm_compiler::compile(&case.sources, &machine, &options).unwrap().program;
    let printed = program.to_string();
    assert_eq!(
        Program::from_object("random.tvo", &program.to_object()).unwrap().to_string(),
        printed
    );
    assert_eq!(Program::assemble(Source::new("random.s", &printed)).unwrap().to_string(), printed);
    let is_used = printed.contains(".instruction");
    let other = [&plain, &machine, &random_machine(seed + 1)][seed as usize / 3 % 3].clone();
    // The first machine may have fused `fmuladd`, so the run that has just passed is the standard.
    let moved = Case::new(vec![Source::new("moved.s", &printed)]);
    match is_used.then(|| moved.check(&moved.expectation(), &other, &options)) {
        None | Some(Verdict::Pass) => {}
        Some(Verdict::Invalid(cause) | Verdict::Refused(cause))
            if other != plain && other != machine =>
        {
            println!("seed {seed}: {cause}")
        }
        Some(verdict) => panic!("seed {seed}, from {machine} to {other}: {verdict:?}"),
    }
    is_used
}

#[test]
fn random_instructions_agree_with_the_reference() {
    let seeds = Vec::from_iter(0..support::seeds(90_u64));
    // Each seed is a job of its own, so that one failure hides no other.
    let used = seeds.par_iter().with_max_len(1).filter(|&&seed| check(seed)).count();
    println!("{used} of {} programs use an instruction", seeds.len());
    assert!(2 * used > seeds.len());
}

#[test]
fn a_pair_of_results_is_not_moved_past_a_branch_on_one_of_them() {
    assert!([687, 942, 1638, 2037, 2499].into_iter().all(check));
}
