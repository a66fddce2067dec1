//! Decodes the control transfer that ends a block.

use tvm_isa::internal::Opcode;

use super::expand::{Expander, Input, Kind, Micro, Origin, TransferInputs};
use super::forms::{self, form, row_forms};
use super::{Decoder, Event, TEST};
use crate::fast::operands::Accumulator;
use crate::fast::transfers::{Delegate, Jump};
use crate::load::{Call, Callee, Control, Guard, PacketId, Slot, Target};

impl Decoder<'_> {
    pub(super) fn transfer(
        &mut self,
        id: PacketId,
        inputs: TransferInputs,
        mut expander: Expander,
    ) {
        let image = self.image;
        let control = &image.packets[id].transfer.as_ref().expect("it has inputs").control;
        if let (Control::Branch(target), Some(guard)) = (control, inputs.guard) {
            self.micros.append(expander.micros);
            return self.branch(id, guard, *target);
        }
        if let Some(Guard { predicate, negated }) = inputs.guard {
            self.micros.append(expander.micros);
            self.flush(Some(predicate));
            let (mode, field) = self.encoder.operand(Input::Slot(predicate), Accumulator::Int);
            self.encoder.emit(forms::skip(mode, !negated), [0, field, 2, 0]);
            self.encoder.emit(form::<Jump>(), [0; 4]);
            self.edge(id.next(), Event::NotTaken(id));
            self.encoder.join();
        }
        let is_call = matches!(control, Control::Call(Call { is_tail: false, .. }));
        let base =
            if is_call && !image.is_shared() { image.function_at(id).activation_words } else { 0 };
        let selector = expander.send(&inputs.listed, base, inputs.selector);
        self.micros.append(expander.micros);
        let sent = inputs.listed.iter().map(|it| Slot(base + it.transfer.0));
        self.forward_results(&sent.chain(selector).collect::<Vec<_>>());
        self.flush(selector);
        self.end_block(id);
        self.encoder.may_stop(Origin { packet: id, blamed: None }, None);
        let selector = selector.unwrap_or(Slot::SP);
        match control {
            Control::Branch(target) => {
                self.encoder.emit(form::<Jump>(), [0; 4]);
                self.edge(*target, Event::Branch);
            }
            Control::Table(_, targets) => {
                let (mode, entry) = self.encoder.operand(Input::Slot(selector), Accumulator::Int);
                self.encoder.emit(forms::table(mode), [0, entry, targets.len() as u32, 0]);
                targets.iter().for_each(|&target| self.edge(target, Event::Branch));
            }
            Control::Return(_) => self.encoder.emit(self.linkage.ret, [0; 4]),
            Control::BranchIndirect(_) | Control::Trap => {
                self.encoder.emit(form::<Delegate>(), [0, selector.0, 0, 0])
            }
            Control::Call(call) => {
                self.call(id, call, selector);
                expander.receive(&call.results, base);
                self.micros.append(expander.micros);
            }
        }
    }

    fn end_block(&mut self, id: PacketId) {
        self.here(id).end = self.encoder.code.len();
        self.since_pause = 0;
    }

    fn call(&mut self, id: PacketId, call: &Call, selector: Slot) {
        let caller = self.image.function_at(id);
        let own = if call.is_tail { caller.source.frame_bytes } else { caller.activation_words };
        let (form, callee) = match call.target {
            Target::Direct(Callee::Guest(callee)) => {
                ((self.linkage.call)(call.is_tail, false), Some(callee))
            }
            Target::Direct(Callee::Service(_)) => (form::<Delegate>(), None),
            // Any header finds the table.
            Target::Indirect(_) => {
                ((self.linkage.call)(call.is_tail, true), Some(self.image.entry))
            }
        };
        self.encoder.emit(form, [own, selector.0, self.encoder.code.len() as u32, id.as_u32()]);
        if call.is_tail {
            // Nothing returns here; the edge only keeps the layout.
            self.edge(caller.entry(), Event::Branch);
        } else {
            self.edge(id.next(), Event::Return(id));
        }
        callee.into_iter().for_each(|callee| self.header_and_edge(callee));
        self.encoder.join();
        self.here(id).resume = self.encoder.code.len();
    }

    fn branch(&mut self, id: PacketId, guard: Guard, target: PacketId) {
        self.forward_results(&[guard.predicate]);
        let (opcode, inputs) = match self.take_condition(guard.predicate) {
            Some((opcode, condition)) => (opcode, condition.inputs.to_vec()),
            None => (TEST, vec![Input::Slot(guard.predicate)]),
        };
        let written_last = self
            .micros
            .iter()
            .rev()
            .filter_map(|it| it.destination)
            .find(|&it| inputs.contains(&Input::Slot(it)));
        self.flush(written_last);
        let (forms, modes, [a, b, _]) = self.encoder.sources(opcode, &inputs);
        self.end_block(id);
        self.encoder
            .emit(forms.branch.expect("a condition gives a predicate")(modes), [0, a, b, 0]);
        let mut edges = [(target, Event::Branch), (id.next(), Event::NotTaken(id))];
        edges.rotate_left(usize::from(guard.negated));
        edges.into_iter().for_each(|(target, event)| self.edge(target, event));
    }

    /// Takes out the operation that computes `predicate`, if the branch can do so instead.
    fn take_condition(&mut self, predicate: Slot) -> Option<(Opcode, Micro)> {
        let at = self.micros.iter().rposition(|it| it.destination == Some(predicate))?;
        let (condition, later) = self.micros[at..].split_first()?;
        let Kind::Compute(opcode) = condition.kind else { return None };
        let disturbs = |it: &Micro| {
            it.reads().any(|it| it == predicate)
                || condition.reads().any(|read| it.destination == Some(read))
        };
        let movable = condition.inputs.len() == 2
            && row_forms(opcode).branch.is_some()
            && !self.exposed.contains(&predicate)
            && !later.iter().any(disturbs);
        movable.then(|| (opcode, self.micros.remove(at)))
    }
}
