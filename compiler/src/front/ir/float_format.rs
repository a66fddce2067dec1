//! The formats of floats.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatFormat {
    Half,
    Bfloat,
    Single,
    Double,
    X87,
    Quad,
}

impl FloatFormat {
    pub const ALL: [Self; 6] =
        [Self::Half, Self::Bfloat, Self::Single, Self::Double, Self::X87, Self::Quad];

    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::Bfloat => 16,
            Self::Single => 32,
            Self::Double => 64,
            Self::X87 => 80,
            Self::Quad => 128,
        }
    }

    /// The bits of the fraction field, which for x87 hold the integer bit too.
    pub(crate) fn fraction_bits(self) -> u32 {
        match self {
            Self::Half => 10,
            Self::Bfloat => 7,
            Self::Single => 23,
            Self::Double => 52,
            Self::X87 => 64,
            Self::Quad => 112,
        }
    }

    pub(crate) fn bias(self) -> i64 {
        (1 << (self.bits() - self.fraction_bits() - 2)) - 1
    }

    /// As LLVM writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::Bfloat => "bfloat",
            Self::Single => "float",
            Self::Double => "double",
            Self::X87 => "x86_fp80",
            Self::Quad => "fp128",
        }
    }
}
