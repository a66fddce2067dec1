//! Multiplication and division on machines without them, against Rust's.

use tvm_compiler::Library;

use crate::harness::{Kernel, Random, machine};
use crate::support::seeds;

const MACHINES: [&str; 4] = [
    "dsp has.divide=false",
    "dsp has.divide=false has.multiply=false",
    "risc has.divide=false",
    "risc has.divide=false has.multiply=false",
];

#[test]
fn each_operation_agrees_at_each_width() {
    for bits in [32, 64, 128] {
        let (random, mask) = (&mut Random(bits.into()), u128::MAX >> (128 - bits));
        let edges = [0, 1, 2, 3, mask, mask - 1, mask >> 1, (mask >> 1) + 1, mask >> (bits / 2)];
        let mut operands: Vec<_> = edges.iter().flat_map(|&a| edges.map(|b| [a, b, 0])).collect();
        operands.extend((0..seeds(500)).map(|_| [random.pattern(bits), random.pattern(bits), 0]));
        operands.retain(|&[_, divisor, _]| divisor != 0);
        let signed = |value: u128| (value << (128 - bits)) as i128 >> (128 - bits);
        for op in ["mul", "udiv", "urem", "sdiv", "srem"] {
            let expected = operands.iter().map(|&[a, b, _]| {
                mask & match op {
                    "mul" => a.wrapping_mul(b),
                    "udiv" => a / b,
                    "urem" => a % b,
                    "sdiv" => signed(a).wrapping_div(signed(b)) as u128,
                    _ => signed(a).wrapping_rem(signed(b)) as u128,
                }
            });
            let (ty, body) = (&format!("i{bits}"), &format!("%r = {op} i{bits} %a, %b"));
            let kernel = Kernel { declarations: "", operand: ty, body, result: ty };
            for name in MACHINES {
                let results = kernel.run(&machine(name), Library::Guest, &operands);
                for ((got, wanted), pair) in
                    results.into_iter().zip(expected.clone()).zip(&operands)
                {
                    assert_eq!(got, wanted, "{body} on {name}: {pair:x?}");
                }
            }
        }
    }
}
