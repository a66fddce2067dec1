//! The function before allocation: the value that each register stands for, and where each is made.

use std::hash::BuildHasher;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use hashbrown::{DefaultHashBuilder, HashMap};
use smallvec::SmallVec;
use tvm_isa::internal::{Description, Op};

use super::evaluate::Evaluator;
use super::frame::Frame;
use super::name::{Value, ValueId};
use super::widths::Widths;
use crate::analysis::{Cfg, Definitions};
use crate::mir::{Action, Block, Cell, Function, Inst, Operand, Reg};

#[derive(Default)]
pub(super) struct Values {
    pub all: PrimaryMap<ValueId, Value>,
    ids: HashMap<Value, ValueId>,
}

impl Values {
    pub fn id(&mut self, value: Value) -> ValueId {
        *self.ids.entry(value).or_insert_with_key(|value| self.all.push(value.clone()))
    }

    pub fn find(&self, value: &Value) -> Option<ValueId> {
        self.ids.get(value).copied()
    }
}

/// An instruction of the original that only computes.
#[derive(Clone, Copy)]
pub(super) struct Computation<'a> {
    pub block: Block,
    pub inst: &'a Inst,
}

pub(super) struct Original<'a> {
    pub function: &'a Function,
    pub machine: &'a Description,
    pub frame: Frame,
    pub cfg: Cfg,
    pub definitions: Definitions,
    pub widths: Widths,
    pub values: Values,
    /// The first register that is given each value. Its range is that of a recipe too.
    pub first_holder: SecondaryMap<ValueId, Option<Reg>>,
    of: SecondaryMap<Reg, Option<ValueId>>,
    /// By their kind, and the value of the operand that is read least.
    computations: HashMap<(u64, Option<ValueId>), Vec<Computation<'a>>>,
    hasher: DefaultHashBuilder,
}

/// Whether its results follow from its registers, its constants and `%fp`, and it cannot trap.
pub(super) fn only_computes(inst: &Inst) -> bool {
    match inst.volatile {
        false => inst.is_speculatable(),
        true => Inst { volatile: false, ..inst.clone() }.is_speculatable(),
    }
}

/// The cell that it only copies or converts. Such a read may move, or be made again.
pub(super) fn cell_read(inst: &Inst) -> Option<Cell> {
    match inst.sources[..] {
        [Operand::Cell(cell)]
            if (inst.is(Op::Mov) || inst.is(Op::Fp2int)) && inst.guard.is_none() =>
        {
            inst.dest().and(Some(cell))
        }
        _ => None,
    }
}

impl<'a> Original<'a> {
    pub fn new(function: &'a Function, machine: &'a Description, frame: Frame) -> Self {
        let (cfg, definitions) = (function.cfg(), Definitions::new(function));
        let mut original = Self {
            widths: Widths::new(function, &cfg, &definitions, machine.word),
            function,
            machine,
            frame,
            cfg,
            definitions,
            values: Values::default(),
            first_holder: SecondaryMap::new(),
            of: SecondaryMap::new(),
            computations: HashMap::new(),
            hasher: DefaultHashBuilder::default(),
        };
        original.find_values();
        original.find_constant_phis();
        original.index_computations();
        original
    }

    pub fn evaluator(&self) -> Evaluator<'_> {
        Evaluator { word: self.machine.word, frame: &self.frame }
    }

    /// Whether the program computes `value` from more than constants.
    pub fn is_variable(&self, value: ValueId) -> bool {
        matches!(self.values.all[value], Value::Register(_))
    }

    pub fn value(&self, reg: Reg) -> ValueId {
        self.of[reg].expect("each register of the original is defined")
    }

    /// Of an input of a phi.
    pub fn input(&mut self, input: Operand) -> ValueId {
        match input {
            Operand::Reg(reg) => self.value(reg),
            constant => self.values.id(self.evaluator().constant(constant)),
        }
    }

    /// The source of a copy of a whole register.
    pub fn copied(&self, function: &Function, inst: &Inst) -> Option<Reg> {
        let whole = Op::Mov.on(self.machine.whole(function.class(inst.dest()?)));
        let is_copy =
            inst.guard.is_none() && (inst.action == Action::Copy || inst.opcode() == Some(whole));
        inst.sources.first()?.reg().filter(|_| is_copy)
    }

    fn define(&mut self, reg: Reg, value: Value) {
        let value = self.values.id(value);
        self.of[reg] = Some(value);
        self.first_holder[value].get_or_insert(reg);
    }

    fn find_values(&mut self) {
        // An address in the frame is first known by its old offset.
        let (function, mut unmoved) = (self.function, SecondaryMap::<Reg, Option<Value>>::new());
        for block in self.cfg.reverse_postorder.clone() {
            for phi in &function.blocks[block].phis {
                self.define(phi.dest, Value::Register(phi.dest));
            }
            for inst in &function.blocks[block].insts {
                if let Some((dest, source)) = inst.dest().zip(self.copied(function, inst)) {
                    (self.of[dest], unmoved[dest]) = (self.of[source], unmoved[source].clone());
                    continue;
                }
                let known = only_computes(inst)
                    .then(|| self.evaluator().evaluate(inst, |reg| unmoved[reg].clone()))
                    .flatten();
                for dest in inst.defs() {
                    let value = match known.clone() {
                        Some(Value::InFrame(offset)) => {
                            self.frame.moved(offset, false).map(Value::InFrame)
                        }
                        other => other,
                    };
                    unmoved[dest] = known.clone();
                    self.define(dest, value.unwrap_or(Value::Register(dest)));
                }
            }
        }
    }

    /// A web of phis that only one constant enters is that constant, and may be recomputed as it.
    fn find_constant_phis(&mut self) {
        let (mut users, mut pending) = (HashMap::<ValueId, Vec<ValueId>>::new(), Vec::new());
        let function = self.function;
        let phis =
            self.cfg.reverse_postorder.iter().flat_map(|&block| &function.blocks[block].phis);
        let phis: HashMap<_, _> = phis.map(|phi| (self.value(phi.dest), phi)).collect();
        for (&result, phi) in &phis {
            for &(_, input) in &phi.inputs {
                let input = self.input(input);
                if phis.contains_key(&input) {
                    users.entry(input).or_default().push(result);
                } else {
                    pending.push((result, Some(input).filter(|&input| !self.is_variable(input))));
                }
            }
        }
        // `None` stands for a phi that has more than one value.
        let mut found = HashMap::<ValueId, Option<ValueId>>::new();
        while let Some((phi, arriving)) = pending.pop() {
            let value = arriving.filter(|_| found.get(&phi).is_none_or(|known| *known == arriving));
            if found.insert(phi, value) != Some(value) {
                pending.extend(users.get(&phi).into_iter().flatten().map(|&user| (user, value)));
            }
        }
        for value in self.of.values_mut().flatten() {
            *value = found.get(value).copied().flatten().unwrap_or(*value);
        }
    }

    /// Equal for two instructions that differ only in their registers, or in the order of their sources.
    fn kind(&self, inst: &Inst) -> u64 {
        let opcode = inst.opcode().map(|opcode| opcode.min(opcode.swapped().unwrap_or(opcode)));
        let number = |source: &Operand| if let &Operand::Int(number) = source { number } else { 0 };
        self.hasher.hash_one((opcode, inst.sources.iter().map(number).fold(0, i64::wrapping_add)))
    }

    fn index_computations(&mut self) {
        let uses = self.function.use_counts();
        for &block in &self.cfg.reverse_postorder {
            for inst in &self.function.blocks[block].insts {
                if only_computes(inst) && self.copied(self.function, inst).is_none() {
                    let varies = |&reg: &Reg| self.is_variable(self.value(reg));
                    let rarest =
                        inst.uses().into_iter().filter(varies).min_by_key(|&reg| uses[reg]);
                    let is_known = inst.uses().is_empty() && !inst.defs().any(|dest| varies(&dest));
                    if !is_known {
                        let key = (self.kind(inst), rarest.map(|reg| self.value(reg)));
                        self.computations.entry(key).or_default().push(Computation { block, inst });
                    }
                }
            }
        }
    }

    /// Among them are all that `inst` may be, if its operands hold these values.
    pub fn computations_like(
        &self,
        inst: &Inst,
        held: &[ValueId],
    ) -> SmallVec<[Computation<'a>; 4]> {
        let (kind, keys) = (self.kind(inst), held.iter().copied().map(Some).chain([None]));
        keys.filter_map(|key| self.computations.get(&(kind, key))).flatten().copied().collect()
    }
}
