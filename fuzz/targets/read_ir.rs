//! Only reads, and so links none of the engines, whose counters libFuzzer would scan for each input.

#![no_main]

#[path = "../src/mutate.rs"]
mod mutate;

use tvm_compiler::internal::LinkNames;
use tvm_isa::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = LinkNames::of(Source::new("fuzzed.ll", text));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::mutate(data, size, max_size, seed)
});
