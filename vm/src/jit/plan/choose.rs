//! How much of a function to compile.
//!
//! All of it that is hot, if there is the budget. Otherwise its hottest blocks, if they hold enough of
//! the work. What they save then pays for the rest.

use std::cmp::Reverse;

use hashbrown::HashSet;

use super::body::{BlockId, Body, Way};
use super::explore::{Limits, explore};
use super::region::Region;
use super::survey::{Survey, Weights};

/// Of passing control to compiled code and back, in operations of `fast`.
pub(in crate::jit) const CROSSING: u64 = 40;
/// Cranelift's time grows faster than a function's size.
const LARGEST_SIZE: u64 = 60_000;
/// An edge is hot if the hottest block has run at most so many times as often.
const HOT_RATIO: u64 = 1 << 12;

pub(in crate::jit) enum Choice {
    Compile(Box<Region>),
    /// Nothing worth having is within the size. All that is hot has about this one.
    Wait {
        size: u64,
    },
    /// The old region has all that is hot.
    Keep,
}

pub(in crate::jit) fn choose(
    body: Body,
    survey: &mut Survey,
    affordable: u64,
    old: Option<&Region>,
) -> Choice {
    let (weights, most_size) = (survey.weights(&body), affordable.min(LARGEST_SIZE));
    let Thresholds { hot, fitting: mut least_times, hot_size } =
        thresholds(&body, &weights, most_size, survey.foresees);
    // Copies of blocks, for other states, may still make it too large.
    let graph = loop {
        match explore(&body, survey, &weights, Limits { least_times, most_size }) {
            Some(graph) => break graph,
            None => least_times = (2 * least_times).max(1),
        }
    };
    let region = Region::new(body, graph);
    if least_times == hot {
        let has_more = !ways(&region).is_subset(&old.map(ways).unwrap_or_default());
        return if has_more { Choice::Compile(Box::new(region)) } else { Choice::Keep };
    }
    let all: i64 =
        region.body.blocks.iter().map(|(id, block)| work(weights[id], block.micros.len())).sum();
    let before = old.map_or(0, |old| saving(old, survey, &weights).max(0));
    // A part must save a third of what the old region leaves to `fast`.
    if 3 * (saving(&region, survey, &weights) - before) > all - before {
        return Choice::Compile(Box::new(region));
    }
    if affordable >= LARGEST_SIZE { Choice::Keep } else { Choice::Wait { size: hot_size } }
}

/// How often a block must have run.
struct Thresholds {
    hot: u64,
    /// To be one of the hottest, which fit the size together. It is no less than `hot`.
    fitting: u64,
    /// The size of all the hot blocks.
    hot_size: u64,
}

fn thresholds(body: &Body, weights: &Weights, most_size: u64, all_are_hot: bool) -> Thresholds {
    let mut blocks: Vec<_> = body.blocks.keys().map(|id| (weights[id], body.size(id))).collect();
    blocks.sort_unstable_by_key(|&(weight, _)| Reverse(weight));
    let (hottest, _) = blocks[0];
    let hot = if all_are_hot { 0 } else { (hottest / HOT_RATIO).max(1) };
    let (mut fitting, mut hot_size) = (hot, 0);
    for &(weight, size) in blocks.iter().take_while(|&&(weight, _)| weight >= hot) {
        hot_size += size;
        if hot_size > most_size {
            fitting = fitting.max(weight + 1);
        }
    }
    Thresholds { hot, fitting, hot_size }
}

#[derive(PartialEq, Eq, Hash)]
enum WayIn {
    Entry(BlockId),
    Leg(u32),
}

fn ways(region: &Region) -> HashSet<WayIn> {
    let legs = region.arcs.values().filter_map(|arc| Some(WayIn::Leg(arc.leg?.number())));
    region.entries().map(|node| WayIn::Entry(region.nodes[node].block)).chain(legs).collect()
}

fn work(times: u64, micros: usize) -> i64 {
    times.saturating_mul(micros as u64 + 1).min(1 << 44) as i64
}

/// The operations that it would have taken from `fast` so far, less the cost of leaving it.
fn saving(region: &Region, survey: &Survey, weights: &Weights) -> i64 {
    let blocks: HashSet<_> = region.nodes.values().map(|node| node.block).collect();
    let edges: HashSet<_> = region.arcs.values().filter_map(|arc| Some(arc.leg?.edge)).collect();
    let of_block = |&block| {
        let leaving = region.body.ways(block).into_iter().map(|way| match way {
            Way::Edge(edge) if !edges.contains(&edge) => survey.times(edge),
            _ => 0,
        });
        work(weights[block], region.body.blocks[block].micros.len())
            - work(leaving.sum(), CROSSING as usize)
    };
    blocks.iter().map(of_block).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jit::plan::fixture::{DIAMOND_LOOP, with_survey};
    use crate::lower::Event;

    /// With a thousand trips for each call.
    fn chosen(affordable: u64, keeps_old: bool) -> Choice {
        let mut choice = Choice::Keep;
        with_survey(DIAMOND_LOOP, |body, mut survey| {
            let back = survey
                .edges
                .all()
                .iter()
                .rfind(|(_, edge)| matches!(edge.event, Event::BranchTo(_)));
            survey.followed.insert(back.unwrap().0, 10_000);
            survey.foresees = false;
            choice = choose(body(), &mut survey, affordable, None);
            if let (Choice::Compile(old), true) = (&choice, keeps_old) {
                choice = choose(body(), &mut survey, affordable, Some(old));
            }
        });
        choice
    }

    #[test]
    fn a_small_budget_buys_only_the_loop_and_a_smaller_one_nothing() {
        let Choice::Compile(all) = chosen(1000, false) else { panic!("it is all hot") };
        let Choice::Compile(part) = chosen(all.size - 5, false) else { panic!("the loop fits") };
        assert!(all.prologue.is_some() && part.prologue.is_none());
        assert!(matches!(chosen(5, false), Choice::Wait { .. }));
    }

    #[test]
    fn nothing_is_compiled_twice() {
        assert!(matches!(chosen(1000, true), Choice::Keep));
    }
}
