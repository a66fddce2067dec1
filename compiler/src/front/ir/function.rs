//! Functions, their blocks, instructions and SSA values.

use std::ops::Range;

use cranelift_entity::PrimaryMap;
use tvm_isa::Position;

use super::{
    BlockId, DebugFileId, FunctionAttributes, InstructionId, Operand, Operation, Passing, SymbolId,
    TypeId, ValueId,
};
use crate::mir::TypeFamily;
use crate::notes::RecordKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub ty: TypeId,
    pub passing: Passing,
    /// `noalias`: what is changed through it is reached in no other way while the function runs.
    pub no_alias: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub parameters: Box<[Parameter]>,
    pub variadic: bool,
    /// `TypeId::VOID` if there is none.
    pub result: TypeId,
    pub attributes: FunctionAttributes,
    /// `None` for an import.
    pub body: Option<Body>,
}

#[derive(Clone, Debug, Default)]
pub struct Body {
    /// The parameters come first, in order.
    pub values: PrimaryMap<ValueId, ValueInfo>,
    /// The entry is first. No edge leads to the entry.
    pub blocks: PrimaryMap<BlockId, Block>,
    pub instructions: PrimaryMap<InstructionId, Instruction>,
    /// The blocks that the entry reaches, in reverse postorder.
    pub reverse_postorder: Vec<BlockId>,
    /// In the order of the text. `None` for one that cannot be read.
    pub debug_records: Vec<Option<DebugRecord>>,
}

#[derive(Clone, Copy, Debug)]
pub struct ValueInfo {
    pub ty: TypeId,
    /// `None` for a parameter.
    pub definition: Option<InstructionId>,
}

/// Phis, then other instructions, then one terminator.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub(super) instructions: Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub operation: Operation,
    pub result: Option<ValueId>,
    /// Where it starts in the `.ll` text.
    pub position: Position,
    pub debug: Option<DebugLocation>,
    /// From `!tbaa`, on a load or a store.
    pub(crate) family: Option<TypeFamily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DebugLocation {
    pub file: DebugFileId,
    pub line: u32,
    /// Its `DILocation`.
    pub node: u32,
}

/// `#dbg_value` and its kin.
#[derive(Clone, Debug)]
pub struct DebugRecord {
    /// The instruction that follows it.
    pub(crate) before: InstructionId,
    pub(crate) kind: RecordKind,
    /// `None` if it has no value, or one that tvm does not follow.
    pub(crate) operand: Option<DebugOperand>,
    pub(crate) variable: u32,
    pub(crate) expression: String,
    pub(crate) location: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum DebugOperand {
    Value(ValueId),
    Number { value: u64, bits: u32 },
    Symbol(SymbolId),
}

impl Block {
    pub fn instructions(
        &self,
    ) -> impl DoubleEndedIterator<Item = InstructionId> + ExactSizeIterator + Clone + use<> {
        self.instructions.clone().map(InstructionId::from_u32)
    }

    pub fn first(&self) -> InstructionId {
        InstructionId::from_u32(self.instructions.start)
    }

    pub fn terminator(&self) -> InstructionId {
        InstructionId::from_u32(self.instructions.end - 1)
    }

    pub(crate) fn holds(&self, instruction: InstructionId) -> bool {
        self.instructions.contains(&instruction.as_u32())
    }
}

impl Body {
    pub const ENTRY: BlockId = BlockId::FIRST;

    pub fn parameter(number: usize) -> ValueId {
        ValueId::from_u32(number as u32)
    }

    pub fn instructions_of(&self, block: BlockId) -> &[Instruction] {
        let range = &self.blocks[block].instructions;
        &self.instructions.values().as_slice()[range.start as usize..range.end as usize]
    }

    /// What the block's terminator does.
    pub(crate) fn ending(&self, block: BlockId) -> &Operation {
        &self.instructions[self.blocks[block].terminator()].operation
    }

    /// The targets of the block's terminator, once for each edge.
    pub fn successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.ending(block).successors()
    }

    /// The instruction that computes `operand`, unless it is a constant or a parameter.
    pub fn definition(&self, operand: Operand) -> Option<&Instruction> {
        match operand {
            Operand::Value(value) => Some(&self.instructions[self.values[value].definition?]),
            Operand::Constant(_) => None,
        }
    }
}
