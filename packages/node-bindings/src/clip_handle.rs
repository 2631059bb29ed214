//! The pictures of a clip.

use std::cell::RefCell;

use napi::bindgen_prelude::{AsyncTask, Buffer};
use napi::{Env, Result, Task};
use napi_derive::napi;
use sentinel_core::clip_buffer;
use sentinel_core::failure::{Code, Failure, guarded};

use crate::convert;

/// One picture of a clip. It is shown until the next.
#[napi(object, object_from_js = false)]
pub struct Shot {
    /// Seconds on the feed's timeline.
    pub t: f64,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// The picture.
    pub jpeg: Buffer,
}

/// Keeps the seconds around one moment in the clip buffer, even after the feed has closed.
#[napi]
pub struct ClipHandle(pub(crate) RefCell<Option<clip_buffer::ClipHandle>>);

#[napi]
impl ClipHandle {
    /// The shots so far, oldest first, with both their original masks and the present ones. Rejects if this
    /// was released.
    #[napi(catch_unwind, ts_return_type = "Promise<Array<Shot>>")]
    pub fn shots(&self) -> AsyncTask<CollectShots> {
        AsyncTask::new(CollectShots(self.0.borrow().clone()))
    }

    /// Lets go of the shots now rather than at garbage collection.
    #[napi(catch_unwind)]
    pub fn release(&self) {
        self.0.take();
    }
}

/// Collects a clip's shots, on the libuv pool.
pub struct CollectShots(Option<clip_buffer::ClipHandle>);

#[napi]
impl Task for CollectShots {
    type Output = std::result::Result<Vec<clip_buffer::Shot>, Failure>;
    type JsValue = Vec<Shot>;

    fn compute(&mut self) -> Result<Self::Output> {
        let clip = self.0.take().ok_or_else(|| Failure::new(Code::Invalid, "This clip handle was released."));
        Ok(guarded(|| clip?.shots()))
    }

    fn resolve(&mut self, env: Env, output: Self::Output) -> Result<Vec<Shot>> {
        let shots = output.map_err(|failure| convert::error(env, failure))?;
        let converted = shots.into_iter().map(|shot| Shot {
            t: convert::seconds(shot.t_us),
            width: shot.width_px as u32,
            height: shot.height_px as u32,
            jpeg: shot.jpeg.to_vec().into(),
        });
        Ok(converted.collect())
    }
}
