//! Signals as plain objects.

use napi::{Env, Result};
use napi_derive::napi;
use sentinel_core::feed::{self, Evidence, LensState, SignalKind};
use sentinel_core::gate::Phase;

use crate::convert::{fraction, seconds};
use crate::frame::Frame;

/// What a feed has to say: `online` at an input's first frame, `wake` when a region is worth a look,
/// `tick` at the awaited time or a nudge, `ended` after a file or on closing, and `failed` when the
/// input stopped. `lens` follows `checkLens`, `keygap` gives a live stream's longest recent gap between
/// key frames, and `mainonline` and `mainfailed` follow `connectMain`. `warning` is a failure that the feed
/// outlives. `t` is seconds on the feed's timeline.
#[napi(discriminant_case = "lowercase", object_from_js = false)]
#[allow(missing_docs, reason = "napi leaves the docs of variants out of the declarations")]
#[allow(clippy::large_enum_variant, reason = "a signal lives only until it is converted")]
pub enum Signal {
    Online {
        t: f64,
        width: u32,
        height: u32,
    },
    Wake {
        t: f64,
        region: u32,
        #[napi(ts_type = "'start' | 'moving' | 'settled'")]
        phase: String,
        #[napi(js_name = "box")]
        bounds: Vec<f64>,
        began: f64,
        peak: f64,
        scene: Option<u32>,
        frame: Frame,
        peaks: Vec<Frame>,
        before: Option<Frame>,
        sample: bool,
    },
    Lens {
        t: f64,
        #[napi(ts_type = "'clear' | 'frozen' | 'covered'")]
        state: String,
    },
    KeyGap {
        t: f64,
        seconds: f64,
    },
    MainOnline {
        t: f64,
    },
    MainFailed {
        t: f64,
        code: String,
        message: String,
    },
    Warning {
        t: f64,
        message: String,
    },
    Tick {
        t: f64,
    },
    Ended {
        t: f64,
    },
    Failed {
        t: f64,
        code: String,
        message: String,
    },
}

impl Signal {
    pub(crate) fn convert(env: Env, signal: feed::Signal) -> Result<Self> {
        let t = seconds(signal.t_us);
        Ok(match signal.kind {
            SignalKind::Online { width_px, height_px } => {
                Self::Online { t, width: width_px as u32, height: height_px as u32 }
            }
            SignalKind::Wake(evidence) => Self::wake(env, t, &evidence)?,
            SignalKind::Lens(state) => {
                let state = match state {
                    LensState::Clear => "clear",
                    LensState::Frozen => "frozen",
                    LensState::Covered => "covered",
                };
                Self::Lens { t, state: state.into() }
            }
            SignalKind::KeyGap { us } => Self::KeyGap { t, seconds: seconds(us) },
            SignalKind::MainOnline => Self::MainOnline { t },
            SignalKind::MainFailed(failure) => {
                Self::MainFailed { t, code: failure.code.name().into(), message: failure.message }
            }
            SignalKind::Warning(message) => Self::Warning { t, message },
            SignalKind::Tick => Self::Tick { t },
            SignalKind::Ended => Self::Ended { t },
            SignalKind::Failed(failure) => {
                Self::Failed { t, code: failure.code.name().into(), message: failure.message }
            }
        })
    }

    fn wake(env: Env, t: f64, evidence: &Evidence) -> Result<Self> {
        let Evidence { wake, frame, peaks, before, is_sample } = evidence;
        let phase = match wake.phase {
            Phase::Start => "start",
            Phase::Moving => "moving",
            Phase::Settled => "settled",
        };
        Ok(Self::Wake {
            t,
            region: wake.region,
            phase: phase.into(),
            bounds: [wake.bounds.x, wake.bounds.y, wake.bounds.width, wake.bounds.height]
                .map(fraction)
                .into(),
            began: seconds(wake.began_us),
            peak: fraction(wake.peak),
            scene: wake.scene,
            frame: Frame::hold(env, frame)?,
            peaks: peaks.frames().map(|frame| Frame::hold(env, frame)).collect::<Result<_>>()?,
            before: before.as_ref().map(|frame| Frame::hold(env, frame)).transpose()?,
            sample: *is_sample,
        })
    }
}
