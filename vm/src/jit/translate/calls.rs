//! Calls and returns between compiled functions. Whatever is in doubt is left to the driver.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Block, InstBuilder, Value};
use tvm_isa::internal::TransferKind;

use super::translator::Translator;
use crate::guest::Site;
use crate::jit::context::{COLUMNS, Column, Errand, Field, Request, cell};
use crate::jit::plan::Flow;
use crate::jit::stop::Reason;
use crate::load::{FunctionId, PacketId, Slot};
use crate::lower::{Called, EdgeId};

/// A function's row, as values.
struct Target {
    number: Value,
    code: Value,
    frame_bytes: Value,
    frame_starts: Value,
    cycles: Value,
}

impl Translator<'_> {
    pub(super) fn call(&mut self, packet: PacketId, callee: Called, returned: Option<EdgeId>) {
        let selector = match callee {
            Called::Service if self.image.host_callee(packet).is_some() => {
                return self.call_host(packet, returned);
            }
            Called::Service => return self.stop(Reason::Transfer, None),
            Called::Guest(..) => None,
            Called::Indirect(slot) => Some(self.read(slot, I64)),
        };
        self.state.registers.clean(&mut self.emit);
        let refused = self.stopping_block(Reason::Transfer, selector);
        let target = match (callee, selector) {
            (Called::Guest(function, edge), _) => self.named_target(function, edge),
            (_, address) => self.computed_target(address.expect("it has a selector"), refused),
        };
        self.require(target.code, refused);
        let fuel = match self.emit.known(target.cycles) {
            Some(cycles) => self.fuel_after(cycles as i64),
            None => {
                let before = self.fuel_after(0);
                self.emit.ins().isub(before, target.cycles)
            }
        };
        let has_fuel = self.has_fuel(fuel);
        self.require(has_fuel, refused);
        let frame = self.frame(packet, &target, returned.is_none(), refused);
        let activation = match returned {
            Some(edge) => self.push(Site { packet, resume: edge.as_u32() }, refused),
            None => self.activation,
        };
        let registers =
            if self.image.is_shared() { self.state.registers.start } else { activation };
        for slot in [Slot::SP, Slot::FP] {
            self.emit.store_word(frame, registers, slot.index());
        }
        if self.setting.is_profiled {
            let errand = if returned.is_some() { Errand::Call } else { Errand::TailCall };
            let kind = if selector.is_some() { TransferKind::Computed } else { TransferKind::Call };
            self.tell_profile(errand, packet, target.number, kind);
        }
        let arguments = [self.context, self.memory, activation, fuel, self.emit.constant(I64, 0)];
        let Some(edge) = returned else {
            self.count(Flow::Out(self.node));
            self.emit.ins().return_call_indirect(self.callees.region, target.code, &arguments);
            return;
        };
        let call = self.emit.ins().call_indirect(self.callees.region, target.code, &arguments);
        (self.state.fuel, self.state.debt) = (self.emit.cursor.func.dfg.first_result(call), 0);
        self.come_back(packet, edge);
    }

    fn call_host(&mut self, packet: PacketId, returned: Option<EdgeId>) {
        self.state.registers.clean(&mut self.emit);
        self.state.registers.held.clear();
        (self.state.fuel, self.state.debt) = (self.fuel_after(0), 0);
        let request =
            Request { errand: Errand::Serve, packet, is_counted: self.is_counted(), bytes: 0 };
        self.ask(Field::Answer, request, self.activation, self.state.fuel);
        let (ended, least) =
            (self.stopping_block(Reason::Served, None), self.field(Field::LeastFuel));
        let machine = self.image.machine;
        let fuel = self.fuel_after(machine.latency.host_call.into());
        let goes_on = self.emit.ins().icmp(IntCC::SignedGreaterThanOrEqual, fuel, least);
        self.require(goes_on, ended);
        match (returned, self.region.nodes[self.node].ways.first()) {
            (Some(_), Some(&Some(arc))) => {
                self.note_leg(self.leg_to_note(arc));
                self.take(arc);
            }
            (Some(_), _) => self.emit.jump(ended, &[]),
            (None, _) => {
                // The caller will charge the penalty of a return, which this one does not have.
                let penalty = self.image.taken_penalty(TransferKind::Computed);
                self.state.debt = i64::from(machine.latency.host_call) - i64::from(penalty);
                self.ret();
            }
        }
    }

    fn subtract(&mut self, value: Value, less: Value) -> Value {
        match self.emit.known(less) {
            Some(bits) => self.emit.add(value, -(bits as i64)),
            None => self.emit.ins().isub(value, less),
        }
    }

    fn place(&self, callee: FunctionId, column: Column) -> usize {
        cell(self.image.functions.len(), self.region.body.copy.version(), callee, column)
    }

    fn named_target(&mut self, callee: FunctionId, edge: EdgeId) -> Target {
        let frame_bytes = self.image.functions[callee].source.frame_bytes;
        Target {
            number: self.emit.constant(I64, callee.as_u32().into()),
            code: self.emit.load_word(I64, self.context, self.place(callee, Column::Code)),
            frame_bytes: self.emit.constant(I64, frame_bytes.into()),
            frame_starts: self.emit.constant(I64, self.setting.frame_starts(callee)),
            cycles: self.emit.constant(I64, self.edges.penalty(edge).into()),
        }
    }

    fn computed_target(&mut self, address: Value, refused: Block) -> Target {
        let (number, functions) = (self.code_number(address, 0), self.image.functions.len());
        let is_function = self.emit.compare(IntCC::UnsignedLessThan, number, functions as i64);
        self.require(is_function, refused);
        let offset = self.emit.shift_left(number, (8 * COLUMNS).ilog2());
        let row = self.emit.ins().iadd(self.context, offset);
        let [code, frame_bytes, frame_starts, cycles] =
            [Column::Code, Column::FrameBytes, Column::FrameStarts, Column::Cycles].map(|column| {
                self.emit.load_word(I64, row, self.place(FunctionId::from_u32(0), column))
            });
        Target { number, code, frame_bytes, frame_starts, cycles }
    }

    /// The callee's `%fp`, with all of its frame found writable.
    fn frame(&mut self, packet: PacketId, target: &Target, is_tail: bool, refused: Block) -> Value {
        let end = if is_tail {
            let own = self.read(Slot::FP, I64);
            self.emit.add(own, self.image.function_at(packet).source.frame_bytes.into())
        } else {
            self.read(Slot::SP, I64)
        };
        // Then it is the caller's own, which has been checked.
        if self.region.body.keeps_stack
            && !is_tail
            && self.emit.known(target.frame_bytes) == Some(0)
        {
            return end;
        }
        let frame = self.subtract(end, target.frame_bytes);
        let offset = self.emit.add(frame, -(self.setting.layout.writable().start as i64));
        let fits = self.emit.ins().icmp(IntCC::UnsignedLessThan, offset, target.frame_starts);
        self.require(fits, refused);
        frame
    }

    fn next_activation(&mut self, call: PacketId) -> Value {
        let own_words = self.image.function_at(call).activation_words;
        self.emit.add_afresh(self.activation, 8 * i64::from(own_words))
    }

    /// Starts an activation, and gives its address.
    fn push(&mut self, site: Site, refused: Block) -> Value {
        let (activation, end) = (self.next_activation(site.packet), self.field(Field::WordsEnd));
        let has_room = self.emit.ins().icmp(IntCC::UnsignedLessThanOrEqual, activation, end);
        self.require(has_room, refused);
        self.emit.store_number(site.word(), activation, Slot::SITE.index());
        for slot in [Slot::SP, Slot::FP].into_iter().filter(|_| self.image.is_shared()) {
            let own = self.read(slot, I64);
            self.emit.store_word(own, activation, slot.index());
        }
        activation
    }

    /// The profile takes the cycle at which the transfer's penalty is over.
    fn tell_profile(
        &mut self,
        errand: Errand,
        packet: PacketId,
        callee: Value,
        kind: TransferKind,
    ) {
        let fuel = self.fuel_after(self.image.taken_penalty(kind).into());
        let request = Request { errand, packet, is_counted: self.is_counted(), bytes: 0 };
        self.ask(Field::Answer, request, callee, fuel);
    }

    fn come_back(&mut self, call: PacketId, edge: EdgeId) {
        let (returned, unwinding) = (self.emit.block(), self.emit.cold_block());
        let has_returned = self.has_fuel(self.state.fuel);
        self.emit.branch(has_returned, returned, unwinding);
        self.emit.switch_to(unwinding);
        self.count(Flow::Out(self.node));
        let distance =
            self.emit.constant(I64, 8 * u64::from(self.image.function_at(call).activation_words));
        self.emit.jump(self.unwinding, &[self.state.fuel, distance]);

        self.emit.switch_to(returned);
        self.state.registers.held.clear();
        if self.image.is_shared() {
            let record = self.next_activation(call);
            for slot in [Slot::SP, Slot::FP] {
                let own = self.emit.load_word(I64, record, slot.index());
                self.state.registers.write(&mut self.emit, slot, own);
            }
        }
        if self.setting.is_profiled {
            self.tell_profile(Errand::Return, call, self.context, TransferKind::Computed);
        }
        match self.region.nodes[self.node].ways[0] {
            Some(arc) => {
                self.note_leg(self.leg_to_note(arc));
                self.take(arc);
            }
            None => self.stop(Reason::Edge(edge), None),
        }
    }

    /// The caller tests the fuel, and ends the activation. If that is the driver, it finds the return by its leg.
    pub(super) fn ret(&mut self) {
        self.state.registers.clean(&mut self.emit);
        let fuel = self.fuel_after(0);
        self.count(Flow::Out(self.node));
        self.note_leg(self.region.nodes[self.node].leg);
        self.emit.ins().return_(&[fuel]);
    }
}
