//! Takes a whole program through the compiler: links it, and compiles what its entry can reach.

use std::time::Duration;

use tvm_isa::internal::Unit;
use tvm_isa::{Machine, Program, Source};

use crate::allocation::RegisterAllocator;
use crate::allocator_choice::choose_allocator;
use crate::context::Context;
use crate::error::CompileError;
use crate::front::ir::Module;
use crate::front::lift::Assembly;
use crate::front::select::Input;
use crate::front::symbols::Symbols;
use crate::linker::{self, GuestLibrary};
use crate::log::Log;
use crate::notes::GlobalNotes;
use crate::options::Options;
use crate::pass::Pass;
use crate::unallocated::{unrunnable_call, without_limits};

/// A compiled program, and the reports that the options asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    pub program: Program,
    /// How each illegal instruction was legalized, and why an array stayed in memory.
    pub explanation: String,
    /// The code after each pass in [`Options::print_after`].
    pub listing: String,
    /// The time spent in each stage, added over all threads. Selection includes legalization.
    pub times: Vec<(Pass, Duration)>,
}

/// Links `sources` and compiles them for `machine`.
///
/// A source whose name ends in `.s` is assembly, which is allocated and scheduled again
/// unless [`Options::keep_assembly`] is set. Any other is LLVM IR text.
pub fn compile(
    sources: &[Source],
    machine: &Machine,
    options: &Options,
) -> Result<Compiled, CompileError> {
    compile_by(sources, machine, options, None)
}

/// As [`compile`], with an [allocator of your own](crate::allocation) in place of [`Options::allocator`].
pub fn compile_with(
    sources: &[Source],
    machine: &Machine,
    options: &Options,
    allocator: &dyn RegisterAllocator,
) -> Result<Compiled, CompileError> {
    compile_by(sources, machine, options, Some(allocator))
}

fn compile_by(
    sources: &[Source],
    machine: &Machine,
    options: &Options,
    outside: Option<&dyn RegisterAllocator>,
) -> Result<Compiled, CompileError> {
    let mut log = Log::default();
    let program = link_and_compile(sources, machine, options, outside, &mut log)
        .map_err(|error| error.quoting(sources))?;
    Ok(Compiled {
        program,
        times: log.stage_times(),
        explanation: log.explanation,
        listing: log.listing,
    })
}

/// After an error `log` holds what the passes reported until then.
pub fn compile_logged(
    sources: &[Source],
    machine: &Machine,
    options: &Options,
    log: &mut Log,
) -> Result<Program, CompileError> {
    link_and_compile(sources, machine, options, None, log).map_err(|error| error.quoting(sources))
}

fn link_and_compile(
    sources: &[Source],
    machine: &Machine,
    options: &Options,
    outside: Option<&dyn RegisterAllocator>,
    log: &mut Log,
) -> Result<Program, CompileError> {
    let description = machine.description();
    let unbounded = options.leaves_unallocated.then(|| without_limits(machine)).transpose()?;
    let target = unbounded.as_ref().unwrap_or(machine);
    let built_in =
        choose_allocator(target.description(), options.allocator.filter(|_| outside.is_none()))?;
    let mut assembly = log.time(Pass::Parse, |_| Assembly::parse(sources, machine))?;
    assembly.choose_kept(machine, options, log)?;
    let module =
        log.time(Pass::Parse, |log| assembly.link(sources, description.word, options, log))?;
    log.print_after(Pass::Parse, options, || module.show(sources.len()));
    log.warnings.extend(idle_feedback(&module, options));
    let symbols = Symbols::new(&module);
    let mut unit = Unit { declared_abi: Some(module.abi), ..Unit::new(target.clone()) };
    let in_debug_records = module.debug_files.values().map(|name| name.to_string());
    let mut files =
        in_debug_records.chain(sources.iter().map(|source| source.name().to_owned())).collect();
    assembly.join(&module, &symbols, &mut files);
    let (names, file_names) = (|id| symbols.name(id), |id| files[id].clone());
    let context = Context {
        machine: description,
        options,
        allocator: outside.unwrap_or(&built_in),
        has_outside_allocator: outside.is_some(),
        unbounded: unbounded.as_ref().map(Machine::description),
        names: &names,
        file_names: &file_names,
        symbol_named: &|name| symbols.named(name),
    };
    let input = Input { module: &module, symbols: &symbols, sources };

    let definitions = linker::define_all(input, &assembly, context, log)?;
    linker::fill(&mut unit, input, GuestLibrary::new(input, context), definitions);
    for symbol in
        module.symbols.values().filter(|symbol| options.takes_notes && symbol.function().is_none())
    {
        let note =
            |&node| GlobalNotes { symbol: symbol.name.to_string(), source: symbol.source, node };
        log.notes.globals.extend(symbol.debug_nodes.iter().map(note));
    }
    unit.files = files;
    unit.drop_unused_files();
    let program = Program::new(unit)
        .map_err(|error| CompileError::of_linked_program(error, !assembly.is_empty()))?;
    log.warnings.extend(unbounded.and_then(|_| unrunnable_call(program.unit(), description)));
    log.print_after(Pass::Schedule, options, || program.to_string());
    Ok(program)
}

/// A warning, if the feedback is for no function of the IR.
fn idle_feedback(module: &Module, options: &Options) -> Option<String> {
    let feedback = options.feedback.as_ref()?;
    let mut functions = module.symbols.values().filter(|symbol| symbol.function().is_some());
    let is_idle = !functions.any(|function| feedback.covers(&function.name));
    is_idle.then(|| "the feedback names no compiled function, so it changes nothing".to_owned())
}
