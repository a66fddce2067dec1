//! Makes a unit of the definitions.

use hashbrown::HashSet;
use tvm_isa::internal::{self as isa, Definition, Hook, SymbolId, Unit};

use super::define::Defined;
use super::library::GuestLibrary;
use super::order::Order;
use super::spare_arguments::drop_spare_arguments;
use crate::front::ir::Linkage;
use crate::front::select::Input;
use crate::front::symbols::{Symbols, symbol_of};

/// Gives `unit` its symbols, its entry and its hooks.
pub(crate) fn fill(
    unit: &mut Unit,
    input: Input,
    library: GuestLibrary,
    Defined { mut definitions, hidden }: Defined,
) {
    let Input { module, symbols, .. } = input;
    let order = Order::new(input);
    let mut kept: Vec<_> = definitions.keys().filter(|&id| definitions[id].is_some()).collect();
    kept.sort_by_cached_key(|&id| {
        order.rank(id, !matches!(definitions[id], Some(Definition::Import { .. })))
    });
    let symbol = |(id, definition): (_, &mut Option<_>)| match definition.take() {
        Some(definition) => symbol(symbols, library, id, definition),
        None => isa::Symbol::new(String::new(), Definition::Import { weak: false }),
    };
    unit.symbols = definitions.iter_mut().map(symbol).collect();
    for id in hidden {
        if let Some(symbol) = unit.symbols.get_mut(id).filter(|symbol| !is_import(symbol)) {
            symbol.linkage = isa::Linkage::Local;
        }
    }
    unit.entry = module.entry.map(symbol_of).filter(|&id| symbols.name(id) != "main");
    let hook = |&Hook { phase, priority, function }| Hook {
        phase,
        priority,
        function: symbols.meant_by(function),
    };
    unit.hooks = module.hooks.iter().map(hook).collect();
    drop_spare_arguments(unit, symbols);
    unit.reorder_symbols(&kept);
    rename_locals_that_hide_imports(unit);
}

fn is_import(symbol: &isa::Symbol) -> bool {
    matches!(symbol.definition, Definition::Import { .. })
}

fn symbol(
    symbols: &Symbols,
    library: GuestLibrary,
    id: SymbolId,
    definition: Definition,
) -> isa::Symbol {
    let mut symbol = isa::Symbol::new(symbols.name(id), definition);
    // Data that the compiler adds is this file's own.
    if matches!(symbol.definition, Definition::Data(_)) {
        symbol.linkage = isa::Linkage::Local;
    }
    if is_import(&symbol) {
        return symbol;
    }
    if let Some(piece) = library.piece_of(id) {
        symbol.linkage =
            if piece.is_helper() { isa::Linkage::Local } else { isa::Linkage::Fallback };
    } else if let Some((_, linked)) = symbols.in_ir(id) {
        symbol.section = linked.section.as_deref().map(Into::into);
        symbol.linkage = match linked.linkage {
            Linkage::External => isa::Linkage::Global,
            Linkage::Internal | Linkage::Replaced => isa::Linkage::Local,
            Linkage::Common if matches!(symbol.definition, Definition::Data(_)) => {
                isa::Linkage::Common
            }
            Linkage::Weak | Linkage::Common => isa::Linkage::Weak,
            Linkage::WeakImport | Linkage::Fallback => isa::Linkage::Fallback,
        };
    }
    symbol
}

/// Compiled code may import a function, such as `fmod`, whose name a file has for one of its own.
fn rename_locals_that_hide_imports(unit: &mut Unit) {
    let is_local = |symbol: &isa::Symbol| symbol.linkage == isa::Linkage::Local;
    let shared = unit.symbols.values().filter(|symbol| !is_local(symbol));
    let mut names: HashSet<_> = shared.map(|symbol| symbol.name.clone()).collect();
    for symbol in unit.symbols.values_mut().filter(|symbol| is_local(symbol)) {
        while !names.insert(symbol.name.clone()) {
            symbol.name += ".local";
        }
    }
}
