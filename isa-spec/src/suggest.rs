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
    candidates
        .into_iter()
        .filter(|candidate| candidate.as_ref().len().abs_diff(typed.len()) <= tolerance)
        .map(|candidate| {
            let candidate = candidate.as_ref();
            (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate.to_owned())
        })
        .filter(|(distance, _)| *distance <= tolerance)
        .min()
        .map(|(_, nearest)| format!("did you mean `{nearest}`?"))
}
