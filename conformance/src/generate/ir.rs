//! Random IR whose behaviour is always defined.
//!
//! A function has a set of typed variables. Every block merges all of them with phis, changes a few,
//! and branches anywhere while its fuel lasts. That makes irreducible loops, phi cycles and pressure.

use std::fmt::Write;

use super::Random;

const TYPES: [&str; 16] = [
    "i1", "i1", "i1", "i8", "i8", "i16", "i32", "i32", "i32", "i64", "i64", "i72", "i5", "float",
    "float", "double",
];

#[derive(Clone)]
pub(super) struct Signature {
    pub parameters: Vec<&'static str>,
    pub result: &'static str,
}

pub(super) struct Writer<'a> {
    pub random: &'a mut Random,
    pub callees: &'a [Signature],
    pub text: String,
    names: usize,
    /// The label of the block that is being written.
    pub label: String,
    /// The type and the current value of each variable.
    pub variables: Vec<(&'static str, String)>,
    pub frame_bytes: usize,
}

pub fn random_ir(seed: u64) -> String {
    let (mut random, mut callees) = (Random(seed), Vec::new());
    let mut text = "@format = constant [6 x i8] c\"%llx\\0A\\00\"\n@shared = global [16 x i64] zeroinitializer\ndeclare i32 @printf(ptr, ...)\n".to_owned();
    for number in 0..=random.below(3) {
        let count = random.pick(&[1, 2, 3, 6, 14]);
        let signature = Signature {
            parameters: (0..count).map(|_| random.pick(&TYPES)).collect(),
            result: random.pick(&["i64", "i64", "i72", "i32", "i8"]),
        };
        let frame_bytes = random.pick(&[64, 64, 300, 5000, 90_000]);
        let writer = Writer {
            random: &mut random,
            callees: &callees,
            text,
            names: 0,
            label: "entry".to_owned(),
            variables: Vec::new(),
            frame_bytes,
        };
        text = writer.function(number, &signature);
        callees.push(signature);
    }
    let mut main = Writer {
        random: &mut random,
        callees: &callees,
        text,
        names: 0,
        label: String::new(),
        variables: Vec::new(),
        frame_bytes: 0,
    };
    main.text += "define i32 @main() {\n";
    for callee in [callees.len() - 1; 2] {
        let result = main.call(callee);
        let wide = main.convert(&result, callees[callee].result, "i64");
        main.value(format!("call i32 (ptr, ...) @printf(ptr @format, i64 {wide})"));
    }
    main.text + "  ret i32 0\n}\n"
}

impl Writer<'_> {
    pub fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    pub fn line(&mut self, line: impl std::fmt::Display) {
        let _ = writeln!(self.text, "  {line}");
    }

    pub fn value(&mut self, instruction: String) -> String {
        let name = self.name("%v");
        self.line(format_args!("{name} = {instruction}"));
        name
    }

    pub fn start(&mut self, label: &str) {
        label.clone_into(&mut self.label);
        let _ = writeln!(self.text, "{label}:");
    }

    fn function(mut self, number: usize, signature: &Signature) -> String {
        self.variables =
            signature.parameters.iter().zip(0..).map(|(&ty, at)| (ty, format!("%a{at}"))).collect();
        let parameters: Vec<_> =
            self.variables.iter().map(|(ty, name)| format!("{ty} {name}")).collect();
        let _ = writeln!(
            self.text,
            "define {} @f{number}({}) {{\nentry:",
            signature.result,
            parameters.join(", ")
        );
        self.line(format!(
            "%frame = alloca [{} x i8]\n  %cells = alloca [8 x float]",
            self.frame_bytes
        ));
        self.line(format!("%far = getelementptr i8, ptr %frame, i32 {}", self.frame_bytes - 64));
        self.line("call void @llvm.memset.p0.i64(ptr %far, i8 90, i64 64, i1 false)\n  call void @llvm.memset.p0.i64(ptr %cells, i8 0, i64 32, i1 false)");
        for _ in 0..self.random.pick(&[2, 6, 12, 24]) {
            let ty = self.random.pick(&TYPES);
            let value = self.operand(ty);
            self.variables.push((ty, value));
        }
        let (blocks, mut edges) = (1 + self.random.below(6), Vec::new());
        self.leave(&mut edges, &[0], "12");
        self.line("br label %b0");
        let mut bodies = vec![std::mem::take(&mut self.text)];
        for block in 0..=blocks {
            self.label = format!("b{block}");
            self.variables
                .iter_mut()
                .zip(0..)
                .for_each(|(variable, at)| variable.1 = format!("%b{block}.{at}"));
            if block < blocks {
                self.block(block, blocks, &mut edges)
            } else {
                self.exit(signature.result)
            }
            bodies.push(std::mem::take(&mut self.text));
        }
        self.text = bodies.remove(0);
        for (block, body) in bodies.into_iter().enumerate() {
            self.start(&format!("b{block}"));
            let types: Vec<_> =
                self.variables.iter().map(|variable| variable.0).chain(["i32"]).collect();
            for (at, ty) in types.into_iter().enumerate() {
                let inputs: Vec<_> = edges
                    .iter()
                    .filter(|edge| edge.0 == block)
                    .map(|(_, from, values)| format!("[ {}, %{from} ]", values[at]))
                    .collect();
                self.line(format_args!("%b{block}.{at} = phi {ty} {}", inputs.join(", ")));
            }
            self.text += &body;
        }
        self.text + "}\n"
    }

    /// Notes an edge to each target, with the variables and then the fuel.
    fn leave(&self, edges: &mut Vec<(usize, String, Vec<String>)>, targets: &[usize], fuel: &str) {
        let values: Vec<_> = self
            .variables
            .iter()
            .map(|variable| variable.1.clone())
            .chain([fuel.to_owned()])
            .collect();
        edges.extend(targets.iter().map(|&target| (target, self.label.clone(), values.clone())));
    }

    fn block(&mut self, block: usize, exit: usize, edges: &mut Vec<(usize, String, Vec<String>)>) {
        (0..self.random.below(8)).for_each(|_| self.step(true));
        let fuel = self.value(format!("sub i32 %b{block}.{}, 1", self.variables.len()));
        let (spent, onward) = (self.value(format!("icmp eq i32 {fuel}, 0")), self.name("on"));
        self.line(format_args!("br i1 {spent}, label %b{exit}, label %{onward}"));
        self.leave(edges, &[exit], &fuel);
        self.start(&onward);
        // The next block is always a target, so that every block has a predecessor.
        let targets: Vec<_> = std::iter::once(block + 1)
            .chain((0..self.random.pick(&[1, 1, 5])).map(|_| self.random.below(exit)))
            .collect();
        let selector = self.operand(if targets.len() == 2 { "i1" } else { "i8" });
        if let [first, second] = targets[..] {
            self.line(format_args!("br i1 {selector}, label %b{first}, label %b{second}"));
        } else {
            let (masked, stride) =
                (self.value(format!("and i8 {selector}, 7")), self.random.pick(&[1, 3, 25]));
            let cases: String = targets[1..]
                .iter()
                .zip(0..)
                .map(|(target, at)| format!(" i8 {}, label %b{target}", at * stride))
                .collect();
            self.line(format_args!("switch i8 {masked}, label %b{} [{cases} ]", targets[0]));
        }
        self.leave(edges, &targets, &fuel);
    }

    fn exit(&mut self, result: &'static str) {
        let mut hash = "0".to_owned();
        for (ty, value) in self.variables.clone() {
            let (wide, mixed) =
                (self.convert(&value, ty, "i64"), self.value(format!("mul i64 {hash}, 1000003")));
            hash = self.value(format!("add i64 {mixed}, {wide}"));
        }
        let hash = self.convert(&hash, "i64", result);
        self.line(format_args!("ret {result} {hash}"));
    }
}
