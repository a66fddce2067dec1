//! Side tables that start at their full size.

use cranelift_entity::{EntityRef, SecondaryMap};

/// A table with a default for each of `keys` keys. One that grew key by key would be much slower.
pub(crate) fn side_table<K: EntityRef, V: Clone + Default>(keys: usize) -> SecondaryMap<K, V> {
    vec![V::default(); keys].into()
}
