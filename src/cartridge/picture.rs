//! Pixels as PNG files.

/// A PNG file of `rgb`, which holds three bytes for each of `width` times `height` pixels.
pub fn encode_png(width: u32, height: u32, rgb: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgb));
    written.expect("a picture of the right size can be written to memory");
    file
}
