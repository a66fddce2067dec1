//! Counted loops keep their results through narrowing, strength reduction and unrolling.

mod support;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tvm_compiler::Allocator;
use tvm_conformance::internal::{Case, Verdict, random_machine};
use tvm_isa::{Machine, Source};

/// Each makes `%new` from the counter as an i64, `%wide`, and the running `%sum`.
const BODIES: [&str; 7] = [
    "%new = add i64 %sum, %wide",
    "%scaled = mul i64 %wide, %factor\n%moved = add i64 %scaled, %factor\n%new = xor i64 %sum, %moved",
    "%shifted = shl i64 %wide, 5\n%moved = add i64 %shifted, 77\n%more = mul i64 %sum, 3\n%new = add i64 %more, %moved",
    "%at = and i64 %wide, 31\n%cell = getelementptr inbounds i64, ptr %array, i64 %at
     %later = getelementptr inbounds i8, ptr %cell, i64 16\n%old = load i64, ptr %later
     %new = add i64 %old, %wide\nstore i64 %sum, ptr %cell",
    "%even = shl i64 %wide, 1\n%odd = or disjoint i64 %even, 1\n%new = sub i64 %odd, %sum",
    "%at = and i64 %wide, 31\n%from.cell = getelementptr inbounds i64, ptr @array, i64 %at
     %old = load i64, ptr %from.cell\n%new = add i64 %old, %sum
     %to.cell = getelementptr inbounds i64, ptr %array, i64 %at
     %later = getelementptr inbounds i8, ptr %to.cell, i64 8\nstore i64 %new, ptr %later",
    "%at = and i64 %wide, 3\n%cell = getelementptr inbounds i64, ptr %array, i64 %at
     %old = load i64, ptr %cell\n%more = add i64 %old, %wide\nstore i64 %more, ptr %cell
     %new = xor i64 %sum, %more",
];

fn config() -> Config {
    let cases = support::seeds(300);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_counted_loop_agrees_with_the_reference(
        ty in select(&["i32", "i64"][..]),
        body in select(&BODIES[..]),
        low in select(&[0, 1, 5, (1 << 31) - 9, (1 << 32) - 200][..]),
        step in select(&[1_i64, 1, 2, 3, 4, -1, -4][..]),
        trips in -3..40_i64,
        short_by in 0..4_i64,
        order in select(&["", "u", "s"][..]),
        includes_limit: bool,
        tests_next: bool,
        tests_low_half: bool,
        constants: [bool; 2],
        machine in 0..40_u64,
    ) {
        let length = if order.is_empty() { trips.max(1) * step.abs() } else { trips * step.abs() - short_by };
        let high = (low + length).max(0);
        // Counting down, an unsigned counter must not go below zero, nor a signed i32 across its edge.
        let (low, high) = if step < 0 { (low + 8, high + 8) } else { (low, high) };
        let near_edge = ty == "i32" && low > 1 << 30 && low < 3 << 30;
        let order = if order == "s" && near_edge { "u" } else { order };
        let (from, to) = if step > 0 { (low, high) } else { (high, low) };
        let bound = |name: &str, is_constant: bool, value: i64| match (is_constant, ty) {
            (true, _) => value.to_string(),
            (false, "i32") => format!("%{name}"),
            (false, _) => format!("%wide_{name}"),
        };
        let (start, limit) = (bound("from", constants[0], from), bound("to", constants[1], to));
        let test = match order {
            "" => "ne".to_owned(),
            _ => format!("{order}{}{}", if step > 0 { 'l' } else { 'g' }, if includes_limit { 'e' } else { 't' }),
        };
        let tested = if tests_next { "%next" } else { "%n" };
        let test = if tests_low_half && ty == "i64" && order != "s" {
            format!("%short = trunc i64 {tested} to i32\n%again = icmp {test} i32 %short, %to")
        } else {
            format!("%again = icmp {test} {ty} {tested}, {limit}")
        };
        let flags = if step > 0 { "nuw" } else { "" };
        let widen = if ty == "i32" { "zext i32 %n to i64" } else { "freeze i64 %n" };
        let text = format!(
            "declare i32 @printf(ptr, ...)\n@format = constant [11 x i8] c\"%llx %llx\\0A\\00\"
            @array = global [40 x i64] zeroinitializer
            define void @count(i32 %from, i32 %to, i64 %factor, ptr %array) {{
            entry:\n%wide_from = zext i32 %from to i64\n%wide_to = zext i32 %to to i64\nbr label %loop
            loop:\n%n = phi {ty} [ {start}, %entry ], [ %next, %loop ]
            %sum = phi i64 [ 1, %entry ], [ %new, %loop ]\n%wide = {widen}\n{body}
            %next = add {flags} {ty} %n, {step}\n{test}
            br i1 %again, label %loop, label %exit
            exit:\ncall i32 (ptr, ...) @printf(ptr @format, i64 %new, i64 %wide)\nret void\n}}
            define i32 @main() {{\ncall void @count(i32 {from}, i32 {to}, i64 123456789, ptr @array)\nret i32 0\n}}"
        );

        let built_in = Machine::builtin_names().nth(machine as usize);
        let machine = built_in.map_or_else(|| random_machine(machine), |name| Machine::builtin(name).unwrap());
        let (case, mut options) = (Case::new(vec![Source::new("loop.ll", &text)]), tvm_compiler::Options::default());
        options.allocator = Some(Allocator::Greedy);
        prop_assert_eq!(case.check(&case.expectation(), &machine, &options), Verdict::Pass, "{}", text);
    }
}
