//! Loads and stores of any scalar. Each touches the scalar's own bytes and no others.

use tvm_isa::internal::{Class, Op, Type};

use super::legalizer::Legalizer;
use super::rules::{Family, Shape, Treatment};
use super::scalar::Scalar;
use super::scalar::Signedness::Unsigned;
use crate::mir::{Address, Base, Inst, Object, Reg, TypeFamily};

/// Where an access goes.
#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    address: Address,
    volatile: bool,
    object: Object,
    family: Option<TypeFamily>,
}

impl Pointer {
    pub fn new(address: Address) -> Self {
        Self { address, volatile: false, object: Object::Unknown, family: None }
    }

    #[must_use]
    pub fn within(self, object: Object, family: Option<TypeFamily>) -> Self {
        Self { object, family, ..self }
    }

    fn mark(self, access: &mut Inst) {
        (access.volatile, access.object, access.family) = (self.volatile, self.object, self.family);
    }

    #[must_use]
    pub fn volatile_if(self, volatile: bool) -> Self {
        Self { volatile, ..self }
    }

    #[must_use]
    pub fn plus(self, bytes: u64) -> Self {
        Self {
            address: Address {
                offset: self.address.offset.wrapping_add(bytes as i32),
                ..self.address
            },
            ..self
        }
    }
}

/// One access, to the bits of a scalar from `position` up.
struct Piece {
    ty: Type,
    position: u32,
}

impl Legalizer<'_> {
    pub fn pointer_bits(&self) -> u32 {
        8 * self.abi.pointer_bytes()
    }

    /// An address or an index, as much of it as fits a word.
    pub fn in_word(&mut self, value: &Scalar) -> Reg {
        let word = self.resize(value, self.word_bits(), Unsigned);
        self.builder.in_reg(Class::Int, word.low())
    }

    pub fn pointer(&mut self, value: &Scalar) -> Pointer {
        Pointer::new(Address::new(Base::Reg(self.in_word(value)), 0))
    }

    pub fn address_of(&mut self, address: Address) -> Scalar {
        let word = Scalar::int(
            self.word_bits(),
            [self.builder.op(Op::Lea.bare(), &[address.into()]).into()],
        );
        self.any_width(&word, self.pointer_bits())
    }

    /// The accesses that cover a whole number of bytes, widest first.
    fn pieces(&self, bits: u32) -> Vec<Piece> {
        let (mut pieces, mut position) = (Vec::new(), 0);
        for ty in [self.word_type(), Type::I32, Type::I16, Type::I8] {
            while position + ty.bits() <= bits {
                pieces.push(Piece { ty, position });
                position += ty.bits();
            }
        }
        pieces
    }

    fn load_piece(&mut self, from: Pointer, ty: Type) -> Scalar {
        let loaded = self.builder.function.new_reg(ty.class());
        from.mark(self.builder.push(Inst::op(Op::Ld.on(ty), loaded, &[from.address.into()])));
        Scalar { class: ty.class(), ..Scalar::int(ty.bits(), [loaded.into()]) }
    }

    /// Loads a scalar like `shape`.
    pub fn load(&mut self, from: Pointer, shape: &Scalar) -> Scalar {
        if matches!(shape.class, Class::F32 | Class::F64) {
            return self.load_piece(from, self.type_of(shape));
        }
        let load_pieces = |this: &mut Self| -> Vec<Scalar> {
            let pieces = this.pieces(shape.bits).into_iter();
            pieces
                .map(|piece| this.load_piece(from.plus((piece.position / 8).into()), piece.ty))
                .collect()
        };
        match self.ask(Family::Memory, Shape::Int(shape.bits)) {
            Treatment::Legal => load_pieces(self).swap_remove(0),
            Treatment::Split(_) => {
                let pieces = load_pieces(self);
                self.concatenate(&pieces)
            }
            Treatment::Promote(bits) => {
                let wide = self.load(from, &self.constant(bits, 0));
                let value = self.any_width(&wide, shape.bits);
                self.reinterpret(value, shape.class)
            }
            other => other.is_unknown_to(Family::Memory),
        }
    }

    pub fn store(&mut self, to: Pointer, value: &Scalar) {
        if matches!(value.class, Class::F32 | Class::F64) {
            return to.mark(self.builder.store(self.type_of(value), to.address, value.low()));
        }
        match self.ask(Family::Memory, Shape::Int(value.bits)) {
            Treatment::Legal | Treatment::Split(_) => {
                for Piece { ty, position } in self.pieces(value.bits) {
                    let piece = self.field(value, position, ty.bits());
                    let address = to.plus((position / 8).into()).address;
                    to.mark(self.builder.store(ty, address, piece.low()));
                }
            }
            Treatment::Promote(bits) => {
                let wide = self.resize(value, bits, Unsigned);
                self.store(to, &wide);
            }
            other => other.is_unknown_to(Family::Memory),
        }
    }
}
