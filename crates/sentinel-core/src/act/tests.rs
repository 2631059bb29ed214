use super::*;

const COLUMNS: usize = 128;
const ROWS: usize = 64;
const MUG: Patch = Patch { left: 48, top: 24, width: 16, height: 16, colour: [220, 30, 30] };
const MUG_BOUNDS: Rect = Rect { x: 0.375, y: 0.375, width: 0.125, height: 0.25 };
const CLUES: Clues = Clues { region: Rect::WHOLE, earlier: 1, seeks_absence: false };

#[derive(Clone, Copy)]
struct Patch {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
    colour: [u8; 3],
}

fn arm(left: usize) -> Patch {
    Patch { left, top: 26, width: COLUMNS, height: 12, colour: [20, 40, 200] }
}

fn mug(left: usize) -> Patch {
    Patch { left, ..MUG }
}

/// A wall of uneven tiles behind `patches`, seen by a camera that has moved `pan` cells to the right.
fn picture(patches: &[Patch], pan: usize) -> Thumbnail {
    let colour_at = |cell: usize| {
        let (x, y) = (cell % COLUMNS + pan, cell / COLUMNS);
        let covers = |patch: &&Patch| {
            (patch.left..patch.left + patch.width).contains(&x)
                && (patch.top..patch.top + patch.height).contains(&y)
        };
        let tile = 120 + ((x / 9 + 3).pow(2) * (y / 7 + 5) % 13 * 5) as u8;
        patches.iter().find(covers).map_or([tile; 3], |patch| patch.colour)
    };
    Thumbnail::new(COLUMNS, &(0..COLUMNS * ROWS).flat_map(colour_at).collect::<Vec<_>>())
}

fn moments(pictures: impl IntoIterator<Item = Thumbnail>) -> Vec<Moment> {
    pictures
        .into_iter()
        .zip(0_u8..)
        .map(|(thumbnail, step)| Moment { seconds: f32::from(step) / 2.0, thumbnail })
        .collect()
}

fn panels_of(scenes: &[Vec<Patch>], clues: Clues) -> Vec<Panel> {
    choose_panels(&moments(scenes.iter().map(|patches| picture(patches, 0))), clues)
}

fn marked(shown: &[usize]) -> Vec<Panel> {
    shown.iter().map(|&moment| Panel { moment, marks: vec![MUG_BOUNDS] }).collect()
}

/// The arm touches the mug in the third scene.
fn taking() -> Vec<Vec<Patch>> {
    vec![vec![MUG], vec![MUG, arm(100)], vec![MUG, arm(64)], vec![mug(90), arm(106)], vec![], vec![]]
}

#[test]
fn a_thing_that_is_taken_is_shown_in_the_hand_whatever_the_rule_asks() {
    for seeks_absence in [true, false] {
        assert_eq!(panels_of(&taking(), Clues { seeks_absence, ..CLUES }), marked(&[0, 2, 5]));
    }
}

#[test]
fn a_thing_that_is_left_is_shown_in_the_hand() {
    let leaving: Vec<_> = taking().into_iter().rev().collect();
    assert_eq!(panels_of(&leaving, CLUES), marked(&[0, 3, 5]));
}

#[test]
fn an_earlier_visit_to_the_thing_is_not_the_act() {
    let scenes = [vec![vec![MUG], vec![MUG, arm(64)], vec![MUG], vec![MUG]], taking()].concat();
    assert_eq!(panels_of(&scenes, CLUES), marked(&[0, 6, 9]));
}

#[test]
fn something_that_walks_in_and_stays_is_one_marked_panel() {
    let scenes = [vec![], vec![mug(0)], vec![mug(24)], vec![MUG], vec![MUG], vec![MUG]];
    assert_eq!(panels_of(&scenes, CLUES), marked(&[5]));
}

#[test]
fn one_of_several_newcomers_is_not_marked() {
    assert_eq!(panels_of(&[vec![], vec![MUG, mug(90)]], CLUES), [Panel { moment: 1, marks: vec![] }]);
}

#[test]
fn only_the_region_counts() {
    let region = Rect { width: 0.6, ..Rect::WHOLE };
    assert_eq!(panels_of(&[vec![], vec![MUG, mug(90)]], Clues { region, ..CLUES }), marked(&[1]));
}

#[test]
fn a_thing_that_vanishes_between_two_frames_has_no_act() {
    assert_eq!(panels_of(&[vec![MUG], vec![]], Clues { seeks_absence: true, ..CLUES }), marked(&[0, 1]));
}

#[test]
fn marks_follow_a_camera_that_drifts() {
    let pictures = taking().into_iter().zip([0, 2, 4, 6, 8, 8]).map(|(patches, pan)| picture(&patches, pan));
    let lefts: Vec<_> = choose_panels(&moments(pictures), CLUES)
        .iter()
        .map(|panel| (panel.moment, panel.marks[0].x * COLUMNS as f32))
        .collect();
    assert_eq!(lefts, [(0, 48.0), (2, 44.0), (5, 40.0)]);
}

#[test]
fn a_single_cell_or_moment_is_enough() {
    let dots = moments([[0; 3], [255; 3]].map(|cell| Thumbnail::new(1, &cell)));
    assert_eq!(choose_panels(&dots, CLUES), [Panel { moment: 1, marks: vec![] }]);
    assert_eq!(choose_panels(&dots[..1], CLUES), [Panel { moment: 0, marks: vec![] }]);
    assert_eq!(choose_panels(&[], CLUES), []);
}
