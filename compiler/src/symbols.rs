//! The names of the program being compiled: those of its IR, and any that the compiler adds.

use std::sync::Mutex;

use hashbrown::HashMap;
use tvm_isa::internal::SymbolId;

use crate::ir::{self, Module};

/// A symbol of the IR keeps its number. The numbers of the rest depend on the order in which
/// threads ask for them, so nothing may be ordered by them.
pub(crate) struct Symbols<'a> {
    module: &'a Module,
    by_name: HashMap<&'a str, SymbolId>,
    added: Mutex<(Vec<String>, HashMap<String, SymbolId>)>,
}

pub(crate) fn symbol_of(id: ir::SymbolId) -> SymbolId {
    SymbolId::from_u32(id.as_u32())
}

impl<'a> Symbols<'a> {
    pub fn new(module: &'a Module) -> Self {
        let mut by_name = HashMap::new();
        for (id, symbol) in &module.symbols {
            let id = match symbol.definition {
                ir::Definition::Alias(target) => {
                    module.direct_callee(ir::Operand::Constant(target))
                }
                _ => Some(id),
            };
            by_name.extend(id.map(|id| (&*symbol.name, symbol_of(id))));
        }
        Self { module, by_name, added: Mutex::default() }
    }

    /// The symbol of this name, which is added if the IR has none.
    pub fn named(&self, name: &str) -> SymbolId {
        self.by_name.get(name).copied().unwrap_or_else(|| {
            let (names, ids) = &mut *self.added.lock().expect("no holder of the lock panics");
            *ids.entry_ref(name).or_insert_with(|| {
                names.push(name.to_owned());
                SymbolId::from_u32((self.module.symbols.len() + names.len() - 1) as u32)
            })
        })
    }

    pub fn in_ir(&self, id: SymbolId) -> Option<(ir::SymbolId, &'a ir::Symbol)> {
        let id = ir::SymbolId::from_u32(id.as_u32());
        Some((id, self.module.symbols.get(id)?))
    }

    pub fn name(&self, id: SymbolId) -> String {
        let added = || {
            self.added.lock().expect("no holder of the lock panics").0
                [id.as_u32() as usize - self.module.symbols.len()]
            .clone()
        };
        self.in_ir(id).map_or_else(added, |(_, symbol)| symbol.name.to_string())
    }
}
