//! Finds where the new allocation's spills can go without disturbing the text's stack.
//!
//! From the top, the text sees its stack arguments, its frame, and what it lowers `%sp` over, where
//! its callees find their arguments. All keep their offsets, but the spills need a gap at one of the
//! two seams. An access at a known offset is sent to the right side of the gap. A pointer or a
//! callee cannot be, so the gap goes at the seam that neither crosses.

use std::convert::Infallible;

use tvm_isa::internal::{self as isa, Control, Op, Register};

use super::facts::{Facts, Known, Side, writes_sp};
use super::flow::Flow;

/// How far a function reaches into its caller's stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reach {
    /// By accesses at known offsets.
    pub bytes: i64,
    /// It may go further, through a pointer or a tail call.
    pub is_open: bool,
}

impl Reach {
    pub const OPEN: Self = Self { bytes: 0, is_open: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    AboveFrame,
    BelowFrame,
}

/// The evidence that something crosses a seam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Crossing {
    None,
    /// By leaving the part of the stack that it was given.
    Stray,
    Likely,
    Certain,
}

#[derive(Clone, Copy)]
struct Seam<'f> {
    crossing: Crossing,
    by: Option<&'f isa::Instruction>,
}

impl<'f> Seam<'f> {
    fn note(&mut self, crossing: Crossing, by: &'f isa::Instruction) {
        if crossing > self.crossing {
            *self = Self { crossing, by: Some(by) };
        }
    }
}

#[derive(Clone, Copy)]
struct CallSite<'f> {
    instruction: &'f isa::Instruction,
    /// `%sp`'s offset from `%fp` there.
    sp: Option<i64>,
}

/// What a function does with the stack.
pub(super) struct StackUse<'f> {
    pub reach: Reach,
    pub moves_sp: bool,
    /// The lowest known offset from `%fp` that it uses.
    pub lowest: i64,
    frame: i64,
    top: Seam<'f>,
    bottom: Seam<'f>,
    pub stores_arguments_in_frame: bool,
    has_unknown_sp: bool,
    calls: Vec<CallSite<'f>>,
}

/// Why no gap can be made.
pub(super) struct Inseparable<'f> {
    pub at: &'f isa::Instruction,
    pub cause: String,
}

impl<'f> StackUse<'f> {
    pub fn of(function: &'f isa::Function, flow: &Flow) -> Self {
        let unused = Seam { crossing: Crossing::None, by: None };
        let mut usage = Self {
            reach: Reach::default(),
            moves_sp: function.instructions().any(writes_sp),
            lowest: 0,
            frame: function.frame_bytes.into(),
            top: unused,
            bottom: unused,
            stores_arguments_in_frame: false,
            has_unknown_sp: false,
            calls: Vec::new(),
        };
        let Ok(()) = flow.walk::<Infallible>(function, |_, packet, facts, sp| {
            usage.has_unknown_sp |= sp.is_none();
            usage.lowest = usage.lowest.min(sp.unwrap_or(0));
            for instruction in &packet.instructions {
                usage.instruction(instruction, facts);
                if let Some(Control::Call(_)) = instruction.control() {
                    usage.calls.push(CallSite { instruction, sp });
                }
            }
            Ok(())
        });
        usage
    }

    fn instruction(&mut self, instruction: &'f isa::Instruction, facts: &Facts) {
        let operation = instruction.operation();
        let result = operation.and_then(|operation| facts.result(operation));
        if writes_sp(instruction) {
            match result {
                Some(Known::Stack { offset: Some(..=0), .. }) => return,
                Some(Known::Stack { offset: None, side: Side::BelowFp }) => {}
                Some(Known::Stack { .. }) => self.bottom.note(Crossing::Certain, instruction),
                _ => self.bottom.note(Crossing::Likely, instruction),
            }
        }
        if result.and_then(Known::stack_offset).is_some() {
            return self.pointer(result, instruction);
        }
        let op = operation.map(|operation| operation.opcode.op);
        for input in instruction.inputs() {
            match *input {
                isa::Operand::Address(address) => {
                    match facts.address(address).and_then(Known::stack_offset) {
                        Some(offset) => self.access(instruction, address, offset),
                        None => {
                            for part in input.locating_registers() {
                                self.indexed(part, instruction, facts);
                            }
                        }
                    }
                }
                isa::Operand::Register(Register::Fp) if op == Some(Op::Sub) => {
                    self.bottom.note(Crossing::Likely, instruction);
                    self.pointer(facts.of(Register::Fp), instruction);
                }
                isa::Operand::Register(register) if op == Some(Op::Add) => {
                    self.indexed(register, instruction, facts);
                }
                _ => self.pointer(facts.operand(input), instruction),
            }
        }
    }

    fn access(&mut self, instruction: &isa::Instruction, address: isa::Address, offset: i64) {
        let bytes = instruction.opcode().and_then(isa::Opcode::access_bytes).unwrap_or(0);
        self.reach.bytes = self.reach.bytes.max(offset + i64::from(bytes) - self.frame);
        self.lowest = self.lowest.min(offset);
        self.stores_arguments_in_frame |= address.base == Some(Register::Sp)
            && instruction.opcode().is_some_and(|opcode| opcode.op == Op::St)
            && (0..self.frame).contains(&offset);
    }

    /// Something unknown is added to `register`.
    fn indexed(&mut self, register: Register, instruction: &'f isa::Instruction, facts: &Facts) {
        match register {
            Register::Sp if self.moves_sp => self.bottom.note(Crossing::Stray, instruction),
            Register::Fp | Register::Sp => self.top.note(Crossing::Likely, instruction),
            Register::Numbered(..) => {}
        }
        self.pointer(facts.of(register), instruction);
    }

    /// `value` is handed on, so if it points into the stack it may be moved about.
    fn pointer(&mut self, value: Option<Known>, by: &'f isa::Instruction) {
        let Some(Known::Stack { offset: Some(offset), side }) = value else { return };
        match side {
            Side::FromFp if offset >= self.frame => {
                self.reach.is_open = true;
                self.top.note(Crossing::Certain, by);
            }
            Side::FromFp if offset >= 0 => self.top.note(Crossing::Stray, by),
            Side::FromFp if self.moves_sp => self.bottom.note(Crossing::Certain, by),
            Side::FromFp => self.bottom.note(Crossing::Likely, by),
            Side::BelowFp if offset > 0 => self.bottom.note(Crossing::Certain, by),
            Side::BelowFp if offset == 0 => self.bottom.note(Crossing::Likely, by),
            Side::BelowFp => {
                self.lowest = self.lowest.min(offset);
                self.bottom.note(Crossing::Stray, by);
            }
        }
    }

    /// The one offset from `%fp` that `%sp` can keep throughout, if there is one.
    pub fn fixed_sp(&self) -> Option<i64> {
        let sp = self.calls.first().map_or(Some(self.lowest), |call| call.sp);
        sp.filter(|_| !self.has_unknown_sp && self.calls.iter().all(|call| call.sp == sp))
    }

    /// Picks the seam with the weaker evidence of a crossing.
    pub fn gap(&self, reach_of: impl Fn(isa::Callee) -> Reach) -> Result<Gap, Inseparable<'f>> {
        let mut bottom = self.bottom;
        for &CallSite { instruction, sp } in &self.calls {
            let (Some(Control::Call(call)), Some(sp)) = (instruction.control(), sp) else {
                continue;
            };
            let crossing = match reach_of(call.callee) {
                Reach { is_open: true, .. } if sp < 0 => Crossing::Stray,
                Reach { is_open: true, .. } if self.stores_arguments_in_frame => Crossing::Certain,
                Reach { is_open: true, .. } => Crossing::Likely,
                Reach { bytes: 0, .. } => Crossing::None,
                Reach { bytes, .. } if sp + bytes > self.frame => {
                    let cause = "the callee's stack arguments reach past this function's frame";
                    return Err(Inseparable { at: instruction, cause: cause.to_owned() });
                }
                Reach { bytes, .. } if sp + bytes > 0 => Crossing::Certain,
                Reach { .. } => Crossing::None,
            };
            bottom.note(crossing, instruction);
        }
        match (self.top.crossing, bottom.crossing, bottom.by) {
            (Crossing::Certain, Crossing::Certain, Some(at)) => {
                let line = self.top.by.and_then(|by| by.position).map_or(0, |at| at.line);
                let cause = format!(
                    "this takes the frame and the stack below `%fp` as one, and line {line} points \
                     past the frame's end, so new spills have no place"
                );
                Err(Inseparable { at, cause })
            }
            (top, bottom, _) if bottom > top => Ok(Gap::AboveFrame),
            (Crossing::Likely, Crossing::Likely, _) => Ok(Gap::AboveFrame),
            _ => Ok(Gap::BelowFrame),
        }
    }
}
