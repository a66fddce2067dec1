//! Lifts one function, packet by packet. Each register becomes a variable.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::Position;
use tvm_isa::internal::{self as isa, Control, MAX_FRAME_BYTES, Op, Register, SymbolId};

use super::boundary::Listed;
use super::facts::{Facts, Side, writes_sp};
use super::flow::Flow;
use super::lifter::{Attempt, Lifter, StackMap, label_number};
use super::operands::Reading;
use super::passage::Passage;
use super::stack::{Gap, StackUse};
use super::text::Text;
use crate::front::ir::IntPredicate;
use crate::front::legalize::{Legalizer, Scalar};
use crate::mir::{Action, Block, BlockData, Builder, Function, Guard, Inst, Operand};
use crate::ssa;

pub(super) struct Unliftable {
    /// `None` for the function as a whole.
    pub position: Option<Position>,
    pub cause: String,
}

fn refusal_at(instruction: &isa::Instruction) -> impl Fn(String) -> Unliftable {
    |cause| Unliftable { position: instruction.position, cause }
}

/// Where control can go.
struct Targets<'a> {
    function: SymbolId,
    /// The block that starts at each labelled packet.
    blocks: HashMap<usize, Block>,
    taken: &'a [isa::LabelId],
}

/// A packet's control transfer, with the operands that it read before the packet's writes.
struct Transfer<'p> {
    instruction: &'p isa::Instruction,
    control: &'p Control,
    reading: Reading<'p>,
    listed: Vec<Listed>,
    /// The register that picks its target.
    selector: Option<Scalar>,
}

pub(super) fn lift(
    text: &Text,
    passage: Passage,
    id: SymbolId,
    source: &isa::Function,
) -> Result<Function, Unliftable> {
    let name = passage.input.symbols.name(id);
    let as_a_whole = |cause| Unliftable {
        position: None,
        cause: format!("`{name}` may be called from outside this assembly: {cause}"),
    };
    let taken = text.labels_taken_in(id);
    let flow = Flow::of(source, text.platform.machine, taken);
    let builder = Builder::new(Function::new(id), passage.to.machine);
    let mut lifter = Lifter {
        text,
        passage,
        source,
        convention: passage.plan.own_convention(id).map_err(as_a_whole)?,
        emit: Legalizer {
            builder,
            abi: passage.to.abi,
            symbols: passage.input.symbols,
            steps: None,
        },
        stack: place_stack(source, &flow, passage)?,
        sp: Some(0),
        variables: HashMap::new(),
        banks: SecondaryMap::new(),
        is_spill: false,
    };
    lifter.emit.builder.location = source.packets[0].instructions[0].location.map(Into::into);
    lifter.parameters().map_err(as_a_whole)?;
    let sp = lifter.address_as_int(lifter.stack.pointer(0, Side::BelowFp));
    lifter.assign(Register::Sp, &sp);
    lifter.place_banks();
    let mut targets = Targets { function: id, blocks: HashMap::new(), taken };
    for label in source.labels.values() {
        let function = &mut lifter.emit.builder.function;
        targets.blocks.entry(label.packet).or_insert_with(|| function.new_block());
    }
    flow.walk(source, |number, packet, facts, sp| {
        if let Some(&block) = targets.blocks.get(&number) {
            lifter.go_on_at(block);
        }
        lifter.packet(packet, facts, sp, &targets)
    })?;
    Ok(lifter.finish())
}

fn place_stack(
    source: &isa::Function,
    flow: &Flow,
    passage: Passage,
) -> Result<StackMap, Unliftable> {
    let usage = StackUse::of(source, flow);
    if usage.lowest < -i64::from(MAX_FRAME_BYTES) {
        let cause = format!("the stack below `%fp` is over the limit of {MAX_FRAME_BYTES} bytes");
        return Err(Unliftable { position: None, cause });
    }
    let gap = usage.gap(|callee| passage.reach_of(callee));
    Ok(StackMap {
        gap: gap.map_err(|inseparable| refusal_at(inseparable.at)(inseparable.cause))?,
        frame_bytes: source.frame_bytes.into(),
        incoming: 0,
        fixed_sp: usage.fixed_sp(),
        lowest: usage.lowest,
        moves_sp: usage.moves_sp,
        stores_arguments_in_frame: usage.stores_arguments_in_frame,
    })
}

impl Lifter<'_> {
    fn finish(self) -> Function {
        let Self { emit: Legalizer { builder, .. }, stack, variables, .. } = self;
        let mut function = builder.function;
        // What is left open cannot be reached.
        for block in function.blocks.values_mut() {
            if !block.insts.last().is_some_and(|last| last.action.is_terminator()) {
                block.insts.push(Inst::new(Action::Trap, [], []));
            }
        }
        ssa::remove_unreachable(&mut function);
        let sp = stack.pointer(stack.fixed_sp.unwrap_or(0), Side::BelowFp);
        if sp.offset != 0 && function.insts().any(Inst::is_call) {
            let entry = &mut function.blocks[Function::ENTRY].insts;
            entry.insert(
                1,
                Inst::op(Op::Lea.bare(), Operand::Sp, &[sp.into()]).at(entry[0].location),
            );
        }
        let on_top = if stack.gap == Gap::BelowFrame { stack.frame_bytes } else { 0 };
        function.top_bytes = (on_top - stack.incoming).max(0) as u32;
        function.outgoing_bytes = 0;
        let parts = variables.into_values().flat_map(|variable| variable.parts);
        let mut variables: Vec<_> = parts.filter_map(Operand::reg).collect();
        variables.sort_unstable();
        ssa::rebuild(&mut function, variables, builder.machine);
        function
    }

    /// A packet computes all its results before it writes one. `sp` is as its transfer finds it.
    fn packet(
        &mut self,
        packet: &isa::Packet,
        facts: &Facts,
        sp: Option<i64>,
        targets: &Targets,
    ) -> Result<(), Unliftable> {
        let (mut writes, mut transfer) = (Vec::new(), None);
        self.sp = facts.sp_offset();
        let below = self.bytes_below_sp();
        let function = &mut self.emit.builder.function;
        function.bytes_below_sp = function.bytes_below_sp.max(below);
        for instruction in &packet.instructions {
            (self.emit.builder.location, self.is_spill) =
                (instruction.location.map(Into::into), instruction.spill);
            let guard = instruction.guard.and_then(|guard| {
                let predicate = self.read(guard.predicate, facts).low().reg()?;
                Some(Guard { predicate, negated: guard.negated })
            });
            let reading = Reading { facts, guard };
            match &instruction.action {
                isa::Action::Operation(operation) => {
                    writes.extend(self.operation(operation, reading))
                }
                isa::Action::Own(own) => writes.extend(self.own(own, reading)),
                isa::Action::Control(control) => {
                    let selector =
                        control.target_register().map(|register| self.read(register, facts));
                    let listed = self.list(instruction.inputs(), reading);
                    transfer = Some(Transfer { instruction, control, reading, listed, selector });
                }
            }
        }
        if let ([_], [write]) = (&packet.instructions[..], &mut writes[..]) {
            self.compute_into_cell(write);
        }
        for write in writes {
            self.emit.builder.location = write.location;
            self.push(write);
        }
        (self.sp, self.is_spill) = (sp, false);
        if self.stack.fixed_sp.is_none() && packet.instructions.iter().any(writes_sp) {
            self.follow_sp();
        }
        let Some(Transfer { instruction, control, reading, listed, selector }) = transfer else {
            return Ok(());
        };
        self.emit.builder.location = instruction.location.map(Into::into);
        let after = reading.guard.map(|guard| self.only_if(guard));
        self.transfer(control, &listed, selector.as_ref(), reading, targets)
            .map_err(refusal_at(instruction))?;
        if let Some(after) = after {
            self.go_on_at(after);
        }
        Ok(())
    }

    fn list(&mut self, operands: &[isa::Operand], reading: Reading) -> Vec<Listed> {
        let list = |operand: &isa::Operand| Listed {
            class: operand.class().expect("a list holds registers and cells"),
            value: self.listed(operand, reading),
            known: reading.facts.operand(operand),
        };
        operands.iter().map(list).collect()
    }

    /// Gives the real `%sp` the value of the text's.
    fn follow_sp(&mut self) {
        let write = match self.sp {
            Some(offset) => {
                let address = self.stack.pointer(offset, Side::BelowFp);
                Inst::op(Op::Lea.bare(), Operand::Sp, &[address.into()])
            }
            None => {
                let variable = self.variable(Register::Sp);
                let word = self.emit.in_word(&variable);
                Inst::op(Op::Mov.on(self.emit.word_type()), Operand::Sp, &[word.into()])
            }
        };
        self.emit.builder.push(write);
    }

    /// The entry that a register picks. One that is too large for the word stays out of range.
    fn entry(&mut self, selector: &Scalar) -> Operand {
        let mut selector = selector.clone();
        if let [low, high] = selector.parts[..] {
            let fits = self.emit.compare_with(IntPredicate::Eq, &Scalar::int(32, [high]), 0);
            selector = self.emit.select(fits, &Scalar::int(32, [low]), &self.emit.constant(32, -1));
        }
        self.emit.in_word(&selector).into()
    }

    fn transfer(
        &mut self,
        control: &Control,
        listed: &[Listed],
        selector: Option<&Scalar>,
        reading: Reading,
        targets: &Targets,
    ) -> Attempt {
        let block = |label: &isa::LabelId| targets.blocks[&self.source.labels[*label].packet];
        let action = match control {
            Control::Branch(label) => Action::Jump(block(label)),
            Control::BranchTable(_, labels) => Action::Table(labels.iter().map(block).collect()),
            Control::BranchIndirect(_) => {
                let nowhere = self.emit.builder.function.blocks.push(BlockData::default());
                let mut table = vec![nowhere; self.source.labels.len() + 1];
                for label in targets.taken {
                    table[label_number(*label) as usize] = block(label);
                }
                Action::Table(table.into())
            }
            Control::Trap => Action::Trap,
            Control::Compare(..) | Control::Loop(..) => unreachable!("these have been spelt out"),
            Control::Call(call) => return self.call(call, listed, selector, reading),
            Control::Tail(call) => return self.tail_call(targets.function, call, listed, selector),
            Control::Return(_) => return self.ret(listed),
        };
        let entry = selector.map(|selector| self.entry(selector));
        let builder = &mut self.emit.builder;
        builder.push(Inst::new(action, [], entry));
        builder.block = builder.function.new_block();
        Ok(())
    }
}
