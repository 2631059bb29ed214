//! Gives a number to each scene that a region shows at rest, so that a return to an earlier scene is
//! recognised and its verdict can be reused.

use multiversion::multiversion;

use super::change_map::ChangeMap;
use super::grid::{Colours, Grid, Patch, opponent};
use super::share::Share;
use super::size_factors::size_factor;

/// How many scenes each region can recognise. Each one costs a comparison at every settled wake.
const MAX_SCENES: usize = 16;
/// Snapshots kept for all regions together, which bounds memory. A scene whose snapshot has gone gets a new
/// number.
const MAX_SNAPSHOTS: usize = 32;

/// Two camera scenes are the same if at most this many cells differ. It is less than the smallest change,
/// since a wrong match would reuse a wrong verdict.
const MAX_EXCESS_CELLS: u32 = 4;
/// The same allowance as a share of the region, which matters only on a grid of very few cells.
const MAX_EXCESS_SHARE: Share = Share::new(1, 16);
/// The lowest tolerance between snapshots, so that rounding to bytes does not make scenes differ.
const MIN_LIMIT_LEVELS: u8 = 3;

#[derive(Clone, Copy, Default)]
struct SnapshotSlot {
    /// The number of the frame that the snapshot shows.
    taken: u64,
    /// The number of the frame in which it was last needed. The least recently used slot is replaced first.
    used: u64,
}

/// Snapshots of the whole scene, shared by all regions: three planes of bytes each.
pub struct SceneSnapshots {
    grid: Grid,
    /// The last scene number given out, so that none is given twice.
    pub issued: u32,
    frame: u64,
    slots: [SnapshotSlot; MAX_SNAPSHOTS],
    planes: Vec<u8>,
    /// The tolerance of each cell when the latest snapshot was taken.
    limits: Vec<u8>,
}

impl SceneSnapshots {
    pub fn new(grid: Grid, issued: u32) -> Self {
        let (planes, limits) = (vec![0; MAX_SNAPSHOTS * 3 * grid.cells()], vec![0; grid.cells()]);
        Self { grid, issued, frame: 0, slots: [SnapshotSlot::default(); MAX_SNAPSHOTS], planes, limits }
    }

    pub fn next_frame(&mut self) {
        self.frame += 1;
    }

    /// The slot of this frame's snapshot, which is taken on first use.
    fn present(&mut self, change_map: &ChangeMap) -> usize {
        self.slots.iter().position(|slot| slot.taken == self.frame).unwrap_or_else(|| {
            let slot = (0..MAX_SNAPSHOTS).min_by_key(|&slot| self.slots[slot].used).unwrap_or(0);
            self.slots[slot] = SnapshotSlot { taken: self.frame, used: self.frame };
            let length = 3 * self.grid.cells();
            let snapshot = &mut self.planes[slot * length..][..length];
            quantise(&change_map.scene, &change_map.pair.limits, snapshot, &mut self.limits);
            slot
        })
    }

    /// Whether two snapshots are at most `allowed` apart in `patch`.
    fn agree(&self, slots: [usize; 2], patch: Patch, allowed: u32) -> bool {
        let mut total = 0;
        (patch.top..patch.bottom).all(|y| {
            let start = y * self.grid.columns + patch.left;
            let row = |plane: usize| &self.planes[plane * self.grid.cells() + start..][..patch.width()];
            let [one, other] = slots.map(|slot| [row(3 * slot), row(3 * slot + 1), row(3 * slot + 2)]);
            total += excess(one, other, &self.limits[start..][..patch.width()]);
            total <= allowed
        })
    }
}

#[derive(Clone, Copy)]
struct Scene {
    number: u32,
    slot: usize,
    taken: u64,
}

/// The scenes that one region has shown. The most recent comes last.
pub struct SceneHistory(Vec<Scene>);

impl SceneHistory {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MAX_SCENES))
    }

    pub fn forget(&mut self) {
        self.0.clear();
    }

    pub fn latest(&self) -> Option<u32> {
        self.0.last().map(|scene| scene.number)
    }

    /// Marks this region's present snapshot as used, so that busier regions do not evict it.
    pub fn keep(&self, snapshots: &mut SceneSnapshots) {
        if let Some(scene) = self.0.last() {
            snapshots.slots[scene.slot].used = snapshots.frame;
        }
    }

    /// The scene number of what `patch` shows. After a `lasting` change it is never the previous number.
    pub fn number(
        &mut self,
        snapshots: &mut SceneSnapshots,
        change_map: &ChangeMap,
        patch: Patch,
        lasting: bool,
    ) -> u32 {
        // This is stricter than a wake: the differing cells need not touch, and screens and small regions
        // allow none.
        let lenient = change_map.is_camera() && size_factor(patch, snapshots.grid) >= 1.0;
        let allowed =
            if lenient { (MAX_EXCESS_SHARE.of(patch.area()) as u32).min(MAX_EXCESS_CELLS) } else { 0 };
        let slot = snapshots.present(change_map);
        let candidates = &self.0[..self.0.len().saturating_sub(usize::from(lasting))];
        let equal = candidates.iter().rposition(|scene| {
            snapshots.slots[scene.slot].taken == scene.taken
                && snapshots.agree([scene.slot, slot], patch, allowed)
        });
        let scene = if let Some(index) = equal {
            self.0.remove(index)
        } else {
            if self.0.len() == MAX_SCENES {
                self.0.remove(0);
            }
            snapshots.issued = snapshots.issued.wrapping_add(1);
            Scene { number: snapshots.issued, slot, taken: snapshots.frame }
        };
        self.0.push(scene);
        scene.number
    }
}

/// Rounds `scene` to three planes of opponent channels, and `limits` to whole levels.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn quantise(scene: &Colours, limits: &[f32], snapshot: &mut [u8], whole_limits: &mut [u8]) {
    // Adding 2^23 leaves the rounded value in the low bits; `as u8` would not be vectorised.
    let byte = |value: f32| (value.clamp(0.0, 255.0) + 8_388_608.0).to_bits() as u8;
    let count = whole_limits.len();
    let ([reds, greens, blues], limits) = (scene.part(&(0..count)), &limits[..count]);
    let (lumas, rest) = snapshot.split_at_mut(count);
    let (yellow_blues, rest) = rest.split_at_mut(count);
    let green_reds = &mut rest[..count];
    for cell in 0..count {
        let [luma, blue, red] = opponent([reds[cell], greens[cell], blues[cell]]);
        (lumas[cell], yellow_blues[cell], green_reds[cell]) =
            (byte(luma), byte(blue + 128.0), byte(red + 128.0));
        whole_limits[cell] = byte(limits[cell]).max(MIN_LIMIT_LEVELS);
    }
}

/// How much two rows differ: one for each cell beyond its limit, and two for each beyond twice its limit.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn excess(one: [&[u8]; 3], other: [&[u8]; 3], limits: &[u8]) -> u32 {
    let count = limits.len();
    let pair = |plane: usize| (&one[plane][..count], &other[plane][..count]);
    let pairs = (pair(0), pair(1), pair(2));
    let mut total = 0_u16;
    for (cell, &limit) in limits.iter().enumerate() {
        let apart = |(one, other): (&[u8], &[u8])| one[cell].abs_diff(other[cell]);
        let beyond = apart(pairs.0).max(apart(pairs.1)).max(apart(pairs.2)).saturating_sub(limit);
        total += u16::from(beyond > 0) + u16::from(beyond > limit);
    }
    total.into()
}
