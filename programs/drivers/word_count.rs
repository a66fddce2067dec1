//! Arguments, standard input and the exit status.

use std::collections::HashMap;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    println!("{arguments:?}");
    let mut counts: HashMap<String, usize> = HashMap::new();
    for line in std::io::stdin().lines() {
        for word in line.unwrap().split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()) {
            *counts.entry(word.to_lowercase()).or_default() += 1;
        }
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    for (word, count) in ranked.iter().take(arguments[0].parse().unwrap()) {
        println!("{count:4} {word}");
    }
    eprintln!("{} different words", ranked.len());
    ExitCode::from(3)
}
