//! Says why a stream stopped. None of ffmpeg's own words are passed on, since they quote the URL.

use super::diagnosis::INSTALL;
use crate::failure::{Code, Failure};

const LOGIN: &str = "The camera refused the login. Check the user name and password.";
const GONE: &str = "The camera closed the connection. Check that it is on and connected.";

/// Phrases in ffmpeg's warnings and errors, with their causes, in order of precedence.
const CAUSES: [(&[&str], Code, &str); 12] = [
    (
        &["Unrecognized option", "No such filter", "unknown keyword"],
        Code::NoFfmpeg,
        "This ffmpeg is too old.",
    ),
    (&["Protocol not found"], Code::NoFfmpeg, "This ffmpeg was built without the camera's protocol."),
    (
        &["exceeds specified max pixel count"],
        Code::TooLarge,
        "The stream's frames are over the limit of 64 megapixels. Choose a smaller stream.",
    ),
    (
        &["401 Unauthorized", "403 Forbidden", "authorization failed", "uthentication failed"],
        Code::Login,
        LOGIN,
    ),
    (
        &["certificate"],
        Code::Refused,
        "The camera's certificate is not trusted. If it is the camera's own, set verify_tls to false.",
    ),
    (
        &["illegal or unsupported version", "unsupported protocol", "TLS fatal alert"],
        Code::Refused,
        "This ffmpeg and the camera have no version of TLS in common. Update the camera's firmware.",
    ),
    // A relay says this too, for as long as its camera is away.
    (
        &["404 Not Found", "404 Stream Not Found"],
        Code::Unreachable,
        "There is no stream at this path (404). Check the URL, and that the camera is sending.",
    ),
    (
        &["Connection refused", "No route to host", "is unreachable", "Failed to resolve", "timed out"],
        Code::Unreachable,
        "The camera cannot be reached. Check its address and port, and that it is on.",
    ),
    (
        &["Address already in use", "bind failed"],
        Code::Busy,
        "Another program is listening on this port. Close it, or choose another port.",
    ),
    (
        &["not found for input stream", "no decoder found"],
        Code::Decoder,
        "This ffmpeg has no decoder for the camera's video. Install a fuller build, or set the camera to H.264.",
    ),
    (
        &["not on whitelist", "Unsafe file name"],
        Code::Refused,
        "The stream points outside itself, at a file or another protocol. Check the URL.",
    ),
    (
        &["matches no streams", "input: Invalid data found"],
        Code::NotVideo,
        "The address sends no video. Check the URL.",
    ),
];

#[derive(Default)]
pub(super) struct StreamDiagnosis {
    cause: Option<usize>,
    /// The camera described its stream, and then would not send it as asked.
    is_setup_refused: bool,
}

impl StreamDiagnosis {
    pub fn note(&mut self, problem: &str) {
        let found = CAUSES.iter().position(|(signs, ..)| signs.iter().any(|sign| problem.contains(sign)));
        self.cause = found.into_iter().chain(self.cause).min();
        self.is_setup_refused |= problem.contains("method SETUP failed") && !problem.contains("failed: 401");
    }

    /// Whether an RTSP camera that gave no frame may only have refused the transport. Some do so by hanging up, or
    /// by a reply that makes no sense.
    pub fn may_be_transport(&self) -> bool {
        self.is_setup_refused || self.cause.is_none_or(|cause| CAUSES[cause].1 == Code::NotVideo)
    }

    /// Why the stream stopped. Once it has given frames, earlier errors are ignored, since they did not stop
    /// it.
    pub fn conclude(&self, has_frames: bool) -> Failure {
        match self.cause.filter(|_| !has_frames).map(|cause| CAUSES[cause]) {
            Some((_, Code::NoFfmpeg, message)) => {
                Failure::new(Code::NoFfmpeg, format!("{message} {INSTALL}"))
            }
            Some((_, code, message)) => Failure::new(code, message),
            None => Failure::new(Code::Unreachable, GONE),
        }
    }
}
