//! What is known while one function is selected, and the scalars of its values and constants.

use std::cell::OnceCell;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};
use tvm_isa::internal::{BankId, Op, Type, Word};

use super::counters::{Bounds, small_counters};
use super::expansion::Expansion;
use super::input::Input;
use super::objects::Objects;
use crate::front::ir::{
    self, BlockId, Body, ConstantId, ConstantKind, Module, Operation, TypeId, ValueId,
};
use crate::front::legalize::{Legalizer, Scalar, Unsigned};
use crate::front::promote::Promotion;
use crate::front::symbols::symbol_of;
use crate::mir::{Block, Operand, Slot, TypeFamily, VariadicArea, fold};
use crate::table::side_table;

/// The scalars of one IR value.
pub(super) type Scalars = SmallVec<[Scalar; 1]>;

pub(super) struct Selector<'a> {
    pub input: Input<'a>,
    pub module: &'a Module,
    pub signature: &'a ir::Function,
    pub body: &'a Body,
    pub emit: Legalizer<'a>,
    pub promotion: Promotion,
    pub small_counters: Bounds,
    pub objects: Objects,
    /// Of the load or store that is being selected.
    pub family: Option<TypeFamily>,
    pub expansion: Expansion,
    pub values: SecondaryMap<ValueId, Scalars>,
    pub blocks: SecondaryMap<BlockId, Option<Block>>,
    /// The registers of each promoted scalar, which are written many times until SSA is rebuilt.
    pub variables: HashMap<ValueId, Scalars>,
    pub banks: HashMap<ValueId, BankId>,
    pub variadic_area: Option<VariadicArea>,
    /// The slot of each alloca that is no more than that.
    pub slots: HashMap<ValueId, Slot>,
    /// In a literal function, the slots that hold pointers which may be a variable's address.
    pub kept_pointers: HashMap<ValueId, Slot>,
    /// The function's text, once something is quoted from it.
    pub own_lines: OnceCell<Vec<&'a str>>,
}

impl<'a> Selector<'a> {
    pub fn new(
        input: Input<'a>,
        signature: &'a ir::Function,
        body: &'a Body,
        emit: Legalizer<'a>,
        promotion: Promotion,
    ) -> Self {
        let module = input.module;
        let splits_counters = emit.builder.machine.word == Word::W32;
        Self {
            input,
            module,
            signature,
            body,
            emit,
            promotion,
            small_counters: if splits_counters {
                small_counters(module, body)
            } else {
                Bounds::new()
            },
            objects: Objects::find(module, signature, body),
            family: None,
            expansion: Expansion::new(body),
            values: side_table(body.values.len()),
            blocks: SecondaryMap::new(),
            variables: HashMap::new(),
            banks: HashMap::new(),
            variadic_area: None,
            slots: HashMap::new(),
            kept_pointers: HashMap::new(),
            own_lines: OnceCell::new(),
        }
    }

    pub fn phis(
        &self,
        block: BlockId,
    ) -> impl Iterator<Item = (ValueId, &'a [(BlockId, ir::Operand)])> + use<'a> {
        self.body.instructions_of(block).iter().map_while(|instruction| {
            match &instruction.operation {
                Operation::Phi(inputs) => Some((instruction.result?, &inputs[..])),
                _ => None,
            }
        })
    }

    pub fn block(&self, id: BlockId) -> Block {
        self.blocks[id].expect("every reached block is prepared")
    }

    pub fn type_of(&self, operand: ir::Operand) -> TypeId {
        self.module.type_of(self.body, operand)
    }

    pub fn zero(&self, ty: TypeId) -> Scalars {
        let mut value = Scalars::new();
        self.module.types.for_each_scalar(ty, 0, &mut |ty, _| {
            value.push(self.emit.zero_of(&self.module.types, ty))
        });
        value
    }

    pub fn fresh(&mut self, ty: TypeId) -> Scalars {
        self.zero(ty).iter().map(|shape| self.emit.fresh(shape)).collect()
    }

    pub fn value(&mut self, operand: ir::Operand) -> Scalars {
        let scalars = match operand {
            ir::Operand::Value(value) if self.small_counters.contains_key(&value) => {
                smallvec![Scalar::int(64, [self.values[value][0].low(), Operand::Int(0)])]
            }
            ir::Operand::Value(value) => self.values[value].clone(),
            ir::Operand::Constant(constant) => self.constant(constant),
        };
        self.expansion.note_copied(&scalars);
        scalars
    }

    pub fn scalar(&mut self, operand: ir::Operand) -> Scalar {
        self.value(operand).swap_remove(0)
    }

    fn constant(&mut self, id: ConstantId) -> Scalars {
        let ir::Constant { ty, kind } = &self.module.constants[id];
        let types = &self.module.types;
        let scalar = match (kind, &types[*ty]) {
            (ConstantKind::Int(limbs), ir::Type::Int(1)) => {
                Scalar::bit(Operand::Int(limbs[0] as i64))
            }
            (ConstantKind::Int(limbs), _) => {
                self.emit.constant_by_limbs(types.bits(*ty).unwrap_or(0), |limb| limbs[limb])
            }
            (ConstantKind::Float(bits), &ir::Type::Float(format)) => {
                self.emit.float_constant(format, *bits)
            }
            (ConstantKind::BlockAddress { block, .. }, _) => {
                self.emit.constant(self.emit.pointer_bits(), block.as_u32().into())
            }
            (&ConstantKind::Address { symbol, offset }, _) => self.address(symbol, offset),
            (ConstantKind::Bytes(bytes), _) => {
                return bytes.iter().map(|&byte| self.emit.constant(8, byte.into())).collect();
            }
            (ConstantKind::Aggregate(members), _) => {
                return members.iter().flat_map(|&member| self.constant(member)).collect();
            }
            (ConstantKind::Expression(operation), _) => return self.operation(operation, *ty),
            _ => return self.zero(*ty),
        };
        smallvec![scalar]
    }

    /// A short offset is part of the constant, and a long one an addition.
    fn address(&mut self, symbol: ir::SymbolId, offset: i64) -> Scalar {
        let start = Operand::Symbol(symbol_of(symbol), 0);
        let near = fold(Op::Add.on(Type::I64), &[start, Operand::Int(offset)]);
        let address = Scalar::int(self.emit.word_bits(), [near.unwrap_or(start)]);
        let address = self.emit.resize(&address, self.emit.pointer_bits(), Unsigned);
        if near.is_some() {
            address
        } else {
            self.emit.binary_with(ir::BinaryOp::Add, &address, offset)
        }
    }

    pub fn is_over_limit(&self) -> bool {
        self.expansion.is_over_limit(self.emit.builder.function.regs.len())
    }

    /// The scalars of a vector or an aggregate, for the caller to change.
    pub fn value_to_change(&mut self, operand: ir::Operand) -> Scalars {
        match operand {
            ir::Operand::Value(value) if self.expansion.is_last_read(value) => {
                std::mem::take(&mut self.values[value])
            }
            _ => self.value(operand),
        }
    }

    /// Some scalars of a vector or an aggregate, without a copy of the rest.
    pub fn part_of(&mut self, operand: ir::Operand, part: std::ops::Range<usize>) -> Scalars {
        let scalars: Scalars = match operand {
            ir::Operand::Value(value) => self.values[value][part].into(),
            ir::Operand::Constant(_) => self.value(operand)[part].into(),
        };
        self.expansion.note_copied(&scalars);
        scalars
    }
}
