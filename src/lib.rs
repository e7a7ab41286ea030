//! The browser shell, and the only code that uses web-sys.
//!
//! An app owns a page's state. Its components render that state and emit events. The platform wraps
//! the browser. Imports run only in that direction, which `tests/imports.rs` checks.

#![cfg(target_arch = "wasm32")]

pub mod app;
mod components;
mod platform;
pub mod workers;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
