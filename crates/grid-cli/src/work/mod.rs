//! Sharing a command's cases among threads, within its limits.

mod batches;
mod context;
mod limits;
mod ordered;

pub(crate) use batches::share_out;
pub(crate) use context::Context;
pub(crate) use limits::Limits;
pub(crate) use ordered::ordered;
