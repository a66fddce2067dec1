//! Lifts one function. Each register becomes a variable, and each index register its shadow.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::Diagnostic;
use tvm_isa::internal::{
    self as isa, BankId, Class, Control, Description, Form, Op, Register, SymbolId, Type, Unit,
};

use super::{Assembly, label_number};
use crate::backend::Context;
use crate::mir::{
    Action, Address, Base, Block, Builder, Function, Guard, Inst, Operand, Reg, Slot,
};
use crate::select::Input;

#[derive(Clone, Copy)]
pub(super) enum BankHome {
    Bank(BankId),
    /// With its cells.
    Frame(Slot, u32),
}

pub(super) struct Lifter<'a> {
    pub assembly: &'a Assembly,
    pub input: Input<'a>,
    pub source: &'a isa::Function,
    /// The machine that the text was written for.
    pub written_for: &'a Description,
    pub builder: Builder<'a>,
    pub variables: HashMap<Register, Reg>,
    pub banks: SecondaryMap<BankId, Option<BankHome>>,
    /// Where the text's own frame starts.
    pub frame: Option<Address>,
    /// What lies past the end of the text's frame.
    pub incoming: Address,
    /// The bytes at the text's `%sp` that hold stack arguments.
    pub outgoing_bytes: u32,
    /// The block that starts at each packet.
    blocks: HashMap<usize, Block>,
    /// Set when the function does something that the machine cannot.
    pub refusal: Option<String>,
}

pub(super) fn lift(
    assembly: &Assembly,
    unit: &Unit,
    id: SymbolId,
    source: &isa::Function,
    input: Input,
    context: Context,
) -> Result<Function, Diagnostic> {
    let builder = Builder::new(Function::new(id), context.machine);
    let (written_for, variables, banks, blocks) =
        (unit.machine.description(), HashMap::new(), SecondaryMap::new(), HashMap::new());
    let mut lifter = Lifter {
        assembly,
        input,
        source,
        written_for,
        builder,
        variables,
        banks,
        frame: None,
        incoming: Address::new(Base::Incoming, 0),
        outgoing_bytes: 0,
        blocks,
        refusal: None,
    };
    lifter.builder.location = source.packets[0].instructions[0].location;
    lifter.parameters();
    lifter.place_banks();
    source.labels.values().for_each(|label| {
        _ = lifter.blocks.entry(label.packet).or_insert_with(|| lifter.builder.function.new_block())
    });
    for (number, packet) in source.packets.iter().enumerate() {
        if let Some(&block) = lifter.blocks.get(&number) {
            lifter.builder.push(Inst::jump(block));
            lifter.builder.block = block;
        }
        if let Err((instruction, message)) = lifter.packet(id, packet) {
            let mut error =
                Diagnostic::new(message).in_file(unit.text_name.clone().unwrap_or_default());
            error.position = instruction.position;
            return Err(error);
        }
    }
    lifter.builder.push(Inst::new(Action::Trap, [], []));
    let (mut function, mut variables) =
        (lifter.builder.function, Vec::from_iter(lifter.variables.into_values()));
    variables.sort_unstable();
    crate::tidy::remove_unreachable(&mut function);
    crate::ssa::rebuild(&mut function, variables, context.machine);
    Ok(function)
}

impl Lifter<'_> {
    pub fn variable(&mut self, register: Register) -> Reg {
        let class = if register.class() == Class::Index { Class::F32 } else { register.class() };
        if !self.builder.machine.has(class) {
            self.refusal = Some(format!(
                "`{register}` cannot be used: the machine has no {} registers",
                class.name()
            ));
        }
        *self.variables.entry(register).or_insert_with(|| self.builder.function.new_reg(class))
    }

    pub fn copy_of(&mut self, value: Reg) -> Reg {
        let copy = self.builder.function.new_reg_like(value);
        self.builder.push(Inst::copy(copy, value));
        copy
    }

    /// Goes on in a block that runs only if `guard` holds, and gives the block after it.
    pub fn only_if(&mut self, guard: Guard) -> Block {
        let mut targets = [(); 2].map(|()| self.builder.function.new_block());
        let [inside, after] = targets;
        targets.rotate_left(usize::from(guard.negated));
        self.builder.push(Inst::new(Action::Branch(targets), [], [guard.predicate.into()]));
        self.builder.block = inside;
        after
    }

    pub fn go_on_at(&mut self, block: Block) {
        self.builder.push(Inst::jump(block));
        self.builder.block = block;
    }

    /// A packet of several instructions computes all its results before it writes one.
    fn packet<'p>(
        &mut self,
        id: SymbolId,
        packet: &'p isa::Packet,
    ) -> Result<(), (&'p isa::Instruction, String)> {
        let is_alone = packet.instructions.len() == 1;
        let (mut writes, mut transfer) = (Vec::new(), None);
        for instruction in &packet.instructions {
            self.builder.location = instruction.location;
            let guard = instruction.guard.map(|it| Guard {
                predicate: self.read_register(it.predicate),
                negated: it.negated,
            });
            match &instruction.action {
                isa::Action::Operation(operation) if operation.opcode.op == Op::Nop => {}
                isa::Action::Operation(operation) => {
                    writes.extend(self.operation(operation, guard, is_alone))
                }
                isa::Action::Control(control) => {
                    let listed: Vec<_> = instruction
                        .inputs()
                        .iter()
                        .map(|value| self.listed(value, guard))
                        .collect();
                    transfer = Some((
                        instruction,
                        control,
                        guard,
                        listed,
                        control.target_register().map(|it| self.read_register(it)),
                    ));
                }
            }
            self.refusal.take().map_or(Ok(()), |message| Err((instruction, message)))?;
        }
        for write in writes {
            self.builder.location = write.location;
            self.push(write);
        }
        if packet
            .instructions
            .iter()
            .flat_map(|it| it.writes())
            .any(|it| it == isa::Resource::Register(Register::Sp))
        {
            self.follow_stack_pointer();
        }
        let Some((instruction, control, guard, listed, selector)) = transfer else { return Ok(()) };
        self.builder.location = instruction.location;
        let after = guard.map(|guard| self.only_if(guard));
        self.transfer(id, control, &listed, selector);
        after.into_iter().for_each(|after| self.go_on_at(after));
        self.refusal.take().map_or(Ok(()), |message| Err((instruction, message)))
    }

    /// Gives the write that is left to do.
    fn operation(
        &mut self,
        operation: &isa::Operation,
        guard: Option<Guard>,
        is_alone: bool,
    ) -> Option<Inst> {
        let (machine, mut opcode) = (self.builder.machine, operation.opcode);
        if opcode.op == Op::Fp2int {
            opcode = Op::Mov.on(Type::F32);
        }
        if !opcode.exists_on(machine) {
            self.refusal = Some(format!(
                "`{opcode}` cannot be done with this machine's {}-bit word and float registers",
                machine.word.bits()
            ));
            return None;
        }
        let source = |(at, source)| {
            self.source(
                source,
                opcode.source_type(at, machine.word),
                opcode.memory_source().and(opcode.ty),
                guard,
            )
        };
        let sources: Vec<_> = operation.sources.iter().enumerate().map(source).collect();
        let mut inst =
            Inst { guard, ..Inst::new(Action::Op(opcode), [], sources).at(self.builder.location) };
        let Some(destination) = &operation.destination else {
            inst.sources[1] = self.in_register(inst.sources[1], opcode.ty?.class(), guard);
            return Some(inst);
        };
        let class = opcode.destination_type(machine.word)?.class();
        inst.prior = (opcode.form() == Form::Update)
            .then(|| self.source(destination, None, None, guard).reg())
            .flatten();
        let write = self.write_of(destination, guard);
        if is_alone && write.is(Op::Mov) && inst.prior.is_none() {
            return Some(Inst { dests: write.dests, prior: write.prior, ..inst });
        }
        let result = self.builder.function.new_reg(class);
        inst.dests.push(result.into());
        inst.guard = guard.filter(|_| !inst.is_speculatable());
        inst.prior = inst
            .prior
            .or_else(|| inst.guard.map(|_| self.builder.in_reg(class, Operand::zero(class))));
        self.push(inst);
        Some(with_value(write, result))
    }

    /// What may trap is kept, even if nothing uses its result.
    pub fn push(&mut self, mut inst: Inst) {
        let divides = inst.opcode().is_some_and(isa::Opcode::divides_integers);
        inst.volatile = divides
            || inst.reads_memory()
            || inst
                .sources
                .iter()
                .any(|it| matches!(it, Operand::Cell(cell) if cell.index.is_some()));
        self.builder.push(inst);
    }

    fn transfer(&mut self, id: SymbolId, control: &Control, listed: &[Reg], selector: Option<Reg>) {
        let block = |label: &isa::LabelId| self.blocks[&self.source.labels[*label].packet];
        let action = match control {
            Control::Branch(label) => Action::Jump(block(label)),
            Control::BranchTable(_, labels) => Action::Table(labels.iter().map(block).collect()),
            Control::BranchIndirect(_) => {
                let nowhere = self.builder.function.blocks.push(crate::mir::BlockData {
                    phis: Vec::new(),
                    insts: vec![Inst::new(Action::Trap, [], [])],
                });
                let mut targets = vec![nowhere; self.source.labels.len() + 1];
                self.assembly
                    .taken_labels
                    .get(&id)
                    .into_iter()
                    .flatten()
                    .for_each(|label| targets[label_number(*label) as usize] = block(label));
                Action::Table(targets.into())
            }
            Control::Trap => Action::Trap,
            Control::Call(call) => return self.call(call, listed, selector),
            Control::Tail(call) => return self.tail_call(call, listed, selector),
            Control::Return(_) => return self.ret(listed),
        };
        self.builder.push(Inst::new(action, [], selector.map(Operand::Reg)));
        self.builder.block = self.builder.function.new_block();
    }
}

/// Completes a write from [`Lifter::write_of`].
pub(super) fn with_value(mut write: Inst, value: Reg) -> Inst {
    write.sources.push(value.into());
    write
}
