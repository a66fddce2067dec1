//! The value that a function has returned, from the registers of its `ret`.

use tvm_isa::internal::{Class, Operand};
use tvm_vm::internal::Session;

use super::source::{Format, SourceFrame, Typed, View};
use super::symbols::{Shape, Type};

/// A struct that is returned in registers has no more members than this.
const MOST_MEMBERS: usize = 8;

pub(super) fn read(session: &Session, values: &[Operand]) -> Option<Vec<(Class, u64)>> {
    let read = |value: &Operand| {
        let Operand::Register(register) = *value else { return None };
        Some((register.class(), session.read(session.register(0, register)?).ok()?))
    };
    values.iter().map(read).collect()
}

/// Ints travel a word at a time. Beside a float, each member has a register of its own.
fn bytes(view: &View, ty: &Type, parts: &[(Class, u64)]) -> Option<Vec<u8>> {
    let (symbols, word) = (view.symbols, view.scope().word_bits() as usize / 8);
    let own = |&(class, bits): &(Class, u64)| {
        let size = match class {
            Class::Predicate => 1,
            Class::F32 => 4,
            Class::F64 => 8,
            _ => word,
        };
        bits.to_le_bytes()[..size].to_vec()
    };
    let size = symbols.size(ty) as usize;
    let end_to_end =
        || Some(Vec::from_iter(parts.iter().flat_map(own))).filter(|bytes| bytes.len() >= size);
    let Shape::Record(record) = symbols.shape(ty) else { return end_to_end() };
    let members: Vec<_> = record.members().take(MOST_MEMBERS).collect();
    let is_float = |ty: &Type| matches!(symbols.shape(ty), Shape::Float { .. });
    let is_plain = |ty: &Type| matches!(symbols.shape(ty), Shape::Int { .. } | Shape::Pointer(_));
    // Rust chooses its own ways, and only a single member is sure.
    if record.nodes.is_rust && members.len() > 1 {
        return None;
    }
    if members.iter().all(|member| is_plain(&member.ty)) {
        return end_to_end();
    }
    let fit = members.len() == parts.len()
        && members
            .iter()
            .all(|member| member.bits.is_none() && (is_float(&member.ty) || is_plain(&member.ty)));
    let mut bytes = vec![0; fit.then_some(size.min(8 * MOST_MEMBERS))?];
    for (member, part) in members.iter().zip(parts) {
        let (start, length) = (member.bit_offset as usize / 8, symbols.size(&member.ty) as usize);
        bytes.get_mut(start..)?.get_mut(..length)?.copy_from_slice(own(part).get(..length)?);
    }
    Some(bytes)
}

/// `None` if `frame` has no result, or one that is not in its registers.
pub(super) fn show<'n>(
    view: &View<'_, 'n, '_, '_>,
    frame: SourceFrame<'n>,
    parts: &[(Class, u64)],
) -> Option<String> {
    let ty = Type::Node(frame.location()?.function()?.link("type")?.list("types").next()??);
    let value =
        Typed::computed(ty.clone(), &bytes(view, &ty, parts).filter(|_| !parts.is_empty())?);
    Some(format!(
        "Value returned by {} = {}\n",
        frame.function_name()?,
        view.show_alone(&value, Format::default()).ok()?
    ))
}
