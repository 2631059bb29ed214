//! Video decoded by the system's ffmpeg. Bare pixels come down standard output, while each frame's
//! time, size and colours come from the log, so that no container is packed or parsed.

mod arguments;
mod diagnosis;
mod log;
mod stream_diagnosis;
mod tap;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{Receiver, sync_channel};

use super::child::{Process, Stopper};
use super::{Decoding, Demand, FileInput, Sample, Source, StreamInput};
use crate::bitmap::{Bitmap, Shape};
use crate::failure::{Code, Failure};
use arguments::Invocation;
use diagnosis::{Diagnosis, INSTALL};
use log::{Entry, Parser};
use stream_diagnosis::StreamDiagnosis;
pub use tap::Moment;
pub(crate) use tap::Tap;

/// Log entries that may wait for the reader. ffmpeg logs only a few frames ahead of its output.
const LOG_BACKLOG: usize = 256;

const HARDWARE_FAULTS: [&str; 4] =
    ["Device setup failed", "No device available", "Failed setup for format", "Unrecognized hwaccel"];

fn spawn(
    ffmpeg: &Path,
    invocation: Invocation,
    stopper: &Stopper,
    on_line: impl FnMut(&str) + Send + 'static,
) -> Result<Process, Failure> {
    let mut command = Command::new(ffmpeg);
    command.args(invocation.arguments).env("AV_LOG_FORCE_NOCOLOR", "1");
    // A report would put the URL on disk, and a proxy would see it.
    command.env_remove("FFREPORT").env_remove("http_proxy").env_remove("https_proxy");
    let process = Process::spawn(command, stopper, on_line).map_err(|error| {
        Failure::new(
            Code::NoFfmpeg,
            format!("ffmpeg did not start from {} ({error}). {INSTALL}", ffmpeg.display()),
        )
    })?;
    process.send_and_close(invocation.stdin).map_err(|error| Failure::no_thread(&error))?;
    Ok(process)
}

/// A file's tags are logged too. They cannot pose as frames, since they cannot know this name.
fn new_reporter() -> String {
    format!("showinfo@f{:x}", RandomState::new().hash_one(0))
}

enum Subject {
    File(PathBuf, Diagnosis),
    Stream(StreamDiagnosis),
}

pub(super) struct Decoder {
    process: Process,
    entries: Receiver<Entry>,
    subject: Subject,
    duration_us: Option<i64>,
    has_frames: bool,
    /// Frames before the first key frame would be grey or smeared.
    awaits_key: bool,
    /// `auto` falls back to software without a word, so only its success is heard.
    awaits_hardware: bool,
}

impl Decoder {
    pub fn of_file(input: &FileInput, demand: Demand, stopper: &Stopper) -> Result<Self, Failure> {
        let reporter = new_reporter();
        let parser = Parser::new(&reporter, &format!("file:{}", input.path.display()));
        let subject = Subject::File(input.path.clone(), Diagnosis::default());
        let invocation = arguments::for_file(input, demand, &reporter);
        Self::start(&input.ffmpeg, invocation, parser, subject, &input.decoding, stopper)
    }

    pub fn of_stream(input: &StreamInput, demand: Demand, stopper: &Stopper) -> Result<Self, Failure> {
        let reporter = new_reporter();
        let invocation = arguments::for_stream(input, demand, &reporter)?;
        let (parser, subject) =
            (Parser::new(&reporter, &input.url), Subject::Stream(StreamDiagnosis::default()));
        Self::start(&input.ffmpeg, invocation, parser, subject, &input.decoding, stopper)
    }

    fn start(
        ffmpeg: &Path,
        invocation: Invocation,
        mut parser: Parser,
        subject: Subject,
        decoding: &Decoding,
        stopper: &Stopper,
    ) -> Result<Self, Failure> {
        let (sender, entries) = sync_channel(LOG_BACKLOG);
        let process = spawn(ffmpeg, invocation, stopper, move |line| {
            if let Some(entry) = parser.parse(line) {
                let _ = sender.send(entry);
            }
        })?;
        let awaits_key = matches!(subject, Subject::Stream(_));
        let awaits_hardware = decoding.hardware.as_deref() == Some("auto");
        Ok(Self {
            process,
            entries,
            subject,
            duration_us: None,
            has_frames: false,
            awaits_key,
            awaits_hardware,
        })
    }
}

fn no_hardware() -> Failure {
    let message =
        "No hardware decoder would take it. Install the graphics driver, or turn hardware_decoding off.";
    Failure::new(Code::Hardware, message)
}

impl Source for Decoder {
    fn read(&mut self, spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        for entry in &self.entries {
            match entry {
                Entry::Duration { us } => self.duration_us = Some(us),
                // Other decoders hold such frames back themselves, and some files mark no key frame at all.
                Entry::Hevc => self.awaits_key |= !self.has_frames,
                Entry::HardwareChosen => self.awaits_hardware = false,
                Entry::Complaint(line)
                    if !self.has_frames && HARDWARE_FAULTS.iter().any(|it| line.contains(it)) =>
                {
                    return Err(no_hardware());
                }
                Entry::Complaint(line) => match &mut self.subject {
                    Subject::File(_, diagnosis) => diagnosis.note(&line),
                    Subject::Stream(diagnosis) => diagnosis.note(&line),
                },
                Entry::LostTrack => return Err(Failure::internal("ffmpeg's log skipped a frame")),
                Entry::Frame(_) if self.awaits_hardware => return Err(no_hardware()),
                Entry::Frame(info) => {
                    let shape = Shape::new(info.width_px, info.height_px, info.layout)?;
                    // A short read means that ffmpeg has gone; the rest of its log says why.
                    let Ok(bytes) = self.process.read_bytes(shape.byte_count(), spare) else { continue };
                    self.awaits_key &= !info.is_key;
                    if !self.awaits_key {
                        self.has_frames = true;
                        let bitmap = Some(Bitmap::new(shape, bytes));
                        return Ok(Some(Sample { pts_us: Some(info.pts_us), bitmap, is_key: info.is_key }));
                    }
                    *spare = bytes;
                }
            }
        }
        let status = self.process.wait();
        match &self.subject {
            Subject::File(path, diagnosis) => {
                diagnosis.conclude(path, status, self.has_frames).map_or(Ok(None), Err)
            }
            Subject::Stream(diagnosis) => Err(diagnosis.conclude(self.has_frames)),
        }
    }

    fn duration_us(&self) -> Option<i64> {
        self.duration_us
    }
}
