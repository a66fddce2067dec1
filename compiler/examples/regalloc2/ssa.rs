//! One class of a function's values, in the SSA form that regalloc2 takes.
//!
//! Each write makes a new virtual register, and a copy only gives one another name. A value that is
//! written more than once is a parameter of each block where ways meet and it is live. Each edge gets
//! a block of its own, which passes those parameters.

use std::collections::HashMap;

use regalloc2::{Block, Inst, InstRange, Operand, PReg, PRegSet, RegClass, VReg};
use tvm_compiler::allocation::{self as tvm, Class, Function, Role, Value};

/// regalloc2 has three classes and tvm has four, so each is allocated by itself, as this one.
pub const CLASS: RegClass = RegClass::Int;

pub fn register(number: u32) -> PReg {
    PReg::new(number as usize, CLASS)
}

/// What an instruction of regalloc2's stands for.
#[derive(Clone, Copy)]
pub enum Origin {
    Inst(tvm::Inst),
    /// It has no operands left.
    Copy(tvm::Inst),
    Edge(tvm::Block, tvm::Block),
}

pub struct Step {
    pub origin: Origin,
    /// Those of the class in tvm's order, and then the results of the updates among them.
    operands: Vec<Operand>,
    clobbers: PRegSet,
}

#[derive(Clone, Default)]
struct Node {
    first_step: usize,
    end_step: usize,
    predecessors: Vec<Block>,
    successors: Vec<Block>,
    parameters: Vec<VReg>,
    arguments: Vec<VReg>,
}

#[derive(Default)]
pub struct Ssa {
    pub steps: Vec<Step>,
    nodes: Vec<Node>,
    vreg_count: usize,
}

struct Builder<'a> {
    function: &'a Function<'a>,
    class: Class,
    ssa: Ssa,
    writes: &'a [u32],
    /// The name of each value at the point that is being translated.
    names: Vec<Option<VReg>>,
}

/// How often each value is written, by its index.
pub fn count_writes(function: &Function) -> Vec<u32> {
    let mut writes = vec![0; function.value_count()];
    let insts = function.blocks().flat_map(|block| function.insts(block));
    for operand in insts.flat_map(|inst| function.operands(inst)) {
        writes[operand.value.index()] += u32::from(operand.role != Role::Read);
    }
    writes
}

/// Whether it only gives a value another name, and so needs no instruction.
pub fn is_renaming(function: &Function, inst: tvm::Inst) -> bool {
    function.is_copy(inst) && function.operands(inst).len() == 2
}

impl Ssa {
    pub fn of(function: &Function, class: Class, writes: &[u32]) -> Self {
        let names = vec![None; function.value_count()];
        Builder { function, class, ssa: Self::default(), writes, names }.build()
    }

    fn new_vreg(&mut self) -> VReg {
        self.vreg_count += 1;
        VReg::new(self.vreg_count - 1, CLASS)
    }

    fn connect(&mut self, from: Block, to: Block) {
        self.nodes[from.index()].successors.push(to);
        self.nodes[to.index()].predecessors.push(from);
    }
}

impl Builder<'_> {
    fn build(mut self) -> Ssa {
        let function = self.function;
        // The blocks of its edges follow each block.
        let (mut numbers, mut count) = (HashMap::new(), 0);
        for block in function.blocks() {
            numbers.insert(block, Block::new(count));
            count += 1 + function.successors(block).count();
        }
        self.ssa.nodes = vec![Node::default(); count];
        let mut arriving = HashMap::new();
        for block in function.blocks() {
            let own = numbers[&block];
            let names = arriving.remove(&block).unwrap_or_else(|| self.parameters(block, own));
            for (value, name) in self.changing(block).into_iter().zip(names) {
                self.names[value.index()] = Some(name);
            }
            let steps: Vec<_> = function.insts(block).map(|inst| self.step(inst)).collect();
            self.fill(own, steps);
            for (successor, edge) in
                function.successors(block).zip((own.index() + 1..).map(Block::new))
            {
                let names =
                    self.changing(successor).into_iter().map(|value| self.name(value)).collect();
                if function.predecessors(successor).all(|from| from == block) {
                    arriving.insert(successor, names);
                } else {
                    self.ssa.nodes[edge.index()].arguments = names;
                }
                self.fill(edge, [Step::empty(Origin::Edge(block, successor))]);
                self.ssa.connect(own, edge);
                self.ssa.connect(edge, numbers[&successor]);
            }
        }
        self.ssa
    }

    /// The values that reach `block` and may have another name on each way.
    fn changing(&self, block: tvm::Block) -> Vec<Value> {
        let changes = |value: &Value| {
            self.function.class(*value) == self.class && self.writes[value.index()] != 1
        };
        self.function.live_in(block).filter(changes).collect()
    }

    fn parameters(&mut self, block: tvm::Block, own: Block) -> Vec<VReg> {
        let names: Vec<_> = self.changing(block).iter().map(|_| self.ssa.new_vreg()).collect();
        self.ssa.nodes[own.index()].parameters.clone_from(&names);
        names
    }

    fn fill(&mut self, block: Block, steps: impl IntoIterator<Item = Step>) {
        let node = &mut self.ssa.nodes[block.index()];
        node.first_step = self.ssa.steps.len();
        self.ssa.steps.extend(steps);
        node.end_step = self.ssa.steps.len();
    }

    fn name(&self, value: Value) -> VReg {
        self.names[value.index()].expect("a write comes before each read")
    }

    fn rename(&mut self, value: Value) -> VReg {
        *self.names[value.index()].insert(self.ssa.new_vreg())
    }

    fn step(&mut self, inst: tvm::Inst) -> Step {
        let (function, class) = (self.function, self.class);
        let own: Vec<_> = function
            .operands(inst)
            .filter(|operand| function.class(operand.value) == class)
            .collect();
        if let [source, result] = &own[..]
            && is_renaming(function, inst)
        {
            self.names[result.value.index()] = Some(self.name(source.value));
            return Step::empty(Origin::Copy(inst));
        }
        let mut step = Step::empty(Origin::Inst(inst));
        if function.is_call(inst) {
            step.clobbers.add_up_to(register(function.lost_in_calls(class)));
        }
        let mut updates = Vec::new();
        for (position, &tvm::Operand { value, role, .. }) in own.iter().enumerate() {
            let fixed = function.fixed(value).map(register);
            if role != Role::Write {
                let name = self.name(value);
                let read =
                    fixed.map_or(Operand::reg_use(name), |at| Operand::reg_fixed_use(name, at));
                step.operands.push(read);
            }
            if role != Role::Read {
                let name = self.rename(value);
                let write = match (fixed, role) {
                    (Some(at), _) => {
                        step.clobbers.remove(at);
                        Operand::reg_fixed_def(name, at)
                    }
                    (None, Role::Update) => Operand::reg_reuse_def(name, position),
                    (None, _) => Operand::reg_def(name),
                };
                if role == Role::Update { &mut updates } else { &mut step.operands }.push(write);
            }
        }
        step.operands.extend(updates);
        step
    }
}

impl Step {
    fn empty(origin: Origin) -> Self {
        Self { origin, operands: Vec::new(), clobbers: PRegSet::empty() }
    }
}

impl Ssa {
    /// The block that `inst` ends, if any.
    fn ended_by(&self, inst: Inst) -> Option<&Node> {
        let found = self.nodes.binary_search_by_key(&(inst.index() + 1), |node| node.end_step);
        found.ok().map(|number| &self.nodes[number])
    }
}

impl regalloc2::Function for Ssa {
    fn num_insts(&self) -> usize {
        self.steps.len()
    }

    fn num_blocks(&self) -> usize {
        self.nodes.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let node = &self.nodes[block.index()];
        InstRange::new(Inst::new(node.first_step), Inst::new(node.end_step))
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        &self.nodes[block.index()].successors
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        &self.nodes[block.index()].predecessors
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        &self.nodes[block.index()].parameters
    }

    fn is_ret(&self, inst: Inst) -> bool {
        self.ended_by(inst).is_some_and(|node| node.successors.is_empty())
    }

    fn is_branch(&self, inst: Inst) -> bool {
        self.ended_by(inst).is_some_and(|node| !node.successors.is_empty())
    }

    fn branch_blockparams(&self, block: Block, _: Inst, _: usize) -> &[VReg] {
        &self.nodes[block.index()].arguments
    }

    fn inst_operands(&self, inst: Inst) -> &[Operand] {
        &self.steps[inst.index()].operands
    }

    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        self.steps[inst.index()].clobbers
    }

    fn num_vregs(&self) -> usize {
        self.vreg_count
    }

    fn spillslot_size(&self, _: RegClass) -> usize {
        1
    }
}
