//! Variadic arguments in memory, laid out as each ABI's `va_arg` reads them.

use tvm_isa::Abi;
use tvm_isa::internal::VaList as Shape;

use super::Scalar;
use crate::memory::{Fault, Memory};

/// A cursor over the arguments that did not travel in registers.
#[derive(Clone, Copy, Debug)]
pub struct OverflowArea {
    abi: Abi,
    next: u64,
}

impl OverflowArea {
    pub fn new(abi: Abi, address: u64) -> Self {
        Self { abi, next: address }
    }

    pub fn read(&mut self, ty: Scalar, memory: &Memory) -> Result<u128, Fault> {
        let bytes = ty.bits().div_ceil(8);
        let slot = self.abi.pointer_bytes();
        if self.abi == Abi::Riscv32 && bytes > 2 * slot {
            let copy = self.read(Scalar::Int(32), memory)?;
            return memory.load_wide(copy as u64, bytes);
        }
        let size = u64::from(bytes.next_multiple_of(slot));
        let alignment = if self.abi == Abi::I386 { 4 } else { size.next_power_of_two() };
        let address = self.next.wrapping_add(alignment - 1) & !(alignment - 1);
        self.next = address.wrapping_add(size);
        memory.load_wide(address, bytes)
    }
}

/// A `va_list` that a guest has handed to the library. tvm's `va_start` leaves every argument in
/// the overflow area, so that is all there is to read.
pub(super) struct VaList(OverflowArea);

impl VaList {
    /// `argument` is what C passes for a `va_list`: the pointer itself, or one to the struct.
    pub fn new(abi: Abi, argument: u64, memory: &Memory) -> Result<Self, Fault> {
        let next = match abi.va_list() {
            Shape::Pointer => argument,
            Shape::X86_64 => memory.load(argument.wrapping_add(8), 8)?,
            Shape::Aarch64 => memory.load(argument, 8)?,
        };
        Ok(Self(OverflowArea::new(abi, next)))
    }

    pub fn read(&mut self, ty: Scalar, memory: &Memory) -> Result<u128, Fault> {
        self.0.read(ty, memory)
    }
}
