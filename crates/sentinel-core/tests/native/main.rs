//! Sources, feeds and photos, through the public API. One binary, so that it links once.

mod any_picture;
mod appearance;
mod bad_files;
mod feed;
mod files;
mod layers;
mod photos;
mod support;
