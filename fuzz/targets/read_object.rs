//! Only reads, and so links none of the engines, whose counters libFuzzer would scan for each input.

#![no_main]

#[path = "../src/checksum.rs"]
mod checksum;

use tvm_isa::Program;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Program::from_object("fuzzed.tvo", &checksum::with_right_checksum(bytes));
});
