//! What makes two pictures' descriptions near or far.

use sentinel_core::appearance::describe;
use sentinel_core::bitmap::{Bitmap, Layout, Matrix, Shape};
use sentinel_core::picture::Rect;

const RED: [u8; 3] = [200, 40, 40];
const GREY: [u8; 3] = [88, 88, 88];

/// A light wall, with a square at `left` that takes a hundredth of the picture.
fn wall(side: usize, left: usize, colour: [u8; 3]) -> Bitmap {
    let is_inside = |n: usize| n % side * 10 / side == left && n / side * 10 / side == 4;
    let colours = (0..side * side).map(|n| if is_inside(n) { colour } else { [150; 3] });
    let bytes = colours.flat_map(|[r, g, b]| [r, g, b, 0]);
    Bitmap::new(Shape::new(side, side, Layout::Rgba).unwrap(), bytes.collect())
}

fn distance(a: &Bitmap, b: &Bitmap, bounds: Rect) -> f32 {
    let (a, b) = (describe(&a.picture(), bounds), describe(&b.picture(), bounds));
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

#[test]
fn a_new_colour_counts_for_far_more_than_a_new_place() {
    let square = |left, colour| wall(200, left, colour);
    let moved = distance(&square(1, RED), &square(7, RED), Rect::WHOLE);
    let recoloured = distance(&square(1, RED), &square(1, GREY), Rect::WHOLE);
    assert!(moved > 0.005 && recoloured > 5.0 * moved, "{moved} {recoloured}");
}

#[test]
fn size_changes_nothing() {
    assert!(distance(&wall(200, 1, RED), &wall(900, 1, RED), Rect::WHOLE) < 0.001);
}

#[test]
fn only_what_is_within_the_bounds_counts() {
    let (red, grey) = (wall(200, 1, RED), wall(200, 1, GREY));
    let half = |x| Rect { x, width: 0.5, ..Rect::WHOLE };
    assert!(distance(&red, &grey, half(0.5)) < 1e-6);
    assert!(distance(&red, &grey, half(0.0)) > distance(&red, &grey, Rect::WHOLE));
}

#[test]
fn the_smallest_and_the_oddest_pictures_are_described() {
    for (width, height, byte) in [(1, 1, 255), (3, 5, 0), (1001, 1, 255)] {
        let shape =
            Shape::new(width, height, Layout::Yuv420 { matrix: Matrix::Bt601, full_range: true }).unwrap();
        let bitmap = Bitmap::new(shape, vec![byte; shape.byte_count()]);
        assert!(describe(&bitmap.picture(), Rect::WHOLE).iter().all(|value| value.is_finite()));
    }
}
