#![no_main]

use tvm_isa::{Program, Source};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::new("fuzzed.s", text);
    match Program::assemble(source) {
        Ok(program) => tvm_fuzz::check_program(&program),
        // The compiler also takes assembly that fits no machine.
        Err(_) => tvm_fuzz::compile_and_run(source),
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    tvm_fuzz::mutate(data, size, max_size, seed)
});
