//! `tvm explore`.

mod model;
mod search;

use std::path::PathBuf;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use indicatif::{HumanCount, ProgressBar};

use crate::arguments::{CompilerOptions, GuestOptions, MatrixOptions};
use crate::design::costs::{CostOptions, Costs};
use crate::design::formats::{self, Along, Format};
use crate::design::machine_file::as_file;
use crate::design::results::{Sweep, SweepRow};
use crate::design::setup::setup_hash;
use crate::design::space::{self, Axis, Design, Point, Space};
use crate::design::trials::Trials;
use crate::failure::{Failure, Fallible, note};
use crate::inputs::CommandInputs;
use crate::{destination, measure, output};
use search::{Ground, search};

const MAX_RUNS: u64 = 2000;
const MAX_AXES: usize = 64;
const MAX_VALUES: usize = 256;

#[derive(Args)]
pub struct ExploreArguments {
    /// The program's files, which are linked
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The most cycles that the program may take
    #[arg(long, value_name = "CYCLES")]
    budget: u64,
    /// A key of the machine, or `machine` or `allocator`, and the values that it may have
    #[arg(long, value_name = "KEY=A,B,...", value_parser = Axis::parse)]
    vary: Vec<Axis>,
    /// Count only this function and its callees
    #[arg(long, value_name = "FUNC")]
    measure: Option<String>,
    /// The machine file to write
    #[arg(short, long, value_name = "OUT.toml")]
    output: Option<PathBuf>,
    /// Write every point that ran: .csv, .json, or .svg for a plot of cost and cycles
    #[arg(long, value_name = "FILE")]
    points: Option<PathBuf>,
    /// The most points to run [default: a tenth of them, from 40 to 400]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_RUNS))]
    runs: Option<usize>,
    #[command(flatten)]
    matrix: MatrixOptions,
    #[command(flatten)]
    costs: CostOptions,
    #[command(flatten)]
    compiler: CompilerOptions,
    #[command(flatten)]
    guest: GuestOptions,
}

struct Explorer<'a> {
    space: &'a Space<'a>,
    costs: Costs,
    trials: Trials<'a>,
    bar: ProgressBar,
    sweep: Sweep,
    /// One for each row.
    designs: Vec<Design>,
    /// Why the first point that is no machine is none.
    refusal: Option<Failure>,
}

impl Ground for Explorer<'_> {
    type Error = Failure;

    fn cost(&mut self, point: &Point) -> Option<u64> {
        let design =
            self.space.design(point).map_err(|failure| _ = self.refusal.get_or_insert(failure));
        design.ok().map(|design| self.costs.of(&design.machine))
    }

    fn run(&mut self, points: &[Point]) -> Fallible<Vec<Option<u64>>> {
        let designs: Vec<_> =
            points.iter().map(|point| self.space.design(point)).collect::<Fallible<_>>()?;
        let (trials, start) =
            (self.trials.run_all(&Vec::from_iter(&designs), &self.bar)?, self.designs.len());
        for ((point, design), trial) in points.iter().zip(designs).zip(trials) {
            self.sweep.rows.push(SweepRow::new(
                self.space.values(point),
                Some(self.costs.of(&design.machine)),
                trial,
            ));
            self.designs.push(design);
        }
        self.sweep.judge();
        Ok(self.sweep.rows[start..].iter().map(SweepRow::cycles).collect())
    }
}

pub fn explore(mut arguments: ExploreArguments) -> Fallible {
    arguments.compiler.kept_out_of_line = arguments.measure.clone();
    let ExploreArguments { files, budget, matrix, compiler, guest, measure: measured, .. } =
        &arguments;
    let axes = space::axes(matrix, &arguments.vary);
    if axes.len() > MAX_AXES || axes.iter().any(|axis| axis.values.len() > MAX_VALUES) {
        return Err(Failure::plain(format_args!(
            "the search is over the limit of {MAX_AXES} keys with {MAX_VALUES} values each"
        )));
    }
    let inputs = CommandInputs {
        sources: files.iter().map(PathBuf::as_path).collect(),
        compiler: Some(compiler),
        machines: space::machine_names(&axes),
        data: guest.stdin.iter().chain(&arguments.costs.costs).cloned().collect(),
    };
    inputs.check_outputs_with_machine(&arguments.points, arguments.output.as_ref())?;
    measure::check_given_ir(files, measured.as_deref());
    let size = space::size(&axes);
    let most_runs = arguments.runs.unwrap_or((size / 10).clamp(40, 400)).min(size);
    let space = Space::new(axes, &matrix.settings, files, compiler)?;
    let costs = arguments.costs.read()?;
    let setup = setup_hash(compiler, guest, &costs);
    let mut explorer = Explorer {
        space: &space,
        costs,
        trials: Trials::new(files, compiler, guest, measured.as_deref())?,
        bar: output::progress_bar(most_runs),
        sweep: Sweep::over(&space, files, measured.as_deref(), setup),
        designs: Vec::new(),
        refusal: None,
    };
    let searched = search(&mut explorer, &space.axes, *budget, most_runs);
    explorer.bar.finish_and_clear();
    searched?;
    explorer.trials.report_warnings();
    explorer.conclude(&arguments)
}

impl Explorer<'_> {
    fn conclude(mut self, arguments: &ExploreArguments) -> Fallible {
        if let Some(refusal) = self.refusal.take().filter(|_| self.designs.is_empty()) {
            return Err(refusal);
        }
        let differs = self.sweep.judge();
        if let Some(path) = &arguments.points {
            destination::write_file(
                path,
                formats::render(&self.sweep, Format::of(path), Along::Cost)?,
            )?;
        }
        let rows = self.sweep.rows.iter().zip(&self.designs);
        let mut front: Vec<_> = rows.filter(|(row, _)| row.is_on_front).collect();
        front.sort_by_key(|(row, _)| row.cost);
        let Some(&(quickest, _)) = front.last() else {
            let problem = self.sweep.rows[0].problem.as_deref().unwrap_or_default();
            return Err(Failure::plain(format_args!(
                "none of the {} points that ran gave a good run; of the first: {problem}",
                self.designs.len()
            )));
        };
        let chosen = front.iter().find(|(row, _)| row.cycles() <= Some(arguments.budget));
        let mut summary = self.table(front.iter().map(|&(row, _)| row));
        let (runs, compilations) = (self.trials.runs, self.trials.compilations);
        summary += &format!(
            "Ran {runs} of {} points, with {compilations} compilations.\n",
            HumanCount(space::size(&self.space.axes) as u64)
        );
        let budget = HumanCount(arguments.budget);
        summary += &match chosen {
            Some((row, _)) => format!("The cheapest within {budget} cycles {}", self.describe(row)),
            None => {
                format!("None was within {budget} cycles. The quickest {}", self.describe(quickest))
            }
        };
        if let Some(((_, design), path)) =
            chosen.zip(arguments.output.as_ref()).filter(|_| !differs)
        {
            let comment =
                summary.lines().map(|line| format!("# {}\n", line.replace(char::is_control, " ")));
            destination::write_file(path, comment.collect::<String>() + &as_file(&design.machine))?;
        }
        if arguments.output.iter().chain(&arguments.points).all(|path| path.as_os_str() != "-") {
            output::print(summary)?;
        } else {
            note(summary.trim_end());
        }
        if differs {
            note(
                "error: the points do not all print the same output, so no machine was written; `--points` shows which",
            );
        }
        Ok((differs || chosen.is_none()).into())
    }

    /// Those that vary.
    fn columns(&self) -> impl Iterator<Item = (usize, &Axis)> {
        self.space.axes.iter().enumerate().filter(|(_, axis)| axis.values.len() > 1)
    }

    fn table<'r>(&self, rows: impl Iterator<Item = &'r SweepRow>) -> String {
        let keys = self.columns().map(|(_, axis)| axis.key.as_str());
        let mut lines =
            vec![["cost", "cycles"].into_iter().chain(keys).map(str::to_owned).collect()];
        for row in rows {
            let figures = [row.cost, row.cycles()].map(|figure| figure.unwrap_or(0).to_string());
            lines.push(
                figures
                    .into_iter()
                    .chain(self.columns().map(|(at, _)| row.values[at].clone()))
                    .collect(),
            );
        }
        output::table(&lines, |column| column > 1)
    }

    fn describe(&self, row: &SweepRow) -> String {
        let settings: String =
            self.columns().map(|(at, axis)| format!(" {}={}", axis.key, row.values[at])).collect();
        let [cost, cycles] = [row.cost, row.cycles()].map(|figure| HumanCount(figure.unwrap_or(0)));
        format!("costs {cost} and takes {cycles}:{settings}\n")
    }
}
