//! Changes to a loop's body that shorten its interval, and may cost registers.

use hashbrown::HashMap;
use tvm_isa::internal::{Class, Description, Form, Kind, Op, Opcode, Type};

use super::apart::Apart;
use super::body::{Body, Link};
use crate::mir::{Function, Inst, Operand, Reg};

/// Moves each constant that takes an extender's slot into a register. Says whether there was one.
pub(super) fn hold_constants(
    body: &mut Body,
    function: &mut Function,
    machine: &Description,
) -> bool {
    let mut held = HashMap::<(Operand, Type), Reg>::new();
    for inst in
        body.insts.iter_mut().filter(|inst| inst.demand(machine).extenders > 0 && !inst.is(Op::Mov))
    {
        let Some(opcode) = inst.opcode() else { continue };
        for (source, &kind) in inst.sources.iter_mut().zip(opcode.op.row().sources) {
            let is_long =
                source.is_constant() && source.needs_extender(machine) && kind != Kind::Field;
            let Some(ty) =
                opcode.type_of(kind, machine.word).filter(|&ty| is_long && ty != Type::P)
            else {
                continue;
            };
            let reg = *held.entry((*source, ty)).or_insert_with(|| {
                let reg = function.new_reg(ty.class());
                body.setup.push(function.assignment(reg, *source, machine));
                reg
            });
            *source = reg.into();
        }
    }
    !held.is_empty()
}

/// Keeps in a register what each trip loads from one place, and perhaps stores there. Gives the tests
/// that this rests on, or `None` if there is no such place.
pub(super) fn hold_cells(
    body: &mut Body,
    function: &mut Function,
    machine: &Description,
) -> Option<Vec<Apart>> {
    let (mut tests, mut at) = (None::<Vec<_>>, 0);
    while at < body.insts.len() {
        if let Some(cell) = Cell::loaded_at(body, at) {
            cell.tests.iter().for_each(|test| test.add_to(tests.get_or_insert_default()));
            tests.get_or_insert_default();
            cell.hold(body, function, machine);
            at = 0;
        } else {
            at += 1;
        }
    }
    tests
}

struct Cell {
    load: usize,
    store: Option<usize>,
    tests: Vec<Apart>,
}

impl Cell {
    fn loaded_at(body: &Body, load: usize) -> Option<Self> {
        let inst = &body.insts[load];
        let opcode =
            inst.opcode().filter(|opcode| opcode.form() == Form::Load && inst.guard.is_none())?;
        let place = body.track(load).filter(|(track, _)| track.stride == 0)?;
        let is_own_store = |&at: &usize| {
            let store = &body.insts[at];
            opcode.op == Op::Ld
                && opcode.ty.is_some_and(|ty| ty.bits() >= 32)
                && store.opcode() == Some(Opcode { op: Op::St, ..opcode })
                && store.guard.is_none()
                && store.sources[1].reg().is_some()
                && body.track(at) == Some(place)
        };
        let store = (load..body.insts.len()).find(is_own_store);
        let (is_own, mut tests) = (|at| at == load || Some(at) == store, Vec::new());
        for &(at, edge) in body.memory.iter().filter(|&&(at, edge)| is_own(at) != is_own(edge.on)) {
            let other = if is_own(at) { edge.on } else { at };
            Apart::of(body, [load, other], [0, 0])?.add_to(&mut tests);
        }
        Some(Self { load, store, tests })
    }

    fn hold(&self, body: &mut Body, function: &mut Function, machine: &Description) {
        let load = body.insts[self.load].clone();
        let (dest, ty) =
            load.dest().zip(load.opcode().and_then(|opcode| opcode.ty)).expect("it is a load");
        let (cell, mut replacement) = (function.new_reg_like(dest), None);
        body.setup.push(Inst { dests: [cell.into()].into(), ..load.clone() });
        if let Some(store) = self.store.map(|at| body.insts[at].clone()) {
            body.carry(cell, store.sources[1].reg().expect("a register is stored"));
            body.finish.push(Inst {
                sources: [store.sources[0], cell.into()].into_iter().collect(),
                ..store
            });
            // The load cleared the high half.
            let is_narrow = ty != machine.whole(ty.class());
            replacement =
                is_narrow.then(|| Inst::op(Op::Mov.on(ty), dest, &[cell.into()]).at(load.location));
        }
        if replacement.is_none() {
            body.links.insert(dest, Link { to: cell, is_carried: false });
        }
        body.rebuild(|at, inst| match at {
            _ if at == self.load => Vec::from_iter(replacement.take()),
            _ if Some(at) == self.store => Vec::new(),
            _ => vec![inst],
        });
    }
}

/// Makes each integer sum `ways` sums, which take turns and are added up at the end.
pub(super) fn split_sums(
    body: &mut Body,
    function: &mut Function,
    ways: usize,
    machine: &Description,
) {
    for sum in body.carried.clone() {
        let next = body.links[&sum].to;
        let readers = |reg: Reg| {
            let reads = body.insts.iter().chain(&body.finish).map(|inst| inst.reads_of(reg));
            body.links.values().filter(|link| link.to == reg).count() as u32 + reads.sum::<u32>()
        };
        let Some((at, 0)) = body.source(next) else { continue };
        let add = body.insts[at].clone();
        let plain = add.opcode().filter(|_| add.is(Op::Add) && add.sources.contains(&sum.into()));
        let own = add
            .accumulated()
            .filter(|&(added_to, opcode)| added_to == sum && opcode.exists_on(machine));
        let Some(opcode) = plain.or(own.map(|(_, opcode)| opcode)) else { continue };
        let is_sum = add.guard.is_none() && add.dest() == Some(next);
        if !is_sum || function.class(sum) != Class::Int || [sum, next].map(readers) != [1, 1] {
            continue;
        }
        let mut earlier = sum;
        for _ in 1..ways {
            let part = function.new_reg(Class::Int);
            body.carry(earlier, part);
            body.carry(part, next);
            body.setup.push(Inst::op(Opcode { op: Op::Mov, ..opcode }, part, &[Operand::Int(0)]));
            body.finish.push(Inst::op(opcode, sum, &[sum.into(), part.into()]).at(add.location));
            earlier = part;
        }
        body.finish.push(Inst::copy(next, sum));
    }
}

/// An instruction that writes over a source needs a copy of it, unless nothing else does.
/// The copy takes a slot, so the schedule must know of it.
pub(super) fn copy_tied_sources(body: &mut Body, function: &mut Function, machine: &Description) {
    let mut readers = HashMap::<usize, usize>::new();
    for (at, _) in body.insts.iter().flat_map(Inst::uses).filter_map(|reg| body.source(reg)) {
        *readers.entry(at).or_default() += 1;
    }
    let is_shared = |&reg: &Reg| body.source(reg).is_none_or(|(at, _)| readers[&at] > 1);
    let shared: Vec<_> =
        body.insts.iter().map(|inst| inst.tied_source(machine).filter(is_shared)).collect();
    body.rebuild(|at, mut inst| {
        let Some(tied) = shared[at] else { return vec![inst] };
        let (copy, whole) = (function.new_reg_like(tied), machine.whole(function.class(tied)));
        inst.prior = inst.prior.map(|_| copy);
        if machine.two_address && inst.sources[0] == tied.into() {
            inst.sources[0] = copy.into();
        }
        vec![Inst::op(Op::Mov.on(whole), copy, &[tied.into()]).at(inst.location), inst]
    });
}
