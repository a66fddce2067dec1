//! What the proof has learnt of the values that a debugger watches.

use cranelift_entity::{EntitySet, SecondaryMap};

use super::agree::Judge;
use super::name::{Form, Name, Place, Value, ValueId, forms_of};
use super::original::Original;
use crate::mir::{Block, Function, Names, Operand, Tag, Watch, Watched};
use crate::notes::{Fact, Held, Home};

pub(crate) struct Whereabouts {
    tracked: EntitySet<ValueId>,
    /// For each watched part. A constant stays an operand, since the checker knows no symbol's name.
    settled: Vec<Watched>,
    arriving: SecondaryMap<Block, Vec<Fact>>,
    made: Vec<((Block, usize), Vec<Fact>)>,
}

impl Whereabouts {
    pub(super) fn new(original: &Original, after: &Function, watch: &Watch) -> Self {
        let mut tracked = EntitySet::new();
        let mut settle = |watched: &Watched| {
            let (operand, bits) = match *watched {
                Watched::Operand(operand, bits) => (operand, bits),
                Watched::Stored(slot) => {
                    return Some(Watched::Settled(Held::AtFrame(after.slot_offsets[slot]?.into())));
                }
                Watched::Settled(_) => return Some(watched.clone()),
            };
            let value = match operand {
                Operand::Reg(reg) => original
                    .definitions
                    .of(reg)
                    .map(|_| original.values.all[original.value(reg)].clone())?,
                Operand::Address(address) => original.evaluator().locate(address, |_| None)?,
                constant => Value::Constant(constant),
            };
            Some(match value {
                Value::Constant(constant) => Watched::Operand(constant, bits),
                Value::InFrame(offset) => Watched::Settled(Held::InFrame(offset)),
                Value::Register(reg) => {
                    // What is computed from a field is right only in the bits that the program reads.
                    let is_as_given = original
                        .definitions
                        .inst(original.function, reg)
                        .is_some_and(|inst| !inst.is_pure());
                    let needed = bits.min(original.machine.word.bits());
                    let is_right = is_as_given || u32::from(original.widths.read[reg]) >= needed;
                    let value = Some(original.value(reg)).filter(|_| is_right)?;
                    tracked.insert(value);
                    Watched::Settled(Held::Tracked(value.as_u32()))
                }
                _ => return None,
            })
        };
        let settled = watch
            .watched
            .iter()
            .map(|watched| settle(watched).unwrap_or(Watched::Settled(Held::Lost)))
            .collect();
        Self { tracked, settled, arriving: SecondaryMap::new(), made: Vec::new() }
    }

    fn fact(&self, judge: Judge, place: Place, name: Name) -> Option<Fact> {
        let home = match place {
            Place::Register(reg) => Home::Register(judge.after.regs[reg].register()?),
            Place::Spill { offset, bytes } => Home::Frame { offset, bytes },
            Place::Bank(_) => return None,
        };
        let (position, bits) = match name.form {
            Form::Whole => (0, 64),
            Form::Field { position, bits } => (position, bits),
            Form::Converted => return None,
        };
        self.tracked.contains(name.value).then_some(Fact {
            value: name.value.as_u32(),
            home,
            position,
            bits,
        })
    }

    /// `block` starts the original's block `same`.
    pub(super) fn note_phis(&mut self, judge: Judge, block: Block, same: Block) {
        let (phis, mut facts) = (&judge.original.function.blocks[same].phis, Vec::new());
        let values = phis.iter().map(|phi| judge.original.value(phi.dest));
        for value in values.filter(|&value| self.tracked.contains(value)) {
            for &place in judge.knowledge.possible_holders(value) {
                let names = forms_of(judge.knowledge.at(place), value);
                facts.extend(names.filter_map(|name| self.fact(judge, place, name)));
            }
        }
        self.arriving[block].extend(facts);
    }

    pub(super) fn note_writes(
        &mut self,
        judge: Judge,
        inst: (Block, usize),
        written: impl Iterator<Item = Place>,
    ) {
        let names = written
            .flat_map(|place| judge.knowledge.at(place).iter().map(move |&name| (place, name)));
        let facts: Vec<_> =
            names.filter_map(|(place, name)| self.fact(judge, place, name)).collect();
        self.made.extend((!facts.is_empty()).then_some((inst, facts)));
    }

    /// Tags the instructions of the allocated function, so that the facts follow them as they move.
    pub fn attach(self, function: &mut Function, names: Names) {
        let Function { watch: Some(watch), blocks, .. } = function else { return };
        for ((block, at), facts) in self.made {
            blocks[block].insts[at].tag = Some(Tag::Makes(watch.made.len() as u32));
            watch.made.push(facts);
        }
        let named = |watched| match watched {
            Watched::Operand(Operand::Int(number), _) => {
                Watched::Settled(Held::Constant(number as u64))
            }
            Watched::Operand(Operand::F32(bits), _) => {
                Watched::Settled(Held::Constant(bits.into()))
            }
            Watched::Operand(Operand::F64(bits), _) => Watched::Settled(Held::Constant(bits)),
            Watched::Operand(Operand::Symbol(symbol, addend), _) => {
                Watched::Settled(Held::Symbol(names(symbol), addend))
            }
            other => other,
        };
        (watch.watched, watch.arriving) =
            (self.settled.into_iter().map(named).collect(), self.arriving);
    }
}
