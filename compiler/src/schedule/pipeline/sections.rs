//! Puts the quicker forms of a loop before it. Each does as many iterations as it can.
//!
//! ```text
//! enough trips, and the tests pass?   prologue, kernel, epilogue; leave if none are left
//! enough for the flat form?           several iterations in a row, and again; leave if none are left
//! the loop itself
//! ```

use tvm_isa::internal::{Class, Description, Op, Opcode, Type};

use super::apart::Apart;
use super::body::Body;
use super::kernel;
use super::plan::Plan;
use super::repeat::write_kernel;
use super::writer::Writer;
use crate::analysis::CountedLoop;
use crate::mir::Operand::Int;
use crate::mir::{
    Action, Address, Base, Block, BlockData, Function, Inst, Likelihood, Location, Operand, Phi,
    Reg, fold,
};

/// Tests that widen with the trips hold only while they span less than this.
const WIDEST_TEST: i64 = 1 << 30;

// In thousandths: how often a section is entered, and how often it leaves no trips.
pub(super) const FIRST_SECTION: u16 = 900;
pub(super) const FLAT_AFTER_KERNEL: u16 = 400;
pub(super) const FLAT_AFTER_FLAT: u16 = 700;
const PAIR: u16 = 600;
const NONE_LEFT: u16 = 300;

pub(super) struct Sections<'a> {
    function: &'a mut Function,
    machine: &'a Description,
    counted: CountedLoop,
    leaves: &'a [Reg],
    location: Option<Location>,
    /// The block that is being filled. Nothing reaches it if it is `None`.
    block: Option<Block>,
    /// The trips that are left there.
    left: Operand,
    /// The blocks that go to the exit.
    leaving: Vec<Block>,
}

impl<'a> Sections<'a> {
    pub fn new(
        function: &'a mut Function,
        machine: &'a Description,
        counted: CountedLoop,
        leaves: &'a [Reg],
    ) -> Self {
        let CountedLoop { block, preheader, counter, .. } = counted;
        let location = function.blocks[block].terminator().location;
        let start =
            |phi: &Phi| function.assignment(phi.dest, phi.input(preheader), machine).at(location);
        let insts = function.blocks[block].phis.iter().map(start).collect();
        let first = function.blocks.push(BlockData { phis: Vec::new(), insts });
        function.blocks[preheader].retarget(block, first);
        let left = if counter.start.is_constant() { counter.start } else { counter.current.into() };
        Self {
            function,
            machine,
            counted,
            leaves,
            location,
            block: Some(first),
            left,
            leaving: Vec::new(),
        }
    }

    fn push(&mut self, insts: impl IntoIterator<Item = Inst>) {
        let (block, location) = (self.block.expect("a block is being filled"), self.location);
        self.function.blocks[block].insts.extend(
            insts.into_iter().map(|inst| Inst { location: inst.location.or(location), ..inst }),
        );
    }

    fn compute(&mut self, opcode: Opcode, sources: &[Operand]) -> Operand {
        fold(opcode, sources).unwrap_or_else(|| {
            let class =
                opcode.destination_type(self.machine.word).map_or(Class::Int, |ty| ty.class());
            let dest = self.function.new_reg(class);
            self.push([Inst::op(opcode, dest, sources)]);
            dest.into()
        })
    }

    fn word(&mut self, op: Op, first: Operand, second: Operand) -> Operand {
        self.compute(op.on(self.machine.word.ty()), &[first, second])
    }

    fn set_left(&mut self, left: Operand) {
        let variable = self.counted.counter.current;
        self.push([self.function.assignment(variable, left, self.machine)]);
        self.left = if left.is_constant() { left } else { variable.into() };
    }

    /// Goes on in a new block if `condition` holds. Says whether control can go to `otherwise`.
    fn require(&mut self, condition: Operand, otherwise: Block, likelihood: u16) -> bool {
        if condition == Int(0) {
            self.push([Inst::jump(otherwise)]);
            self.block = None;
        } else if condition.reg().is_some() {
            let next = self.function.new_block();
            let branch = Inst::new(Action::Branch([next, otherwise]), [], [condition]);
            self.push([Inst {
                likelihood: Some(Likelihood::of_thousandths(likelihood)),
                ..branch
            }]);
            self.block = Some(next);
        }
        condition != Int(1)
    }

    /// Runs `section` if `condition` holds, and then leaves if no trips are left.
    fn section(&mut self, condition: Operand, likelihood: u16, section: impl FnOnce(&mut Self)) {
        if condition == Int(0) {
            return;
        }
        let (onward, before) = (self.function.new_block(), self.left);
        let may_skip = self.require(condition, onward, likelihood);
        section(self);
        let is_done = self.word(Op::CmpEq, self.left, Int(0));
        let goes_on = self.require(is_done, onward, NONE_LEFT);
        if let Some(block) = self.block {
            self.push([Inst::jump(self.counted.exit)]);
            self.leaving.push(block);
        }
        self.block = Some(onward).filter(|_| may_skip || goes_on);
        self.left = match (may_skip, goes_on) {
            (true, true) => self.counted.counter.current.into(),
            (true, false) => before,
            (false, _) => self.left,
        };
        if self.block.is_none() {
            self.function.blocks[onward].insts.push(Inst::new(Action::Trap, [], []));
        }
    }

    pub fn pipelined(&mut self, plan: &Plan) {
        let (started, unrolled) = (i64::from(plan.kernel.started), i64::from(plan.kernel.unrolled));
        let mut condition = match plan.tests.iter().map(|test| test.drift().abs()).max() {
            Some(drift @ 1..) => {
                let spare = self.word(Op::Add, self.left, Int(-started - unrolled));
                self.word(Op::CmpUlt, spare, Int(WIDEST_TEST / drift))
            }
            _ => self.word(Op::CmpUge, self.left, Int(started + unrolled)),
        };
        for test in &plan.tests {
            let passes = self.test(test);
            condition = self.compute(Op::And.on(Type::P), &[condition, passes]);
        }
        self.section(condition, FIRST_SECTION, |sections| {
            let within = sections.word(Op::Add, sections.left, Int(-started));
            let trips = sections.word(Op::Lshr, within, Int(unrolled.trailing_zeros().into()));
            let rest = sections.word(Op::And, within, Int(unrolled - 1));
            let more = sections.pipeline(plan, trips, rest);
            sections.set_left(if more > 0 { Int(0) } else { rest });
        });
    }

    fn test(&mut self, test: &Apart) -> Operand {
        let [first, second] = [test.first, test.second].map(|track| match track.start {
            Address { base: Base::Reg(reg), index: None, .. } => reg.into(),
            address => self.compute(Op::Lea.bare(), &[address.into()]),
        });
        let gap = self.word(Op::Sub, second, first);
        let drift = test.drift().abs();
        let widening = if drift.count_ones() == 1 {
            self.word(Op::Shl, self.left, Int(drift.trailing_zeros().into()))
        } else if drift == 0 || self.machine.has.multiply {
            self.word(Op::Mul, self.left, Int(drift))
        } else {
            self.word(Op::Shl, self.left, Int((drift.ilog2() + 1).into()))
        };
        // The last trip is one short of their number.
        let (low, high) = (test.low + 1 + test.drift().max(0), test.high + test.drift().min(0));
        let mut within = self.word(Op::Add, gap, Int(-low));
        if test.drift() > 0 {
            within = self.word(Op::Add, within, widening);
        }
        let width = self.word(Op::Add, widening, Int(high - low));
        self.word(Op::CmpUge, within, width)
    }

    /// Gives the iterations that follow the epilogue, which it writes if their number is known.
    fn pipeline(&mut self, plan: &Plan, trips: Operand, rest: Operand) -> u32 {
        let Plan { body, kernel, .. } = plan;
        let (before, schedule) = (self.block.expect("a block is being filled"), &kernel.schedule);
        let [repeated, after] = [(); 2].map(|()| self.function.new_block());
        let count = kernel.started + kernel.unrolled;
        let mut writer = Writer::new(self.function, self.machine, body);
        kernel::rows(body, schedule, 0..kernel.start, count)
            .into_iter()
            .flatten()
            .for_each(|instance| writer.instance(instance));
        let (prologue, data) = write_kernel(&mut writer, plan, trips, [before, repeated, after]);
        let end = kernel.start
            + kernel.unrolled / schedule.interval.iterations * schedule.interval.cycles;
        let last =
            (0..body.insts.len()).map(|at| schedule.cycle(at, count - 1) + 1).fold(end, u32::max);
        kernel::rows(body, schedule, end..last, count)
            .into_iter()
            .flatten()
            .for_each(|instance| writer.instance(instance));
        let more = if let Int(rest) = rest { rest as u32 } else { 0 };
        writer.iterations(count..count + more);
        let epilogue = writer.finish(count + more, self.leaves);
        self.push(prologue.into_iter().chain([Inst::jump(repeated)]));
        self.function.blocks[repeated].phis = data.phis;
        self.block = Some(repeated);
        self.push(data.insts);
        self.block = Some(after);
        self.push(epilogue);
        more
    }

    /// `count` iterations at a time, with no overlap but what the list scheduler finds.
    pub fn flat(&mut self, body: &Body, count: u32, likelihood: u16) {
        if self.block.is_none() {
            return;
        }
        let condition = self.word(Op::CmpUge, self.left, Int(count.into()));
        self.section(condition, likelihood, |sections| {
            let [repeated, after] = [(); 2].map(|()| sections.function.new_block());
            let rest = sections.word(Op::And, sections.left, Int(i64::from(count) - 1));
            let trips = sections.word(Op::Lshr, sections.left, Int(count.trailing_zeros().into()));
            sections.set_left(trips);
            sections.push([Inst::jump(repeated)]);
            sections.block = Some(repeated);
            sections.iterations(body, count);
            let left = sections.word(Op::Add, sections.counted.counter.current.into(), Int(-1));
            sections.set_left(left);
            let again = sections.word(Op::CmpNe, left, Int(0));
            sections.push([Inst::new(Action::Branch([repeated, after]), [], [again])]);
            sections.block = Some(after);
            sections.set_left(rest);
        });
    }

    /// Two iterations, if two or three are left.
    pub fn pair(&mut self, body: &Body) {
        if self.block.is_none() {
            return;
        }
        let condition = self.word(Op::CmpUge, self.left, Int(2));
        self.section(condition, PAIR, |sections| {
            let rest = sections.word(Op::Add, sections.left, Int(-2));
            sections.iterations(body, 2);
            sections.set_left(rest);
        });
    }

    fn iterations(&mut self, body: &Body, count: u32) {
        let mut writer = Writer::new(self.function, self.machine, body);
        writer.iterations(0..count);
        let insts = writer.finish(count, self.leaves);
        self.push(insts);
    }

    /// Leads into the loop itself, and gives the exit its inputs.
    pub fn finish(mut self) {
        let CountedLoop { block, preheader, exit, .. } = self.counted;
        if let Some(last) = self.block {
            self.push([Inst::jump(block)]);
            for phi in &mut self.function.blocks[block].phis {
                phi.inputs.retain(|&(from, _)| from != preheader);
                phi.inputs.push((last, phi.dest.into()));
            }
        }
        for phi in &mut self.function.blocks[exit].phis {
            let value = phi.input(block);
            phi.inputs.extend(self.leaving.iter().map(|&from| (from, value)));
        }
    }
}
