//! Gives every index its shadow. Needs SSA form, and leaves only f32 values as indices.

use hashbrown::HashMap;
use tvm_isa::internal::{Class, MAX_BANK_CELLS, Op, Type};

use crate::analysis::{Definition, Definitions};
use crate::mir::{Block, Cell, Function, Inst, Operand, Phi, Reg};

/// How many phis an index from a float may pass through.
const DEPTH: u32 = 6;

struct Finder<'a> {
    function: &'a mut Function,
    definitions: Definitions,
    shadows: HashMap<Reg, Reg>,
    /// Conversions, each to stand after the definition of its source.
    conversions: HashMap<Reg, Inst>,
}

pub(crate) fn find_shadows(function: &mut Function) {
    if function.banks.is_empty() {
        return;
    }
    let mut finder = Finder {
        definitions: Definitions::new(function),
        function,
        shadows: HashMap::new(),
        conversions: HashMap::new(),
    };
    for block in finder.function.blocks.keys() {
        for at in 0..finder.function.blocks[block].insts.len() {
            let mut inst = finder.function.blocks[block].insts[at].clone();
            for operand in inst.operands_mut() {
                if let Operand::Cell(cell) = operand {
                    *cell = finder.with_shadow(*cell);
                }
            }
            finder.function.blocks[block].insts[at] = inst;
        }
    }
    let mut conversions = finder.conversions;
    for data in function.blocks.values_mut() {
        let mut insts: Vec<_> =
            data.phis.iter().filter_map(|phi| conversions.remove(&phi.dest)).collect();
        for inst in data.insts.drain(..) {
            let after: Vec<_> = inst
                .defs()
                .filter_map(|reg| conversions.remove(&reg))
                .map(|conversion| conversion.at(inst.location))
                .collect();
            insts.push(inst);
            insts.extend(after);
        }
        data.insts = insts;
    }
}

impl Finder<'_> {
    /// Only the low 32 bits of an int index count.
    fn without_extension(&self, reg: Reg) -> Reg {
        let Some(inst) = self.definitions.inst(self.function, reg) else { return reg };
        let inner = match inst.sources[..] {
            [Operand::Reg(inner), Operand::Int(0), Operand::Int(32..)]
                if (inst.is(Op::Exts) || inst.is(Op::Extu)) && inst.is_pure() =>
            {
                Some(inner)
            }
            _ => inst.as_copy().map(|(_, source)| source),
        };
        inner.map_or(reg, |inner| self.without_extension(inner))
    }

    fn with_shadow(&mut self, mut cell: Cell) -> Cell {
        while let Some(index) = cell.index.filter(|&index| self.function.class(index) == Class::Int)
        {
            let index = self.without_extension(index);
            let inst = self.definitions.inst(self.function, index);
            // Converting is exact for an index within a small distance of its bank.
            let moved = |more: i64| {
                cell.offset
                    .checked_add(more as i32)
                    .filter(|sum| sum.unsigned_abs() <= MAX_BANK_CELLS)
            };
            let is_inside =
                |offset: &i32| (0..self.function.banks[cell.bank].cells as i32).contains(offset);
            let folded =
                match inst.map(|inst| (inst.opcode().map(|opcode| opcode.op), &inst.sources[..])) {
                    Some((Some(Op::Add), &[Operand::Reg(inner), Operand::Int(more)])) => {
                        moved(more).map(|offset| (Some(inner), offset))
                    }
                    Some((Some(Op::Mov), &[Operand::Int(value)])) => {
                        moved(value).filter(is_inside).map(|offset| (None, offset))
                    }
                    _ => None,
                };
            (cell.index, cell.offset) =
                folded.unwrap_or_else(|| (Some(self.shadow(index)), cell.offset));
        }
        cell
    }

    /// The f32 that `reg` was truncated from. A conversion to i64 will not do: its low 32 bits
    /// wrap where `fp2int` saturates.
    fn float_source(&self, reg: Reg) -> Option<Reg> {
        let inst = self.definitions.inst(self.function, reg)?;
        let truncates = inst.opcode() == Some(Op::ToSigned32.on(Type::F32));
        inst.sources.first()?.reg().filter(|_| truncates)
    }

    fn phi(&self, reg: Reg) -> Option<(Block, &Phi)> {
        let Definition::Phi(block, at) = self.definitions.of(reg)? else { return None };
        Some((block, &self.function.blocks[block].phis[at as usize]))
    }

    fn comes_from_floats(&self, value: Operand, depth: u32) -> bool {
        let Some(reg) = value.reg().map(|reg| self.without_extension(reg)) else {
            return matches!(value, Operand::Int(_));
        };
        let all_inputs = |(_, phi): (_, &Phi)| {
            phi.inputs.len() <= 4
                && phi.inputs.iter().all(|input| self.comes_from_floats(input.1, depth - 1))
        };
        self.float_source(reg).is_some() || (depth > 0 && self.phi(reg).is_some_and(all_inputs))
    }

    fn shadow(&mut self, index: Reg) -> Reg {
        if let Some(known) = self.float_source(index).or_else(|| self.shadows.get(&index).copied())
        {
            return known;
        }
        let dest = self.function.new_reg(Class::F32);
        self.shadows.insert(index, dest);
        match self
            .phi(index)
            .filter(|_| self.comes_from_floats(index.into(), DEPTH))
            .map(|(block, phi)| (block, phi.inputs.clone()))
        {
            Some((block, mut inputs)) => {
                for (_, value) in &mut inputs {
                    *value = match *value {
                        Operand::Reg(reg) => self.shadow(self.without_extension(reg)).into(),
                        Operand::Int(value) => Operand::F32((value as i32 as f32).to_bits()),
                        other => other,
                    };
                }
                self.function.blocks[block].phis.push(Phi { dest, inputs });
            }
            None => {
                _ = self
                    .conversions
                    .insert(index, Inst::op(Op::SignedToF32.on(Type::I32), dest, &[index.into()]))
            }
        }
        dest
    }
}
