//! The host functions by name, a file for each family.

mod process;

use std::fmt;
use std::sync::LazyLock;

use hashbrown::HashMap;

use super::call::{Call, Return};

/// A function's name and its body.
pub(super) type Row = (&'static str, fn(&mut Call<'_, '_>) -> Return);

const FAMILIES: &[&[Row]] = &[
    // One line for each family.
    process::FUNCTIONS,
];

/// A function of the library.
#[derive(Clone, Copy)]
pub struct HostFunction(&'static Row);

impl HostFunction {
    pub fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<&str, HostFunction>> =
            LazyLock::new(|| HostFunction::all().map(|found| (found.name(), found)).collect());
        BY_NAME.get(name).copied()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        FAMILIES.iter().copied().flatten().map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0.0
    }

    pub(super) fn run(self, call: &mut Call<'_, '_>) -> Return {
        self.0.1(call)
    }
}

impl fmt::Debug for HostFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
