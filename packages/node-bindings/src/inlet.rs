//! Frames handed in from JavaScript.

use napi::bindgen_prelude::{AsyncTask, Buffer};
use napi::{Env, Result, Task};
use napi_derive::napi;
use sentinel_core::bitmap::Bitmap;
use sentinel_core::failure::{Failure, guarded};
use sentinel_core::photo::decode_still;
use sentinel_core::source::{self, raw};

use crate::convert::{self, whole_number};
use crate::photo::snapshot;

type Pushed = std::result::Result<bool, Failure>;

/// Work that decodes a frame, then waits for the feed to have room for it.
pub struct Push(Option<Box<dyn FnOnce() -> Pushed + Send>>);

#[napi]
impl Task for Push {
    type Output = Pushed;
    type JsValue = bool;

    fn compute(&mut self) -> Result<Pushed> {
        Ok(self.0.take().map_or_else(|| Err(Failure::internal("a task ran twice")), guarded))
    }

    fn resolve(&mut self, env: Env, output: Pushed) -> Result<bool> {
        output.map_err(|failure| convert::error(env, failure))
    }
}

/// How an inlet behaves while nothing is pushed.
#[napi(object, object_to_js = false)]
pub struct InletOptions {
    /// The input fails as stalled after this long without a frame. The default is never.
    pub patience_seconds: Option<f64>,
    /// Repeats the last picture until a new one is pushed, as for a still screen.
    pub repeats: Option<bool>,
}

/// Takes frames for a real-time feed, one at a time. Each call resolves false once this input has ended or
/// been replaced.
#[napi]
pub struct Inlet(pub(crate) source::Inlet);

#[napi]
impl Inlet {
    /// An encoded image. Rejects as `normalizeImage` does.
    #[napi(catch_unwind)]
    pub fn image(&self, bytes: Buffer) -> AsyncTask<Push> {
        let bytes = snapshot(&bytes);
        self.push(move || decode_still(&bytes).map(Some))
    }

    /// Rows with no padding, as `rgba`, `bgra`, `rgb`, `bgr`, `grey`, `yuyv` or `nv12`.
    #[napi(catch_unwind)]
    pub fn pixels(
        &self,
        env: Env,
        bytes: Buffer,
        width: f64,
        height: f64,
        format: String,
    ) -> Result<AsyncTask<Push>> {
        let (width_px, height_px) = (whole_number("width", width, 1)?, whole_number("height", height, 1)?);
        let mode = raw::mode_of(&format, width_px as usize, height_px as usize, bytes.len())
            .map_err(|failure| convert::error(env, failure))?;
        let bytes = bytes.to_vec();
        Ok(self.push(move || mode.convert(&bytes).map(Some)))
    }

    /// The last picture again.
    #[napi(catch_unwind)]
    pub fn repeat(&self) -> AsyncTask<Push> {
        self.push(|| Ok(None))
    }

    /// Resolves once the feed has queued the signals of every frame so far.
    #[napi(catch_unwind)]
    pub fn flush(&self) -> AsyncTask<Push> {
        let inlet = self.0.clone();
        AsyncTask::new(Push(Some(Box::new(move || Ok(inlet.flush())))))
    }

    /// Ends the input, as a recording ends.
    #[napi(catch_unwind)]
    pub fn end(&self) {
        self.0.end();
    }

    fn push(
        &self,
        make: impl FnOnce() -> std::result::Result<Option<Bitmap>, Failure> + Send + 'static,
    ) -> AsyncTask<Push> {
        let inlet = self.0.clone();
        AsyncTask::new(Push(Some(Box::new(move || Ok(inlet.push(make()?))))))
    }
}
