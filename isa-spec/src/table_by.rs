//! Arrays that an enum indexes.

/// Defines `$table<T>`. `$key::ALL` must list the variants in their order.
macro_rules! table_by {
    ($(#[$meaning:meta])* $table:ident, $key:ident) => {
        $(#[$meaning])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $table<T>([T; $key::ALL.len()]);

        impl<T> $table<T> {
            pub fn from_fn(value: impl FnMut($key) -> T) -> Self {
                Self($key::ALL.map(value))
            }
        }

        impl<T> std::ops::Index<$key> for $table<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self.0[key as usize]
            }
        }

        impl<T> std::ops::IndexMut<$key> for $table<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key as usize]
            }
        }
    };
}
pub(crate) use table_by;
