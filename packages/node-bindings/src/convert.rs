//! JavaScript's numbers and errors, to and from the core's.

use std::time::Duration;

use napi::bindgen_prelude::JsObjectValue;
use napi::{Env, Error, JsValue, Result, Status};
use sentinel_core::failure::{Failure, guarded};
use sentinel_core::picture::Rect;

pub fn seconds(us: i64) -> f64 {
    us as f64 / 1e6
}

/// The first microsecond that JavaScript would find to be at or past `time`.
pub fn microseconds(time: f64) -> i64 {
    let us = (time * 1e6).round() as i64;
    us.saturating_add(i64::from(seconds(us) < time))
}

pub fn invalid(message: String) -> Error {
    Error::new(Status::InvalidArg, message)
}

/// An `Error` whose `code` is the failure's.
pub fn error(env: Env, failure: Failure) -> Error {
    let build = || -> Result<Error> {
        let mut object = env.create_error(Error::from_reason(failure.message))?;
        object.set_named_property("code", failure.code.name())?;
        Ok(Error::from(object.to_unknown()))
    };
    build().unwrap_or_else(|error| error)
}

/// For code that Node calls back, where `catch_unwind` does not reach and a panic would abort.
pub fn caught<T>(env: Env, work: impl FnOnce() -> Result<T>) -> Result<T> {
    guarded(|| Ok(work())).unwrap_or_else(|failure| Err(error(env, failure)))
}

pub fn whole_number(name: &str, value: f64, least: u32) -> Result<u32> {
    if value >= f64::from(least) && value <= f64::from(u32::MAX) && value.fract() == 0.0 {
        Ok(value as u32)
    } else {
        Err(invalid(format!("{name} must be a whole number of at least {least}, not {value}.")))
    }
}

pub fn duration(name: &str, seconds: f64) -> Result<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| invalid(format!("{name} must be a time, not {seconds}.")))
}

/// Checks a box, and cuts off whatever lies outside the frame.
pub fn rect(numbers: &[f64]) -> Result<Rect> {
    if let [x, y, width, height] = *numbers
        && numbers.iter().all(|number| number.is_finite())
    {
        let [left, top, right, bottom] = [x, y, x + width, y + height].map(|edge| edge.clamp(0.0, 1.0));
        if right > left && bottom > top {
            let (width, height) = ((right - left) as f32, (bottom - top) as f32);
            return Ok(Rect { x: left as f32, y: top as f32, width, height });
        }
    }
    Err(invalid(format!("A box must be [x, y, width, height] in fractions of the frame, not {numbers:?}.")))
}

/// Widens a fraction and rounds it to six places, to drop the spurious digits that widening adds.
pub fn fraction(value: f32) -> f64 {
    (f64::from(value) * 1e6).round() / 1e6
}
