//! What `sweep`, `explore` and `report --advise` share: many machines, their costs, and a run on each.

pub mod costs;
pub mod formats;
mod kept;
pub mod machine_file;
pub mod merge;
mod plot;
pub mod results;
pub mod setup;
pub mod space;
pub mod trials;
