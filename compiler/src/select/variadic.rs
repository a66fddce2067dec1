//! Variadic arguments. All travel on the stack, laid out as the ABI's overflow area, and `va_start`
//! marks the ABI's register areas as used up.

use tvm_isa::Abi;
use tvm_isa::internal::{MAX_FRAME_BYTES, STACK_ALIGNMENT, VaList};

use super::{Selector, Value};
use crate::ir::{self, Argument, BinaryOp, Intrinsic, Passing, TypeId};
use crate::legalize::{Family, Pointer, Scalar, Shape};
use crate::mir::{Address, Reg};

/// What `gp_offset` and `fp_offset` hold on x86-64 once no register is left.
const X86_REGISTERS_USED: i64 = 48 | 176 << 32;

/// How one argument lies in the area.
struct Footprint {
    bytes: u64,
    alignment: u64,
    /// The area holds a pointer to it.
    is_indirect: bool,
}

impl Selector<'_> {
    fn footprint(&self, ty: TypeId, passing: Passing) -> Footprint {
        let (abi, types) = (self.module.abi, &self.module.types);
        let slot = u64::from(abi.pointer_bytes());
        let (ty, alignment) = match passing {
            Passing::ByValue { ty, alignment } => (ty, alignment),
            Passing::Plain => (ty, types.layout(ty).alignment),
        };
        let bytes = types.layout(ty).size.next_multiple_of(slot);
        let is_indirect = match abi {
            Abi::Riscv32 | Abi::Riscv64 => bytes > 2 * slot,
            _ => abi == Abi::Wasm32 && passing != Passing::Plain,
        };
        let alignment = match (abi, types.vector_length(ty)) {
            (Abi::I386, None) => slot,
            _ => u64::from(
                alignment.max(types.bits(ty).map_or(0, |bits| (bits / 8).next_power_of_two())),
            )
            .clamp(slot, STACK_ALIGNMENT.into()),
        };
        if is_indirect {
            Footprint { bytes: slot, alignment: slot, is_indirect }
        } else {
            Footprint { bytes, alignment, is_indirect }
        }
    }

    pub(super) fn pass_variadic(&mut self, named: &[Reg], arguments: &[Argument]) {
        // Copies come first, since a call to `memcpy` may use the area for its own arguments.
        let values: Vec<_> =
            arguments.iter().map(|argument| self.variadic_value(argument)).collect();
        let (area, mut end) = (self.emit.builder.variadic_area(named, 0).0, 0_u64);
        for (argument, (ty, value)) in arguments.iter().zip(values) {
            let footprint = self.footprint(self.type_of(argument.value), argument.passing);
            let start = end.next_multiple_of(footprint.alignment);
            end = start.saturating_add(footprint.bytes).min(MAX_FRAME_BYTES.into());
            match argument.passing {
                Passing::ByValue { ty, .. } if !footprint.is_indirect => {
                    let to = self
                        .emit
                        .address_of(Address { offset: area.offset + start as i32, ..area });
                    self.copy_without_call(&to, &value[0], self.module.types.layout(ty).size);
                }
                _ => self.store(Pointer::new(area).plus(start), ty, &value),
            }
        }
        if end > 0 {
            self.emit.builder.variadic_area(named, end as u32);
        }
    }

    /// What goes in the area, or for a struct that is copied there its address.
    fn variadic_value(&mut self, argument: &Argument) -> (TypeId, Value) {
        let ty = self.type_of(argument.value);
        match (self.footprint(ty, argument.passing).is_indirect, argument.passing) {
            (false, _) => (ty, self.value(argument.value)),
            (true, Passing::ByValue { .. }) => (ty, self.argument(argument)),
            (true, Passing::Plain) => {
                let (layout, value) = (self.module.types.layout(ty), self.value(argument.value));
                let copy = self.frame_object(layout.size, layout.alignment);
                let to = self.emit.pointer(&copy);
                self.store(to, ty, &value);
                (TypeId::POINTER, [copy].into())
            }
        }
    }

    fn copy_without_call(&mut self, to: &Scalar, from: &Scalar, bytes: u64) {
        let unit = 1 << bytes.trailing_zeros().min(2);
        self.repeat(&self.emit.constant(32, (bytes / unit) as i64), |this, number| {
            let [to, from] = [to, from].map(|start| this.element(start, number, unit as i64));
            let value = this.emit.load(from, &this.emit.constant(8 * unit as u32, 0));
            this.emit.store(to, &value);
        });
    }

    /// Where the pointer to the next argument lies in a `va_list`, and the list's size.
    fn list_layout(&self) -> (u64, i64) {
        match self.module.abi.va_list() {
            VaList::Pointer => (0, self.module.abi.pointer_bytes().into()),
            VaList::X86_64 => (8, 24),
            VaList::Aarch64 => (0, 32),
        }
    }

    pub(super) fn start_variadic(&mut self, list: ir::Operand) {
        self.emit.ask(Family::Stack, Shape::Int(self.emit.pointer_bits()));
        let (list, area) =
            (self.pointer(list), self.variadic_area.expect("the parameters come first").0);
        let first = self.emit.address_of(area);
        self.emit.store(list.plus(self.list_layout().0), &first);
        match self.module.abi.va_list() {
            VaList::Pointer => {}
            VaList::X86_64 => self.emit.store(list, &self.emit.constant(64, X86_REGISTERS_USED)),
            VaList::Aarch64 => self.emit.store(list.plus(24), &self.emit.constant(64, 0)),
        }
    }

    pub(super) fn copy_variadic(&mut self, to: ir::Operand, from: ir::Operand) {
        let (to, from) = (self.scalar(to), self.scalar(from));
        self.copy_or_fill(
            Intrinsic::Memcpy,
            &to,
            &from,
            &self.emit.constant(32, self.list_layout().1),
        );
    }

    pub(super) fn next_variadic(&mut self, list: ir::Operand, ty: TypeId) -> Value {
        let (cursor, footprint) =
            (self.pointer(list).plus(self.list_layout().0), self.footprint(ty, Passing::Plain));
        let next = self.load(cursor, TypeId::POINTER);
        let padded = self.emit.binary_with(BinaryOp::Add, &next[0], footprint.alignment as i64 - 1);
        let start = self.emit.binary_with(BinaryOp::And, &padded, -(footprint.alignment as i64));
        let end = self.emit.binary_with(BinaryOp::Add, &start, footprint.bytes as i64);
        self.emit.store(cursor, &end);
        let mut from = self.emit.pointer(&start);
        if footprint.is_indirect {
            let pointer = self.load(from, TypeId::POINTER);
            from = self.emit.pointer(&pointer[0]);
        }
        self.load(from, ty)
    }
}
