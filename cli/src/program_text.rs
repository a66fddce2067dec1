//! One part of a program, as the compiler reads it.

use tvm_isa::Source;

use crate::kind::FileKind;

/// Assembly or IR, under the name that messages give it. That of assembly ends in `.s`.
#[derive(Clone, Debug, PartialEq)]
pub struct ProgramText {
    pub name: String,
    pub text: String,
    /// Of the file that it came from.
    pub origin: FileKind,
}

impl ProgramText {
    pub fn source(&self) -> Source<'_> {
        Source::new(&self.name, &self.text)
    }

    pub fn is_assembly(&self) -> bool {
        tvm_compiler::internal::is_assembly(self.source())
    }

    /// The target that its IR states.
    pub fn triple(&self) -> Option<&str> {
        let mut head = self.text.lines().take(16);
        head.find_map(|line| line.trim().strip_prefix("target triple")?.split('"').nth(1))
            .filter(|triple| !triple.is_empty())
    }
}
