//! The state of a translation, and its small services.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{self, Block, InstBuilder, SigRef, Value};
use cranelift_codegen::isa::CallConv;
use cranelift_entity::SecondaryMap;

use super::emitter::Emitter;
use super::glue;
use super::registers::Registers;
use crate::jit::context::{Field, Request};
use crate::jit::plan::{Counters, Flow, Liveness, NodeId, Region, debts};
use crate::jit::stop::Stop;
use crate::load::{FunctionId, Image, Slot};
use crate::lower::{Edges, Input, Version};
use crate::memory::Layout;

/// What stays the same throughout a run.
pub(in crate::jit) struct Setting<'a> {
    pub image: &'a Image<'a>,
    pub edges: &'a Edges,
    pub layout: Layout,
    pub is_profiled: bool,
}

/// A function that this folder has written, and so is safe to run.
pub(in crate::jit) struct Translation(pub(super) ir::Function);

#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub region: &'a Region,
    pub liveness: &'a Liveness,
    pub counters: &'a Counters,
    pub first_counter: usize,
    /// The convention of the host's own functions.
    pub host: CallConv,
}

/// What varies from one point of the code to another.
#[derive(Clone)]
pub(super) struct State {
    pub registers: Registers,
    pub fuel: Value,
    /// The cycles that are yet to be taken off it.
    pub debt: i64,
}

/// A way into a node that has yet to be translated. Its block has no end so far.
#[derive(Clone)]
pub(super) struct Arrival {
    pub block: Block,
    pub state: State,
    pub weight: u64,
}

/// A block at which ways meet. It takes the fuel, and then these slots.
#[derive(Clone)]
pub(super) struct Junction {
    pub block: Block,
    pub carried: Vec<Carried>,
}

#[derive(Clone, Copy)]
pub(super) struct Carried {
    pub slot: Slot,
    pub ty: ir::Type,
    pub is_dirty: bool,
}

/// The signatures of what a region calls.
pub(super) struct Callees {
    pub region: SigRef,
    pub answer: SigRef,
    pub answer_in_place: SigRef,
}

pub(super) struct Translator<'a> {
    pub image: &'a Image<'a>,
    pub edges: &'a Edges,
    pub setting: &'a Setting<'a>,
    pub region: &'a Region,
    pub liveness: &'a Liveness,
    facts: Facts<'a>,
    pub debts: SecondaryMap<NodeId, i64>,
    pub emit: Emitter<'a>,
    pub context: Value,
    pub memory: Value,
    pub activation: Value,
    pub entry: Value,
    pub callees: Callees,
    /// The node that is being translated.
    pub node: NodeId,
    pub state: State,
    pub arrivals: SecondaryMap<NodeId, Vec<Arrival>>,
    /// Those of the loops' heads so far.
    pub junctions: SecondaryMap<NodeId, Option<Junction>>,
    pub stops: Vec<Stop>,
    /// All stops end in it. It takes the stop's number.
    pub stopped: Block,
    /// For a callee that has stopped, or has returned with too little fuel. It takes what that has
    /// given, and how far away its activation is.
    pub unwinding: Block,
}

impl Setting<'_> {
    /// At how many addresses, from the first that is writable, all of its frame would be writable.
    pub fn frame_starts(&self, function: FunctionId) -> u64 {
        let (window, bytes) =
            (self.layout.writable(), self.image.functions[function].source.frame_bytes);
        (window.end - window.start + 1).saturating_sub(bytes.max(1).into())
    }
}

impl Translation {
    pub fn into_function(self) -> ir::Function {
        self.0
    }
}

impl<'a> Translator<'a> {
    pub fn new(setting: &'a Setting<'a>, facts: Facts<'a>, function: &'a mut ir::Function) -> Self {
        let callees = Callees {
            region: function.import_signature(glue::region_signature(CallConv::Tail)),
            answer: function.import_signature(glue::answer_signature(facts.host)),
            answer_in_place: function
                .import_signature(glue::answer_signature(CallConv::PreserveAll)),
        };
        let (mut emit, [context, memory, activation, fuel, entry]) = Emitter::new(function);
        let registers = match setting.image.is_shared() {
            true => emit.load_word(I64, context, Field::Registers as usize),
            false => activation,
        };
        Self {
            image: setting.image,
            edges: setting.edges,
            setting,
            region: facts.region,
            liveness: facts.liveness,
            facts,
            debts: debts(facts.region),
            context,
            memory,
            activation,
            entry,
            callees,
            node: NodeId::from_u32(0),
            state: State { registers: Registers::new(registers), fuel, debt: 0 },
            arrivals: SecondaryMap::new(),
            junctions: SecondaryMap::new(),
            stops: Vec::new(),
            stopped: emit.cold_block(),
            unwinding: emit.cold_block(),
            emit,
        }
    }

    pub fn is_counted(&self) -> bool {
        self.region.body.copy.version() == Version::Counted
    }

    pub fn field(&mut self, field: Field) -> Value {
        self.emit.load_word(I64, self.context, field as usize)
    }

    pub fn set_field(&mut self, field: Field, value: Value) {
        self.emit.store_word(value, self.context, field as usize);
    }

    pub fn read(&mut self, slot: Slot, ty: ir::Type) -> Value {
        self.state.registers.read(&mut self.emit, slot, ty)
    }

    pub fn input(&mut self, input: Input, ty: ir::Type) -> Value {
        match input {
            Input::Slot(slot) => self.read(slot, ty),
            Input::Constant(bits) => self.emit.constant(ty, bits),
        }
    }

    /// An integer that may be of any type, as a test or a whole move can take it.
    pub fn any_integer(&mut self, input: Input) -> Value {
        match input {
            Input::Slot(slot) => {
                let value = self.state.registers.fetch(&mut self.emit, slot, I64);
                let ty = self.emit.type_of(value);
                self.emit.convert(value, ty.as_int())
            }
            Input::Constant(bits) => {
                self.emit.constant(if bits >> 31 == 0 { I32 } else { I64 }, bits)
            }
        }
    }

    /// The fuel, once the debt and `more` cycles are paid.
    pub fn fuel_after(&mut self, more: i64) -> Value {
        // Cranelift would fold a chain of additions, and so keep its first value alive.
        match self.state.debt + more {
            0 => self.state.fuel,
            cycles => {
                let cycles = self.emit.constant(I64, cycles as u64);
                self.emit.ins().isub(self.state.fuel, cycles)
            }
        }
    }

    pub fn has_fuel(&mut self, fuel: Value) -> Value {
        let least = match self.image.has_caches() {
            true => self.field(Field::LeastFuel),
            false => self.emit.constant(I64, 0),
        };
        self.emit.ins().icmp(IntCC::SignedGreaterThanOrEqual, fuel, least)
    }

    pub fn count(&mut self, flow: Flow) {
        if let Some(number) = self.facts.counters.number(flow) {
            let place = self.facts.first_counter + number;
            let old = self.emit.load_word(I64, self.context, place);
            let new = self.emit.add_afresh(old, 1);
            self.emit.store_word(new, self.context, place);
        }
    }

    /// `answerer` is the field that holds the function to call.
    pub fn ask(&mut self, answerer: Field, request: Request, operand: Value, fuel: Value) {
        let signature = match answerer {
            Field::AnswerInPlace => self.callees.answer_in_place,
            _ => self.callees.answer,
        };
        let (request, function) = (self.emit.constant(I64, request.word()), self.field(answerer));
        self.emit.ins().call_indirect(signature, function, &[self.context, request, operand, fuel]);
    }
}
