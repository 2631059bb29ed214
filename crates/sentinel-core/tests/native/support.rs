//! Clips made by the real ffmpeg, and a blocking way to read a feed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;

use sentinel_core::bitmap::Bitmap;
use sentinel_core::failure::Failure;
use sentinel_core::feed::{Feed, Frame, Options, Signal, SignalKind};
use sentinel_core::gate::{Region, SceneKind, Settings};
use sentinel_core::photo;
use sentinel_core::picture::Rect;
use sentinel_core::source::{Decoding, FileInput, Input};

pub const LOCKSTEP: Options = Options {
    gate: Settings { kind: SceneKind::Camera, sensitivity: 0.5 },
    real_time: false,
    speed: 1.0,
    still_images: false,
};
pub const WHOLE: Region = Region { id: 1, bounds: Rect::WHOLE };

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs ffmpeg in this folder to make `name`.
    pub fn make(&self, name: &str, arguments: &str) -> PathBuf {
        let mut command = Command::new("ffmpeg");
        command.current_dir(&self.0).args(["-v", "error", "-nostdin"]).args(arguments.split_whitespace());
        assert!(command.arg(name).status().expect("these tests need ffmpeg").success(), "{arguments}");
        self.path(name)
    }

    pub fn clip(&self, name: &str, graph: &str, arguments: &str) -> PathBuf {
        self.make(name, &format!("-f lavfi -i {graph} {arguments}"))
    }
}

pub fn file(path: &Path) -> FileInput {
    FileInput { path: path.into(), ffmpeg: "ffmpeg".into(), looped: false, decoding: Decoding::default() }
}

pub fn ask(feed: &Feed, until_us: Option<i64>) -> impl FnOnce() -> Signal + use<> {
    let (sender, receiver) = mpsc::channel();
    feed.next(until_us, move |signal| drop(sender.send(signal))).unwrap();
    move || receiver.recv_timeout(Duration::from_secs(30)).expect("the feed never answered")
}

pub fn next(feed: &Feed, until_us: Option<i64>) -> Signal {
    ask(feed, until_us)()
}

pub struct Played {
    pub frames: Vec<Frame>,
    pub failure: Option<Failure>,
}

impl Played {
    pub fn times_ms(&self) -> Vec<i64> {
        self.frames.iter().map(|frame| (frame.t_us + 500) / 1000).collect()
    }
}

pub fn play(path: &Path) -> Played {
    play_input(file(path), usize::MAX)
}

/// Steps through an input frame by frame.
pub fn play_input(input: FileInput, limit: usize) -> Played {
    let feed = Feed::new(LOCKSTEP).unwrap();
    feed.connect(Input::File(input));
    let mut frames = Vec::new();
    while frames.len() < limit {
        match next(&feed, Some(feed.now_us() + 1)).kind {
            SignalKind::Ended => break,
            SignalKind::Failed(failure) => return Played { frames, failure: Some(failure) },
            _ => frames.push(feed.latest().unwrap()),
        }
    }
    Played { frames, failure: None }
}

pub fn size(bitmap: &Bitmap) -> (usize, usize) {
    (bitmap.shape().width_px(), bitmap.shape().height_px())
}

/// Checks the colour that a photo shows at a point given in fractions.
#[track_caller]
pub fn assert_colour(bitmap: &Bitmap, (x, y): (f32, f32), expected: [u8; 3]) {
    let options =
        photo::Options { crop: Rect { x, y, width: 0.0, height: 0.0 }, ..photo::Options::default() };
    let seen = image::load_from_memory(&photo::png(bitmap, options).unwrap()).unwrap().into_rgb8().into_raw();
    assert!(
        seen.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 6),
        "{seen:?}, not {expected:?}, in {bitmap:?}"
    );
}
