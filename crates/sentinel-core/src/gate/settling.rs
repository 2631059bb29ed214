//! Waits for a steady picture: at the start, and when the whole picture is being replaced.

use super::FrameTime;
use super::summary::Summary;

/// An exposure ramp or an infrared switch is waited out for at most this long.
const LONGEST_RAMP_S: f64 = 3.5;
const LONGEST_SWITCH_S: f64 = 1.5;

pub struct Settling {
    /// There was a steady picture before it.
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
        let held = self.level.filter(|(level, _)| (brightness - level).abs() <= 0.02 * level + 0.3);
        let (_, since_s) = *self.level.insert(held.unwrap_or((brightness, time.now_s)));
        let (held_s, waited_s) = (time.now_s - since_s, time.now_s - self.began_s);
        if self.replaces {
            held_s >= 0.35 || waited_s >= LONGEST_SWITCH_S || time.is_sparse()
        } else {
            // A webcam's first frames are often steadily black.
            let black = summary.is_featureless() && brightness < 8.0;
            (held_s >= 0.55 && !black) || waited_s >= LONGEST_RAMP_S || time.still
        }
    }
}
