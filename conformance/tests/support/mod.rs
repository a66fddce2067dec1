//! What the random tests share.

use std::fmt::Debug;
use std::str::FromStr;

/// How many random inputs to try: `TVM_SEEDS`, or else the `usual` number.
pub fn seeds<T: FromStr<Err: Debug>>(usual: T) -> T {
    std::env::var("TVM_SEEDS").map_or(usual, |count| count.parse().unwrap())
}
