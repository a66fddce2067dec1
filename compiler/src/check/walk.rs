//! Takes the allocated blocks in reverse postorder, again while what is known at their start shrinks.

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{Description, Op, STACK_ALIGNMENT};

use super::fault::{Cause, Fault, Wording};
use super::frame::{Frame, Growth};
use super::name::{Name, Place, Value, forms_of};
use super::original::Original;
use super::step::{Checker, Position};
use super::table::Table;
use super::whereabouts::Whereabouts;
use crate::analysis::{Cfg, Liveness};
use crate::mir::{Action, Address, Base, Block, Function, Inst, Operand, Reg, Watch};

/// A function before and after allocation.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    /// In SSA form.
    pub before: &'a Function,
    /// With its frame laid out.
    pub after: &'a Function,
    /// The block of `before` that has the label of this one of `after`. A wrong answer can only
    /// fail the proof.
    pub same_label: &'a dyn Fn(Block) -> Option<Block>,
    pub growth: Growth,
    /// Saving a callee-saved register is allowed either way.
    pub may_spill: bool,
    pub machine: &'a Description,
}

#[derive(Clone)]
struct Arrival {
    position: Position,
    known: Table,
}

struct Walk<'a> {
    checker: Checker<'a>,
    same_label: &'a dyn Fn(Block) -> Option<Block>,
    is_labelled: SecondaryMap<Block, bool>,
    cfg: Cfg,
    liveness: Liveness<Reg>,
    /// For each edge of the original, the result and the input of each phi.
    phis: HashMap<(Block, Block), Vec<(Reg, Operand)>>,
    arrivals: SecondaryMap<Block, Option<Arrival>>,
    /// By their order.
    pending: BTreeSet<(u32, Block)>,
}

/// If the function is watched, it also says where the watched values are.
pub(crate) fn check(pair: Pair, wording: Wording) -> Result<Option<Whereabouts>, Fault> {
    let Pair { before, after, same_label, growth, may_spill, machine } = pair;
    let at_entry =
        |message| Fault { location: after.blocks[Function::ENTRY].insts[0].location, message };
    if before.banks != after.banks {
        return Err(at_entry("this is not the same program: the banks differ".to_owned()));
    }
    let frame = Frame::new(before, after, growth).map_err(at_entry)?;
    let before = with_room_for_calls(before);
    let checker = Checker::new(Original::new(&before, machine, frame), after, may_spill);
    let mut walk = Walk::new(checker, same_label);
    while let Some((_, block)) = walk.pending.pop_first() {
        walk.block(block).map_err(|(at, cause)| {
            walk.checker.judge().explain(&after.blocks[block].insts[..=at], cause, wording)
        })?;
    }
    Ok(before.watch.as_deref().map(|watch| walk.survey(watch)))
}

/// A function that passes arguments on the stack first lowers `%sp`.
fn with_room_for_calls(before: &Function) -> Function {
    let mut function = before.clone();
    if before.outgoing_bytes > 0 {
        let lowest = Address::new(
            Base::Fp,
            -(before.outgoing_bytes.next_multiple_of(STACK_ALIGNMENT) as i32),
        );
        function.blocks[Function::ENTRY]
            .insts
            .insert(1, Inst::op(Op::Lea.bare(), Operand::Sp, &[lowest.into()]));
    }
    function
}

impl<'a> Walk<'a> {
    fn new(checker: Checker<'a>, same_label: &'a dyn Fn(Block) -> Option<Block>) -> Self {
        let (cfg, mut is_labelled, mut phis) =
            (checker.after.cfg(), SecondaryMap::new(), HashMap::<_, Vec<_>>::new());
        checker
            .after
            .blocks
            .keys()
            .filter_map(same_label)
            .for_each(|block| is_labelled[block] = true);
        for (block, data) in &checker.original.function.blocks {
            for phi in &data.phis {
                phi.inputs.iter().for_each(|&(from, input)| {
                    phis.entry((from, block)).or_default().push((phi.dest, input))
                });
            }
        }
        let mut arrivals = SecondaryMap::new();
        let position = Position { block: Function::ENTRY, next: 0, towards: None };
        arrivals[Function::ENTRY] =
            Some(Arrival { position, known: checker.knowledge.now.clone() });
        let (liveness, pending) =
            (Liveness::of_registers(checker.after, &cfg), [(0, Function::ENTRY)].into());
        Self { checker, same_label, is_labelled, cfg, liveness, phis, arrivals, pending }
    }

    /// Walks each block once more, now that nothing changes.
    fn survey(&mut self, watch: &Watch) -> Whereabouts {
        let mut found = Whereabouts::new(&self.checker.original, self.checker.after, watch);
        for &block in &self.cfg.reverse_postorder {
            let Arrival { mut position, known } =
                self.arrivals[block].clone().expect("it has been reached");
            self.checker.knowledge.now = known;
            if position.next == 0 && position.towards.is_none() {
                found.note_phis(self.checker.judge(), block, position.block);
            }
            self.checker.advance(&mut position);
            for (at, inst) in self.checker.after.blocks[block].body().iter().enumerate() {
                let spill = self.checker.judge().spill(inst).filter(|_| inst.writes_memory());
                if self.checker.step(inst, &mut position).is_ok() {
                    found.note_writes(
                        self.checker.judge(),
                        (block, at),
                        inst.defs().map(Place::Register).chain(spill),
                    );
                }
            }
            self.checker.forget_stack();
        }
        found
    }

    /// Fails with the number of the instruction.
    fn block(&mut self, block: Block) -> Result<(), (usize, Cause<'a>)> {
        let Arrival { mut position, known } =
            self.arrivals[block].clone().expect("it has been reached");
        self.checker.knowledge.now = known;
        self.checker.advance(&mut position);
        let data = &self.checker.after.blocks[block];
        for (at, inst) in data.body().iter().enumerate() {
            self.checker.step(inst, &mut position).map_err(|cause| (at, cause))?;
        }
        if let Action::Jump(target) = data.terminator().action
            && self.cfg.order(target) <= self.cfg.order(block)
            && self.spins(target)
        {
            let cause = Cause::Other("this is not the same program: this jump goes round for ever");
            return Err((data.body().len(), cause));
        }
        self.leave(data.terminator(), position).map_err(|cause| (data.body().len(), cause))
    }

    /// Whether jumps lead from `start` back to it, past no label of the original.
    fn spins(&self, start: Block) -> bool {
        let blocks = &self.checker.after.blocks;
        let next = |&block: &Block| match blocks[block].terminator().action {
            Action::Jump(next) if (self.same_label)(block).is_none() => Some(next),
            _ => None,
        };
        std::iter::successors(next(&start), next).take(blocks.len()).any(|block| block == start)
    }

    fn leave(&mut self, terminator: &Inst, mut position: Position) -> Result<(), Cause<'a>> {
        if let Action::Jump(target) = terminator.action {
            self.checker.forget_stack();
            return self.arrive(target, position);
        }
        let expected = self.checker.expected(position);
        self.checker.step(terminator, &mut position)?;
        self.checker.forget_stack();
        let known = self.checker.knowledge.now.clone();
        let ways = expected
            .map_or(&[][..], |then| then.action.successors())
            .iter()
            .zip(terminator.action.successors());
        for (&towards, &target) in BTreeSet::from_iter(ways) {
            self.checker.knowledge.now = known.clone();
            self.arrive(target, Position { towards: Some(towards), ..position })?;
        }
        Ok(())
    }

    fn arrive(&mut self, target: Block, mut position: Position) -> Result<(), Cause<'a>> {
        let (labelled, elsewhere) = (
            (self.same_label)(target),
            Cause::Other("this is not the same program: control goes elsewhere"),
        );
        match (position.towards, labelled) {
            (None, Some(_)) => return Err(Cause::Differs(self.checker.expected(position))),
            (Some(towards), Some(labelled)) if towards != labelled => return Err(elsewhere),
            (Some(towards), _) if labelled.is_some() || !self.is_labelled[towards] => {
                self.name_phis(position.block, towards, target);
                position = Position { block: towards, next: 0, towards: None };
            }
            _ => {}
        }
        let now = &self.checker.knowledge.now;
        let known = match &self.arrivals[target] {
            None => Some(now.clone()),
            Some(earlier) if earlier.position == position => earlier.known.meet(now),
            Some(_) => return Err(elsewhere),
        };
        if let Some(known) = known {
            self.arrivals[target] = Some(Arrival { position, known });
            self.pending.insert((self.cfg.order(target), target));
        }
        Ok(())
    }

    /// All at once, since one phi may be the input of another.
    fn name_phis(&mut self, from: Block, to: Block, target: Block) {
        let Checker { original, knowledge, after, .. } = &mut self.checker;
        let (mut gained, mut stale) = (Vec::new(), Vec::new());
        let is_live = |&place: &Place| match place {
            Place::Register(reg) => self.liveness.is_live_in(target, reg),
            Place::Spill { .. } => true,
            Place::Bank(_) => false,
        };
        for &(result, input) in self.phis.get(&(from, to)).into_iter().flatten() {
            let (value, input) = (original.value(result), original.input(input));
            if original.values.all[value] != Value::Register(result) {
                continue;
            }
            stale.push(value);
            if original.values.all[input] == Value::Undefined {
                let any = after
                    .regs
                    .keys()
                    .filter(|&reg| after.class(reg) == original.function.class(result));
                gained.extend(
                    any.map(Place::Register)
                        .filter(is_live)
                        .map(|place| (place, Name::whole(value))),
                );
            }
            for place in knowledge.possible_holders(input).iter().copied().filter(is_live) {
                gained.extend(
                    forms_of(knowledge.at(place), input)
                        .map(|name| (place, Name { value, ..name })),
                );
            }
        }
        stale.into_iter().for_each(|value| knowledge.forget(value));
        gained.into_iter().for_each(|(place, name)| knowledge.add(place, name));
    }
}
