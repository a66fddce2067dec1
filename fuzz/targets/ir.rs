#![no_main]

use tvm_conformance::internal::Case;
use tvm_isa::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::new("fuzzed.ll", text);
    tvm_fuzz::compile_and_run(source);
    _ = Case { options: tvm_fuzz::short_run(), ..Case::new(vec![source]) }.expectation();
});
