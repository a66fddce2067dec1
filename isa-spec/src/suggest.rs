//! Guesses at what a misspelt name was meant to be.

/// Longer names are not typed by hand, and comparing them would take quadratic time.
const LONGEST_NAME: usize = 100;

/// "did you mean ...?", with the candidate nearest to `typed`, if one is near enough.
pub fn did_you_mean<S: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<String> {
    if typed.len() > LONGEST_NAME {
        return None;
    }
    let typed = typed.to_lowercase();
    let tolerance = typed.len().div_ceil(3).min(3);
    let distance_to = |candidate: &str| {
        // Two bounds from below spare most candidates the comparison.
        if candidate.len().abs_diff(typed.len()) > tolerance {
            return None;
        }
        let candidate = candidate.to_lowercase();
        if typed.chars().filter(|&letter| !candidate.contains(letter)).count() > tolerance {
            return None;
        }
        Some(strsim::osa_distance(&typed, &candidate)).filter(|&distance| distance <= tolerance)
    };
    let near = candidates.into_iter().filter_map(|candidate| {
        Some((distance_to(candidate.as_ref())?, candidate.as_ref().to_owned()))
    });
    near.min().map(|(_, nearest)| format!("did you mean `{nearest}`?"))
}
