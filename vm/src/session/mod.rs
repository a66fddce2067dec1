//! A run that can be stopped, looked at, changed and taken back: the debugger's core.

mod history;
mod hurry;
mod inspect;
mod position;
mod state;

pub use history::CHECKPOINT_BUDGET_BYTES;
pub use hurry::Hurry;
pub use inspect::{Awaited, Change, Storage};
pub use state::{Place, Session, with_session};
