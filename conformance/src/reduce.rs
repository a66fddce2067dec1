//! Shrinks a failing IR text, by cuts that are kept only if it still fails.

/// `still_fails` must reject a text that does not parse, or whose behaviour is undefined.
pub fn reduce(text: &str, mut still_fails: impl FnMut(&str) -> bool) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let mut attempt = |lines: &mut Vec<String>, candidate: Vec<String>| {
        let is_kept = candidate != *lines && still_fails(&(candidate.join("\n") + "\n"));
        is_kept.then(|| *lines = candidate).is_some()
    };
    let without_metadata =
        lines.iter().filter(|line| !line.starts_with(['!', ';']) && !line.trim().is_empty());
    let bare =
        without_metadata.map(|line| line.split(", !").next().unwrap_or(line).to_owned()).collect();
    attempt(&mut lines, bare);
    loop {
        let before = lines.clone();
        for start in (0..lines.len()).rev() {
            for cut in [cut_function, cut_block, straighten::<0>, straighten::<1>] {
                let candidate = (start < lines.len()).then(|| cut(&lines, start)).flatten();
                candidate.map(|candidate| attempt(&mut lines, candidate));
            }
        }
        for length in std::iter::successors(Some(lines.len().div_ceil(2)), |&length| {
            (length > 1).then_some(length / 2)
        }) {
            for start in (0..lines.len()).step_by(length.max(1)).rev() {
                let candidate = without(
                    &lines,
                    start.min(lines.len())..(start + length).min(lines.len()),
                    |line| !ends_block(line) && !is_structure(line),
                );
                attempt(&mut lines, candidate);
            }
        }
        if lines == before {
            return lines.join("\n") + "\n";
        }
    }
}

fn ends_block(line: &str) -> bool {
    ["br ", "ret ", "switch ", "unreachable", "indirectbr "]
        .iter()
        .any(|word| line.trim_start().starts_with(word))
}

fn is_structure(line: &str) -> bool {
    line.starts_with("define") || line.starts_with('}') || label(line).is_some()
}

fn label(line: &str) -> Option<&str> {
    line.split_whitespace().next()?.strip_suffix(':')
}

/// Drops the chosen lines of `range`, and makes zeros of the values that they defined.
fn without(
    lines: &[String],
    range: std::ops::Range<usize>,
    is_dropped: impl Fn(&str) -> bool,
) -> Vec<String> {
    let start = lines[..range.start]
        .iter()
        .rposition(|line| line.starts_with("define"))
        .unwrap_or(range.start);
    let end = lines[range.end..]
        .iter()
        .position(|line| line.starts_with('}'))
        .map_or(lines.len(), |at| range.end + at);
    let dropped = lines[range.clone()].iter().filter(|line| is_dropped(line));
    let names: hashbrown::HashSet<_> = dropped
        .filter_map(|line| line.trim_start().split_once(" = "))
        .map(|it| it.0)
        .filter(|it| it.starts_with('%'))
        .collect();
    let zeroed = |word: &str| {
        let name = word.trim_end_matches([' ', ',', ')', ']']);
        if names.contains(name) {
            word.replacen(name, "zeroinitializer", 1)
        } else {
            word.to_owned()
        }
    };
    let kept =
        lines.iter().enumerate().filter(|(at, line)| !range.contains(at) || !is_dropped(line));
    kept.map(|(at, line)| {
        if (start..end).contains(&at) {
            line.split_inclusive(' ').map(zeroed).collect()
        } else {
            line.clone()
        }
    })
    .collect()
}

fn cut_function(lines: &[String], start: usize) -> Option<Vec<String>> {
    let length = lines[start..]
        .iter()
        .position(|line| line.starts_with('}'))
        .filter(|_| lines[start].starts_with("define"))?;
    Some([&lines[..start], &lines[start + length + 1..]].concat())
}

/// Drops a block, and the inputs that phis take from it.
fn cut_block(lines: &[String], start: usize) -> Option<Vec<String>> {
    let ending = format!("%{} ]", label(&lines[start])?);
    let length = lines[start + 1..].iter().position(|line| is_structure(line))?;
    let is_ours =
        |at: usize| !lines[at.min(start)..at.max(start)].iter().any(|line| line.starts_with('}'));
    let without_input = |(at, line): (usize, &String)| match line
        .find(&ending)
        .and_then(|end| Some((line[..end].rfind('[')?, end + ending.len())))
    {
        Some((open, close)) if is_ours(at) => {
            format!("{}{}", &line[..open], line[close..].trim_start_matches([',', ' ']))
                .trim_end_matches([',', ' '])
                .to_owned()
        }
        _ => line.clone(),
    };
    Some(without(
        &lines.iter().enumerate().map(without_input).collect::<Vec<_>>(),
        start..start + length + 1,
        |_| true,
    ))
}

/// Makes a conditional branch always go one way.
fn straighten<const WAY: usize>(lines: &[String], at: usize) -> Option<Vec<String>> {
    let target = lines[at].trim_start().strip_prefix("br i1 ")?.split(", ").nth(1 + WAY)?;
    Some([&lines[..at], &[format!("  br {target}")], &lines[at + 1..]].concat())
}
