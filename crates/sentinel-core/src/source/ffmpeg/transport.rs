//! How an RTSP camera sends its video.

use super::stream_diagnosis::StreamDiagnosis;
use crate::source::{Stopper, StreamInput};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Transport {
    /// It loses no packets and passes firewalls, so it is tried first.
    Tcp,
    Udp,
}

/// A second try over UDP. ffmpeg makes one by itself only if a camera refuses TCP with the status 461.
pub(super) struct UdpFallback {
    pub input: StreamInput,
    pub stopper: Stopper,
}

impl UdpFallback {
    /// `None` unless `transport` is the first try at an RTSP camera.
    pub fn of(input: &StreamInput, transport: Transport, stopper: &Stopper) -> Option<Self> {
        (transport == Transport::Tcp && input.url.starts_with("rtsp:"))
            .then(|| Self { input: input.clone(), stopper: stopper.clone() })
    }

    /// Whether to make it, after a first try that gave no frame.
    pub fn is_due(&self, diagnosis: &StreamDiagnosis) -> bool {
        diagnosis.may_be_transport() && !self.stopper.is_stopped()
    }
}
