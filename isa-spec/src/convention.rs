//! The calling convention: which registers carry values across a call, and which survive it.

use crate::machine::{Count, Description, Frames};
use crate::register::{Class, PerClass};

/// At most this many values of one class travel in a finite machine's registers.
const MAX_ARGUMENTS: u32 = 8;
/// An unbounded class has no half, so under shared frames this many are caller-saved.
const UNBOUNDED_CALLER_SAVED: u32 = 16;
/// Compiled code keeps `%sp` a multiple of this, and variadic arguments start at one.
pub const STACK_ALIGNMENT: u32 = 16;

/// Where one argument or result travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passed {
    /// In the list of the `call` or `ret`, as this number among the values of its class.
    Listed(u32),
    /// At this offset from the caller's `%sp`.
    Stack(u32),
}

impl Description {
    /// How many arguments of `class`, and how many results, travel in registers.
    pub fn argument_registers(&self, class: Class) -> Count {
        match (class, self.frames, self.registers[class]) {
            (Class::Index, ..) => Count::Finite(0),
            (_, Frames::Private, Count::Unbounded) => Count::Unbounded,
            (_, Frames::Shared, Count::Unbounded) => Count::Finite(MAX_ARGUMENTS),
            (_, _, Count::Finite(count)) => Count::Finite(count.div_ceil(2).min(MAX_ARGUMENTS)),
        }
    }

    /// How many registers of `class`, from number 0, lose their value in a call.
    pub fn caller_saved(&self, class: Class) -> Count {
        match (class, self.frames, self.registers[class]) {
            (Class::Index, _, all) | (Class::Predicate, Frames::Shared, all) => all,
            (_, Frames::Private, _) => Count::Finite(0),
            (_, Frames::Shared, Count::Unbounded) => Count::Finite(UNBOUNDED_CALLER_SAVED),
            (_, Frames::Shared, Count::Finite(count)) => Count::Finite(count.div_ceil(2)),
        }
    }

    /// Whether a function must leave this register as it found it.
    pub fn is_callee_saved(&self, class: Class, number: u32) -> bool {
        self.frames == Frames::Shared && !self.caller_saved(class).at_least(u64::from(number) + 1)
    }
}

/// Places the arguments of one call, or its results, in order.
#[derive(Clone, Debug)]
pub struct Placement {
    available: PerClass<Count>,
    word_bytes: u32,
    listed: PerClass<u32>,
    stack_bytes: u32,
}

impl Placement {
    pub fn new(machine: &Description) -> Self {
        Self {
            available: PerClass::from_fn(|class| machine.argument_registers(class)),
            word_bytes: machine.word.bytes(),
            listed: PerClass::default(),
            stack_bytes: 0,
        }
    }

    pub fn next(&mut self, class: Class) -> Passed {
        let number = self.listed[class];
        if self.available[class].at_least(u64::from(number) + 1) {
            self.listed[class] += 1;
            return Passed::Listed(number);
        }
        let offset = self.stack_bytes;
        self.stack_bytes += if class == Class::F64 { 8 } else { self.word_bytes };
        Passed::Stack(offset)
    }

    /// The stack bytes taken so far.
    pub fn stack_bytes(&self) -> u32 {
        self.stack_bytes
    }

    /// Where the variadic arguments start, once the named ones are placed.
    pub fn variadic_offset(&self) -> u32 {
        self.stack_bytes.next_multiple_of(STACK_ALIGNMENT)
    }
}
