//! The pixel side of Sentinel: sources are decoded, gated and buffered here, and leave only as photos.
//!
//! The modules form layers, and each uses only those in earlier ones. `tests/native/layers.rs` checks that.
//!
//! 1. [`failure`], [`picture`]
//! 2. [`act`], [`appearance`], [`bitmap`], [`gate`]
//! 3. [`masks`], [`photo`]
//! 4. [`clip_buffer`], [`debug_video`], [`source`]
//! 5. [`feed`]

pub mod act;
pub mod appearance;
pub mod bitmap;
pub mod clip_buffer;
pub mod debug_video;
pub mod failure;
pub mod feed;
pub mod gate;
pub mod masks;
pub mod photo;
pub mod picture;
pub mod source;
