//! Finds the nodes of a region, depth first along the edges that have been followed often enough.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::body::{BlockId, Body, Way};
use super::region::{Arc, ArcId, Graph, Leg, Node, NodeId, Prologue};
use super::survey::{Survey, Weights};
use crate::lower::{Called, Departure, EdgeId, End, Event, StateId};

/// An edge into a further copy of a block leaves the region instead.
const MOST_COPIES: u8 = 4;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// An edge that has been followed less often leaves the region.
    pub least_times: u64,
    pub most_size: u64,
}

/// `None` if it grows too large.
pub(super) fn explore(
    body: &Body,
    survey: &mut Survey,
    weights: &Weights,
    limits: Limits,
) -> Option<Graph> {
    let (graph, known, copies) = Default::default();
    let mut explorer = Explorer { body, survey, weights, limits, graph, known, copies };
    explorer.explore().map(|()| explorer.graph)
}

struct Explorer<'a, 's> {
    body: &'a Body,
    survey: &'a mut Survey<'s>,
    weights: &'a Weights,
    limits: Limits,
    graph: Graph,
    known: HashMap<(BlockId, StateId), NodeId>,
    copies: SecondaryMap<BlockId, u8>,
}

impl Explorer<'_, '_> {
    fn explore(&mut self) -> Option<()> {
        let (edges, copy) = (self.survey.edges, self.body.copy);
        let edge = edges.to_function(copy.version(), copy.function());
        if self.weights[BlockId::FIRST] >= self.limits.least_times
            && let Some(step) = self.survey.step(edge, StateId::IDLE)
        {
            let node = self.search(BlockId::FIRST, step.after)?;
            let cycles = step.cycles - i64::from(edges.penalty(edge));
            self.graph.prologue =
                Some(Prologue { node, leg: Leg { edge, passage: step.passage }, cycles });
        }
        let hot =
            self.survey.followed.iter().filter(|&(_, &times)| times >= self.limits.least_times);
        let mut roots: Vec<_> =
            hot.map(|(&edge, _)| (self.body.landing(edges, edge), edge.as_u32())).collect();
        roots.sort_unstable();
        for (block, edge) in roots {
            let edge = EdgeId::from_u32(edge);
            if self.copies[block] == 0
                && let Some(step) = self.survey.step(edge, self.survey.state_before(edge))
            {
                self.search(block, step.after)?;
            }
        }
        Some(())
    }

    /// Adds an entry, and all that it leads to.
    fn search(&mut self, block: BlockId, after: StateId) -> Option<NodeId> {
        let root = self.add_node(block, after);
        self.graph.nodes[root].is_entry = true;
        let mut path = vec![(root, self.ways(block))];
        while let Some((from, ways)) = path.last_mut() {
            let from = *from;
            let Some(&way) = ways.get(self.graph.nodes[from].ways.len()) else {
                self.graph.postorder.push(from);
                path.pop();
                continue;
            };
            let first_new = self.graph.nodes.next_key();
            let arc = self.add_arc(from, way);
            self.graph.nodes[from].ways.push(arc);
            if let Some(new) = self.graph.nodes.get(first_new) {
                path.push((first_new, self.ways(new.block)));
            }
            if self.graph.size > self.limits.most_size {
                return None;
            }
        }
        Some(root)
    }

    /// Those that compiled code can take.
    fn ways(&self, block: BlockId) -> SmallVec<[Way; 2]> {
        let is_left = match self.body.blocks[block].end {
            End::Transfer(packet, Departure::Call { callee: Called::Service, .. }) => {
                self.survey.image.host_callee(packet).is_none()
            }
            _ => false,
        };
        if is_left || self.body.reads_cycles(block) {
            SmallVec::new()
        } else {
            self.body.ways(block)
        }
    }

    fn add_node(&mut self, block: BlockId, after: StateId) -> NodeId {
        self.graph.size += self.body.size(block);
        self.copies[block] = self.copies[block].saturating_add(1);
        let id = self.graph.nodes.push(Node {
            block,
            after,
            weight: self.weights[block],
            ways: SmallVec::new(),
            incoming: SmallVec::new(),
            is_loop_head: false,
            is_entry: false,
            leg: None,
        });
        self.known.insert((block, after), id);
        id
    }

    /// A return from the host costs the host's call in the place of the edge's penalty.
    fn host_surcharge(&self, edge: EdgeId) -> i64 {
        let Survey { image, edges, .. } = *self.survey;
        match edges[edge].event {
            Event::Return(call) if image.host_callee(call).is_some() => {
                i64::from(image.machine.latency.host_call) - i64::from(edges.penalty(edge))
            }
            _ => 0,
        }
    }

    /// `None` if the way leaves the region.
    fn add_arc(&mut self, from: NodeId, way: Way) -> Option<ArcId> {
        let Node { after, weight, .. } = self.graph.nodes[from];
        let (place, leg, cycles, weight) = match way {
            Way::Fall(next) => ((next, after), None, 0, weight.min(self.weights[next])),
            Way::Edge(edge) if self.survey.times(edge) < self.limits.least_times => return None,
            Way::Edge(edge) => {
                let step = self.survey.step(edge, after)?;
                let place = (self.body.landing(self.survey.edges, edge), step.after);
                let cycles = step.cycles + self.host_surcharge(edge);
                (place, Some(Leg { edge, passage: step.passage }), cycles, step.times)
            }
        };
        let (block, after) = place;
        let to = match self.known.get(&place) {
            Some(&to) => to,
            None if leg.is_some() && self.copies[block] >= MOST_COPIES => return None,
            None => self.add_node(block, after),
        };
        self.graph.size += 1;
        Some(self.graph.arcs.push(Arc { from, to, leg, cycles, weight }))
    }
}
