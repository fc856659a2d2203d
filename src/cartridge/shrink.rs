//! Scales a picture down.

use std::ops::Range;

/// A picture of `to` columns and rows, row by row. Each pixel is the mean of those that it covers
/// in a picture of `from` columns and rows, whose red, green and blue `pixel(x, y)` gives.
pub fn box_filter(
    from: [usize; 2],
    to: [usize; 2],
    pixel: impl Fn(usize, usize) -> [u8; 3],
) -> Vec<[u8; 3]> {
    let columns = boxes(from[0], to[0]);
    let mut means = Vec::with_capacity(to[0] * to[1]);
    for down in boxes(from[1], to[1]) {
        for across in &columns {
            let mut sums = [0_u32; 3];
            for y in down.clone() {
                for x in across.clone() {
                    for (sum, channel) in sums.iter_mut().zip(pixel(x, y)) {
                        *sum += u32::from(channel);
                    }
                }
            }
            let count = (across.len() * down.len()) as u32;
            means.push(sums.map(|sum| (sum / count) as u8));
        }
    }
    means
}

/// `length` pixels cut into `count` boxes, none of them empty.
fn boxes(length: usize, count: usize) -> Vec<Range<usize>> {
    let edge = |index: usize| index * length / count;
    (0..count).map(|index| edge(index)..edge(index + 1).max(edge(index) + 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pixel_is_the_mean_of_its_box_and_a_small_picture_is_repeated() {
        let ramp = |x: usize, y: usize| [10 * x as u8, 10 * y as u8, 255];
        assert_eq!(box_filter([5, 2], [2, 1], ramp), [[5, 5, 255], [30, 5, 255]]);
        assert_eq!(box_filter([2, 1], [4, 1], ramp), [0, 0, 10, 10].map(|red| [red, 0, 255]));
    }
}
