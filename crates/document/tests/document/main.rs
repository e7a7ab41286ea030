//! The document's tests, in one binary.

mod documents;
mod drafts;
mod links;
mod progress;
mod setups;
mod support;
