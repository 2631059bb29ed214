//! The pixel side of Sentinel: sources are decoded, gated and kept here, and leave only as photos.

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
