//! What the passes know about the world outside the function.

use tvm_isa::Diagnostic;
use tvm_isa::internal::{Description, FileId, SymbolId};

use crate::allocation::RegisterAllocator;
use crate::error::error_at;
use crate::mir::{Block, Function, Location, Names};
use crate::options::Options;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub machine: &'a Description,
    pub options: &'a Options,
    pub allocator: &'a dyn RegisterAllocator,
    /// It is not tvm's own, so its answers are always proved.
    pub has_outside_allocator: bool,
    /// If the code is to be left for another to allocate: the machine with no end of registers.
    pub unbounded: Option<&'a Description>,
    pub names: Names<'a>,
    pub file_names: &'a (dyn Fn(FileId) -> String + Sync),
    /// For a call that a pass makes itself. The linker then finds the routine of that name.
    pub symbol_named: &'a (dyn Fn(&str) -> SymbolId + Sync),
}

impl Context<'_> {
    /// What `--explain` says of the loop that ends with `latch`. Those of the library have no place.
    pub fn explain_loop(
        &self,
        function: &Function,
        latch: Block,
        text: impl FnOnce() -> String,
    ) -> Option<String> {
        let place =
            function.blocks[latch].terminator().location.filter(|_| self.options.explain)?;
        let (file, name) = ((self.file_names)(place.file), (self.names)(function.symbol));
        Some(format!("{file}:{}: a loop of `{name}`\n{}", place.line, text()))
    }

    pub fn error_at(&self, location: Option<Location>, message: String) -> Diagnostic {
        error_at(location, self.file_names, message)
    }
}
