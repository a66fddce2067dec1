//! Decides, for one loop, which sections are to stand before it.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{Class, Description, Op, PerClass};

use super::body::Body;
use super::explain;
use super::plan::{Bounds, Hindrance, Plan, Search};
use super::sections::{FIRST_SECTION, FLAT_AFTER_FLAT, FLAT_AFTER_KERNEL, Sections};
use crate::analysis::{CountedLoop, Definitions, Dependences};
use crate::cost::{self, Load};
use crate::mir::{Block, BlockData, Function, Inst, Operand, Reg};

/// The most instructions in a flat section: beside a kernel, and in its place.
const LARGEST_FLAT: [usize; 2] = [64, 112];

pub(super) struct Prepared {
    pub counted: CountedLoop,
    body: Body,
    /// What is read after the loop.
    pub leaves: Vec<Reg>,
    pub plan: Option<Plan>,
    /// The iterations in a flat section.
    pub flat: u32,
}

impl Prepared {
    /// The instructions that the sections hold, about.
    pub fn growth(&self) -> usize {
        let overlapped =
            self.plan.as_ref().map_or(0, |plan| plan.kernel.started + plan.kernel.unrolled);
        (overlapped + self.flat) as usize * self.body.insts.len()
    }

    /// `counted` is the loop's own, or the same with other trips.
    pub fn write(&self, function: &mut Function, counted: CountedLoop, machine: &Description) {
        let mut sections = Sections::new(function, machine, counted, &self.leaves);
        if let Some(plan) = &self.plan {
            sections.pipelined(plan);
        }
        if self.flat > 1 {
            let likelihood = if self.plan.is_some() { FLAT_AFTER_KERNEL } else { FIRST_SECTION };
            sections.flat(&self.body, self.flat, likelihood);
        }
        match self.flat {
            4 => sections.pair(&self.body),
            8 => sections.flat(&self.body, 2, FLAT_AFTER_FLAT),
            _ => {}
        }
        sections.finish();
    }

    /// The registers that the sections write more than once.
    pub fn variables(&self, function: &Function) -> Vec<Reg> {
        let data = &function.blocks[self.counted.block];
        let bodies = [&self.body].into_iter().chain(self.plan.as_ref().map(|plan| &plan.body));
        let added = bodies.flat_map(|body| {
            body.carried.iter().copied().chain(body.setup.iter().flat_map(Inst::defs))
        });
        added
            .chain(data.phis.iter().map(|phi| phi.dest))
            .chain(data.insts.iter().flat_map(Inst::defs))
            .collect()
    }
}

/// Whether its counter is the trips that are left and serves nothing else.
pub(super) fn counts_down(
    function: &Function,
    counted: CountedLoop,
    uses: &SecondaryMap<Reg, u32>,
    machine: &Description,
) -> bool {
    let (counter, data) = (counted.counter, &function.blocks[counted.block]);
    data.terminator().uses().iter().all(|&test| uses[test] == 1)
        && data.insts.iter().all(|inst| !inst.is_call() && inst.cells().next().is_none())
        && (counted.goes_on, counter.step, counter.ty) == (Op::CmpNe, -1, machine.word.ty())
        && counted.limit == Operand::Int((counted.tested == counter.current).into())
        && uses[counter.current] + uses[counter.next] == 3
        && matches!(counter.start, Operand::Reg(_) | Operand::Int(1..0x7fff_ffff))
}

/// Also gives what `--explain` says. The kernel leaves `reserve` registers of each class unused.
pub(super) fn prepare(
    function: &mut Function,
    definitions: &Definitions,
    counted: CountedLoop,
    uses: &SecondaryMap<Reg, u32>,
    reserve: PerClass<u32>,
    machine: &Description,
) -> (Prepared, String) {
    let body = Body::of(function, definitions, counted, machine);
    let data = &function.blocks[counted.block];
    let leaves = leaving(data, counted.block, data.insts.iter().flat_map(Inst::defs), uses);
    let trips =
        if let Operand::Int(trips) = counted.counter.start { Some(trips as u32) } else { None };
    let largest = |most: usize| {
        let fits = |&count: &u32| {
            count as usize * body.insts.len() <= most.min(cost::affordable_growth(machine))
        };
        [8, 4, 2].into_iter().find(fits).unwrap_or(1)
    };
    let [beside, alone] = LARGEST_FLAT.map(largest);
    let graph =
        Dependences::of_loop(function, definitions, [counted.preheader, counted.block], machine);
    let control = Load::of_plain(3 + body.pointers.len(), machine);
    let estimate = |function: &Function, count: u32| {
        let load = (0..count).fold(control, |load, _| load + Load::of(&body.insts, machine));
        let insts = &function.blocks[counted.block].insts;
        (cost::iterations(insts, &graph, count as usize, load, machine)
            + cost::taken_branch(machine))
            / count as f32
    };
    let flat = estimate(function, alone);
    let needs_test = !machine.has.hardware_loops && !machine.has.compare_branch;
    let registers = PerClass::from_fn(|class| {
        machine.registers[class]
            .finite()
            .unwrap_or(u32::MAX)
            .saturating_sub(reserve[class] + u32::from(class == Class::Predicate && needs_test))
    });
    let serial = estimate(function, 1);
    let mut search =
        Search { machine, registers, trips, flat, serial, best: None, hindrance: None };
    search.run(function, &body);
    // The estimate of the flat form knows nothing of registers. With one slot it needs few.
    let is_better = |plan: &Plan| {
        let is_cramped = matches!(plan.hindrance, Some(Hindrance::Registers(_)));
        is_cramped || plan.cycles < flat * if machine.packet.slots > 1 { 1.3 } else { 1.0 }
    };
    let plan = search.best.filter(is_better);
    let text = plan.as_ref().map_or_else(
        || explain::flat(flat, Bounds::of(&body, &body.edges(machine), machine), search.hindrance),
        explain::pipelined,
    );
    let flat = if plan.is_some() { beside.min(4) } else { alone };
    (Prepared { counted, body, leaves, plan, flat }, text)
}

/// Those of `regs` that are read outside `block`.
pub(super) fn leaving(
    data: &BlockData,
    block: Block,
    regs: impl Iterator<Item = Reg>,
    uses: &SecondaryMap<Reg, u32>,
) -> Vec<Reg> {
    let mut inside = HashMap::<Reg, u32>::new();
    let mut count = |reg| *inside.entry(reg).or_default() += 1;
    data.insts.iter().for_each(|inst| inst.visit_uses(&mut count));
    data.phis.iter().filter_map(|phi| phi.input(block).reg()).for_each(count);
    regs.filter(|reg| uses[*reg] > inside.get(reg).copied().unwrap_or(0)).collect()
}
