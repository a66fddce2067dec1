//! Numbers the points of a function that has been selected, and finds what its debug records name.

use std::sync::Arc;

use cranelift_entity::{EntitySet, SecondaryMap};
use hashbrown::HashMap;
use tvm_isa::internal::Class;

use super::selector::Selector;
use crate::analysis::{ControlFlow, Loops};
use crate::front::ir::{self, DebugOperand, DebugRecord, InstructionId, Operation, ValueId};
use crate::front::promote::Home;
use crate::front::symbols::symbol_of;
use crate::mir::{Address, Base, Operand, Watch, Watched};
use crate::notes::{BlockNotes, FunctionNotes, Held, Part, Point, Record, RecordKind};

impl Selector<'_> {
    /// `None` if the function has no lines.
    pub(super) fn watch(&mut self, symbol: &ir::Symbol) -> Option<Watch> {
        let body = self.body;
        body.instructions.values().find_map(|instruction| instruction.debug)?;
        let cfg = body.graph();
        let loops = Loops::new(body, &cfg);
        let mut notes = FunctionNotes {
            symbol: symbol.name.to_string(),
            source: symbol.source,
            is_literal: self.emit.builder.function.is_literal,
            is_damaged: body.debug_records.iter().any(Option::is_none),
            ..FunctionNotes::default()
        };
        let (mut points, mut depths) =
            (SecondaryMap::<InstructionId, Option<Point>>::new(), Vec::new());
        let numbers: HashMap<_, _> = body.reverse_postorder.iter().copied().zip(0..).collect();
        for &block in &body.reverse_postorder {
            let start = depths.len() as Point;
            for id in body.blocks[block].instructions() {
                points[id] = Some(depths.len() as Point);
                depths.push(loops.depth(block));
                notes.locations.push(body.instructions[id].debug.map(|debug| debug.node));
            }
            let predecessors = cfg.predecessors[block].iter().map(|from| numbers[from]).collect();
            notes.blocks.push(BlockNotes { points: start..depths.len() as Point, predecessors });
        }
        let (mut watched, doubtful) = (Vec::new(), after_speculation(body));
        for record in self.records_in_registers() {
            let Some(before) = points[record.before] else { continue };
            let start = watched.len();
            let is_doubtful = record.kind == RecordKind::Value && doubtful.contains(record.before);
            for (bits, part) in if is_doubtful { Vec::new() } else { self.parts_of(&record) } {
                notes.parts.push(Part { bits, held: Held::Lost });
                watched.push(part);
            }
            let DebugRecord { variable, location, kind, expression, .. } = record;
            notes.records.push(Record {
                before,
                variable,
                location,
                kind,
                expression,
                parts: start..watched.len(),
            });
        }
        notes.records.sort_by_key(|record| record.before);
        Some(Watch {
            notes: Arc::new(notes),
            watched,
            depths: depths.into(),
            arriving: SecondaryMap::new(),
            made: Vec::new(),
        })
    }

    /// The records, but a variable that has left memory gets the value of each store.
    fn records_in_registers(&self) -> Vec<DebugRecord> {
        let (mut records, mut promoted) =
            (Vec::new(), HashMap::<ValueId, Vec<&DebugRecord>>::new());
        for record in self.body.debug_records.iter().flatten() {
            match record.operand {
                Some(DebugOperand::Value(pointer))
                    if record.kind == RecordKind::Declaration
                        && matches!(self.promotion.homes[pointer], Some(Home::Variable(_))) =>
                {
                    promoted.entry(pointer).or_default().push(record)
                }
                _ => records.push(record.clone()),
            }
        }
        for (id, instruction) in &self.body.instructions {
            let Operation::Store { address: ir::Operand::Value(pointer), value, .. } =
                instruction.operation
            else {
                continue;
            };
            let operand = match value {
                ir::Operand::Value(value) => Some(DebugOperand::Value(value)),
                constant => self
                    .module
                    .as_u64(constant)
                    .zip(self.module.types.bits(self.type_of(constant)))
                    .map(|(value, bits)| DebugOperand::Number { value, bits }),
            };
            for &record in self.promotion.roots[pointer]
                .and_then(|root| promoted.get(&root))
                .into_iter()
                .flatten()
            {
                let before = InstructionId::from_u32(id.as_u32() + 1);
                records.push(DebugRecord {
                    before,
                    kind: RecordKind::Value,
                    operand: operand.clone(),
                    ..record.clone()
                });
            }
        }
        records
    }

    /// Each with its bits.
    fn parts_of(&mut self, record: &DebugRecord) -> Vec<(u32, Watched)> {
        let (pointer_bits, word_bits) = (self.emit.pointer_bits(), self.emit.word_bits());
        let pointer = |operand| vec![(pointer_bits, Watched::Operand(operand, pointer_bits))];
        let value = match record.operand {
            None => return Vec::new(),
            Some(DebugOperand::Number { value, bits }) => {
                return vec![(bits.min(64), Watched::Settled(Held::Constant(value)))];
            }
            Some(DebugOperand::Symbol(symbol)) => {
                return pointer(Operand::Symbol(symbol_of(symbol), 0));
            }
            Some(DebugOperand::Value(value)) => value,
        };
        if let Some(&slot) = self.slots.get(&value) {
            return pointer(Address::new(Base::Slot(slot), 0).into());
        }
        if let Some(&slot) = self.kept_pointers.get(&value) {
            return vec![(pointer_bits, Watched::Stored(slot))];
        }
        // A pointer into what has been promoted is no address.
        if self.promotion.roots[value].is_some() || self.values[value].len() != 1 {
            return Vec::from_iter(
                self.banks
                    .get(&value)
                    .map(|&bank| (pointer_bits, Watched::Settled(Held::Bank(bank)))),
            );
        }
        let scalar = self.scalar(ir::Operand::Value(value));
        let each = if scalar.class == Class::Int { word_bits } else { scalar.bits };
        let part = |(&operand, below): (&Operand, u32)| {
            let bits = each.min(scalar.bits - below);
            (bits, Watched::Operand(operand, bits))
        };
        scalar.parts.iter().zip((0..scalar.bits).step_by(each as usize)).map(part).collect()
    }
}

/// The instructions that follow work between a branch and its condition. That is where LLVM puts what
/// it takes out of one arm, with the arm's records, which are then false on the other way.
fn after_speculation(body: &ir::Body) -> EntitySet<InstructionId> {
    let mut found = EntitySet::new();
    for block in body.blocks.values() {
        let Operation::Branch { condition: ir::Operand::Value(condition), .. } =
            body.instructions[block.terminator()].operation
        else {
            continue;
        };
        let is_other = |&id: &InstructionId| Some(id) != body.values[condition].definition;
        found.extend(block.instructions().skip_while(is_other).skip(2));
    }
    found
}
