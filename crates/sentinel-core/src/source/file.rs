//! Files on disk: recordings go to ffmpeg, and a still image is a recording of one frame.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use image::ImageFormat;

use super::ffmpeg::Decoder;
use super::{FileInput, ReadOptions, Sample, Source, Stopper};
use crate::bitmap::Bitmap;
use crate::failure::{Code, Failure};
use crate::photo::{MAX_IMAGE_BYTES, decode_still};

pub(super) fn open(
    input: &FileInput,
    read_options: ReadOptions,
    stopper: &Stopper,
) -> Result<Box<dyn Source>, Failure> {
    let path = &input.path;
    let unreadable = |error| explain(path, &error);
    // Checked before opening, which would block for ever on a named pipe.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        let message = format!("{} is a folder or a device, not a file. Give a video file.", path.display());
        return Err(Failure::new(Code::Unreadable, message));
    }
    if metadata.len() == 0 {
        let message = format!("{} is empty. Record or copy it again.", path.display());
        return Err(Failure::new(Code::NotVideo, message));
    }
    let mut file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    file.by_ref().take(32).read_to_end(&mut bytes).map_err(unreadable)?;
    if is_still(path, &bytes) {
        file.take(MAX_IMAGE_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        return open_still(&bytes, input.looped, read_options)
            .map_err(|failure| Failure::new(failure.code, format!("{}: {failure}", path.display())));
    }
    let decoder = Decoder::of_file(input, read_options, stopper)?;
    Ok(Box::new(Recording { decoder, input: input.clone(), read_options, stopper: stopper.clone() }))
}

pub(super) fn open_still(
    bytes: &[u8],
    looped: bool,
    read_options: ReadOptions,
) -> Result<Box<dyn Source>, Failure> {
    let step_us = 1_000_000 / i64::from(read_options.frames_per_second);
    Ok(Box::new(Still { bitmap: Some(decode_still(bytes)?), looped, pts_us: -step_us, step_us }))
}

/// Whether a file is one still image. A GIF may be animated, and a file that starts like a JPEG may be Motion
/// JPEG.
fn is_still(path: &Path, head: &[u8]) -> bool {
    let is_motion_jpeg = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("mjpeg") || end.eq_ignore_ascii_case("mjpg"));
    match image::guess_format(head) {
        Ok(ImageFormat::Jpeg) => !is_motion_jpeg,
        Ok(ImageFormat::Png | ImageFormat::WebP | ImageFormat::Bmp | ImageFormat::Tiff) => true,
        _ => false,
    }
}

fn explain(path: &Path, error: &io::Error) -> Failure {
    let path = path.display();
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            Failure::new(Code::NotFound, format!("There is no file at {path}. Check the path."))
        }
        io::ErrorKind::PermissionDenied => {
            Failure::new(Code::Unreadable, format!("This user may not read {path}. Check its permissions."))
        }
        _ => Failure::new(
            Code::Unreadable,
            format!("{path} cannot be read ({error}). Check the path and disk."),
        ),
    }
}

struct Recording {
    decoder: Decoder,
    input: FileInput,
    read_options: ReadOptions,
    stopper: Stopper,
}

impl Source for Recording {
    fn read(&mut self, spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        match self.decoder.read(spare)? {
            // A fresh decoder, because ffmpeg's own looping needs a format that it can seek in.
            None if self.input.looped => {
                self.decoder = Decoder::of_file(&self.input, self.read_options, &self.stopper)?;
                self.decoder.read(spare)
            }
            sample => Ok(sample),
        }
    }

    fn duration_us(&self) -> Option<i64> {
        self.decoder.duration_us()
    }
}

struct Still {
    bitmap: Option<Bitmap>,
    looped: bool,
    pts_us: i64,
    step_us: i64,
}

impl Source for Still {
    fn read(&mut self, _spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        let bitmap = self.bitmap.take();
        self.pts_us += self.step_us;
        Ok((bitmap.is_some() || self.looped).then_some(Sample {
            pts_us: Some(self.pts_us),
            bitmap,
            is_key: true,
        }))
    }

    fn may_repeat(&self) -> bool {
        true
    }
}
