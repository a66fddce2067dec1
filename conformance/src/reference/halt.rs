//! Why the reference goes no further.

use std::borrow::Cow;

use tvm_vm::internal::Fault;

/// What a program has done that the language leaves undefined.
pub(super) type Undefined = Cow<'static, str>;

/// How a run of the reference ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReferenceEnding {
    Exit(i32),
    Abort,
    /// The program asked to be stopped, or overflowed its stack.
    Trap,
    /// With the place and the cause.
    Undefined(String),
    /// It ran for more instructions than it was given, or nested its own libm too deep.
    Budget,
}

pub(super) enum Halt {
    Ended(ReferenceEnding),
    /// The place is added once the run has halted.
    Undefined(Undefined),
}

pub(super) type OrHalt<T> = Result<T, Halt>;

impl Halt {
    pub const TRAP: Self = Self::Ended(ReferenceEnding::Trap);
    pub const BUDGET: Self = Self::Ended(ReferenceEnding::Budget);

    pub fn of_fault(fault: Fault) -> Self {
        fault.to_string().into()
    }
}

impl<T: Into<Undefined>> From<T> for Halt {
    fn from(cause: T) -> Self {
        Self::Undefined(cause.into())
    }
}
