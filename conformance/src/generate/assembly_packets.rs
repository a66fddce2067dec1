//! Random operands, instructions and packets.

use tvm_isa::Machine;
use tvm_isa::internal::{Class, Form, FunctionalUnit, Kind, Op, Opcode, Type};

use super::random::Random;

/// Whether a program may also trap and read the cycle counter, which ties it to its machine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hazards {
    Safe,
    Traps,
}

/// The data registers of each class.
pub(super) const REGISTERS: usize = 5;
/// The number of the int and the predicate that a region keeps for itself, as to count a loop.
pub(super) const COUNTER: usize = REGISTERS;
/// The number of the int that points at the data.
pub(super) const DATA_POINTER: usize = REGISTERS + 1;
pub(super) const INDICES: usize = 8;

pub(super) struct AssemblyWriter<'a> {
    pub random: Random,
    pub machine: &'a Machine,
    hazards: Hazards,
    opcodes: Vec<Opcode>,
    pub text: String,
    /// How many regions there are, each with labels of its own.
    pub labels: usize,
    /// The destinations in the current packet.
    written: Vec<String>,
    /// The units that it uses.
    units: Vec<FunctionalUnit>,
}

/// The opcodes to pick from. Those that meet banks and memory are listed many times.
fn opcodes(machine: &Machine, hazards: Hazards) -> Vec<Opcode> {
    // These would show the bits of a NaN, which are the host's.
    let shows_nan = |op| {
        matches!(
            op,
            Op::F2r
                | Op::D2r
                | Op::D2rLow
                | Op::D2rHigh
                | Op::Copysign
                | Op::R2f
                | Op::R2d
                | Op::R2dPair
        )
    };
    let is_usable = |opcode: &Opcode| {
        opcode.form() != Form::Control
            && opcode.op != Op::Lea
            && !shows_nan(opcode.op)
            && (hazards == Hazards::Traps || !opcode.reads_cycles())
            && machine.description().offers(*opcode)
    };
    let mut opcodes: Vec<_> = Opcode::all().filter(is_usable).collect();
    opcodes.extend(
        [
            Op::Fp2int.bare(),
            Op::Mov.on(Type::F32),
            Op::Add.on(Type::F32),
            Op::St.on(Type::I32),
            Op::Ld.on(Type::I32),
        ]
        .repeat(12),
    );
    if hazards == Hazards::Traps {
        opcodes.extend([Op::Cycles.on(Type::I32)].repeat(6));
    }
    opcodes
}

impl<'a> AssemblyWriter<'a> {
    pub fn new(seed: u64, machine: &'a Machine, hazards: Hazards) -> Self {
        Self {
            random: Random::new(seed),
            machine,
            hazards,
            opcodes: opcodes(machine, hazards),
            text: String::new(),
            labels: 0,
            written: Vec::new(),
            units: Vec::new(),
        }
    }

    pub fn line(&mut self, line: impl std::fmt::Display) {
        self.text += &format!("    {line}\n");
    }

    pub fn goes_wrong(&mut self) -> bool {
        self.hazards == Hazards::Traps && self.random.one_in(150)
    }

    pub fn word(&self) -> &'static str {
        self.machine.description().word.ty().suffix()
    }

    pub fn register(&mut self, class: Class) -> String {
        format!(
            "%{}{}",
            class.letter(),
            self.random.below(if class == Class::Index { INDICES } else { REGISTERS })
        )
    }

    pub fn small_float(&mut self) -> String {
        format!("##{:?}", self.random.below(9) as f32 / 2.0 - 0.5)
    }

    /// The bank `I` holds only floats that are good indices, and `R` any.
    fn cell(&mut self, bank: &str) -> String {
        let offset = if self.goes_wrong() { 8 } else { self.random.below(5) };
        if self.random.one_in(3) {
            format!("{bank}[{}]", offset % 8)
        } else {
            format!("{bank}[{}+{offset}]", self.register(Class::Index))
        }
    }

    /// Ints, f32 and f64 each have a part of the data.
    fn address(&mut self, class: Class) -> String {
        let offset = 64 * class as usize
            + if class == Class::Int { self.random.below(56) } else { 8 * self.random.below(7) };
        match self.random.below(2) {
            _ if self.goes_wrong() => format!("[{}]", self.random.pick(&["#0", "##-4", "##main"])),
            0 => format!("[%r{DATA_POINTER}+#{offset}]"),
            _ => format!("[##table+{offset}]"),
        }
    }

    pub fn guard(&mut self) -> String {
        if self.random.one_in(4) {
            format!("@{}{} ", self.random.pick(&["", "!"]), self.register(Class::Predicate))
        } else {
            String::new()
        }
    }

    /// A few instructions, with `transfer` or else a `nop` somewhere among them.
    pub fn packet(&mut self, transfer: &str) {
        self.written.clear();
        self.units.clear();
        let mut instructions: Vec<_> =
            (0..1 + self.random.below(3)).filter_map(|_| self.instruction()).collect();
        instructions.insert(
            self.random.below(instructions.len() + 1),
            if transfer.is_empty() { "nop" } else { transfer }.to_owned(),
        );
        self.line(format_args!("{{ {} }}", instructions.join(" ; ")));
    }

    /// An instruction has one extender at most.
    fn source(&mut self, ty: Type, has_extender: &mut bool) -> String {
        match (ty.class(), self.random.below(5)) {
            (Class::F32, 0 | 1) => self.cell("R"),
            (Class::Int, 0) => format!("#{}", self.random.below(80) as i32 - 10),
            (Class::Int, 1) if !std::mem::replace(has_extender, true) => {
                format!("##{}", self.random.next() as i32)
            }
            (Class::F32 | Class::F64, 2) if !std::mem::replace(has_extender, true) => {
                self.small_float()
            }
            (class, _) => self.register(class),
        }
    }

    /// `None` if it would write what its packet already writes, or use a unit that is taken.
    fn instruction(&mut self) -> Option<String> {
        let (opcode, description) = (self.random.pick(&self.opcodes), self.machine.description());
        let (row, class) = (opcode.op.row(), opcode.ty.map_or(Class::Int, Type::class));
        if let Some(unit) = opcode.timing_class().unit() {
            if description.interval[unit] > 1 && self.units.contains(&unit) {
                return None;
            }
            self.units.push(unit);
        }
        let writes_index_bank = opcode == Op::Mov.on(Type::F32) && self.random.one_in(2);
        let destination = match opcode.destination_type(description.word).map(Type::class) {
            _ if writes_index_bank => Some(self.cell("I")),
            Some(Class::F32) if self.random.one_in(2) => Some(self.cell("R")),
            class => row.destination.map(|_| self.register(class.unwrap_or(Class::Index))),
        };
        if let Some(place) = destination.as_ref().and_then(|text| text.split('[').next()) {
            if self.written.iter().any(|written| written == place) {
                return None;
            }
            self.written.push(place.to_owned());
        }
        let reads_memory = description.memory_operands
            && opcode.memory_source().is_some()
            && !opcode.divides_integers()
            && self.random.one_in(4);
        let (mut has_extender, mut operands) =
            (reads_memory || row.sources.contains(&Kind::Address), Vec::from_iter(destination));
        let position = self.random.below(opcode.ty.map_or(1, Type::bits) as usize);
        for (at, &kind) in row.sources.iter().enumerate() {
            operands.push(match (kind, opcode.type_of(kind, description.word)) {
                _ if writes_index_bank || opcode.op == Op::Fp2int => {
                    if self.random.one_in(2) {
                        self.cell("I")
                    } else {
                        self.small_float()
                    }
                }
                (Kind::Field, _) => format!(
                    "#{}",
                    if at == 1 {
                        position
                    } else {
                        1 + self.random.below(opcode.ty?.bits() as usize - position)
                    }
                ),
                _ if opcode.divides_integers() && at == 1 && !self.goes_wrong() => {
                    format!("#{}", self.random.pick(&[-1, 2, 7, 10]))
                }
                (_, Some(ty)) if !(reads_memory && at == 1) => self.source(ty, &mut has_extender),
                _ => self.address(class),
            });
        }
        Some(format!("{}{opcode} {}", self.guard(), operands.join(", ")))
    }
}
