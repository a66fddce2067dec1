//! Lowers one function: expands its packets, and cuts the result into blocks.
//!
//! The blocks come in the order of the packets, so that one can fall into the next.

use hashbrown::HashSet;
use smallvec::smallvec;
use tvm_isa::Diagnostic;
use tvm_isa::internal::{Op, Type};

use super::block::{Block, Called, Condition, Departure, End};
use super::copies;
use super::edges::{EdgeId, Edges, Exits, Point, Version};
use super::expand::{Expander, TransferInputs};
use super::micro::{Input, Micro, MicroKind, Origin};
use super::verify::verify;
use crate::load::{
    Blamed, Call, Callee, Control, FunctionId, Guard, Image, PacketId, Slot, Target,
};
use crate::outcome::own_fault;

/// How many of a block's writes are remembered in the search for exposed slots.
const REMEMBERED_WRITES: usize = 64;

/// The blocks have passed [`verify`].
pub(crate) fn lower_function(
    image: &Image,
    edges: &Edges,
    id: FunctionId,
    version: Version,
) -> Result<Vec<Block>, Diagnostic> {
    let exposed = exposed_slots(image, edges, id);
    let (blocks, start, micros) = (Vec::new(), Some(Point::Function(id)), Vec::new());
    let mut lowerer = Lowerer { image, edges, version, exposed, blocks, start, micros };
    lowerer.function(id);
    verify(image, edges, id, version, &lowerer.blocks)
        .map_err(|flaw| own_fault(format_args!("in the lowered `{}`, {flaw}", image.name(id))))?;
    Ok(lowerer.blocks)
}

struct Lowerer<'a> {
    image: &'a Image<'a>,
    edges: &'a Edges,
    version: Version,
    /// The slots that some block reads before it writes them. No other value outlives its block.
    exposed: HashSet<Slot>,
    blocks: Vec<Block>,
    /// The block that is open.
    start: Option<Point>,
    micros: Vec<Micro>,
}

impl Lowerer<'_> {
    fn function(&mut self, id: FunctionId) {
        let function = &self.image.functions[id];
        if function.cells > 0 {
            let origin = Origin { packet: function.entry(), blamed: Blamed::Transfer };
            let (kind, inputs) = (MicroKind::ClearBanks, smallvec![]);
            self.micros.push(Micro { kind, destination: None, inputs, guard: None, origin });
        }
        for packet in function.packets() {
            if self.edges.entries.contains(packet) {
                if self.start.is_some() {
                    self.forward_results(&[]);
                    self.end_block(End::FallThrough);
                }
                self.start = Some(Point::Packet(packet));
            }
            let mut expander = Expander::new(self.image, packet);
            if let Some(inputs) = expander.packet(&mut self.micros) {
                self.transfer(packet, &inputs, expander);
            }
        }
    }

    fn end_block(&mut self, end: End) {
        let (start, micros) = (self.start.take(), std::mem::take(&mut self.micros));
        self.blocks.push(Block { start, micros, end });
    }

    /// For the end of a block, whose transfer has yet to read `inputs`.
    fn forward_results(&mut self, inputs: &[Slot]) {
        // Under shared frames another function may read any register.
        if !self.image.is_shared() && !self.edges.keeps_dead_values {
            let is_read_after = |slot| inputs.contains(&slot) || self.exposed.contains(&slot);
            copies::forward_results(&mut self.micros, is_read_after);
        }
    }

    fn transfer(&mut self, id: PacketId, inputs: &TransferInputs, mut expander: Expander) {
        let control = &self.image.packets[id].transfer.as_ref().expect("it has inputs").control;
        let exits = self.edges.exits(self.version, id);
        if let Some((condition, if_false)) = inputs.test.clone().zip(exits.not_taken) {
            self.forward_results(&Vec::from_iter(
                condition.inputs.iter().filter_map(|input| input.slot()),
            ));
            let branch = Departure::Branch { condition, if_true: only_taken(exits), if_false };
            return self.end_block(End::Transfer(id, branch));
        }
        if let Some((guard, not_taken)) = inputs.guard.zip(exits.not_taken) {
            if let Control::Branch(_) = control {
                let branch = self.branch(guard, only_taken(exits), not_taken);
                return self.end_block(End::Transfer(id, branch));
            }
            self.end_block(End::Guard { guard, not_taken });
        }
        // Under private frames a call passes its values in the activation that it is about to start.
        let starts_activation = exits.returned.is_some() && !self.image.is_shared();
        let base = if starts_activation { self.image.function_at(id).activation_words } else { 0 };
        let selector = expander.send(inputs, base, &mut self.micros);
        let sent = inputs.listed.iter().map(|value| value.transfer.after(base));
        self.forward_results(&Vec::from_iter(sent.chain(selector)));
        self.end_block(End::Transfer(id, departure(control, selector, exits)));
        if let Control::Call(Call { is_tail: false, results, .. }) = control {
            self.start = Some(Point::AfterCall(id));
            expander.receive(results, base, &mut self.micros);
        }
    }

    fn branch(&mut self, guard: Guard, taken: EdgeId, not_taken: EdgeId) -> Departure {
        self.forward_results(&[guard.predicate]);
        let condition = self.take_condition(guard.predicate).unwrap_or_else(|| Condition {
            opcode: Op::Mov.on(Type::P),
            inputs: smallvec![Input::Slot(guard.predicate)],
        });
        let (if_true, if_false) =
            if guard.negated { (not_taken, taken) } else { (taken, not_taken) };
        Departure::Branch { condition, if_true, if_false }
    }

    /// `p = a < b; ...; branch on p` -> `...; branch on a < b`, if nothing else reads `p`.
    fn take_condition(&mut self, predicate: Slot) -> Option<Condition> {
        let at = self.micros.iter().rposition(|micro| micro.destination == Some(predicate))?;
        let (test, later) = self.micros[at..].split_first()?;
        let MicroKind::Compute(opcode) = test.kind else { return None };
        let disturbs = |micro: &Micro| {
            micro.reads().any(|read| read == predicate)
                || test.reads().any(|read| micro.destination == Some(read))
        };
        let is_movable = !self.edges.keeps_dead_values
            && test.inputs.len() == 2
            && opcode.destination_type(self.image.machine.word) == Some(Type::P)
            && !self.exposed.contains(&predicate)
            && !later.iter().any(disturbs);
        is_movable.then(|| Condition { opcode, inputs: self.micros.remove(at).inputs })
    }
}

fn only_taken(exits: &Exits) -> EdgeId {
    exits.taken().next().expect("a transfer that names its target has an edge to it")
}

/// For a transfer whose guard holds. `selector` is where the register that it names now stands.
fn departure(control: &Control, selector: Option<Slot>, exits: &Exits) -> Departure {
    let selector = || selector.expect("the transfer names a register");
    match control {
        Control::Branch(_) => Departure::Jump(only_taken(exits)),
        Control::BranchIndirect(_) => Departure::BranchIndirect(selector()),
        Control::Table(..) => Departure::Table(selector(), exits.taken().collect()),
        Control::Return(_) => Departure::Return,
        Control::Trap => Departure::Trap,
        Control::Call(call) => {
            let callee = match call.target {
                Target::Direct(Callee::Guest(callee)) => Called::Guest(callee, only_taken(exits)),
                Target::Direct(Callee::Service(_)) => Called::Service,
                Target::Indirect(_) => Called::Indirect(selector()),
            };
            Departure::Call { callee, returned: exits.returned }
        }
    }
}

/// May hold more slots than it must, since a long block forgets its early writes.
fn exposed_slots(image: &Image, edges: &Edges, function: FunctionId) -> HashSet<Slot> {
    let (mut exposed, mut written) = (HashSet::new(), Vec::new());
    for id in image.functions[function].packets() {
        let packet = &image.packets[id];
        if edges.entries.contains(id) || written.len() > REMEMBERED_WRITES {
            written.clear();
        }
        let is_unwritten = |slot: &Slot| !written.contains(slot);
        for operation in &packet.operations {
            // A guarded write passes the old value on.
            let passed_on = operation.guard.and(operation.destination.slot());
            exposed.extend(operation.reads().chain(passed_on).filter(is_unwritten));
        }
        if let Some(transfer) = &packet.transfer {
            exposed.extend(transfer.reads().filter(is_unwritten));
        }
        written
            .extend(packet.operations.iter().filter_map(|operation| operation.destination.slot()));
    }
    exposed
}
