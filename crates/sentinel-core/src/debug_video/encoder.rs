//! The ffmpeg that writes the debug video. Frames reach it as IVF, the plainest container that holds times.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};

use crate::failure::{Code, Failure};

const ARGUMENTS: &str = "-hide_banner -loglevel error -y -f ivf -i pipe:0 -fps_mode passthrough -enc_time_base 1:1000 \
    -pix_fmt yuv420p -colorspace smpte170m -preset veryfast -bf 0";
const TICKS_PER_SECOND: u32 = 1000;

pub(super) struct Encoder {
    child: Child,
    log: Option<JoinHandle<String>>,
    path: PathBuf,
    /// The file's header, until it is sent with the first frame.
    header: Vec<u8>,
    next_ms: i64,
}

impl Encoder {
    pub fn start(ffmpeg: &Path, path: &Path, width_px: usize, height_px: usize) -> Result<Self, Failure> {
        // The prefix keeps any name from being read as an option or as another protocol.
        let mut url = OsString::from("file:");
        url.push(path);
        let mut command = Command::new(ffmpeg);
        command.args(ARGUMENTS.split(' ')).arg(url).env_remove("FFREPORT");
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        // Its own process group keeps Ctrl-C from killing ffmpeg. It completes the file when its input
        // closes, even if this process dies.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| {
            let message =
                format!("ffmpeg did not start from {} ({error}). Install it again.", ffmpeg.display());
            Failure::new(Code::NoFfmpeg, message)
        })?;
        let log = child.stderr.take().and_then(|mut stderr| {
            let reader = thread::Builder::new().name("sentinel-log".into()).spawn(move || {
                let mut log = Vec::new();
                let _ = stderr.by_ref().take(4096).read_to_end(&mut log);
                let _ = std::io::copy(&mut stderr, &mut std::io::sink());
                String::from_utf8_lossy(&log).lines().next().unwrap_or_default().to_owned()
            });
            reader.ok()
        });

        let mut header = b"DKIF\0\0\x20\0RGBA".to_vec();
        header.extend([width_px as u16, height_px as u16].map(u16::to_le_bytes).as_flattened());
        header.extend([TICKS_PER_SECOND, 1, 0, 0].map(u32::to_le_bytes).as_flattened());
        Ok(Self { child, log, path: path.to_owned(), header, next_ms: 0 })
    }

    pub fn write(&mut self, rgba: &[u8], t_us: i64) -> Result<(), Failure> {
        let stamp_ms = (t_us / 1000).max(self.next_ms);
        self.next_ms = stamp_ms + 1;
        let mut header = std::mem::take(&mut self.header);
        header.extend((rgba.len() as u32).to_le_bytes());
        header.extend(stamp_ms.to_le_bytes());
        let Some(input) = &mut self.child.stdin else { return Ok(()) };
        // A closed pipe means that ffmpeg has gone, and its log says why.
        input.write_all(&header).and_then(|()| input.write_all(rgba)).or_else(|error| {
            self.finish()?;
            Err(self.failure(&error.to_string()))
        })
    }

    pub fn finish(&mut self) -> Result<(), Failure> {
        let status = self.child.wait().map_err(Failure::internal)?;
        // ffmpeg can exit with success after failing to write the end of a file.
        match self.log.take().and_then(|log| log.join().ok()).filter(|line| !line.is_empty()) {
            Some(problem) => Err(self.failure(&problem)),
            None if status.success() => Ok(()),
            None => Err(self.failure(&status.to_string())),
        }
    }

    fn failure(&self, cause: &str) -> Failure {
        let path = self.path.display();
        Failure::new(
            Code::Decoder,
            format!("{path} could not be written ({cause}). Check the path and the disk."),
        )
    }
}

impl Drop for Encoder {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
