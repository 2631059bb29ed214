//! What a decoder's log has said of its input so far, apart from the frames.

use std::path::PathBuf;
use std::process::ExitStatus;

use super::diagnosis::{Diagnosis, error_in};
use super::log::LogEntry;
use super::stream_diagnosis::StreamDiagnosis;
use crate::failure::{Code, Failure};
use crate::source::webcam;

const HARDWARE_FAULTS: [&str; 4] =
    ["Device setup failed", "No device available", "Failed setup for format", "Unrecognized hwaccel"];

pub(super) enum InputDiagnosis {
    File(PathBuf, Diagnosis),
    Stream(StreamDiagnosis),
    /// The webcam's number, and the first error.
    Camera(u32, Option<String>),
}

pub(super) struct Findings {
    pub diagnosis: InputDiagnosis,
    pub duration_us: Option<i64>,
    /// Frames before the first key frame would be grey or smeared.
    pub needs_key: bool,
    /// Hardware decoding failed, or is not confirmed yet. `auto` falls back to software silently, and logs only a
    /// success.
    pub lacks_hardware: bool,
    has_hardware_fault: bool,
}

impl Findings {
    pub fn new(diagnosis: InputDiagnosis, is_hardware_auto: bool) -> Self {
        let needs_key = matches!(diagnosis, InputDiagnosis::Stream(_));
        Self {
            diagnosis,
            duration_us: None,
            needs_key,
            lacks_hardware: is_hardware_auto,
            has_hardware_fault: false,
        }
    }

    pub fn note(&mut self, entry: LogEntry) {
        match entry {
            LogEntry::Duration { us } => self.duration_us = Some(us),
            // The H.265 decoder outputs broken frames before the first key frame. Other codecs must not
            // wait for one, since their decoders drop such frames and some files mark no key frame.
            LogEntry::Hevc => self.needs_key = true,
            LogEntry::HardwareChosen => self.lacks_hardware = self.has_hardware_fault,
            LogEntry::Problem(line) if HARDWARE_FAULTS.iter().any(|fault| line.contains(fault)) => {
                (self.lacks_hardware, self.has_hardware_fault) = (true, true);
            }
            LogEntry::Problem(line) => match &mut self.diagnosis {
                InputDiagnosis::File(_, diagnosis) => diagnosis.note(&line),
                InputDiagnosis::Stream(diagnosis) => diagnosis.note(&line),
                InputDiagnosis::Camera(_, error) => *error = error.take().or_else(|| error_in(&line)),
            },
            LogEntry::Frame(_) => {}
        }
    }

    /// Why ffmpeg ended. `None` at a recording's normal end.
    pub fn conclude(&self, status: Option<ExitStatus>, has_frames: bool) -> Option<Failure> {
        match &self.diagnosis {
            _ if self.has_hardware_fault && !has_frames => Some(no_hardware()),
            InputDiagnosis::File(path, diagnosis) => diagnosis.conclude(path, status, has_frames),
            InputDiagnosis::Stream(diagnosis) => Some(diagnosis.conclude(has_frames)),
            InputDiagnosis::Camera(index, error) => {
                let status = status.map(|status| status.to_string());
                Some(camera_failure(*index, &error.clone().or(status).unwrap_or_default()))
            }
        }
    }
}

pub(super) fn no_hardware() -> Failure {
    let message =
        "No hardware decoder would take it. Install the graphics driver, or turn hardware_decoding off.";
    Failure::new(Code::Hardware, message)
}

fn camera_failure(index: u32, error: &str) -> Failure {
    match webcam::explain(index, error) {
        Failure { code: Code::Decoder, .. } => {
            Failure::new(Code::Decoder, format!("ffmpeg could not read it either ({error})."))
        }
        failure => failure,
    }
}
