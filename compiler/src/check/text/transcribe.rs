//! Writes a function of assembly as machine IR, instruction for instruction. It interprets nothing.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{
    self as isa, Class, Control, FileId, Immediate, LabelId, Op, Reference, Register, SymbolId,
    Target, Type,
};

use crate::mir::{
    Action, Address, Base, Block, Cell, FrameLayout, Function, Guard, Inst, Location, Operand, Reg,
    ScaledIndex,
};
use crate::ssa;

type Transcribed<T> = Result<T, &'static str>;

const COMPUTED_JUMP: &str = "the checker cannot follow the address of a label; use `br.table`";
const PARALLEL_PACKET: &str = "this packet would mean something else one instruction at a time, \
                               which is how the checker reads it";

/// The location of each instruction is its line of assembly.
pub(super) struct Transcript<'a> {
    pub function: Function,
    pub labels: HashMap<Block, &'a str>,
    pub registers: SecondaryMap<Reg, Option<Register>>,
}

struct Scribe {
    function: Function,
    is_allocated: bool,
    regs: HashMap<Register, Reg>,
    blocks: SecondaryMap<LabelId, Option<Block>>,
    block: Block,
    location: Option<Location>,
}

/// What the checker cannot read.
pub(super) struct Unreadable {
    pub line: u32,
    pub cause: &'static str,
}

pub(super) fn transcribe(
    source: &isa::Function,
    first_line: u32,
    is_allocated: bool,
) -> Result<Transcript<'_>, Unreadable> {
    let mut function = Function::new(SymbolId::from_u32(0));
    (function.banks, function.frame) =
        (source.banks.clone(), Some(FrameLayout { bytes: source.frame_bytes, private_bytes: 0 }));
    let at_line = |line| Some(isa::Location { file: FileId::from_u32(0), line }.into());
    let mut scribe = Scribe {
        function,
        is_allocated,
        regs: HashMap::new(),
        blocks: SecondaryMap::new(),
        block: Function::ENTRY,
        location: at_line(first_line),
    };
    let parameters: Vec<_> =
        source.parameters.iter().map(|&register| scribe.register(register)).collect();
    scribe.push(Inst::new(Action::Enter, parameters, []));
    let mut labels = source.labels_in_order().into_iter().peekable();
    for (number, packet) in source.packets.iter().enumerate() {
        for (at, instruction) in packet.instructions.iter().enumerate() {
            let line = instruction.position.map_or(first_line, |position| position.line);
            scribe.location = at_line(line);
            while let Some((id, _)) = labels.next_if(|(_, label)| label.packet == number) {
                let next = scribe.label(id);
                scribe.end_block(Inst::jump(next), next);
            }
            let unreadable = |cause| Unreadable { line, cause };
            if would_affect(&packet.instructions[..at], instruction) {
                return Err(unreadable(PARALLEL_PACKET));
            }
            scribe.instruction(instruction).map_err(unreadable)?;
        }
    }
    labels.for_each(|(id, _)| {
        let next = scribe.label(id);
        scribe.end_block(Inst::jump(next), next);
    });
    scribe.push(Inst::new(Action::Trap, [], []));
    Ok(scribe.finish(source))
}

/// Whether `later` would see the effect of one of `earlier`, if they did not share a packet.
fn would_affect(earlier: &[isa::Instruction], later: &isa::Instruction) -> bool {
    let accesses_memory = later.operation().is_some_and(isa::Operation::accesses_memory);
    let has_effect = |instruction: &isa::Instruction| match &instruction.action {
        isa::Action::Control(_) => true,
        isa::Action::Operation(operation) => operation.opcode.op == Op::St && accesses_memory,
        isa::Action::Own(_) => false,
    };
    let reads = later.reads();
    earlier.iter().any(has_effect)
        || earlier.iter().flat_map(isa::Instruction::writes).any(|written| reads.contains(&written))
}

impl Scribe {
    fn finish(mut self, source: &isa::Function) -> Transcript<'_> {
        if !self.is_allocated {
            // A copy of nothing stands for a register that has no value yet.
            let (regs, entry) =
                (self.function.regs.keys(), &mut self.function.blocks[Function::ENTRY].insts);
            let parameters: hashbrown::HashSet<_> = entry[0].defs().collect();
            let undefined = regs
                .filter(|reg| !parameters.contains(reg))
                .map(|reg| Inst::new(Action::Copy, [reg.into()], []));
            let location = entry[0].location;
            entry.splice(1..1, undefined.map(|inst| inst.at(location)));
        }
        let cfg = self.function.cfg();
        let label = |(id, block): (LabelId, &Option<Block>)| {
            Some((
                Block::from_u32(cfg.order((*block)?).checked_sub(1)?),
                source.labels[id].name.as_str(),
            ))
        };
        let labels = self.blocks.iter().filter_map(label).collect();
        ssa::remove_unreachable(&mut self.function);
        let mut registers = SecondaryMap::new();
        self.regs.into_iter().for_each(|(register, reg)| registers[reg] = Some(register));
        Transcript { function: self.function, labels, registers }
    }

    fn push(&mut self, inst: Inst) {
        self.function.blocks[self.block].insts.push(inst.at(self.location));
    }

    fn end_block(&mut self, terminator: Inst, next: Block) {
        self.push(terminator);
        self.block = next;
    }

    fn label(&mut self, id: LabelId) -> Block {
        *self.blocks[id].get_or_insert_with(|| self.function.new_block())
    }

    fn register(&mut self, register: Register) -> Operand {
        let Register::Numbered(class, number) = register else {
            return if register == Register::Sp { Operand::Sp } else { Operand::Fp };
        };
        let new = || {
            if self.is_allocated {
                self.function.physical(class, number)
            } else {
                self.function.new_reg(class)
            }
        };
        Operand::Reg(*self.regs.entry(register).or_insert_with(new))
    }

    fn reg(&mut self, register: Register) -> Transcribed<Reg> {
        self.register(register).reg().ok_or("the checker cannot follow `%sp` or `%fp` here")
    }

    fn immediate(immediate: Immediate, ty: Option<Type>) -> Transcribed<Operand> {
        let symbol = |reference: Reference| {
            if let Target::Symbol(symbol) = reference.target {
                Ok(symbol)
            } else {
                Err(COMPUTED_JUMP)
            }
        };
        Ok(match immediate {
            Immediate::Short(value) | Immediate::Extended(value) | Immediate::Upper(value) => {
                Operand::Int(value.into())
            }
            Immediate::Float(bits) if ty == Some(Type::F64) => {
                Operand::F64(f64::from(f32::from_bits(bits)).to_bits())
            }
            Immediate::Float(bits) => Operand::F32(bits),
            Immediate::Address(of) => Operand::Symbol(symbol(of)?, of.addend),
            Immediate::Piece { of, position, length } => {
                Operand::Piece { symbol: symbol(of)?, addend: of.addend, position, length }
            }
            Immediate::UpperPart { of, .. } => Operand::Upper(Some(symbol(of)?), of.addend),
        })
    }

    fn address(&mut self, address: isa::Address) -> Transcribed<Address> {
        let mut index = address
            .index
            .map(|index| Ok(ScaledIndex { reg: self.reg(index.register)?, shift: index.shift }))
            .transpose()?;
        let offset =
            address.offset.map_or(Ok(Operand::Int(0)), |offset| Self::immediate(offset, None))?;
        let (base, offset) = match (address.base.map(|base| self.register(base)), offset) {
            (Some(Operand::Reg(reg)), Operand::Int(offset)) => (Base::Reg(reg), offset as i32),
            (Some(Operand::Sp), Operand::Int(offset)) => (Base::Sp, offset as i32),
            (Some(Operand::Fp), Operand::Int(offset)) => (Base::Fp, offset as i32),
            (None, Operand::Symbol(symbol, addend)) => (Base::Symbol(symbol), addend),
            (Some(Operand::Reg(reg)), Operand::Symbol(symbol, addend)) => {
                index = Some(ScaledIndex { reg, shift: 0 });
                (Base::Symbol(symbol), addend)
            }
            _ => {
                return Err(
                    "the checker cannot follow this kind of address; make it in a register first",
                );
            }
        };
        Ok(Address { base, index, offset })
    }

    fn operand(&mut self, operand: isa::Operand, ty: Option<Type>) -> Transcribed<Operand> {
        Ok(match operand {
            isa::Operand::Register(register) => self.register(register),
            isa::Operand::Cell(cell) => Operand::Cell(Cell {
                bank: cell.bank,
                index: cell.index.map(|index| self.reg(index)).transpose()?,
                offset: cell.offset,
            }),
            isa::Operand::Immediate(immediate) => Self::immediate(immediate, ty)?,
            isa::Operand::Address(address) => self.address(address)?.into(),
        })
    }

    fn list(&mut self, operands: &[isa::Operand]) -> Transcribed<Vec<Operand>> {
        operands.iter().map(|&operand| self.operand(operand, None)).collect()
    }

    fn instruction(&mut self, instruction: &isa::Instruction) -> Transcribed<()> {
        let guard = instruction
            .guard
            .map(|guard| {
                Ok(Guard { predicate: self.reg(guard.predicate)?, negated: guard.negated })
            })
            .transpose()?;
        match &instruction.action {
            isa::Action::Operation(operation) => self.operation(operation, guard),
            isa::Action::Own(own) => {
                let inst = Inst::new(
                    Action::Own(own.meaning.clone()),
                    self.list(&own.results)?,
                    self.list(&own.sources)?,
                );
                self.guarded(guard, |scribe| {
                    scribe.push(inst);
                    Ok(())
                })
            }
            isa::Action::Control(Control::Branch(label)) if let Some(guard) = guard => {
                let (taken, next) = (self.label(*label), self.function.new_block());
                self.end_block(branch(guard, taken, next), next);
                Ok(())
            }
            isa::Action::Control(control) => self.guarded(guard, |scribe| scribe.control(control)),
        }
    }

    /// Machine IR guards only operations, so any other instruction is branched round.
    fn guarded(
        &mut self,
        guard: Option<Guard>,
        write: impl FnOnce(&mut Self) -> Transcribed<()>,
    ) -> Transcribed<()> {
        let Some(guard) = guard else { return write(self) };
        let (taken, next) = (self.function.new_block(), self.function.new_block());
        self.end_block(branch(guard, taken, next), taken);
        write(self)?;
        self.end_block(Inst::jump(next), next);
        Ok(())
    }

    fn operation(&mut self, operation: &isa::Operation, guard: Option<Guard>) -> Transcribed<()> {
        let opcode = operation.opcode;
        let dest = operation.destination.map(|dest| self.operand(dest, None)).transpose()?;
        let sources = operation
            .sources
            .iter()
            .enumerate()
            .map(|(at, &source)| self.operand(source, opcode.source_type(at, isa::Word::W64)));
        let mut inst =
            Inst::new(Action::Op(opcode), dest, sources.collect::<Transcribed<Vec<_>>>()?);
        (inst.guard, inst.prior) =
            (guard, inst.dest().filter(|_| guard.is_some() || opcode.op == Op::Ins));
        let step = operation.sources.iter().find_map(|source| {
            if let isa::Operand::Address(address) = source { address.increment } else { None }
        });
        let stepped = step.zip(inst.address()).map(|(step, address)| match address.base {
            Base::Reg(base) => {
                let add =
                    Inst::op(Op::Lea.bare(), base, &[Address::new(address.base, step).into()]);
                Ok(Inst { guard, prior: guard.map(|_| base), ..add })
            }
            _ => Err("the checker cannot follow a step of `%sp`"),
        });
        self.push(inst);
        stepped.transpose()?.into_iter().for_each(|add| self.push(add));
        Ok(())
    }

    fn control(&mut self, control: &Control) -> Transcribed<()> {
        let next = self.function.new_block();
        let inst = match control {
            Control::Branch(label) => Inst::jump(self.label(*label)),
            Control::Compare(comparison, label) => {
                let sources = [
                    self.register(comparison.left),
                    comparison
                        .right
                        .map_or(Operand::zero(Class::Int), |right| self.register(right)),
                ];
                Inst::new(
                    Action::Compare(comparison.opcode, [self.label(*label), next]),
                    [],
                    sources,
                )
            }
            Control::Loop(counter, label) => {
                let counter = self.register(*counter);
                Inst::new(Action::Loop([self.label(*label), next]), [counter], [counter])
            }
            Control::BranchIndirect(_) => return Err(COMPUTED_JUMP),
            Control::BranchTable(entry, labels) => Inst::new(
                Action::Table(labels.iter().map(|&label| self.label(label)).collect()),
                [],
                [self.register(*entry)],
            ),
            Control::Call(call) | Control::Tail(call) => {
                let mut sources = self.list(&call.arguments)?;
                let name = match call.callee {
                    isa::Callee::Direct(name) => Some(name),
                    isa::Callee::Indirect(address) => {
                        sources.push(self.register(address));
                        None
                    }
                };
                if matches!(control, Control::Tail(_)) {
                    Inst::new(Action::Tail(name), [], sources)
                } else {
                    let call = Inst::new(Action::Call(name), self.list(&call.results)?, sources);
                    self.push(call);
                    Inst::jump(next)
                }
            }
            Control::Return(values) => Inst::new(Action::Return, [], self.list(values)?),
            Control::Trap => Inst::new(Action::Trap, [], []),
        };
        self.end_block(inst, next);
        Ok(())
    }
}

fn branch(guard: Guard, taken: Block, otherwise: Block) -> Inst {
    let ways = if guard.negated { [otherwise, taken] } else { [taken, otherwise] };
    Inst::new(Action::Branch(ways), [], [guard.predicate.into()])
}
