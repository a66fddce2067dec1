#![no_main]

use tvm_conformance::internal::Case;
use tvm_isa::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::new("fuzzed.ll", text);
    tvm_fuzz::compile_and_run(source);
    _ = Case { options: tvm_fuzz::short_run(), ..Case::new(vec![source]) }.expectation();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    tvm_fuzz::mutate(data, size, max_size, seed)
});
