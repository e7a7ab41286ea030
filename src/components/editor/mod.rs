//! A code editor with its draft, its files and its messages. It knows nothing of figures.
//!
//! The picture playground's editor also has a setup: tabs, channels and an output size.

mod channel_list;
pub mod code_link;
mod draft_list;
pub mod editor_input;
pub mod editor_view;
mod file_opening;
mod file_saving;
pub mod image_library;
mod message_bar;
mod origin_view;
mod setup_input;
mod setup_view;
mod size_field;
pub mod size_query;
mod tab_areas;
mod tab_bar;
mod text_area;
