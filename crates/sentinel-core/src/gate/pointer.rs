//! Follows a screen's pointer, which is as small as a digit that matters. It is told by how it
//! behaves: whenever it turns up in one place, it has just left another.

use super::Tick;
use super::blobs::{Blob, Finding};
use super::grid::{Grid, Patch};
use super::view::View;

/// More small changes than this in one frame are not sorted out.
const MOST_SPECKS: usize = 6;
/// How long a small change is suspected of being the pointer.
const SUSPECTED_S: f64 = 10.0;
/// How long it may hide, behind a larger change, and be known again.
const HIDDEN_S: f64 = 2.0;

/// What stirs on one spot more often than this is a spinner or a counter.
const MOST_NUDGES: u32 = 3;

#[derive(Clone, Copy, Default)]
enum Whereabouts {
    #[default]
    Unknown,
    At(Patch),
    HiddenSince(f64),
}

#[derive(Default)]
pub struct Pointer {
    whereabouts: Whereabouts,
    /// The latest small changes that were not explained, and when they came.
    suspects: [(Patch, f64); MOST_SPECKS],
    /// Where something has stirred without going anywhere, and how many times.
    nudged: (Patch, u32),
}

/// Whether a patch fits `pointers` pointers each way.
pub fn fits_pointers(patch: Patch, grid: Grid, pointers: usize) -> bool {
    let unit = pointers * grid.columns.max(grid.rows);
    patch.width() <= unit / 40 && patch.height() <= unit / 33
}

/// The indexes of the blobs that pass `test`, if there are few.
fn few(blobs: &[Blob], test: &dyn Fn(&Blob) -> bool) -> impl Iterator<Item = usize> + Clone + use<> {
    let mut passing = (0..blobs.len()).filter(|&index| test(&blobs[index]));
    let first: [Option<usize>; MOST_SPECKS] = std::array::from_fn(|_| passing.next());
    first.into_iter().flatten().take(if passing.next().is_some() { 0 } else { MOST_SPECKS })
}

impl Pointer {
    /// Re-labels the blobs that are only the pointer.
    pub fn excuse(&mut self, blobs: &mut [Blob], view: &View, tick: Tick) {
        let specks = few(blobs, &|blob| {
            // The place that it has just left can look like a blink, but not like a lasting habit.
            let habitual = blob.finding != Finding::Change && 2 * blob.near_unrest > blob.area;
            let counts = blob.finding != Finding::Furniture && !habitual;
            counts && blob.jumped >= 2 && fits_pointers(blob.patch, view.grid, 2)
        });
        for index in self.follow(blobs, &specks, view, tick).into_iter().flatten() {
            blobs[index].finding = Finding::Furniture;
        }
        for blob in specks.map(|index| &blobs[index]).filter(|blob| blob.finding == Finding::Change) {
            self.suspects.rotate_right(1);
            self.suspects[0] = (blob.patch, tick.now_s);
        }
    }

    /// The specks that the pointer left and reached.
    fn follow(
        &mut self,
        blobs: &[Blob],
        specks: &(impl Iterator<Item = usize> + Clone),
        view: &View,
        tick: Tick,
    ) -> [Option<usize>; 2] {
        let specks = || specks.clone().map(|index| (index, &blobs[index]));
        let suspects = self.suspects;
        let suspect_under = |blob: &Blob| {
            let fresh = suspects.iter().filter(|(_, then_s)| tick.now_s - then_s < SUSPECTED_S);
            fresh.map(|(place, _)| *place).find(|place| place.overlap(blob.patch).is_some())
        };
        // Counters and blinkers change where they changed before; the pointer arrives somewhere new.
        let arrivals = || {
            specks().filter(|(_, blob)| {
                blob.finding == Finding::Change
                    && fits_pointers(blob.patch, view.grid, 1)
                    && suspect_under(blob).is_none()
            })
        };
        let known = match self.whereabouts {
            Whereabouts::At(place) => specks().find(|(_, blob)| place.overlap(blob.patch).is_some()),
            _ => None,
        };
        let suspected =
            || specks().find(|(_, blob)| suspect_under(blob).is_some() && blob.may_have_left(view));
        // A glyph that changes leaves another in its place; the pointer leaves bare ground.
        let bared = || {
            specks()
                .find(|(_, blob)| blob.has_left(view) && arrivals().any(|(_, other)| other.has_come(view)))
        };
        let origin = known.or_else(suspected).or_else(bared);
        let others = || arrivals().filter(|&(index, _)| origin.is_none_or(|(from, _)| from != index));
        let arrival = others().next().filter(|_| others().count() == 1);
        let (whereabouts, excused) = match (origin, arrival) {
            (Some((from, _)), Some((to, blob))) => (Whereabouts::At(blob.patch), [Some(from), Some(to)]),
            (Some((from, blob)), None) if known.is_some() => {
                let gone = blob.has_left(view);
                (
                    if gone { Whereabouts::HiddenSince(tick.now_s) } else { Whereabouts::At(blob.patch) },
                    [Some(from), None],
                )
            }
            (None, Some((to, blob))) if matches!(self.whereabouts, Whereabouts::HiddenSince(since_s) if tick.now_s - since_s < HIDDEN_S) => {
                (Whereabouts::At(blob.patch), [None, Some(to)])
            }
            _ => {
                // A short move makes one blob. Unlike typing, it strays from the line.
                let strays = |blob: &Blob, place: Patch| {
                    blob.patch.top + 2 <= place.top || blob.patch.bottom >= place.bottom + 2
                };
                let nudged = specks().find(|(_, blob)| {
                    suspect_under(blob).is_some_and(|place| strays(blob, place))
                        && 4 * blob.jumped >= 3 * blob.area
                        && blob.has_only_moved(view)
                });
                nudged.map_or((self.whereabouts, [None; 2]), |(index, blob)| {
                    (Whereabouts::At(blob.patch), [Some(index), None])
                })
            }
        };
        if let [Some(index), None] = excused {
            let (patch, (spot, times)) = (blobs[index].patch, self.nudged);
            let stayed = spot.area() > 0 && view.grid.widen(spot, 2, 2).overlap(patch) == Some(patch);
            self.nudged = if stayed { (spot, times.saturating_add(1)) } else { (patch, 1) };
            if self.nudged.1 > MOST_NUDGES {
                self.whereabouts = Whereabouts::Unknown;
                return [None; 2];
            }
        }
        self.whereabouts = whereabouts;
        if excused != [None; 2] {
            self.suspects = Default::default();
        }
        excused
    }
}
