//! Takes a whole program through the compiler: links it, and compiles what its entry can reach.

use std::time::Duration;

use cranelift_entity::SecondaryMap;
use rayon::prelude::*;
use tvm_isa::internal::{self as isa, Class, Count, Definition, Description, SymbolId, Unit};
use tvm_isa::{Diagnostic, InputError, Machine, Program, Source};

use crate::backend::{Context, compile_function};
use crate::error::CompileError;
use crate::ir;
use crate::lift::Assembly;
use crate::log::Log;
use crate::options::{Allocator, Options, Pass};
use crate::select::{self, Input};
use crate::symbols::{Symbols, symbol_of};

/// A compiled program, and the reports that the options asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    pub program: Program,
    /// How each illegal instruction was legalized, and why an array stayed in memory.
    pub explanation: String,
    /// The code after each pass in [`Options::print_after`].
    pub listing: String,
    /// The time spent in each pass, added over all threads. Selection includes legalization.
    pub times: Vec<(Pass, Duration)>,
}

/// Links `sources` and compiles them for `machine`.
///
/// A source whose name ends in `.s` is assembly, which is allocated and scheduled again.
/// Any other is LLVM IR text.
pub fn compile(
    sources: &[Source],
    machine: &Machine,
    options: &Options,
) -> Result<Compiled, CompileError> {
    let mut log = Log::default();
    let program = compile_logged(sources, machine, options, &mut log)?;
    Ok(Compiled { program, times: log.times(), explanation: log.explanation, listing: log.listing })
}

/// After an error `log` holds what the passes reported until then.
pub fn compile_logged(
    sources: &[Source],
    machine: &Machine,
    options: &Options,
    log: &mut Log,
) -> Result<Program, CompileError> {
    let description = machine.description();
    let allocator = choose_allocator(description, options.allocator)?;
    let (assembly, texts): (Vec<Source>, Vec<Source>) =
        sources.iter().partition(|it| it.name().to_ascii_lowercase().ends_with(".s"));
    let mut assembly = log.time(Pass::Parse, |_| Assembly::parse(&assembly))?;
    let module = log.time(Pass::Parse, |_| assembly.link_with(&texts, description.word))?;
    log.print_after(Pass::Parse, options, || {
        module.symbols.values().map(|symbol| format!("{}\n", symbol.name)).collect()
    });
    let symbols = Symbols::new(&module);
    let mut unit = Unit { declared_abi: Some(module.abi), ..Unit::new(machine.clone()) };
    unit.files = module
        .debug_files
        .values()
        .map(|it| it.to_string())
        .chain(texts.iter().map(|it| it.name().to_owned()))
        .collect();
    assembly.join(&symbols, &mut unit.files);
    let (names, file_names) = (|id| symbols.name(id), |id| unit.files[id].clone());
    let context = Context {
        machine: description,
        options,
        allocator,
        names: &names,
        file_names: &file_names,
    };
    let linker = Linker {
        input: Input { module: &module, symbols: &symbols, sources: &texts },
        assembly: &assembly,
        context,
    };

    let entry = module.entry.map(symbol_of).or_else(|| assembly.entry(&symbols));
    let mut definitions = linker.define_all(entry, log).map_err(|error| quoting(error, sources))?;
    let mut order: Vec<_> = definitions.keys().filter(|&id| definitions[id].is_some()).collect();
    order.sort_by_cached_key(|&id| linker.rank(id, definitions[id].as_ref()));
    let symbol = |(id, definition): (_, &mut Option<_>)| match definition.take() {
        Some(definition) => isa::Symbol { name: symbols.name(id), definition, position: None },
        None => isa::Symbol {
            name: String::new(),
            definition: Definition::Import { weak: false },
            position: None,
        },
    };
    unit.symbols = definitions.iter_mut().map(symbol).collect();
    unit.entry = entry.filter(|&id| symbols.name(id) != "main");
    unit.reorder_symbols(&order);
    unit.drop_unused_files();
    let program = Program::new(unit).map_err(|error| blame(error, !assembly.is_empty()))?;
    log.print_after(Pass::Schedule, options, || program.to_string());
    Ok(program)
}

/// Only data over its limit, or assembly that calls a function wrongly, is the input's fault here.
fn blame(error: InputError, has_assembly: bool) -> CompileError {
    let is_input = |it: &Diagnostic| {
        it.message.contains("over the limit") || (has_assembly && it.message.contains("parameters"))
    };
    if error.diagnostics().iter().all(is_input) {
        error.into()
    } else {
        CompileError::Internal(error.to_string())
    }
}

fn quoting(error: CompileError, sources: &[Source]) -> CompileError {
    let quote = |error: InputError| match sources
        .iter()
        .find(|it| Some(it.name()) == error.diagnostics()[0].file.as_deref())
    {
        Some(&source) => error.quoting(source),
        None => error,
    };
    match error {
        CompileError::Input(error) => CompileError::Input(quote(error)),
        CompileError::OutOfRegisters(error) => CompileError::OutOfRegisters(quote(error)),
        other => other,
    }
}

fn choose_allocator(
    machine: &Description,
    wanted: Option<Allocator>,
) -> Result<Allocator, Diagnostic> {
    let is_bounded = |class: Class| {
        class != Class::Index && machine.has(class) && machine.registers[class] != Count::Unbounded
    };
    match (wanted, Class::ALL.into_iter().find(|&class| is_bounded(class))) {
        (Some(Allocator::Virtual), Some(class)) => {
            let message = format!(
                "`virtual` needs unbounded registers, but `registers.{}` = {}",
                class.name(),
                machine.registers[class]
            );
            Err(Diagnostic::new(message)
                .with_help("choose `greedy`, `pbqp`, `basic`, `fast` or `stack`"))
        }
        (Some(Allocator::Stack), _) if !machine.spill => Err(Diagnostic::new(
            "`stack` keeps values in memory, but the machine has `spill` = false",
        )
        .with_help("choose `greedy`, `pbqp`, `basic` or `fast`")),
        (_, bounded) => Ok(wanted.unwrap_or(if bounded.is_some() {
            Allocator::Greedy
        } else {
            Allocator::Virtual
        })),
    }
}

struct Linker<'a> {
    input: Input<'a>,
    assembly: &'a Assembly,
    context: Context<'a>,
}

impl Linker<'_> {
    /// Works in waves, since compiled code may call for more of the runtime.
    fn define_all(
        &self,
        entry: Option<SymbolId>,
        log: &mut Log,
    ) -> Result<SecondaryMap<SymbolId, Option<Definition>>, CompileError> {
        let Input { module, symbols, sources } = self.input;
        let is_own = |symbol: &ir::Symbol| {
            symbol.source < sources.len()
                && !symbol.is_import()
                && !symbol.name.starts_with("llvm.")
                && !matches!(symbol.definition, ir::Definition::Alias(_))
        };
        let everything = module
            .symbols
            .iter()
            .filter(|(_, symbol)| entry.is_none() && is_own(symbol))
            .map(|(id, _)| symbol_of(id));
        let mut wave: Vec<_> =
            entry.into_iter().chain(everything).chain(self.assembly.defined()).collect();
        let mut definitions = SecondaryMap::<SymbolId, Option<Definition>>::new();
        while !wave.is_empty() {
            let reached =
                module.reachable(wave.iter().filter_map(|&id| Some(symbols.in_ir(id)?.0)))?;
            wave.extend(
                reached
                    .into_iter()
                    .filter(|&id| module.symbols[id].body().is_some())
                    .map(symbol_of),
            );
            wave.retain(|&id| definitions[id].is_none());
            wave.sort_unstable();
            wave.dedup();
            wave.sort_by_cached_key(|&id| self.rank(id, None));
            let define = |&id: &SymbolId| {
                let mut log = Log::default();
                (self.define(id, &mut log), log)
            };
            let defined: Vec<_> = wave.par_iter().map(define).collect();
            for (id, (definition, own_log)) in std::mem::take(&mut wave).into_iter().zip(defined) {
                log.append(own_log);
                definitions[id]
                    .insert(definition?)
                    .visit_symbols_mut(|mentioned| wave.push(*mentioned));
            }
            wave.retain(|&id| definitions[id].is_none());
        }
        Ok(definitions)
    }

    /// Imports by name, then the rest in the order of their sources.
    fn rank(&self, id: SymbolId, definition: Option<&Definition>) -> (bool, usize, u32, String) {
        let in_ir = self
            .input
            .symbols
            .in_ir(id)
            .filter(|(_, symbol)| !symbol.is_import())
            .map(|(_, it)| (it.source, it.position.line));
        let (source, line) =
            self.assembly.rank(id).map(|rank| (0, rank)).or(in_ir).unwrap_or_default();
        (
            !matches!(definition, Some(Definition::Import { .. })),
            source,
            line,
            self.input.symbols.name(id),
        )
    }

    fn define(&self, id: SymbolId, log: &mut Log) -> Result<Definition, CompileError> {
        if let Some(definition) = self.assembly.define(id, self.input, self.context, log) {
            return definition;
        }
        let Some((id, symbol)) = self.input.symbols.in_ir(id) else {
            return Ok(Definition::Import { weak: false });
        };
        match &symbol.definition {
            _ if symbol.is_import() => Ok(Definition::Import { weak: symbol.linkage == ir::Linkage::WeakImport }),
            ir::Definition::Variable(variable) => select::data_of(self.input.module, variable).map(Definition::Data).ok_or_else(|| {
                let message = format!("the initial value of `{}` is more than an address, or the distance between two, and a number", symbol.name);
                self.input.sources[symbol.source].error(symbol.position, message).into()
            }),
            _ => compile_function(select::select(self.input, id, self.context, log), self.context, log).map(Definition::Function),
        }
    }
}
