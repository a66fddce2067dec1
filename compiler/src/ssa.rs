//! Builds SSA form for registers that are written more than once, and verifies it.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;
use tvm_isa::internal::{Description, Op};

use crate::analysis::{Cfg, Definition, Definitions};
use crate::mir::{Block, Function, Inst, Operand, Phi, Reg};

/// Gives each write of `variables` a register of its own. One that is read before any write is 0.
pub(crate) fn rebuild(
    function: &mut Function,
    variables: impl IntoIterator<Item = Reg>,
    machine: &Description,
) {
    let mut is_variable = SecondaryMap::<Reg, bool>::new();
    if variables.into_iter().map(|reg| is_variable[reg] = true).count() == 0 {
        return;
    }
    crate::tidy::remove_unreachable(function);
    let cfg = function.cfg();
    place_phis(function, &cfg, &is_variable);
    let mut renamer = Renamer {
        is_variable,
        current: SecondaryMap::new(),
        undo: Vec::new(),
        zeros: Vec::new(),
        machine,
    };
    let mut scopes: Vec<(Block, usize)> = Vec::new();
    for block in cfg.dominator_preorder() {
        while let Some((_, mark)) = scopes.pop_if(|scope| !cfg.dominates(scope.0, block)) {
            renamer
                .undo
                .drain(mark..)
                .rev()
                .for_each(|(variable, old)| renamer.current[variable] = old);
        }
        scopes.push((block, renamer.undo.len()));
        renamer.block(function, block);
    }
    function.blocks[Function::ENTRY].insts.splice(1..1, renamer.zeros);
}

fn place_phis(function: &mut Function, cfg: &Cfg, is_variable: &SecondaryMap<Reg, bool>) {
    let mut frontier = SecondaryMap::<Block, SmallVec<[Block; 2]>>::new();
    for &join in cfg.reverse_postorder.iter().filter(|&&it| cfg.predecessors[it].len() > 1) {
        for &predecessor in &cfg.predecessors[join] {
            let mut runner = Some(predecessor);
            while let Some(block) = runner
                .filter(|&it| Some(it) != cfg.dominator[join] && frontier[it].last() != Some(&join))
            {
                frontier[block].push(join);
                runner = cfg.dominator[block];
            }
        }
    }
    let (mut writes, mut written_in, mut crosses) =
        (Vec::new(), SecondaryMap::<Reg, Option<Block>>::new(), SecondaryMap::<Reg, bool>::new());
    for (block, data) in &function.blocks {
        let mut write = |reg: Reg, written_in: &mut SecondaryMap<Reg, Option<Block>>| {
            if is_variable[reg] && written_in[reg].replace(block) != Some(block) {
                writes.push((reg, block));
            }
        };
        data.phis.iter().for_each(|phi| write(phi.dest, &mut written_in));
        data.phis
            .iter()
            .flat_map(|phi| &phi.inputs)
            .filter_map(|input| input.1.reg())
            .for_each(|reg| crosses[reg] = true);
        for inst in &data.insts {
            inst.visit_uses(|reg| crosses[reg] |= written_in[reg] != Some(block));
            inst.defs().for_each(|reg| write(reg, &mut written_in));
        }
    }
    writes.sort_unstable();
    let mut visited = SecondaryMap::<Block, Option<Reg>>::new();
    let had_phis: SecondaryMap<Block, usize> =
        function.blocks.iter().map(|(block, data)| (block, data.phis.len())).collect();
    for writes in writes.chunk_by(|a, b| a.0 == b.0).filter(|writes| crosses[writes[0].0]) {
        let (dest, mut pending) =
            (writes[0].0, writes.iter().map(|write| write.1).collect::<Vec<_>>());
        while let Some(block) = pending.pop() {
            for &join in
                frontier[block].iter().filter(|&&join| visited[join].replace(dest) != Some(dest))
            {
                pending.push(join);
                let phis = &mut function.blocks[join].phis;
                if phis[..had_phis[join]].iter().all(|phi| phi.dest != dest) {
                    phis.push(Phi {
                        dest,
                        inputs: cfg.predecessors[join]
                            .iter()
                            .map(|&from| (from, dest.into()))
                            .collect(),
                    });
                }
            }
        }
    }
}

struct Renamer<'a> {
    is_variable: SecondaryMap<Reg, bool>,
    current: SecondaryMap<Reg, Option<Reg>>,
    undo: Vec<(Reg, Option<Reg>)>,
    zeros: Vec<Inst>,
    machine: &'a Description,
}

impl Renamer<'_> {
    fn define(&mut self, function: &mut Function, reg: &mut Reg) {
        if self.is_variable[*reg] {
            let new = function.new_reg_like(*reg);
            self.undo.push((*reg, self.current[*reg].replace(new)));
            *reg = new;
        }
    }

    fn read(&mut self, function: &mut Function, reg: &mut Reg) {
        if self.is_variable[*reg] {
            *reg = self.current[*reg].unwrap_or_else(|| {
                let (class, zero) = (function.class(*reg), function.new_reg_like(*reg));
                self.zeros.push(Inst::op(
                    Op::Mov.on(self.machine.whole(class)),
                    zero,
                    &[Operand::zero(class)],
                ));
                zero
            });
        }
    }

    fn block(&mut self, function: &mut Function, block: Block) {
        let mut data = std::mem::take(&mut function.blocks[block]);
        data.phis.iter_mut().for_each(|phi| self.define(function, &mut phi.dest));
        for inst in &mut data.insts {
            inst.visit_uses_mut(|reg| self.read(function, reg));
            inst.visit_defs_mut(|reg| self.define(function, reg));
        }
        let successors = data.distinct_successors();
        function.blocks[block] = data;
        for next in successors {
            let mut phis = std::mem::take(&mut function.blocks[next].phis);
            let inputs = phis
                .iter_mut()
                .flat_map(|phi| phi.inputs.iter_mut().find(|input| input.0 == block));
            for (_, input) in inputs {
                if let Some(variable) = input.reg().filter(|&reg| self.is_variable[reg]) {
                    *input = self.current[variable]
                        .map_or(Operand::zero(function.class(variable)), Operand::Reg);
                }
            }
            function.blocks[next].phis = phis;
        }
    }
}

/// Each register has one definition, which comes before its uses, and each phi fits its block.
pub(crate) fn verify(function: &Function) -> Result<(), String> {
    let (cfg, definitions) = (function.cfg(), Definitions::new(function));
    let is_available = |reg: Reg, block: Block, before: u32| match definitions.of(reg) {
        Some(Definition::Inst(home, at)) if home == block => at < before,
        _ => definitions.block(reg).is_some_and(|home| cfg.dominates(home, block)),
    };
    for &block in &cfg.reverse_postorder {
        let data = &function.blocks[block];
        let mut wrong = None;
        for (phi, at) in data.phis.iter().zip(0..) {
            let mut sources: Vec<_> = phi.inputs.iter().map(|input| input.0).collect();
            sources.sort_by_key(|&from| cfg.order(from));
            let has_values = phi.inputs.iter().all(|&(from, value)| {
                value.reg().is_none_or(|reg| is_available(reg, from, u32::MAX))
            });
            if sources != cfg.predecessors[block][..]
                || !has_values
                || definitions.of(phi.dest) != Some(Definition::Phi(block, at))
            {
                wrong = Some(phi.dest);
            }
        }
        for (inst, at) in data.insts.iter().zip(0..) {
            inst.visit_uses(|reg| {
                wrong = wrong.or(Some(reg).filter(|&reg| !is_available(reg, block, at)))
            });
            wrong = wrong.or(inst
                .defs()
                .find(|&reg| definitions.of(reg) != Some(Definition::Inst(block, at))));
        }
        if let Some(reg) = wrong {
            return Err(format!("{} breaks SSA form in {block}", function.show_reg(reg)));
        }
    }
    Ok(())
}
