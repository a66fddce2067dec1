//! Chooses among the fits of one block, and rewrites it.
//!
//! Offers are weighed from the last instruction up, the largest first, and one is taken if the block
//! then costs no more. Several may be needed before any gain shows, so a tie is taken too, and the
//! whole is dropped unless it gains.

use std::cmp::Reverse;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use smallvec::SmallVec;
use tvm_isa::internal::{Description, Op};

use super::fit::Fit;
use crate::analysis::{Dependence, Dependences};
use crate::cost::{self, Load};
use crate::mir::{Action, Block, FrameLayout, Function, Inst, Operand, Phi, Reg};

/// A longer block is weighed in stretches of this many instructions, without the loop round it.
const STRETCH: usize = 192;
/// How far apart the two results of one instruction may have been computed.
const REACH: usize = 64;
/// Of those that end at one instruction.
const MOST_OFFERS: usize = 4;

/// An instruction, or some rounds of it, that could stand for those at `replaced`.
struct Offer {
    insts: Vec<Inst>,
    replaced: SmallVec<[usize; 2]>,
    /// It goes just before this position.
    place: usize,
    members: usize,
}

struct Draft<'a, 'u> {
    machine: &'a Description,
    insts: &'a [Inst],
    block: Block,
    phis: &'a [Phi],
    uses: &'u SecondaryMap<Reg, u32>,
    /// The offers that are taken.
    taken: Vec<&'a Offer>,
}

/// Says whether it has changed the block. `uses` stays at least the true counts.
pub(super) fn use_best(
    function: &mut Function,
    block: Block,
    fits: &[Fit],
    uses: &mut SecondaryMap<Reg, u32>,
    machine: &Description,
) -> bool {
    if fits.is_empty() {
        return false;
    }
    let data = function.blocks[block].clone();
    let mut offers = offers(function, &data.insts, fits, machine);
    offers.sort_by_key(|offer| Reverse((offer.last(), offer.members)));
    let mut taken = Vec::new();
    for stretch in offers.chunk_by(|a, b| a.last() / STRETCH == b.last() / STRETCH) {
        let middle = stretch[0].last() / STRETCH * STRETCH;
        let range = middle.saturating_sub(REACH)..data.insts.len().min(middle + STRETCH);
        let is_free = |offer: &&Offer| {
            taken.iter().rev().take(STRETCH).all(|other: &&Offer| {
                !other.clashes(offer) && !other.depends_on_place_of(offer, &data.insts)
            })
        };
        let stretch: Vec<_> = stretch.iter().filter(is_free).collect();
        let draft =
            Draft { machine, insts: &data.insts, block, phis: &data.phis, uses, taken: Vec::new() };
        taken.extend(draft.best_of(&stretch, range));
    }
    let mut insts = Vec::new();
    for mut inst in rewritten(&data.insts, 0..data.insts.len(), &taken) {
        if let Action::Own(meaning) = inst.action.clone() {
            for (source, ty) in inst.sources.iter_mut().zip(&meaning.sources) {
                if source.is_constant() {
                    let reg = function.new_reg(ty.class());
                    insts.push(function.assignment(reg, *source, machine).at(inst.location));
                    *source = reg.into();
                }
            }
        }
        insts.push(inst);
    }
    for inst in taken.iter().flat_map(|offer| &offer.insts) {
        inst.visit_uses(|reg| uses[reg] += 1);
    }
    function.blocks[block].insts = insts;
    !taken.is_empty()
}

impl Offer {
    fn last(&self) -> usize {
        self.replaced[self.replaced.len() - 1]
    }

    fn clashes(&self, other: &Self) -> bool {
        self.replaced.iter().any(|at| other.replaced.contains(at))
    }

    /// Whether either reads a result that the other would give only after its place.
    fn depends_on_place_of(&self, other: &Self, insts: &[Inst]) -> bool {
        let reads = |reader: &Self, writer: &Self| {
            writer.place >= reader.place
                && writer
                    .replaced
                    .iter()
                    .any(|&at| reader.insts[0].sources.contains(&insts[at].dests[0]))
        };
        reads(self, other) || reads(other, self)
    }
}

/// Each fit by itself, and each pair that gives both results of an instruction.
fn offers(
    function: &mut Function,
    insts: &[Inst],
    fits: &[Fit],
    machine: &Description,
) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (number, last) in
        fits.iter().enumerate().filter(|(_, fit)| !is_addressing(insts, fit, machine))
    {
        let near = fits[..number].iter().rev().take_while(|first| first.at + REACH > last.at);
        let pairs = near.filter(|first| {
            first.at < last.at && first.meaning == last.meaning && first.result != last.result
        });
        offers.extend(pairs.filter_map(|first| offer(function, insts, &[first, last])));
        offers.extend(offer(function, insts, &[last]));
    }
    offers
}

/// Whether it is a sum that the next accesses can take as their address for nothing.
fn is_addressing(insts: &[Inst], fit: &Fit, machine: &Description) -> bool {
    let root = &insts[fit.at];
    let is_base = |inst: &Inst| {
        inst.address().is_some_and(|address| {
            Operand::from(address).regs().any(|reg| Some(reg) == root.dest())
        })
    };
    let mut before = insts[..fit.at].iter().rev().take(REACH);
    let is_shift = |inst: &Inst| {
        inst.is(Op::Shl)
            && matches!(inst.sources[1], Operand::Int(0..=3))
            && root.sources.contains(&inst.dests[0])
    };
    machine.has.scaled_address
        && root.is(Op::Add)
        && fit.members == 2
        && before.any(is_shift)
        && insts[fit.at..].iter().take(REACH).any(is_base)
}

/// `fits` are in the order of the block.
fn offer(function: &mut Function, insts: &[Inst], fits: &[&Fit]) -> Option<Offer> {
    let (first, last) = (fits[0], fits[fits.len() - 1]);
    let meaning = last.meaning;
    let mut sources = Vec::new();
    for ((&early, &late), ty) in first.sources.iter().zip(&last.sources).zip(&meaning.sources) {
        if early.zip(late).is_some_and(|(early, late)| early != late) {
            return None;
        }
        sources.push(early.or(late).unwrap_or(Operand::zero(ty.class())));
    }
    // It must follow its sources, and come before what reads the earlier result.
    let is_source = |&at: &usize| insts[at].defs().any(|reg| sources.contains(&reg.into()));
    let place = (first.at..last.at).rfind(is_source).map_or(first.at, |at| at + 1);
    let early = insts[first.at].dest()?;
    let is_obstacle = |inst: &Inst| inst.reads_cycles() || inst.is_call();
    if sources.contains(&early.into())
        || insts[first.at..place].iter().any(|inst| inst.uses().contains(&early))
        || insts[first.at..last.at].iter().any(is_obstacle)
    {
        return None;
    }
    let dests = meaning.results.iter().enumerate().map(|(result, ty)| {
        let fit = fits.iter().find(|fit| fit.result == result);
        fit.map_or_else(|| function.new_reg(ty.class()).into(), |fit| insts[fit.at].dests[0])
    });
    let mut own =
        Inst::new(Action::Own(meaning.clone()), dests, sources).at(insts[last.at].location);
    let mut rounds = Vec::new();
    for _ in 1..last.rounds.count {
        let between = function.new_reg_like(early).into();
        rounds.push(Inst { dests: [between].into(), ..own.clone() });
        own.sources[last.rounds.source] = between;
    }
    rounds.push(own);
    Some(Offer {
        insts: rounds,
        replaced: fits.iter().map(|fit| fit.at).collect(),
        place,
        members: fits.iter().map(|fit| fit.members).sum(),
    })
}

fn rewritten(insts: &[Inst], range: std::ops::Range<usize>, taken: &[&Offer]) -> Vec<Inst> {
    let mut places: Vec<SmallVec<[&Inst; 1]>> =
        insts[range.clone()].iter().map(|inst| [inst].into()).collect();
    for at in taken.iter().flat_map(|offer| &offer.replaced) {
        places[at - range.start].clear();
    }
    for offer in taken {
        places[offer.place - range.start].insert_many(0, &offer.insts);
    }
    places.into_iter().flatten().cloned().collect()
}

impl<'a> Draft<'a, '_> {
    fn best_of(mut self, offers: &[&'a Offer], range: std::ops::Range<usize>) -> Vec<&'a Offer> {
        let (mut code, mut least) = self.weighed(range.clone());
        let plain = least;
        for rivals in offers.chunk_by(|a, b| a.last() == b.last()) {
            let is_live = |at: &usize| {
                code.iter()
                    .any(|inst| inst.dests == self.insts[*at].dests && inst.opcode().is_some())
            };
            let is_open = |offer: &&&Offer| {
                offer.replaced.iter().all(is_live)
                    && !self.taken.iter().any(|other| other.depends_on_place_of(offer, self.insts))
            };
            let (mut best, open) =
                (None, rivals.iter().filter(is_open).take(MOST_OFFERS).collect::<Vec<_>>());
            for &offer in open {
                self.taken.push(offer);
                let (new, cycles) = self.weighed(range.clone());
                self.taken.pop();
                if cycles < least || (cycles == least && best.is_none()) {
                    (best, least) = (Some((offer, new)), cycles);
                }
            }
            if let Some((offer, new)) = best {
                self.taken.push(offer);
                code = new;
            }
        }
        if least < plain { self.taken } else { Vec::new() }
    }

    /// The code without what has died, and its cycles.
    fn weighed(&self, range: std::ops::Range<usize>) -> (Vec<Inst>, f32) {
        let mut change = HashMap::<Reg, i64>::new();
        for offer in &self.taken {
            for inst in &offer.insts {
                inst.visit_uses(|reg| *change.entry(reg).or_default() += 1);
            }
            for &at in &offer.replaced {
                self.insts[at].visit_uses(|reg| *change.entry(reg).or_default() -= 1);
            }
        }
        let mut code = rewritten(self.insts, range.clone(), &self.taken);
        code.reverse();
        code.retain(|inst| {
            let is_read = |reg| i64::from(self.uses[reg]) + change.get(&reg).unwrap_or(&0) > 0;
            let is_live = inst.has_effect() || inst.defs().any(is_read);
            if !is_live {
                inst.visit_uses(|reg| *change.entry(reg).or_default() -= 1);
            }
            is_live && !inst.is_call()
        });
        code.reverse();
        let is_loop = range.len() == self.insts.len()
            && self.insts[range.end - 1].action.successors().contains(&self.block);
        let (load, chain) = (
            Load::of(&code, self.machine).cycles(self.machine),
            cost::straight(&code, self.machine),
        );
        let bound = if is_loop { load.max(self.recurrence(&code)) } else { chain };
        // Of two that are bound alike, the one with less to do and less to wait for is better.
        (code, bound + load / 4.0 + chain / 64.0)
    }

    /// A sum can be split into several, so it is taken to wait for no more than an addition.
    fn recurrence(&self, code: &[Inst]) -> f32 {
        let graph = Dependences::of_region(code, FrameLayout::default(), self.machine);
        let mut edges: Vec<_> = graph.edges().collect();
        for phi in self.phis {
            let next = phi.input(self.block);
            let Some(on) = code.iter().position(|inst| inst.dests.contains(&next)) else {
                continue;
            };
            for at in (0..code.len()).filter(|&at| code[at].uses().contains(&phi.dest)) {
                let is_sum =
                    at == on && code[at].accumulated().is_some_and(|(sum, _)| sum == phi.dest);
                let cycles =
                    if is_sum { self.machine.latency.alu } else { code[on].latency(self.machine) };
                edges.push((at, Dependence::new(on, cycles, 1)));
            }
        }
        edges.sort_by_key(|&(at, _)| at);
        cost::recurrence(code.len(), edges.iter().copied())
    }
}
