//! Formatting, collections, trait objects and 128-bit integers.

use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};
use std::fmt::Debug;

#[derive(Debug)]
enum Shape {
    Circle { radius: f64 },
    Label(String),
}

fn main() {
    let count = std::hint::black_box(500u32);
    let mut residues: HashMap<u32, Vec<u32>> = HashMap::new();
    for n in 0..count {
        residues.entry(n * n % 37).or_default().push(n);
    }
    let sizes: BTreeMap<_, _> = residues.iter().map(|(key, all)| (key, all.len())).collect();
    println!("{sizes:?}");

    let heap: BinaryHeap<_> = (0..count).map(|n| n.wrapping_mul(2654435761) >> 12).collect();
    let mut queue: VecDeque<_> = heap.into_sorted_vec().into();
    queue.rotate_left(123);
    println!("{:#x?}", queue.iter().take(3).collect::<Vec<_>>());

    let factorial: i128 = (1..=i128::from(count / 16)).product();
    println!("{factorial} {:x} {} {:e}", -factorial, factorial / 1000003, factorial as f64);
    println!("{:?} {:?}", factorial.checked_mul(factorial), "-170141183460469".parse::<i128>());

    let radius = f64::from(count).sqrt();
    let things: [Box<dyn Debug>; 3] = [
        Box::new(Shape::Circle { radius }),
        Box::new(Shape::Label(format!("{radius:>+12.4}|{:^7}|{count:#010b}", 'é'))),
        Box::new((radius as f32, "2.5e-3".parse::<f64>())),
    ];
    println!("{things:#?}");
}
