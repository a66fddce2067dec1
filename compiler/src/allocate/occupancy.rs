//! Which range holds each physical register at each point, and the order in which to try them.

use std::collections::BTreeMap;

use smallvec::SmallVec;
use tvm_isa::internal::{Class, Frames, PerClass};

use super::intervals::{Interval, Point};
use super::{Allocation, Round};
use crate::mir::Reg;

/// New ranges take turns among this many registers, so that the scheduler finds them apart.
const ROTATION: u32 = 32;
/// The scheduler seldom moves an instruction further than this.
const IDLE_POINTS: Point = 24;

#[derive(Default)]
struct File {
    /// For each register that has been used, its segments by their starts.
    held: Vec<BTreeMap<Point, (Point, Reg)>>,
    count: u32,
    /// The registers below this are lost in a call. Those from here up must be saved to be used.
    caller_saved: u32,
    turn: u32,
}

pub(super) struct Occupancy<'r> {
    round: &'r Round,
    files: PerClass<File>,
}

impl<'r> Occupancy<'r> {
    /// Starts with the physical registers and the numbers of earlier rounds. Also gives the rest.
    pub fn new(allocation: &Allocation, round: &'r Round) -> (Self, Vec<Reg>) {
        let (machine, function) = (allocation.context.machine, &*allocation.function);
        let file = |class| {
            let count = machine.registers[class].finite().unwrap_or(u32::MAX);
            let caller_saved = if machine.frames == Frames::Shared {
                machine.caller_saved(class).finite().unwrap_or(count)
            } else {
                count
            };
            File { count, caller_saved, ..File::default() }
        };
        let mut occupancy = Self { round, files: PerClass::from_fn(file) };
        for (reg, info) in &function.regs {
            info.number
                .or(allocation.regs[reg].number)
                .into_iter()
                .for_each(|number| occupancy.hold(info.class, number, reg));
        }
        (
            occupancy,
            round
                .intervals
                .virtuals
                .iter()
                .copied()
                .filter(|&reg| allocation.regs[reg].number.is_none())
                .collect(),
        )
    }

    fn hold(&mut self, class: Class, number: u32, reg: Reg) {
        let held = &mut self.files[class].held;
        held.resize_with(held.len().max(number as usize + 1), BTreeMap::new);
        held[number as usize].extend(
            self.round.intervals.of[reg].segments.iter().map(|it| (it.start, (it.end, reg))),
        );
    }

    pub fn assign(&mut self, allocation: &mut Allocation, reg: Reg, number: u32) {
        let class = allocation.function.class(reg);
        allocation.regs[reg].number = Some(number);
        self.hold(class, number, reg);
        let file = &mut self.files[class];
        if number < file.caller_saved.min(ROTATION) {
            file.turn = number + 1;
        }
    }

    pub fn release(&mut self, allocation: &mut Allocation, reg: Reg) {
        let Some(number) = allocation.regs[reg].number.take() else { return };
        let held = &mut self.files[allocation.function.class(reg)].held[number as usize];
        self.round.intervals.of[reg]
            .segments
            .iter()
            .for_each(|segment| _ = held.remove(&segment.start));
    }

    /// The ranges that hold `number` somewhere in `interval`, perhaps more than once each.
    pub fn holders<'a>(
        &'a self,
        class: Class,
        number: u32,
        interval: &'a Interval,
    ) -> impl Iterator<Item = Reg> + 'a {
        self.files[class].held.get(number as usize).into_iter().flat_map(|held| {
            let during = |it: &'a super::intervals::Segment| {
                held.range(..it.end).rev().take_while(|(_, (end, _))| *end > it.start)
            };
            interval.segments.iter().flat_map(during).map(|(_, &(_, reg))| reg)
        })
    }

    pub fn is_free(&self, class: Class, number: u32, interval: &Interval) -> bool {
        self.holders(class, number, interval).next().is_none()
    }

    /// Whether using it would make the function save one more register.
    pub fn needs_saving(&self, class: Class, number: u32) -> bool {
        let file = &self.files[class];
        number >= file.caller_saved && file.held.get(number as usize).is_none_or(BTreeMap::is_empty)
    }

    /// The numbers that `reg` may have, the cheapest first, up to one that is still unused.
    pub fn candidates(
        &self,
        allocation: &Allocation,
        reg: Reg,
    ) -> impl Iterator<Item = u32> + use<> {
        let file = &self.files[allocation.function.class(reg)];
        let crosses_call = self.round.intervals.of[reg].calls > 0.0;
        let first = if crosses_call { file.caller_saved } else { 0 };
        let (window, turn) =
            (if crosses_call { 0 } else { file.caller_saved.min(ROTATION) }, file.turn);
        let end = (file.held.len() as u32).max(first).max(window).saturating_add(1).min(file.count);
        (0..window).map(move |step| (turn + step) % window).chain(first.max(window)..end)
    }

    /// The numbers of the registers that `reg` is copied from or to.
    pub fn hints(&self, allocation: &Allocation, reg: Reg) -> SmallVec<[u32; 4]> {
        let (intervals, file) =
            (&self.round.intervals, &self.files[allocation.function.class(reg)]);
        let number = |&partner: &Reg| {
            allocation.function.regs[partner].number.or(allocation.regs[partner].number)
        };
        let survives =
            |&number: &u32| intervals.of[reg].calls == 0.0 || number >= file.caller_saved;
        intervals.partners[reg].iter().take(8).filter_map(number).filter(survives).collect()
    }

    pub fn find_free(&self, allocation: &Allocation, reg: Reg) -> Option<u32> {
        let (class, interval) = (allocation.function.class(reg), &self.round.intervals.of[reg]);
        self.hints(allocation, reg)
            .into_iter()
            .chain(self.candidates(allocation, reg))
            .find(|&number| self.is_free(class, number, interval))
    }

    /// As `find_free`, for a range within one block. A register that has only just been given up
    /// would tie the two ranges together in the schedule, so one that has been idle is better,
    /// even if the function must then save it.
    pub fn find_idle(&self, allocation: &Allocation, reg: Reg) -> Option<u32> {
        let (class, interval) = (allocation.function.class(reg), &self.round.intervals.of[reg]);
        let is_free = |&number: &u32| self.is_free(class, number, interval);
        if let Some(hinted) = self.hints(allocation, reg).into_iter().find(is_free) {
            return Some(hinted);
        }
        let start = interval.segments[0].start;
        let block_start = self.round.intervals.block_starts[interval.blocks[0]];
        let mut best = None;
        for number in self.candidates(allocation, reg).filter(is_free) {
            let held = self.files[class].held.get(number as usize);
            let given_up =
                held.and_then(|held| held.range(..start).next_back()).map(|(_, &(end, _))| end);
            match given_up.filter(|&end| end > block_start && end + IDLE_POINTS > start) {
                None => return Some(number),
                Some(end) if best.is_none_or(|(earliest, _)| end < earliest) => {
                    best = Some((end, number))
                }
                Some(_) => {}
            }
        }
        best.map(|(_, number)| number)
    }

    /// Frees the number whose holders cost least by `price`, and gives it with them.
    /// `price` is `None` for a range that must stay.
    pub fn evict(
        &mut self,
        allocation: &mut Allocation,
        reg: Reg,
        price: impl Fn(&Allocation, Reg) -> Option<f32>,
    ) -> Option<(u32, Vec<Reg>)> {
        let (class, interval) = (allocation.function.class(reg), &self.round.intervals.of[reg]);
        let price = |holder| {
            allocation.function.is_virtual(holder).then(|| price(allocation, holder)).flatten()
        };
        let total = |number| {
            self.holders(class, number, interval)
                .try_fold(0.0, |most: f32, holder| Some(most.max(price(holder)?)))
        };
        let priced =
            self.candidates(allocation, reg).filter_map(|number| Some((number, total(number)?)));
        let (number, _) = priced.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let mut evicted: Vec<_> = self.holders(class, number, interval).collect();
        evicted.sort_unstable();
        evicted.dedup();
        evicted.iter().for_each(|&holder| self.release(allocation, holder));
        Some((number, evicted))
    }
}
