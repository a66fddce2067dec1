//! The library's own C headers.

/// Each header's path under the include folder, and its text. They go with clang's own headers
/// (`stddef.h`, `stdarg.h` and so on): compile with `-nostdlibinc -isystem FOLDER`.
pub const HEADERS: &[(&str, &str)] = &[];
