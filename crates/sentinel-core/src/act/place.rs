//! The patches in which two pictures differ.

use super::thumbnail::{Shift, Thumbnail};
use crate::picture::Rect;

/// Changed cells this close belong to one patch.
const JOINING_REACH: usize = 2;
/// A patch of three cells by three is just thick enough.
const MAX_OUTLINE_SHARE: f32 = 0.9;
/// On filmed clips, things that were taken had a [`Place::gone`] from 0.55 to 0.95. A camera that turned gave up to
/// 0.56, but in patches that filled under 0.3 of their bounds.
const SURELY_GONE: f32 = 0.65;
const LIKELY_GONE: f32 = 0.55;
const SOLID_FILL: f32 = 0.35;

/// One connected patch of changed cells.
#[derive(Clone)]
pub(super) struct Place {
    pub cells: Vec<usize>,
    /// The earlier picture's share of the contrast along the patch's outline. A thing brings its own outline, so
    /// this is near 1 where one has gone and near 0 where one has come.
    pub gone: f32,
    pub bounds: Rect,
    /// The share of `bounds` that it covers.
    fill: f32,
}

/// The cells of `picture` whose centres lie in `bounds`.
pub(super) fn cells_in(picture: &Thumbnail, bounds: Rect) -> impl Iterator<Item = usize> + use<> {
    let span = |start: f32, length: f32, cells: usize| {
        let edge = |fraction: f32| ((fraction * cells as f32).round() as usize).min(cells);
        edge(start)..edge(start + length)
    };
    let (columns, across) = (picture.columns, span(bounds.x, bounds.width, picture.columns));
    span(bounds.y, bounds.height, picture.rows)
        .flat_map(move |row| across.clone().map(move |column| row * columns + column))
}

fn bounds_of(cells: &[usize], &Thumbnail { columns, rows, .. }: &Thumbnail) -> Rect {
    let span = |position: &dyn Fn(&usize) -> usize, side: usize| {
        let (first, last) = (cells.iter().map(position).min(), cells.iter().map(position).max());
        let (first, last) = (first.unwrap_or(0), last.unwrap_or(0));
        (first as f32 / side as f32, (last + 1 - first) as f32 / side as f32)
    };
    let ((x, width), (y, height)) =
        (span(&|cell| cell % columns, columns), span(&|cell| cell / columns, rows));
    Rect { x, y, width, height }
}

/// The connected patches among `changed`, largest first. Thin ones are left out: they are edges that moved.
fn places_of(changed: impl Iterator<Item = usize>, before: &Thumbnail, after: &Thumbnail) -> Vec<Place> {
    let mut is_changed = vec![false; after.len()];
    for cell in changed {
        is_changed[cell] = true;
    }
    let mut is_free = is_changed.clone();
    let mut places = Vec::new();
    for first in 0..after.len() {
        if !std::mem::take(&mut is_free[first]) {
            continue;
        }
        let (mut cells, mut next) = (vec![first], 0);
        while let Some(&cell) = cells.get(next) {
            cells
                .extend(after.around(cell, JOINING_REACH).filter(|&near| std::mem::take(&mut is_free[near])));
            next += 1;
        }
        let is_inner = |cell: usize| after.around(cell, 1).filter(|&near| is_changed[near]).count() == 9;
        let outline: Vec<usize> = cells.iter().copied().filter(|&cell| !is_inner(cell)).collect();
        if outline.len() as f32 <= MAX_OUTLINE_SHARE * cells.len() as f32 {
            let [was, is] = [before, after]
                .map(|picture| 1.0 + outline.iter().map(|&cell| picture.contrast_at(cell)).sum::<f32>());
            let bounds = bounds_of(&cells, after);
            let fill = cells.len() as f32 / (bounds.width * bounds.height * after.len() as f32);
            places.push(Place { cells, gone: was / (was + is), bounds, fill });
        }
    }
    places.sort_by_key(|place| std::cmp::Reverse(place.cells.len()));
    places
}

/// The places within `region` where `after` differs from `before`, largest first.
pub(super) fn places_between(before: &Thumbnail, after: &Thumbnail, region: Rect) -> Vec<Place> {
    places_of(cells_in(after, region).filter(|&cell| before.differs_at(after, cell)), before, after)
}

impl Place {
    pub fn size(&self) -> f32 {
        self.cells.len() as f32
    }

    /// Its parts that got brighter, and those that got darker. That often separates a thing from whoever stands beside it.
    pub fn parts(&self, before: &Thumbnail, after: &Thumbnail) -> Vec<Self> {
        let (brighter, darker): (Vec<usize>, Vec<usize>) =
            self.cells.iter().partition(|&&cell| after.brightness_at(cell) > before.brightness_at(cell));
        [brighter, darker].into_iter().flat_map(|cells| places_of(cells.into_iter(), before, after)).collect()
    }

    /// A thing has left it.
    pub fn is_vacated(&self) -> bool {
        self.gone >= if self.fill >= SOLID_FILL { LIKELY_GONE } else { SURELY_GONE }
    }

    /// The share of the place in which the two pictures agree.
    pub fn likeness(&self, a: &Thumbnail, b: &Thumbnail) -> f32 {
        self.cells.iter().filter(|&&cell| !a.differs_at(b, cell)).count() as f32 / self.size()
    }

    /// The place with room around it for whoever handles it.
    pub fn surroundings(&self) -> Rect {
        let Rect { x, y, width, height } = self.bounds;
        let margin = (width.max(height) / 2.0).clamp(0.08, 0.2);
        Rect { x: x - margin, y: y - margin, width: width + 2.0 * margin, height: height + 2.0 * margin }
    }

    /// Where it lies in a picture that was aligned by `shift`.
    pub fn bounds_in(&self, picture: &Thumbnail, (across, down): Shift) -> Rect {
        let (x, y) = (across as f32 / picture.columns as f32, down as f32 / picture.rows as f32);
        Rect { x: self.bounds.x + x, y: self.bounds.y + y, ..self.bounds }
    }
}
