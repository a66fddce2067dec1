//! Finds the accesses of a loop whose addresses move by a constant in each iteration.
//!
//! Those whose addresses differ by a short constant form one stream, which one pointer can serve.

use hashbrown::HashMap;
use tvm_isa::internal::{Description, Op};

use crate::analysis::{Atom, Counter, Definitions, Expander, Linear, Loops, Span, Term};
use crate::mir::{Block, Function, Reg};

/// A loop with more is left as it is.
const MOST_STREAMS: usize = 32;

pub(super) struct Member {
    pub block: Block,
    pub at: usize,
    /// From the stream's address.
    pub offset: i32,
}

pub(super) struct Stream {
    /// In terms of the counters, and of what was computed before the loop.
    pub address: Linear,
    /// The same, with that looked into as well.
    whole: Linear,
    pub stride: i64,
    pub members: Vec<Member>,
    /// Every iteration that goes round again has accessed it.
    pub is_always_accessed: bool,
}

pub(super) struct Streams {
    pub all: Vec<Stream>,
    /// Those of the word's type, by their phis.
    pub counters: HashMap<Reg, Counter>,
}

impl Stream {
    /// The counter that points at it already.
    pub fn pointer(&self) -> Option<Reg> {
        match self.address.terms[..] {
            [Term { atom: Atom::Reg(reg), factor: 1 }] => Some(reg),
            _ => None,
        }
    }
}

impl Streams {
    /// `blocks` are those of the loop.
    pub fn find(
        function: &Function,
        definitions: &Definitions,
        loops: &Loops,
        span: Span,
        blocks: &[Block],
        machine: &Description,
    ) -> Self {
        let phis = function.blocks[span.header].phis.iter();
        let counters =
            phis.filter_map(|phi| Counter::of(function, definitions, phi, span.preheader));
        let counters = counters.filter(|counter| counter.ty == machine.word.ty());
        let mut streams = Self {
            all: Vec::new(),
            counters: counters.map(|counter| (counter.current, counter)).collect(),
        };
        let is_inside = |block| loops.contains(span.id, block);
        for &block in blocks {
            for (at, inst) in function.blocks[block].insts.iter().enumerate() {
                let expander = || Expander::new(function, definitions, machine.word);
                let sums = inst.address().filter(|_| !inst.is(Op::Lea)).and_then(|address| {
                    expander().within(&is_inside).address(address).zip(expander().address(address))
                });
                let Some((address, whole)) = sums else { continue };
                let varies = |reg| definitions.block(reg).is_none_or(is_inside);
                if let Some(stride) = streams.stride(&address, varies) {
                    let is_always_accessed =
                        inst.guard.is_none() && [span.header, span.latch].contains(&block);
                    let members = vec![Member { block, at, offset: 0 }];
                    streams.add(
                        Stream { address, whole, stride, members, is_always_accessed },
                        machine,
                    );
                }
            }
        }
        streams
    }

    fn stride(&self, address: &Linear, varies: impl Fn(Reg) -> bool) -> Option<i64> {
        let step = |reg| if varies(reg) { Some(self.counters.get(&reg)?.step) } else { Some(0) };
        address.stride(step).filter(|&stride| (1..1 << 20).contains(&stride.unsigned_abs()))
    }

    /// `new` has one member.
    fn add(&mut self, new: Stream, machine: &Description) {
        let gap = |stream: &Stream| new.whole.constant.wrapping_sub(stream.whole.constant);
        let is_near = |stream: &&mut Stream| {
            stream.whole.terms == new.whole.terms
                && machine.immediates.fits_offset(gap(stream).saturating_mul(2))
        };
        if let Some(stream) = self.all.iter_mut().find(is_near) {
            stream.members.push(Member { offset: gap(stream) as i32, ..new.members[0] });
            stream.is_always_accessed |= new.is_always_accessed;
        } else if self.all.len() < MOST_STREAMS {
            self.all.push(new);
        }
    }
}
