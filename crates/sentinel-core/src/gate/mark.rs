//! Bits that say what a cell is part of in one frame.

/// It differs from the reference, and no habit explains that.
pub const UNEXPLAINED: u16 = 1;
/// It has been put in a blob.
pub const IN_BLOB: u16 = 1 << 1;
/// The difference has an edge here.
pub const SHARP: u16 = 1 << 2;
/// Its colour took a step, and not a marginal one.
pub const STEPPED: u16 = 1 << 3;
/// That step was a jump, not a creep.
pub const JUMPED: u16 = 1 << 4;
/// Its blob might be a change.
pub const CANDIDATE: u16 = 1 << 5;
/// Its blob is a change.
pub const CHANGED: u16 = 1 << 6;
/// That change has a body, as a person has and a leaf or a digit has not.
pub const SOLID: u16 = 1 << 7;
/// It is part of a change, and something has just happened to it.
pub const MOVED: u16 = 1 << 8;
/// Its change has just begun, in a place where nothing was going on.
pub const NOVEL: u16 = 1 << 9;
/// It stirred, but only grew somewhat darker or lighter, as under a shadow.
pub const SHADED: u16 = 1 << 10;
/// Its change has only now been confirmed, and has been in view for a while.
pub const LATE: u16 = 1 << 11;
