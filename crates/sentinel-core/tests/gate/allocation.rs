//! After the first frame of a size, the gate asks for no memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use sentinel_core::gate::{Region, SceneKind};

use crate::player::{BLUE, Canvas, Format, TestFrame, gate, rect, walker};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises hold for this call too.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: `memory` came from `System`, with this layout.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

#[test]
fn no_frame_allocates_whatever_it_shows() {
    for (kind, format) in [(SceneKind::Camera, Format::Yuv420), (SceneKind::Screen, Format::Bgra)] {
        let mut gate = gate(kind, 0.5);
        let regions: Vec<_> =
            (0..50).map(|id| Region { id, bounds: rect(id as f32 / 100.0, 0.0, 0.5, 1.0) }).collect();
        gate.watch(&regions);
        let mut wakes = 0;
        for frame in 0..400 {
            let mut canvas = Canvas::room(320, 180, frame / 20);
            match frame / 30 % 5 {
                1 => walker(&mut canvas, (frame % 30) as f32 / 20.0, BLUE),
                2 => canvas.light(0.5),
                3 => canvas.shift(frame as isize % 3, 1),
                _ => {}
            }
            let shot = TestFrame::of(&canvas, format, 0, if frame % 100 == 99 { 60.0 } else { 2.0 }, frame);
            let before = ALLOCATIONS.get();
            wakes += gate.observe(&shot.picture(), frame as i64 * 200_000).wakes.len();
            assert_eq!(ALLOCATIONS.get() > before, frame == 0, "{kind:?}, frame {frame}");
        }
        assert!(wakes > 300, "{wakes}");
    }
}
