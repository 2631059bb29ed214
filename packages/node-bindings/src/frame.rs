//! Handles on pixels that stay in Rust.

use std::cell::RefCell;

use napi::bindgen_prelude::{AsyncTask, Float32Array, ObjectFinalize};
use napi::{Env, Result};
use napi_derive::napi;
use sentinel_core::bitmap::Shape;
use sentinel_core::failure::{Code, Failure};
use sentinel_core::{appearance, feed, photo};

use crate::convert;
use crate::photo::{Encode, PhotoOptions};

/// A handle on one frame's pixels.
#[napi(custom_finalize)]
pub struct Frame {
    id: u64,
    t_us: i64,
    shape: Shape,
    /// In a cell because napi refuses a `&mut self` call while an encode of this handle is running.
    held: RefCell<Option<feed::Frame>>,
}

#[napi]
impl Frame {
    /// Counts up from 1 within a feed.
    #[napi(getter, catch_unwind)]
    pub fn id(&self) -> f64 {
        self.id as f64
    }

    /// Seconds on the feed's timeline.
    #[napi(getter, catch_unwind)]
    pub fn t(&self) -> f64 {
        convert::seconds(self.t_us)
    }

    /// In pixels.
    #[napi(getter, catch_unwind)]
    pub fn width(&self) -> u32 {
        self.shape.width_px() as u32
    }

    /// In pixels.
    #[napi(getter, catch_unwind)]
    pub fn height(&self) -> u32 {
        self.shape.height_px() as u32
    }

    /// The memory that its pixels take.
    #[napi(getter, catch_unwind)]
    pub fn bytes(&self) -> f64 {
        self.shape.byte_count() as f64
    }

    /// Encodes a JPEG off the JavaScript thread. Rejects if this handle was released.
    #[napi(catch_unwind, ts_return_type = "Promise<Buffer>")]
    pub fn jpeg(&self, options: Option<PhotoOptions>) -> Result<AsyncTask<Encode>> {
        let is_gated = options.as_ref().and_then(|options| options.gated) == Some(true);
        let (frame, options) = (self.frame(), options.unwrap_or_default().checked()?);
        let mut room = options;
        if is_gated {
            room.max_side_px = 0;
        }
        Ok(Encode::start(move || photo::jpeg(&frame?.for_photo(room), options)))
    }

    /// Encodes a PNG off the JavaScript thread. Rejects if this handle was released.
    #[napi(catch_unwind, ts_return_type = "Promise<Buffer>")]
    pub fn png(&self, options: Option<PhotoOptions>) -> Result<AsyncTask<Encode>> {
        let (frame, options) = (self.frame(), options.unwrap_or_default().checked()?);
        Ok(Encode::start(move || photo::png(&frame?.for_photo(options), options)))
    }

    /// The gated pixels, under the masks, stretched to a square of `maxSide` as rows of RGB bytes.
    #[napi(catch_unwind, ts_return_type = "Promise<Buffer>")]
    pub fn tensor(&self, options: PhotoOptions) -> Result<AsyncTask<Encode>> {
        let (frame, options) = (self.frame(), options.checked()?);
        let gated = photo::Options { max_side_px: 0, ..options };
        Ok(Encode::start(move || photo::tensor(&frame?.for_photo(gated), options)))
    }

    /// The colours and layout within `[x, y, width, height]`, as a vector. Alike pictures get near vectors.
    #[napi(catch_unwind)]
    pub fn appearance(&self, env: Env, bounds: Vec<f64>) -> Result<Float32Array> {
        let frame = self.frame().map_err(|failure| convert::error(env, failure))?;
        Ok(appearance::describe(&frame.bitmap.picture(), convert::rect(&bounds)?).into())
    }

    /// Another handle on the same pixels, to be released on its own.
    #[napi(catch_unwind)]
    pub fn retain(&self, env: Env) -> Result<Frame> {
        Self::hold(env, &self.frame().map_err(|failure| convert::error(env, failure))?)
    }

    /// Lets go of the pixels now rather than at garbage collection. Encodes already started finish.
    #[napi(catch_unwind)]
    pub fn release(&self, env: Env) -> Result<()> {
        if self.held.take().is_some() {
            env.adjust_external_memory(-(self.shape.byte_count() as i64))?;
        }
        Ok(())
    }
}

impl Frame {
    /// Makes a handle and tells V8 how much memory it holds, so that forgotten ones are collected in good
    /// time.
    pub(crate) fn hold(env: Env, frame: &feed::Frame) -> Result<Self> {
        let shape = frame.bitmap.shape();
        env.adjust_external_memory(shape.byte_count() as i64)?;
        Ok(Self { id: frame.id, t_us: frame.t_us, shape, held: Some(frame.clone()).into() })
    }

    fn frame(&self) -> std::result::Result<feed::Frame, Failure> {
        let released = || Failure::new(Code::Invalid, "This frame was released. Retain it first to keep it.");
        self.held.borrow().clone().ok_or_else(released)
    }
}

impl ObjectFinalize for Frame {
    fn finalize(self, env: Env) -> Result<()> {
        // An error from a finalizer has no caller to catch it, and would end the process.
        let _ = convert::caught(env, || self.release(env));
        Ok(())
    }
}
