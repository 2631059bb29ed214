//! Checks each vectorised loop against a plain one, on random input from a fixed seed.

#![expect(clippy::float_cmp, reason = "the results must be equal to the bit")]

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::grid::{Colours, Grid, Patch, distance, opponent};
use super::mark_counts::{MarkCounts, MarkTable};
use super::{changed_rows, compare, downscale, light, mark, scenes, shake};

/// Long enough for unrolled vector loops, and any remainder.
const LONGEST: usize = 200;

fn levels() -> impl Strategy<Value = Vec<f32>> {
    vec(0.0_f32..270.0, LONGEST)
}

fn colours() -> impl Strategy<Value = Colours> {
    [levels(), levels(), levels()].prop_map(Colours)
}

fn bytes(count: usize) -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![4 => vec(any::<u8>(), count), 1 => Just(vec![255; count])]
}

fn averages_match<const BYTES: usize, const OUT: usize>(
    bytes: &[u8],
    width: usize,
    height: usize,
    grid: Grid,
    row_step: usize,
) -> bool {
    let stride = width * BYTES + height % 7;
    let layout = downscale::Layout::new(width, height, grid, row_step, 3);
    let mut means = [(); OUT].map(|()| vec![0.0; grid.cells()]);
    let plane = crate::picture::Plane { bytes: &bytes[..(height - 1) * stride + width * BYTES], stride };
    for row in 0..grid.rows {
        let means = means.each_mut().map(|plane| &mut plane[row * grid.columns..][..grid.columns]);
        layout.average::<BYTES, OUT>(plane, row, &mut vec![0; width * BYTES], means);
    }
    (0..grid.cells()).all(|cell| {
        let (across, down) = layout.pixels_of(grid.place(cell));
        let pixels: Vec<_> = down.flat_map(|y| across.clone().map(move |x| y * stride + x * BYTES)).collect();
        (0..OUT).all(|channel| {
            let total: f32 = pixels.iter().map(|at| f32::from(bytes[at + channel])).sum();
            (means[channel][cell] - total / pixels.len() as f32).abs() < 1e-3
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn downscaling(
        bytes in bytes(40 * (4 * LONGEST + 7)),
        (width, height) in (1..=LONGEST, 1..=40_usize),
        (cell_width, cell_height, row_step) in (1..20_usize, 1..40_usize, 1..4_usize),
    ) {
        let grid = Grid { columns: width.div_ceil(cell_width), rows: height.div_ceil(cell_height) };
        prop_assert!((averages_match::<1, 1>(&bytes, width, height, grid, row_step)));
        prop_assert!((averages_match::<4, 3>(&bytes, width, height, grid, row_step)));
    }

    #[test]
    fn digesting(mut row in vec(any::<u8>(), 1..700), at in any::<prop::sample::Index>(), flip in 1..=255_u8) {
        let mut lanes: Vec<u32> = (0..changed_rows::LANES as u32).collect();
        for word in 0..(row.len() / (4 * changed_rows::LANES) + 1) * changed_rows::LANES {
            let bytes = [0, 1, 2, 3].map(|byte| row.get(4 * word + byte).copied().unwrap_or(0));
            let lane = &mut lanes[word % changed_rows::LANES];
            *lane = changed_rows::mix(*lane, u32::from_le_bytes(bytes));
        }
        let plain = lanes.into_iter().map(|lane| changed_rows::mix(lane, 0)).fold(0, u32::wrapping_add);
        prop_assert_eq!(changed_rows::digest(&row), plain);
        *at.get_mut(&mut row) ^= flip;
        prop_assert_ne!(changed_rows::digest(&row), plain);
    }

    #[test]
    fn converting_to_rgb(vyu in colours(), count in 0..LONGEST) {
        let mut rgb = vyu.clone();
        let [red, green, blue] = rgb.0.each_mut().map(|plane| &mut plane[..count]);
        downscale::to_rgb(red, green, blue);
        for cell in 0..count {
            let [v, y, u] = vyu.get(cell);
            let (y, u, v) = (1.164 * (y - 16.0), u - 128.0, v - 128.0);
            let plain = [y + 1.596 * v, y - 0.392 * u - 0.813 * v, y + 2.017 * u];
            prop_assert_eq!(rgb.get(cell), plain.map(|level| level.max(0.0)));
        }
    }

    #[test]
    fn taking_medians(lists in prop::array::uniform9(levels()), count in 0..LONGEST) {
        let mut medians = vec![0.0; count];
        light::median_of_nine(&lists, &mut medians);
        for (at, median) in medians.into_iter().enumerate() {
            let mut nine = lists.each_ref().map(|list| list[at]);
            nine.sort_by(f32::total_cmp);
            prop_assert_eq!(median, nine[4]);
        }
    }

    #[test]
    fn relighting(
        (frame, reference) in (levels(), levels()),
        [above, below] in prop::array::uniform2(vec(0.3_f32..3.0, LONGEST)),
        share in 0.0_f32..1.0,
        count in 0..LONGEST,
    ) {
        let (mut relit, mut scales) = (vec![0.0; count], vec![0.0; count]);
        light::relight_row([&frame, &reference], [&above, &below], share, &mut relit, &mut scales);
        for x in 0..count {
            let scale = above[x] + (below[x] - above[x]) * share;
            let value = light::Light::scaled(frame[x], scale);
            let unknown = (value < reference[x] && frame[x] > light::CLIPPED_LEVEL)
                || (value >= reference[x] && reference[x] > light::CLIPPED_LEVEL);
            prop_assert_eq!((relit[x], scales[x]), (if unknown { reference[x] } else { value }, scale));
        }
    }

    #[test]
    fn shifting(
        plane in levels(),
        (columns, offset) in (1..30_usize, -90..90_isize),
        weights in prop::array::uniform4(0.0_f32..1.0),
    ) {
        let mut shifted = vec![0.0; LONGEST];
        shake::shift_plane(&plane, columns, offset, weights, &mut shifted);
        for (cell, value) in shifted.into_iter().enumerate() {
            let first = cell.checked_add_signed(offset).filter(|first| first + columns + 1 < LONGEST);
            let taps = [0, 1, columns, columns + 1].into_iter().zip(weights);
            let plain = first.map(|first| taps.map(|(step, weight)| plane[first + step] * weight).sum());
            prop_assert_eq!(value, plain.unwrap_or(plane[cell]));
        }
    }

    #[test]
    fn setting_limits(scales in vec(0.3_f32..3.0, 0..LONGEST), contrast in levels(), green in levels()) {
        let tolerance = compare::Tolerance { levels: 7.0, contrast: 0.1, relighting: 0.25 };
        let mut limits = vec![0.0; scales.len()];
        compare::set_limits(tolerance, &scales, &contrast, &green, &mut limits);
        for (cell, scale) in scales.into_iter().enumerate() {
            let relit_by = (scale - 1.0).abs() / scale.max(1.0);
            let relighting = 0.25 * relit_by * (contrast[cell] + 0.25 * green[cell]);
            prop_assert_eq!(limits[cell], 7.0 * scale.max(0.6) + 0.1 * contrast[cell] + relighting);
        }
    }

    #[test]
    fn flagging((frame, reference, held) in (colours(), colours(), colours()), limits in levels(), count in 0..LONGEST) {
        let (mut flags, mut listed, all) = (vec![0; count], Vec::new(), 0..count);
        compare::flag(frame.part(&all), reference.part(&all), held.part(&all), &limits, &mut flags);
        compare::list_flagged(&flags, &mut listed);
        for cell in all {
            let beyond = |other: &Colours| u8::from(distance(frame.get(cell), other.get(cell)) > limits[cell]);
            prop_assert_eq!(flags[cell], beyond(&reference) * compare::DIFFERS + beyond(&held) * compare::STEPS);
            prop_assert_eq!(listed.contains(&(cell as u32)), flags[cell] != 0);
        }
    }

    #[test]
    fn finding_rows_the_same(one in colours(), (channel, cell, count) in (0..3_usize, 0..LONGEST, 0..LONGEST)) {
        let mut other = one.clone();
        other.0[channel][cell] += 0.01;
        prop_assert_eq!(compare::same(one.part(&(0..count)), other.part(&(0..count))), cell >= count);
    }

    #[test]
    fn taking_snapshots(scene in colours(), limits in levels(), count in 0..LONGEST) {
        let (mut snapshot, mut whole_limits) = (vec![0; 3 * count], vec![0; count]);
        scenes::quantise(&scene, &limits, &mut snapshot, &mut whole_limits);
        for cell in 0..count {
            let [luma, blue, red] = opponent(scene.get(cell));
            let plain = [luma, blue + 128.0, red + 128.0].map(|level| level.round_ties_even() as u8);
            prop_assert_eq!([0, 1, 2].map(|plane| snapshot[plane * count + cell]), plain);
            prop_assert_eq!(whole_limits[cell], (limits[cell].round_ties_even() as u8).max(3));
        }
    }

    #[test]
    fn comparing_snapshots(planes in prop::array::uniform6(bytes(LONGEST)), limits in vec(any::<u8>(), 0..LONGEST)) {
        let [one, other] = [0, 3].map(|first| [0, 1, 2].map(|plane| planes[first + plane].as_slice()));
        let mut plain = 0;
        for (cell, &limit) in limits.iter().enumerate() {
            let apart = (0..3).map(|plane| u32::from(one[plane][cell].abs_diff(other[plane][cell]))).max();
            plain += [1, 2].into_iter().filter(|times| apart > Some(times * u32::from(limit))).count();
        }
        prop_assert_eq!(scenes::excess(one, other, &limits) as usize, plain);
    }

    #[test]
    fn counting_marks(marks in vec(prop_oneof![4 => Just(0), 1 => any::<u16>()], 20 * 10), corners in [0..200_usize, 0..200, 0..200, 0..200]) {
        let grid = Grid { columns: 20, rows: 10 };
        let [a, b, c, d] = corners.map(|cell| Patch::at(grid.place(cell)));
        let (extent, region) = (a.union(b), c.union(d));
        let marks: Vec<_> = marks.into_iter().map(|marks| if marks == 0 { 0 } else { marks | mark::CANDIDATE }).collect();
        let mut mark_table = MarkTable::new(grid);
        mark_table.count(&marks, extent);
        let with = |bits: u16| {
            let cells = grid.cells_in(region.overlap(extent).unwrap_or_default());
            cells.filter(|&cell| marks[cell] & bits == bits).map(|cell| Patch::at(grid.place(cell))).collect::<Vec<_>>()
        };
        let plain = MarkCounts {
            candidates: with(mark::CANDIDATE).len(),
            changed: with(mark::CHANGED).len(),
            moved: with(mark::MOVED).len(),
            jumped: with(mark::MOVED | mark::JUMPED).len(),
            novel: with(mark::NOVEL).len(),
            shaded: with(mark::MOVED | mark::SHADED).len(),
            late: with(mark::LATE).len(),
            moved_patch: with(mark::MOVED).into_iter().fold(Patch::default(), Patch::union),
        };
        prop_assert_eq!(mark_table.of(region), plain);
    }
}
