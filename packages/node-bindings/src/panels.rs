//! An alert's photo: choosing its panels and drawing them, on the libuv pool.

use napi::bindgen_prelude::{AsyncTask, Buffer};
use napi::{Env, Result, Task};
use napi_derive::napi;
use sentinel_core::act::{self, Clues};
use sentinel_core::failure::{Failure, guarded};
use sentinel_core::photo;
use sentinel_core::picture::Rect;

use crate::convert;
use crate::photo::{Encode, snapshot};

/// A frame that led up to an alert.
#[napi(object)]
pub struct Moment {
    /// Seconds, on any timeline.
    pub t: f64,
    /// A small picture of it.
    pub jpeg: Buffer,
}

/// What a rule knows of the moments.
#[napi(object)]
pub struct PanelClues {
    /// `[x, y, width, height]`: the only part of the frame that counts.
    pub region: Vec<f64>,
    /// This many of the first moments are known to be from before the event.
    pub earlier: u32,
    /// The rule waits for something to be gone.
    pub seeks_absence: bool,
}

/// A moment to show.
#[napi(object)]
pub struct ChosenPanel {
    /// Its index.
    pub moment: u32,
    /// Boxes to outline.
    pub marks: Vec<Vec<f64>>,
}

/// One picture of an alert's photo.
#[napi(object)]
pub struct Panel {
    /// The picture.
    pub jpeg: Buffer,
    /// Written on it when there are several. ASCII.
    pub label: String,
    /// Boxes to outline.
    pub marks: Vec<Vec<f64>>,
}

/// Work that yields the panels to show.
pub struct Choose {
    seconds: Vec<f32>,
    images: Vec<Vec<u8>>,
    clues: Clues,
}

#[napi]
impl Task for Choose {
    type Output = std::result::Result<Vec<act::Panel>, Failure>;
    type JsValue = Vec<ChosenPanel>;

    fn compute(&mut self) -> Result<Self::Output> {
        Ok(guarded(|| {
            let timed = photo::thumbnails(&self.images)?.into_iter().zip(&self.seconds);
            let moments: Vec<_> =
                timed.map(|(thumbnail, &seconds)| act::Moment { seconds, thumbnail }).collect();
            Ok(act::choose_panels(&moments, self.clues))
        }))
    }

    fn resolve(&mut self, env: Env, output: Self::Output) -> Result<Vec<ChosenPanel>> {
        let numbers = |mark: &Rect| [mark.x, mark.y, mark.width, mark.height].map(convert::fraction).to_vec();
        let chosen = |panel: &act::Panel| ChosenPanel {
            moment: panel.moment as u32,
            marks: panel.marks.iter().map(numbers).collect(),
        };
        Ok(output.map_err(|failure| convert::error(env, failure))?.iter().map(chosen).collect())
    }
}

/// The panels for an alert about the last of `moments`: that one alone, or before and after, or before, the act
/// and after.
#[napi(catch_unwind)]
pub fn choose_panels(moments: Vec<Moment>, clues: PanelClues) -> Result<AsyncTask<Choose>> {
    let PanelClues { region, earlier, seeks_absence } = clues;
    // Counted from the last, since an `f32` is too coarse for a timeline of months.
    let end = moments.last().map_or(0.0, |moment| moment.t);
    Ok(AsyncTask::new(Choose {
        seconds: moments.iter().map(|moment| (moment.t - end) as f32).collect(),
        images: moments.iter().map(|moment| snapshot(&moment.jpeg)).collect(),
        clues: Clues { region: convert::rect(&region)?, earlier: earlier as usize, seeks_absence },
    }))
}

/// One to three panels as one JPEG.
#[napi(catch_unwind, ts_return_type = "Promise<Buffer>")]
pub fn compose_panels(panels: Vec<Panel>) -> Result<AsyncTask<Encode>> {
    let checked = |Panel { jpeg, label, marks }: Panel| {
        let marks = marks.iter().map(|mark| convert::rect(mark)).collect::<Result<_>>()?;
        Ok(photo::MarkedImage { image: snapshot(&jpeg), label, marks })
    };
    let panels = panels.into_iter().map(checked).collect::<Result<Vec<_>>>()?;
    Ok(Encode::start(move || photo::compose_panels(&panels)))
}
