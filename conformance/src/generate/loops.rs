//! Random loops over arrays, as LLVM IR.
//!
//! The arrays lie in one buffer, so they may overlap, and are walked forwards, backwards and in
//! strides. A loop may leave early, carry sums and delays, and update a cell through a pointer.
//! `main` calls it with trip counts from 0 and with its arrays at many distances.

use std::fmt::Write;

use super::random::Random;

/// Every access stays this near to its array's start.
const REACH: usize = 4096;
const BUFFER_WORDS: usize = 2 * REACH / 4 + 768;
const MOST_TRIPS: usize = 80;
const TYPES: [(&str, usize); 5] = [("i8", 1), ("i16", 2), ("i32", 4), ("i32", 4), ("i64", 8)];

#[derive(Clone, Copy)]
struct Array {
    ty: &'static str,
    bytes: usize,
    stride: i32,
}

/// How the counter `%i` runs.
struct Counter {
    start: &'static str,
    step: i32,
    /// The comparisons, each with its operands, that hold until the last trip.
    tests: &'static [&'static str],
}

/// A way out from the middle of the loop.
struct EarlyExit {
    block: String,
    result: String,
}

struct LoopWriter {
    random: Random,
    /// The type of the counter.
    index: &'static str,
    arrays: [Array; 3],
    text: String,
    /// The i32 values that the rest of the body may read.
    values: Vec<String>,
    names: usize,
    block: String,
    exits: Vec<EarlyExit>,
    has_type_marks: bool,
}

pub fn random_loop(seed: u64) -> String {
    let mut random = Random::new(seed);
    let (layout, index) = random.pick(&[
        ("e-p:32:32", "i32"),
        ("e-p:32:32", "i32"),
        ("e", "i64"),
        ("e", "i64"),
        ("e", "i32"),
    ]);
    let mut array = || {
        let (ty, bytes) = random.pick(&TYPES);
        Array { ty, bytes, stride: random.pick(&[1, 1, 1, 1, 2, -1, -2]) }
    };
    let mut arrays = [array(), array(), array()];
    if random.one_in(2) {
        arrays = [arrays[0]; 3];
    }
    let has_type_marks = random.one_in(2);
    let mut writer = LoopWriter {
        random,
        index,
        arrays,
        text: format!("target datalayout = \"{layout}\"\n"),
        values: vec!["%k".to_owned()],
        names: 0,
        block: "loop".to_owned(),
        exits: Vec::new(),
        has_type_marks,
    };
    writer.kernel();
    writer.main();
    writer.text
}

impl LoopWriter {
    fn line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.text, "  {line}");
    }

    fn set(&mut self, operation: impl std::fmt::Display) -> String {
        self.names += 1;
        let name = format!("%v{}", self.names);
        self.line(format_args!("{name} = {operation}"));
        name
    }

    /// The newest are the likeliest, so that chains grow long.
    fn value(&mut self) -> String {
        let back = self.random.below(self.values.len()).min(self.random.below(self.values.len()));
        self.values[self.values.len() - 1 - back].clone()
    }

    fn resized(&mut self, value: String, from: &str, to: &str) -> String {
        let [old, new] = [from, to].map(|ty| ty[1..].parse::<u32>().unwrap_or(0));
        let cast = if old > new { "trunc" } else { self.random.pick(&["sext", "zext"]) };
        if old == new { value } else { self.set(format_args!("{cast} {from} {value} to {to}")) }
    }

    fn mark(&self, tag: u32) -> String {
        if self.has_type_marks { format!(", !tbaa !{tag}") } else { String::new() }
    }

    fn kernel(&mut self) {
        let counter = self.entry();
        let is_sum = self.phis(&counter);
        self.load();
        for _ in 0..1 + self.random.below(9) {
            self.statement();
        }
        self.line("br label %latch\nlatch:");
        let parts = self.carry(&is_sum);
        self.count(&counter);
        self.exit(&parts);
    }

    /// Writes up to the label of the loop.
    fn entry(&mut self) -> Counter {
        let index = self.index;
        let step = self.random.pick(&[1, 1, 1, 1, 2, 3]);
        let trips = if self.random.one_in(5) {
            (1 + self.random.below(MOST_TRIPS)).to_string()
        } else {
            "%n".to_owned()
        };
        let small = if self.random.one_in(16) { " optsize" } else { "" };
        self.text += &format!(
            "define i32 @kernel(ptr %a0, ptr %a1, ptr %a2, ptr %cell, ptr %table, {index} %n, i32 %k){small} {{\n"
        );
        self.line(format_args!(
            "entry:\n  %end = mul {index} {trips}, {step}\n  %none = icmp eq {index} {trips}, 0"
        ));
        self.line(format_args!(
            "%last = sub {index} %end, {step}\n  br i1 %none, label %exit, label %loop\nloop:"
        ));
        if self.random.one_in(4) {
            let tests = &["sge %next, 0", "ne %i, 0", "sgt %i, 0", "ugt %i, 0"];
            Counter { start: "%last", step: -step, tests }
        } else {
            let tests = &[
                "ne %next, %end",
                "slt %next, %end",
                "ult %next, %end",
                "ule %next, %last",
                "ne %i, %last",
            ];
            Counter { start: "0", step, tests }
        }
    }

    /// Says of each carried value whether it is a sum, which the body does not read, or a delay.
    fn phis(&mut self, counter: &Counter) -> Vec<bool> {
        let (index, start) = (self.index, counter.start);
        self.line(format_args!("%i = phi {index} [{start}, %entry], [%next, %latch]"));
        let carried = self.random.below(4);
        for number in 0..carried {
            self.line(format_args!(
                "%c{number} = phi i32 [{number}, %entry], [%d{number}, %latch]"
            ));
        }
        self.line("%f = phi float [1.0, %entry], [%g, %latch]");
        let is_sum: Vec<_> = (0..carried).map(|_| self.random.one_in(2)).collect();
        self.values.extend(
            (0..carried).filter(|&number| !is_sum[number]).map(|number| format!("%c{number}")),
        );
        is_sum
    }

    fn count(&mut self, counter: &Counter) {
        let (index, &Counter { step, tests, .. }) = (self.index, counter);
        let (test, operands) =
            self.random.pick(tests).split_once(' ').expect("a test has operands");
        self.line(format_args!(
            "%next = add {index} %i, {step}\n  %more = icmp {test} {index} {operands}"
        ));
        self.line("br i1 %more, label %loop, label %done\ndone:");
    }

    /// `parts` make the result of a loop that has run to its end.
    fn exit(&mut self, parts: &[String]) {
        let result = parts
            .iter()
            .fold("0".to_owned(), |sum, part| self.set(format_args!("xor i32 {sum}, {part}")));
        let exits: String =
            self.exits.iter().map(|exit| format!(", [{}, %{}]", exit.result, exit.block)).collect();
        self.line(format_args!(
            "br label %exit\nexit:\n  %result = phi i32 [0, %entry], [{result}, %done]{exits}"
        ));
        self.line("ret i32 %result\n}");
    }

    /// Sets what the next iteration starts with. Gives what the loop leaves.
    fn carry(&mut self, is_sum: &[bool]) -> Vec<String> {
        let mut result = vec![self.value()];
        for (number, &is_sum) in is_sum.iter().enumerate() {
            let (value, old) =
                (self.value(), if is_sum { format!("%c{number}") } else { "0".to_owned() });
            self.line(format_args!("%d{number} = add i32 {old}, {value}"));
            result.push(format!("%{}{number}", self.random.pick(&['d', 'd', 'c'])));
        }
        let value = self.value();
        let float = self.set(format_args!("sitofp i32 {value} to float"));
        self.line(format_args!(
            "%g = call float @llvm.fmuladd.f32(float %f, float 0.75, float {float})"
        ));
        if self.random.one_in(4) {
            result.push(self.set("bitcast float %g to i32"));
        }
        result
    }

    /// The type of an element near the counter's, and its address.
    fn element(&mut self) -> (&'static str, String) {
        let (number, index) = (self.random.below(3), self.index);
        let Array { ty, stride, .. } = self.arrays[number];
        let scaled = self.set(format_args!("mul {index} %i, {stride}"));
        let shift = self.random.pick(&[0, 0, 0, 1, -1, 2, -3]);
        let position = self.set(format_args!("add {index} {scaled}, {shift}"));
        (ty, self.set(format_args!("getelementptr {ty}, ptr %a{number}, {index} {position}")))
    }

    fn load(&mut self) {
        let (ty, address) = self.element();
        let loaded = self.set(format_args!("load {ty}, ptr {address}, align 1{}", self.mark(4)));
        let value = self.resized(loaded, ty, "i32");
        self.values.push(value);
    }

    fn store(&mut self) {
        let ((ty, address), value) = (self.element(), self.value());
        let value = self.resized(value, "i32", ty);
        self.line(format_args!("store {ty} {value}, ptr {address}, align 1{}", self.mark(4)));
    }

    fn statement(&mut self) {
        let (first, second) = (self.value(), self.value());
        let value = match self.random.below(20) {
            0..=3 => return self.load(),
            4..=7 => return self.store(),
            8 | 9 => return self.branch(&first, &second),
            10 => {
                let old = self.set(format_args!("load i32, ptr %cell, align 1{}", self.mark(4)));
                let new = self.set(format_args!("add i32 {old}, {first}"));
                if !self.random.one_in(3) {
                    self.line(format_args!("store i32 {new}, ptr %cell, align 1{}", self.mark(4)));
                }
                new
            }
            11 => {
                let position = self.set(format_args!("and i32 {first}, 15"));
                let address =
                    self.set(format_args!("getelementptr i32, ptr %table, i32 {position}"));
                let old = self.set(format_args!("load i32, ptr {address}{}", self.mark(5)));
                self.line(format_args!("store i32 {second}, ptr {address}{}", self.mark(5)));
                old
            }
            12 => self.resized("%i".to_owned(), self.index, "i32"),
            13 => {
                let less = self.set(format_args!("icmp slt i32 {first}, {second}"));
                self.set(format_args!("select i1 {less}, i32 {first}, i32 32767"))
            }
            14 => {
                let (operation, constant) = self.random.pick(&[
                    ("xor", 0x1234_5678),
                    ("lshr", 7),
                    ("mul", 11),
                    ("udiv", 7),
                ]);
                self.set(format_args!("{operation} i32 {first}, {constant}"))
            }
            _ => {
                let operation = self.random.pick(&["add", "add", "sub", "mul", "xor"]);
                self.set(format_args!("{operation} i32 {first}, {second}"))
            }
        };
        self.values.push(value);
    }

    /// An early exit, or an access on one way only.
    fn branch(&mut self, first: &str, second: &str) {
        let label = self.names;
        if self.random.one_in(3) {
            let low = self.set(format_args!("and i32 {first}, 31"));
            let stops = self.set(format_args!("icmp eq i32 {low}, 5"));
            self.line(format_args!("br i1 {stops}, label %exit, label %on{label}"));
            self.exits.push(EarlyExit { block: self.block.clone(), result: second.to_owned() });
        } else {
            let holds = self.set(format_args!("icmp sgt i32 {first}, {second}"));
            self.line(format_args!(
                "br i1 {holds}, label %arm{label}, label %on{label}\narm{label}:"
            ));
            self.store();
            self.line(format_args!("br label %on{label}"));
        }
        self.block = format!("on{label}");
        self.line(format_args!("on{label}:"));
    }

    fn main(&mut self) {
        let words: Vec<_> =
            (0..BUFFER_WORDS).map(|_| format!("i32 {}", self.random.next() as i32)).collect();
        self.text += &format!("@data = global [{BUFFER_WORDS} x i32] [{}]\n", words.join(", "));
        self.text += "@table = global [16 x i32] zeroinitializer\ndefine i32 @main() {\nentry:\n";
        for call in 0..12 {
            let trips =
                if call < 2 { call } else { self.random.below(MOST_TRIPS) >> self.random.below(2) };
            let (unit, spread) =
                (self.arrays[0].bytes, self.random.pick(&[1, 3, 12, 40, 300, 300]));
            let pointers = [(); 4].map(|()| {
                let offset =
                    REACH + unit * self.random.below(spread) + usize::from(self.random.one_in(12));
                format!("ptr getelementptr (i8, ptr @data, i32 {offset})")
            });
            let (index, constant) = (self.index, self.random.next() as i32);
            let result = self.set(format_args!(
                "call i32 @kernel({}, ptr @table, {index} {trips}, i32 {constant})",
                pointers.join(", ")
            ));
            self.line(format_args!("call void @print_int(i32 {result})"));
        }
        self.text += &format!(
            "  br label %sum\nsum:\n  %at = phi i32 [0, %entry], [%after, %sum]\n  %old = phi i32 [0, %entry], [%hash, %sum]\n  \
             %address = getelementptr i32, ptr @data, i32 %at\n  %word = load i32, ptr %address\n  \
             %spread = mul i32 %old, 31\n  %hash = add i32 %spread, %word\n  %after = add i32 %at, 1\n  \
             %more = icmp ult i32 %after, {BUFFER_WORDS}\n  br i1 %more, label %sum, label %end\nend:\n  \
             call void @print_int(i32 %hash)\n  ret i32 0\n}}\n"
        );
        self.text += r#"declare void @print_int(i32)
declare float @llvm.fmuladd.f32(float, float, float)
!0 = !{!"types"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"data", !1, i64 0}
!3 = !{!"table", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
"#;
    }
}
