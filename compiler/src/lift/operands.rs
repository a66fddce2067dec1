//! Lifts operands. A bank that the machine cannot hold moves to the frame.

use tvm_isa::internal::{
    self as isa, Class, Immediate, Op, Reference, Register, STACK_ALIGNMENT, Target, Type, Word,
};

use super::function::{BankHome, Lifter};
use super::label_number;
use crate::mir::{
    Action, Address, Base, Builder, Cell, Guard, Inst, Operand, Phi, Reg, ScaledIndex,
};

const CELL_BYTES: u32 = 4;
const UNROLLED_STEPS: u32 = 32;

impl Lifter<'_> {
    pub fn place_banks(&mut self) {
        let mut cells_used = 0;
        for (id, bank) in &self.source.banks {
            self.banks[id] = Some(
                if self.builder.machine.bank_cells.at_least(cells_used + u64::from(bank.cells)) {
                    cells_used += u64::from(bank.cells);
                    BankHome::Bank(self.builder.function.banks.push(bank.clone()))
                } else {
                    let slot = self.builder.local(CELL_BYTES * bank.cells, CELL_BYTES);
                    self.clear(Address::new(Base::Slot(slot), 0), bank.cells);
                    BankHome::Frame(slot, bank.cells)
                },
            );
        }
    }

    fn clear(&mut self, start: Address, cells: u32) {
        self.step_through([start], CELL_BYTES * cells, CELL_BYTES, |builder, [cell]| {
            builder.store(Type::I32, cell, Operand::Int(0));
        });
    }

    /// Runs `body` on the addresses that lie each `step` into `bytes`from `starts`.
    pub fn step_through<const N: usize>(
        &mut self,
        starts: [Address; N],
        bytes: u32,
        step: u32,
        body: impl Fn(&mut Builder, [Address; N]),
    ) {
        if bytes / step <= UNROLLED_STEPS {
            return (0..bytes as i32).step_by(step as usize).for_each(|at| {
                body(
                    &mut self.builder,
                    starts.map(|start| Address { offset: start.offset + at, ..start }),
                )
            });
        }
        let word = self.builder.machine.word.ty();
        let starts = starts.map(|start| self.builder.op(Op::Lea.bare(), &[start.into()]));
        let (before, inside, offset) = (
            self.builder.block,
            self.builder.function.new_block(),
            self.builder.function.new_reg(Class::Int),
        );
        self.go_on_at(inside);
        let index = Some(ScaledIndex { reg: offset, shift: 0 });
        body(
            &mut self.builder,
            starts.map(|start| Address { base: Base::Reg(start), index, offset: 0 }),
        );
        let next = self.builder.op(Op::Add.on(word), &[offset.into(), Operand::Int(step.into())]);
        let more = self.builder.op(Op::CmpUlt.on(word), &[next.into(), Operand::Int(bytes.into())]);
        let after = self.builder.function.new_block();
        self.builder.push(Inst::new(Action::Branch([inside, after]), [], [more.into()]));
        self.builder.function.blocks[inside].phis.push(Phi {
            dest: offset,
            inputs: vec![(before, Operand::Int(0)), (inside, next.into())],
        });
        self.builder.block = after;
    }

    /// The text's frame becomes one object of the new frame.
    pub fn frame_start(&mut self) -> Address {
        *self.frame.get_or_insert_with(|| {
            Address::new(
                Base::Slot(self.builder.local(self.source.frame_bytes.max(1), STACK_ALIGNMENT)),
                0,
            )
        })
    }

    /// The register's value now, which later writes leave alone.
    pub fn read_register(&mut self, register: Register) -> Reg {
        if register == Register::Fp {
            let start = self.frame_start();
            return self.builder.op(Op::Lea.bare(), &[start.into()]);
        }

        let variable = self.variable(register);
        self.copy_of(variable)
    }

    pub fn in_register(&mut self, value: Operand, class: Class, guard: Option<Guard>) -> Operand {
        if value.reg().is_some() || value.is_constant() {
            return value;
        }
        let opcode = if matches!(value, Operand::Cell(_)) { Op::Mov } else { Op::Ld };
        self.fetch(opcode.on(self.builder.machine.whole(class)), value, guard).into()
    }

    fn fetch(&mut self, opcode: isa::Opcode, from: Operand, guard: Option<Guard>) -> Reg {
        let class = opcode.ty.map_or(Class::Int, Type::class);
        let (value, prior) = (
            self.builder.function.new_reg(class),
            guard.map(|_| self.builder.in_reg(class, Operand::zero(class))),
        );
        self.push(Inst { guard, prior, ..Inst::op(opcode, value, &[from]) });
        value
    }

    pub fn listed(&mut self, value: &isa::Operand, guard: Option<Guard>) -> Reg {
        let source = self.source(value, None, None, guard);
        self.in_register(source, Class::F32, guard).reg().expect("a list holds registers and cells")
    }

    /// `loaded` is the type of a memory operand, if an address would be one.
    pub fn source(
        &mut self,
        operand: &isa::Operand,
        ty: Option<Type>,
        loaded: Option<Type>,
        guard: Option<Guard>,
    ) -> Operand {
        match *operand {
            isa::Operand::Register(register) => self.read_register(register).into(),
            isa::Operand::Immediate(immediate) => self.immediate(immediate, ty),
            isa::Operand::Cell(cell) => match self.cell(cell, guard) {
                in_frame @ Operand::Address(_) => self.in_register(in_frame, Class::F32, guard),
                cell => cell,
            },
            isa::Operand::Address(address) => {
                let address = self.address(address).into();
                loaded.map_or(address, |ty| self.fetch(Op::Ld.on(ty), address, guard).into())
            }
        }
    }

    /// A write of `destination` that still lacks its value.
    pub fn write_of(&mut self, destination: &isa::Operand, guard: Option<Guard>) -> Inst {
        let whole = self
            .builder
            .machine
            .whole(destination.class().filter(|&it| it != Class::Index).unwrap_or(Class::F32));
        let place = match *destination {
            isa::Operand::Register(register) => self.variable(register).into(),
            isa::Operand::Cell(cell) => self.cell(cell, guard),
            _ => unreachable!("a destination is a register or a cell"),
        };
        let write = match place {
            Operand::Address(_) => Inst::new(Action::Op(Op::St.on(whole)), [], [place]),
            _ => Inst::op(Op::Mov.on(whole), place, &[]),
        };
        Inst { guard, prior: guard.and(place.reg()), ..write.at(self.builder.location) }
    }

    /// A cell, or its address. Outside its bank that traps, as the cell would have.
    fn cell(&mut self, cell: isa::Cell, guard: Option<Guard>) -> Operand {
        let index = cell.index.map(|index| self.read_register(index));
        let (slot, cells) = match self.banks[cell.bank].expect("every bank has a home") {
            BankHome::Bank(bank) => {
                return Operand::Cell(Cell { bank, index, offset: cell.offset });
            }
            BankHome::Frame(slot, cells) => (slot, cells),
        };
        let Some(shadow) = index else {
            return Address::new(Base::Slot(slot), cell.offset * CELL_BYTES as i32).into();
        };
        let index = self.builder.op(Op::ToSigned32.on(Type::F32), &[shadow.into()]);
        let number = self
            .builder
            .op(Op::Add.on(Type::I32), &[index.into(), Operand::Int(cell.offset.into())]);
        let outside =
            self.builder.op(Op::CmpUge.on(Type::I32), &[number.into(), Operand::Int(cells.into())]);
        let skipped = guard.map(|guard| self.only_if(guard));
        let inside = self.only_if(Guard { predicate: outside, negated: false });
        self.builder.push(Inst::new(Action::Trap, [], []));
        self.builder.block = inside;
        skipped.into_iter().for_each(|after| self.go_on_at(after));
        let start = self.builder.op(Op::Lea.bare(), &[Address::new(Base::Slot(slot), 0).into()]);
        Address {
            base: Base::Reg(start),
            index: Some(ScaledIndex { reg: number, shift: 2 }),
            offset: 0,
        }
        .into()
    }

    fn reference(&self, Reference { target, addend }: Reference) -> Operand {
        match target {
            Target::Symbol(symbol) => Operand::Symbol(symbol, addend),
            Target::Label(_, label) => Operand::Int(label_number(label) + i64::from(addend)),
        }
    }

    fn immediate(&mut self, immediate: Immediate, ty: Option<Type>) -> Operand {
        match immediate {
            Immediate::Short(value) | Immediate::Extended(value) => Operand::Int(value.into()),
            Immediate::Float(bits) if ty == Some(Type::F64) => {
                Operand::F64(f64::from(f32::from_bits(bits)).to_bits())
            }
            Immediate::Float(bits) => Operand::F32(bits),
            Immediate::Address(of) => self.reference(of),
            Immediate::Piece { of, position, length } => {
                let word = self.builder.machine.word;
                let position = u32::from(position).min(word.bits() - 1);
                let field = [position, u32::from(length).min(word.bits() - position)]
                    .map(|it| Operand::Int(it.into()));
                self.builder
                    .op(Op::Exts.on(word.ty()), &[self.reference(of), field[0], field[1]])
                    .into()
            }
        }
    }

    /// Adds the parts up, at the width that the text's machine did.
    fn address(&mut self, address: isa::Address) -> Address {
        let offset = address.offset.map_or(Operand::Int(0), |offset| self.immediate(offset, None));
        if let (Some(Register::Fp), None, Operand::Int(offset)) =
            (address.base, address.index, offset)
        {
            return match i32::try_from(offset - i64::from(self.source.frame_bytes)) {
                Ok(past @ 0..) => {
                    Address { offset: self.incoming.offset.wrapping_add(past), ..self.incoming }
                }
                _ => Address { offset: offset as i32, ..self.frame_start() },
            };
        }
        let ty = if self.written_for.word == Word::W32 {
            Type::I32
        } else {
            self.builder.machine.word.ty()
        };
        let base = address.base.map_or(Operand::Int(0), |base| self.read_register(base).into());
        let scaled = address.index.map_or(Operand::Int(0), |index| {
            let register = self.read_register(index.register);
            self.builder
                .op(Op::Shl.on(ty), &[register.into(), Operand::Int(index.shift.into())])
                .into()
        });
        let sum = self.builder.op(Op::Add.on(ty), &[base, scaled]);
        Address::new(Base::Reg(self.builder.op(Op::Add.on(ty), &[sum.into(), offset])), 0)
    }
}
