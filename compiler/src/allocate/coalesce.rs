//! Merges the two registers of a copy, unless they ever hold different values at once.

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;

use super::intervals::{Move, Point, Segment};
use super::pack::Widths;
use super::{Allocation, Round, rename};
use crate::mir::Reg;

type Range = BTreeMap<Point, Segment>;

/// Gives the analyses if they still hold, because nothing was merged.
pub(super) fn coalesce(
    allocation: &mut Allocation,
    mut widths: Option<&mut Widths>,
) -> Option<Round> {
    let function = &*allocation.function;
    let is_candidate = |dest, source| function.is_virtual(dest) && function.is_virtual(source);
    function
        .insts()
        .filter_map(|inst| inst.as_copy())
        .find(|&(dest, source)| is_candidate(dest, source))?;
    let round = allocation.analyze();
    let intervals = &round.intervals.of;
    let (mut leaders, mut ranges) =
        (SecondaryMap::<Reg, Option<Reg>>::new(), SecondaryMap::<Reg, Range>::new());
    let leader = |leaders: &SecondaryMap<Reg, Option<Reg>>, reg| {
        std::iter::successors(Some(reg), |&it| leaders[it]).last().unwrap_or(reg)
    };
    let mut merged = false;
    for &Move { dest, source, .. } in &round.intervals.copies {
        // A constant with other uses stays apart, so that it can be recomputed.
        let is_shared_constant = intervals[source].is_recomputable && intervals[source].size() > 2;
        let mut pair = [dest, source].map(|reg| leader(&leaders, reg));
        if !is_candidate(dest, source) || is_shared_constant || pair[0] == pair[1] {
            continue;
        }
        for reg in pair {
            if ranges[reg].is_empty() {
                ranges[reg] = intervals[reg]
                    .segments
                    .iter()
                    .map(|segment| (segment.start, *segment))
                    .collect();
            }
        }
        pair.sort_by_key(|&reg| ranges[reg].len());
        let [small, large] = pair;
        let agrees = |segment: &Segment| {
            overlapping(&ranges[large], segment)
                .all(|other| other.value.is_some() && other.value == segment.value)
        };
        if ranges[small].values().all(agrees) {
            std::mem::take(&mut ranges[small])
                .into_values()
                .for_each(|segment| add(&mut ranges[large], segment));
            widths.iter_mut().for_each(|widths| widths[large] = widths[large].join(widths[small]));
            (leaders[small], merged) = (Some(large), true);
        }
    }
    if !merged {
        return Some(round);
    }
    rename(allocation.function, |reg| leader(&leaders, reg));
    None
}

fn overlapping<'a>(range: &'a Range, segment: &Segment) -> impl Iterator<Item = Segment> + use<'a> {
    let start = segment.start;
    range.range(..segment.end).rev().map(|it| *it.1).take_while(move |other| other.end > start)
}

fn add(range: &mut Range, mut segment: Segment) {
    for other in overlapping(range, &segment).collect::<Vec<_>>() {
        range.remove(&other.start);
        (segment.start, segment.end) = (segment.start.min(other.start), segment.end.max(other.end));
    }
    range.insert(segment.start, segment);
}
