//! Register classes and register names.

use std::fmt;
use std::ops::{Index, IndexMut};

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

/// One `T` for each register class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerClass<T>([T; 5]);

impl<T> PerClass<T> {
    pub fn from_fn(value: impl FnMut(Class) -> T) -> Self {
        Self(Class::ALL.map(value))
    }
}

impl<T> Index<Class> for PerClass<T> {
    type Output = T;

    fn index(&self, class: Class) -> &T {
        &self.0[class as usize]
    }
}

impl<T> IndexMut<Class> for PerClass<T> {
    fn index_mut(&mut self, class: Class) -> &mut T {
        &mut self.0[class as usize]
    }
}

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
