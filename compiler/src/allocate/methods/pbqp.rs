//! `pbqp`: each range is a node whose options are to be spilled or to take some register. Overlap
//! makes equal options impossible, and a copy makes unequal ones dearer. See [`super::solver`].

use tvm_isa::Diagnostic;
use tvm_isa::internal::{Class, MAX_PBQP_EDGES};

use super::solver::{Cost, Problem};
use super::{Assigned, basic};
use crate::allocate::occupancy::Occupancy;
use crate::allocate::{Allocation, Round, Verdict};
use crate::error::CompileError;
use crate::mir::Reg;

/// At most this many caller-saved registers, and as many callee-saved ones, are options.
const MOST_OPTIONS: u32 = 32;
/// Makes a register that must be saved a little dearer than one that need not.
const SAVE_COST: Cost = 0.01;

/// The first round is solved as a whole. The small ranges of later rounds are only fitted in.
pub(super) fn assign(allocation: &mut Allocation, round: &Round) -> Result<Assigned, CompileError> {
    let mut verdicts = Vec::new();
    if allocation.round == 0 {
        for class in [Class::Int, Class::F32, Class::F64, Class::Predicate] {
            verdicts.extend(
                solve(allocation, round, class)?.into_iter().map(|reg| (reg, Verdict::Spill)),
            );
        }
    }
    Ok(if verdicts.is_empty() { basic::assign(allocation, round) } else { Ok(verdicts) })
}

/// Gives the registers to spill.
fn solve(
    allocation: &mut Allocation,
    round: &Round,
    class: Class,
) -> Result<Vec<Reg>, CompileError> {
    let (machine, intervals) = (allocation.context.machine, &round.intervals);
    let (occupancy, mut regs) = Occupancy::new(allocation, round);
    regs.retain(|&reg| allocation.function.class(reg) == class);
    let count = machine.registers[class].finite().unwrap_or(u32::MAX);
    let lost = machine.caller_saved(class).finite().unwrap_or(count);
    let numbers: Vec<_> = (0..lost.min(MOST_OPTIONS))
        .chain(lost..count.min(lost.saturating_add(2 * MOST_OPTIONS - lost.min(MOST_OPTIONS))))
        .collect();
    let costs = |&reg: &Reg| {
        let interval = &intervals.of[reg];
        let option = |&number: &u32| match (interval.calls > 0.0 && number < lost)
            || !occupancy.is_free(class, number, interval)
        {
            true => Cost::INFINITY,
            false => SAVE_COST * Cost::from(machine.is_callee_saved(class, number)),
        };
        let spill = if allocation.can_spill(round, reg) {
            machine.latency.load as Cost * interval.cost + 1.0
        } else {
            1e30
        };
        std::iter::once(spill).chain(numbers.iter().map(option)).collect()
    };
    let mut problem = Problem::new(regs.iter().map(costs).collect());
    let node = |reg: Reg| regs.binary_search(&reg).ok();
    if !add_overlaps(&mut problem, round, &regs) {
        let name = (allocation.context.names)(allocation.function.symbol);
        let error = Diagnostic::new(format!(
            "`{name}` is too large for `pbqp`: over {MAX_PBQP_EDGES} pairs of its values overlap"
        ));
        return Err(error.with_help("use `--allocator greedy`").into());
    }
    for copy in intervals.copies.iter().filter(|copy| allocation.function.class(copy.dest) == class)
    {
        let option = |reg: Reg| {
            allocation.function.regs[reg]
                .number
                .and_then(|number| numbers.binary_search(&number).ok())
        };
        match [copy.dest, copy.source].map(|reg| (node(reg), option(reg))) {
            [(Some(a), _), (Some(b), _)] => problem.prefer_equal(a, b, copy.frequency),
            [(Some(node), _), (_, Some(option))] | [(_, Some(option)), (Some(node), _)] => {
                problem.prefer(node, option + 1, copy.frequency)
            }
            _ => {}
        }
    }
    let mut spilled = Vec::new();
    for (&reg, option) in regs.iter().zip(problem.solve()) {
        allocation.regs[reg].number = option.checked_sub(1).map(|option| numbers[option]);
        spilled.extend((option == 0 && allocation.can_spill(round, reg)).then_some(reg));
    }
    Ok(spilled)
}

/// Says whether they stay within the limit.
fn add_overlaps(problem: &mut Problem, round: &Round, regs: &[Reg]) -> bool {
    let of_node = |(node, &reg): (usize, &Reg)| {
        round.intervals.of[reg].segments.iter().map(move |it| (it.start, it.end, node))
    };
    let mut segments: Vec<_> = regs.iter().enumerate().flat_map(of_node).collect();
    segments.sort_unstable();
    let mut active: Vec<(u32, usize)> = Vec::new();
    segments.into_iter().all(|(start, end, node)| {
        active.retain(|other| other.0 > start);
        active.iter().for_each(|other| problem.forbid_equal(node, other.1));
        active.push((end, node));
        problem.edge_count() <= MAX_PBQP_EDGES
    })
}
