//! Splits ffmpeg's output into frames. It is AVI, the simplest container that gives each frame's length.

use std::io::{self, Read};

/// The chunks that hold other chunks, after a four-byte name.
const LISTS: [&[u8]; 2] = [b"RIFF", b"LIST"];
/// The chunks that hold a frame of the first stream.
const FRAMES: [&[u8]; 2] = [b"00dc", b"00db"];

#[derive(Default)]
pub(super) struct Avi {
    /// Chunks are padded to an even length. The padding is read with the next chunk, since it may come late.
    padding: u64,
}

impl Avi {
    /// Reads up to the next frame's pixels, and returns their length. The caller must read them all.
    pub fn next_frame(&mut self, input: &mut impl Read) -> io::Result<usize> {
        let mut unwanted = self.padding;
        loop {
            io::copy(&mut input.take(unwanted), &mut io::sink())?;
            let mut header = [0; 8];
            input.read_exact(&mut header)?;
            let [name @ .., a, b, c, d] = header;
            let length = u64::from(u32::from_le_bytes([a, b, c, d]));
            // An empty frame only marks time.
            if FRAMES.contains(&&name[..]) && length > 0 {
                self.padding = length % 2;
                return Ok(length as usize);
            }
            unwanted = if LISTS.contains(&&name[..]) { 4 } else { length.next_multiple_of(2) };
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::source::fuzz::config;

    fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
        [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
    }

    fn frames_of(mut input: &[u8]) -> Vec<&[u8]> {
        let (mut avi, mut frames) = (Avi::default(), Vec::new());
        while let Some(frame) = avi.next_frame(&mut input).ok().and_then(|length| input.split_off(..length)) {
            frames.push(frame);
        }
        frames
    }

    fn bytes() -> impl Strategy<Value = Vec<u8>> {
        let piece =
            prop::sample::select(vec![&b"00dc"[..], b"LIST", b"\x01\0\0\0", b"\xff\xff\xff\xff", b"\0"]);
        prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn the_whole_frames_come_out_wherever_the_output_ends(
            frames in prop::collection::vec(bytes(), 0..5),
            junk in bytes(),
            end in 0..200_usize,
        ) {
            let mut output = [&b"RIFF\xff\xff\xff\xffAVI "[..], &chunk(b"JUNK", &junk), b"LIST\xff\xff\xff\xffmovi"].concat();
            let mut whole = Vec::new();
            for frame in &frames {
                whole.extend((!frame.is_empty() && output.len() + 8 + frame.len() <= end).then_some(&frame[..]));
                output.extend(chunk(b"00dc", frame));
            }
            output.truncate(end);
            prop_assert_eq!(frames_of(&output), whole);
        }

        #[test]
        fn any_bytes_end(output in bytes()) {
            prop_assert!(frames_of(&output).len() <= output.len() / 9);
        }
    }
}
