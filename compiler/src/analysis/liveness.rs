//! Which registers, or slots, are live at the ends of each block.
//!
//! Each is followed back from its uses, so the cost is the size of the answer.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::Cfg;
use crate::mir::{Block, Function, Inst, Reg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reference {
    Read,
    Write,
}

/// Each list is in rising order.
pub(crate) struct Liveness<T: Clone = Reg> {
    pub live_in: SecondaryMap<Block, Vec<T>>,
    pub live_out: SecondaryMap<Block, Vec<T>>,
}

impl Inst {
    /// Its reads, then its writes.
    #[inline]
    pub fn visit_references(&self, visit: &mut dyn FnMut(Reg, Reference)) {
        self.visit_uses(|reg| visit(reg, Reference::Read));
        self.defs().for_each(|reg| visit(reg, Reference::Write));
    }
}

impl Liveness {
    /// The function has no phis.
    pub fn of_registers(function: &Function, cfg: &Cfg) -> Self {
        Self::new(function, cfg, Inst::visit_references)
    }
}

impl<T: EntityRef + Ord> Liveness<T> {
    pub fn new(
        function: &Function,
        cfg: &Cfg,
        references: impl Fn(&Inst, &mut dyn FnMut(T, Reference)),
    ) -> Self {
        let (mut written_in, mut read_in) =
            (SecondaryMap::<T, Option<Block>>::new(), SecondaryMap::<T, Option<Block>>::new());
        let (mut exposed, mut writes) = (Vec::new(), Vec::new());
        for &block in &cfg.reverse_postorder {
            for inst in &function.blocks[block].insts {
                references(inst, &mut |item, reference| match reference {
                    _ if written_in[item] == Some(block) => {}
                    Reference::Write => {
                        written_in[item] = Some(block);
                        writes.push((item, block));
                    }
                    Reference::Read if read_in[item].replace(block) != Some(block) => {
                        exposed.push((item, block))
                    }
                    Reference::Read => {}
                });
            }
        }
        writes.retain(|&(item, _)| read_in[item].is_some());
        writes.sort_unstable();
        exposed.sort_unstable();
        let mut liveness = Self { live_in: SecondaryMap::new(), live_out: SecondaryMap::new() };
        let (mut killed, mut writes, mut pending) =
            (SecondaryMap::<Block, Option<T>>::new(), writes.into_iter().peekable(), Vec::new());
        for uses in exposed.chunk_by(|a, b| a.0 == b.0) {
            let item = uses[0].0;
            while let Some((_, block)) = writes.next_if(|write| write.0 == item) {
                killed[block] = Some(item);
            }
            let add =
                |list: &mut Vec<T>| (list.last() != Some(&item)).then(|| list.push(item)).is_some();
            pending.extend(uses.iter().map(|it| it.1));
            while let Some(block) = pending.pop() {
                if add(&mut liveness.live_in[block]) {
                    pending.extend(cfg.predecessors[block].iter().filter(|&&it| {
                        add(&mut liveness.live_out[it]) && killed[it] != Some(item)
                    }));
                }
            }
        }
        liveness
    }

    pub fn is_live_in(&self, block: Block, item: T) -> bool {
        self.live_in[block].binary_search(&item).is_ok()
    }

    pub fn is_live_out(&self, block: Block, item: T) -> bool {
        self.live_out[block].binary_search(&item).is_ok()
    }
}
