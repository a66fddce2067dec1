//! How often each line ran in an earlier run, and what that says of each branch.
//!
//! The counts are the `# runs LINE COUNT` comments of a profile, under the `fn=` of their function,
//! or under a comment `# symbol NAME` where that shows a demangled name.
//! A block ran no more often than its rarest line. A line knows nothing of machines, so a profile
//! from one machine serves any other.

use hashbrown::HashMap;
use tvm_isa::{InputError, Position, Source};

use crate::mir::{Block, Function, Likelihood};

/// Block frequencies from an earlier run.
#[derive(Clone, Debug, Default)]
pub struct Feedback {
    /// By function and line.
    runs: HashMap<String, HashMap<u32, u64>>,
}

impl Feedback {
    /// Reads what `tvm run --profile` has written.
    pub fn parse(source: Source) -> Result<Self, InputError> {
        let (mut runs, mut function) = (HashMap::<String, HashMap<_, _>>::new(), None);
        let refuse = |number, message: &str| source.error(Position::new(number, 1), message);
        for (line, number) in source.text().lines().map(str::trim).zip(1..) {
            if let Some(named) = line.strip_prefix("fn=") {
                function = Some(named.split_once(") ").map_or(named, |(_, name)| name));
            } else if let Some(symbol) = line.strip_prefix("# symbol ") {
                function = Some(symbol);
            } else if let Some(counted) = line.strip_prefix("# runs") {
                let numbers = counted.trim().split_once(char::is_whitespace);
                let numbers = numbers
                    .and_then(|(line, count)| line.parse().ok().zip(count.trim().parse().ok()));
                let (line, count) =
                    numbers.ok_or_else(|| refuse(number, "`# runs` takes a line and a count"))?;
                let function =
                    function.ok_or_else(|| refuse(number, "`# runs` comes before any `fn=`"))?;
                runs.entry_ref(function).or_default().insert(line, count);
            }
        }
        if runs.is_empty() {
            let error = refuse(1, "this file does not say how often any line ran");
            return Err(error.with_help("`tvm run --profile FILE` writes one that does").into());
        }
        Ok(Self { runs })
    }

    /// Whether it has counts for the function `name`.
    pub(crate) fn covers(&self, name: &str) -> bool {
        self.runs.contains_key(name)
    }

    /// Gives each branch of `function`, which is named `name`, the likelihood that the counts show.
    pub(crate) fn apply(&self, name: &str, function: &mut Function) {
        let Some(runs) = self.runs.get(name) else { return };
        let (cfg, own_file) =
            (function.cfg(), function.insts().find_map(|inst| Some(inst.location?.file)));
        let runs_of = |block: Block| {
            let places = function.blocks[block].insts.iter().filter_map(|inst| inst.location);
            places
                .filter(|place| Some(place.file) == own_file)
                .filter_map(|place| runs.get(&place.line))
                .min()
                .copied()
        };
        let likelihood = |block: Block| {
            let ways = function.blocks[block].terminator().action.ways()?;
            let whole = runs_of(block).filter(|&whole| whole > 0)?;
            let [first, second] = ways.map(|way| runs_of(way).map(|runs| runs.min(whole)));
            let only = ways.map(|way| cfg.predecessors[way].len() == 1);
            // Any block bounds the edges into it. One with no other way in gives the edge exactly.
            let first = match (first, second) {
                (Some(first), _) if first < whole && (only[0] || 2 * first < whole) => first,
                (_, Some(second)) if second < whole && (only[1] || 2 * second < whole) => {
                    whole - second
                }
                _ => return None,
            };
            Some(Likelihood::of_thousandths((first as f64 / whole as f64 * 1000.0) as u16))
        };
        let found: Vec<_> =
            function.blocks.keys().filter_map(|block| Some((block, likelihood(block)?))).collect();
        for (block, likelihood) in found {
            function.blocks[block].terminator_mut().likelihood = Some(likelihood);
        }
    }
}
