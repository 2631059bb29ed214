//! Why an input stopped or a picture could not be made, in words fit for the user.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{fmt, io};

/// The kind of a [`Failure`], for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// There is no such file.
    NotFound,
    /// The file is there but cannot be read.
    Unreadable,
    /// The bytes hold no video.
    NotVideo,
    /// The bytes hold no still image.
    NotImage,
    /// The end of the file is missing.
    Truncated,
    /// Past a stated limit.
    TooLarge,
    /// ffmpeg is missing or too old.
    NoFfmpeg,
    /// The capture program is missing, or was built without this source.
    NoCapture,
    /// There is no display that can be captured.
    NoDisplay,
    /// There is no such webcam or monitor.
    NoDevice,
    /// Another program holds the webcam.
    Busy,
    /// The system forbids the capture.
    Permission,
    /// Frames stopped coming.
    Stalled,
    /// A network camera is away, or hung up.
    Unreachable,
    /// The camera refused the user name or password.
    Login,
    /// The camera answered, but not with its stream.
    Refused,
    /// The hardware decoder that was asked for cannot be used.
    Hardware,
    /// The decoder or the driver gave up.
    Decoder,
    /// An argument makes no sense.
    Invalid,
    /// A fault in Sentinel itself.
    Internal,
}

const NAMES: [(Code, &str); 20] = [
    (Code::NotFound, "not-found"),
    (Code::Unreadable, "unreadable"),
    (Code::NotVideo, "not-video"),
    (Code::NotImage, "not-image"),
    (Code::Truncated, "truncated"),
    (Code::TooLarge, "too-large"),
    (Code::NoFfmpeg, "no-ffmpeg"),
    (Code::NoCapture, "no-capture"),
    (Code::NoDisplay, "no-display"),
    (Code::NoDevice, "no-device"),
    (Code::Busy, "busy"),
    (Code::Permission, "permission"),
    (Code::Stalled, "stalled"),
    (Code::Unreachable, "unreachable"),
    (Code::Login, "login"),
    (Code::Refused, "refused"),
    (Code::Hardware, "hardware"),
    (Code::Decoder, "decoder"),
    (Code::Invalid, "invalid"),
    (Code::Internal, "internal"),
];

impl Code {
    /// The stable name that callers see.
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(code, _)| *code == self).map_or("internal", |(_, name)| name)
    }

    /// The inverse of [`Code::name`].
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, known)| *known == name).map(|(code, _)| *code)
    }
}

/// A code, and one plain line that gives the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The kind of failure.
    pub code: Code,
    /// The cause and the fix, for the user.
    pub message: String,
}

impl Failure {
    /// Control characters are blanked: file names and other programs' output end up in messages.
    pub fn new(code: Code, message: impl AsRef<str>) -> Self {
        Self { code, message: message.as_ref().replace(char::is_control, " ") }
    }

    /// A fault in Sentinel itself, which no input should be able to cause.
    pub fn internal(cause: impl fmt::Display) -> Self {
        Self::new(Code::Internal, format!("Sentinel hit an internal error ({cause}). Please report it."))
    }

    pub(crate) fn no_thread(error: &io::Error) -> Self {
        let message = format!("The system refused a new thread ({error}). Close other programs and retry.");
        Self::new(Code::Internal, message)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}

/// Runs `work`, turning a panic into a failure so that it cannot take the host process down.
///
/// # Errors
/// Whatever `work` returns, or [`Code::Internal`].
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Err(Failure::internal(text.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("a panic")))
    })
}
