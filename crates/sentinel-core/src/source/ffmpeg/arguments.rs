//! ffmpeg's command line.

use std::ffi::OsString;

use super::camera::InputOptions;
use super::transport::Transport;
use crate::bitmap::MAX_PIXELS;
use crate::failure::{Code, Failure};
use crate::source::{Decoding, FileInput, ReadOptions, StreamInput};

/// Formats that hold their own video. Playlists and image sequences, which name other files or
/// hosts, are left out on purpose.
const CONTAINERS: &str = "mov,matroska,avi,mpegts,mpeg,mpegvideo,flv,live_flv,asf,ogg,gif,h263,h264,hevc,vc1,\
    m4v,mjpeg,mpjpeg,jpeg_pipe,ivf,obu,av1,yuv4mpegpipe,nut,mxf,dv,rm,dhav,wtv";

const QUIET: &str = "-hide_banner -nostdin -nostats -filter_threads 1 -loglevel repeat+level";
/// A capital V skips cover art.
const VIDEO_ALONE: &str = "-map 0:V:0 -map_metadata -1 -map_chapters -1";

/// Stretches a picture whose pixels are not square. A ratio within 2% of square, or beyond belief, is left alone.
const SQUARE_PIXELS: &str = "scale=w='if(between(sar,1.02,4),2*round(iw*sar/2),iw)'\
    :h='if(between(sar,0.25,0.98),2*round(ih/sar/2),ih)'";

/// Replaces the frames' times with their numbers, since AVI refuses a step back and fills a gap with empty frames.
const NUMBERED: &str = "-enc_time_base 1/25 -bsf:v setts=ts=N";

/// What to run ffmpeg with.
#[derive(Default)]
pub(super) struct Invocation {
    pub arguments: Vec<OsString>,
    pub stdin: Vec<u8>,
}

impl Invocation {
    fn add(&mut self, words: &str) {
        self.arguments.extend(words.split(' ').map(OsString::from));
    }

    fn add_decoder(&mut self, decoding: &Decoding, threads: Option<u32>) {
        // Decoders count their padding too, so this limit is loose. `Shape::new` applies the exact one.
        self.add(&format!("{QUIET}+info -max_pixels {}", MAX_PIXELS + MAX_PIXELS / 8));
        if let Some(threads) = threads {
            self.add(&format!("-threads {threads}"));
        }
        if decoding.keyframes {
            self.add("-skip_frame nokey");
        }
        if let Some(name) = &decoding.hardware {
            self.arguments.extend(["-hwaccel".into(), name.into()]);
        }
    }

    /// `filter_name` is the name of the `showinfo` filter whose log describes each frame.
    fn add_pixels_out(&mut self, selection: &str, filter_name: &str) {
        self.add(&format!(
            "{VIDEO_ALONE} -vf select='{selection}',{SQUARE_PIXELS},format=yuv420p|yuvj420p,settb=AVTB,{filter_name}=checksum=0 \
             -fps_mode passthrough -noautoscale -c:v rawvideo -threads 1 {NUMBERED} -avioflags direct -f avi pipe:1"
        ));
    }

    /// The URL goes in a script on standard input, since the process list would show its password.
    fn add_stream(&mut self, input: &StreamInput, transport: Transport) -> Result<(), Failure> {
        let url = &input.url;
        let refusal =
            || Failure::new(Code::Invalid, "This is not a camera's URL. Check its scheme and spelling.");
        let (scheme, _) = url.split_once("://").ok_or_else(refusal)?;
        if url.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
            return Err(refusal());
        }
        // Allow only the protocols that the scheme needs, so that a playlist cannot name a local file, for
        // example.
        let (protocols, options): (&str, &[&str]) = match scheme {
            "rtsp" if transport == Transport::Udp => {
                ("rtp,udp,tcp", &["rtsp_transport udp", "allowed_media_types video"])
            }
            "rtsp" | "rtsps" => ("rtp,udp,tcp,tls", &["rtsp_flags prefer_tcp", "allowed_media_types video"]),
            "rtmp" | "rtmps" => ("rtmp,rtmps,tcp,tls", &["rtmp_live live", "analyzeduration 1000000"]),
            "http" | "https" => ("http,https,tcp,tls,crypto", &["live_start_index -2"]),
            "udp" => ("udp", &["overrun_nonfatal 1"]),
            "tcp" => ("tcp", &[]),
            _ => return Err(refusal()),
        };
        if scheme.starts_with("http") {
            // Segments and files come all at once, and must be played at their own pace.
            self.add("-re");
        }
        self.add(&format!(
            "-fpsprobesize 0 -protocol_whitelist pipe,{protocols} -format_whitelist concat,rtsp,hls,aac,{CONTAINERS} \
             -f concat -safe 0 -i pipe:0"
        ));
        let verify = format!("tls_verify {}", u8::from(input.verify_tls));
        let mut script = format!("ffconcat version 1.0\nfile '{}'\n", url.replace('\'', r"'\''"));
        for option in options.iter().chain(&["fpsprobesize 0", &verify]) {
            script.extend(["option ", option, "\n"]);
        }
        self.stdin = script.into_bytes();
        Ok(())
    }
}

pub(super) fn for_file(input: &FileInput, read_options: ReadOptions, filter_name: &str) -> Invocation {
    let mut it = Invocation::default();
    // Each decoding thread holds frames of its own.
    it.add_decoder(&input.decoding, (!read_options.full_speed).then_some(2));
    it.add(&format!("-protocol_whitelist file -format_whitelist {CONTAINERS} -i"));
    // The prefix keeps any name from being read as an option or as another protocol.
    let mut url = OsString::from("file:");
    url.push(&input.path);
    it.arguments.push(url);
    let first_key = "gt(key,ld(0))+0*st(0,max(key,ld(0)))";
    it.add_pixels_out(&format!("{}+{first_key}", thinning(read_options.frames_per_second)), filter_name);
    it
}

pub(super) fn for_stream(
    input: &StreamInput,
    transport: Transport,
    read_options: ReadOptions,
    filter_name: &str,
) -> Result<Invocation, Failure> {
    let mut it = Invocation::default();
    it.add_decoder(&input.decoding, Some(1));
    it.add_stream(input, transport)?;
    // Key frames are kept, to be timed and compared, unless every frame is one.
    let lone_key = "gt(key,ld(0))+0*st(0,key)";
    it.add_pixels_out(&format!("{}+{lone_key}", thinning(read_options.frames_per_second)), filter_name);
    Ok(it)
}

pub(super) fn for_camera(options: InputOptions, read_options: ReadOptions, filter_name: &str) -> Invocation {
    let mut it = Invocation::default();
    it.add_decoder(&Decoding::default(), Some(1));
    it.add("-fpsprobesize 0");
    it.arguments.extend(options.into_iter().map(OsString::from));
    // Many webcams begin with black frames while they find their exposure.
    it.add_pixels_out(
        &format!("gte(t-start_t,1)*({})", thinning(read_options.frames_per_second)),
        filter_name,
    );
    it
}

/// Opens an input only for what ffmpeg logs about it.
pub(super) fn for_listing(options: InputOptions) -> Invocation {
    let mut it = Invocation::default();
    it.add("-hide_banner -nostdin");
    it.arguments.extend(options.into_iter().map(OsString::from));
    it
}

/// Passes a stream on undecoded, as a transport stream that can be entered at any key frame.
pub(super) fn for_undecoded(input: &StreamInput, transport: Transport) -> Result<Invocation, Failure> {
    let mut it = Invocation::default();
    it.add(&format!("{QUIET}+warning -threads 1"));
    it.add_stream(input, transport)?;
    it.add(&format!("{VIDEO_ALONE} -c:v copy -bsf:v dump_extra -flush_packets 1 -f mpegts pipe:1"));
    Ok(it)
}

/// Decodes the first `frames` frames of an undecoded stream's bytes, and outputs only the last.
pub(super) fn for_encoded_frame(bytes: Vec<u8>, frames: usize, filter_name: &str) -> Invocation {
    let mut it = Invocation { stdin: bytes, ..Invocation::default() };
    it.add_decoder(&Decoding::default(), Some(1));
    it.add("-fpsprobesize 0 -protocol_whitelist pipe -f mpegts -i pipe:0");
    it.add_pixels_out(&format!("gte(n,{})", frames.saturating_sub(1)), filter_name);
    it
}

/// Keeps the first frame of each slot of time, and every frame of video that is slow already, however
/// its times jitter. The millisecond absorbs rounding in the container.
fn thinning(frames_per_second: u32) -> String {
    let slot = |time: &str| format!("floor(({time}+0.001)*{frames_per_second})");
    format!("not(eq({},{}))+gte((t-prev_t)*{frames_per_second},0.7)", slot("t"), slot("prev_selected_t"))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const READ_OPTIONS: ReadOptions = ReadOptions { frames_per_second: 5, full_speed: true };

    fn words(invocation: &Invocation) -> Vec<&str> {
        invocation.arguments.iter().map(|word| word.to_str().unwrap()).collect()
    }

    fn file(path: &str, decoding: Decoding, read_options: ReadOptions) -> Invocation {
        for_file(
            &FileInput { path: path.into(), ffmpeg: "ffmpeg".into(), looped: false, decoding },
            read_options,
            "x",
        )
    }

    fn stream(url: &str) -> Result<Invocation, Failure> {
        let (ffmpeg, decoding, timeout) = ("ffmpeg".into(), Decoding::default(), Duration::MAX);
        for_stream(
            &StreamInput { url: url.into(), ffmpeg, decoding, verify_tls: true, timeout },
            Transport::Tcp,
            READ_OPTIONS,
            "x",
        )
    }

    #[test]
    fn settings_become_options_of_the_input() {
        let table = [
            (false, None, true, ""),
            (true, None, true, " -skip_frame nokey"),
            (false, Some("vaapi"), false, " -threads 2 -hwaccel vaapi"),
        ];
        for (keyframes, hardware, full_speed, expected) in table {
            let decoding = Decoding { keyframes, hardware: hardware.map(Into::into) };
            let line = words(&file("a.mp4", decoding, ReadOptions { full_speed, ..READ_OPTIONS })).join(" ");
            assert!(
                line.contains(&format!("-max_pixels 72000000{expected} -protocol_whitelist file ")),
                "{line}"
            );
        }
    }

    /// ffmpeg 9 reads the 0 of `-autoscale 0` as a file to write.
    #[test]
    fn scaling_is_switched_off_in_the_spelling_that_every_version_reads() {
        assert!(words(&file("a.mp4", Decoding::default(), READ_OPTIONS)).contains(&"-noautoscale"));
    }

    #[test]
    fn any_path_is_one_argument_of_the_file_protocol() {
        for path in ["-version", "-", "pipe:0", "concat:a|b", "two words.mp4", "a\nb"] {
            let invocation = file(path, Decoding::default(), READ_OPTIONS);
            let words = words(&invocation);
            let after = words.iter().position(|word| *word == "-i").unwrap() + 1;
            assert_eq!(words[after..after + 2], [&format!("file:{path}"), "-map"]);
        }
    }

    #[test]
    fn a_url_is_one_quoted_line_and_no_argument() {
        let invocation = stream("tcp://user:hunter2@camera/it's").unwrap();
        assert!(!words(&invocation).join(" ").contains("camera"));
        assert_eq!(
            String::from_utf8(invocation.stdin).unwrap(),
            "ffconcat version 1.0\nfile 'tcp://user:hunter2@camera/it'\\''s'\noption fpsprobesize 0\noption tls_verify 1\n"
        );
    }

    #[test]
    fn no_url_names_another_protocol_or_adds_a_line() {
        for url in
            ["file:///a", "concat:rtsp://a", "-i", "async:http://a", "rtsp://a\nfile b", "rtmp://a live=1"]
        {
            assert_eq!(stream(url).err().map(|failure| failure.code), Some(Code::Invalid), "{url}");
        }
    }
}
