//! The classes by which a machine file times instructions, and the units that they run on.

use crate::table_by::table_by;

/// Names a key under `[hold]` and, but for `Store`, `Branch` and `Table`, under `[latency]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TimingClass {
    Alu,
    Multiply,
    Divide,
    Load,
    Float,
    FloatDivide,
    Convert,
    Shift,
    MultiplyHigh,
    FloatMultiply,
    Store,
    Branch,
    Table,
}

impl TimingClass {
    pub const ALL: [Self; 13] = [
        Self::Alu,
        Self::Multiply,
        Self::Divide,
        Self::Load,
        Self::Float,
        Self::FloatDivide,
        Self::Convert,
        Self::Shift,
        Self::MultiplyHigh,
        Self::FloatMultiply,
        Self::Store,
        Self::Branch,
        Self::Table,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Alu => "alu",
            Self::Multiply => "multiply",
            Self::Divide => "divide",
            Self::Load => "load",
            Self::Float => "float",
            Self::FloatDivide => "float_divide",
            Self::Convert => "convert",
            Self::Shift => "shift",
            Self::MultiplyHigh => "multiply_high",
            Self::FloatMultiply => "float_multiply",
            Self::Store => "store",
            Self::Branch => "branch",
            Self::Table => "table",
        }
    }

    /// The class whose latency and hold this one has unless its own are given.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Shift => Some(Self::Alu),
            Self::MultiplyHigh => Some(Self::Multiply),
            Self::FloatMultiply => Some(Self::Float),
            _ => None,
        }
    }

    pub fn unit(self) -> Option<FunctionalUnit> {
        match self {
            Self::Multiply | Self::MultiplyHigh => Some(FunctionalUnit::Multiply),
            Self::Divide => Some(FunctionalUnit::Divide),
            Self::Float | Self::FloatMultiply => Some(FunctionalUnit::Float),
            Self::FloatDivide => Some(FunctionalUnit::FloatDivide),
            _ => None,
        }
    }
}

/// Names a key under `[interval]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FunctionalUnit {
    Multiply,
    Divide,
    Float,
    FloatDivide,
}

impl FunctionalUnit {
    pub const ALL: [Self; 4] = [Self::Multiply, Self::Divide, Self::Float, Self::FloatDivide];

    pub fn key(self) -> &'static str {
        match self {
            Self::Multiply => "multiply",
            Self::Divide => "divide",
            Self::Float => "float",
            Self::FloatDivide => "float_divide",
        }
    }

    pub fn classes(self) -> impl Iterator<Item = TimingClass> {
        TimingClass::ALL.into_iter().filter(move |class| class.unit() == Some(self))
    }
}

table_by!(
    /// One `T` for each timing class.
    PerTimingClass,
    TimingClass
);
table_by!(
    /// One `T` for each unit.
    PerUnit,
    FunctionalUnit
);
