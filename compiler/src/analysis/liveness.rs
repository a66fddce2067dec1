//! Which registers, or slots, are live at the ends of each block.
//!
//! Each is followed back from its uses, so the cost is the size of the answer.

use cranelift_entity::EntityRef;

use super::Cfg;
use crate::mir::{Block, Function, Inst, Reg};
use crate::table::side_table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reference {
    Read,
    Write,
}

pub(crate) struct Liveness<T = Reg> {
    pub live_in: Lists<T>,
    pub live_out: Lists<T>,
}

/// A list in rising order for each block, all in one allocation.
pub(crate) struct Lists<T> {
    items: Vec<T>,
    /// Where each block's list starts, and then where the last one ends.
    starts: Vec<usize>,
}

impl<T: EntityRef> Lists<T> {
    /// `members` are in the order of their items.
    fn new(blocks: usize, members: &[(Block, T)]) -> Self {
        let (mut items, mut starts) = (vec![T::new(0); members.len()], vec![0; blocks + 1]);
        members.iter().for_each(|member| starts[member.0.index()] += 1);
        (1..=blocks).for_each(|block| starts[block] += starts[block - 1]);
        for &(block, item) in members.iter().rev() {
            starts[block.index()] -= 1;
            items[starts[block.index()]] = item;
        }
        Self { items, starts }
    }
}

impl<T> std::ops::Index<Block> for Lists<T> {
    type Output = [T];

    fn index(&self, block: Block) -> &[T] {
        &self.items[self.starts[block.index()]..self.starts[block.index() + 1]]
    }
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
        let blocks = function.blocks.len();
        let [mut written_in, mut read_in] =
            [(); 2].map(|()| side_table::<T, Option<Block>>(function.regs.len()));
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
        let (mut live_in, mut live_out) = (Vec::new(), Vec::new());
        let [mut killed, mut last_in, mut last_out] =
            [(); 3].map(|()| side_table::<Block, Option<T>>(blocks));
        let (mut writes, mut pending) = (writes.into_iter().peekable(), Vec::new());
        for uses in exposed.chunk_by(|a, b| a.0 == b.0) {
            let item = uses[0].0;
            while let Some((_, block)) = writes.next_if(|write| write.0 == item) {
                killed[block] = Some(item);
            }
            pending.extend(uses.iter().map(|it| it.1));
            while let Some(block) = pending.pop() {
                if last_in[block].replace(item) == Some(item) {
                    continue;
                }
                live_in.push((block, item));
                for &from in &cfg.predecessors[block] {
                    if last_out[from].replace(item) != Some(item) {
                        live_out.push((from, item));
                        pending.extend((killed[from] != Some(item)).then_some(from));
                    }
                }
            }
        }
        Self { live_in: Lists::new(blocks, &live_in), live_out: Lists::new(blocks, &live_out) }
    }

    pub fn is_live_in(&self, block: Block, item: T) -> bool {
        self.live_in[block].binary_search(&item).is_ok()
    }

    pub fn is_live_out(&self, block: Block, item: T) -> bool {
        self.live_out[block].binary_search(&item).is_ok()
    }
}
