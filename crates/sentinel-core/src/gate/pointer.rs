//! Follows a screen's mouse pointer. It is as small as a digit that matters, so it is recognised by its
//! behaviour: whenever it appears in one place, it has just left another.

use super::FrameTime;
use super::blobs::{Blob, BlobClass};
use super::frame_pair::FramePair;
use super::grid::{Grid, Patch};
use super::share::Share;

/// With more small blobs than this in one frame, none is taken for the pointer, since a pairing would be a
/// guess.
const MAX_SMALL_BLOBS: usize = 6;
/// How long a small change is remembered as a place that the pointer may leave. Longer would mistake more
/// real changes for the pointer.
const SUSPECTED_S: f64 = 10.0;
/// How long the pointer may be lost, as behind a larger change, and still be recognised when it reappears.
/// Any lone small change within this time is taken for it.
const HIDDEN_S: f64 = 2.0;

/// Something that moves on one spot more often than this is a spinner or a counter, not the pointer.
const MAX_MOVES_IN_PLACE: u32 = 3;

/// The widest pointer, as a share of the screen's longer side. More would take icons for the pointer, and
/// less would wake for a large one.
const POINTER_WIDTH_SHARE: Share = Share::new(1, 40);
/// The tallest pointer, on the same terms. An arrow is taller than it is wide.
const POINTER_HEIGHT_SHARE: Share = Share::new(1, 33);
/// A pointer's move makes at least this many cells jump. One alone is more likely a compression artefact.
const MIN_JUMPED_CELLS: usize = 2;
/// A short move joins the old and new places into one blob, up to this many pointers wide and tall.
const SHORT_MOVE_POINTERS: usize = 2;
/// A blob that reaches this far above or below an earlier one has left its line, which typing does not do.
const OFF_LINE_CELLS: usize = 2;
/// In a short move this share of the blob jumps at once. Something that fades or grows has fewer jumps.
const SHORT_MOVE_JUMPED_SHARE: Share = Share::new(3, 4);
/// Moves that stay this near the first are on one spot. It allows for a spinner's outline varying as it
/// turns.
const SAME_SPOT_CELLS: usize = 2;

#[derive(Clone, Copy, Default)]
enum Position {
    #[default]
    Unknown,
    At(Patch),
    HiddenSince(f64),
}

#[derive(Default)]
pub struct Pointer {
    position: Position,
    /// The latest small changes that were not explained, and when they came.
    suspects: [(Patch, f64); MAX_SMALL_BLOBS],
    /// Where something has moved without leaving its spot, and how many times.
    moved_in_place: (Patch, u32),
}

/// Whether a patch fits `pointers` pointers each way.
pub fn fits_pointers(patch: Patch, grid: Grid, pointers: usize) -> bool {
    let unit = pointers * grid.columns.max(grid.rows);
    patch.width() <= POINTER_WIDTH_SHARE.of(unit) && patch.height() <= POINTER_HEIGHT_SHARE.of(unit)
}

/// The indexes of the blobs that pass `test`, or none if there are more than [`MAX_SMALL_BLOBS`].
fn few(blobs: &[Blob], test: &dyn Fn(&Blob) -> bool) -> impl Iterator<Item = usize> + Clone + use<> {
    let mut passing = (0..blobs.len()).filter(|&index| test(&blobs[index]));
    let first: [Option<usize>; MAX_SMALL_BLOBS] = std::array::from_fn(|_| passing.next());
    first.into_iter().flatten().take(if passing.next().is_some() { 0 } else { MAX_SMALL_BLOBS })
}

impl Pointer {
    /// Re-labels the blobs that are only the pointer.
    pub fn relabel(&mut self, blobs: &mut [Blob], pair: &FramePair, time: FrameTime) {
        let small_blobs = few(blobs, &|blob| {
            // The place that the pointer just left can look like one blink, so a blob is ruled out only if
            // its surroundings have been restless for longer.
            let is_background = blob.class != BlobClass::Change && blob.is_near_restless();
            let counts = blob.class != BlobClass::ScreenNoise && !is_background;
            counts
                && blob.jumped >= MIN_JUMPED_CELLS
                && fits_pointers(blob.patch, pair.grid, SHORT_MOVE_POINTERS)
        });
        for index in self.follow(blobs, &small_blobs, pair, time).into_iter().flatten() {
            blobs[index].class = BlobClass::ScreenNoise;
        }
        for blob in small_blobs.map(|index| &blobs[index]).filter(|blob| blob.class == BlobClass::Change) {
            self.suspects.rotate_right(1);
            self.suspects[0] = (blob.patch, time.now_s);
        }
    }

    /// Updates the pointer's position, and returns the indexes of the blobs that it left and reached.
    fn follow(
        &mut self,
        blobs: &[Blob],
        small_blobs: &(impl Iterator<Item = usize> + Clone),
        pair: &FramePair,
        time: FrameTime,
    ) -> [Option<usize>; 2] {
        let small_blobs = || small_blobs.clone().map(|index| (index, &blobs[index]));
        let suspects = self.suspects;
        let suspect_under = |blob: &Blob| {
            let fresh = suspects.iter().filter(|(_, then_s)| time.now_s - then_s < SUSPECTED_S);
            fresh.map(|(place, _)| *place).find(|place| place.overlap(blob.patch).is_some())
        };
        // Counters and blinkers change where they changed before; the pointer arrives somewhere new.
        let arrivals = || {
            small_blobs().filter(|(_, blob)| {
                blob.class == BlobClass::Change
                    && fits_pointers(blob.patch, pair.grid, 1)
                    && suspect_under(blob).is_none()
            })
        };
        let known = match self.position {
            Position::At(place) => small_blobs().find(|(_, blob)| place.overlap(blob.patch).is_some()),
            _ => None,
        };
        let suspected =
            || small_blobs().find(|(_, blob)| suspect_under(blob).is_some() && blob.may_have_left(pair));
        // A character that changes leaves another in its place, but the pointer leaves plain background.
        let vacated = || {
            small_blobs()
                .find(|(_, blob)| blob.has_left(pair) && arrivals().any(|(_, other)| other.has_come(pair)))
        };
        let origin = known.or_else(suspected).or_else(vacated);
        let others = || arrivals().filter(|&(index, _)| origin.is_none_or(|(from, _)| from != index));
        let arrival = others().next().filter(|_| others().count() == 1);
        let (position, pointer_blobs) = match (origin, arrival) {
            (Some((from, _)), Some((to, blob))) => (Position::At(blob.patch), [Some(from), Some(to)]),
            (Some((from, blob)), None) if known.is_some() => {
                let gone = blob.has_left(pair);
                (
                    if gone { Position::HiddenSince(time.now_s) } else { Position::At(blob.patch) },
                    [Some(from), None],
                )
            }
            (None, Some((to, blob))) if matches!(self.position, Position::HiddenSince(since_s) if time.now_s - since_s < HIDDEN_S) => {
                (Position::At(blob.patch), [None, Some(to)])
            }
            _ => {
                // A short move makes one blob instead of two. Unlike typing, it leaves the line.
                let strays = |blob: &Blob, place: Patch| {
                    blob.patch.top + OFF_LINE_CELLS <= place.top
                        || blob.patch.bottom >= place.bottom + OFF_LINE_CELLS
                };
                let moved_in_place = small_blobs().find(|(_, blob)| {
                    suspect_under(blob).is_some_and(|place| strays(blob, place))
                        && SHORT_MOVE_JUMPED_SHARE.is_reached(blob.jumped, blob.area)
                        && blob.has_only_moved(pair)
                });
                moved_in_place.map_or((self.position, [None; 2]), |(index, blob)| {
                    (Position::At(blob.patch), [Some(index), None])
                })
            }
        };
        if let [Some(index), None] = pointer_blobs {
            let (patch, (spot, times)) = (blobs[index].patch, self.moved_in_place);
            let stayed = spot.area() > 0
                && pair.grid.widen(spot, SAME_SPOT_CELLS, SAME_SPOT_CELLS).overlap(patch) == Some(patch);
            self.moved_in_place = if stayed { (spot, times.saturating_add(1)) } else { (patch, 1) };
            if self.moved_in_place.1 > MAX_MOVES_IN_PLACE {
                self.position = Position::Unknown;
                return [None; 2];
            }
        }
        self.position = position;
        if pointer_blobs != [None; 2] {
            self.suspects = Default::default();
        }
        pointer_blobs
    }
}
