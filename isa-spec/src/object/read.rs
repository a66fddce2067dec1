//! Decodes a program, which the validator then checks like any other.

use cranelift_entity::PrimaryMap;

use super::bits::Reader;
use super::fields::{
    CLASS_BITS, EXTENDER, FP_CODE, KIND_BITS, MODE_BITS, Mode, OPCODE_BITS, PIECE_BITS, SECTIONS,
    SHIFT_BITS, SP_CODE, Widths, extender_kind, item_kind, symbol_kind,
};
use crate::abi::Abi;
use crate::diagnostic::Source;
use crate::machine::{Immediates, Machine, OwnInstruction};
use crate::opcode::{Form, Op, Opcode, Type};
use crate::program::*;
use crate::register::{Class, Register};

struct Decoder<'a> {
    widths: Widths,
    opcodes: Vec<Opcode>,
    own: Vec<OwnInstruction>,
    immediates: Immediates,
    code: Reader<'a>,
    lines: Reader<'a>,
    /// From the slot before the instruction that is being read.
    extender: Option<Immediate>,
}

/// `own` defines the machine's own instructions, as assembly does.
pub(super) fn unit(sections: [&[u8]; SECTIONS], own: &[u8]) -> Option<Unit> {
    let [mut header, mut symbols, mut data, code, mut lines] = sections.map(Reader::new);
    let mut unit = Unit::new(machine(&header.text()?, str::from_utf8(own).ok()?)?);
    unit.declared_abi = header.option(|input| {
        input.text().and_then(|name| Abi::ALL.into_iter().find(|abi| abi.name() == name))
    })?;
    let mut widths = Widths::default();
    for class in Class::ALL {
        widths[class] = header.count().filter(|&bits| bits <= 32)?;
    }
    let opcodes = header.list(|input| crate::text::opcode_named(&input.text()?))?;
    unit.files = lines.list(Reader::text)?;
    unit.entry = symbols.option(|input| input.index().map(SymbolId::from_u32))?;
    let mut decoder = Decoder {
        widths,
        opcodes,
        own: unit.machine.description().own.clone(),
        immediates: unit.machine.description().immediates,
        code,
        lines,
        extender: None,
    };
    unit.symbols = symbols.list(|symbols| {
        let name = symbols.text()?;
        let definition = match symbols.field(KIND_BITS)? {
            symbol_kind::FUNCTION => Definition::Function(decoder.function(symbols)?),
            symbol_kind::DATA => Definition::Data(Data {
                constant: data.flag()?,
                alignment: data.count()?,
                items: data.list(item)?,
            }),
            kind => Definition::Import { weak: kind == symbol_kind::WEAK_IMPORT },
        };
        Some(Symbol::new(name, definition))
    })?;
    Some(unit)
}

fn machine(heading: &str, own: &str) -> Option<Machine> {
    let plain = Machine::from_text(heading).ok()?;
    if own.is_empty() {
        return Some(plain);
    }
    Machine::named_by(Source::new("object", &format!(".machine {plain}\n{own}"))).ok()
}

fn label(input: &mut Reader) -> Option<LabelId> {
    input.index().map(LabelId::from_u32)
}

fn target(input: &mut Reader) -> Option<Target> {
    let symbol = SymbolId::from_u32(input.index()?);
    Some(input.option(label)?.map_or(Target::Symbol(symbol), |label| Target::Label(symbol, label)))
}

fn reference(input: &mut Reader) -> Option<Reference> {
    Some(Reference { target: target(input)?, addend: input.signed()? })
}

fn item(input: &mut Reader) -> Option<DataItem> {
    Some(match input.field(KIND_BITS)? {
        item_kind::BYTES => DataItem::Bytes(input.bytes()?),
        item_kind::ZEROS => DataItem::Zeros(input.count()?),
        _ => {
            let ty = [Type::I8, Type::I16, Type::I32, Type::I64][input.field(SHIFT_BITS)? as usize];
            DataItem::Address { ty, plus: reference(input)?, minus: input.option(target)? }
        }
    })
}

fn register(input: &mut Reader, widths: Widths) -> Option<Register> {
    match input.field(CLASS_BITS)? {
        SP_CODE => Some(Register::Sp),
        FP_CODE => Some(Register::Fp),
        code => Class::ALL
            .get(code as usize)
            .and_then(|&class| Some(Register::Numbered(class, input.field(widths[class])? as u32))),
    }
}

impl Decoder<'_> {
    fn function(&mut self, header: &mut Reader) -> Option<Function> {
        let (parameters, frame_bytes) =
            (header.list(|input| register(input, self.widths))?, header.count()?);
        let banks =
            header.list(|input| Some(Bank { name: input.text()?, cells: input.count()? }))?;
        let labels: PrimaryMap<_, _> =
            header.list(|input| Some(Label { name: input.text()?, packet: input.count()? }))?;
        Some(Function {
            parameters,
            frame_bytes,
            banks,
            labels,
            packets: header.list(|_| self.packet())?,
        })
    }

    fn packet(&mut self) -> Option<Packet> {
        let mut instructions = vec![self.instruction()?];
        while !self.code.flag()? {
            instructions.push(self.instruction()?);
        }
        Some(Packet { instructions: instructions.into() })
    }

    fn optional_register(&mut self) -> Option<Option<Register>> {
        self.code.option(|input| register(input, self.widths))
    }

    fn instruction(&mut self) -> Option<Instruction> {
        let mut number = self.code.field(OPCODE_BITS)?;
        if number == EXTENDER {
            self.extender =
                Some(match (self.code.field(KIND_BITS)?, self.code.field(32)? as u32) {
                    (extender_kind::INTEGER, bits) => Immediate::Extended(bits as i32),
                    (extender_kind::FLOAT, bits) => Immediate::Float(bits),
                    (_, bits) => Immediate::Address(Reference {
                        target: target(&mut self.code)?,
                        addend: bits as i32,
                    }),
                });
            number = self.code.field(OPCODE_BITS)?;
        }
        let place = (number as usize).checked_sub(1)?;
        let own = match place == self.opcodes.len() {
            true => Some(self.own.get(self.code.count::<usize>()?)?.meaning.clone()),
            false => None,
        };
        let guard = self.code.option(|input| {
            Some(Guard { negated: input.flag()?, predicate: register(input, self.widths)? })
        })?;
        let action = match own {
            Some(meaning) => {
                let results =
                    meaning.results.iter().map(|_| self.operand()).collect::<Option<_>>()?;
                let sources =
                    meaning.sources.iter().map(|_| self.operand()).collect::<Option<_>>()?;
                Action::Own(Box::new(OwnOperation { meaning, results, sources }))
            }
            None => self.action(*self.opcodes.get(place)?)?,
        };
        let spill = self.lines.flag()?;
        let location = self.lines.option(|input| {
            Some(Location { file: FileId::from_u32(input.index()?), line: input.count()? })
        })?;
        Some(Instruction { guard, action, spill, location, position: None })
    }

    fn action(&mut self, opcode: Opcode) -> Option<Action> {
        let row = opcode.op.row();
        if row.form == Form::Control {
            return self.control(opcode).map(Action::Control);
        }
        let destination = row.destination.map_or(Some(None), |_| self.operand().map(Some))?;
        let sources = row.sources.iter().map(|_| self.operand()).collect::<Option<_>>()?;
        Some(Action::Operation(Operation { opcode, destination, sources }))
    }

    fn operands(&mut self) -> Option<Vec<Operand>> {
        (0..self.code.count::<u32>()?).map(|_| self.operand()).collect()
    }

    fn control(&mut self, opcode: Opcode) -> Option<Control> {
        let op = opcode.op;
        Some(match (op, self.optional_register()?) {
            (Op::Br, None) => Control::Branch(label(&mut self.code)?),
            (Op::Br, Some(address)) => Control::BranchIndirect(address),
            (Op::BrTable, entry) => Control::BranchTable(entry?, self.code.list(label)?),
            (Op::Ret, _) => Control::Return(self.operands()?),
            (Op::Call | Op::Tail, address) => {
                let callee = address
                    .map(Callee::Indirect)
                    .or_else(|| Some(Callee::Direct(SymbolId::from_u32(self.code.index()?))))?;
                let call = Call { callee, arguments: self.operands()?, results: Vec::new() };
                if op == Op::Tail {
                    Control::Tail(call)
                } else {
                    Control::Call(Call { results: self.operands()?, ..call })
                }
            }
            (Op::Trap, _) => Control::Trap,
            (Op::Loop, counter) => Control::Loop(counter?, label(&mut self.code)?),
            (_, left) => {
                let comparison =
                    Comparison { opcode, left: left?, right: self.optional_register()? };
                Control::Compare(comparison, label(&mut self.code)?)
            }
        })
    }

    fn mode(&mut self) -> Option<Mode> {
        Mode::ALL.get(self.code.field(MODE_BITS)? as usize).copied()
    }

    fn operand(&mut self) -> Option<Operand> {
        Some(match self.mode()? {
            Mode::Register => Operand::Register(register(&mut self.code, self.widths)?),
            Mode::Cell => Operand::Cell(Cell {
                bank: BankId::from_u32(self.code.index()?),
                index: self.optional_register()?,
                offset: self.code.signed()?,
            }),
            Mode::Address => {
                let base = self.optional_register()?;
                let index = self.code.option(|input| {
                    Some(ScaledIndex {
                        register: register(input, self.widths)?,
                        shift: input.field(SHIFT_BITS)? as u8,
                    })
                })?;
                let offset = if self.code.flag()? { Some(self.offset()?) } else { None };
                Operand::Address(Address { base, index, offset, increment: None })
            }
            Mode::Stepped => Operand::Address(Address {
                base: Some(register(&mut self.code, self.widths)?),
                index: None,
                offset: None,
                increment: Some(self.code.signed_field(self.immediates.offset_bits)?),
            }),
            mode => Operand::Immediate(self.immediate(mode, self.immediates.bits)?),
        })
    }

    fn offset(&mut self) -> Option<Immediate> {
        let mode = self.mode()?;
        self.immediate(mode, self.immediates.offset_bits)
    }

    fn immediate(&mut self, mode: Mode, bits: u32) -> Option<Immediate> {
        match mode {
            Mode::Short => self.code.signed_field(bits).map(Immediate::Short),
            Mode::Extended => self.extender.take(),
            Mode::Upper if self.code.flag()? => Some(Immediate::UpperPart {
                position: self.code.field(PIECE_BITS)? as u8,
                of: reference(&mut self.code)?,
            }),
            Mode::Upper => Some(Immediate::Upper((self.code.field(32 - bits)? << bits) as i32)),
            Mode::Piece => Some(Immediate::Piece {
                position: self.code.field(PIECE_BITS)? as u8,
                length: self.code.field(PIECE_BITS)? as u8,
                of: reference(&mut self.code)?,
            }),
            _ => None,
        }
    }
}
