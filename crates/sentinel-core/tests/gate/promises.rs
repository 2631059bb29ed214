//! What the engine relies on: when wakes come, and what they say.

use sentinel_core::gate::Phase::{Moving, Settled, Start};
use sentinel_core::gate::{CellState, Region};
use sentinel_core::picture::Rect;

use crate::player::{BLACK, BLUE, Canvas, GREEN, Player, RED, WHITE, contains, phases, rect, walker};

const PARCEL: Rect = rect(0.6, 0.2, 0.06, 0.1);

#[test]
fn the_start_waits_out_an_exposure_ramp() {
    let wakes = Player::camera(5.0).play(8.0, |t, canvas| canvas.light(((t - 0.9) / 1.5).clamp(0.0, 1.0)));
    assert_eq!(phases(&wakes), [Start]);
    assert!((2.4..3.6).contains(&wakes[0].t), "{wakes:?}");
}

#[test]
fn the_start_does_not_wait_for_ever() {
    for gain in [|t: f32| 0.8 + 0.3 * (4.0 * t).sin(), |_| 0.0] {
        let wakes = Player::camera(5.0).play(4.0, |t, canvas| canvas.light(gain(t)));
        assert_eq!(phases(&wakes), [Start]);
    }
}

#[test]
fn an_instant_change_wakes_once_within_a_second_at_any_rate() {
    for fps in [0.2, 0.5, 1.0, 2.0, 5.0, 15.0, 60.0] {
        let wake =
            Player::camera(fps).started().wakes_once(4.0 + 4.0 / fps, |_, canvas| canvas.fill(PARCEL, BLUE));
        assert!(contains(wake.bounds, PARCEL) && contains(PARCEL, wake.bounds), "{wake:?}");
    }
}

#[test]
fn movement_wakes_early_and_again_when_it_ends() {
    for fps in [3.0, 5.0, 15.0, 60.0] {
        let mut player = Player::camera(fps).started();
        let wakes = player.play(6.0, |t, canvas| {
            if t < 2.0 {
                walker(canvas, 0.2 + t / 4.0, BLUE);
            }
        });
        assert_eq!(phases(&wakes), [Moving, Settled], "at {fps} fps: {wakes:?}");
        assert!((0.5..=0.8).contains(&wakes[0].t) && wakes[1].t < 4.0, "at {fps} fps: {wakes:?}");
        assert_eq!((wakes[0].wake.scene, wakes[1].wake.scene), (None, player.first_scene), "at {fps} fps");
        let strong = player.activity.iter().filter(|&&(t, strength)| t < 2.0 && strength > 0.015);
        assert_eq!(strong.count(), (2.0 * fps) as usize);
    }
}

#[test]
fn a_wake_tells_when_the_change_began_and_peaked() {
    let wakes = Player::camera(5.0).started().play(5.0, |t, canvas| {
        if t < 2.5 {
            canvas.fill(rect(0.1 + t / 5.0, 0.2, 0.1, 0.6 - 0.6 * (t - 1.6).abs().min(0.5)), BLUE);
        }
    });
    let last = wakes[wakes.len() - 1].wake;
    assert_eq!((last.began_us, last.peak_us), (4_000_000, 5_600_000));
    assert!((0.05..0.09).contains(&last.peak), "{last:?}");
}

#[test]
fn a_long_movement_wakes_at_growing_gaps() {
    let wakes = Player::camera(5.0).started().play(115.0, |t, canvas| {
        walker(canvas, 0.15 + 0.7 * ((t.min(110.0) / 4.0) % 2.0 - 1.0).abs(), BLUE);
    });
    let (last, moving) = wakes.split_last().unwrap();
    assert!(moving.iter().all(|woken| woken.wake.phase == Moving), "{wakes:?}");
    let gaps: Vec<f32> = moving.windows(2).map(|pair| pair[1].t - pair[0].t).collect();
    assert!(gaps.len() <= 8 && gaps.iter().all(|&gap| gap < 31.0) && gaps[gaps.len() - 1] > 29.0, "{gaps:?}");
    assert!(last.wake.phase == Settled && (110.0..112.0).contains(&last.t), "{last:?}");
}

#[test]
fn a_novel_change_does_not_wait_for_a_long_movement() {
    let mut player = Player::camera(5.0).started();
    let pacing =
        |t: f32, canvas: &mut Canvas| walker(canvas, 0.15 + 0.3 * ((t / 2.0) % 2.0 - 1.0).abs(), BLUE);
    player.play(28.0, pacing);
    let wakes = player.play(1.2, |t, canvas| {
        pacing(t, canvas);
        canvas.fill(PARCEL, RED);
    });
    assert!(wakes.len() == 1 && contains(wakes[0].wake.bounds, PARCEL), "{wakes:?}");
}

#[test]
fn a_scene_that_flips_keeps_waking_with_two_numbers() {
    for (fps, seconds) in [(5.0, 3.0), (5.0, 4.0), (5.0, 8.0), (0.5, 6.0)] {
        let mut player = Player::camera(fps);
        player.backdrop.fill(PARCEL, GREEN);
        let mut player = player.started();
        let mut scenes = vec![player.first_scene];
        for colour in [RED, GREEN].repeat(6) {
            let wakes = player.play(seconds, |_, canvas| canvas.fill(PARCEL, colour));
            assert_eq!(phases(&wakes), [Settled], "every {seconds} s, after {scenes:?}");
            scenes.push(wakes[0].wake.scene);
        }
        assert_ne!(scenes[0], scenes[1]);
        assert!(scenes.windows(3).all(|three| three[0] == three[2]), "{scenes:?}");
    }
}

#[test]
fn unlike_scenes_never_share_a_number() {
    let mut player = Player::camera(5.0).started();
    let mut scenes = vec![player.first_scene.unwrap()];
    for step in 0..3 {
        for colour in [RED, GREEN, BLUE, WHITE, BLACK] {
            let bounds = rect(0.3 + 0.02 * step as f32, 0.5, 0.03, 0.05);
            scenes.push(player.wakes_once(6.0, |_, canvas| canvas.fill(bounds, colour)).scene.unwrap());
        }
    }
    assert!(scenes.is_sorted_by(|a, b| a < b), "{scenes:?}");
}

#[test]
fn what_a_passer_by_leaves_behind_makes_a_new_scene() {
    let mut player = Player::camera(5.0).started();
    let wakes = player.play(6.0, |t, canvas| {
        if t > 1.0 {
            canvas.fill(rect(0.47, 0.7, 0.015, 0.025), BLACK);
        }
        walker(canvas, t / 2.0, BLUE);
    });
    let scene = wakes[wakes.len() - 1].wake.scene;
    assert!(scene.is_some() && scene != player.first_scene, "{wakes:?}");
}

#[test]
fn another_picture_altogether_wakes() {
    let mut player = Player::camera(5.0).started();
    let wake = player.wakes_once(6.0, |_, canvas| *canvas = Canvas::room(320, 180, 2));
    assert!(contains(wake.bounds, Rect::WHOLE) && wake.scene != player.first_scene);
    player.backdrop = Canvas::room(320, 180, 2);
    player.wakes_once(4.0, |_, canvas| canvas.fill(PARCEL, BLUE));
}

#[test]
fn a_covered_lens_wakes_and_is_featureless() {
    for cover in [BLACK, [150.0, 90.0, 80.0]] {
        let mut player = Player::camera(5.0).started();
        assert!(!player.featureless);
        player.wakes_once(10.0, |_, canvas| canvas.map(|x, _, _| cover.map(|level| level * (1.0 + 0.3 * x))));
        assert!(player.featureless);
        player.wakes_once(4.0, |_, _| {});
        assert!(!player.featureless);
    }
}

#[test]
fn each_region_wakes_only_for_its_own_part() {
    let left = Region { id: 7, bounds: rect(0.0, 0.0, 0.5, 1.0) };
    let right = Region { id: 9, bounds: rect(0.5, 0.0, 0.5, 1.0) };
    let mut player = Player::camera(5.0);
    player.gate.watch(&[left]);
    let mut player = player.started();
    player.gate.watch(&[left, right]);
    let wakes = player.play(2.0, |_, _| {});
    assert_eq!((phases(&wakes), wakes[0].wake.region), (vec![Start], 9));
    assert_eq!(player.wakes_once(4.0, |_, canvas| canvas.fill(PARCEL, BLUE)).region, 9);
    player.gate.watch(&[left]);
    player.never_wakes(4.0, |_, _| {});
}

#[test]
fn each_still_that_differs_wakes_at_once() {
    let mut player = Player::camera(1.0);
    player.stills = true;
    assert_eq!(phases(&player.play(1.0, |_, _| {})), [Start]);
    player.never_wakes(3.0, |_, _| {});
    for _ in 0..10 {
        player.wakes_once(1.0, |_, canvas| canvas.fill(PARCEL, BLUE));
        player.wakes_once(1.0, |_, _| {});
    }
    for seed in 2..14 {
        player.wakes_once(1.0, |_, canvas| *canvas = Canvas::room(320 + seed % 3 * 40, 180, seed));
    }
}

#[test]
fn the_overlay_shows_the_change() {
    let mut player = Player::camera(5.0);
    assert!(player.gate.overlay().cells.is_empty());
    player = player.started();
    player.play(0.4, |_, canvas| canvas.fill(PARCEL, BLUE));
    let overlay = player.gate.overlay();
    let at = |x: usize, y: usize| {
        overlay.cells[y * overlay.rows / 100 * overlay.columns + x * overlay.columns / 100]
    };
    assert_eq!((at(63, 25), at(20, 70)), (CellState::Changed, CellState::Quiet));
}
