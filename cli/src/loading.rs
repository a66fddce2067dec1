//! From the files on the command line to a program.

use std::path::PathBuf;

use tvm_compiler::Allocator;
use tvm_compiler::internal::notes::DebugNotes;
use tvm_compiler::internal::{AllocatedAgain, Log, PassTime, compile_logged};
use tvm_isa::internal::{Definition, Symbol, Word, read_text};
use tvm_isa::{InputError, Machine, Program, Source};

use crate::arguments::{CompilerOptions, ProgramOptions};
use crate::failure::{Fallible, note, warn};
use crate::front_end::c::{self, Dialect};
use crate::kind::FileKind;
use crate::output;
use crate::program_text::ProgramText;
use crate::project::undefined::undefined;
use crate::reading::{read_all, read_object};

/// The library functions that are guest code, which only the compiler can link in.
const GUEST_FUNCTIONS: [&str; 3] = ["qsort", "bsearch", "atexit"];

/// What the program is loaded for. That decides what becomes of its assembly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Assembly is kept where it can be. One that does not fit the machine that it names is refused.
    Run,
    /// As for a run, and the compiler takes notes of where the variables are.
    Debug,
    /// Assembly is kept where it can be, and none is refused for not fitting.
    Sweep { reallocate: bool },
    /// The program is written out, and may be linked with more files later.
    Output { keep: bool },
}

impl Purpose {
    pub fn options(
        self,
        options: &CompilerOptions,
        allocator: Option<Allocator>,
    ) -> tvm_compiler::Options {
        let mut for_compiler = options.for_compiler(allocator);
        for_compiler.keep_assembly = self.keeps_assembly(options);
        for_compiler.repair_assembly = matches!(self, Self::Sweep { .. });
        for_compiler.linkable = matches!(self, Self::Output { .. });
        for_compiler.takes_notes = self == Self::Debug;
        for_compiler
    }

    fn keeps_assembly(self, options: &CompilerOptions) -> bool {
        !options.reallocate
            && !matches!(self, Self::Sweep { reallocate: true } | Self::Output { keep: false })
    }
}

/// The machine that the first assembly or object file names.
pub fn named_machine(files: &[PathBuf]) -> Fallible<Option<Machine>> {
    Ok(match files.iter().find(|path| FileKind::is_assembled(path)) {
        Some(path) if FileKind::of(path) == Some(FileKind::Object) => {
            Some(read_object(path)?.machine().clone())
        }
        Some(path) => {
            Some(Machine::named_by(Source::new(&path.display().to_string(), &read_text(path)?))?)
        }
        None => None,
    })
}

pub struct Loaded {
    pub program: Program,
    pub texts: Vec<ProgramText>,
    pub notes: DebugNotes,
}

pub fn load(program: &ProgramOptions, machine: &Machine, purpose: Purpose) -> Fallible<Program> {
    load_whole(program, machine, purpose).map(|loaded| loaded.program)
}

pub fn load_whole(
    program: &ProgramOptions,
    machine: &Machine,
    purpose: Purpose,
) -> Fallible<Loaded> {
    let ProgramOptions { files, machine: machine_options, compiler: options, .. } = program;
    let keeps = purpose.keeps_assembly(options);
    let as_it_stands = |program| {
        if options.verify {
            warn(unverified(&[&files[0].display().to_string()], 1));
        }
        Ok(Loaded { program, texts: Vec::new(), notes: DebugNotes::default() })
    };
    // A lone file that fits needs no compiler, and an object not even the assembler.
    if let ([only], true) = (&files[..], keeps)
        && FileKind::of(only) == Some(FileKind::Object)
        && let program = read_object(only)?
        && program.machine() == machine
        && !needs_linker(&program, purpose)
    {
        return as_it_stands(program);
    }
    let texts = read_all(files, &Dialect::of(machine), options, false)?;
    if let ([only], true) = (&texts[..], keeps)
        && FileKind::is_assembled(&files[0])
        && let program = Program::assemble_for(only.source(), machine)?
        && !needs_linker(&program, purpose)
    {
        return as_it_stands(program);
    }
    let (program, log) =
        compile(&texts, machine, &purpose.options(options, machine_options.allocator), options)?;
    for warning in warnings(&texts, &log, options) {
        warn(warning);
    }
    for AllocatedAgain { file, reason } in log.allocated_again.iter().filter(|_| keeps) {
        note(format_args!("note: `{file}` was allocated and scheduled again: {reason}"));
    }
    Ok(Loaded { program, texts, notes: log.notes })
}

/// What the user should know of a compilation of `texts` that has succeeded.
pub fn warnings(texts: &[ProgramText], log: &Log, options: &CompilerOptions) -> Vec<String> {
    let is_kept = |text: &&ProgramText| {
        text.is_assembly() && log.allocated_again.iter().all(|again| again.file != text.name)
    };
    let kept: Vec<_> = texts.iter().filter(is_kept).map(|text| text.name.as_str()).collect();
    let mut warnings = log.warnings.clone();
    if options.verify && !kept.is_empty() {
        warnings.push(unverified(&kept, texts.len()));
    }
    warnings
}

/// `--verify` checks the compiler's work, and there is none in assembly that is `kept`.
fn unverified(kept: &[&str], all_files: usize) -> String {
    let extent = if kept.len() == all_files { "nothing" } else { "only the compiled code" };
    format!(
        "`--verify` checked {extent}: it skipped `{}`, kept as written; `--reallocate` compiles it again",
        kept.join("`, `").replace(" as .s", "")
    )
}

/// Whether a lone file lacks guest code, or has what only the linker gives a meaning.
fn needs_linker(program: &Program, purpose: Purpose) -> bool {
    let unit = program.unit();
    let is_guest_code = |symbol: &Symbol| {
        matches!(symbol.definition, Definition::Import { .. })
            && GUEST_FUNCTIONS.contains(&symbol.name.as_str())
    };
    let has_sections = unit.symbols.values().any(|symbol| symbol.section.is_some());
    unit.symbols.values().any(is_guest_code)
        || (matches!(purpose, Purpose::Run | Purpose::Debug)
            && (has_sections || !unit.hooks.is_empty()))
}

pub fn compile(
    texts: &[ProgramText],
    machine: &Machine,
    for_compiler: &tvm_compiler::Options,
    options: &CompilerOptions,
) -> Fallible<(Program, Log)> {
    let (sources, mut log) =
        (texts.iter().map(ProgramText::source).collect::<Vec<_>>(), Log::default());
    let program = compile_logged(&sources, machine, for_compiler, &mut log);
    for report in [&log.explanation, &log.listing].into_iter().filter(|text| !text.is_empty()) {
        note(report.trim_end());
    }
    if options.time_passes {
        let mut rows = Vec::new();
        for PassTime { pass, time, is_part } in log.times() {
            let name = if is_part { format!("  {pass}") } else { pass.to_string() };
            rows.push(vec![name, format!("{:.1} ms", 1000.0 * time.as_secs_f64())]);
        }
        note(output::table(&rows, |column| column == 0).trim_end());
    }
    let program = program?;
    if !for_compiler.linkable {
        check_cxx(texts, &program, &mut log)?;
    }
    log.warnings.extend(unsuited_builds(texts, machine, for_compiler).map(str::to_owned));
    Ok((program, log))
}

/// `tvm cc` knows no machine, so what it has built may make one look slow.
fn unsuited_builds(
    texts: &[ProgramText],
    machine: &Machine,
    options: &tvm_compiler::Options,
) -> impl Iterator<Item = &'static str> {
    const WIDE: &str = "the program was built with 64-bit pointers, which cost a 32-bit machine \
                        more cycles; build it with `-m32`";
    const UNOPTIMIZED: &str = "the program has code that was built at `-O0`, whose cycles say \
                               little of the machine; build it with `-O2`";
    let built = || texts.iter().filter(|text| text.origin == FileKind::Built);
    let is_wide = machine.description().word == Word::W32
        && built().any(|text| text.triple().and_then(c::word_of) == Some(Word::W64));
    // The debugger wants such code, and a program that runs by itself names no machine.
    let is_unoptimized = !options.takes_notes
        && *machine != Machine::default()
        && built().any(|text| text.text.contains(" optnone "));
    is_wide.then_some(WIDE).into_iter().chain(is_unoptimized.then_some(UNOPTIMIZED))
}

/// Refuses C++ that uses what tvm leaves out. IR may name such things and never come to them.
fn check_cxx(texts: &[ProgramText], program: &Program, log: &mut Log) -> Result<(), InputError> {
    let left_out = undefined(program)
        .into_iter()
        .filter(|undefined| undefined.is_left_out)
        .map(|undefined| undefined.error);
    if texts.iter().any(|text| text.origin == FileKind::Cxx) {
        return InputError::check(left_out.collect());
    }
    log.warnings.extend(
        left_out.map(|error| format!("{}: {}", error.message, error.help.unwrap_or_default())),
    );
    Ok(())
}
