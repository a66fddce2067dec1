//! Random assembly that passes `--strict`, with packet hazards, guards, banks, loops and calls.

use tvm_isa::Machine;
use tvm_isa::internal::{Class, Frames};

use super::assembly_packets::{AssemblyWriter, COUNTER, DATA_POINTER, Hazards, INDICES, REGISTERS};

/// `machine` has unbounded registers, eight slots for every unit, extenders and no `two_address`.
pub fn random_assembly(seed: u64, machine: &Machine, hazards: Hazards) -> String {
    let mut writer = AssemblyWriter::new(seed, machine, hazards);
    writer.text += &format!(".machine {machine}\n.data table\n.zero 256\n.end\n");
    let count = 1 + writer.random.below(3);
    for number in 0..count {
        writer.function(number, number + 1 == count);
    }
    writer.text
}

impl AssemblyWriter<'_> {
    /// All but `%r0` and `%f0`, which are passed.
    fn set_data_registers(&mut self) {
        let word = self.word();
        for number in 0..REGISTERS {
            let (value, float) =
                (self.random.next() as i32 >> self.random.below(31), self.small_float());
            if number > 0 {
                self.line(format_args!(
                    "{{ add.{word} %r{number}, %r0, ##{value} ; add.f32 %f{number}, %f0, {float} }}"
                ));
            }
            self.line(format_args!("mov.p %p{number}, #{}", value & 1));
            if self.machine.description().has(Class::F64) {
                self.line(format_args!("mov.f64 %d{number}, {float}"));
            }
        }
        self.line(format_args!("mov.{word} %r{DATA_POINTER}, ##table"));
    }

    fn set_index_registers(&mut self) {
        for number in 0..INDICES {
            let source =
                if self.random.one_in(2) { format!("I[{number}]") } else { self.small_float() };
            self.line(format_args!("fp2int %i{number}, {source}"));
        }
    }

    fn function(&mut self, number: usize, is_main: bool) {
        let head = if is_main { "main()".to_owned() } else { format!("f{number}(%r0, %f0)") };
        self.text += &format!(".func {head}\n");
        for directive in [".frame 16", ".bank R, 8", ".bank I, 8"] {
            self.line(directive);
        }
        if is_main {
            self.line("{ mov.i32 %r0, #7 ; mov.f32 %f0, ##1.25 }");
        }
        self.set_data_registers();
        self.set_index_registers();
        for _ in 0..2 + self.random.below(5) {
            self.region(number);
        }
        self.print_checksum();
        let ending = match number {
            1.. if self.random.one_in(3) => "tail f0(%r0, %f0)",
            _ => "ret %r0, %f0",
        };
        self.line(format_args!("{ending}\n.end"));
    }

    /// Folds the registers and the bank `R` into `%r0` and `%f0`, so that every write shows.
    fn print_checksum(&mut self) {
        for number in 1..REGISTERS {
            self.line(format_args!(
                "{{ add.i32 %r0, %r0, %r{number} ; add.f32 %f0, %f0, %f{number} }}"
            ));
            self.line(format_args!("@%p{number} rotl.i32 %r0, %r0, #{number}"));
        }
        for cell in 0..8 {
            self.line(format_args!("scvt.i32.f32 %r1, R[{cell}]"));
            self.line("mul.i32 %r0, %r0, #31");
            self.line("add.i32 %r0, %r0, %r1");
        }
        self.line("scvt.i32.f32 %r1, %f0");
        self.line("xor.i32 %r0, %r0, %r1");
        self.line("st.i32 [%fp+#4], %r0");
        self.line("call print_int(%r0)");
        self.line("ld.i32 %r0, [%fp+#4]");
        self.line("mov.f32 %f0, I[1]");
    }

    fn packets(&mut self) {
        for _ in 0..1 + self.random.below(5) {
            self.packet("");
        }
    }

    /// `function` is the number of the one that it stands in, which may call those before it.
    fn region(&mut self, function: usize) {
        self.labels += 1;
        let (label, has) = (self.labels, self.machine.description().has);
        match self.random.below(8) {
            0 if function > 0 => self.call(function),
            1 => self.counted_loop(label),
            2 => {
                let guard = self.guard();
                self.skip(&format!("{guard}br"), label);
            }
            3 => self.jump_table(label),
            4 if has.hardware_loops => {
                self.loop_body(label);
                self.packet(&format!("loop %r{COUNTER}, again{label}"));
            }
            5 if has.compare_branch => {
                let test = self.random.pick(&["eq", "ne", "slt", "sge", "ult", "uge"]);
                let [left, other] = [(); 2].map(|()| self.register(Class::Int));
                let right = if self.random.one_in(3) { "#0" } else { &other };
                self.skip(&format!("br.{test}.i32 {left}, {right},"), label);
            }
            6 if has.post_increment => self.stepped_accesses(),
            7 if has.upper_immediate => {
                let (register, upper) = (self.register(Class::Int), self.random.next() as i32);
                self.line(format_args!("mov.i32 {register}, #upper({})", upper << 16));
            }
            _ => self.packets(),
        }
    }

    fn call(&mut self, caller: usize) {
        let (callee, guard) = (self.random.below(caller), self.guard());
        let target =
            if self.random.one_in(3) { format!("%r{COUNTER}") } else { format!("f{callee}") };
        let offset = usize::from(self.goes_wrong());
        self.line(format_args!("mov.i32 %r{COUNTER}, ##f{callee}+{offset}"));
        self.line(format_args!("{guard}call {target}(%r0, %f0) -> %r0, %f0"));
        if self.machine.description().frames == Frames::Shared {
            self.set_data_registers();
        }
        self.set_index_registers();
    }

    /// All of a loop but its way back.
    fn loop_body(&mut self, label: usize) {
        let trips = 1 + self.random.below(4);
        self.line(format_args!("mov.i32 %r{COUNTER}, #{trips}\nagain{label}:"));
        self.packets();
    }

    fn counted_loop(&mut self, label: usize) {
        self.loop_body(label);
        self.line(format_args!(
            "{{ sub.i32 %r{COUNTER}, %r{COUNTER}, #1 ; cmp.sgt.i32 %p{COUNTER}, %r{COUNTER}, #1 }}"
        ));
        self.packet(&format!("@%p{COUNTER} br again{label}"));
    }

    /// A branch over a few packets. `branch` is its text up to the label.
    fn skip(&mut self, branch: &str, label: usize) {
        self.packet(&format!("{branch} skip{label}"));
        self.packets();
        self.line(format_args!("skip{label}:"));
    }

    fn jump_table(&mut self, label: usize) {
        let source = self.register(Class::Int);
        let mask = if self.goes_wrong() { 7 } else { 1 };
        self.line(format_args!("and.i32 %r{COUNTER}, {source}, #{mask}"));
        self.line(format_args!(
            "br.table %r{COUNTER}, [first{label}, second{label}]\nfirst{label}:"
        ));
        self.packets();
        self.line(format_args!("second{label}:"));
    }

    fn stepped_accesses(&mut self) {
        self.line(format_args!("mov.{} %r{COUNTER}, ##table+24", self.word()));
        for _ in 0..3 {
            let (guard, value) = (self.guard(), self.register(Class::Int));
            let address = format!("[%r{COUNTER}++#{}]", self.random.pick(&[-4, 1, 8]));
            if self.random.one_in(2) {
                self.line(format_args!("{guard}ld.i32 {value}, {address}"));
            } else {
                self.line(format_args!("{guard}st.i16 {address}, {value}"));
            }
        }
    }
}
