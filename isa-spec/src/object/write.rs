//! Encodes a program. Equal text gives equal bytes, so labels are numbered in the order of the text.

use cranelift_entity::SecondaryMap;

use super::bits::Writer;
use super::fields::{
    CLASS_BITS, EXTENDER, FP_CODE, KIND_BITS, MODE_BITS, Mode, OPCODE_BITS, PIECE_BITS, SECTIONS,
    SHIFT_BITS, SP_CODE, Widths, extender_kind, item_kind, symbol_kind,
};
use crate::machine::OwnInstruction;
use crate::opcode::Opcode;
use crate::program::*;
use crate::register::{Class, Register};
use crate::timing::Resource;

struct Encoder<'a> {
    unit: &'a Unit,
    widths: Widths,
    opcodes: Vec<Opcode>,
    own: Vec<&'a OwnInstruction>,
    label_numbers: SecondaryMap<SymbolId, SecondaryMap<LabelId, u64>>,
}

fn instructions(unit: &Unit) -> impl Iterator<Item = &Instruction> {
    unit.functions().flat_map(|(_, function)| function.instructions())
}

/// The machine, the symbols, the data, the code, and the source lines.
pub(super) fn sections(unit: &Unit) -> [Vec<u8>; SECTIONS] {
    let encoder = Encoder::new(unit);
    let [mut machine, mut symbols, mut data, mut code, mut lines] =
        std::array::from_fn(|_| Writer::default());
    machine.text(unit.machine.heading());
    machine.option(unit.declared_abi, |out, abi| out.text(abi.name()));
    for class in Class::ALL {
        machine.count(encoder.widths[class].into());
    }
    machine.list(encoder.opcodes.iter(), |out, opcode| out.text(opcode.to_string()));
    symbols.option(unit.entry, |out, entry| out.count(entry.as_u32().into()));
    symbols.list(unit.symbols.iter(), |out, (id, symbol)| {
        out.text(&symbol.name);
        let kind = match symbol.definition {
            Definition::Function(_) => symbol_kind::FUNCTION,
            Definition::Data(_) => symbol_kind::DATA,
            Definition::Import { weak: false } | Definition::Alias { .. } => symbol_kind::IMPORT,
            Definition::Import { weak: true } => symbol_kind::WEAK_IMPORT,
        };
        out.field(kind, KIND_BITS);
        match &symbol.definition {
            Definition::Function(function) => encoder.function(out, &mut code, id, function),
            Definition::Data(object) => encoder.data(&mut data, object),
            Definition::Import { .. } | Definition::Alias { .. } => {}
        }
    });
    lines.list(unit.files.values(), |out, name| out.text(name));
    for instruction in instructions(unit) {
        lines.flag(instruction.spill);
        lines.option(instruction.location, |out, Location { file, line }| {
            out.count(file.as_u32().into());
            out.count(line.into());
        });
    }
    [machine, symbols, data, code, lines].map(|section| section.bytes)
}

/// Enough for every register of a finite class, and for those in use of an unbounded one.
fn widths(unit: &Unit) -> Widths {
    let bits = |highest: u32| u32::BITS - highest.leading_zeros();
    let counts = unit.machine.description().registers;
    let mut widths = Widths::from_fn(|class| {
        counts[class].finite().map_or(0, |count| bits(count.saturating_sub(1)))
    });
    let parameters = unit.functions().flat_map(|(_, function)| &function.parameters);
    let named = instructions(unit)
        .flat_map(|instruction| instruction.reads().into_iter().chain(instruction.writes()));
    for resource in named.chain(parameters.copied().map(Resource::Register)) {
        if let Resource::Register(Register::Numbered(class, number)) = resource {
            widths[class] = widths[class].max(bits(number));
        }
    }
    widths
}

impl<'a> Encoder<'a> {
    fn new(unit: &'a Unit) -> Self {
        let opcodes: std::collections::BTreeSet<_> =
            instructions(unit).filter_map(Instruction::opcode).collect();
        let numbers = |function: &Function| {
            function.labels_in_order().into_iter().map(|(id, _)| id).zip(0..).collect()
        };
        let label_numbers =
            unit.functions().map(|(id, function)| (id, numbers(function))).collect();
        Self {
            unit,
            widths: widths(unit),
            opcodes: opcodes.into_iter().collect(),
            own: unit.own_instructions(),
            label_numbers,
        }
    }

    fn target(&self, out: &mut Writer, target: Target) {
        let (symbol, label) = match target {
            Target::Symbol(symbol) => (symbol, None),
            Target::Label(symbol, label) => (symbol, Some(self.label_numbers[symbol][label])),
        };
        out.count(symbol.as_u32().into());
        out.option(label, Writer::count);
    }

    fn reference(&self, out: &mut Writer, reference: Reference) {
        self.target(out, reference.target);
        out.signed(reference.addend);
    }

    fn data(&self, out: &mut Writer, data: &Data) {
        out.flag(data.constant);
        out.count(data.alignment.into());
        out.list(data.items.iter(), |out, item| match *item {
            DataItem::Bytes(ref bytes) => {
                out.field(item_kind::BYTES, KIND_BITS);
                out.text(bytes);
            }
            DataItem::Zeros(count) => {
                out.field(item_kind::ZEROS, KIND_BITS);
                out.count(count);
            }
            DataItem::Address { ty, plus, minus } => {
                out.field(item_kind::ADDRESS, KIND_BITS);
                out.field(ty.bytes().ilog2().into(), SHIFT_BITS);
                self.reference(out, plus);
                out.option(minus, |out, minus| self.target(out, minus));
            }
        });
    }

    fn function(&self, header: &mut Writer, code: &mut Writer, id: SymbolId, function: &Function) {
        header.list(function.parameters.iter(), |out, &register| self.register(out, register));
        header.count(function.frame_bytes.into());
        header.list(function.banks.values(), |out, bank| {
            out.text(&bank.name);
            out.count(bank.cells.into());
        });
        header.list(function.labels_in_order().into_iter(), |out, (_, label)| {
            out.text(&label.name);
            out.count(label.packet as u64);
        });
        header.count(function.packets.len() as u64);
        for packet in &function.packets {
            for (slot, instruction) in packet.instructions.iter().enumerate() {
                self.instruction(code, id, instruction);
                code.flag(slot + 1 == packet.instructions.len());
            }
        }
    }

    fn register(&self, out: &mut Writer, register: Register) {
        match register {
            Register::Numbered(class, number) => {
                out.field(class as u64, CLASS_BITS);
                out.field(number.into(), self.widths[class]);
            }
            Register::Sp => out.field(SP_CODE, CLASS_BITS),
            Register::Fp => out.field(FP_CODE, CLASS_BITS),
        }
    }

    /// The slot before the instruction, if it has one.
    fn extender(&self, out: &mut Writer, instruction: &Instruction) {
        for immediate in instruction.inputs().iter().filter_map(Operand::immediate) {
            let (kind, bits) = match immediate {
                Immediate::Extended(value) => (extender_kind::INTEGER, value as u32),
                Immediate::Float(bits) => (extender_kind::FLOAT, bits),
                Immediate::Address(of) => (extender_kind::ADDRESS, of.addend as u32),
                _ => continue,
            };
            out.field(EXTENDER, OPCODE_BITS);
            out.field(kind, KIND_BITS);
            out.field(bits.into(), 32);
            if let Immediate::Address(of) = immediate {
                self.target(out, of.target);
            }
        }
    }

    fn instruction(&self, out: &mut Writer, function: SymbolId, instruction: &Instruction) {
        self.extender(out, instruction);
        let place = instruction
            .opcode()
            .map(|opcode| self.opcodes.partition_point(|&listed| listed < opcode));
        out.field(1 + place.unwrap_or(self.opcodes.len()) as u64, OPCODE_BITS);
        if let Some(own) = instruction.own() {
            out.count(
                self.own.partition_point(|listed| listed.meaning.name < own.meaning.name) as u64
            );
        }
        out.option(instruction.guard, |out, guard| {
            out.flag(guard.negated);
            self.register(out, guard.predicate);
        });
        match instruction.control() {
            Some(control) => self.control(out, function, control),
            None => {
                for operand in instruction.outputs().iter().chain(instruction.inputs()) {
                    self.operand(out, operand);
                }
            }
        }
    }

    fn control(&self, out: &mut Writer, function: SymbolId, control: &Control) {
        let [tested, other] = control.tested();
        out.option(control.target_register().or(tested), |out, register| {
            self.register(out, register)
        });
        let label =
            |out: &mut Writer, label: &LabelId| out.count(self.label_numbers[function][*label]);
        match control {
            Control::Branch(target) | Control::Loop(_, target) => label(out, target),
            Control::Compare(_, target) => {
                out.option(other, |out, register| self.register(out, register));
                label(out, target);
            }
            Control::BranchTable(_, targets) => out.list(targets.iter(), label),
            Control::Call(call) => {
                self.call(out, call);
                self.operands(out, &call.results);
            }
            Control::Tail(call) => self.call(out, call),
            Control::Return(values) => self.operands(out, values),
            Control::BranchIndirect(_) | Control::Trap => {}
        }
    }

    /// Without its results.
    fn call(&self, out: &mut Writer, call: &Call) {
        if let Callee::Direct(symbol) = call.callee {
            out.count(symbol.as_u32().into());
        }
        self.operands(out, &call.arguments);
    }

    fn operands(&self, out: &mut Writer, operands: &[Operand]) {
        out.list(operands.iter(), |out, operand| self.operand(out, operand));
    }

    fn operand(&self, out: &mut Writer, operand: &Operand) {
        let immediates = self.unit.machine.description().immediates;
        match *operand {
            Operand::Register(register) => {
                out.field(Mode::Register as u64, MODE_BITS);
                self.register(out, register);
            }
            Operand::Immediate(immediate) => self.immediate(out, immediate, immediates.bits),
            Operand::Cell(cell) => {
                out.field(Mode::Cell as u64, MODE_BITS);
                out.count(cell.bank.as_u32().into());
                out.option(cell.index, |out, register| self.register(out, register));
                out.signed(cell.offset);
            }
            Operand::Address(Address { base: Some(base), increment: Some(step), .. }) => {
                out.field(Mode::Stepped as u64, MODE_BITS);
                self.register(out, base);
                out.field(step as u64, immediates.offset_bits);
            }
            Operand::Address(address) => {
                out.field(Mode::Address as u64, MODE_BITS);
                out.option(address.base, |out, register| self.register(out, register));
                out.option(address.index, |out, index| {
                    self.register(out, index.register);
                    out.field(index.shift.into(), SHIFT_BITS);
                });
                out.option(address.offset, |out, offset| {
                    self.immediate(out, offset, immediates.offset_bits)
                });
            }
        }
    }

    fn immediate(&self, out: &mut Writer, immediate: Immediate, bits: u32) {
        match immediate {
            Immediate::Short(value) => {
                out.field(Mode::Short as u64, MODE_BITS);
                out.field(value as u64, bits);
            }
            Immediate::Piece { of, position, length } => {
                out.field(Mode::Piece as u64, MODE_BITS);
                out.field(position.into(), PIECE_BITS);
                out.field(length.into(), PIECE_BITS);
                self.reference(out, of);
            }
            Immediate::Upper(value) => {
                out.field(Mode::Upper as u64, MODE_BITS);
                out.flag(false);
                out.field((value as u32).unbounded_shr(bits).into(), 32 - bits);
            }
            Immediate::UpperPart { of, position } => {
                out.field(Mode::Upper as u64, MODE_BITS);
                out.flag(true);
                out.field(position.into(), PIECE_BITS);
                self.reference(out, of);
            }
            _ => out.field(Mode::Extended as u64, MODE_BITS),
        }
    }
}
