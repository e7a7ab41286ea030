//! Typed requests between the page and its workers. Nothing here does I/O.

mod message;
mod queue;

pub use message::{Dispatcher, Request, decode, encode};
pub use queue::{MAX_CRASH_COUNT, RequestQueue};
