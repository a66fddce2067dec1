//! The soft floats, bit for bit against `rustc_apfloat`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use rustc_apfloat::ieee::{Double, Single};
use rustc_apfloat::{Float, FloatConvert};
use tvm_compiler::Library;

use crate::harness::{Kernel, Random, machine};
use crate::support::seeds;

const NO_FLOATS: &str = "registers.f32=0 registers.f64=0 registers.index=0 registers.bank_cells=0";
/// One for each variant of the library.
const MACHINES: [&str; 4] = ["dsp", "risc", "dsp has.multiply=false", "risc has.multiply=false"];

fn name<F: Float>() -> &'static str {
    if F::BITS == 32 { "float" } else { "double" }
}

fn edges<F: Float>() -> Vec<u128> {
    let (one, normal) = (F::from_u128(1).value.to_bits(), F::smallest_normalized().to_bits());
    let infinity = F::INFINITY.to_bits();
    let sizes =
        [0, 1, normal - 1, normal, one - 1, one, one + 1, infinity - 1, infinity, infinity + 1];
    sizes
        .into_iter()
        .chain([F::NAN.to_bits()])
        .flat_map(|size| [size, size | 1 << (F::BITS - 1)])
        .collect()
}

/// Often the operands lie close, or the third nearly cancels the product of the others.
fn floats<F: Float>() -> Vec<[u128; 3]> {
    let (random, bits, edges) = (&mut Random(F::BITS as u64), F::BITS as u32, edges::<F>());
    let mut operands = Vec::new();
    for (&a, &b) in edges.iter().flat_map(|a| edges.iter().map(move |b| (a, b))) {
        operands.push([a, b, edges[random.below(edges.len() as u32) as usize]]);
    }
    for _ in 0..seeds(1000) {
        let [a, mut b, mut c] = [(); 3].map(|()| random.pattern(bits));
        let mut near = |value: u128| {
            value
                ^ random.pattern(bits) >> (5 + random.below(bits - 5))
                ^ u128::from(random.below(2)) << (bits - 1)
        };
        match c % 3 {
            0 => b = near(a),
            1 => c = near((F::from_bits(a) * F::from_bits(b)).value.to_bits()),
            _ => {}
        }
        operands.push([a, b, c]);
    }
    operands
}

/// `canonical` makes all NaNs one.
fn check(
    kernel: Kernel,
    operands: &[[u128; 3]],
    model: impl Fn([u128; 3]) -> u128,
    canonical: fn(u128) -> u128,
) {
    let expected: Vec<_> = operands.iter().map(|&row| canonical(model(row))).collect();
    let guests = MACHINES.map(|name| (name, Library::Guest));
    for (name, library) in guests.into_iter().chain([("dsp", Library::Host)]) {
        let results = kernel.run(&machine(&format!("{name} {NO_FLOATS}")), library, operands);
        for ((got, &wanted), row) in results.into_iter().zip(&expected).zip(operands) {
            assert_eq!(canonical(got), wanted, "{} on {name}, {library}: {row:x?}", kernel.body);
        }
    }
}

fn one_nan<F: Float>(bits: u128) -> u128 {
    if F::from_bits(bits).is_nan() { F::NAN.to_bits() } else { bits }
}

fn arithmetic<F: Float>(root: fn(u128) -> u128) {
    let (ty, bits, operands) = (name::<F>(), F::BITS, floats::<F>());
    let declarations = &format!(
        "declare {ty} @llvm.sqrt.f{bits}({ty})\ndeclare {ty} @llvm.fma.f{bits}({ty}, {ty}, {ty})"
    );
    let check = |body: &str, model: &dyn Fn([F; 3]) -> F| {
        let kernel = Kernel { declarations, operand: ty, body, result: ty };
        check(kernel, &operands, |row| model(row.map(F::from_bits)).to_bits(), one_nan::<F>);
    };
    check(&format!("%r = fadd {ty} %a, %b"), &|[a, b, _]| (a + b).value);
    check(&format!("%r = fsub {ty} %a, %b"), &|[a, b, _]| (a - b).value);
    check(&format!("%r = fmul {ty} %a, %b"), &|[a, b, _]| (a * b).value);
    check(&format!("%r = fdiv {ty} %a, %b"), &|[a, b, _]| (a / b).value);
    let fused = format!("%r = call {ty} @llvm.fma.f{bits}({ty} %a, {ty} %b, {ty} %c)");
    check(&fused, &|[a, b, c]| a.mul_add(b, c).value);
    let rooted = format!("%r = call {ty} @llvm.sqrt.f{bits}({ty} %a)");
    check(&rooted, &|[a, ..]| F::from_bits(root(a.to_bits())));
}

/// `rustc_apfloat` has no square root, and the host's is exact.
#[test]
fn arithmetic_on_f32() {
    arithmetic::<Single>(|bits| f32::from_bits(bits as u32).sqrt().to_bits().into());
}

#[test]
fn arithmetic_on_f64() {
    arithmetic::<Double>(|bits| f64::from_bits(bits as u64).sqrt().to_bits().into());
}

/// All fourteen at once, a bit each.
fn comparisons<F: Float>() {
    const RELATIONS: [(&str, &[Ordering]); 7] = [
        ("eq", &[Equal]),
        ("gt", &[Greater]),
        ("ge", &[Greater, Equal]),
        ("lt", &[Less]),
        ("le", &[Less, Equal]),
        ("ne", &[Less, Greater]),
        ("rd", &[Less, Equal, Greater]),
    ];
    let mut body = "%all0 = add i32 0, 0".to_owned();
    for bit in 0..14 {
        let predicate = if bit == 13 {
            "uno".to_owned()
        } else {
            format!("{}{}", ["o", "u"][bit / 7], RELATIONS[bit % 7].0)
        };
        body += &format!(
            "\n%holds{bit} = fcmp {predicate} {} %a, %b\n%bit{bit} = select i1 %holds{bit}, i32 {}, i32 0\n%all{} = or i32 %all{bit}, %bit{bit}",
            name::<F>(),
            1 << bit,
            bit + 1
        );
    }
    let body = &format!("{body}\n%r = add i32 %all14, 0");
    let model = |[a, b, _]: [u128; 3]| {
        let order = F::from_bits(a).partial_cmp(&F::from_bits(b));
        let holds = |bit: &usize| {
            order.map_or(*bit >= 7, |order| *bit < 13 && RELATIONS[bit % 7].1.contains(&order))
        };
        (0..14).filter(holds).map(|bit| 1 << bit).sum()
    };
    check(
        Kernel { declarations: "", operand: name::<F>(), body, result: "i32" },
        &floats::<F>(),
        model,
        |bits| bits,
    );
}

#[test]
fn comparisons_in_both_formats() {
    comparisons::<Single>();
    comparisons::<Double>();
}

fn conversions<F: FloatConvert<Other>, Other: Float>(resize: &str) {
    let (ty, other, random) = (name::<F>(), name::<Other>(), &mut Random(7));
    // Most floats are far from any integer's range, or from the other format's.
    let mut operands = floats::<F>();
    operands.extend((0..seeds(1000)).map(|_| {
        let value = F::from_i128(random.pattern(128) as i128).value;
        [value.scalbn(-(random.below(290) as i32)).to_bits(), 0, 0]
    }));
    let body = &format!("%r = {resize} {ty} %a to {other}");
    let resized = |[a, ..]: [u128; 3]| F::from_bits(a).convert(&mut false).value.to_bits();
    check(
        Kernel { declarations: "", operand: ty, body, result: other },
        &operands,
        resized,
        one_nan::<Other>,
    );
    for (bits, sign) in [32, 64, 128].into_iter().flat_map(|bits| [(bits, 's'), (bits, 'u')]) {
        let (int, unused) = (&format!("i{bits}"), 128 - bits);
        let intrinsic = format!("{int} @llvm.fpto{sign}i.sat.{int}.f{}", F::BITS);
        let (declarations, body) =
            (&format!("declare {intrinsic}({ty})"), &format!("%r = call {intrinsic}({ty} %a)"));
        let to_int = |[a, ..]: [u128; 3]| match sign {
            's' => F::from_bits(a).to_i128(bits).value as u128 & u128::MAX >> unused,
            _ => F::from_bits(a).to_u128(bits).value,
        };
        check(Kernel { declarations, operand: ty, body, result: int }, &operands, to_int, |bits| {
            bits
        });

        let integers: Vec<_> =
            (0..seeds(1000)).map(|_| [random.pattern(bits as u32), 0, 0]).collect();
        let body = &format!("%r = {sign}itofp {int} %a to {ty}");
        let to_float = |[a, ..]: [u128; 3]| match sign {
            's' => F::from_i128((a << unused) as i128 >> unused).value.to_bits(),
            _ => F::from_u128(a).value.to_bits(),
        };
        check(
            Kernel { declarations: "", operand: int, body, result: ty },
            &integers,
            to_float,
            |bits| bits,
        );
    }
}

#[test]
fn conversions_from_and_to_f32() {
    conversions::<Single, Double>("fpext");
}

#[test]
fn conversions_from_and_to_f64() {
    conversions::<Double, Single>("fptrunc");
}
