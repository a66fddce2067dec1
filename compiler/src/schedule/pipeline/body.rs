//! One iteration of a loop, as the pipeliner sees it.
//!
//! The countdown and the steps of pointers are left out, since many iterations share one of each.
//! What is left reads values of its own iteration, of earlier ones, and from before the loop.

use hashbrown::HashMap;
use tvm_isa::internal::{Description, Op};

use crate::analysis::{CountedLoop, Counter, Definitions, Dependence, Dependences};
use crate::mir::{Address, Base, BlockData, Function, Inst, Operand, Reg};

/// A pointer's accesses must be in reach of an offset over so many iterations.
const REACHED_ITERATIONS: i64 = 16;

/// A register that stands for another.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub to: Reg,
    /// It has the value of the iteration before, as a phi has.
    pub is_carried: bool,
}

/// What a register holds in one iteration.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Held {
    /// This result of an instruction of the body, in this iteration.
    Result(Reg, u32),
    /// What this carried register holds before the first iteration.
    Initial(Reg),
    Invariant(Reg),
}

/// Accesses whose addresses differ by constants, and move by the same stride.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Track {
    /// In the first iteration, with no offset.
    pub start: Address,
    pub stride: i64,
}

#[derive(Clone)]
pub(super) struct Body {
    pub insts: Vec<Inst>,
    /// The counters that only addresses read. Those name `current`.
    pub pointers: Vec<Counter>,
    /// The other counters, whose additions are among `insts`.
    counters: Vec<Counter>,
    pub links: HashMap<Reg, Link>,
    /// The carried registers, in order.
    pub carried: Vec<Reg>,
    /// Between accesses, with the position of the one that waits.
    pub memory: Vec<(usize, Dependence)>,
    /// Run before the first iteration, and after the last.
    pub setup: Vec<Inst>,
    pub finish: Vec<Inst>,
    positions: HashMap<Reg, usize>,
}

impl Body {
    pub fn of(
        function: &mut Function,
        definitions: &Definitions,
        counted: CountedLoop,
        machine: &Description,
    ) -> Self {
        let CountedLoop { block, preheader, counter: countdown, .. } = counted;
        let graph = Dependences::of_loop(function, definitions, [preheader, block], machine);
        let data = function.blocks[block].clone();
        let phis = || data.phis.iter().filter(|phi| phi.dest != countdown.current);
        let counters = phis().filter_map(|phi| Counter::of(function, definitions, phi, preheader));
        let (pointers, counters) = counters
            .filter(|counter| counter.ty == machine.word.ty())
            .partition(|&counter| only_addresses(&data, counter, machine));
        let mut body = Self {
            insts: data.body().to_vec(),
            pointers,
            counters,
            links: HashMap::new(),
            carried: Vec::new(),
            memory: graph.edges().filter(|(_, edge)| edge.in_memory).collect(),
            setup: Vec::new(),
            finish: Vec::new(),
            positions: HashMap::new(),
        };
        for phi in phis() {
            if body.pointer(phi.dest).is_none() {
                let value = phi.input(block);
                let to = value
                    .reg()
                    .unwrap_or_else(|| body.hold_constant(function, phi.dest, value, machine));
                body.carry(phi.dest, to);
            }
        }
        for address in body.insts.iter_mut().filter_map(Inst::address_mut) {
            if let Some(pointer) =
                body.pointers.iter().find(|pointer| address.base == Base::Reg(pointer.next))
            {
                *address =
                    Address::new(Base::Reg(pointer.current), address.offset + pointer.step as i32);
            }
        }
        let mut shared: Vec<_> = body.pointers.iter().map(|pointer| pointer.next).collect();
        shared.extend(data.terminator().uses().into_iter().chain([countdown.next]));
        for (dest, to) in data.insts.iter().filter_map(Inst::as_copy) {
            body.links.insert(dest, Link { to, is_carried: false });
            shared.push(dest);
        }
        body.rebuild(|_, inst| {
            if inst.defs().any(|reg| shared.contains(&reg)) { vec![] } else { vec![inst] }
        });
        body
    }

    fn hold_constant(
        &mut self,
        function: &mut Function,
        like: Reg,
        value: Operand,
        machine: &Description,
    ) -> Reg {
        let reg = function.new_reg_like(like);
        self.setup.push(function.assignment(reg, value, machine));
        reg
    }

    pub fn carry(&mut self, reg: Reg, to: Reg) {
        if self.links.insert(reg, Link { to, is_carried: true }).is_none() {
            self.carried.push(reg);
        }
    }

    /// Replaces each instruction with any number, of which the last takes over its accesses' edges.
    pub fn rebuild(&mut self, mut replace: impl FnMut(usize, Inst) -> Vec<Inst>) {
        let mut moved_to = Vec::new();
        for (at, inst) in std::mem::take(&mut self.insts).into_iter().enumerate() {
            let new = replace(at, inst);
            let accesses = new.last().is_some_and(|last| last.address().is_some());
            self.insts.extend(new);
            moved_to.push(accesses.then(|| self.insts.len() - 1));
        }
        let moved = |&(at, edge): &(usize, Dependence)| {
            Some((moved_to[at]?, Dependence { on: moved_to[edge.on]?, ..edge }))
        };
        self.memory = self.memory.iter().filter_map(moved).collect();
        self.positions = self
            .insts
            .iter()
            .enumerate()
            .flat_map(|(at, inst)| inst.defs().map(move |reg| (reg, at)))
            .collect();
    }

    /// The position in `pointers` of the one that is `reg`.
    pub fn pointer(&self, reg: Reg) -> Option<usize> {
        self.pointers.iter().position(|pointer| pointer.current == reg)
    }

    pub fn pointer_of(&self, inst: &Inst) -> Option<usize> {
        let Base::Reg(base) = inst.address()?.base else { return None };
        self.pointer(base)
    }

    pub fn held(&self, mut reg: Reg, mut iteration: u32) -> Held {
        while let Some(link) = self.links.get(&reg) {
            let Some(earlier) = iteration.checked_sub(link.is_carried.into()) else {
                return Held::Initial(reg);
            };
            (reg, iteration) = (link.to, earlier);
        }
        if self.positions.contains_key(&reg) {
            Held::Result(reg, iteration)
        } else {
            Held::Invariant(reg)
        }
    }

    /// The result that `reg` holds, and how many iterations earlier it was computed.
    pub fn result(&self, reg: Reg) -> Option<(Reg, u32)> {
        let late = self.carried.len() as u32;
        let Held::Result(result, iteration) = self.held(reg, late) else { return None };
        Some((result, late - iteration))
    }

    /// The same, with the position of the instruction in place of its result.
    pub fn source(&self, reg: Reg) -> Option<(usize, u32)> {
        self.result(reg).map(|(result, distance)| (self.positions[&result], distance))
    }

    /// Each result, with the position of its instruction.
    pub fn results(&self) -> impl Iterator<Item = (usize, Reg)> {
        self.insts.iter().enumerate().flat_map(|(at, inst)| inst.defs().map(move |reg| (at, reg)))
    }

    /// Through registers and through memory, in the order of the instructions that wait.
    pub fn edges(&self, machine: &Description) -> Vec<(usize, Dependence)> {
        let mut edges = self.memory.clone();
        for (at, inst) in self.insts.iter().enumerate() {
            for (on, distance) in inst.uses().into_iter().filter_map(|reg| self.source(reg)) {
                edges.push((at, Dependence::new(on, self.insts[on].latency(machine), distance)));
            }
        }
        edges.sort_by_key(|&(at, _)| at);
        edges
    }

    /// Where the access at this position goes, and its offset from there, if that is known beforehand.
    pub fn track(&self, at: usize) -> Option<(Track, i64)> {
        let address = self.insts[at].address()?;
        let (mut start, mut offset, mut stride) =
            (Address { offset: 0, ..address }, i64::from(address.offset), 0);
        let mut follow = |reg: &mut Reg, shift: u8| {
            let mut counters = self.pointers.iter().chain(&self.counters);
            match counters.find(|counter| [counter.current, counter.next].contains(reg)) {
                Some(counter) => {
                    stride += counter.step << shift;
                    offset += if *reg == counter.next { counter.step << shift } else { 0 };
                    *reg = counter.current;
                    counter.step.unsigned_abs() < 1 << 20
                }
                None => self.held(*reg, 0) == Held::Invariant(*reg),
            }
        };
        let base = if let Base::Reg(reg) = &mut start.base { follow(reg, 0) } else { true };
        let is_known =
            base && start.index.as_mut().is_none_or(|index| follow(&mut index.reg, index.shift));
        (is_known && offset.unsigned_abs() < 1 << 24).then_some((Track { start, stride }, offset))
    }

    pub fn bytes(&self, at: usize) -> i64 {
        self.insts[at].opcode().and_then(|opcode| opcode.access_bytes()).unwrap_or(0).into()
    }
}

fn only_addresses(data: &BlockData, counter: Counter, machine: &Description) -> bool {
    let is_own = |reg: Reg| reg == counter.current || reg == counter.next;
    let reach = counter.step.saturating_abs().saturating_mul(REACHED_ITERATIONS);
    let reads_as_base = |inst: &Inst| {
        let reads = inst.reads_of(counter.current) + inst.reads_of(counter.next);
        let is_near = |offset: i32| {
            machine.immediates.fits_offset(reach.saturating_add(i64::from(offset).abs()))
        };
        let is_base = inst.address().is_some_and(|Address { base, index, offset }| {
            matches!(base, Base::Reg(base) if is_own(base)) && index.is_none() && is_near(offset)
        });
        reads == u32::from(is_base) || (inst.is(Op::Add) && inst.dest() == Some(counter.next))
    };
    let others = data.phis.iter().filter(|phi| phi.dest != counter.current);
    let is_handed_on =
        others.flat_map(|phi| &phi.inputs).any(|(_, value)| value.reg().is_some_and(is_own));
    reach < 1 << 20 && !is_handed_on && data.insts.iter().all(reads_as_base)
}
