//! Video decoded by the system's ffmpeg. Frames come down standard output, and the log gives each one's time,
//! size and colours, which no container carries from frame to frame.

mod arguments;
mod avi;
pub(super) mod camera;
mod colour;
mod diagnosis;
mod findings;
mod log;
mod stream_diagnosis;
mod transport;
mod undecoded;

use std::hash::{BuildHasher, RandomState};
use std::iter::Peekable;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{IntoIter, channel, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::child::{Process, Stopper};
use super::{Decoding, FileInput, ReadOptions, Sample, Source, StreamInput};
use crate::bitmap::{Bitmap, MAX_PIXELS, Shape};
use crate::failure::{Code, Failure};
use arguments::Invocation;
use avi::Avi;
use camera::InputOptions;
use diagnosis::{Diagnosis, INSTALL};
use findings::{Findings, InputDiagnosis, no_hardware};
use log::{FrameInfo, LogEntry, Parser};
use stream_diagnosis::StreamDiagnosis;
use transport::{Transport, UdpFallback};
pub use undecoded::EncodedFrame;
pub(crate) use undecoded::UndecodedStream;

/// Descriptions of frames that may wait for the reader. ffmpeg logs only a few frames ahead of its output.
const LOG_BACKLOG: usize = 256;

/// A frame whose lines in the log were garbled is dropped. More in a row than this is a failure, since it would
/// hide what happened in them.
const MAX_UNDESCRIBED_FRAMES: u32 = 2;

/// No frame within the limit of pixels is longer, so no more than this is set aside for one.
const MAX_FRAME_BYTES: usize = 2 * MAX_PIXELS;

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

/// What ffmpeg logs on opening an input. Empty if it does not start.
pub(super) fn log_of(ffmpeg: &Path, options: InputOptions, stopper: &Stopper) -> Vec<String> {
    let (sender, lines) = channel();
    let process = spawn(ffmpeg, arguments::for_listing(options), stopper, move |line| {
        let _ = sender.send(line.to_owned());
    });
    process.map_or_else(|_| Vec::new(), |_running| lines.iter().collect())
}

/// A random name for the `showinfo` filter. ffmpeg also logs a file's tags, which could otherwise imitate the
/// filter's lines.
fn new_filter_name() -> String {
    format!("showinfo@f{:x}", RandomState::new().hash_one(0))
}

pub(super) struct Decoder {
    process: Process,
    avi: Avi,
    descriptions: Peekable<IntoIter<FrameInfo>>,
    findings: Arc<Mutex<Findings>>,
    frames_read: u64,
    has_frames: bool,
    fallback: Option<(UdpFallback, ReadOptions)>,
}

impl Decoder {
    pub fn of_file(input: &FileInput, read_options: ReadOptions, stopper: &Stopper) -> Result<Self, Failure> {
        let filter_name = new_filter_name();
        let parser = Parser::new(&filter_name, &format!("file:{}", input.path.display()));
        let diagnosis = InputDiagnosis::File(input.path.clone(), Diagnosis::default());
        let invocation = arguments::for_file(input, read_options, &filter_name);
        Self::start(&input.ffmpeg, invocation, parser, diagnosis, &input.decoding, stopper)
    }

    pub fn of_stream(
        input: &StreamInput,
        read_options: ReadOptions,
        stopper: &Stopper,
    ) -> Result<Self, Failure> {
        Self::over(Transport::Tcp, input, read_options, stopper)
    }

    pub fn of_camera(
        ffmpeg: &Path,
        index: u32,
        options: InputOptions,
        read_options: ReadOptions,
        stopper: &Stopper,
    ) -> Result<Self, Failure> {
        let filter_name = new_filter_name();
        let parser = Parser::new(&filter_name, options.last().map_or("", String::as_str));
        let invocation = arguments::for_camera(options, read_options, &filter_name);
        Self::start(
            ffmpeg,
            invocation,
            parser,
            InputDiagnosis::Camera(index, None),
            &Decoding::default(),
            stopper,
        )
    }

    fn over(
        transport: Transport,
        input: &StreamInput,
        read_options: ReadOptions,
        stopper: &Stopper,
    ) -> Result<Self, Failure> {
        let filter_name = new_filter_name();
        let invocation = arguments::for_stream(input, transport, read_options, &filter_name)?;
        let (parser, diagnosis) =
            (Parser::new(&filter_name, &input.url), InputDiagnosis::Stream(StreamDiagnosis::default()));
        let mut decoder =
            Self::start(&input.ffmpeg, invocation, parser, diagnosis, &input.decoding, stopper)?;
        decoder.fallback =
            UdpFallback::of(input, transport, stopper).map(|fallback| (fallback, read_options));
        Ok(decoder)
    }

    fn start(
        ffmpeg: &Path,
        invocation: Invocation,
        mut parser: Parser,
        diagnosis: InputDiagnosis,
        decoding: &Decoding,
        stopper: &Stopper,
    ) -> Result<Self, Failure> {
        let (sender, descriptions) = sync_channel(LOG_BACKLOG);
        let findings =
            Arc::new(Mutex::new(Findings::new(diagnosis, decoding.hardware.as_deref() == Some("auto"))));
        let logged = Arc::clone(&findings);
        let process = spawn(ffmpeg, invocation, stopper, move |line| match parser.parse(line) {
            Some(LogEntry::Frame(info)) => drop(sender.send(info)),
            Some(entry) => logged.lock().unwrap_or_else(PoisonError::into_inner).note(entry),
            None => {}
        })?;
        Ok(Self {
            process,
            avi: Avi::default(),
            descriptions: descriptions.into_iter().peekable(),
            findings,
            frames_read: 0,
            has_frames: false,
            fallback: None,
        })
    }

    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next frame's pixels. `None` once ffmpeg has gone; the rest of its log says why.
    fn read_pixels(&mut self, spare: &mut Vec<u8>) -> Result<Option<Vec<u8>>, Failure> {
        match self.avi.next_frame(&mut self.process) {
            Ok(length) if length > MAX_FRAME_BYTES => Err(Failure::internal("ffmpeg gave too long a frame")),
            length => Ok(length.and_then(|length| self.process.read_bytes(length, spare)).ok()),
        }
    }

    fn conclude(&mut self, spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        // The log's thread cannot end while it waits to hand over a description.
        self.descriptions.by_ref().for_each(drop);
        let status = self.process.wait();
        let fallback = self.fallback.take().filter(|(fallback, _)| {
            matches!(&self.findings().diagnosis, InputDiagnosis::Stream(diagnosis) if fallback.is_due(diagnosis))
        });
        if let Some((fallback, read_options)) = fallback.filter(|_| !self.has_frames) {
            *self = Self::over(Transport::Udp, &fallback.input, read_options, &fallback.stopper)?;
            return self.read(spare);
        }
        self.findings().conclude(status, self.has_frames).map_or(Ok(None), Err)
    }
}

impl Source for Decoder {
    fn read(&mut self, spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        let mut undescribed = 0;
        while let Some(bytes) = self.read_pixels(spare)? {
            let index = self.frames_read;
            self.frames_read += 1;
            let Some(info) = self.descriptions.next_if(|info| info.index <= index) else {
                undescribed += 1;
                if undescribed > MAX_UNDESCRIBED_FRAMES {
                    return Err(Failure::internal("ffmpeg's log does not describe its frames"));
                }
                continue;
            };
            if !self.has_frames && self.findings().lacks_hardware {
                return Err(no_hardware());
            }
            let shape = Shape::new(info.width_px, info.height_px, info.layout)?;
            if bytes.len() != shape.byte_count() {
                return Err(Failure::internal("ffmpeg's log gave a frame the wrong size"));
            }
            if self.has_frames || info.is_key || !self.findings().needs_key {
                self.has_frames = true;
                let bitmap = Some(colour::to_standard(Bitmap::new(shape, bytes), info.colours));
                return Ok(Some(Sample { pts_us: Some(info.pts_us), bitmap, is_key: info.is_key }));
            }
            *spare = bytes;
        }
        self.conclude(spare)
    }

    fn duration_us(&self) -> Option<i64> {
        self.findings().duration_us
    }
}
