//! A stream that is received but not decoded, until a photo of one of its frames is wanted.

use std::io::{BufReader, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::time::Duration;
use std::{fmt, thread};

use super::log::{LogEntry, Parser};
use super::stream_diagnosis::StreamDiagnosis;
use super::transport::{Transport, UdpFallback};
use super::{Decoder, InputDiagnosis, arguments, new_filter_name, spawn};
use crate::bitmap::Bitmap;
use crate::failure::{Code, Failure};
use crate::source::child::Process;
use crate::source::{Decoding, Source, Stopper, StreamInput};

const PACKET_BYTES: usize = 188;
/// The MPEG-TS packet id that ffmpeg gives its first stream. Other ids carry tables.
const VIDEO_ID: u16 = 0x100;
/// Half a minute at 4 Mbit/s. Past it, nothing is kept until the next key frame.
const MAX_GROUP_BYTES: usize = 16 << 20;
const DECODE_TIMEOUT: Duration = Duration::from_secs(20);

/// A key frame and the frames after it. It only grows.
type FrameGroup = Arc<Mutex<Vec<u8>>>;

/// One frame of an undecoded stream, with the data since the last key frame that is needed to decode it.
#[derive(Clone)]
pub struct EncodedFrame {
    ffmpeg: Arc<Path>,
    group: FrameGroup,
    bytes: usize,
    frames: usize,
    decoded: Arc<OnceLock<Option<Arc<Bitmap>>>>,
    failures: mpsc::SyncSender<Failure>,
}

impl EncodedFrame {
    /// The decoded frame, or `None` if decoding fails. The first call runs ffmpeg.
    pub(crate) fn bitmap(&self) -> Option<Arc<Bitmap>> {
        // The channel is full while an earlier failure waits to be reported, and closed once the stream has ended.
        let decode = || self.decode().map_err(|failure| self.failures.try_send(failure)).ok().map(Arc::new);
        self.decoded.get_or_init(decode).clone()
    }

    fn decode(&self) -> Result<Bitmap, Failure> {
        let bytes = self.group.lock().unwrap_or_else(PoisonError::into_inner)[..self.bytes].to_vec();
        let (filter_name, stopper) = (new_filter_name(), Stopper::default());
        let invocation = arguments::for_encoded_frame(bytes, self.frames, &filter_name);
        let (parser, diagnosis) =
            (Parser::new(&filter_name, "pipe:0"), InputDiagnosis::Stream(StreamDiagnosis::default()));
        let mut decoder =
            Decoder::start(&self.ffmpeg, invocation, parser, diagnosis, &Decoding::default(), &stopper)?;
        // The group starts at a key frame, though only its last frame comes out.
        decoder.has_frames = true;
        let (_running, done) = mpsc::channel::<()>();
        let watchdog = move || {
            let _ = done.recv_timeout(DECODE_TIMEOUT);
            stopper.stop();
        };
        thread::Builder::new().name("sentinel-photo".into()).spawn(watchdog).map_err(Failure::internal)?;
        let bitmap = decoder.read(&mut Vec::new())?.and_then(|sample| sample.bitmap);
        bitmap.ok_or_else(|| Failure::new(Code::Decoder, "ffmpeg gave no picture."))
    }
}

impl fmt::Debug for EncodedFrame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "frame {} of its group", self.frames)
    }
}

pub(crate) struct UndecodedStream {
    process: BufReader<Process>,
    diagnosis: Arc<Mutex<StreamDiagnosis>>,
    ffmpeg: Arc<Path>,
    /// The tables since the last packet of video. ffmpeg repeats them before each key frame.
    tables: Vec<u8>,
    group: Option<FrameGroup>,
    /// The packets of the frame being received.
    frame: Vec<u8>,
    /// How many whole frames the present group has.
    frames: usize,
    decode_failures: (mpsc::SyncSender<Failure>, mpsc::Receiver<Failure>),
    /// Until the first packet has come.
    fallback: Option<UdpFallback>,
}

impl UndecodedStream {
    pub fn start(input: &StreamInput, stopper: &Stopper) -> Result<Self, Failure> {
        Self::over(Transport::Tcp, input, stopper)
    }

    fn over(transport: Transport, input: &StreamInput, stopper: &Stopper) -> Result<Self, Failure> {
        let diagnosis = Arc::new(Mutex::new(StreamDiagnosis::default()));
        let (log, mut parser) = (Arc::clone(&diagnosis), Parser::new(&new_filter_name(), &input.url));
        let process =
            spawn(&input.ffmpeg, arguments::for_undecoded(input, transport)?, stopper, move |line| {
                if let Some(LogEntry::Problem(line)) = parser.parse(line) {
                    log.lock().unwrap_or_else(PoisonError::into_inner).note(&line);
                }
            })?;
        let (process, ffmpeg) = (BufReader::with_capacity(64 << 10, process), input.ffmpeg.as_path().into());
        Ok(Self {
            process,
            diagnosis,
            ffmpeg,
            tables: Vec::new(),
            group: None,
            frame: Vec::new(),
            frames: 0,
            decode_failures: mpsc::sync_channel(1),
            fallback: UdpFallback::of(input, transport, stopper),
        })
    }

    /// Why one of its frames could not be decoded, if that has happened since the last call.
    pub fn decode_failure(&self) -> Option<Failure> {
        self.decode_failures.1.try_recv().ok()
    }

    /// The next frame, which is known to be whole once the one after it begins.
    pub fn read(&mut self) -> Result<EncodedFrame, Failure> {
        let mut packet = [0; PACKET_BYTES];
        while self.process.read_exact(&mut packet).is_ok() {
            self.fallback = None;
            if u16::from_be_bytes([packet[1] & 0x1f, packet[2]]) != VIDEO_ID {
                self.tables.extend(packet);
                continue;
            }
            let begins_frame = packet[1] & 0x40 != 0;
            let encoded_frame = if begins_frame { self.finish_frame() } else { None };
            let has_flags = packet[3] & 0x20 != 0 && packet[4] > 0;
            if begins_frame && has_flags && packet[5] & 0x40 != 0 {
                (self.group, self.frames) = (Some(FrameGroup::default()), 0);
                self.frame.append(&mut self.tables);
            }
            self.tables.clear();
            if self.frame.len() <= MAX_GROUP_BYTES {
                self.frame.extend(packet);
            }
            if let Some(encoded_frame) = encoded_frame {
                return Ok(encoded_frame);
            }
        }
        self.process.get_mut().wait();
        let diagnosis = std::mem::take(&mut *self.diagnosis.lock().unwrap_or_else(PoisonError::into_inner));
        let Some(fallback) = self.fallback.take().filter(|fallback| fallback.is_due(&diagnosis)) else {
            return Err(diagnosis.conclude(self.frames > 0));
        };
        *self = Self::over(Transport::Udp, &fallback.input, &fallback.stopper)?;
        self.read()
    }

    fn finish_frame(&mut self) -> Option<EncodedFrame> {
        let frame = std::mem::take(&mut self.frame);
        let group = self.group.take()?;
        let mut kept = group.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = Some(kept.len() + frame.len()).filter(|bytes| *bytes <= MAX_GROUP_BYTES)?;
        kept.extend(frame);
        drop(kept);
        self.group = Some(Arc::clone(&group));
        self.frames += 1;
        let ffmpeg = Arc::clone(&self.ffmpeg);
        let failures = self.decode_failures.0.clone();
        Some(EncodedFrame { ffmpeg, group, bytes, frames: self.frames, decoded: Arc::default(), failures })
    }
}
