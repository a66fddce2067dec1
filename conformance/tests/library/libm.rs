//! libm, against high-precision values and against the host's.
//!
//! `libm.txt` comes from `python3 scripts/library expected`. `TVM_LIBM` names a longer table.

use std::collections::BTreeMap;

use tvm_compiler::Library;

use crate::harness::{Kernel, Random, machine};
use crate::support::seeds;

const ROUNDED: &str = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 \
                       log log2 log10 log1p cbrt atan2 pow hypot";
const EXACT: &str =
    "floor ceil trunc round roundeven rint nearbyint sqrt fmod remainder ldexp frexp modf";
const OF_TWO: [&str; 5] = ["atan2", "pow", "hypot", "fmod", "remainder"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Single,
    Double,
}

impl Format {
    fn bits(self, value: f64) -> u128 {
        match self {
            Self::Single => (value as f32).to_bits().into(),
            Self::Double => value.to_bits().into(),
        }
    }

    fn value(self, bits: u128) -> f64 {
        match self {
            Self::Single => f32::from_bits(bits as u32).into(),
            Self::Double => f64::from_bits(bits as u64),
        }
    }

    fn edges(self) -> Vec<[u128; 3]> {
        let plain = [
            0.0,
            0.5,
            1.0,
            1.5,
            2.0,
            2.5,
            3.0,
            88.7,
            104.0,
            709.7,
            746.0,
            1e9,
            1e30,
            f64::INFINITY,
            f64::NAN,
        ];
        let [infinity, one, sign] = [f64::INFINITY, 1.0, -0.0].map(|value| self.bits(value));
        let sizes = plain.map(|value| self.bits(value)).into_iter().chain([
            1,
            one - 1,
            one + 1,
            infinity - 1,
        ]);
        let all: Vec<_> = sizes.flat_map(|size| [size, size | sign]).collect();
        all.iter().flat_map(|&a| all.iter().map(move |&b| [a, b, 0])).collect()
    }
}

/// What `frexp` and `modf` store is mixed into their result.
fn run(
    name: &str,
    format: Format,
    on: &str,
    library: Library,
    operands: &[[u128; 3]],
) -> Vec<u128> {
    let (ty, int, ending) =
        if format == Format::Single { ("float", "i32", "f") } else { ("double", "i64", "") };
    let callee = format!("{ty} @{name}{ending}");
    let body = match name {
        "ldexp" => format!(
            "%bits = bitcast {ty} %b to {int}\n%low = trunc {int} %bits to i12\n%by = sext i12 %low to i32\n%r = call {callee}({ty} %a, i32 %by)"
        ),
        "frexp" => format!(
            "%part = call {callee}({ty} %a, ptr @in)\n%whole = load i32, ptr @in\n%exponent = sitofp i32 %whole to {ty}\n%r = fadd {ty} %part, %exponent"
        ),
        "modf" => format!(
            "%part = call {callee}({ty} %a, ptr @in)\n%whole = load {ty}, ptr @in\n%r = fsub {ty} %part, %whole"
        ),
        _ if OF_TWO.contains(&name) => format!("%r = call {callee}({ty} %a, {ty} %b)"),
        _ => format!("%r = call {callee}({ty} %a)"),
    };
    let parameters = match name {
        "ldexp" => format!("{ty}, i32"),
        "frexp" | "modf" => format!("{ty}, ptr"),
        _ if OF_TWO.contains(&name) => format!("{ty}, {ty}"),
        _ => ty.to_owned(),
    };
    let declarations = &format!("declare {callee}({parameters})");
    Kernel { declarations, operand: ty, body: &body, result: ty }.run(
        &machine(on),
        library,
        operands,
    )
}

#[test]
fn each_result_is_a_neighbour_of_the_true_value() {
    let table = std::env::var("TVM_LIBM").map(|path| std::fs::read_to_string(path).unwrap());
    let mut rows = BTreeMap::<&str, Vec<Vec<u128>>>::new();
    for line in table.as_deref().unwrap_or(include_str!("libm.txt")).lines() {
        let (name, numbers) = line.split_once(' ').unwrap();
        let numbers = numbers.split(' ').map(|digits| u128::from_str_radix(digits, 16).unwrap());
        rows.entry(name).or_default().push(numbers.collect());
    }
    let mut faults = Vec::new();
    for name in ROUNDED.split_whitespace() {
        for (format, ending) in [(Format::Single, "f"), (Format::Double, "")] {
            let rows = &rows[&*format!("{name}{ending}")];
            let operands: Vec<_> = rows.iter().map(|row| [row[2], row[row.len() - 1], 0]).collect();
            let results = run(name, format, "dsp", Library::Guest, &operands);
            assert!(
                results == run(name, format, "risc", Library::Guest, &operands),
                "{name}{ending}"
            );
            let wrong = results.iter().zip(rows).filter(|(got, row)| !row[..2].contains(got));
            faults.extend(
                wrong.take(3).map(|(got, row)| format!("{name}{ending}: {got:x} for {row:x?}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The host's inexact results may be two places off themselves.
#[test]
fn edge_cases_and_exact_functions_agree_with_the_host() {
    let (random, mut faults) = (&mut Random(1), Vec::new());
    for name in ROUNDED.split_whitespace().chain(EXACT.split_whitespace()) {
        for (format, bits) in [(Format::Single, 32), (Format::Double, 64)] {
            let (is_exact, mut operands) =
                (EXACT.split_whitespace().any(|exact| exact == name), format.edges());
            for _ in 0..if is_exact { seeds(200) } else { 0 } {
                let moderate = format.bits(random.pattern(32) as i32 as f64 / 256.0);
                operands
                    .extend([moderate, random.pattern(bits)].map(|a| [a, random.pattern(bits), 0]));
            }
            let [guest, host] = [Library::Guest, Library::Host]
                .map(|library| run(name, format, "dsp", library, &operands));
            let differs = |&((&guest, &host), _): &((&u128, &u128), _)| {
                let [ours, theirs] = [guest, host].map(|bits| format.value(bits));
                let slack = if is_exact || !theirs.is_finite() || theirs == 0.0 { 0 } else { 2 };
                guest.abs_diff(host) > slack && !(ours.is_nan() && theirs.is_nan())
            };
            let wrong = guest.iter().zip(&host).zip(&operands).filter(differs).take(3);
            faults.extend(
                wrong.map(|(results, row)| {
                    format!("{name}, {bits} bits: {results:x?} for {row:x?}")
                }),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn errno_tells_a_domain_from_a_range() {
    const EDOM: u128 = 33;
    const ERANGE: u128 = 34;
    let cases = [
        ("log", -1.0, EDOM),
        ("log", 0.0, ERANGE),
        ("log", 2.0, 0),
        ("sqrt", -1.0, EDOM),
        ("acos", 2.0, EDOM),
        ("exp", 1e3, ERANGE),
        ("exp", -1e3, ERANGE),
        ("sin", f64::INFINITY, EDOM),
        ("exp", f64::NAN, 0),
    ];
    for (name, argument, errno) in cases {
        let declarations =
            &format!("declare double @{name}(double)\ndeclare ptr @__errno_location()");
        let body = &format!(
            "call double @{name}(double %a)\n%at = call ptr @__errno_location()\n%r = load i32, ptr %at"
        );
        let kernel = Kernel { declarations, operand: "double", body, result: "i32" };
        let operands = [[Format::Double.bits(argument), 0, 0]];
        assert_eq!(
            kernel.run(&machine("dsp"), Library::Guest, &operands),
            [errno],
            "{name}({argument})"
        );
    }
}
