//! Finds a variable wherever the allocator has put it.

use std::rc::Rc;

use tvm_compiler::internal::notes::{Fidelity, Held, Home, Part, RecordKind};
use tvm_isa::internal::{Frames, Register};
use tvm_vm::internal::{Place, Storage};

use super::typed::{At, Holder, Piece, Typed};
use super::view::View;
use crate::debugger::symbols::{
    Binding, Digits, Node, Search, Shape, Sought, Spot, Step, Type, Variable,
};

fn low_bits(value: u64, bits: u32) -> u64 {
    value & u64::MAX >> (64 - bits.clamp(1, 64))
}

impl<'n> View<'_, 'n, '_, '_> {
    pub fn locals(&self) -> Vec<Variable<'n>> {
        self.frame
            .source
            .map(|source| self.symbols.locals(source.function, source.location))
            .unwrap_or_default()
    }

    /// Without those that the compiler has made for itself.
    pub fn named_locals(&self) -> Vec<Variable<'n>> {
        let is_named = |local: &Variable| {
            let is_made_up = local.node.has_flag("Artificial") && local.argument().is_none();
            !is_made_up && !local.node.name().is_empty()
        };
        self.locals().into_iter().filter(is_named).collect()
    }

    /// The innermost of that name. A global may be given with the end of its path.
    pub fn variable(&self, name: &str) -> Option<Variable<'n>> {
        let last = name.rsplit("::").next().unwrap_or(name);
        let global = || {
            let is_it = |node: Node| {
                node.name() == last
                    && node
                        .link("declaration")
                        .unwrap_or(node)
                        .qualified_name()
                        .ends_with(name.trim_start_matches("::"))
            };
            self.symbols.globals(self.frame.location(), is_it).into_iter().next()
        };
        self.locals().into_iter().find(|local| local.node.name() == name).or_else(global)
    }

    pub fn value_of(&self, variable: &Variable<'n>) -> Typed<'n> {
        let ty = match variable.node.link("type").and_then(Node::unaliased) {
            Some(array)
                if array.tag() == "array_type"
                    && array
                        .list("elements")
                        .flatten()
                        .any(|range| range.link("count").is_some()) =>
            {
                Type::of_array(array, |length| {
                    let length = self.locals().into_iter().find(|local| local.node == length)?;
                    self.read_integer(&self.placed(&length, Type::of(length.node, "type")))
                        .ok()
                        .map(|length| length as u64)
                })
            }
            _ => Type::of(variable.node, "type"),
        };
        self.placed(variable, ty)
    }

    fn placed(&self, variable: &Variable<'n>, ty: Type<'n>) -> Typed<'n> {
        if self.is_dry {
            return Typed::new(ty, At::Memory(0));
        }
        let pieces = self.pieces(variable, &ty);
        match &pieces[..] {
            [Piece { bits, holder: Holder::At(at, start), .. }]
                if bits.start == 0 && bits.end >= self.symbols.size(&ty).saturating_mul(8) =>
            {
                Typed { bit_offset: *start, ..Typed::new(ty, at.clone()) }
            }
            _ => Typed::new(ty, At::Pieces(pieces.into())),
        }
    }

    pub fn pieces(&self, variable: &Variable<'n>, ty: &Type<'n>) -> Vec<Piece> {
        let symbol = |id| {
            [Part { bits: 64, held: Held::Symbol(self.session.unit().symbols[id].name.clone(), 0) }]
        };
        let of_global = |&(id, expression): &(Option<_>, &str)| {
            let operand = id.map_or([Part { bits: 64, held: Held::Constant(0) }], symbol);
            // A constant that needs no storage has an expression with no operand.
            let expression = match (id, expression.strip_prefix("DW_OP_constu")) {
                (Some(_), _) => expression.to_owned(),
                (None, rest) => format!("DW_OP_plus_uconst{}", rest?),
            };
            Binding::new(&expression, &operand, RecordKind::Address)
                .map(|binding| self.pieces_of(&binding, ty))
        };
        let mut pieces: Vec<_> = variable.holders.iter().filter_map(of_global).flatten().collect();
        if let Some(source) = self.frame.source {
            let point =
                Some(source.stop.point).filter(|_| source.stop.fidelity <= Fidelity::Overlapped);
            pieces.extend(
                Binding::all_at(&source.function.notes, &variable.records, point)
                    .iter()
                    .flat_map(|binding| self.pieces_of(binding, ty)),
            );
        }
        pieces
    }

    fn pieces_of(&self, binding: &Binding, ty: &Type) -> Vec<Piece> {
        let whole = binding.fragment.clone().unwrap_or(0..self.symbols.size(ty).saturating_mul(8));
        if binding.is_address || !binding.steps.is_empty() {
            return Vec::from_iter(self.computed(binding).map(|(holder, bits, whereabouts)| {
                Piece {
                    bits: whole.start..whole.end.min(whole.start.saturating_add(bits)),
                    holder,
                    whereabouts,
                }
            }));
        }
        let (mut pieces, mut start) = (Vec::new(), whole.start);
        for part in binding.operand {
            let end = whole.end.min(start.saturating_add(part.bits.into()));
            pieces.extend(
                self.holder(part, (end - start) as u32).map(|(holder, whereabouts)| Piece {
                    bits: start..end,
                    holder,
                    whereabouts,
                }),
            );
            start = end;
        }
        // A truth value may be one bit of its byte.
        if matches!(self.symbols.shape(ty), Shape::Int { digits: Digits::Truth, .. })
            && !pieces.is_empty()
            && start < whole.end
        {
            pieces.push(Piece {
                bits: start..whole.end,
                holder: Holder::Number(0),
                whereabouts: String::new(),
            });
        }
        pieces
    }

    /// With how many bits it has.
    fn computed(&self, binding: &Binding) -> Option<(Holder, u64, String)> {
        if let ([Part { held: Held::Bank(bank), .. }], true) = (binding.operand, binding.is_address)
        {
            let offset = binding.steps.iter().try_fold(0, |offset, step| {
                if let Step::Apply(apply, by) = step { Some(apply(offset, *by)) } else { None }
            })?;
            let at = At::Bank { depth: self.session.depth() - self.frame.activation, bank: *bank };
            let name = &self.session.function(self.frame.place.function).banks[*bank].name;
            return Some((
                Holder::At(at, offset.wrapping_mul(8)),
                u64::MAX,
                format!("in bank {name}"),
            ));
        }
        let (mut value, mut bits) = (0, 0);
        for part in binding.operand.iter().take(2) {
            let (holder, _) = self.holder(part, part.bits)?;
            let piece = Piece { bits: 0..part.bits.into(), holder, whereabouts: String::new() };
            let typed = Typed {
                bits: Some(part.bits.into()),
                ..Typed::new(Type::Void, At::Pieces([piece].into()))
            };
            (value, bits) = (
                value | (self.read_integer(&typed).ok()? as u64).unbounded_shl(bits),
                (bits + part.bits).min(64),
            );
        }
        let pointer_bits = 8 * self.symbols.pointer_bytes as u32;
        for &step in &binding.steps {
            (value, bits) = match step {
                Step::Apply(apply, by) => (apply(value, by), bits),
                Step::Load => {
                    let pointer =
                        Typed::new(Type::Void.pointer(), At::Memory(low_bits(value, bits)));
                    (self.read_integer(&pointer).ok()? as u64, pointer_bits)
                }
                Step::Extend { from, .. } if from > bits => return None,
                Step::Extend { from, to, is_signed: true } => {
                    (((value << (64 - from)) as i64 >> (64 - from)) as u64, to)
                }
                Step::Extend { from, to, .. } => (low_bits(value, from), to),
            };
        }
        let address = low_bits(value, pointer_bits);
        match (bits, binding.is_address) {
            (0, _) => None,
            (_, true) => {
                Some((Holder::At(At::Memory(address), 0), u64::MAX, self.describe_address(address)))
            }
            _ => {
                Some((Holder::Number(value), bits.into(), "computed from another value".to_owned()))
            }
        }
    }

    fn describe_address(&self, address: u64) -> String {
        let frame = self.session.frame_pointer(self.frame.activation).unwrap_or(0);
        match address.wrapping_sub(frame) {
            offset
                if offset < self.session.function(self.frame.place.function).frame_bytes.into() =>
            {
                format!("in the frame at [%fp+#{offset}], address {address:#x}")
            }
            _ => format!("in memory at address {address:#x}"),
        }
    }

    /// What has the low `bits` of a part, and how to say so.
    fn holder(&self, part: &Part, bits: u32) -> Option<(Holder, String)> {
        let frame = || self.session.frame_pointer(self.frame.activation);
        let constant = |value| Some((Holder::Number(value), "a constant here".to_owned()));
        match part.held {
            Held::Lost | Held::Bank(_) => None,
            Held::Constant(value) => constant(value),
            Held::Symbol(ref name, addend) => constant(
                self.session
                    .address_of(self.session.unit().find(name)?)
                    .wrapping_add_signed(addend.into()),
            ),
            Held::InFrame(offset) => constant(frame()?.wrapping_add_signed(offset)),
            Held::AtFrame(offset) => Some((
                Holder::At(At::Memory(frame()?.wrapping_add_signed(offset)), 0),
                format!("in the frame at [%fp+#{offset}]"),
            )),
            Held::Tracked(value) => {
                let spots =
                    self.spots(self.frame.place, self.frame.activation, Sought::Tracked(value));
                let copies: Vec<_> = spots
                    .into_iter()
                    .filter(|spot| u32::from(spot.bits) >= bits)
                    .filter_map(|spot| Some((spot, self.storage(spot.home)?)))
                    .collect();
                let whereabouts = copies
                    .iter()
                    .map(|&(spot, _)| describe_spot(spot))
                    .collect::<Vec<_>>()
                    .join(", and ");
                let storages: Vec<_> =
                    copies.iter().map(|&(spot, storage)| (storage, spot.position)).collect();
                (!storages.is_empty()).then_some((Holder::Storages(storages), whereabouts))
            }
        }
    }

    fn spots(&self, place: Place, activation: usize, sought: Sought) -> Vec<Spot> {
        let described = self.symbols.function(place.function).map(|(function, _)| function);
        let (code, machine) =
            (self.session.function(place.function), self.session.unit().machine.description());
        let search =
            Search { sought, code, notes: described.map(|function| &function.notes), machine };
        let homes = match described {
            Some(function) => function
                .homes
                .borrow_mut()
                .entry(sought)
                .or_insert_with(|| Rc::new(search.run()))
                .clone(),
            None => Rc::new(search.run()),
        };
        let before = homes.before(place.packet);
        let mut spots = if activation == 0 {
            before.to_vec()
        } else {
            search.after(place.packet, before, true)
        };
        spots.sort_by_key(|spot| (spot.home, spot.position));
        spots.dedup();
        spots
    }

    fn storage(&self, home: Home) -> Option<Storage> {
        match home {
            Home::Register(register)
                if self.session.unit().machine.description().frames == Frames::Shared =>
            {
                self.preserved(register)
            }
            _ => self.storage_in(self.frame.activation, home),
        }
    }

    fn storage_in(&self, activation: usize, home: Home) -> Option<Storage> {
        match home {
            Home::Register(register) => self.session.register(activation, register),
            Home::Frame { offset, bytes } => Some(Storage::Memory {
                address: self.session.frame_pointer(activation)?.wrapping_add_signed(offset),
                bytes,
            }),
        }
    }

    /// Under shared frames, the nearest callee that has saved a register has the caller's value.
    fn preserved(&self, register: Register) -> Option<Storage> {
        let callees: Vec<_> =
            self.session.places().take(self.frame.activation).enumerate().collect();
        for &(activation, place) in callees.iter().rev() {
            // It sorts last. It is what will be restored, so it is the one to set.
            if let slot @ Home::Frame { .. } =
                self.spots(place, activation, Sought::Callers(register)).last()?.home
            {
                return self.storage_in(activation, slot);
            }
        }
        self.session.register(0, register)
    }
}

fn describe_spot(Spot { home, position, bits }: Spot) -> String {
    let place = match home {
        Home::Register(register) => format!("register {register}"),
        Home::Frame { offset, .. } => format!("the spill slot [%fp+#{offset}]"),
    };
    if bits == 64 {
        format!("in {place}")
    } else {
        format!("in a field of {bits} bits from bit {position} of {place}")
    }
}
