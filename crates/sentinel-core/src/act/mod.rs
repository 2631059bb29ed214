//! Chooses the frames that show what happened, from those that led up to an alert. `docs/design/alert-photo.md`
//! describes the steps.

mod place;
#[cfg(test)]
mod tests;
mod thumbnail;

use crate::picture::Rect;
use place::{Place, cells_in, places_between};
use thumbnail::Shift;
pub use thumbnail::Thumbnail;

/// The long side of the thumbnails that the constants suit.
pub const THUMBNAIL_SIDE: usize = 128;
/// From this [`Place::likeness`] on, a place looks the same.
const SAME: f32 = 0.7;
/// What is there for less than this is only passing.
const STAY_SECONDS: f32 = 0.9;
/// Places with this share of all that changed are taken to be what the alert is about.
const MAIN_SHARE: f32 = 0.4;
/// A place that has this share is the only subject in view.
const ONLY_SHARE: f32 = 0.8;
/// A mark around more of the frame than this points at nothing.
const MAX_MARKED_AREA: f32 = 0.6;
const MAX_MARKS: usize = 3;
/// Less intrusion than this is noise.
const MIN_ACT_CELLS: f32 = 2.0;
/// A frame this far from the moment of the change counts half.
const NEAR_SECONDS: f32 = 1.5;

/// A frame that led up to an alert.
pub struct Moment {
    /// Its time, on any timeline.
    pub seconds: f32,
    /// All moments' thumbnails have the same size.
    pub thumbnail: Thumbnail,
}

/// What the rule knows of the moments.
#[derive(Clone, Copy, Debug)]
pub struct Clues {
    /// The only part of the frame that counts.
    pub region: Rect,
    /// This many of the first moments are known to be from before the event.
    pub earlier: usize,
    /// The rule waits for something to be gone.
    pub seeks_absence: bool,
}

/// One picture of an alert's photo.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Which moment it shows.
    pub moment: usize,
    /// The places to outline.
    pub marks: Vec<Rect>,
}

/// A moment, aligned to the last one.
struct View {
    seconds: f32,
    picture: Thumbnail,
    shift: Shift,
}

/// The views, with the two that the change lies between.
struct Change<'a> {
    views: &'a [View],
    /// The index of `before`. `after` is the last.
    first: usize,
    before: &'a Thumbnail,
    after: &'a Thumbnail,
}

impl Change<'_> {
    /// The cells in `bounds` that show something which is there neither before nor after.
    fn intrusion(&self, View { picture, .. }: &View, bounds: Rect) -> f32 {
        let is_new =
            |&cell: &usize| picture.differs_at(self.before, cell) && picture.differs_at(self.after, cell);
        cells_in(picture, bounds).filter(is_new).count() as f32
    }

    /// How much of the thing that came or went is at its place in `view`.
    fn shown(&self, place: &Place, view: &View) -> f32 {
        place.likeness(&view.picture, if place.is_vacated() { self.before } else { self.after })
    }

    /// The views in which the thing is at its place.
    fn sightings(&self, place: &Place) -> Vec<&View> {
        let from = if place.is_vacated() { 0 } else { self.first };
        self.views[from..].iter().filter(|view| self.shown(place, view) >= SAME).collect()
    }

    /// When the thing was last seen at a place that it has left, or first seen at one that it has come to.
    fn changed_at(&self, place: &Place) -> f32 {
        let sightings = self.sightings(place);
        let view = if place.is_vacated() { sightings.last() } else { sightings.first() };
        view.map_or(0.0, |view| view.seconds)
    }

    /// Whether a thing was taken from the place or left there, as opposed to passing through it or walking up to it.
    fn was_handled(&self, place: &Place) -> bool {
        let sightings = self.sightings(place);
        let ends = sightings.first().zip(sightings.last());
        let has_stayed = ends.is_some_and(|(from, to)| to.seconds - from.seconds >= STAY_SECONDS);
        let had_company =
            sightings.iter().any(|view| self.intrusion(view, place.surroundings()) >= place.size() / 2.0);
        if place.is_vacated() { has_stayed || had_company } else { has_stayed && had_company }
    }

    /// Those of `places` where things were handled, if they make up much of the change.
    fn handled(&self, places: &[Place]) -> Vec<Place> {
        let handled: Vec<Place> = places.iter().filter(|place| self.was_handled(place)).cloned().collect();
        if size_of_all(&handled) >= MAIN_SHARE * size_of_all(places) { handled } else { Vec::new() }
    }

    /// The places that a thing has left, the plainest first.
    fn vacated(&self, places: &[Place]) -> Vec<Place> {
        let vacated_part = |place: &Place| {
            let parts =
                if place.is_vacated() { vec![place.clone()] } else { place.parts(self.before, self.after) };
            parts.into_iter().filter(Place::is_vacated).max_by_key(|part| part.cells.len())
        };
        let plainness = |place: &Place| place.size() * (place.gone - 0.5);
        let mut vacated: Vec<Place> = places.iter().filter_map(vacated_part).collect();
        vacated.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
        vacated
    }

    /// The view with the most intrusion at the place, favouring those near the change that show the thing too. With
    /// no place, the view with the most anywhere in `region`.
    fn act(&self, place: Option<&Place>, region: Rect) -> Option<usize> {
        let changed = place.map(|place| (place, self.changed_at(place)));
        let worth = |view: &View| match changed {
            Some((place, at)) => {
                let nearness = 1.0 / (1.0 + (view.seconds - at).abs() / NEAR_SECONDS);
                self.intrusion(view, place.surroundings())
                    * (0.1 + self.shown(place, view).powi(2))
                    * nearness
            }
            None => self.intrusion(view, region),
        };
        let worths = self
            .views
            .iter()
            .map(worth)
            .enumerate()
            .skip(self.first)
            .filter(|(_, worth)| *worth >= MIN_ACT_CELLS);
        worths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

fn size_of_all(places: &[Place]) -> f32 {
    places.iter().map(Place::size).sum()
}

/// Of the views from before the event, the calm one that differs least from the last, and so by little but the event.
fn before_of(views: &[View], after: &Thumbnail, clues: Clues) -> usize {
    let changed = |a: &Thumbnail, b: &Thumbnail| size_of_all(&places_between(a, b, clues.region));
    let cost = |index: usize| {
        let picture = &views[index].picture;
        let difference = changed(picture, after);
        let neighbours = [index.checked_sub(1), Some(index + 1)].into_iter().flatten();
        let movement =
            neighbours.map(|other| changed(picture, &views[other].picture)).fold(f32::INFINITY, f32::min);
        if difference > 0.0 { difference + 2.0 * movement } else { f32::INFINITY }
    };
    let costs = (0..clues.earlier.min(views.len() - 1)).map(|index| (index, cost(index)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// The panels for an alert about the last of `moments`, in the order of time: before, the act if a moment shows it,
/// and after, when the alert is about what a change left. Otherwise the last moment alone.
pub fn choose_panels(moments: &[Moment], clues: Clues) -> Vec<Panel> {
    let Some(Moment { thumbnail: after, .. }) = moments.last() else { return Vec::new() };
    let view_of = |Moment { seconds, thumbnail }: &Moment| {
        let (picture, shift) = thumbnail.aligned_to(after);
        View { seconds: *seconds, picture, shift }
    };
    let views: Vec<View> = moments.iter().map(view_of).collect();
    let (first, last) = (before_of(&views, after, clues), views.len() - 1);
    let change = Change { views: &views, first, before: &views[first].picture, after };
    let places = places_between(change.before, after, clues.region);
    let panel = |moment: usize, marked: &[&Place]| {
        let marks = marked.iter().map(|place| place.bounds_in(after, views[moment].shift));
        Panel { moment, marks: marks.filter(|mark| mark.width * mark.height <= MAX_MARKED_AREA).collect() }
    };

    let left = if clues.seeks_absence { change.vacated(&places) } else { change.handled(&places) };
    let place = left.first();
    if first == last || (place.is_none() && !clues.seeks_absence) {
        let subject = places
            .first()
            .filter(|place| place.gone < 0.5 && place.size() >= ONLY_SHARE * size_of_all(&places));
        return vec![panel(last, subject.as_slice())];
    }
    let is_large = |other: &&Place| place.is_some_and(|main| other.size() >= main.size() / 2.0);
    let marked: Vec<&Place> = left.iter().filter(is_large).take(MAX_MARKS).collect();
    let act = change.act(place, clues.region);
    [Some(first), act, Some(last)].into_iter().flatten().map(|moment| panel(moment, &marked)).collect()
}
