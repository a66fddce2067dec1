//! All that a run of the reference holds.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_compiler::internal::{
    BlockId, Body, ConstantId, FloatFormat, InstructionId, Module, Operand, SymbolId, Type, TypeId,
    ValueId,
};
use tvm_vm::internal::{Host, Memory, World};

use super::halt::OrHalt;
use super::taints::Taints;
use super::value::{Lane, Lanes, Taint};

/// How far apart the addresses of two functions are.
pub(super) const CODE_STRIDE: u64 = 16;

/// One call of a function that has not yet returned.
#[derive(Clone)]
pub(super) struct Activation<'m> {
    pub symbol: SymbolId,
    pub body: &'m Body,
    pub values: SecondaryMap<ValueId, Lanes>,
    pub block: BlockId,
    pub at: InstructionId,
    /// The stack pointer of its caller.
    pub stack_end: u64,
    pub variadic_start: u64,
}

impl Activation<'_> {
    /// Of the current instruction.
    pub fn result_type(&self) -> TypeId {
        let result = self.body.instructions[self.at].result;
        result.map_or(TypeId::VOID, |result| self.body.values[result].ty)
    }
}

/// What `setjmp` has saved.
#[derive(Clone)]
pub(super) struct JumpPoint<'m> {
    /// How many activations lay below its own.
    pub depth: usize,
    pub sp: u64,
    pub activation: Activation<'m>,
}

pub(super) struct Interpreter<'m, 'w> {
    pub module: &'m Module,
    pub memory: Memory,
    pub taints: Taints,
    pub host: Host,
    pub world: World<'w>,
    pub addresses: SecondaryMap<SymbolId, u64>,
    /// Those that have been evaluated.
    pub constants: SecondaryMap<ConstantId, Option<Lanes>>,
    /// The innermost is last.
    pub activations: Vec<Activation<'m>>,
    pub sp: u64,
    /// By the address of their `jmp_buf`.
    pub jump_points: HashMap<u64, JumpPoint<'m>>,
    /// The instructions run so far, which are also its clock.
    pub steps: u64,
    /// The most that `steps` may reach.
    pub budget: u64,
    /// How many functions are being run inside an instruction, each on the host's stack.
    pub nesting: u32,
    /// The formats in which `fmuladd` rounds only once.
    pub fused: Vec<FloatFormat>,
}

impl<'m> Interpreter<'m, '_> {
    pub fn running(&self) -> &Activation<'m> {
        self.activations.last().expect("a function is running")
    }

    pub fn running_mut(&mut self) -> &mut Activation<'m> {
        self.activations.last_mut().expect("a function is running")
    }

    pub fn type_of(&self, operand: Operand) -> TypeId {
        match operand {
            Operand::Constant(constant) => self.module.constants[constant].ty,
            Operand::Value(value) => self.running().body.values[value].ty,
        }
    }

    /// Of the lanes of `ty`, if they are floats.
    pub fn format(&self, ty: TypeId) -> Option<FloatFormat> {
        match self.module.types[self.module.types.scalar(ty)] {
            Type::Float(format) => Some(format),
            _ => None,
        }
    }

    pub fn pointer(&self, address: u64) -> Lane {
        Lane::new(self.module.types.pointer_bits(), address.into())
    }

    pub fn value(&mut self, operand: Operand) -> OrHalt<Lanes> {
        match operand {
            Operand::Value(value) => Ok(self.running().values[value].clone()),
            Operand::Constant(constant) => self.constant(constant),
        }
    }

    pub fn scalar(&mut self, operand: Operand) -> OrHalt<Lane> {
        Ok(self.value(operand)?.swap_remove(0))
    }

    /// A scalar on which behaviour depends, and which so must not be poison.
    pub fn decisive(&mut self, operand: Operand, role: &str) -> OrHalt<Lane> {
        let lane = self.scalar(operand)?;
        if lane.taint == Taint::Poison { Err(format!("{role} is poison").into()) } else { Ok(lane) }
    }

    pub fn address(&mut self, pointer: Operand) -> OrHalt<u64> {
        Ok(self.decisive(pointer, "an address")?.saturated())
    }

    /// Gives the current instruction its result, and moves to the next.
    pub fn finish(&mut self, value: Lanes) {
        let running = self.running_mut();
        if let Some(result) = running.body.instructions[running.at].result {
            running.values[result] = value;
        }
        running.at = InstructionId::from_u32(running.at.as_u32() + 1);
    }
}
