//! Thread-locals, locks, atomics and a clock, and then a panic that prints its message.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

thread_local!(static LOG: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) });
static TOTAL: AtomicU64 = AtomicU64::new(0);
static GREETING: OnceLock<String> = OnceLock::new();

fn main() {
    let start = Instant::now();
    let shared = Arc::new(Mutex::new(1u64));
    for n in 1..10 {
        *Arc::clone(&shared).lock().unwrap() *= n;
        LOG.with_borrow_mut(|log| log.push(TOTAL.fetch_add(n, Ordering::SeqCst)));
    }
    println!("{} {shared:?}", GREETING.get_or_init(|| "hello".repeat(2)));
    println!("{}", Instant::now() >= start);
    let log = LOG.take();
    println!("{log:?}");
    println!("{}", log[TOTAL.load(Ordering::SeqCst) as usize]);
}
