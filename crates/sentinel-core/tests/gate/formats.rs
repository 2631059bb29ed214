//! Sizes, layouts and timestamps.

use sentinel_core::gate::{Phase, Region, SceneKind};

use crate::player::{BLUE, Canvas, Format, Player, TestFrame, contains, gate, rect, scatter};

const KINDS: [SceneKind; 2] = [SceneKind::Camera, SceneKind::Screen];
const FORMATS: [Format; 3] = [Format::Yuv420, Format::Bgra, Format::Rgba];

#[test]
fn a_change_wakes_at_any_size_and_stride() {
    let sizes = [
        (1, 1),
        (2, 2),
        (1, 9),
        (7, 3),
        (16, 16),
        (33, 17),
        (161, 91),
        (427, 241),
        (90, 400),
        (5000, 2),
        (3, 3000),
    ];
    for (index, (width, height)) in sizes.into_iter().enumerate() {
        for (kind, format) in KINDS.into_iter().flat_map(|kind| FORMATS.map(|format| (kind, format))) {
            let mut player = Player::new(kind, Canvas::room(width, height, 1), 2.0);
            (player.format, player.padding, player.noise) = (format, index % 3 * 13, 0.0);
            let wakes = player
                .started()
                .play(2.0, |_, canvas| canvas.fill(rect(0.2, 0.2, 0.4, 0.4), [250.0, 250.0, 0.0]));
            assert_eq!(wakes.len(), 1, "{width}x{height} {kind:?} {format:?}: {wakes:?}");
        }
    }
}

#[test]
fn a_new_resolution_or_format_is_no_change() {
    let parcel = rect(0.6, 0.2, 0.06, 0.1);
    for kind in KINDS {
        let mut player = Player::new(kind, Canvas::room(320, 180, 1), 2.0);
        player.gate.watch(&[Region { id: 1, bounds: rect(0.5, 0.0, 0.5, 0.5) }]);
        let mut player = player.started();
        for (index, (width, height)) in
            [(1280, 720), (352, 288), (640, 480), (320, 180)].into_iter().enumerate()
        {
            (player.backdrop, player.format) = (Canvas::room(width, height, 1), FORMATS[index % 3]);
            player.never_wakes(4.0, |_, canvas| canvas.fill(rect(0.1, 0.6, 0.2, 0.2), BLUE));
            let wake = player.wakes_once(4.0, |_, canvas| canvas.fill(parcel, BLUE));
            assert!(contains(wake.bounds, parcel) && wake.scene != player.first_scene, "{wake:?}");
            player.wakes_once(4.0, |_, _| {});
        }
    }
}

#[test]
fn a_new_resolution_hides_no_change() {
    for (width, height) in [(640, 360), (400, 300)] {
        let mut player = Player::camera(5.0).started();
        player.backdrop = Canvas::room(width, height, 1);
        player.wakes_once(4.0, |_, canvas| canvas.fill(rect(0.6, 0.2, 0.06, 0.1), BLUE));
    }
}

#[test]
fn timestamps_that_stall_or_go_back_do_not_blind_it() {
    let times: [fn(i64) -> i64; 3] =
        [|_| 7, |frame| -frame, |frame| [i64::MIN, i64::MAX][frame as usize % 2]];
    for time in times {
        let (mut gate, mut canvas, mut phases) =
            (gate(SceneKind::Camera, 0.5), Canvas::room(320, 180, 1), Vec::new());
        for frame in 0..30 {
            if frame == 15 {
                canvas.fill(rect(0.6, 0.2, 0.06, 0.1), BLUE);
            }
            let shot = TestFrame::of(&canvas, Format::Bgra, 0, 2.0, frame as usize);
            phases.extend(gate.observe(&shot.picture(), time(frame)).wakes.iter().map(|wake| wake.phase));
        }
        assert_eq!(phases, [Phase::Start, Phase::Settled]);
    }
}

#[test]
fn any_run_of_frames_gives_sound_reports() {
    for seed in 0..60 {
        let draw = |key: usize| scatter(1000 * seed + key);
        let mut gate = gate(KINDS[seed % 2], draw(0));
        let bounds = rect(1.2 * draw(1) - 0.1, draw(2), draw(3) * draw(4), draw(5));
        gate.watch(&[Region { id: 0, bounds }, Region { id: 1, bounds: rect(0.0, 0.0, 1.0, 1.0) }]);
        let mut pts_us = 0;
        for frame in 0..40 {
            let [width, height] = [10, 20].map(|key| 1 + (250.0 * draw(key + frame / 14).powi(2)) as usize);
            let mut canvas = Canvas::room(width, height, frame / 5);
            canvas.light([1.0, 1.0, 1.0, 0.0, 0.4, 3.0][(6.0 * draw(100 + frame / 3)) as usize]);
            canvas.shift((5.0 * draw(200 + frame)) as isize, (5.0 * draw(300 + frame)) as isize);
            pts_us += (2e6 * draw(400 + frame).powi(3)) as i64;
            let shot = TestFrame::of(&canvas, FORMATS[seed % 3], seed % 5, 40.0 * draw(6).powi(3), frame);
            let report = gate.observe(&shot.picture(), pts_us);
            assert!(report.activity.iter().all(|activity| (0.0..=1.0).contains(&activity.strength)));
            for wake in report.wakes {
                assert!(wake.began_us <= pts_us && wake.peak_us <= pts_us, "{wake:?}");
                assert_eq!(wake.scene.is_none(), wake.phase == Phase::Moving);
            }
        }
    }
}
