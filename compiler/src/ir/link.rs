//! Parses several files, and the guest runtime after them, into one module.

use cranelift_entity::PrimaryMap;
use hashbrown::{HashMap, HashSet};
use tvm_isa::internal::Word;
use tvm_isa::{Abi, Diagnostic, InputError, Source};

use super::parse::{CallTable, Index, parse};
use super::{
    ConstantId, ConstantKind, Constants, DataLayout, Definition, Linkage, Module, Symbol, SymbolId,
    Type, TypeId, Types, Variable,
};

/// Guest code, compiled with the program where it is needed. `iPTR` is as wide as a pointer.
const RUNTIME: [(&str, &str); 2] = [
    ("<runtime>/memory.ll", include_str!("../../runtime/memory.ll")),
    ("<runtime>/search.ll", include_str!("../../runtime/search.ll")),
];
/// Linked only if something must run before or after `main`.
const START: (&str, &str) = ("<runtime>/start.ll", include_str!("../../runtime/start.ll"));
const ARITHMETIC: (&str, &str) =
    ("<runtime>/arithmetic.ll", include_str!("../../runtime/arithmetic.ll"));
const COMPLEX: (&str, &str) = ("<runtime>/complex.ll", include_str!("../../runtime/complex.ll"));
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
        let pointer = format!("i{}", module.types.pointer_bits());
        let fixed = RUNTIME
            .into_iter()
            .chain(needs_start.then_some(START))
            .map(|(name, text)| (name, text.replace("iPTR", &pointer)));
        // Testing a product for overflow takes twice its width.
        let widest = 2 * module.types.widest_integer().next_power_of_two();
        let widths = std::iter::successors(Some(2 * word.bits()), |bits| Some(2 * bits))
            .take_while(|&bits| bits <= widest);
        let complex: Vec<_> = module
            .symbols
            .values()
            .filter_map(|symbol| Some((COMPLEX.0, complex(symbol)?)))
            .collect();
        for (name, text) in
            fixed.chain(widths.map(|bits| (ARITHMETIC.0, arithmetic(bits, word)))).chain(complex)
        {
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

    /// Defines a table of the start-up code: the functions in order of priority, then a null.
    fn fill_call_table<'a>(
        &mut self,
        name: &str,
        tables: impl Iterator<Item = &'a CallTable>,
        reversed: bool,
    ) {
        let Some(table) = self.find(name) else { return };
        let constants = &self.constants;
        let members = |id: ConstantId| match &constants[id].kind {
            ConstantKind::Aggregate(members) => members.to_vec(),
            _ => vec![id],
        };
        let entries =
            tables.flat_map(|table| members(table.entries)).map(|entry| match members(entry)[..] {
                [priority, function, ..] => (self.constants.as_u64(priority), function),
                _ => (None, entry),
            });
        let mut entries: Vec<_> = entries
            .filter(|entry| matches!(self.constants[entry.1].kind, ConstantKind::Address { .. }))
            .collect();
        entries.sort_by_key(|entry| entry.0);
        if reversed {
            entries.reverse();
        }
        let null =
            self.constants.intern(TypeId::POINTER, ConstantKind::Int([0].into_iter().collect()));
        let functions: Box<[_]> = entries.into_iter().map(|entry| entry.1).chain([null]).collect();
        let ty = self
            .types
            .intern(Type::Array { element: TypeId::POINTER, length: functions.len() as u64 });
        let initializer = Some(self.constants.intern(ty, ConstantKind::Aggregate(functions)));
        self.symbols[table].definition =
            Definition::Variable(Variable { ty, initializer, alignment: 8, read_only: true });
    }
}

fn arithmetic(bits: u32, word: Word) -> String {
    let sizes = [
        ("WORD_BITS", word.bits()),
        ("HALF_BITS", word.bits() / 2),
        ("TOP_HALF", bits - word.bits() / 2),
        ("WIDE", bits),
        ("WORD", word.bits()),
    ];
    sizes
        .iter()
        .fold(ARITHMETIC.1.to_owned(), |text, (name, size)| text.replace(name, &size.to_string()))
}

/// The definition of an import such as `__muldc3`, which returns its pair as the import expects.
fn complex(import: &Symbol) -> Option<String> {
    let (operation, format) =
        import.name.strip_prefix("__")?.strip_suffix("c3")?.split_at_checked(3)?;
    let formats = [
        ("s", "float", "f32"),
        ("d", "double", "f64"),
        ("x", "x86_fp80", "f80"),
        ("t", "fp128", "f128"),
    ];
    let (_, ty, suffix) =
        formats.into_iter().find(|it| it.0 == format && matches!(operation, "mul" | "div"))?;
    let (result, first, ending) = match import.function().filter(|_| import.is_import())?.result {
        TypeId::VOID => (
            "void",
            "ptr %result, ",
            "call void @__tvm_complex_store(ptr %result, <2 x FLOAT> %pair)\n  ret void",
        ),
        TypeId::I64 if ty == "float" => {
            ("i64", "", "%bits = bitcast <2 x float> %pair to i64\n  ret i64 %bits")
        }
        _ => ("<2 x FLOAT>", "", "ret <2 x FLOAT> %pair"),
    };

    let arguments = "FLOAT %a, FLOAT %b, FLOAT %c, FLOAT %d";
    let entry = format!(
        "define weak {result} @{}({first}{arguments}) {{\n  %pair = call <2 x FLOAT> @__tvm_complex_{operation}({arguments})\n  {ending}\n}}\n",
        import.name
    );
    Some((entry + COMPLEX.1).replace("FLOAT", ty).replace("SUFFIX", suffix))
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
