//! Enters the symbols of an assembly file, so that one set of rules links assembly and IR.

use tvm_isa::internal::{self as isa, Hook, Unit};
use tvm_isa::{Position, Source};

use super::{hooks, sections};
use crate::front::ir::{Definition, Linkage, Module, Symbol, SymbolId, Type, TypeId, Variable};

/// By the ending of its name.
pub fn is_assembly(source: Source) -> bool {
    source.name().to_ascii_lowercase().ends_with(".s")
}

/// Where the symbols of one assembly file stand in the module. They keep their order.
#[derive(Clone, Copy, Debug)]
pub struct Entered {
    first: u32,
}

impl Entered {
    pub fn symbol(self, id: isa::SymbolId) -> SymbolId {
        SymbolId::from_u32(self.first + id.as_u32())
    }
}

/// An earlier link made it from fewer files, so it is made anew.
fn is_stale(symbol: &isa::Symbol) -> bool {
    symbol.linkage == isa::Linkage::Fallback
        && !matches!(symbol.definition, isa::Definition::Function(_))
        && (hooks::is_table(&symbol.name) || sections::bound(&symbol.name).is_some())
}

impl Module {
    pub(super) fn enter_assembly(&mut self, unit: &Unit, source: usize) -> Entered {
        let entered = Entered { first: self.symbols.len() as u32 };
        for (id, given) in &unit.symbols {
            let position = given.position.unwrap_or(Position::new(1, 1));
            let mut symbol = Symbol::new(given.name.as_str().into(), source, position);
            match given.definition {
                isa::Definition::Import { weak: true } => symbol.linkage = Linkage::WeakImport,
                isa::Definition::Import { weak: false } => {}
                _ if is_stale(given) => {}
                _ => self.describe(&mut symbol, given, id, entered),
            }
            self.symbols.push(symbol);
        }
        let hook = |&Hook { phase, priority, function }: &Hook| Hook {
            phase,
            priority,
            function: entered.symbol(function),
        };
        self.hooks.extend(unit.hooks.iter().map(hook));
        // An entry of the runtime is chosen anew.
        let entry = unit.entry.filter(|&id| unit.symbols[id].linkage != isa::Linkage::Fallback);
        self.entry = self.entry.or(entry.map(|id| entered.symbol(id)));
        entered
    }

    fn describe(
        &mut self,
        symbol: &mut Symbol,
        given: &isa::Symbol,
        id: isa::SymbolId,
        entered: Entered,
    ) {
        symbol.linkage = match given.linkage {
            isa::Linkage::Global => Linkage::External,
            isa::Linkage::Local => Linkage::Internal,
            isa::Linkage::Weak => Linkage::Weak,
            isa::Linkage::Common => Linkage::Common,
            isa::Linkage::Fallback => Linkage::Fallback,
        };
        if let isa::Definition::Alias { of, offset } = given.definition {
            symbol.definition = self.alias_of(entered.symbol(of), offset.into());
            return;
        }
        symbol.in_assembly = Some(id);
        if let isa::Definition::Data(data) = &given.definition {
            symbol.section = given.section.as_deref().map(Into::into);
            symbol.definition = Definition::Variable(Variable {
                ty: self.types.intern(Type::Array { element: TypeId::I8, length: data.size() }),
                initializer: None,
                alignment: data.alignment,
                read_only: data.constant,
            });
        }
    }
}
