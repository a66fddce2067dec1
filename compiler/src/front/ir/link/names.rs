//! Chooses one definition for each name, and follows aliases.

use hashbrown::{HashMap, HashSet};
use tvm_isa::{Diagnostic, Source};

use crate::front::ir::{ConstantKind, Definition, Linkage, Module, Symbol, SymbolId, TypeId};

const MAX_ALIAS_CHAIN: usize = 64;

/// Of the symbols of one name, the first of the strongest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    WeakImport,
    Import {
        has_signature: bool,
    },
    /// It only stands in for a definition elsewhere.
    Copy,
    Fallback,
    Weak,
    Common {
        bytes: u64,
    },
    Strong,
}

impl Module {
    pub(super) fn alias_of(&mut self, symbol: SymbolId, offset: i64) -> Definition {
        let address = ConstantKind::Address { symbol, offset };
        Definition::Alias(self.constants.intern(TypeId::POINTER, address))
    }

    /// Makes all symbols of one name aliases of the strongest, and gives internal ones unique names.
    pub(super) fn resolve_names(&mut self, sources: &[Source<'_>]) -> Result<(), Diagnostic> {
        let strongest = self.strongest(sources)?;
        let is_replaced = |id: SymbolId, symbol: &Symbol| {
            symbol.linkage != Linkage::Internal && strongest[&symbol.name] != id
        };
        self.save_replaced_bodies(is_replaced);
        let mut internal = HashSet::new();
        for id in self.symbols.keys() {
            let symbol = &mut self.symbols[id];
            if symbol.linkage == Linkage::Internal {
                while strongest.contains_key(&symbol.name)
                    || *symbol.name == *"main"
                    || internal.contains(&symbol.name)
                {
                    symbol.name = format!("{}.{}", symbol.name, symbol.source).into();
                }
                internal.insert(symbol.name.clone());
            } else if is_replaced(id, symbol) {
                let winner = strongest[&symbol.name];
                self.replace(id, winner);
            }
        }
        Ok(())
    }

    fn strongest(&self, sources: &[Source<'_>]) -> Result<HashMap<Box<str>, SymbolId>, Diagnostic> {
        let mut strongest = HashMap::<Box<str>, SymbolId>::new();
        for (id, symbol) in &self.symbols {
            if symbol.linkage == Linkage::Internal {
                continue;
            }
            let known = strongest.entry(symbol.name.clone()).or_insert(id);
            let rival = &self.symbols[*known];
            match (self.strength(symbol), self.strength(rival)) {
                (Strength::Strong, Strength::Strong) if *known != id => {
                    let (here, there) =
                        (sources[symbol.source].name(), sources[rival.source].name());
                    let message = format!(
                        "`{}` is also defined in `{there}`, not only in `{here}`",
                        symbol.name
                    );
                    let help = "leave one of them out, or make one `static`";
                    return Err(error_at(sources, symbol, message).with_help(help));
                }
                (own, other) if own > other => *known = id,
                _ => {}
            }
        }
        Ok(strongest)
    }

    fn strength(&self, symbol: &Symbol) -> Strength {
        match (&symbol.definition, symbol.linkage) {
            (_, Linkage::WeakImport) if symbol.is_undefined() => Strength::WeakImport,
            _ if symbol.is_undefined() => {
                Strength::Import { has_signature: symbol.function().is_some() }
            }
            (_, Linkage::WeakImport) => Strength::Copy,
            (_, Linkage::Fallback) => Strength::Fallback,
            (Definition::Variable(variable), Linkage::Common) => {
                Strength::Common { bytes: self.types.layout(variable.ty).size }
            }
            (_, Linkage::External) => Strength::Strong,
            _ => Strength::Weak,
        }
    }

    /// An alias, or the address of a label in assembly, means one body, whatever becomes of that
    /// body's name. So such a body moves to an internal symbol before its name is given away.
    fn save_replaced_bodies(&mut self, is_replaced: impl Fn(SymbolId, &Symbol) -> bool) {
        let aliases: Vec<_> = self
            .symbols
            .iter()
            .filter(|(_, symbol)| matches!(symbol.definition, Definition::Alias(_)))
            .filter_map(|(id, _)| Some((id, self.follow(id, 0, |_| false).ok()?)))
            .collect();
        let aliased: HashSet<_> = aliases.iter().map(|&(_, (body, _))| body).collect();
        let mut saved = HashMap::new();
        for id in self.symbols.keys() {
            let symbol = &self.symbols[id];
            let is_needed = symbol.in_assembly.is_some() || aliased.contains(&id);
            if is_needed && is_replaced(id, symbol) && !symbol.is_undefined() {
                let copy = Symbol { linkage: Linkage::Internal, section: None, ..symbol.clone() };
                saved.insert(id, self.symbols.push(copy));
            }
        }
        for (id, (body, offset)) in aliases {
            self.symbols[id].definition = self.alias_of(*saved.get(&body).unwrap_or(&body), offset);
        }
    }

    fn replace(&mut self, id: SymbolId, winner: SymbolId) {
        let alias = self.alias_of(winner, 0);
        let symbol = &mut self.symbols[id];
        let was_common =
            std::mem::replace(&mut symbol.linkage, Linkage::Replaced) == Linkage::Common;
        (symbol.section, symbol.in_assembly) = (None, None);
        if let Definition::Variable(lost) = std::mem::replace(&mut symbol.definition, alias)
            && let Definition::Variable(kept) = &mut self.symbols[winner].definition
            && was_common
        {
            kept.alignment = kept.alignment.max(lost.alignment);
        }
    }

    /// Where a chain of aliases ends, or else the alias at which it goes astray.
    pub(crate) fn follow(
        &self,
        mut symbol: SymbolId,
        mut offset: i64,
        stops_at: impl Fn(SymbolId) -> bool,
    ) -> Result<(SymbolId, i64), SymbolId> {
        for _ in 0..=MAX_ALIAS_CHAIN {
            let target = match self.symbols[symbol].definition {
                Definition::Alias(target) if !stops_at(symbol) => target,
                _ => return Ok((symbol, offset)),
            };
            let ConstantKind::Address { symbol: next, offset: more } = self.constants[target].kind
            else {
                break;
            };
            (symbol, offset) = (next, offset.wrapping_add(more));
        }
        Err(symbol)
    }

    pub(super) fn resolve_aliases(&mut self, sources: &[Source<'_>]) -> Result<(), Diagnostic> {
        for id in self.constants.ids() {
            let ConstantKind::Address { symbol, offset } = self.constants[id].kind else {
                continue;
            };
            let astray = |alias: SymbolId| {
                let message = "this alias leads to no function or variable".to_owned();
                error_at(sources, &self.symbols[alias], message)
            };
            self.follow(symbol, offset, |_| false).map_err(astray)?;
            let (symbol, offset) =
                self.follow(symbol, offset, |alias| self.is_open_alias(alias)).map_err(astray)?;
            *self.constants.kind_mut(id) = ConstantKind::Address { symbol, offset };
        }
        Ok(())
    }
}

fn error_at(sources: &[Source<'_>], symbol: &Symbol, message: String) -> Diagnostic {
    match sources.get(symbol.source) {
        Some(source) => source.error(symbol.position, message),
        None => Diagnostic::new(message),
    }
}
