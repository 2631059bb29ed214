//! The gate, on frames that these tests draw.

mod allocation;
mod camera;
mod formats;
mod player;
mod promises;
mod screen;
