//! Stills in, photos out.

use std::fs;

use sentinel_core::bitmap::{Bitmap, Layout, Shape};
use sentinel_core::failure::Code;
use sentinel_core::photo::{MAX_IMAGE_BYTES, Options, compose_sheet, decode_still, jpeg};
use sentinel_core::picture::Rect;

use crate::support::{Folder, assert_colour, size};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn halves(width: usize, height: usize, left: [u8; 3], right: [u8; 3]) -> Bitmap {
    let colours = (0..width * height).map(|n| if n % width < width / 2 { left } else { right });
    let bytes = colours.flat_map(|[r, g, b]| [r, g, b, 255]).collect();
    Bitmap::new(Shape::new(width, height, Layout::Rgba).unwrap(), bytes)
}

fn photo(bitmap: &Bitmap, options: Options) -> Bitmap {
    decode_still(&jpeg(bitmap, options).unwrap()).unwrap()
}

#[test]
fn photos_are_cropped_then_shrunk_but_never_enlarged() {
    let bitmap = halves(400, 100, RED, BLUE);
    let within = |max_side_px| Options { max_side_px, ..Options::default() };
    assert_eq!(
        [4000, 100, 1].map(|side| size(&photo(&bitmap, within(side)))),
        [(400, 100), (100, 25), (1, 1)]
    );
    let right =
        photo(&bitmap, Options { crop: Rect { x: 0.5, y: 0.0, width: 0.9, height: 1.0 }, ..within(50) });
    assert_eq!(size(&right), (50, 25));
    assert_colour(&right, (0.0, 0.5), BLUE);
}

#[test]
fn every_kind_of_still_is_read() {
    let folder = Folder::new();
    let kinds = [
        "rgba.png",
        "pal8.png",
        "gray.png",
        "rgb48be.png",
        "ya16be.png",
        "pal8.gif",
        "bgra.webp",
        "bgr24.bmp",
        "rgb24.tiff",
        "yuvj444p.jpg",
    ];
    for name in kinds {
        let (format, _) = name.split_once('.').unwrap();
        let path = folder.clip(
            name,
            "color=white:s=64x64,format=rgb24,scale=33:7",
            &format!("-frames:v 1 -pix_fmt {format}"),
        );
        let bitmap = decode_still(&fs::read(path).unwrap()).unwrap();
        assert_eq!(size(&bitmap), (33, 7), "{name}");
        assert_colour(&bitmap, (0.5, 0.5), [255; 3]);
    }
}

#[test]
fn transparency_is_laid_on_white() {
    let folder = Folder::new();
    let path = folder.clip("a.png", "color=black@0.25:s=2x2,format=rgba", "-frames:v 1");
    assert_colour(&decode_still(&fs::read(path).unwrap()).unwrap(), (0.5, 0.5), [191; 3]);
}

#[test]
fn exif_orientation_is_obeyed() {
    let plain = jpeg(&halves(64, 32, RED, BLUE), Options::default()).unwrap();
    let quarter_turn_clockwise =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let bitmap = decode_still(&[&plain[..2], quarter_turn_clockwise, &plain[2..]].concat()).unwrap();
    assert_eq!(size(&bitmap), (32, 64));
    assert_colour(&bitmap, (0.5, 0.1), RED);
}

#[test]
fn bad_and_oversized_stills_are_refused() {
    let code = |bytes: &[u8]| decode_still(bytes).unwrap_err().code;
    let mut bytes = jpeg(&halves(64, 32, RED, BLUE), Options::default()).unwrap();
    assert_eq!([code(b""), code(b"<html>Log in</html>"), code(&bytes[..100])], [Code::NotImage; 3]);
    let sides = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap() + 5;
    bytes[sides..sides + 4].copy_from_slice(&[9000_u16.to_be_bytes(); 2].concat());
    assert_eq!([code(&bytes), code(&vec![0; MAX_IMAGE_BYTES + 1])], [Code::TooLarge; 2]);
}

#[test]
fn a_sheet_reads_left_to_right_and_keeps_proportions() {
    let tile = |width, colour| jpeg(&halves(width, 32, colour, colour), Options::default()).unwrap();
    let tiles = [tile(64, RED), tile(64, BLUE), tile(32, RED)];
    let sheet = decode_still(&compose_sheet(&tiles, 2, 128).unwrap()).unwrap();
    assert_eq!(size(&sheet), (256, 128));
    for (point, colour) in
        [((0.25, 0.25), RED), ((0.75, 0.25), BLUE), ((0.25, 0.75), RED), ((0.02, 0.75), [0; 3])]
    {
        assert_colour(&sheet, point, colour);
    }
    assert_eq!(compose_sheet(&[], 2, 128).unwrap_err().code, Code::Invalid);
    assert_eq!(compose_sheet(&tiles, 2, usize::MAX).unwrap_err().code, Code::TooLarge);
}
