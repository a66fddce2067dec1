//! A sweep as a plot of its cycles: along the first axis that varies, with a line for each value of
//! the rest, or against the cost.

use std::collections::HashMap;

use indicatif::HumanCount;
use plotters::prelude::*;

use super::results::{Sweep, SweepRow};
use super::space::Axis;

/// They stay apart for a reader who is colour-blind.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(60, 60, 60),
];
const BEATEN: RGBColor = RGBColor(150, 150, 150);
const FAILED: RGBColor = RGBColor(190, 0, 0);
const RING_RADIUS: u32 = 7;
/// Places along the plot run from 0 to this, with a margin on each side.
const WIDTH: i64 = 10_000;
const LONGEST_TITLE: usize = 96;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Along {
    Key,
    Cost,
}

/// A place along the plot, and the cycles there.
type Spot = (i64, u64);

struct Line {
    /// Empty if it needs no legend.
    name: String,
    spots: Vec<Spot>,
}

#[derive(Default)]
struct Figure {
    what: String,
    ticks: Vec<(i64, String)>,
    lines: Vec<Line>,
    beaten: Vec<Spot>,
    allocated_again: Vec<Spot>,
    failed: Vec<i64>,
}

/// Numbers lie at their distances, or at those of their logarithms if they span a wide range.
fn places(axis: &Axis) -> (Vec<i64>, &'static str) {
    let numbers = axis.numbers().unwrap_or_else(|| (0..axis.values.len() as u64).collect());
    let (least, most) =
        (numbers.iter().copied().min().unwrap_or(0), numbers.iter().copied().max().unwrap_or(0));
    let is_wide = least > 0 && most / least >= 32;
    let scaled = |number: u64| if is_wide { (number as f64).ln() } else { number as f64 };
    let span = (scaled(most) - scaled(least)).max(f64::MIN_POSITIVE);
    let place = |&number| ((scaled(number) - scaled(least)) / span * WIDTH as f64) as i64;
    (numbers.iter().map(place).collect(), if is_wide { " (logarithmic)" } else { "" })
}

impl Figure {
    /// Gives the spot of a good run.
    fn note(&mut self, row: &SweepRow, place: i64) -> Option<Spot> {
        let spot = row.cycles().map(|cycles| (place, cycles));
        self.failed.extend(spot.is_none().then_some(place));
        self.allocated_again.extend(spot.filter(|_| !row.allocated_again.is_empty()));
        spot
    }

    fn along_key(sweep: &Sweep) -> Option<Self> {
        let along = sweep.axes.iter().position(|axis| axis.values.len() > 1)?;
        let (axis, mut figure) = (&sweep.axes[along], Self::default());
        let (places, scale) = places(axis);
        figure.what = format!("{}{scale}", axis.key);
        figure.ticks = places.iter().copied().zip(axis.values.iter().cloned()).collect();
        figure.ticks.sort();
        figure.ticks.dedup_by(|later, earlier| later.0 - earlier.0 < WIDTH / 30);
        let (positions, mut line_numbers) = (axis.positions(), HashMap::new());
        for row in &sweep.rows {
            let place = places[*positions.get(&row.values[along])?];
            let Some(spot) = figure.note(row, place) else { continue };
            let others = sweep
                .axes
                .iter()
                .zip(&row.values)
                .filter(|(other, _)| other.key != axis.key && other.values.len() > 1);
            let name = others
                .map(|(other, value)| format!("{}={value}", other.key))
                .collect::<Vec<_>>()
                .join(" ");
            let number = *line_numbers.entry(name).or_insert_with_key(|name| {
                figure.lines.push(Line { name: name.clone(), spots: Vec::new() });
                figure.lines.len() - 1
            });
            figure.lines[number].spots.push(spot);
        }
        Some(figure)
    }

    fn along_cost(sweep: &Sweep) -> Self {
        let most = sweep.rows.iter().filter_map(|row| row.cost).max().unwrap_or(0).max(10);
        let unit = 10_u64.pow((most / 5).ilog10());
        let step = [1, 2, 5, 10]
            .map(|factor| factor * unit)
            .into_iter()
            .find(|step| most / step <= 6)
            .unwrap_or(unit);
        let place = |cost: u64| (cost as f64 / most as f64 * WIDTH as f64) as i64;
        let ticks = (0..=most / step)
            .map(|tick| (place(tick * step), HumanCount(tick * step).to_string()))
            .collect();
        let (mut figure, mut front) =
            (Self { what: "cost".to_owned(), ticks, ..Self::default() }, Vec::new());
        for row in &sweep.rows {
            let spot = row.cost.and_then(|cost| figure.note(row, place(cost)));
            if row.is_on_front { &mut front } else { &mut figure.beaten }.extend(spot);
        }
        figure.lines.push(Line { name: "the front".to_owned(), spots: front });
        figure
    }
}

fn shortened(title: &str) -> String {
    let ending = if title.chars().count() > LONGEST_TITLE { "…" } else { "" };
    title.chars().take(LONGEST_TITLE).chain(ending.chars()).collect()
}

pub(super) fn plot(sweep: &Sweep, along: Along) -> Result<String, Box<dyn std::error::Error>> {
    let mut figure = match along {
        Along::Key => Figure::along_key(sweep).ok_or("a plot needs something to `--vary`")?,
        Along::Cost => Figure::along_cost(sweep),
    };
    figure.lines.iter_mut().for_each(|line| line.spots.sort_unstable());
    let Figure { what, ticks, lines, beaten, allocated_again, failed } = &figure;
    let spots = lines.iter().flat_map(|line| &line.spots).chain(beaten);
    let highest = spots.map(|&(_, cycles)| cycles).max().unwrap_or(1);
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (720, 440)).into_drawing_area();
        area.fill(&WHITE)?;
        let area =
            area.margin(10, 0, 0, 0).titled(&shortened(&sweep.program), ("sans-serif", 20))?;
        let area = area.titled(&shortened(&format!("on {}", sweep.machine)), ("sans-serif", 15))?;
        let places = (-WIDTH / 40..WIDTH + WIDTH / 40)
            .with_key_points(ticks.iter().map(|&(place, _)| place).collect());
        let mut chart = ChartBuilder::on(&area)
            .margin(20)
            .x_label_area_size(44)
            .y_label_area_size(96)
            .build_cartesian_2d(places, 0..highest.saturating_add(highest / 10 + 1))?;
        let tick = |at: &i64| {
            ticks
                .iter()
                .find(|(place, _)| place == at)
                .map(|(_, label)| label.clone())
                .unwrap_or_default()
        };
        chart
            .configure_mesh()
            // With none at all, the search for their spacing never ends.
            .max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .label_style(("sans-serif", 15))
            .x_desc(what)
            .y_desc("cycles")
            .x_labels(ticks.len())
            .x_label_formatter(&tick)
            .y_label_formatter(&|&cycles| HumanCount(cycles).to_string())
            .draw()?;
        if !beaten.is_empty() {
            let dot = |spot| Circle::new(spot, 2, BEATEN.filled());
            chart
                .draw_series(beaten.iter().copied().map(dot))?
                .label("beaten on both")
                .legend(|(x, y)| Circle::new((x + 9, y), 2, BEATEN.filled()));
        }
        for (Line { name, spots }, colour) in lines.iter().zip(COLOURS.into_iter().cycle()) {
            let series = chart.draw_series(
                LineSeries::new(spots.iter().copied(), colour.stroke_width(2).filled())
                    .point_size(3),
            )?;
            if !name.is_empty() {
                series.label(name).legend(move |(x, y)| {
                    PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(2))
                });
            }
        }
        if !allocated_again.is_empty() {
            let rings = allocated_again.iter().map(|&spot| Circle::new(spot, RING_RADIUS, BLACK));
            chart
                .draw_series(rings)?
                .label("assembly allocated again")
                .legend(|(x, y)| Circle::new((x + 9, y), RING_RADIUS, BLACK));
        }
        if !failed.is_empty() {
            let (style, top) = (FAILED.stroke_width(2), highest.saturating_add(highest / 20));
            let crosses = failed.iter().map(|&place| Cross::new((place, top), 5, style));
            chart
                .draw_series(crosses)?
                .label(format!("{} failed", failed.len()))
                .legend(move |(x, y)| Cross::new((x + 9, y), 5, style));
        }
        if lines.iter().any(|line| !line.name.is_empty())
            || !allocated_again.is_empty()
            || !failed.is_empty()
        {
            chart
                .configure_series_labels()
                .position(SeriesLabelPosition::LowerLeft)
                .label_font(("sans-serif", 15))
                .background_style(WHITE.mix(0.85))
                .draw()?;
        }
        area.present()?;
    }
    Ok(svg)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_lie_at_their_distances() {
        let places = |text| places(&Axis::parse(text).unwrap()).0;
        assert_eq!(places("a=8,12,24"), [0, 2500, 10_000]);
        assert_eq!(places("a=1,1024,32"), [0, 10_000, 5000]);
        assert_eq!(places("a=8,12,unbounded"), [0, 5000, 10_000]);
    }
}
