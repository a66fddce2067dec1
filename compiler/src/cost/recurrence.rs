//! The least cycles between two iterations that the dependences round a loop allow.
//!
//! An interval is possible if no circle of edges takes longer than its distance gives it. Longest
//! paths then settle, which the method of Bellman and Ford shows. The least is found by halving.

use crate::analysis::Dependence;

/// Intervals are counted in these parts of a cycle.
pub(crate) const PARTS: u32 = 4;

/// `edges` are in the order of the `count` instructions that wait.
pub(crate) fn recurrence(
    count: usize,
    edges: impl Iterator<Item = (usize, Dependence)> + Clone,
) -> f32 {
    let carried = edges.clone().filter(|(_, edge)| edge.distance > 0).count();
    let settles = |interval: u32| {
        let mut start = vec![0_i64; count];
        (0..carried.min(count) + 2).any(|_| {
            let mut has_moved = false;
            for (at, edge) in edges.clone() {
                let wait =
                    i64::from(edge.cycles * PARTS) - i64::from(edge.distance) * i64::from(interval);
                has_moved |= start[edge.on] + wait > start[at];
                start[at] = start[at].max(start[edge.on] + wait);
            }
            !has_moved
        })
    };
    let longest = edges.clone().map(|(_, edge)| edge.cycles).max().unwrap_or(0);
    let (mut low, mut high) = (0, longest * PARTS * count as u32);
    while low < high {
        let middle = low.midpoint(high);
        if settles(middle) { high = middle } else { low = middle + 1 }
    }
    low as f32 / PARTS as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slowest_circle_decides() {
        let edge = |at, on, cycles, distance| (at, Dependence::new(on, cycles, distance));
        let edges = [edge(0, 1, 4, 2), edge(1, 0, 3, 0), edge(2, 2, 1, 1)];
        assert_eq!(recurrence(3, edges.into_iter()), 3.5);
        assert_eq!(recurrence(3, edges[1..].iter().copied()), 1.0);
    }
}
