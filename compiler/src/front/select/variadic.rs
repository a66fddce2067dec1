//! Variadic arguments. All travel on the stack, laid out as the ABI's `va_arg` reads them.
//!
//! For most ABIs that is the overflow area alone, and `va_start` marks any register areas as used up.
//! On x86-64 clang has already split small structs over the registers, so the stack holds the
//! register save area, and after it a pointer to the overflow area.

use tvm_isa::Abi;
use tvm_isa::internal::{MAX_FRAME_BYTES, STACK_ALIGNMENT, SaveArea, VaList};

use super::selector::{Scalars, Selector};
use crate::front::ir::{self, Argument, BinaryOp, Passing, TypeId};
use crate::front::legalize::{Pointer, Scalar, Shape, Step, Unsigned};
use crate::mir::{Reg, VariadicArea};

/// How one argument lies in the area.
struct Footprint {
    bytes: u64,
    alignment: u64,
    /// The area holds a pointer to it.
    is_indirect: bool,
}

/// The offset of an argument in one of the two areas.
#[derive(Clone, Copy)]
enum Place {
    Saved(u64),
    Overflow(u64),
}

struct ListLayout {
    /// Where the pointer to the next argument lies.
    cursor: u64,
    bytes: u64,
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
            (Abi::X86_64, _) if passing != Passing::Plain => slot.max(alignment.into()),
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

    /// Where in x86-64's register save area an argument goes, if it does.
    fn in_save_area(&self, area: &mut SaveArea, ty: TypeId, passing: Passing) -> Option<u64> {
        let types = &self.module.types;
        let bits = types
            .bits(ty)
            .filter(|_| self.module.abi == Abi::X86_64 && passing == Passing::Plain)?;
        area.take(bits, !matches!(types[ty], ir::Type::Int(_) | ir::Type::Pointer))
    }

    fn save_area_after(&self, named: impl Iterator<Item = (TypeId, Passing)>) -> SaveArea {
        let mut area = SaveArea::default();
        for (ty, passing) in named {
            self.in_save_area(&mut area, ty, passing);
        }
        area
    }

    /// `registers` carry the first `named` of the arguments.
    pub(super) fn pass_variadic(
        &mut self,
        registers: &[Reg],
        arguments: &[Argument],
        named: usize,
    ) {
        let (named, arguments) = arguments.split_at(named);
        // Copies come first, since a call to `memcpy` may use the area for its own arguments.
        let values: Vec<_> =
            arguments.iter().map(|argument| self.variadic_value(argument)).collect();
        let mut save_area = self.save_area_after(
            named.iter().map(|argument| (self.type_of(argument.value), argument.passing)),
        );
        let (mut end, mut alignment, mut places) = (0_u64, 1, Vec::new());
        for argument in arguments {
            let mut footprint = self.footprint(self.type_of(argument.value), argument.passing);
            footprint.alignment = footprint.alignment.max(argument.stack_alignment.into());
            let ty = self.type_of(argument.value);
            if let Some(start) = self.in_save_area(&mut save_area, ty, argument.passing) {
                places.push(Place::Saved(start));
                continue;
            }
            let start = end.next_multiple_of(footprint.alignment);
            end = start.saturating_add(footprint.bytes).min(MAX_FRAME_BYTES.into());
            alignment = footprint.alignment.max(alignment);
            places.push(Place::Overflow(start));
        }
        let has_save_area = self.module.abi == Abi::X86_64 && !arguments.is_empty();
        let bytes = if has_save_area { SaveArea::BYTES + 8 } else { end };
        let VariadicArea(area) = self.emit.builder.variadic_area(registers, bytes as u32);
        let mut overflow = self.emit.address_of(area);
        if has_save_area && end > 0 {
            overflow = self.frame_object(end, alignment as u32);
            self.emit.store(Pointer::new(area).plus(SaveArea::BYTES), &overflow);
        }
        for ((argument, (ty, value)), place) in arguments.iter().zip(values).zip(places) {
            match (argument.passing, place) {
                (Passing::ByValue { ty: copied, .. }, Place::Overflow(start))
                    if !self.footprint(ty, argument.passing).is_indirect =>
                {
                    let to = self.emit.binary_with(BinaryOp::Add, &overflow, start as i64);
                    self.copy_without_call(&to, &value[0], self.module.types.layout(copied).size);
                }
                (_, Place::Overflow(start)) if has_save_area => {
                    let to = self.emit.pointer(&overflow);
                    self.store(to.plus(start), ty, &value);
                }
                (_, Place::Saved(start) | Place::Overflow(start)) => {
                    self.store(Pointer::new(area).plus(start), ty, &value)
                }
            }
        }
    }

    /// What goes in the area, or for a struct that is copied there its address.
    fn variadic_value(&mut self, argument: &Argument) -> (TypeId, Scalars) {
        let ty = self.type_of(argument.value);
        match (self.footprint(ty, argument.passing).is_indirect, argument.passing) {
            (false, _) => (ty, self.value(argument.value)),
            (true, Passing::ByValue { .. }) => (ty, self.argument(argument)),
            (true, Passing::Plain) => {
                let layout = self.module.types.layout(ty);
                let value = self.value(argument.value);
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

    fn list_layout(&self) -> ListLayout {
        match self.module.abi.va_list() {
            VaList::Pointer => {
                ListLayout { cursor: 0, bytes: self.module.abi.pointer_bytes().into() }
            }
            VaList::X86_64 => ListLayout { cursor: 8, bytes: 24 },
            VaList::Aarch64 => ListLayout { cursor: 0, bytes: 32 },
        }
    }

    pub(super) fn start_variadic(&mut self, list: ir::Operand) {
        self.emit.note(Step::Stack(Shape::Int(self.emit.pointer_bits())));
        let list = self.pointer(list);
        let VariadicArea(area) = self.variadic_area.expect("the parameters come first");
        let first = self.emit.address_of(area);
        if self.module.abi == Abi::X86_64 {
            let used = self.save_area_after(
                self.signature.parameters.iter().map(|parameter| (parameter.ty, parameter.passing)),
            );
            let overflow = self.emit.load(Pointer::new(area).plus(SaveArea::BYTES), &first);
            let offsets = self.emit.constant(64, (used.integers | used.floats << 32) as i64);
            for (field, at) in [(offsets, 0), (overflow, 8), (first, 16)] {
                self.emit.store(list.plus(at), &field);
            }
            return;
        }
        self.emit.store(list, &first);
        if self.module.abi.va_list() == VaList::Aarch64 {
            self.emit.store(list.plus(24), &self.emit.constant(64, 0));
        }
    }

    pub(super) fn copy_variadic(&mut self, to: ir::Operand, from: ir::Operand) {
        let (to, from) = (self.scalar(to), self.scalar(from));
        self.copy(&to, &from, self.list_layout().bytes);
    }

    pub(super) fn next_variadic(&mut self, list: ir::Operand, ty: TypeId) -> Scalars {
        let list = self.pointer(list);
        let footprint = self.footprint(ty, Passing::Plain);
        let cursor = list.plus(self.list_layout().cursor);
        let next = self.load(cursor, TypeId::POINTER);
        let padded = self.emit.binary_with(BinaryOp::Add, &next[0], footprint.alignment as i64 - 1);
        let start = self.emit.binary_with(BinaryOp::And, &padded, -(footprint.alignment as i64));
        let end = self.emit.binary_with(BinaryOp::Add, &start, footprint.bytes as i64);
        let (mut start, mut end, mut whole) = (start, end, SaveArea::default());
        if let Some(first) = self.in_save_area(&mut whole, ty, Passing::Plain) {
            let (field, taken, limit) = if first == 0 {
                (0, whole.integers, SaveArea::INTEGER_BYTES)
            } else {
                (4, whole.floats - first, SaveArea::BYTES)
            };
            let offset = self.load(list.plus(field), TypeId::I32).swap_remove(0);
            let saved = self.load(list.plus(16), TypeId::POINTER);
            let fits =
                self.emit.compare_with(ir::IntPredicate::Ule, &offset, (limit - taken) as i64);
            let further = self.emit.binary_with(BinaryOp::Add, &offset, taken as i64);
            let wide = self.emit.resize(&offset, 64, Unsigned);
            let inside = self.emit.binary(BinaryOp::Add, &saved[0], &wide);
            let offset = self.emit.select(fits, &further, &offset);
            self.emit.store(list.plus(field), &offset);
            (start, end) =
                (self.emit.select(fits, &inside, &start), self.emit.select(fits, &next[0], &end));
        }
        self.emit.store(cursor, &end);
        let mut from = self.emit.pointer(&start);
        if footprint.is_indirect {
            let pointer = self.load(from, TypeId::POINTER);
            from = self.emit.pointer(&pointer[0]);
        }
        self.load(from, ty)
    }
}
