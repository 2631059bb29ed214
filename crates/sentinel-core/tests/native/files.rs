//! Recordings arrive whole, upright, on time and in their true colours.

use std::fs;

use sentinel_core::source::{Decoding, FileInput};

use crate::support::{Folder, assert_colour, file, play, play_input, size};

const RED_LEFT_OF_BLUE: &str = "color=blue:s=64x32:r=5:d=1,drawbox=w=32:h=32:c=red:t=fill";

#[test]
fn fast_video_is_thinned_and_slow_video_is_not() {
    let folder = Folder::new();
    for (index, (rate, count)) in
        [("30", 20), ("30000/1001", 20), ("25", 20), ("5", 20), ("3", 12)].iter().enumerate()
    {
        for container in ["mp4", "mkv"] {
            let clip =
                folder.clip(&format!("{index}.{container}"), &format!("testsrc=s=64x48:r={rate}:d=4"), "");
            let played = play(&clip);
            assert_eq!((played.frames.len(), played.failure), (*count, None), "{rate} {container}");
        }
    }
}

#[test]
fn slow_video_with_jitter_loses_no_frame() {
    let folder = Folder::new();
    let graph = r"testsrc=s=64x48:r=5:d=1,settb=1/1000,setpts=PTS-20*mod(N\,2)";
    let clip = folder.clip("a.mkv", graph, "-fps_mode passthrough -enc_time_base 1/1000");
    assert_eq!(play(&clip).times_ms(), [0, 180, 400, 580, 800]);
}

#[test]
fn times_follow_a_falling_frame_rate() {
    let folder = Folder::new();
    let graph = r"testsrc=s=64x48:r=30:d=4,select=lt(n\,30)+not(mod(n\,30))";
    let clip = folder.clip("a.mkv", graph, "-fps_mode passthrough");
    assert_eq!(play(&clip).times_ms(), [0, 200, 400, 600, 800, 1000, 2000, 3000]);
}

#[test]
fn times_count_from_the_start_whatever_the_container() {
    let folder = Folder::new();
    for name in ["a.ts", "a.avi", "a.webm", "a.flv", "a.mov", "a.gif", "a.y4m"] {
        let clip = folder.clip(name, RED_LEFT_OF_BLUE, "");
        assert_eq!(play(&clip).times_ms(), [0, 200, 400, 600, 800], "{name}");
    }
}

#[test]
fn a_rotation_tag_is_obeyed() {
    let folder = Folder::new();
    let mut bytes = fs::read(folder.clip("flat.mp4", RED_LEFT_OF_BLUE, "")).unwrap();
    // The track's matrix is patched, because each ffmpeg version writes it by another option.
    let matrix = bytes.windows(4).position(|name| name == b"tkhd").unwrap() + 44;
    let quarter_turn_clockwise = [0, 0x1_0000, 0, -0x1_0000, 0_i32].map(i32::to_be_bytes).concat();
    bytes[matrix..matrix + 20].copy_from_slice(&quarter_turn_clockwise);
    let bitmap = &play(&folder.write("turned.mp4", bytes)).frames[0].bitmap;
    assert_eq!(size(bitmap), (32, 64));
    assert_colour(bitmap, (0.5, 0.2), [255, 0, 0]);
    assert_colour(bitmap, (0.5, 0.8), [0, 0, 255]);
}

#[test]
fn odd_and_tiny_sizes_keep_their_frames_in_step() {
    let folder = Folder::new();
    for (width, height) in [(33, 17), (1, 1)] {
        let graph = format!("color=red:s=64x64:r=5:d=1,format=yuv444p,scale={width}:{height},setsar=1");
        let played = play(&folder.clip(&format!("{width}.mkv"), &graph, "-c:v ffv1"));
        assert_eq!((played.frames.len(), size(&played.frames[4].bitmap)), (5, (width, height)));
        assert_colour(&played.frames[4].bitmap, (1.0, 1.0), [255, 0, 0]);
    }
}

#[test]
fn a_change_of_resolution_is_followed() {
    let folder = Folder::new();
    let part = |name, graph| fs::read(folder.clip(name, graph, "-c:v libx264 -bf 0")).unwrap();
    let parts = [part("a.ts", "color=red:s=64x48:r=5:d=2"), part("b.ts", "color=blue:s=160x90:r=5:d=2")];
    let played = play(&folder.write("both.ts", parts.concat()));
    assert_eq!(played.failure, None);
    assert_eq!(played.times_ms(), (0..20).map(|n| n * 200).collect::<Vec<_>>());
    assert_eq!([9, 10].map(|index| size(&played.frames[index].bitmap)), [(64, 48), (160, 90)]);
    assert_colour(&played.frames[19].bitmap, (0.5, 0.5), [0, 0, 255]);
}

#[test]
fn colours_are_true_in_every_range_and_matrix() {
    let folder = Folder::new();
    let cases = [
        ("bt601", "smpte170m", "tv", "yuv420p"),
        ("bt709", "bt709", "tv", "yuv420p"),
        ("bt709", "bt709", "pc", "yuvj420p"),
        ("bt601", "bt470bg", "pc", "yuvj422p"),
        ("bt709", "bt709", "tv", "yuv444p"),
        ("bt709", "bt709", "pc", "yuv420p10le"),
        ("bt2020", "bt2020nc", "tv", "yuv420p10le"),
    ];
    for (index, (matrix, tag, range, format)) in cases.into_iter().enumerate() {
        let graph = format!(
            "color=0x20c8e6:s=64x48:r=5:d=0.4,format=rgb24,scale=out_color_matrix={matrix}:out_range={range},format={format}"
        );
        let tags = format!("-c:v libx264 -qp 0 -colorspace {tag} -color_range {range}");
        println!("{matrix} {range} {format}");
        let played = play(&folder.clip(&format!("{index}.mkv"), &graph, &tags));
        assert_colour(&played.frames[0].bitmap, (0.5, 0.5), [0x20, 0xc8, 0xe6]);
    }
}

#[test]
fn pixels_that_are_not_square_are_stretched() {
    let folder = Folder::new();
    let cases =
        [("2/1", (128, 32)), ("1/2", (64, 64)), ("100/99", (64, 32)), ("0", (64, 32)), ("50/1", (64, 32))];
    for (index, (ratio, expected)) in cases.into_iter().enumerate() {
        let clip = folder.clip(&format!("{index}.mkv"), &format!("{RED_LEFT_OF_BLUE},setsar={ratio}"), "");
        let bitmap = &play(&clip).frames[0].bitmap;
        assert_eq!(size(bitmap), expected, "{ratio}");
        assert_colour(bitmap, (0.4, 0.5), [255, 0, 0]);
        assert_colour(bitmap, (0.6, 0.5), [0, 0, 255]);
    }
}

#[test]
fn cover_art_is_not_taken_for_the_video() {
    let folder = Folder::new();
    folder.clip("cover.png", "color=green:s=200x200", "-frames:v 1");
    folder.clip("plain.mp4", RED_LEFT_OF_BLUE, "");
    let clip =
        folder.make("a.mp4", "-i cover.png -i plain.mp4 -map 0 -map 1 -c copy -disposition:0 attached_pic");
    let played = play(&clip);
    assert_eq!((played.frames.len(), size(&played.frames[0].bitmap)), (5, (64, 32)));
}

#[test]
fn awkward_names_are_only_names() {
    let folder = Folder::new();
    let bytes = fs::read(folder.clip("a.mp4", RED_LEFT_OF_BLUE, "")).unwrap();
    for name in
        ["-i", "pipe:0", "a b'c\"%03d*.mp4", "partial file.mp4", "größe 猫.MP4", "a\n[error] partial file"]
    {
        let played = play(&folder.write(name, &bytes));
        assert_eq!((played.frames.len(), played.failure), (5, None), "{name}");
    }
}

#[test]
fn a_loop_carries_the_timeline_on() {
    let folder = Folder::new();
    let clip = folder.clip("a.mp4", "testsrc=s=64x48:r=5:d=0.6", "");
    let played = play_input(FileInput { looped: true, ..file(&clip) }, 8);
    assert_eq!(played.times_ms(), [0, 200, 400, 600, 800, 1000, 1200, 1400]);
    assert_eq!(played.frames[0].bitmap, played.frames[6].bitmap);
}

#[test]
fn key_frames_can_be_read_alone() {
    let folder = Folder::new();
    let clip = folder.clip("a.mp4", "testsrc=s=64x48:r=10:d=6", "-g 20 -sc_threshold 0");
    let decoding = Decoding { keyframes: true, hardware: None };
    assert_eq!(play_input(FileInput { decoding, ..file(&clip) }, 99).times_ms(), [0, 2000, 4000]);
}

#[test]
fn a_still_image_is_one_frame() {
    let folder = Folder::new();
    let played = play(&folder.clip("a.jpg", RED_LEFT_OF_BLUE, "-frames:v 1"));
    assert_eq!((played.times_ms(), played.failure), (vec![0], None));
}
