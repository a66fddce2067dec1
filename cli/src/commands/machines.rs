//! `tvm machines`.

use std::path::PathBuf;

use clap::Args;
use tvm_isa::Machine;

use crate::arguments::{CompilerOptions, MachineOptions, hiding};
use crate::design::costs::{CostOptions, Costs};
use crate::design::machine_file::as_file;
use crate::failure::{Failure, Fallible};
use crate::kind::FileKind;
use crate::{output, own_function};

/// Only the front end's options bear on the body of an `--instruction`.
const UNUSED: [&str; 10] = [
    "banks",
    "library",
    "reallocate",
    "no_pack",
    "feedback",
    "verify",
    "explain",
    "print_after",
    "time_passes",
    "level",
];

#[derive(Args)]
#[command(mut_args = hiding(&UNUSED))]
pub struct MachinesArguments {
    /// Print this machine as a file with every key. For --instruction, the program's files follow
    #[arg(value_name = "NAME|FILE.toml")]
    words: Vec<PathBuf>,
    /// Change one key of it
    #[arg(long = "set", value_name = "KEY=VALUE", requires = "words")]
    settings: Vec<String>,
    /// Print the default weights of a machine's cost, as a file for --costs
    #[arg(long, exclusive = true)]
    weights: bool,
    #[command(flatten)]
    costs: CostOptions,
    #[command(flatten)]
    compiler: CompilerOptions,
}

pub fn machines(arguments: &MachinesArguments) -> Fallible {
    let MachinesArguments { words, settings, compiler, .. } = arguments;
    let costs = arguments.costs.read()?;
    let (files, names): (Vec<_>, Vec<_>) =
        words.iter().cloned().partition(|word| FileKind::of(word).is_some());
    if names.len() > 1 || (files.is_empty() && !compiler.instructions.is_empty()) {
        return Err(Failure::plain(
            "name one machine, and for `--instruction` the program, as in `tvm machines dsp kernel.c --instruction mac`",
        ));
    }
    let text = if arguments.weights {
        Costs::DEFAULTS.to_owned()
    } else if words.is_empty() {
        builtin_list()
    } else {
        let machine = names.first().map(|name| name.display().to_string());
        let options = MachineOptions { machine, settings: settings.clone(), allocator: None };
        let machine = own_function::machine_for(&files, &options, compiler)?;
        format!("{}\n# cost = {}\n", as_file(&machine), costs.of(&machine))
    };
    output::print(text).map(|()| 0)
}

/// Each name, with the comment that opens its file.
fn builtin_list() -> String {
    let row = |name: &str| {
        let first_line = Machine::builtin_file(name).and_then(|file| file.lines().next());
        vec![name.to_owned(), first_line.unwrap_or("").trim_start_matches("# ").to_owned()]
    };
    output::table(&Machine::builtin_names().map(row).collect::<Vec<_>>(), |_| true)
}
