//! Random programs and machines. Equal seeds give equal ones on every host.

mod assembly;
mod ir;
mod ir_steps;

use tvm_isa::Machine;

pub use assembly::{Hazards, random_assembly};
pub use ir::random_ir;

/// SplitMix64, so that no update of a dependency changes what a seed means.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, end: usize) -> usize {
        (self.next() % end as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// A machine that may spill, and so must run every program.
pub fn random_machine(seed: u64) -> Machine {
    let mut random = Random(!seed);
    let choices: [(&str, &[&str]); 18] = [
        ("word", &["32", "64"]),
        ("frames", &["shared", "shared", "private"]),
        ("two_address", &["false", "false", "true"]),
        ("memory_operands", &["false", "true"]),
        ("registers.int", &["5", "6", "7", "9", "12", "16", "32", "100", "unbounded"]),
        ("registers.f32", &["3", "4", "8", "32", "unbounded"]),
        ("registers.f64", &["0", "3", "5", "16", "unbounded"]),
        ("registers.predicate", &["1", "1", "2", "3", "8", "unbounded"]),
        ("registers.index", &["1", "2", "3", "unbounded"]),
        ("registers.bank_cells", &["0", "16", "64", "unbounded"]),
        ("packet.slots", &["1", "2", "3", "4", "8"]),
        ("packet.multiply_slots", &["1"]),
        ("immediates.bits", &["8", "11", "16", "32"]),
        ("immediates.offset_bits", &["6", "8", "12", "32"]),
        ("immediates.extenders", &["false", "true"]),
        ("latency.alu", &["1", "1", "2"]),
        ("latency.divide", &["2", "20"]),
        ("latency.taken_branch", &["0", "1", "6"]),
    ];
    let settings = choices.map(|(key, values)| format!("{key}={}", random.pick(values)));
    Machine::default().with_settings(&settings).expect("every choice is a valid machine")
}
