//! Register classes and register names.

use std::fmt;

use crate::table_by::table_by;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    Int,
    F32,
    F64,
    Predicate,
    Index,
}

impl Class {
    pub const ALL: [Self; 5] = [Self::Int, Self::F32, Self::F64, Self::Predicate, Self::Index];

    /// The key under `[registers]` in a machine file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Int => "int",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::Predicate => "predicate",
            Self::Index => "index",
        }
    }

    /// The letter after `%`.
    pub fn letter(self) -> char {
        match self {
            Self::Int => 'r',
            Self::F32 => 'f',
            Self::F64 => 'd',
            Self::Predicate => 'p',
            Self::Index => 'i',
        }
    }
}

table_by!(
    /// One `T` for each register class.
    PerClass,
    Class
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Register {
    Numbered(Class, u32),
    Sp,
    /// Read only.
    Fp,
}

impl Register {
    /// Reads `%r7` or `%sp`, in any letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let name = text.strip_prefix('%')?;
        let mut letters = name.chars();
        let letter = letters.next()?.to_ascii_lowercase();
        match (letter, letters.as_str()) {
            ('s', "p" | "P") => Some(Self::Sp),
            ('f', "p" | "P") => Some(Self::Fp),
            (_, number) => {
                let class = Class::ALL.into_iter().find(|class| class.letter() == letter)?;
                Some(Self::Numbered(class, number.parse().ok()?))
            }
        }
    }

    pub fn class(self) -> Class {
        match self {
            Self::Numbered(class, _) => class,
            Self::Sp | Self::Fp => Class::Int,
        }
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(class, number) => write!(f, "%{}{number}", class.letter()),
            Self::Sp => f.write_str("%sp"),
            Self::Fp => f.write_str("%fp"),
        }
    }
}
