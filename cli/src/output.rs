//! Writes results. A file is replaced whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::{Failure, Outcome};
use crate::loading::Kind;

pub fn print(text: impl AsRef<[u8]>) -> Outcome<()> {
    let mut stdout = io::stdout().lock();
    Ok(stdout.write_all(text.as_ref()).and_then(|()| stdout.flush())?)
}

/// Refuses, before any work is done, an output that is an input or that has no folder.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Outcome<()> {
    let mut taken: Vec<_> =
        inputs.into_iter().filter_map(|input| file_at(input.as_ref())).collect();
    for output in outputs.into_iter().filter(|&output| output != Path::new("-")) {
        if file_at(output).is_some_and(|file| taken.contains(&file)) {
            return Err(Failure::in_file(
                output,
                "this output is also an input or another output, and would be overwritten",
            ));
        }
        taken.extend(file_at(output));
        // This also guards the machine files, which may be reached through one another.
        if output.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
            || matches!(Kind::of(output), Some(Kind::C | Kind::Rust | Kind::Ir))
        {
            return Err(Failure::in_file(
                output,
                "this output has the name of an input: a source or a machine file",
            ));
        }
        if output.is_dir() || !folder_of(output).is_dir() {
            return Err(Failure::in_file(
                output,
                "cannot write this file: it is a folder, or its folder does not exist",
            ));
        }
    }
    Ok(())
}

/// The one name of the file that `path` is, or would be. A device or a pipe has none.
fn file_at(path: &Path) -> Option<PathBuf> {
    match path.canonicalize() {
        Ok(found) => found.is_file().then_some(found),
        Err(_) => Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?)),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `-` is standard output.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Outcome<()> {
    if path == Path::new("-") {
        return print(contents);
    }
    replace(path, contents.as_ref())
        .map_err(|error| Failure::in_file(path, format_args!("cannot write this file: {error}")))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A device or a pipe must stay what it is.
        return fs::write(path, contents);
    }
    if existing.as_ref().is_some_and(|it| it.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut file = tempfile::Builder::new()
        .prefix(".tvm")
        .make_in(folder_of(path), |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(contents)?;
    existing.into_iter().try_for_each(|old| file.as_file().set_permissions(old.permissions()))?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

/// Shows only on a terminal.
pub fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {elapsed}")
        .expect("the template is valid");
    ProgressBar::new(steps as u64).with_style(style)
}

/// Tells the cycles of a run on a terminal, once it has taken a while.
pub fn cycle_counter() -> impl FnMut(u64) {
    let spinner = ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
    move |cycles| {
        if spinner.elapsed() > Duration::from_secs(2) {
            spinner.set_message(format!("{} million cycles", cycles / 1_000_000));
        }
    }
}

/// Columns with their text to the left if `is_text` says so of their number, else to the right.
pub fn table(rows: &[Vec<String>], is_text: impl Fn(usize) -> bool) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let cell = |(column, (text, &width)): (usize, (&String, &usize))| {
        if is_text(column) { format!("{text:width$}") } else { format!("{text:>width$}") }
    };
    rows.iter()
        .map(|row| {
            row.iter()
                .zip(&widths)
                .enumerate()
                .map(cell)
                .collect::<Vec<_>>()
                .join("  ")
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
}
