//! What passes between a guest and the library: arguments, results and the ways to stop.

use std::io;

use tvm_isa::Abi;

use crate::memory::{Fault, Memory};

/// The type of an argument or a result. A pointer or a `long` is an `Int` of the ABI's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    /// Of this many bits, at most 128. A struct that is returned in registers is its bytes.
    Int(u32),
    F32,
    F64,
    /// A float of this many bits that no register class holds: 16, 80 or 128.
    SoftFloat(u32),
}

impl Scalar {
    #[inline]
    pub(crate) fn pointer(abi: Abi) -> Self {
        Self::Int(8 * abi.pointer_bytes())
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) | Self::SoftFloat(bits) => bits,
            Self::F32 => 32,
            Self::F64 => 64,
        }
    }

    /// Clears the bits of `value` that are not part of this type.
    pub fn truncate(self, value: u128) -> u128 {
        value & (u128::MAX >> (128 - self.bits()))
    }

    /// The low bits of `value`, read as a signed integer of this width.
    pub(super) fn sign_extend(self, value: u128) -> i128 {
        let unused = 128 - self.bits();
        (value << unused) as i128 >> unused
    }
}

/// The result of a host function. Bits above the type's width are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostValue {
    pub ty: Scalar,
    pub bits: u128,
}

impl HostValue {
    pub fn new(ty: Scalar, bits: u128) -> Self {
        Self { ty, bits: ty.truncate(bits) }
    }
}

/// The calling side of one host call.
pub trait Caller {
    /// The bits of the next argument. The library ignores any above the width of `ty`.
    fn argument(&mut self, ty: Scalar, memory: &Memory) -> Result<u128, HostTrap>;

    /// Says that the arguments from here on are variadic.
    fn begin_variadic(&mut self, memory: &Memory);

    /// The cycles that the guest has taken.
    fn cycles(&self) -> u64;
}

/// Why a host function does not return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostStop {
    Exit(i32),
    Abort,
    Trap(HostTrap),
    /// Standard output or standard error cannot be written, as when a pipe has closed.
    OutputFailed(io::ErrorKind),
}

/// A misuse of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HostTrap {
    #[error(transparent)]
    Memory(#[from] Fault),
    #[error("an argument is missing or holds no value")]
    MissingArgument,
    #[error("free of {0:#x}, which malloc did not return")]
    BadFree(u64),
    #[error("double free of {0:#x}")]
    DoubleFree(u64),
    #[error("{0:#x} is not an open FILE")]
    BadStream(u64),
    #[error("division by zero")]
    DivisionByZero,
    #[error("{0}")]
    Misuse(&'static str),
}

impl From<HostTrap> for HostStop {
    fn from(trap: HostTrap) -> Self {
        Self::Trap(trap)
    }
}

impl From<Fault> for HostStop {
    fn from(fault: Fault) -> Self {
        Self::Trap(fault.into())
    }
}
