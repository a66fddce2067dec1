//! Parses several files, and the guest runtime after them, into one module.

use cranelift_entity::PrimaryMap;
use hashbrown::{HashMap, HashSet};
use tvm_isa::internal::Word;
use tvm_isa::{Abi, Diagnostic, InputError, Source};

use super::parse::{Index, parse};
use super::{
    ConstantKind, Constants, DataLayout, Definition, Linkage, Module, Symbol, SymbolId, TypeId,
    Types, Variable,
};

const MAX_ALIAS_CHAIN: usize = 64;

impl Module {
    /// `defined_elsewhere` and `used_elsewhere` are the names that assembly files define and import.
    /// `abi` serves if no file states a target. Wide arithmetic is linked in for `word`.
    pub fn link(
        sources: &[Source<'_>],
        abi: Option<Abi>,
        word: Word,
        defined_elsewhere: &[&str],
        used_elsewhere: &[&str],
    ) -> Result<Self, InputError> {
        let indices: Vec<_> = sources.iter().map(|source| Index::new(source.text())).collect();
        let (abi, layout) = common_target(sources, &indices, abi)?;
        let (symbols, debug_files) = (PrimaryMap::new(), PrimaryMap::new());
        let mut module = Self {
            abi,
            types: Types::new(layout),
            constants: Constants::default(),
            symbols,
            entry: None,
            debug_files,
        };
        let mut tables = Vec::new();
        let parsed = sources.iter().zip(&indices).enumerate().map(|(number, (&source, index))| {
            parse(source, number, index, &mut module, &mut tables)
        });
        InputError::check(
            parsed.filter_map(Result::err).flat_map(|it| it.diagnostics().to_vec()).collect(),
        )?;
        let mut names = module
            .symbols
            .values()
            .map(|symbol| &*symbol.name)
            .chain(used_elsewhere.iter().copied());
        let needs_start =
            !tables.is_empty() || names.any(|name| matches!(name, "atexit" | "__cxa_atexit"));
        for (name, text) in module.runtime_texts(word, needs_start) {
            parse(
                Source::new(name, &text),
                sources.len(),
                &Index::new(&text),
                &mut module,
                &mut tables,
            )?;
        }
        module.resolve_names(sources, defined_elsewhere)?;
        module.resolve_aliases(sources)?;
        let has_main = defined_elsewhere.contains(&"main")
            || module.find("main").is_some_and(|main| !module.symbols[main].is_import());
        module.entry =
            module.find(if needs_start { "__tvm_start" } else { "main" }).filter(|_| has_main);
        module.fill_call_table(
            "__tvm_constructors",
            tables.iter().filter(|table| !table.at_exit),
            false,
        );
        module.fill_call_table(
            "__tvm_destructors",
            tables.iter().filter(|table| table.at_exit),
            true,
        );
        Ok(module)
    }

    /// Makes all symbols of one name aliases of the strongest, and gives internal ones unique names.
    fn resolve_names(
        &mut self,
        sources: &[Source<'_>],
        defined_elsewhere: &[&str],
    ) -> Result<(), Diagnostic> {
        let elsewhere: HashSet<_> = defined_elsewhere.iter().copied().collect();
        let mut strongest = HashMap::<Box<str>, SymbolId>::new();
        for (id, symbol) in
            self.symbols.iter().filter(|(_, symbol)| symbol.linkage != Linkage::Internal)
        {
            let known = strongest.entry(symbol.name.clone()).or_insert(id);
            let is_strong =
                |symbol: &Symbol| symbol.linkage == Linkage::External && !symbol.is_import();
            if is_strong(symbol)
                && ((*known != id && is_strong(&self.symbols[*known]))
                    || elsewhere.contains(&*symbol.name))
            {
                return Err(error_at(
                    sources,
                    symbol,
                    format!("`{}` is also defined in another file", symbol.name),
                ));
            }
            if self.strength(symbol, sources.len())
                > self.strength(&self.symbols[*known], sources.len())
            {
                *known = id;
            }
        }
        let mut internal = HashSet::new();
        for (id, symbol) in &mut self.symbols {
            if symbol.linkage == Linkage::Internal {
                while strongest.contains_key(&symbol.name)
                    || elsewhere.contains(&*symbol.name)
                    || !internal.insert(symbol.name.clone())
                {
                    symbol.name = format!("{}.{}", symbol.name, symbol.source).into();
                }
            } else if strongest[&symbol.name] != id {
                let address = ConstantKind::Address { symbol: strongest[&symbol.name], offset: 0 };
                symbol.definition =
                    Definition::Alias(self.constants.intern(TypeId::POINTER, address));
            } else if elsewhere.contains(&*symbol.name) {
                symbol.definition = Definition::Variable(Variable {
                    ty: TypeId::OPAQUE,
                    initializer: None,
                    alignment: 1,
                    read_only: false,
                });
            }
        }
        Ok(())
    }

    fn strength(&self, symbol: &Symbol, user_sources: usize) -> (u8, u64) {
        match (&symbol.definition, symbol.linkage) {
            (_, Linkage::WeakImport) if symbol.is_import() => (0, 0),
            _ if symbol.is_import() => (1, 0),
            (_, Linkage::WeakImport) => (2, 0),
            _ if symbol.source >= user_sources => (3, 0),
            (Definition::Variable(variable), Linkage::Common) => {
                (5, self.types.layout(variable.ty).size)
            }
            (_, Linkage::External) => (6, 0),
            _ => (4, 0),
        }
    }

    fn resolve_aliases(&mut self, sources: &[Source<'_>]) -> Result<(), Diagnostic> {
        for id in self.constants.ids() {
            let ConstantKind::Address { mut symbol, mut offset } = self.constants[id].kind else {
                continue;
            };
            for step in 0.. {
                let Definition::Alias(target) = self.symbols[symbol].definition else { break };
                let (ConstantKind::Address { symbol: next, offset: more }, ..MAX_ALIAS_CHAIN) =
                    (&self.constants[target].kind, step)
                else {
                    return Err(error_at(
                        sources,
                        &self.symbols[symbol],
                        "this alias leads to no function or variable".to_owned(),
                    ));
                };
                (symbol, offset) = (*next, offset.wrapping_add(*more));
            }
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

fn common_target(
    sources: &[Source<'_>],
    indices: &[Index<'_>],
    fallback: Option<Abi>,
) -> Result<(Abi, DataLayout), Diagnostic> {
    let mut common: Option<(Abi, DataLayout, &str)> = None;
    for (source, index) in sources.iter().zip(indices) {
        let Some((abi, layout, position)) = index.target(*source)? else { continue };
        let (first_abi, _, first) = common.get_or_insert((abi, layout, source.name()));
        if *first_abi != abi {
            return Err(source.error(
                position,
                format!(
                    "this file is for {}, but `{first}` is for {}",
                    abi.name(),
                    first_abi.name()
                ),
            ));
        }
    }
    Ok(common.map(|(abi, layout, _)| (abi, layout)).unwrap_or_else(|| {
        let abi = fallback.unwrap_or(Abi::Riscv64);
        let layout =
            if abi.pointer_bytes() == 4 { DataLayout::parse("p:32:32").ok() } else { None };
        (abi, layout.unwrap_or_default())
    }))
}
