//! Lifts operands. A bank that the machine cannot hold moves to the frame.

use tvm_isa::internal::{self as isa, Class, Immediate, Op, Reference, Target, Type};

use super::facts::{Facts, Known};
use super::lifter::{BankHome, Lifter, label_number};
use crate::front::ir::{BinaryOp, FloatFormat};
use crate::front::legalize::{Scalar, Signed};
use crate::mir::{Action, Address, Base, Cell, Guard, Inst, Operand, Phi, Reg, ScaledIndex};

const CELL_BYTES: u32 = 4;
const UNROLLED_CELLS: u32 = 32;

/// The circumstances in which an instruction reads its operands.
#[derive(Clone, Copy)]
pub(super) struct Reading<'s> {
    pub facts: &'s Facts,
    pub guard: Option<Guard>,
}

pub(super) fn displaced(address: Address, by: impl Into<i64>) -> Address {
    Address { offset: address.offset.wrapping_add(by.into() as i32), ..address }
}

impl Lifter<'_> {
    pub fn place_banks(&mut self) {
        let mut cells_used = 0;
        for (id, bank) in &self.source.banks {
            let builder = &mut self.emit.builder;
            self.banks[id] =
                Some(if builder.machine.bank_cells.at_least(cells_used + u64::from(bank.cells)) {
                    cells_used += u64::from(bank.cells);
                    BankHome::Bank(builder.function.banks.push(bank.clone()))
                } else {
                    let slot = builder.local(CELL_BYTES * bank.cells, CELL_BYTES);
                    self.clear(Address::new(Base::Slot(slot), 0), bank.cells);
                    BankHome::Frame { slot, cells: bank.cells }
                });
        }
    }

    /// A bank starts as zeros.
    fn clear(&mut self, start: Address, cells: u32) {
        let builder = &mut self.emit.builder;
        if cells <= UNROLLED_CELLS {
            for cell in 0..cells {
                builder.store(Type::I32, displaced(start, CELL_BYTES * cell), Operand::Int(0));
            }
            return;
        }
        let (word, before) = (builder.machine.word.ty(), builder.block);
        let base = Base::Reg(builder.op(Op::Lea.bare(), &[start.into()]));
        let [inside, after] = [(); 2].map(|()| builder.function.new_block());
        let offset = builder.function.new_reg(Class::Int);
        builder.push(Inst::jump(inside));
        builder.block = inside;
        let index = Some(ScaledIndex { reg: offset, shift: 0 });
        builder.store(Type::I32, Address { base, index, offset: 0 }, Operand::Int(0));
        let next = builder.op(Op::Add.on(word), &[offset.into(), Operand::Int(CELL_BYTES.into())]);
        let end = Operand::Int((CELL_BYTES * cells).into());
        let more = builder.op(Op::CmpUlt.on(word), &[next.into(), end]);
        builder.push(Inst::new(Action::Branch([inside, after]), [], [more.into()]));
        let inputs = vec![(before, Operand::Int(0)), (inside, next.into())];
        builder.function.blocks[inside].phis.push(Phi { dest: offset, inputs });
        builder.block = after;
    }

    /// A cell's value in a register, or any other value as it is.
    pub fn outside_bank(&mut self, mut value: Scalar, guard: Option<Guard>) -> Scalar {
        if let cell @ Operand::Cell(_) = value.low() {
            value.parts[0] = self.fetch(Op::Mov.on(Type::F32), cell, guard).into();
        }
        value
    }

    pub fn fetch(&mut self, opcode: isa::Opcode, from: Operand, guard: Option<Guard>) -> Reg {
        let (class, builder) = (opcode.ty.map_or(Class::Int, Type::class), &mut self.emit.builder);
        let value = builder.function.new_reg(class);
        let prior = guard.map(|_| builder.in_reg(class, Operand::zero(class)));
        self.push(Inst {
            guard,
            prior,
            was_spill: self.is_spill,
            ..Inst::op(opcode, value, &[from])
        });
        value
    }

    /// The type of the accesses that move a `ty`, one for each of its parts.
    pub fn piece_type(&self, ty: Type) -> Type {
        if Op::Ld.on(ty).exists_on(self.emit.builder.machine) {
            ty
        } else if ty == Type::F32 {
            Type::I32
        } else {
            self.emit.word_type()
        }
    }

    pub fn load(&mut self, ty: Type, from: Address, guard: Option<Guard>) -> Scalar {
        let (mut value, piece) = (self.emit.typed_constant(ty, 0), self.piece_type(ty));
        for (part, number) in value.parts.iter_mut().zip(0..) {
            let address = displaced(from, number * piece.bytes());
            *part = self.fetch(Op::Ld.on(piece), address.into(), guard).into();
        }
        value
    }

    pub fn listed(&mut self, value: &isa::Operand, reading: Reading) -> Scalar {
        let value = match *value {
            isa::Operand::Register(register) => self.read(register, reading.facts),
            _ => self.source(value, Type::F32, reading),
        };
        self.outside_bank(value, reading.guard)
    }

    /// A source of type `ty`, which may be a cell. An address is a memory operand.
    pub fn source(&mut self, operand: &isa::Operand, ty: Type, reading: Reading) -> Scalar {
        match *operand {
            isa::Operand::Register(register) => {
                let value = self.read(register, reading.facts);
                let is_int = ty.class() == Class::Int;
                if is_int { self.emit.any_width(&value, ty.bits().max(32)) } else { value }
            }
            isa::Operand::Immediate(immediate) => self.immediate(immediate, ty),
            isa::Operand::Cell(cell) => match self.cell(cell, reading) {
                Operand::Address(in_frame) => self.load(Type::F32, in_frame, reading.guard),
                cell => Scalar { parts: [cell].into_iter().collect(), ..self.shape(Class::F32) },
            },
            isa::Operand::Address(address) => {
                let address = self.address(address, reading.facts);
                self.load(ty, address, reading.guard)
            }
        }
    }

    /// The instructions that write `value` to a register or a cell.
    pub fn write_to(&mut self, to: &isa::Operand, value: &Scalar, reading: Reading) -> Vec<Inst> {
        let write = match *to {
            isa::Operand::Register(register) => return self.writes(register, value, reading.guard),
            isa::Operand::Cell(cell) => match self.cell(cell, reading) {
                Operand::Address(address) => {
                    Inst::store(Op::St.on(self.piece_type(Type::F32)), address, value.low())
                }
                cell => Inst::op(Op::Mov.on(Type::F32), cell, &[value.low()]),
            },
            _ => unreachable!("a destination is a register or a cell"),
        };
        vec![Inst { guard: reading.guard, ..write.at(self.emit.builder.location) }]
    }

    /// A cell, or its address. Outside its bank that traps, as the cell would have.
    fn cell(&mut self, cell: isa::Cell, reading: Reading) -> Operand {
        let index = cell.index.and_then(|index| self.read(index, reading.facts).low().reg());
        let (slot, cells) = match self.banks[cell.bank].expect("every bank has a home") {
            BankHome::Bank(bank) => {
                return Operand::Cell(Cell { bank, index, offset: cell.offset });
            }
            BankHome::Frame { slot, cells } => (slot, cells),
        };
        let Some(shadow) = index else {
            return Address::new(Base::Slot(slot), cell.offset * CELL_BYTES as i32).into();
        };
        let shadow = self.shape(Class::F32).with(shadow.into());
        let index = self.below_the_text(|lifter| {
            lifter.emit.float_to_int(&shadow, FloatFormat::Single, 32, Signed, true).low()
        });
        let builder = &mut self.emit.builder;
        let number = builder.op(Op::Add.on(Type::I32), &[index, Operand::Int(cell.offset.into())]);
        let outside =
            builder.op(Op::CmpUge.on(Type::I32), &[number.into(), Operand::Int(cells.into())]);
        let skipped = reading.guard.map(|guard| self.only_if(guard));
        let inside = self.only_if(Guard { predicate: outside, negated: false });
        self.emit.builder.push(Inst::new(Action::Trap, [], []));
        self.emit.builder.block = inside;
        if let Some(after) = skipped {
            self.go_on_at(after);
        }
        let start = Address::new(Base::Slot(slot), 0);
        let base = Base::Reg(self.emit.builder.op(Op::Lea.bare(), &[start.into()]));
        Address { base, index: Some(ScaledIndex { reg: number, shift: 2 }), offset: 0 }.into()
    }

    fn immediate(&mut self, immediate: Immediate, ty: Type) -> Scalar {
        let reference = |Reference { target, addend }| match target {
            Target::Symbol(symbol) => Operand::Symbol(symbol, addend),
            Target::Label(_, label) => Operand::Int(label_number(label) + i64::from(addend)),
        };
        let (bits, word) = (ty.bits().max(32), self.emit.word_bits());
        let in_word = match immediate {
            Immediate::Short(value) if ty == Type::P => {
                return Scalar::bit(Operand::Int(value.into()));
            }
            Immediate::Short(value) | Immediate::Extended(value) | Immediate::Upper(value) => {
                return self.emit.constant(bits, value.into());
            }
            Immediate::Float(single) if ty == Type::F64 => {
                let double = f64::from(f32::from_bits(single)).to_bits();
                return self.emit.float_constant(FloatFormat::Double, double.into());
            }
            Immediate::Float(single) => {
                return self.emit.float_constant(FloatFormat::Single, single.into());
            }
            Immediate::Address(of) => reference(of),
            Immediate::UpperPart { of, position } => {
                let raised = reference(Reference {
                    addend: of.addend.wrapping_add(1 << (position - 1)),
                    ..of
                });
                self.emit
                    .op(Op::And.on(self.emit.word_type()), &[raised, Operand::Int(-1 << position)])
            }
            Immediate::Piece { of, position, length } => {
                let position = u32::from(position).min(word - 1);
                let length = u32::from(length).min(word - position);
                let field = [position, length].map(|number| Operand::Int(number.into()));
                self.emit
                    .op(Op::Exts.on(self.emit.word_type()), &[reference(of), field[0], field[1]])
            }
        };
        self.emit.resize(&Scalar::int(word, [in_word]), bits, Signed)
    }

    /// The sum of an address's parts, cut to `bits`.
    pub fn sum(&mut self, address: isa::Address, bits: u32, facts: &Facts) -> Scalar {
        let ty = if bits == 32 { Type::I32 } else { Type::I64 };
        let reading = Reading { facts, guard: None };
        let mut part = |operand: Option<isa::Operand>| match operand {
            Some(operand) => self.source(&operand, ty, reading),
            None => self.emit.constant(bits, 0),
        };
        let base = part(address.base.map(isa::Operand::Register));
        let index = part(address.index.map(|index| isa::Operand::Register(index.register)));
        let offset = part(address.offset.map(isa::Operand::Immediate));
        let shift = address.index.map_or(0, |index| index.shift);
        let scaled = self.emit.binary_with(BinaryOp::Shl, &index, shift.into());
        let registers = self.emit.binary(BinaryOp::Add, &base, &scaled);
        self.emit.binary(BinaryOp::Add, &registers, &offset)
    }

    /// Where an access goes. Every address that is in use fits the narrower of the two words.
    pub fn address(&mut self, address: isa::Address, facts: &Facts) -> Address {
        if let Some(offset) = facts.address(address).and_then(Known::stack_offset) {
            return self.stack.byte(offset);
        }
        let sum = self.sum(address, self.passage.plan.int_bits.min(self.emit.word_bits()), facts);
        Address::new(Base::Reg(self.emit.in_word(&sum)), 0)
    }
}
