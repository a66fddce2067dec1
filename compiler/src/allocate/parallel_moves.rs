//! Orders moves that are meant to happen at once.

use std::hash::Hash;

use hashbrown::HashMap;

/// Takes pairs of a destination and a source, no two with one destination. A cycle is broken with
/// a place from `spare`, which is told what it will hold.
pub(super) fn sequence<P: Copy + Eq + Hash>(
    moves: &[(P, P)],
    mut spare: impl FnMut(P) -> P,
) -> Vec<(P, P)> {
    let needed = || moves.iter().copied().filter(|(dest, source)| dest != source);
    let (mut sources, mut readers) =
        (needed().collect::<HashMap<_, _>>(), HashMap::<P, usize>::new());
    needed().for_each(|(_, source)| *readers.entry(source).or_default() += 1);
    let mut ordered = Vec::new();
    for (mut dest, _) in needed() {
        while readers.get(&dest).is_none_or(|&count| count == 0) {
            let Some(source) = sources.remove(&dest) else { break };
            ordered.push((dest, source));
            readers.entry(source).and_modify(|count| *count -= 1);
            dest = source;
        }
    }
    for (first, _) in needed() {
        let Some(mut source) = sources.remove(&first) else { continue };
        let (saved, mut dest) = (spare(first), first);
        ordered.push((saved, first));
        while let Some(next) = sources.remove(&source) {
            ordered.push((dest, source));
            (dest, source) = (source, next);
        }
        ordered.push((dest, saved));
    }
    ordered
}

#[cfg(test)]
mod tests {
    use super::sequence;

    #[test]
    fn every_mapping_of_five_places_is_carried_out() {
        for code in 0..5_usize.pow(5) {
            let moves: Vec<_> =
                (0..5).map(|dest| (dest, code / 5_usize.pow(dest as u32) % 5)).collect();
            let mut places = [0, 1, 2, 3, 4, 99];
            sequence(&moves, |_| 5)
                .into_iter()
                .for_each(|(dest, source)| places[dest] = places[source]);
            assert!(moves.iter().all(|&(dest, source)| places[dest] == source), "{moves:?}");
        }
    }
}
