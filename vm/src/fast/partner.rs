//! What the driver offers to compiled code, which takes over at an edge and hands back anywhere.

use super::driver::{Driver, Ending};
use super::encode::Handover;
use super::raw::Exit;
use crate::call_graph::CallGraph;
use crate::guest::{Guest, Halt, Served, Site};
use crate::load::{Blamed, Image, PacketId, Service};
use crate::lower::{EdgeId, Origin, PassageId, Passages, Point, StateId, Version};
use crate::memory::Memory;

pub(crate) struct Parts<'a> {
    pub image: &'a Image<'a>,
    pub guest: &'a mut Guest,
    pub memory: &'a mut Memory,
    pub passages: Option<&'a mut Passages>,
    pub calls: Option<&'a mut CallGraph>,
}

impl Driver<'_, '_> {
    #[inline]
    pub fn parts(&mut self) -> Parts<'_> {
        let Self { image, guest, memory, code, .. } = self;
        let meter = code.meter();
        Parts {
            image,
            guest,
            memory,
            passages: meter.passages.as_mut(),
            calls: meter.calls.as_mut(),
        }
    }

    #[inline]
    pub fn last_edge(&self) -> EdgeId {
        self.code.last_edge()
    }

    #[inline]
    pub fn charged(&self) -> u64 {
        self.charged
    }

    #[inline]
    pub fn set_charged(&mut self, cycles: u64) {
        self.charged = cycles;
    }

    pub fn times_followed(&self, edge: EdgeId) -> u64 {
        self.code.times_followed(edge)
    }

    pub fn add_followed(&mut self, edge: EdgeId, times: u64) {
        self.code.add_followed(edge, times);
    }

    /// The handlers come back after each edge that is diverted.
    pub fn divert(&mut self, edge: EdgeId, is_diverted: bool) {
        self.code.divert(edge, is_diverted);
    }

    /// Follows `edge`, from a transfer that has been reached in the state `after`.
    pub fn leave_by(&mut self, edge: EdgeId, after: StateId) {
        if let Some(passages) = self.parts().passages {
            passages.arrive(after);
        }
        self.follow(edge);
    }

    /// Stands at the transfer that ends the stretch after `edge`.
    fn reach_transfer(&mut self, edge: EdgeId, passage: Option<PassageId>) -> Origin {
        self.code.set_last_edge(edge);
        if let Some((passages, id)) = self.parts().passages.zip(passage) {
            passages.end(id);
        }
        Origin { packet: self.edges.next_transfer(edge), blamed: Blamed::Transfer }
    }

    pub fn make_transfer(
        &mut self,
        edge: EdgeId,
        passage: Option<PassageId>,
        selector: u64,
    ) -> Result<(), Ending> {
        let origin = self.reach_transfer(edge, passage);
        self.answer(Exit::Transfer, selector, |_| Handover { origin, bank: None })
    }

    /// Carries out the call in `packet`, which names a function of the host, but does not return from it.
    pub fn call_host(&mut self, packet: PacketId, is_counted: bool) -> Result<Served, Halt> {
        let function = self.image.host_callee(packet).expect("it has been compiled as such a call");
        let version = if is_counted { Version::Counted } else { Version::Uncounted };
        let resume = self.edges.exits(version, packet).returned.map_or(0, EdgeId::as_u32);
        self.serve(Site { packet, resume }, Service::Host(function), is_counted)
    }

    /// Goes on from [`Self::call_host`].
    pub fn end_host_call(
        &mut self,
        edge: EdgeId,
        passage: Option<PassageId>,
        served: Result<Served, Halt>,
    ) -> Result<(), Ending> {
        let origin = self.reach_transfer(edge, passage);
        served
            .and_then(|served| self.return_from(served))
            .map_err(|halt| self.ending(halt, Exit::Transfer, origin))
    }

    /// Stands in the block at `point`, which comes after `edge`. A block that has a point only by
    /// the start of a function or by a return has nothing before it to fetch.
    pub fn go_back_into(&mut self, edge: EdgeId, passage: Option<PassageId>, point: Point) {
        self.code.set_last_edge(edge);
        self.code.set_position(*self.positions[self.edges[edge].version as usize].of(point));
        let packet: Option<PacketId> =
            if let Point::Packet(first) = point { Some(first) } else { None };
        let Parts { image, passages, .. } = self.parts();
        let extra =
            passages.zip(passage).map_or(0, |(passages, id)| passages.suspend(image, id, packet));
        self.charged = self.charged.wrapping_add_signed(-extra);
    }
}
