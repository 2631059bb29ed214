//! Reads ffmpeg's log, line by line.

use super::colour::{Colours, Primaries, Transfer};
use crate::bitmap::{Layout, Matrix};

#[derive(Debug, PartialEq)]
pub(super) enum LogEntry {
    Duration {
        us: i64,
    },
    /// The video is H.265.
    Hevc,
    /// `-hwaccel auto` found a decoder.
    HardwareChosen,
    /// A frame on standard output.
    Frame(FrameInfo),
    /// A warning or an error.
    Problem(String),
}

#[derive(Debug, PartialEq)]
pub(super) struct FrameInfo {
    /// How many frames came before it, described or not.
    pub index: u64,
    pub pts_us: i64,
    pub is_key: bool,
    pub width_px: usize,
    pub height_px: usize,
    pub layout: Layout,
    pub colours: Colours,
}

pub(super) struct Parser {
    prefix: String,
    url: String,
    /// The number that the filter will give its next frame.
    next_number: u64,
    next_index: u64,
    /// A frame whose colours are still to come, on a later line.
    pending: Option<FrameInfo>,
}

impl Parser {
    /// `url` is removed from warnings and errors, so that no word in it is mistaken for one of ffmpeg's.
    pub fn new(filter_name: &str, url: &str) -> Self {
        Self {
            prefix: format!("[{filter_name} @ "),
            url: url.into(),
            next_number: 0,
            next_index: 0,
            pending: None,
        }
    }

    pub fn parse(&mut self, line: &str) -> Option<LogEntry> {
        if let Some((_, rest)) = line.split_once(&self.prefix)
            && let Some((_, text)) = rest.split_once("[info] ")
            && text.starts_with("n:")
        {
            self.pending = self.begin_frame(text);
            return None;
        }
        // ffmpeg writes a line in pieces, and its other threads write in between. A piece is never
        // split, but it loses its prefix when it lands in a line that was left open.
        if self.next_number > 0
            && let Some(at) = line.find(&format!("n:{:4} pts:", self.next_number))
        {
            self.pending = self.begin_frame(&line[at..]);
            return None;
        }
        if let Some(FrameInfo { layout: Layout::Yuv420 { full_range, .. }, .. }) = &mut self.pending {
            *full_range |= line.contains("color_range:pc");
        }
        if line.contains("color_space:") {
            return self.finish_frame(line).map(LogEntry::Frame);
        }
        if let Some(rest) = line.strip_prefix("[info]   Duration: ") {
            return duration_us(rest).map(|us| LogEntry::Duration { us });
        }
        if line.starts_with("[info]   Stream #0:") && line.contains(": Video: hevc") {
            return Some(LogEntry::Hevc);
        }
        if line.contains("[info] Using auto hwaccel type") {
            return Some(LogEntry::HardwareChosen);
        }
        // A file's name may hold line breaks, and so start a line of its own.
        if self.url.lines().skip(1).any(|part| !part.is_empty() && line.starts_with(part)) {
            return None;
        }
        let is_problem = ["[warning] ", "[error] ", "[fatal] "].iter().any(|level| line.contains(level));
        (is_problem && !line.starts_with("[info] "))
            .then(|| LogEntry::Problem(line.replace(&self.url, "input")))
    }

    fn begin_frame(&mut self, text: &str) -> Option<FrameInfo> {
        let number: u64 = field(text, "n:")?.parse().ok()?;
        // Counting starts again when the picture's size or format changes.
        let index = self.next_index.checked_add(number.checked_sub(self.next_number).unwrap_or(number))?;
        (self.next_number, self.next_index) = (number.checked_add(1)?, index.checked_add(1)?);
        let (width, height) = field(text, " s:")?.split_once('x')?;
        Some(FrameInfo {
            index,
            // The feed spaces out frames whose times do not advance.
            pts_us: field(text, " pts:")?.parse().unwrap_or(0),
            is_key: field(text, " iskey:") == Some("1"),
            width_px: width.parse().ok()?,
            height_px: height.parse().ok()?,
            layout: Layout::Yuv420 { matrix: Matrix::Bt601, full_range: field(text, " fmt:")? == "yuvj420p" },
            colours: Colours::default(),
        })
    }

    fn finish_frame(&mut self, line: &str) -> Option<FrameInfo> {
        let mut info = self.pending.take()?;
        if let Layout::Yuv420 { matrix, .. } = &mut info.layout {
            *matrix = match field(line, "color_space:") {
                Some(name) if name.starts_with("bt709") => Matrix::Bt709,
                Some(name) if name.starts_with("bt2020") => Matrix::Bt2020,
                _ => Matrix::Bt601,
            };
        }
        let transfer = match field(line, "color_trc:") {
            Some(name) if name.starts_with("arib-std-b67") => Transfer::Hlg,
            Some(name) if name.starts_with("smpte2084") => Transfer::Pq,
            _ => Transfer::Standard,
        };
        let primaries = match field(line, "color_primaries:") {
            Some(name) if name.starts_with("bt2020") => Primaries::Bt2020,
            Some(name) if name.starts_with("smpte43") => Primaries::DisplayP3,
            Some("unknown") if transfer != Transfer::Standard => Primaries::Bt2020,
            _ => Primaries::Bt709,
        };
        info.colours = Colours { transfer, primaries };
        Some(info)
    }
}

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split_once(name)?.1.split_whitespace().next()
}

/// From `01:02:03.45, start: ...`.
fn duration_us(text: &str) -> Option<i64> {
    let mut parts = text.split(',').next()?.split(':');
    let seconds = parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    (0.0..1e9).contains(&seconds).then(|| (seconds * 1e6).round() as i64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::source::fuzz::{config, mangled};

    const OTHER_LINES: &[&str] = &[
        "[info]   Duration: 01:02:03.45, start: 0.000000, bitrate: 9 kb/s",
        "[info]   Stream #0:0[0x1](und): Video: hevc (Main), yuv420p(tv), 320x180, 5 fps",
        "[info]     title : [showinfo@y @ 0x1] [info] n:   0 pts:0 fmt:yuv420p s:9x9 iskey:1",
        "[h264 @ 0x2] [error] error while decoding MB 3 7, bytestream -5",
        "[fatal] file:partial file.mp4: Invalid data found when processing input",
    ];
    const FRAME: &[&str] = &[
        "[showinfo@x @ 0x1] [info] n:   0 pts:200000 pts_time:0.2 fmt:yuv420p s:33x17 iskey:1",
        "[showinfo@x @ 0x1] [info] n:   1 pts:400000 pts_time:0.4 fmt:yuvj420p s:33x17 iskey:0",
        COLOURS,
    ];

    const COLOURS: &str = "[showinfo@x @ 0x1] [info] color_range:pc color_space:bt709 color_primaries:bt709";

    fn frame_line(filter_name: &str, number: u32) -> String {
        format!(
            "[{filter_name} @ 0x1] [info] n:{number:4} pts:90000200000 pts_time:90000.2 fmt:yuv420p sar:1/1 s:33x17 i:P iskey:1"
        )
    }

    fn parse(lines: &[&str]) -> Vec<LogEntry> {
        let mut parser = Parser::new("showinfo@x", "file:partial file.mp4");
        lines.iter().filter_map(|line| parser.parse(line)).collect()
    }

    #[test]
    fn a_frame_keeps_its_exact_time_a_day_in() {
        let layout = Layout::Yuv420 { matrix: Matrix::Bt709, full_range: true };
        let info = FrameInfo {
            index: 0,
            pts_us: 90_000_200_000,
            is_key: true,
            width_px: 33,
            height_px: 17,
            layout,
            colours: Colours::default(),
        };
        assert_eq!(parse(&[&frame_line("showinfo@x", 0), COLOURS]), [LogEntry::Frame(info)]);
    }

    #[test]
    fn another_threads_words_among_a_frames_lines_change_nothing() {
        let [first, second] = [0, 1].map(|number| frame_line("showinfo@x", number));
        let unprefixed = format!("[info] Output #0, {}", second.split_once("[info] ").unwrap().1);
        let interrupted = parse(&[
            &first,
            "[showinfo@x @ 0x1] [info] color_range:pcerror while decoding MB 3 7",
            "[showinfo@x @ 0x1] [info]  color_space:bt709concealing 9 DC errors",
            &unprefixed,
            COLOURS,
        ]);
        assert_eq!(interrupted, parse(&[&first, COLOURS, &second, COLOURS]));
        assert_eq!(interrupted.len(), 2);
    }

    #[test]
    fn a_frame_keeps_its_place_after_lost_lines_and_a_new_count() {
        let [zero, one, three] = [0, 1, 3].map(|number| frame_line("showinfo@x", number));
        let entries = parse(&[&zero, COLOURS, &one, &three, COLOURS, &zero, COLOURS]);
        let index =
            |entry: &LogEntry| if let LogEntry::Frame(info) = entry { Some(info.index) } else { None };
        assert_eq!(entries.iter().filter_map(index).collect::<Vec<_>>(), [0, 3, 4]);
    }

    #[test]
    fn tags_and_names_are_not_taken_for_ffmpegs_words() {
        assert_eq!(
            parse(&[&frame_line("showinfo@y", 0), COLOURS, "[info]   title : [error] partial file"]),
            []
        );
        assert_eq!(
            parse(&["[error] file:partial file.mp4: no"]),
            [LogEntry::Problem("[error] input: no".into())]
        );
    }

    #[test]
    fn the_duration_is_read_when_known() {
        let entries =
            parse(&["[info]   Duration: N/A, bitrate: N/A", "[info]   Duration: 01:02:03.45, start: 0"]);
        assert_eq!(entries, [LogEntry::Duration { us: 3_723_450_000 }]);
    }

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn any_log_gives_sound_entries(
            lines in prop::collection::vec(prop_oneof![mangled(OTHER_LINES), mangled(FRAME)], 0..12),
        ) {
            for entry in parse(&lines.iter().map(String::as_str).collect::<Vec<_>>()) {
                match entry {
                    LogEntry::Duration { us } => prop_assert!((0..i64::MAX / 2).contains(&us)),
                    LogEntry::Problem(line) => prop_assert!(!line.contains("file:partial file.mp4")),
                    _ => {}
                }
            }
        }

        #[test]
        fn no_other_line_adds_or_hides_a_frame(other_lines in prop::collection::vec(mangled(OTHER_LINES), 5)) {
            let clean = [FRAME[0], COLOURS, FRAME[1], COLOURS, ""];
            let noisy: Vec<&str> = other_lines.iter().zip(clean).flat_map(|(noise, line)| [noise.as_str(), line]).collect();
            let mut entries = parse(&noisy);
            entries.retain(|entry| matches!(entry, LogEntry::Frame(_)));
            prop_assert_eq!(entries, parse(&clean));
        }
    }
}
