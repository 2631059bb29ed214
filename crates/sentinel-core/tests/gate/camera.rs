//! What a camera's gate ignores, and what it still sees meanwhile.

use sentinel_core::gate::{Phase, Region, SceneKind};
use sentinel_core::picture::Rect;

use crate::player::{
    BLACK, BLUE, Canvas, GREEN, Player, RED, WHITE, contains, gate, phases, rect, scatter, walker,
};

const PARCEL: Rect = rect(0.6, 0.2, 0.06, 0.1);

/// The nuisance alone never wakes, once `learning_s` are over, and does not hide a parcel.
#[track_caller]
fn ignores_but_sees_a_parcel(learning_s: f32, nuisance: impl Fn(f32, &mut Canvas)) {
    let mut player = Player::camera(5.0).started();
    player.play(learning_s, &nuisance);
    player.never_wakes(30.0, |t, canvas| nuisance(learning_s + t, canvas));
    player.backdrop.fill(PARCEL, BLUE);
    let wake = player.wakes_once(6.0, |t, canvas| nuisance(learning_s + 30.0 + t, canvas));
    assert!(contains(wake.bounds, PARCEL), "{wake:?}");
}

fn infrared(canvas: &mut Canvas) {
    canvas.map(|x, _, [red, green, _]| [(0.7 * red + 0.4 * green) * (1.2 - (x - 0.5).abs()); 3]);
}

#[test]
fn a_dark_noisy_night_with_a_clock_never_wakes() {
    for (fps, seconds) in [(2.0, 150.0), (0.25, 700.0)] {
        let mut player = Player::new(SceneKind::Camera, Canvas::room(640, 360, 1), fps);
        player.backdrop.light(0.2);
        player.noise = 6.0;
        let learning_s = 20.0_f32.max(15.0 / fps);
        player.play(learning_s, |t, canvas| canvas.write_clock((20, 12), t));
        player.never_wakes(seconds, |t, canvas| canvas.write_clock((20, 12), learning_s + t));
        player.wakes_once(3.0 + 1.0 / fps, |t, canvas| {
            canvas.write_clock((20, 12), learning_s + seconds + t);
            canvas.fill(PARCEL, [45.0; 3]);
        });
    }
}

#[test]
fn an_infrared_switch_costs_one_look() {
    let mut player = Player::camera(5.0).started();
    player.wakes_once(10.0, |_, canvas| infrared(canvas));
    player.wakes_once(10.0, |_, _| {});
}

#[test]
fn a_person_who_enters_at_an_infrared_switch_is_seen() {
    for enters_s in [0.0, 0.4, 1.5] {
        let wakes = Player::camera(5.0).started().play(8.0, |t, canvas| {
            if (enters_s..enters_s + 1.5).contains(&t) {
                walker(canvas, 0.2 + (t - enters_s) / 3.0, BLACK);
            }
            infrared(canvas);
        });
        assert!(wakes.iter().any(|woken| (enters_s..enters_s + 1.5).contains(&woken.t)), "{wakes:?}");
        assert!(wakes.len() <= 3 && wakes[wakes.len() - 1].wake.phase == Phase::Settled, "{wakes:?}");
    }
}

#[test]
fn exposure_steps_do_not_wake() {
    ignores_but_sees_a_parcel(0.0, |t, canvas| canvas.light(0.55 + 0.75 * scatter(t as usize / 4)));
}

#[test]
fn cloud_shadows_do_not_wake() {
    ignores_but_sees_a_parcel(0.0, |t, canvas| {
        let depth = 0.2 * (t / 5.0).min(1.0);
        canvas.map(|x, y, pixel| {
            pixel.map(|level| level * (1.0 - depth * (1.0 + (5.0 * x + 3.0 * y - 0.5 * t).sin())))
        });
    });
}

#[test]
fn the_only_light_going_out_or_turning_red_wakes() {
    for gains in [[0.2; 3], [1.4, 0.35, 0.35]] {
        let mut player = Player::camera(5.0).started();
        player.wakes_once(4.0, |_, canvas| {
            canvas.map(|_, _, pixel| [0, 1, 2].map(|channel| pixel[channel] * gains[channel]));
        });
        player.wakes_once(4.0, |_, _| {});
    }
}

#[test]
fn one_flat_colour_after_another_wakes() {
    let mut player = Player::new(SceneKind::Camera, Canvas::plain(320, 180, [100.0; 3]), 5.0).started();
    for colour in [WHITE, RED, BLUE, BLACK] {
        player.wakes_once(3.0, |_, canvas| canvas.map(|_, _, _| colour));
    }
}

#[test]
fn flashing_lights_are_paced_like_any_movement() {
    for period_s in [0.4, 1.0, 2.0] {
        let wakes = Player::camera(5.0).started().play(64.0, |t, canvas| {
            canvas.light(if t < 60.0 && t % period_s < period_s / 2.0 { 0.2 } else { 1.0 });
        });
        let last = wakes[wakes.len() - 1];
        assert!(
            wakes.len() <= 8 && last.wake.phase == Phase::Settled && last.t > 59.0,
            "every {period_s} s: {wakes:?}"
        );
    }
}

#[test]
fn a_small_region_sees_an_led_smaller_than_a_cell() {
    for offset in [0, 3, 5] {
        let led = |canvas: &mut Canvas, colour| {
            canvas.fill_px(640 + offset..646 + offset, 360 + offset..366 + offset, colour);
        };
        let mut player = Player::new(SceneKind::Camera, Canvas::room(1280, 720, 1), 2.0);
        player.gate.watch(&[Region { id: 0, bounds: rect(0.47, 0.46, 0.06, 0.1) }]);
        led(&mut player.backdrop, GREEN);
        let mut player = player.started();
        assert_ne!(player.wakes_once(5.0, |_, canvas| led(canvas, RED)).scene, player.first_scene);
    }
}

#[test]
fn dusk_does_not_wake() {
    ignores_but_sees_a_parcel(0.0, |t, canvas| canvas.light(1.0 - t / 50.0));
}

#[test]
fn shake_is_undone() {
    ignores_but_sees_a_parcel(0.0, |t, canvas| {
        canvas.shift((2.4 * (9.0 * t).sin()) as isize, (1.9 * (13.0 * t).sin()) as isize);
    });
}

#[test]
fn swaying_leaves_become_background() {
    ignores_but_sees_a_parcel(20.0, |t, canvas| {
        for leaf in 0..120 {
            let sway = 0.01 * (2.3 * t + 6.0 * scatter(3 * leaf)).sin();
            let (x, y) = (0.3 + 0.25 * scatter(3 * leaf + 1), 0.1 + 0.5 * scatter(3 * leaf + 2));
            canvas.fill(rect(x + sway, y + sway, 0.015, 0.02), [30.0, 90.0, 30.0]);
        }
    });
}

#[test]
fn a_beacon_becomes_background() {
    ignores_but_sees_a_parcel(20.0, |t, canvas| {
        canvas.fill(rect(0.2, 0.5, 0.04, 0.07), if t % 1.2 < 0.6 { RED } else { BLACK });
    });
}

#[test]
fn passers_by_never_become_background() {
    let mut player = Player::camera(5.0).started();
    for visit in 0..24 {
        player.play(3.0, |t, canvas| walker(canvas, t / 2.0, [BLUE, BLACK, WHITE][visit % 3]));
        assert!(
            player.activity.iter().filter(|(_, strength)| *strength > 0.015).count() >= 6,
            "visit {visit}"
        );
    }
}

#[test]
fn somebody_who_stood_still_is_seen_to_leave() {
    let mut player = Player::camera(5.0).started();
    let wakes = player.play(40.0, |t, canvas| walker(canvas, (t / 4.0).min(0.5), BLUE));
    assert_eq!(phases(&wakes), [Phase::Moving, Phase::Settled]);
    assert_eq!(player.wakes_once(4.0, |_, _| {}).scene, player.first_scene);
}

#[test]
fn the_slowest_drift_adds_up_at_any_size() {
    for width in [0.05, 0.7] {
        let mut player = Player::camera(0.5).started();
        let wakes = player.play(600.0, |t, canvas| {
            let edge = 0.1 + 0.6 * (t / 560.0).min(1.0);
            canvas.map(|x, y, pixel| {
                let inside = (0.15..0.15 + width).contains(&x) && y > 0.1;
                let cover = if inside { (180.0 * (edge - y)).clamp(0.0, 1.0) } else { 0.0 };
                [0, 1, 2].map(|channel| pixel[channel] + cover * (BLUE[channel] - pixel[channel]))
            });
        });
        assert!(wakes[0].t < 60.0 && wakes[wakes.len() - 1].t > 520.0, "{wakes:?}");
        assert!(wakes.len() < 40, "{}", wakes.len());
    }
}

#[test]
fn sensitivity_sets_how_faint_a_change_wakes() {
    let faintest = |sensitivity: f32| {
        [5.0, 7.0, 10.0, 14.0, 20.0, 28.0].into_iter().find(|&levels| {
            let mut player = Player::camera(5.0);
            player.gate = gate(SceneKind::Camera, sensitivity);
            player.backdrop.fill(rect(0.5, 0.1, 0.3, 0.3), [100.0; 3]);
            !player.started().play(2.0, |_, canvas| canvas.fill(PARCEL, [100.0 + levels; 3])).is_empty()
        })
    };
    let [dull, usual, keen] = [0.0, 0.5, 1.0].map(|sensitivity| faintest(sensitivity).unwrap());
    assert!(dull > usual && usual > keen, "{dull} {usual} {keen}");
}
