//! Waits for a steady picture: at the start, and when the whole picture is being replaced.

use super::FrameTime;
use super::summary::Summary;

/// The longest wait for a camera's exposure to settle at the start. A longer one delays the first look.
const LONGEST_RAMP_S: f64 = 3.5;
/// The longest wait after the whole picture was replaced, as by an infrared switch. The gate sees nothing
/// meanwhile.
const LONGEST_SWITCH_S: f64 = 1.5;

/// Brightness is steady while it stays within this share. More would take a slow exposure ramp for steady.
const STEADY_BRIGHTNESS_SHARE: f32 = 0.02;
/// Added to that share, so that noise does not keep a dark picture from being steady.
const STEADY_BRIGHTNESS_LEVELS: f32 = 0.3;
/// How long brightness must hold after a switch. Less would take the reference from a half-switched picture.
const SWITCH_STEADY_S: f64 = 0.35;
/// How long it must hold at the start. This is longer, since automatic exposure can pause between steps.
const START_STEADY_S: f64 = 0.55;
/// A featureless picture darker than this is taken for a webcam that is still starting, and is waited out.
const BLACK_LEVELS: f32 = 8.0;

pub struct Settling {
    /// An earlier steady picture is being replaced. False at the start.
    pub replaces: bool,
    began_s: f64,
    /// The brightness that a ramp is measured from, and since when it has held.
    level: Option<(f32, f64)>,
}

impl Settling {
    pub fn new(replaces: bool, now_s: f64) -> Self {
        Self { replaces, began_s: now_s, level: None }
    }

    pub fn is_over(&mut self, summary: Summary, time: FrameTime) -> bool {
        let brightness = summary.brightness;
        let held = self.level.filter(|(level, _)| {
            (brightness - level).abs() <= STEADY_BRIGHTNESS_SHARE * level + STEADY_BRIGHTNESS_LEVELS
        });
        let (_, since_s) = *self.level.insert(held.unwrap_or((brightness, time.now_s)));
        let (held_s, waited_s) = (time.now_s - since_s, time.now_s - self.began_s);
        if self.replaces {
            held_s >= SWITCH_STEADY_S || waited_s >= LONGEST_SWITCH_S || time.is_sparse()
        } else {
            // A webcam's first frames are often steadily black.
            let black = summary.is_featureless() && brightness < BLACK_LEVELS;
            (held_s >= START_STEADY_S && !black) || waited_s >= LONGEST_RAMP_S || time.still
        }
    }
}
