//! Per-cell flags for one frame, set by the change map and counted by each region.

/// The cell differs from the reference, and background motion does not explain that.
pub const UNEXPLAINED: u16 = 1;
/// The cell has been assigned to a blob.
pub const IN_BLOB: u16 = 1 << 1;
/// The difference from the reference has a sharp edge at this cell.
pub const SHARP: u16 = 1 << 2;
/// The cell's colour took a step in this frame, and one well beyond noise.
pub const STEPPED: u16 = 1 << 3;
/// The cell's step was sudden, rather than the sum of a slow drift.
pub const JUMPED: u16 = 1 << 4;
/// The cell's blob is a change, or may yet be confirmed as one.
pub const CANDIDATE: u16 = 1 << 5;
/// The cell's blob is a confirmed change.
pub const CHANGED: u16 = 1 << 6;
/// The cell's change has an interior, as a person has and a leaf or a digit has not.
pub const SOLID: u16 = 1 << 7;
/// The cell joined a change, left one or stepped within one in this frame.
pub const MOVED: u16 = 1 << 8;
/// The cell's change has just begun, in a place where nothing else was moving.
pub const NOVEL: u16 = 1 << 9;
/// The cell moved, but only grew somewhat darker or lighter, as under a shadow.
pub const SHADED: u16 = 1 << 10;
/// The cell's change was confirmed in this frame, but has been in view for a while.
pub const LATE: u16 = 1 << 11;
