//! `tvm sweep`.

use std::path::PathBuf;

use clap::Args;

use crate::arguments::{CompilerOptions, GuestOptions, MatrixOptions, ShardOptions};
use crate::design::costs::CostOptions;
use crate::design::formats::{self, Along, Format};
use crate::design::merge::merge;
use crate::design::results::{Sweep, SweepRow};
use crate::design::setup::setup_hash;
use crate::design::space::{self, Axis, MAX_POINTS, Space};
use crate::design::trials::{Trials, first_line};
use crate::failure::{Failure, Fallible, note};
use crate::inputs::CommandInputs;
use crate::{destination, measure, output};

#[derive(Args)]
pub struct SweepArguments {
    /// The program's files, which are linked
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A key of the machine, or `machine` or `allocator`, and the values to try
    #[arg(long, value_name = "KEY=A,B,...", value_parser = Axis::parse)]
    vary: Vec<Axis>,
    /// Count only this function and its callees
    #[arg(long, value_name = "FUNC")]
    measure: Option<String>,
    /// A file, or - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// table, csv, json or svg [default: by the ending of OUT, else table]
    #[arg(long, hide_possible_values = true)]
    format: Option<Format>,
    /// Plot the cycles against the first `key` that varies, or against the `cost`
    #[arg(long, hide_possible_values = true, value_name = "WHAT", default_value = "key")]
    plot: Along,
    /// Run nothing: the files are the JSON of shards, which are joined
    #[arg(long, conflicts_with_all = ["vary", "machines", "settings", "allocators", "shard", "measure", "costs"])]
    merge: bool,
    #[command(flatten)]
    matrix: MatrixOptions,
    #[command(flatten)]
    shard: ShardOptions,
    #[command(flatten)]
    costs: CostOptions,
    #[command(flatten)]
    compiler: CompilerOptions,
    #[command(flatten)]
    guest: GuestOptions,
}

pub fn sweep(mut arguments: SweepArguments) -> Fallible {
    arguments.compiler.kept_out_of_line = arguments.measure.clone();
    let SweepArguments { files, vary, matrix, compiler, guest, output: out_file, .. } = &arguments;
    let axes = space::axes(matrix, vary);
    let inputs = CommandInputs {
        sources: files.iter().map(PathBuf::as_path).collect(),
        compiler: Some(compiler),
        machines: space::machine_names(&axes),
        data: guest.stdin.iter().chain(&arguments.costs.costs).cloned().collect(),
    };
    inputs.check_outputs([out_file])?;
    let mut sweep = if arguments.merge { merge(files)? } else { run_all(&arguments, axes)? };
    let differs = sweep.judge();
    let format = arguments.format.unwrap_or_else(|| Format::of(out_file));
    destination::write_file(out_file, formats::render(&sweep, format, arguments.plot)?)?;
    if differs {
        note("error: the points do not all print the same output");
    }
    let is_useless = !sweep.rows.is_empty() && sweep.rows.iter().all(|row| row.problem.is_some());
    Ok((differs || is_useless).into())
}

fn run_all(arguments: &SweepArguments, axes: Vec<Axis>) -> Fallible<Sweep> {
    let SweepArguments { files, matrix, compiler, guest, measure: measured, .. } = arguments;
    if space::size(&axes) > MAX_POINTS {
        return Err(Failure::plain(format_args!(
            "the sweep is over the limit of {MAX_POINTS} points; `tvm explore` searches a larger space"
        )));
    }
    measure::check_given_ir(files, measured.as_deref());
    let (costs, points) = (arguments.costs.read()?, arguments.shard.share(space::points(&axes)));
    let space = Space::new(axes, &matrix.settings, files, compiler)?;
    let designs: Vec<_> = points.iter().map(|point| space.design(point)).collect();
    let valid: Vec<_> = designs.iter().flatten().collect();
    let (mut trials, bar) = (
        Trials::new(files, compiler, guest, measured.as_deref())?,
        output::progress_bar(valid.len()),
    );
    let mut runs = trials.run_all(&valid, &bar)?.into_iter();
    bar.finish_and_clear();
    trials.report_warnings();
    let setup = setup_hash(compiler, guest, &costs);
    let mut sweep = Sweep::over(&space, files, measured.as_deref(), setup);
    for (point, design) in points.iter().zip(&designs) {
        let trial = design
            .as_ref()
            .map_err(first_line)
            .and_then(|_| runs.next().expect("each machine has a run"));
        let cost = design.as_ref().ok().map(|design| costs.of(&design.machine));
        sweep.rows.push(SweepRow::new(space.values(point), cost, trial));
    }
    Ok(sweep)
}
