//! Runs a few lines of IR on many operands.

use tvm_compiler::{Library, Options, compile};
use tvm_isa::{Machine, Source};
use tvm_vm::{Outcome, run_captured};

pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, end: u32) -> u32 {
        (self.next() % u64::from(end)) as u32
    }

    /// Of any length up to `bits`, and often with long runs of ones or zeros.
    pub fn pattern(&mut self, bits: u32) -> u128 {
        let mut wide = || u128::from(self.next()) << 64 | u128::from(self.next());
        let (first, second) = (wide(), wide());
        let value = match self.below(5) {
            0 => first >> (127 - self.below(bits)),
            1 => !(first >> (127 - self.below(bits))),
            2 => first << self.below(bits),
            3 => first & second & first.rotate_left(37),
            _ => first,
        };
        value & u128::MAX >> (128 - bits)
    }
}

pub fn machine(text: &str) -> Machine {
    let words: Vec<_> = text.split(' ').collect();
    Machine::builtin(words[0]).unwrap().with_settings(&words[1..]).unwrap()
}

/// Computes `%r`, of type `result`, from `%a`, `%b` and `%c`, of type `operand`.
pub struct Kernel<'a> {
    pub declarations: &'a str,
    pub operand: &'a str,
    pub body: &'a str,
    pub result: &'a str,
}

impl Kernel<'_> {
    pub fn run(&self, machine: &Machine, library: Library, operands: &[[u128; 3]]) -> Vec<u128> {
        let Self { declarations, operand, body, result } = self;
        let word = machine.description().word.bits();
        let text = format!(
            "target datalayout = \"e-p:{word}:{word}\"
            target triple = \"riscv{word}-unknown-elf\"
            @stdin = external global ptr
            declare i{word} @fread(ptr, i{word}, i{word}, ptr)
            declare i{word} @write(i32, ptr, i{word})
            {declarations}
            @in = global [3 x i128] zeroinitializer
            @out = global i128 0
            define i32 @main() {{
              br label %next
            next:
              %stream = load ptr, ptr @stdin
              %got = call i{word} @fread(ptr @in, i{word} 1, i{word} 48, ptr %stream)
              %more = icmp eq i{word} %got, 48
              br i1 %more, label %compute, label %done
            compute:
              %a = load {operand}, ptr @in
              %b = load {operand}, ptr getelementptr (i128, ptr @in, i32 1)
              %c = load {operand}, ptr getelementptr (i128, ptr @in, i32 2)
              {body}
              store {result} %r, ptr @out
              call i{word} @write(i32 1, ptr @out, i{word} 16)
              br label %next
            done:
              ret i32 0
            }}"
        );
        let text = text.lines().map(str::trim_start).collect::<Vec<_>>().join("\n");
        let mut options = Options::default();
        (options.library, options.verify) = (library, true);
        let program =
            compile(&[Source::new("kernel.ll", &text)], machine, &options).unwrap().program;
        let input: Vec<_> = operands.iter().flatten().flat_map(|bits| bits.to_le_bytes()).collect();
        let captured = run_captured(&program, &tvm_vm::Options::default(), &input).unwrap();
        assert_eq!(captured.run.outcome, Outcome::Exit(0), "{body}");
        let is_own = |name| matches!(name, "fread" | "write" | "__errno_location");
        let called = &captured.run.host_functions;
        assert!(
            library == Library::Host || called.iter().all(|host| is_own(host.name)),
            "{called:?}"
        );
        let (results, _) = captured.stdout.as_chunks();
        assert_eq!(results.len(), operands.len());
        results.iter().map(|&bytes| u128::from_le_bytes(bytes)).collect()
    }
}
