//! The groups of options that several commands share. Each command owns the rest of its own.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use clap::{Arg, Args, FromArgMatches, ValueEnum};
use tvm_compiler::{Allocator, Banks, Feedback, Library, Pass};
use tvm_isa::internal::{Meaning, Word, read_text};
use tvm_isa::{InputError, Source};

/// For a command's `mut_args`: keeps out of its help the shared options that it takes and has no use for.
pub fn hiding(fields: &'static [&'static str]) -> impl Fn(Arg) -> Arg {
    move |option| {
        if fields.contains(&option.get_id().as_str()) { option.hide(true) } else { option }
    }
}

/// One program for one machine.
#[derive(Args)]
pub struct ProgramOptions {
    /// C, C++, Rust, LLVM IR, assembly, a Cargo.toml, or what `tvm cc` has built. They are linked
    #[arg(required = true, value_name = "FILE", help_heading = None)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub machine: MachineOptions,
    #[command(flatten)]
    pub compiler: CompilerOptions,
    #[command(flatten)]
    pub statistics: StatisticsOptions,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Machine")]
pub struct MachineOptions {
    /// A built-in machine or a machine file [default: infinite, or what the assembly names]
    #[arg(long, short, value_name = "NAME|FILE.toml")]
    pub machine: Option<String>,
    /// Change one key of the machine, as in registers.int=16
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub settings: Vec<String>,
    /// virtual, stack, fast, basic, greedy or pbqp; for `compile`, also none
    /// [default: virtual if registers are unbounded, else greedy]
    #[arg(verbatim_doc_comment, long, value_name = "NAME")]
    pub allocator: Option<Allocator>,
}

/// Several machines and allocators, each with each.
#[derive(Args)]
#[command(next_help_heading = "Machines")]
pub struct MatrixOptions {
    /// Built-in machines or machine files, parted by commas or given one by one
    /// [default: infinite; `sweep` and `explore` take what the assembly names]
    #[arg(
        verbatim_doc_comment,
        long = "machine",
        short,
        alias = "machines",
        value_name = "NAME|FILE.toml",
        value_delimiter = ','
    )]
    pub machines: Vec<String>,
    /// Change one key of every machine, as in registers.int=16
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub settings: Vec<String>,
    /// Allocators, likewise [default: each machine's own]
    #[arg(long = "allocator", alias = "allocators", value_name = "NAME", value_delimiter = ',')]
    pub allocators: Vec<Allocator>,
}

impl MatrixOptions {
    pub fn points(&self) -> Vec<MachineOptions> {
        fn or_default<T: Clone>(list: &[T]) -> Vec<Option<T>> {
            if list.is_empty() { vec![None] } else { list.iter().cloned().map(Some).collect() }
        }
        let with_allocators = |machine: Option<String>| {
            or_default(&self.allocators).into_iter().map(move |allocator| MachineOptions {
                machine: machine.clone(),
                settings: self.settings.clone(),
                allocator,
            })
        };
        or_default(&self.machines).into_iter().flat_map(with_allocators).collect()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Machines")]
pub struct ShardOptions {
    /// Do only the I-th of N equal shares, counting from 1
    #[arg(long, value_name = "I/N", value_parser = Shard::parse)]
    pub shard: Option<Shard>,
}

impl ShardOptions {
    /// The part of `all` that `--shard` asks for. Neighbours cost alike, so they go to different shards.
    pub fn share<T>(&self, all: impl IntoIterator<Item = T>) -> Vec<T> {
        let Shard { own, count } = self.shard.unwrap_or(Shard { own: 1, count: 1 });
        all.into_iter().skip(own - 1).step_by(count).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Shard {
    /// From 1.
    own: usize,
    count: usize,
}

impl Shard {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let numbers = text.split_once('/');
        numbers
            .and_then(|(own, count)| {
                Some(Self { own: own.parse().ok()?, count: count.parse().ok()? })
            })
            .filter(|shard| (1..=shard.count).contains(&shard.own))
            .ok_or("write I/N, with I from 1 to N, as in 2/8")
    }
}

/// A function that is to be an instruction.
#[derive(Clone)]
pub struct FunctionInstruction {
    pub name: String,
    pub latency: Option<u32>,
    /// Those found so far.
    pub bodies: Arc<Mutex<HashMap<BodyKey, Meaning>>>,
}

/// The program's files, the word, and whether the machine fuses a multiply and an add.
type BodyKey = (Vec<PathBuf>, Word, bool);

impl FunctionInstruction {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (name, latency) = text
            .split_once('=')
            .map_or((text, None), |(name, cycles)| (name, Some(cycles.trim().parse())));
        let latency = latency.transpose().map_err(|_| "write FUNC or FUNC=LATENCY, as in mac=3")?;
        Ok(Self { name: name.trim().to_owned(), latency, bodies: Arc::default() })
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Compiler")]
pub struct CompilerOptions {
    /// Make a function of the program an instruction of the machine
    #[arg(long = "instruction", value_name = "FUNC[=LATENCY]", value_parser = FunctionInstruction::parse)]
    pub instructions: Vec<FunctionInstruction>,
    /// When a float array becomes a bank: auto, always or never
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub banks: Banks,
    /// Who runs libm, the string functions and missing floats:
    /// guest, for real cycles, or host, at a flat price
    #[arg(verbatim_doc_comment, long, value_name = "WHO", default_value = "guest")]
    pub library: Library,
    /// Allocate and schedule assembly again, even if it fits the machine
    #[arg(long)]
    pub reallocate: bool,
    /// Never let narrow values share a register
    #[arg(long)]
    pub no_pack: bool,
    /// Take how often each branch is taken from the --profile of an earlier run
    #[arg(long, value_name = "FILE", value_parser = read_feedback)]
    pub feedback: Option<FeedbackFile>,
    /// Prove the allocation, and verify the code between passes
    #[arg(long)]
    pub verify: bool,
    /// Say how instructions were legalized, banks chosen and loops scheduled
    #[arg(long)]
    pub explain: bool,
    /// Print the code after a pass, such as select, tidy, allocate or schedule
    #[arg(long, value_name = "PASS", value_delimiter = ',')]
    pub print_after: Vec<Pass>,
    /// Print the time that each pass took
    #[arg(long)]
    pub time_passes: bool,
    /// Keep the full debug information. In `tvm debug`, step by lines and show variables
    #[arg(short = 'g', overrides_with = "has_debug_information")]
    pub has_debug_information: bool,
    /// clang's optimization level; 0 also applies to Rust
    /// [default: 2, but 0 for `tvm debug -g`]
    #[arg(verbatim_doc_comment, short = 'O', value_name = "LEVEL", overrides_with = "level")]
    pub level: Option<String>,
    /// Define a macro for clang
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub macros: Vec<OsString>,
    /// Add a folder of headers for clang
    #[arg(short = 'I', value_name = "DIR")]
    pub includes: Vec<OsString>,
    /// Compile C for `host` with the host's headers, or for a triple
    /// [default: what the other files are for, else RISC-V, with tvm's headers]
    #[arg(verbatim_doc_comment, long, value_name = "TRIPLE")]
    pub target: Option<String>,
    /// Pass one more argument to clang. -std=, -W, -f and -U need not be marked so
    #[arg(long = "clang-arg", value_name = "ARG", allow_hyphen_values = true)]
    pub clang_arguments: Vec<OsString>,
    /// Link the archive libNAME.a
    #[arg(short = 'l', value_name = "NAME")]
    pub libraries: Vec<String>,
    /// Look for the archives of -l in this folder
    #[arg(short = 'L', value_name = "DIR")]
    pub library_folders: Vec<PathBuf>,
    /// Pass one more argument to cargo
    #[arg(long = "cargo-arg", value_name = "ARG", allow_hyphen_values = true)]
    pub cargo_arguments: Vec<OsString>,
    /// The width of C's pointers has been asked for, and does not follow the other files.
    #[arg(skip)]
    pub has_own_word: bool,
    /// `--allocator none`.
    #[arg(skip)]
    pub leaves_unallocated: bool,
    /// The function that the command's `--measure` names.
    #[arg(skip)]
    pub kept_out_of_line: Option<String>,
}

#[derive(Clone)]
pub struct FeedbackFile {
    pub path: PathBuf,
    counts: Feedback,
}

fn read_feedback(path: &str) -> Result<FeedbackFile, InputError> {
    let counts = Feedback::parse(Source::new(path, &read_text(path.as_ref())?))?;
    Ok(FeedbackFile { path: path.into(), counts })
}

impl Default for CompilerOptions {
    fn default() -> Self {
        let none_given = Self::augment_args(clap::Command::new("tvm")).get_matches_from(["tvm"]);
        Self::from_arg_matches(&none_given).expect("no option is required")
    }
}

impl CompilerOptions {
    pub fn is_for_host(&self) -> bool {
        self.target.as_deref() == Some("host")
    }

    pub fn is_unoptimized(&self) -> bool {
        self.level.as_deref() == Some("0")
    }

    pub fn for_compiler(&self, allocator: Option<Allocator>) -> tvm_compiler::Options {
        let mut options = tvm_compiler::Options::default();
        options.allocator = allocator;
        options.banks = self.banks;
        options.library = self.library;
        options.pack = !self.no_pack;
        options.feedback = self.feedback.as_ref().map(|file| file.counts.clone());
        options.leaves_unallocated = self.leaves_unallocated;
        options.verify = self.verify;
        options.explain = self.explain;
        options.print_after.clone_from(&self.print_after);
        options
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum EngineName {
    Step,
    Fast,
    Jit,
}

#[derive(Args)]
#[command(next_help_heading = "Guest")]
pub struct GuestOptions {
    /// Which engine runs the program [default: jit]
    #[arg(long)]
    pub engine: Option<EngineName>,
    /// Have the jit engine compile the whole program before it starts, to test that engine
    #[arg(long)]
    pub jit_all: bool,
    /// Trap a read of a register with no value, a changed callee-saved one, and a stray heap access
    #[arg(long)]
    pub strict: bool,
    /// Stop after this many cycles
    #[arg(long, value_name = "N")]
    pub max_cycles: Option<u64>,
    /// The guest's memory, as in 64M or 1GiB
    #[arg(long, value_name = "SIZE", default_value = "256MiB", value_parser = size)]
    pub memory: u64,
    /// The only folder whose files the guest may open
    #[arg(long, value_name = "DIR", overrides_with = "dir")]
    pub dir: Option<PathBuf>,
    /// Read the guest's standard input from this file
    #[arg(long, value_name = "FILE")]
    pub stdin: Option<PathBuf>,
    /// The guest's arguments
    #[arg(last = true, value_name = "ARG")]
    pub arguments: Vec<OsString>,
}

impl GuestOptions {
    pub fn for_vm(&self) -> tvm_vm::Options {
        let mut options = tvm_vm::Options::default();
        options.engine = match self.engine {
            Some(EngineName::Step) => tvm_vm::Engine::Step,
            Some(EngineName::Fast) => tvm_vm::Engine::Fast,
            Some(EngineName::Jit) | None => tvm_vm::Engine::Jit,
        };
        if self.jit_all {
            options.compiling = tvm_vm::internal::Compiling::Everything;
        }
        options.strict = self.strict;
        options.max_cycles = self.max_cycles;
        options.memory_bytes = self.memory;
        options.directory.clone_from(&self.dir);
        options
            .arguments
            .extend(self.arguments.iter().map(|argument| argument.as_encoded_bytes().to_vec()));
        options
    }
}

fn size(text: &str) -> Result<u64, &'static str> {
    let (number, unit) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    let unit = unit.trim().to_ascii_lowercase();
    let power = ["", "k", "m", "g"].iter().position(|prefix| {
        ["", "b", "ib"].iter().any(|suffix| unit == format!("{prefix}{suffix}"))
    });
    let bytes = number
        .parse::<u64>()
        .ok()
        .zip(power)
        .and_then(|(number, power)| number.checked_mul(1 << (10 * power)));
    bytes.ok_or("write a number of bytes, with K, M or G after it if you like")
}

#[derive(Args)]
#[command(next_help_heading = "Statistics")]
pub struct StatisticsOptions {
    /// Print the counts to standard error
    #[arg(long)]
    pub stats: bool,
    /// Write the counts, whole and by function, as JSON
    #[arg(long, value_name = "FILE")]
    pub stats_json: Option<PathBuf>,
}

impl StatisticsOptions {
    pub fn are_wanted(&self) -> bool {
        self.stats || self.stats_json.is_some()
    }
}
