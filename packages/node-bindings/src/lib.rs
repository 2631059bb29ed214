//! The Node surface of `sentinel-core`: conversions only. Doc comments here become `index.d.ts`.

#![allow(clippy::needless_pass_by_value, reason = "napi hands over its arguments by value")]
#![allow(clippy::missing_errors_doc, reason = "these docs are for JavaScript, where errors are thrown")]

mod allocator;
pub mod clip_handle;
mod convert;
pub mod debug_video;
pub mod feed;
pub mod frame;
pub mod inlet;
pub mod input;
pub mod panels;
pub mod photo;
pub mod signal;
