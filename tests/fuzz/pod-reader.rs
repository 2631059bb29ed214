//! Prints what the capture program reads from each line of its input, which holds a PipeWire POD as numbers.

#[allow(dead_code, reason = "only the reader is called")]
#[path = "../../crates/sentinel-capture/src/wayland/pod.rs"]
mod pod;

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let words: Vec<u32> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        match pod::read_format(&words) {
            Some(format) => println!("{} {} {}", format.width_px, format.height_px, format.pixel_bytes),
            None => println!("none"),
        }
    }
}
