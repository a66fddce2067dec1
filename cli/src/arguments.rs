//! The command line, and the options that several commands share.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use tvm_compiler::{Allocator, Banks, Pass};
use tvm_isa::{InputError, Machine};

use crate::failure::Outcome;
use crate::{commands, output};

/// Compiles C, Rust or LLVM IR for a machine that you describe, runs it, and counts its cycles.
#[derive(Parser)]
#[command(name = "tvm", version, after_help = "Example:\n  tvm run kernel.c --machine dsp --stats")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=1024))]
    pub jobs: Option<usize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a program, compiling it as needed
    #[command(
        after_help = "Example:\n  tvm run kernel.c --machine dsp --set registers.int=16 --stats -- first second"
    )]
    Run(commands::run::Arguments),
    /// Write a program as assembly or as an object file
    #[command(after_help = "Example:\n  tvm compile kernel.c --machine risc -o kernel.s")]
    Compile(commands::compile::Arguments),
    /// Stop a program, look inside it, and step forwards or backwards
    #[command(after_help = "Example:\n  tvm debug kernel.c --machine dsp")]
    Debug(commands::debug::Arguments),
    /// Run a program on many machines, and compare their cycles
    #[command(
        after_help = "Example:\n  tvm sweep kernel.c --machine dsp --vary registers.int=8,16,32 --vary packet.slots=1,2,4"
    )]
    Sweep(commands::sweep::Arguments),
    /// Explain the cycles of one run in a web page
    #[command(after_help = "Example:\n  tvm report kernel.c --machine dsp -o report.html")]
    Report(commands::report::Arguments),
    /// Compare compiled runs with the reference interpreter
    #[command(
        after_help = "Example:\n  tvm conform programs/cases --random 100 --machine dsp,mine.toml --allocator greedy,pbqp"
    )]
    Conform(commands::conform::Arguments),
    /// Print an object file as assembly
    #[command(after_help = "Example:\n  tvm disasm kernel.tvo")]
    Disasm(commands::compile::DisasmArguments),
    /// List the built-in machines, or show every key of one
    #[command(after_help = "Example:\n  tvm machines dsp --set packet.slots=2 > mine.toml")]
    Machines(commands::machines::Arguments),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  tvm completions bash > ~/.local/share/bash-completion/completions/tvm"
    )]
    Completions { shell: clap_complete::Shell },
}

/// One program for one machine.
#[derive(Args)]
pub struct ProgramOptions {
    /// C, Rust, LLVM IR, assembly or object files, which are linked
    #[arg(required = true, value_name = "FILE", help_heading = None)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub machine: MachineOptions,
    #[command(flatten)]
    pub compiler: CompilerOptions,
    #[command(flatten)]
    pub statistics: StatisticsOptions,
}

impl ProgramOptions {
    /// Checks these outputs of a command, and the statistics, against all that it reads.
    pub fn check_outputs<'a>(
        &'a self,
        outputs: impl IntoIterator<Item = &'a PathBuf>,
        more_inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Outcome<()> {
        output::check_outputs(
            outputs.into_iter().chain(&self.statistics.stats_json),
            self.files.iter().chain(more_inputs),
        )
    }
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
    /// virtual, stack, fast, basic, greedy or pbqp [default: virtual if registers are unbounded, else greedy]
    #[arg(long, value_name = "NAME")]
    pub allocator: Option<Allocator>,
}

impl MachineOptions {
    /// `named` is the machine that the input names, which serves unless `--machine` is given.
    pub fn resolve(&self, named: Option<&Machine>) -> Result<Machine, InputError> {
        let base = self
            .machine
            .as_deref()
            .map_or_else(|| Ok(named.cloned().unwrap_or_default()), Machine::from_name_or_file)?;
        base.with_settings(&self.settings)
    }
}

/// Several machines and allocators, each with each.
#[derive(Args)]
#[command(next_help_heading = "Machines")]
pub struct MatrixOptions {
    /// Built-in machines or machine files, parted by commas or given one by one [default: infinite]
    #[arg(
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
    /// Do only the I-th of N equal shares, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<(usize, usize)>,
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

    pub fn share<T>(&self, all: impl IntoIterator<Item = T>) -> Vec<T> {
        let (own, count) = self.shard.unwrap_or((1, 1));
        all.into_iter().skip(own - 1).step_by(count).collect()
    }
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let parsed = text
        .split_once('/')
        .and_then(|(own, count)| Some((own.parse().ok()?, count.parse().ok()?)));
    parsed
        .filter(|&(own, count)| (1..=count).contains(&own))
        .ok_or("write I/N, with I from 1 to N, as in 2/8")
}

#[derive(Args)]
#[command(next_help_heading = "Compiler")]
pub struct CompilerOptions {
    /// When a float array becomes a bank: auto, always or never
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub banks: Banks,
    /// Never let narrow values share a register
    #[arg(long)]
    pub no_pack: bool,
    /// Prove the allocation, and verify the code between passes
    #[arg(long)]
    pub verify: bool,
    /// Say how each instruction was legalized, and why an array stayed in memory
    #[arg(long)]
    pub explain: bool,
    /// Print the code after a pass: parse, promote, legalize, select, tidy, indices, pack, allocate, check, frame or schedule
    #[arg(long, value_name = "PASS", value_delimiter = ',')]
    pub print_after: Vec<Pass>,
    /// Print the time that each pass took
    #[arg(long)]
    pub time_passes: bool,
    /// clang's optimization level [default: 2]
    #[arg(short = 'O', value_name = "LEVEL", overrides_with = "level")]
    pub level: Option<String>,
    /// Define a macro for clang
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub macros: Vec<OsString>,
    /// Add a folder of headers for clang
    #[arg(short = 'I', value_name = "DIR")]
    pub includes: Vec<OsString>,
    /// Compile C for `host` with the host's headers, or for a triple [default: RISC-V, with tvm's headers]
    #[arg(long, value_name = "TRIPLE")]
    pub target: Option<String>,
    /// Pass one more argument to clang
    #[arg(long = "clang-arg", value_name = "ARG", allow_hyphen_values = true)]
    pub clang_arguments: Vec<OsString>,
}

impl CompilerOptions {
    pub fn for_compiler(&self, allocator: Option<Allocator>) -> tvm_compiler::Options {
        let mut options = tvm_compiler::Options::default();
        (options.allocator, options.banks, options.pack) = (allocator, self.banks, !self.no_pack);
        (options.verify, options.explain, options.print_after) =
            (self.verify, self.explain, self.print_after.clone());
        options
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Engine {
    Step,
    Fast,
}

#[derive(Args)]
#[command(next_help_heading = "Guest")]
pub struct GuestOptions {
    /// Which engine runs the program [default: fast]
    #[arg(long)]
    pub engine: Option<Engine>,
    /// Trap the reading of a register that holds no value, and a changed callee-saved register
    #[arg(long)]
    pub strict: bool,
    /// Stop after this many cycles
    #[arg(long, value_name = "N")]
    pub max_cycles: Option<u64>,
    /// The guest's memory, as in 64M or 1GiB
    #[arg(long, value_name = "SIZE", default_value = "256MiB", value_parser = size)]
    pub memory: u64,
    /// The only folder whose files the guest may open
    #[arg(long, value_name = "DIR")]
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
        options.engine = if matches!(self.engine, Some(Engine::Step)) {
            tvm_vm::Engine::Step
        } else {
            tvm_vm::Engine::Fast
        };
        (options.strict, options.max_cycles, options.memory_bytes, options.directory) =
            (self.strict, self.max_cycles, self.memory, self.dir.clone());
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
