//! Turns ffmpeg's warnings and errors about a file into one line that a user can act on.

use std::path::Path;
use std::process::ExitStatus;

use crate::failure::{Code, Failure};

pub(super) const INSTALL: &str =
    "Install ffmpeg 5.1 or later, such as with `apt-get install ffmpeg` or `brew install ffmpeg`.";

/// In order of precedence: a cause comes before what follows from it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Symptom {
    OldFfmpeg,
    TooLarge,
    /// The file was taken for a video only because of its name.
    Misnamed,
    LostIndex,
    CutShort,
    NoVideoTrack,
    UnknownCodec,
    UnknownFormat,
}

const SIGNS: [(&str, Symptom); 17] = [
    ("Unrecognized option", Symptom::OldFfmpeg),
    ("No such filter", Symptom::OldFfmpeg),
    ("exceeds specified max pixel count", Symptom::TooLarge),
    ("with low score of 1,", Symptom::Misnamed),
    ("moov atom not found", Symptom::LostIndex),
    ("partial file", Symptom::CutShort),
    ("File ended prematurely", Symptom::CutShort),
    ("Packet corrupt", Symptom::CutShort),
    ("input: End of file", Symptom::CutShort),
    ("Error opening input: End of file", Symptom::CutShort),
    ("error reading header", Symptom::CutShort),
    ("matches no streams", Symptom::NoVideoTrack),
    ("not found for input stream", Symptom::UnknownCodec),
    ("no decoder found", Symptom::UnknownCodec),
    ("not on whitelist", Symptom::UnknownFormat),
    ("input: Invalid data found", Symptom::UnknownFormat),
    ("input: Invalid argument", Symptom::UnknownFormat),
];

/// The text of a logged error. `None` for a warning.
pub(super) fn error_in(problem: &str) -> Option<String> {
    let (_, text) = problem.split_once("[error] ").or_else(|| problem.split_once("[fatal] "))?;
    Some(text.chars().take(200).collect())
}

#[derive(Default)]
pub(super) struct Diagnosis {
    symptom: Option<Symptom>,
    first_error: Option<String>,
}

impl Diagnosis {
    pub fn note(&mut self, problem: &str) {
        // Broadcast formats report this for any packet lost in transit. In other formats it means that the
        // file was cut short. Newer versions of ffmpeg put the input's number before the format's name.
        let format = problem.split_once(" @ ").map_or("", |(name, _)| name.trim_start_matches("[in#0/"));
        if format.trim_start_matches('[').starts_with("mpeg") && problem.contains("Packet corrupt") {
            return;
        }
        let found = SIGNS.iter().filter(|(sign, _)| problem.contains(sign)).map(|(_, symptom)| *symptom);
        // ffmpeg reports a very large size as invalid rather than too large, and uses the same words for an
        // unknown size.
        let is_huge = problem.contains("Picture size") && !problem.contains("size 0x");
        self.symptom = found.chain(self.symptom).chain(is_huge.then_some(Symptom::TooLarge)).min();
        self.first_error = self.first_error.take().or_else(|| error_in(problem));
    }

    /// Why the recording stopped, or `None` if it reached its normal end.
    pub fn conclude(&self, path: &Path, status: Option<ExitStatus>, has_frames: bool) -> Option<Failure> {
        let path = path.display();
        let (code, message) = match (self.symptom, has_frames) {
            (Some(Symptom::OldFfmpeg), false) => {
                (Code::NoFfmpeg, format!("This ffmpeg is too old. {INSTALL}"))
            }
            (Some(Symptom::TooLarge), _) => (
                Code::TooLarge,
                format!("{path} has frames over the limit of 64 megapixels. Scale it down first."),
            ),
            (Some(Symptom::LostIndex), false) => (
                Code::Truncated,
                format!(
                    "{path} has no index: it is cut short, still being written, or not a video. Record or copy it again."
                ),
            ),
            (Some(Symptom::CutShort), _) => (
                Code::Truncated,
                format!(
                    "{path} is cut short: its end is missing. Let it finish recording, or copy it again."
                ),
            ),
            (Some(Symptom::NoVideoTrack), false) => {
                (Code::NotVideo, format!("{path} has no video track. Give a video file."))
            }
            (Some(Symptom::UnknownCodec), false) => (
                Code::Decoder,
                format!(
                    "This ffmpeg has no decoder for the video in {path}. Install a fuller build of ffmpeg."
                ),
            ),
            (Some(Symptom::UnknownFormat | Symptom::Misnamed), false) => (
                Code::NotVideo,
                format!(
                    "{path} is not a video. Give a recording such as an MP4, MKV, MOV, AVI or WebM file."
                ),
            ),
            (_, true) if status.is_some_and(|status| status.success()) => return None,
            _ => {
                let ending = status.filter(|status| !status.success()).map(|status| status.to_string());
                let cause = self.first_error.clone().or(ending).unwrap_or_else(|| "no frames".into());
                (
                    Code::Decoder,
                    format!("ffmpeg could not decode {path} ({cause}). Check that it plays elsewhere."),
                )
            }
        };
        Some(Failure::new(code, message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corrupt_packet_means_a_short_file_only_outside_broadcast_formats() {
        for (name, is_short) in [("mpegts", false), ("in#0/mpegts", false), ("avi", true), ("in#0/avi", true)]
        {
            let mut diagnosis = Diagnosis::default();
            diagnosis.note(&format!("[{name} @ 0x1] [warning] Packet corrupt (stream = 0, dts = 288000)."));
            assert_eq!(diagnosis.symptom == Some(Symptom::CutShort), is_short, "{name}");
        }
    }
}
