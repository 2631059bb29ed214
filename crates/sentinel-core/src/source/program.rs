//! Webcams, screens and windows, read from the capture program.

use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

use super::child::{Process, Stopper};
use super::wire::{Header, read_header};
use super::{Sample, Source};
use crate::bitmap::Bitmap;
use crate::failure::{Code, Failure};

const REBUILD: &str = "Run `npm run setup` to build it.";

pub(super) fn open(
    program: &Path,
    kind: &str,
    words: impl IntoIterator<Item = impl ToString>,
    stopper: &Stopper,
) -> Result<Box<dyn Source>, Failure> {
    let mut command = Command::new(program);
    command.arg(kind).args(words.into_iter().map(|word| word.to_string()));
    let last_line = Arc::new(Mutex::new(String::new()));
    let log = Arc::clone(&last_line);
    let process = Process::spawn(command, stopper, move |line| {
        line.clone_into(&mut log.lock().unwrap_or_else(PoisonError::into_inner));
    })
    .map_err(|error| {
        let message = format!("The capture program {} did not start ({error}). {REBUILD}", program.display());
        Failure::new(Code::NoCapture, message)
    })?;
    Ok(Box::new(Program { process, last_line, may_repeat: kind != "camera", is_waiting: false }))
}

/// A line for each device. Empty if they cannot be listed.
pub(super) fn list(program: &Path, what: &str, stopper: &Stopper) -> String {
    let mut command = Command::new(program);
    command.args(["list", what]);
    Process::spawn(command, stopper, |_| ()).and_then(io::read_to_string).unwrap_or_default()
}

struct Program {
    process: Process,
    last_line: Arc<Mutex<String>>,
    may_repeat: bool,
    is_waiting: bool,
}

impl Program {
    fn explain(&mut self, error: &io::Error) -> Failure {
        if error.kind() == io::ErrorKind::InvalidData {
            let message = format!("The capture program belongs to another version of Sentinel. {REBUILD}");
            return Failure::new(Code::NoCapture, message);
        }
        let status = self.process.wait().map(|status| status.to_string()).unwrap_or_default();
        let line = self.last_line.lock().unwrap_or_else(PoisonError::into_inner);
        if line.contains("error while loading shared libraries") {
            let message =
                format!("A system library is missing ({line}). Install the system package that has it.");
            return Failure::new(Code::NoCapture, message);
        }
        let cause = if line.is_empty() { &status } else { &*line };
        Failure::new(
            Code::Decoder,
            format!("Capture stopped ({cause}). Check that the device is still there."),
        )
    }
}

impl Source for Program {
    fn read(&mut self, spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        let header = read_header(&mut self.process).map_err(|error| self.explain(&error))?;
        self.is_waiting = header == Header::Waiting;
        let bitmap = match header {
            Header::Failed(failure) => return Err(failure),
            Header::Same | Header::Waiting => None,
            Header::Frame(shape) => {
                let bytes = self.process.read_bytes(shape.byte_count(), spare);
                Some(Bitmap::new(shape, bytes.map_err(|error| self.explain(&error))?))
            }
        };
        Ok(Some(Sample { pts_us: None, bitmap, is_key: true }))
    }

    fn may_repeat(&self) -> bool {
        self.may_repeat
    }

    fn is_waiting(&self) -> bool {
        self.is_waiting
    }
}
