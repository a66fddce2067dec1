#![no_main]

use tvm_isa::Program;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(program) = Program::from_object("fuzzed.tvo", &tvm_fuzz::with_right_checksum(bytes)) {
        tvm_fuzz::check_program(&program);
    }
});
