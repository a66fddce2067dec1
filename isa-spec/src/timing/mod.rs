//! The timing rule, shared by the engines, the validator and the compiler's scheduler.

mod demand;
mod effects;
mod scoreboard;

pub use demand::Demand;
pub use effects::Resource;
pub use scoreboard::Scoreboard;
