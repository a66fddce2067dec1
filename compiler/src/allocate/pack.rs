//! Packing: where more ints or predicates are live than there are registers, narrow ones become bit
//! fields of one int register.
//!
//! A field costs one instruction to read or write, and a slot a trip to memory. So on a machine that
//! may spill, values are packed only where that leaves nothing to spill.

use cranelift_entity::SecondaryMap;
use tvm_isa::internal::{Class, Description};

use super::intervals::Point;
use super::spill::{Home, Homes, rewrite};
use super::{Allocation, Round};
use crate::analysis::{Definitions, demanded_bits, known_extents};
use crate::mir::{Block, Function, Operand, Reg};

/// The registers that reading and writing fields needs beside the values themselves.
const WORKING_REGISTERS: i64 = 1;
/// A bound on the work in a function that is crowded everywhere.
const MOST_CONTAINERS: usize = 256;

/// The fewest low bits of a value that bring back all that is read of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Width {
    pub unsigned: u8,
    pub signed: u8,
}

pub(super) type Widths = SecondaryMap<Reg, Width>;

impl Width {
    const FULL: Self = Self { unsigned: 64, signed: 64 };

    pub(super) fn join(self, other: Self) -> Self {
        Self { unsigned: self.unsigned.max(other.unsigned), signed: self.signed.max(other.signed) }
    }

    fn least(self) -> u8 {
        self.unsigned.min(self.signed)
    }
}

/// Needs SSA form.
pub(crate) fn widths(function: &Function, machine: &Description) -> SecondaryMap<Reg, Width> {
    let (known, demanded) = (
        known_extents(function, &function.cfg(), machine.word),
        demanded_bits(function, &Definitions::new(function)),
    );
    let mut widths = SecondaryMap::with_default(Width::FULL);
    for (reg, info) in &function.regs {
        let narrowest = |known: u8| known.min(demanded[reg]).max(1);
        match info.class {
            Class::Int => {
                widths[reg] = Width {
                    unsigned: narrowest(known[reg].unsigned),
                    signed: narrowest(known[reg].signed),
                }
            }
            Class::Predicate => widths[reg] = Width { unsigned: 1, signed: 2 },
            _ => {}
        }
    }
    widths
}

/// How many values of one class are live at each point.
struct Pressure(Vec<i64>);

impl Pressure {
    fn new(allocation: &Allocation, round: &Round, class: Class) -> Self {
        let mut changes = vec![0; 2 * allocation.function.insts().count() + 1];
        for (_, interval) in round.intervals.of.iter().filter(|it| {
            !it.1.is_recomputable
                && !it.1.segments.is_empty()
                && allocation.function.class(it.0) == class
        }) {
            interval.segments.iter().for_each(|it| changes[it.start as usize] += 1);
            interval.segments.iter().for_each(|it| changes[it.end as usize] -= 1);
        }
        Self(
            changes
                .into_iter()
                .scan(0, |live, change| Some(std::mem::replace(live, *live + change) + change))
                .collect(),
        )
    }

    fn peak(&self) -> (i64, Point) {
        self.0.iter().copied().zip(0..).max().unwrap_or_default()
    }

    fn add(&mut self, start: Point, end: Point, change: i64) {
        self.0[start as usize..end as usize].iter_mut().for_each(|live| *live += change);
    }
}

/// Says whether anything was packed.
pub(super) fn pack(allocation: &mut Allocation, round: &Round, widths: &Widths) -> bool {
    let (machine, intervals) = (allocation.context.machine, &round.intervals);
    let count = |class| machine.registers[class].finite().map_or(i64::MAX, i64::from);
    let [mut ints, mut predicates] =
        [Class::Int, Class::Predicate].map(|class| Pressure::new(allocation, round, class));
    let is_narrow = |&reg: &Reg| {
        u32::from(widths[reg].least()) <= machine.word.bits() - 8
            && !intervals.of[reg].is_recomputable
            && intervals.of[reg].size() > 4
    };
    let mut candidates: Vec<_> = intervals.virtuals.iter().copied().filter(is_narrow).collect();
    candidates.sort_by(|&a, &b| intervals.of[a].weight().total_cmp(&intervals.of[b].weight()));
    let mut groups = Vec::new();
    for class in [Class::Predicate, Class::Int] {
        let mut wanted = count(class);
        while groups.len() < MOST_CONTAINERS {
            let pressure = if class == Class::Int { &mut ints } else { &mut predicates };
            let (live, point) = pressure.peak();
            if live <= wanted {
                break;
            }
            wanted = count(class) - WORKING_REGISTERS;
            let (mut room, mut needed) =
                (machine.word.bits() as u8, live - wanted + i64::from(class == Class::Int));
            let takes = |reg: &mut Reg| {
                let fits = needed > 0
                    && allocation.function.class(*reg) == class
                    && widths[*reg].least() <= room
                    && intervals.of[*reg].covers(point);
                (room, needed) =
                    if fits { (room - widths[*reg].least(), needed - 1) } else { (room, needed) };
                fits
            };
            let members: Vec<_> = candidates.extract_if(.., takes).collect();
            if members.len() < 2 {
                break;
            }
            let segments = || members.iter().flat_map(|&reg| &intervals.of[reg].segments);
            segments().for_each(|it| pressure.add(it.start, it.end, -1));
            ints.add(
                segments().map(|it| it.start).min().unwrap_or(0),
                segments().map(|it| it.end).max().unwrap_or(0),
                1,
            );
            groups.push(members);
        }
    }
    if groups.is_empty() || (machine.spill && ints.peak().0 > count(Class::Int) - WORKING_REGISTERS)
    {
        return false;
    }
    let mut homes = Homes::new();
    let containers: Vec<_> = groups
        .iter()
        .map(|members| lay_out(allocation.function, members, widths, &mut homes))
        .collect();
    rewrite(allocation, &homes, false);
    for (container, members) in containers.into_iter().zip(&groups) {
        initialize(allocation, round, container, members);
    }
    true
}

fn lay_out(function: &mut Function, members: &[Reg], widths: &Widths, homes: &mut Homes) -> Reg {
    let (container, mut position) = (function.new_reg(Class::Int), 0);
    for &reg in members {
        let (bits, signed) = (widths[reg].least(), widths[reg].signed < widths[reg].unsigned);
        homes[reg] = Some(Home::Field { container, position, bits, signed });
        position += bits;
    }
    container
}

/// Writing a field reads its register, which so needs a value from a place where no field is live.
fn initialize(allocation: &mut Allocation, round: &Round, container: Reg, members: &[Reg]) {
    let cfg = &allocation.cfg;
    let blocks = members.iter().flat_map(|&reg| round.intervals.of[reg].blocks.iter().copied());
    let mut dominators =
        std::iter::successors(blocks.reduce(|a, b| cfg.common_dominator(a, b)), |&it| {
            cfg.dominator[it]
        });
    let is_clear =
        |&block: &Block| members.iter().all(|&reg| !round.liveness.is_live_in(block, reg));
    let block = dominators.find(is_clear).unwrap_or(Function::ENTRY);
    let zero =
        allocation.function.assignment(container, Operand::Int(0), allocation.context.machine);
    let insts = &mut allocation.function.blocks[block].insts;
    let first =
        insts.iter().position(|inst| inst.dest() == Some(container)).unwrap_or(insts.len() - 1);
    insts.insert(first, zero.at(insts[first].location));
}
