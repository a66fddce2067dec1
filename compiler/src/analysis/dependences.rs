//! The dependence graph: which instructions of a run must wait for which, and how long.
//!
//! It serves virtual and physical registers alike. One walk remembers the last writer of each
//! register and its readers since; accesses to memory are compared in pairs. In SSA form, addresses
//! are compared as sums, and a loop of one block gets edges that reach into later iterations too.
//! Every edge within an iteration points forward.

use hashbrown::HashMap;
use smallvec::SmallVec;
use tvm_isa::internal::Description;

use super::linear::{Expander, Linear};
use super::{Access, Counter, Definition, Definitions, Resource, latency_of, reads, writes};
use crate::mir::{Block, FrameLayout, Function, Inst, Reg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dependence {
    /// A position in the run.
    pub on: usize,
    /// The least cycles between the two; 0 lets them share a packet.
    pub cycles: u32,
    /// How many iterations earlier `on` runs.
    pub distance: u32,
    /// It is between two accesses.
    pub in_memory: bool,
}

impl Dependence {
    /// One that is not between accesses.
    pub fn new(on: usize, cycles: u32, distance: u32) -> Self {
        Self { on, cycles, distance, in_memory: false }
    }
}

pub(crate) struct Dependences {
    /// What each instruction waits for.
    of: Vec<SmallVec<[Dependence; 4]>>,
}

/// The last write of a resource, and the reads since.
#[derive(Default)]
struct History {
    writer: Option<usize>,
    readers: SmallVec<[usize; 4]>,
}

struct PlacedAccess {
    at: usize,
    access: Access,
    /// Its address, if that is known as a sum.
    sum: Option<Linear>,
}

impl PlacedAccess {
    /// How far `other` starts after this one, if that is certain and decides their order.
    fn gap_to(&self, other: &Self) -> Option<i64> {
        let (own, others) = self.sum.as_ref().zip(other.sum.as_ref())?;
        let is_plain = !self.access.is_volatile && !other.access.is_volatile;
        // A gap that is small could only wrap if an object were half of memory.
        let gap = i32::try_from(others.constant.wrapping_sub(own.constant)).ok()?;
        (is_plain && own.terms == others.terms).then_some(gap.into())
    }

    /// A packet loads before it stores.
    fn order_before(&self, later: &Self, distance: u32) -> Dependence {
        let cycles = u32::from(self.access.writes && !later.access.writes);
        Dependence { on: self.at, cycles, distance, in_memory: true }
    }
}

impl Dependences {
    /// `region` holds a call or a terminator only at its end.
    pub fn of_region(region: &[Inst], frame: FrameLayout, machine: &Description) -> Self {
        Self::build(region, frame, machine, |_| None).0
    }

    /// The whole of `block`, which has no call, is in SSA form, and is a loop after `preheader`.
    pub fn of_loop(
        function: &Function,
        definitions: &Definitions,
        [preheader, block]: [Block; 2],
        machine: &Description,
    ) -> Self {
        let data = &function.blocks[block];
        let sum = |inst: &Inst| {
            Expander::new(function, definitions, machine.word).address(inst.address()?)
        };
        let (mut graph, accesses) = Self::build(&data.insts, FrameLayout::default(), machine, sum);
        graph.carry_registers(function, definitions, block, machine);
        graph.carry_banks(&data.insts, machine);
        let step = |reg: Reg| match definitions.of(reg)? {
            Definition::Phi(home, at) if home == block => {
                let counter =
                    Counter::of(function, definitions, &data.phis[at as usize], preheader);
                Some(counter.filter(|counter| counter.ty == machine.word.ty())?.step)
            }
            Definition::Inst(home, _) if home == block => None,
            _ => Some(0),
        };
        graph.carry_memory(&accesses, step);
        graph
    }

    /// What the instruction at this position waits for.
    pub fn of(&self, at: usize) -> &[Dependence] {
        &self.of[at]
    }

    /// Every edge, with the position of the instruction that waits.
    pub fn edges(&self) -> impl Iterator<Item = (usize, Dependence)> + Clone {
        let of_each = self.of.iter().enumerate();
        of_each.flat_map(|(at, edges)| edges.iter().map(move |&edge| (at, edge)))
    }

    /// Lets `later` issue no sooner than `earlier`.
    pub fn keep_order(&mut self, earlier: usize, later: usize) {
        self.of[later].push(Dependence::new(earlier, 0, 0));
    }

    fn build(
        region: &[Inst],
        frame: FrameLayout,
        machine: &Description,
        sum: impl Fn(&Inst) -> Option<Linear>,
    ) -> (Self, Vec<PlacedAccess>) {
        let mut histories = HashMap::<Resource, History>::with_capacity(region.len());
        let (mut of, mut accesses) = (Vec::with_capacity(region.len()), Vec::<PlacedAccess>::new());
        let after = |on: usize| Dependence::new(on, 0, 0);
        let result_of = |on: usize, resource| {
            Dependence::new(on, latency_of(&region[on], resource, machine), 0)
        };
        for (at, inst) in region.iter().enumerate() {
            let mut edges = SmallVec::new();
            let version = |resource| {
                histories.get(&resource).and_then(|history| history.writer).map_or(0, |at| at + 1)
            };
            if let Some(access) = Access::of(inst, frame, version) {
                let placed = PlacedAccess { at, access, sum: sum(inst) };
                for earlier in accesses.iter().filter(|earlier| earlier.access.conflicts(&access)) {
                    if earlier
                        .gap_to(&placed)
                        .is_none_or(|gap| earlier.access.overlaps(&access, gap))
                    {
                        edges.push(earlier.order_before(&placed, 0));
                    }
                }
                accesses.push(placed);
            }
            for resource in reads(inst) {
                let history = histories.entry(resource).or_default();
                edges.extend(history.writer.map(|on| result_of(on, resource)));
                history.readers.push(at);
            }
            for resource in writes(inst) {
                let history = histories.entry(resource).or_default();
                edges.extend(history.writer.replace(at).map(|on| result_of(on, resource)));
                edges.extend(history.readers.drain(..).filter(|&reader| reader != at).map(after));
            }
            if inst.is_call() || inst.action.is_terminator() {
                edges.extend((0..at).map(after));
            }
            of.push(edges);
        }
        (Self { of }, accesses)
    }

    /// A read of a phi waits for what the back edge brings, through any further phis.
    fn carry_registers(
        &mut self,
        function: &Function,
        definitions: &Definitions,
        block: Block,
        machine: &Description,
    ) {
        let data = &function.blocks[block];
        let source = |mut reg: Reg| {
            for distance in 0..=data.phis.len() as u32 {
                match definitions.of(reg)? {
                    Definition::Phi(home, at) if home == block => {
                        reg = data.phis[at as usize].input(block).reg()?;
                    }
                    Definition::Inst(home, at) if home == block && distance > 0 => {
                        let on = at as usize;
                        return Some(Dependence::new(
                            on,
                            data.insts[on].latency(machine),
                            distance,
                        ));
                    }
                    _ => break,
                }
            }
            None
        };
        for (edges, inst) in self.of.iter_mut().zip(&data.insts) {
            edges.extend(inst.uses().into_iter().filter_map(source));
        }
    }

    /// Banks and the stack pointer are not in SSA form.
    fn carry_banks(&mut self, insts: &[Inst], machine: &Description) {
        for (on, inst) in insts.iter().enumerate() {
            for written in writes(inst).filter(|written| !matches!(written, Resource::Register(_)))
            {
                for (at, other) in insts.iter().enumerate() {
                    if reads(other).contains(&written) || writes(other).any(|own| own == written) {
                        self.of[at].push(Dependence::new(on, inst.latency(machine), 1));
                        self.of[on].push(Dependence::new(at, 0, 1));
                    }
                }
            }
        }
    }

    /// `step` gives what a register gains in each iteration.
    fn carry_memory(&mut self, accesses: &[PlacedAccess], step: impl Fn(Reg) -> Option<i64>) {
        for earlier in accesses {
            let stride = earlier.sum.as_ref().and_then(|sum| sum.stride(&step));
            let stride = stride.filter(|&stride| i32::try_from(stride).is_ok());
            for later in accesses {
                if !earlier.access.conflicts(&later.access.in_another_iteration()) {
                    continue;
                }
                let distance = match earlier.gap_to(later).zip(stride) {
                    Some((gap, stride)) => first_overlap(earlier, later, gap, stride),
                    None => Some(1),
                };
                self.of[later.at]
                    .extend(distance.map(|distance| earlier.order_before(later, distance)));
            }
        }
    }
}

/// The fewest iterations, from 1, after which `later` touches a byte of `earlier`. It starts `gap`
/// bytes after it, and moves by `stride`.
fn first_overlap(
    earlier: &PlacedAccess,
    later: &PlacedAccess,
    gap: i64,
    stride: i64,
) -> Option<u32> {
    // How far it must move for its leading end to reach the other's bytes.
    let way = match stride {
        0.. => -i64::from(later.access.bytes) - gap,
        _ => gap - i64::from(earlier.access.bytes),
    };
    let distance = way.checked_div_euclid(stride.abs()).map_or(1, |whole| (whole + 1).max(1));
    earlier.access.overlaps(&later.access, gap + distance * stride).then_some(distance as u32)
}

#[cfg(test)]
mod tests {
    use tvm_isa::Machine;

    use super::*;
    use crate::mir::parse;

    /// The edges of a loop over `r.1`, as `later<-earlier@distance`, but for those of the counter.
    fn edges(step: i32, body: &str) -> String {
        let text = format!(
            "function f\nb0:\nr.0, r.9, p.8 = enter\nbr b1\nb1:\nr.1 = phi b0: #0, b1: r.2\n{}\n\
             r.2 = add.i64 r.1, #{step}\nbr p.8, b1, b2\nb2:\nret",
            body.replace("; ", "\n")
        );
        let (function, machine) = (parse(&text).unwrap().function, Machine::default());
        let (definitions, blocks) = (Definitions::new(&function), [0, 1].map(Block::from_u32));
        let graph = Dependences::of_loop(&function, &definitions, blocks, machine.description());
        let mut found = Vec::new();
        for at in 0..graph.of.len() - 2 {
            for edge in graph.of(at).iter().filter(|edge| edge.on < graph.of.len() - 2) {
                found.push(format!("{at}<-{}@{}", edge.on, edge.distance));
            }
        }
        found.join(" ")
    }

    #[test]
    fn a_store_reaches_the_load_that_is_three_elements_behind() {
        let body = "r.3 = ld.i32 [r.0+r.1*4]; st.i32 [r.0+r.1*4+12], #0";
        assert_eq!(edges(1, body), "0<-1@3");
        assert_eq!(edges(-1, body), "1<-0@3");
        assert_eq!(edges(2, body), "");
    }

    #[test]
    fn an_element_that_is_updated_in_place_binds_no_other_iteration() {
        assert_eq!(edges(1, "r.3 = ld.i32 [r.0+r.1*4]; st.i32 [r.0+r.1*4], #0"), "1<-0@0");
    }

    #[test]
    fn unrelated_pointers_keep_their_order_in_both_directions() {
        let body = "r.3 = ld.i32 [r.0+r.1*4]; st.i32 [r.9+r.1*4], #0";
        assert_eq!(edges(1, body), "0<-1@1 1<-0@0 1<-0@1");
    }

    #[test]
    fn a_value_comes_round_through_its_phis() {
        let body = "r.3 = phi b0: #0, b1: r.5; r.4 = phi b0: #0, b1: r.3; r.5 = neg.i64 r.4";
        assert_eq!(edges(1, body), "0<-0@2");
    }
}
