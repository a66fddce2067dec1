//! Keeps a scheduler within the machine's registers.
//!
//! It knows how many values would be live after each instruction, if those that are not placed ran in
//! their old order. One may go first only if none of those counts then rises past the limit. The first
//! in the old order changes none, so the scheduler always has a way to the end.

use hashbrown::HashMap;
use smallvec::SmallVec;
use tvm_isa::internal::{Class, PerClass};

use super::list::Gate;
use crate::mir::{Function, Inst, Reg};

pub(super) struct Room<'a> {
    function: &'a Function,
    region: &'a [Inst],
    limits: PerClass<i32>,
    /// After each instruction that is not placed.
    live_after: Vec<Option<PerClass<i32>>>,
    live_now: PerClass<i32>,
    /// For each value that dies in the region, the instructions that read it and are not placed.
    readers: HashMap<Reg, SmallVec<[usize; 4]>>,
    first_waiting: usize,
}

/// A source that dies sooner if its reader goes first.
struct Freed {
    class: Class,
    /// Its last other reader.
    after: Option<usize>,
}

impl<'a> Room<'a> {
    /// `live` counts the values after the region, and `outlives` tells them.
    pub fn new(
        function: &'a Function,
        region: &'a [Inst],
        limits: PerClass<i32>,
        mut live: PerClass<i32>,
        outlives: impl Fn(Reg) -> bool,
    ) -> Self {
        let (mut live_after, mut readers) =
            (vec![None; region.len()], HashMap::<_, SmallVec<_>>::new());
        for (at, inst) in region.iter().enumerate().rev() {
            live_after[at] = Some(live);
            for reg in inst.defs().filter(|&reg| outlives(reg) || readers.contains_key(&reg)) {
                live[function.class(reg)] -= 1;
            }
            for reg in inst.uses().into_iter().filter(|&reg| !outlives(reg)) {
                let later = readers.entry(reg).or_default();
                live[function.class(reg)] += i32::from(later.is_empty());
                later.push(at);
            }
        }
        Self { function, region, limits, live_after, live_now: live, readers, first_waiting: 0 }
    }

    /// How many values are live after what has been placed.
    pub fn live_now(&self) -> PerClass<i32> {
        self.live_now
    }

    /// The values that are live before the region and die in it, or never leave it.
    pub fn dying(&self) -> impl Iterator<Item = Reg> {
        self.readers.keys().copied()
    }
}

impl Gate for Room<'_> {
    fn admit(&mut self, at: usize) -> bool {
        let (inst, class_of) = (&self.region[at], |reg| self.function.class(reg));
        let freed = |reg: Reg| {
            let readers = self.readers.get(&reg).filter(|readers| readers[0] == at)?;
            Some(Freed { class: class_of(reg), after: readers.get(1).copied() })
        };
        let freed: SmallVec<[Freed; 4]> = inst.uses().into_iter().filter_map(freed).collect();
        let change = |position: Option<usize>| {
            let mut change = PerClass::<i32>::default();
            inst.defs().for_each(|reg| change[class_of(reg)] += 1);
            freed
                .iter()
                .filter(|freed| freed.after <= position)
                .for_each(|freed| change[freed.class] -= 1);
            change
        };
        if at > self.first_waiting {
            let overflows = |live: PerClass<i32>, position| {
                inst.defs().map(class_of).any(|class| {
                    let free = self.limits[class].saturating_sub(live[class]).max(0);
                    free < inst.dests.len() as i32 && change(position)[class] > free
                })
            };
            let mut passed = (self.first_waiting..at)
                .filter_map(|position| Some((self.live_after[position]?, position)));
            if overflows(self.live_now, None)
                || passed.any(|(live, position)| overflows(live, Some(position)))
            {
                return false;
            }
        }
        let apply = |live: &mut PerClass<i32>, position| {
            let change = change(position);
            *live = PerClass::from_fn(|class| live[class] + change[class]);
        };
        apply(&mut self.live_now, None);
        for position in self.first_waiting..at {
            if let Some(live) = &mut self.live_after[position] {
                apply(live, Some(position));
            }
        }
        for reg in inst.uses() {
            self.readers
                .get_mut(&reg)
                .into_iter()
                .for_each(|readers| readers.retain(|reader| *reader != at));
        }
        self.live_after[at] = None;
        self.first_waiting +=
            self.live_after[self.first_waiting..].iter().take_while(|live| live.is_none()).count();
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mir::{parse, parse_with_own};

    #[test]
    fn a_load_waits_until_the_value_before_it_is_used() {
        let text = "function f\nb0:\nr.1 = ld.i32 [&a]\nst.i32 [&b], r.1\nr.2 = ld.i32 [&c]\nst.i32 [&d], r.2\nret";
        let function = parse(text).unwrap().function;
        let admits = |limit, order: [usize; 3]| {
            let (region, limits) =
                (function.blocks[Function::ENTRY].body(), PerClass::from_fn(|_| limit));
            let mut room = Room::new(&function, region, limits, PerClass::default(), |_| false);
            order.map(|at| room.admit(at))
        };
        assert_eq!(admits(1, [2, 0, 2]), [false, true, false]);
        assert_eq!(admits(1, [0, 1, 2]), [true; 3]);
        assert_eq!(admits(2, [2, 0, 1]), [true; 3]);
    }

    #[test]
    fn two_results_need_room_for_both() {
        let text = "function f\nb0:\nr.1 = ld.i32 [&a]\nst.i32 [&b], r.1\nr.2, r.3 = own r.0, r.0\n\
                    st.i32 [&c], r.2\nst.i32 [&d], r.3\nret r.0";
        let body = "add.i32 %r2, %r0, %r1; sub.i32 %r3, %r0, %r1; ret %r2, %r3";
        let function = parse_with_own(text, "%r0, %r1", body).function;
        let admits = |limit| {
            let (region, limits) =
                (&function.blocks[Function::ENTRY].insts, PerClass::from_fn(|_| limit));
            Room::new(&function, region, limits, PerClass::default(), |_| false).admit(2)
        };
        assert_eq!([3, 4].map(admits), [false, true]);
    }
}
