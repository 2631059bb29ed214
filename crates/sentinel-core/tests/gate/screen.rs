//! On a screen one line of text matters, and the pointer does not.

use sentinel_core::gate::{Phase, SceneKind};

use crate::player::{BLACK, Canvas, Format, GREEN, Player, RED, WHITE, phases, rect, scatter};

fn desktop(width: usize, height: usize) -> Player {
    let mut canvas = Canvas::plain(width, height, [40.0, 44.0, 52.0]);
    for line in 0..6 {
        canvas.write((40, 80 + 20 * line), (0..30).map(|glyph| glyph * glyph + line), WHITE);
    }
    Player::new(SceneKind::Screen, canvas, 4.0)
}

fn screen_noise(t: f32, canvas: &mut Canvas) {
    canvas.write_clock((canvas.width - 90, 6), t);
    if t % 1.06 < 0.53 {
        canvas.fill_px(40..49, 240..256, WHITE);
    }
    // The pointer travels for a second, then rests for two.
    let (leg, share) = (t as usize / 3, (t % 3.0).min(1.0));
    let [x, y] = [(0, 800.0), (1, 440.0)].map(|(axis, span)| {
        let (from, to) = (scatter(2 * leg + axis), scatter(2 * leg + 2 + axis));
        50 + (span * (from + (to - from) * share)) as usize
    });
    for row in 0..15 {
        canvas.fill_px(x..x + 2 + row * 2 / 3, y + row..y + row + 1, WHITE);
    }
}

#[test]
fn a_badge_that_changes_only_its_colour_wakes() {
    for format in [Format::Bgra, Format::Yuv420] {
        let mut player = desktop(1920, 1080);
        (player.format, player.fps) = (format, 2.0);
        player.backdrop.fill_px(1403..1523, 611..635, GREEN);
        let wake = player.started().wakes_once(3.0, |_, canvas| canvas.fill_px(1403..1523, 611..635, RED));
        assert!((wake.bounds.x * 1920.0 - 1403.0).abs() < 10.0, "{wake:?}");
    }
}

#[test]
fn clock_cursor_and_pointer_hide_nothing_and_wake_nobody() {
    let mut player = desktop(960, 540);
    player.play(15.0, screen_noise);
    player.never_wakes(45.0, |t, canvas| screen_noise(15.0 + t, canvas));
    player.backdrop.write((40, 200), 0..12, RED);
    player.wakes_once(4.0, |t, canvas| screen_noise(60.0 + t, canvas));
}

#[test]
fn a_single_digit_wakes_each_time_it_changes() {
    let mut player = desktop(960, 540).started();
    for digit in [3, 4, 5, 1, 0, 7] {
        player.wakes_once(5.0, |_, canvas| canvas.write((600, 300), [digit], WHITE));
    }
}

#[test]
fn a_spinner_is_background_until_it_stops() {
    for fps in [1.0, 4.0] {
        let spinner = |t: f32, canvas: &mut Canvas| {
            let (x, y) = [(0, 0), (8, 0), (8, 8), (0, 8)][(t * fps) as usize % 4];
            canvas.fill_px(600 + x..608 + x, 300 + y..308 + y, WHITE);
        };
        let mut player = desktop(960, 540);
        player.fps = fps;
        player.play(16.0, spinner);
        player.never_wakes(16.0, spinner);
        let wakes = player.play(4.0, |_, canvas| canvas.fill_px(600..616, 300..316, GREEN));
        assert_eq!(phases(&wakes), [Phase::Settled], "at {fps} fps");
    }
}

#[test]
fn a_line_one_pixel_thick_wakes_on_any_row() {
    for format in [Format::Bgra, Format::Yuv420] {
        let mut player = desktop(1001, 563);
        player.format = format;
        let mut player = player.started();
        for y in [0, 61, 122, 283, 300, 405, 562] {
            player.backdrop.fill_px(500..700, y..y + 1, WHITE);
            assert_eq!(phases(&player.play(1.75, |_, _| {})), [Phase::Settled], "{format:?}, row {y}");
        }
    }
}

#[test]
fn two_counters_are_not_a_pointer() {
    let mut player = desktop(960, 540).started();
    for digit in [8, 1, 8, 7, 0, 1] {
        player.wakes_once(4.0, |_, canvas| {
            canvas.write((600, 300), [digit], WHITE);
            canvas.write((700, 400), [digit + 3], WHITE);
        });
    }
}

#[test]
fn a_line_is_seen_at_once_while_a_film_plays() {
    let film = |t: f32, canvas: &mut Canvas| {
        for strip in 0..20 {
            let level = 200.0 * scatter(strip + (8.0 * t) as usize);
            canvas.fill(rect(0.5 + 0.02 * strip as f32, 0.5, 0.02, 0.4), [level, 80.0, 200.0 - level]);
        }
    };
    let mut player = desktop(960, 540).started();
    assert!(player.play(30.0, film).len() <= 5);
    player.backdrop.write((40, 200), 0..12, RED);
    assert_eq!(phases(&player.play(1.0, |t, canvas| film(30.0 + t, canvas))), [Phase::Moving]);
}

#[test]
fn a_screen_that_goes_blank_wakes_and_is_known_again() {
    let mut player = desktop(960, 540).started();
    player.wakes_once(5.0, |_, canvas| canvas.map(|_, _, _| BLACK));
    assert_eq!(player.wakes_once(5.0, |_, _| {}).scene, player.first_scene);
}
