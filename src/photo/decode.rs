//! JPEG, PNG and WebP files to pixels.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::raster::{Colour, shrinkage};
use crate::base::Error;

/// The most pixels that a picture may have. It admits the 50-megapixel cameras of phones.
const MAX_PIXELS: usize = 52_000_000;

/// Nothing smaller can hold a grid.
const MIN_SIDE: usize = 40;

/// A larger picture is shrunk to about this many pixels as soon as it is decoded.
const KEPT_PIXELS: usize = 4_000_000;

/// A picture, and the factor by which it was shrunk.
type Decoded = Result<(Colour, usize), Error>;

fn decoder(start: &[u8]) -> Option<fn(&[u8]) -> Decoded> {
    match start {
        [0xff, 0xd8, 0xff, ..] => Some(jpeg),
        [0x89, b'P', b'N', b'G', ..] => Some(png),
        [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => Some(webp),
        _ => None,
    }
}

/// Whether a file starts as a JPEG, a PNG or a WebP does.
pub(crate) fn is_picture(start: &[u8]) -> bool {
    decoder(start).is_some()
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    decoder(bytes).ok_or_else(|| Error::new("this is not a JPEG, PNG or WebP picture"))?(bytes)
}

fn damaged(cause: impl Display) -> Error {
    let cause = cause.to_string();
    let cause = cause.trim().trim_matches(['"', '.']);
    Error::new(format!("the picture is damaged: {cause}"))
}

fn check_size(width: usize, height: usize) -> Result<(), Error> {
    let fault = if width.saturating_mul(height) > MAX_PIXELS {
        format!("over the limit of {} million", MAX_PIXELS / 1_000_000)
    } else if width.min(height) < MIN_SIDE * shrinkage(width.max(1), height.max(1), KEPT_PIXELS) {
        "too few to show a grid".into()
    } else {
        return Ok(());
    };
    Err(Error::new(format!(
        "the picture has {width} by {height} pixels, {fault}"
    )))
}

fn jpeg(bytes: &[u8]) -> Decoded {
    // Without strict mode, the missing part of a file that was cut short is painted grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    kept(&decoder.decode().map_err(damaged)?, width, height)
}

fn png(bytes: &[u8]) -> Decoded {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let (width, height) = (frame.width as usize, frame.height as usize);
    check_size(width, height)?;
    kept(&samples[..frame.buffer_size()], width, height)
}

fn webp(bytes: &[u8]) -> Decoded {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut samples).map_err(damaged)?;
    kept(&samples, width as usize, height as usize)
}

/// Shrinks grey or colour samples, and lays them on white if they have transparency.
fn kept(samples: &[u8], width: usize, height: usize) -> Decoded {
    let factor = shrinkage(width, height, KEPT_PIXELS);
    let on_white =
        |value: u8, alpha: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
    let picture = match samples.len() / (width * height) {
        1 => Colour::shrunk_from(samples.as_chunks().0, width, factor, |[grey]| [grey; 3]),
        2 => Colour::shrunk_from(samples.as_chunks().0, width, factor, |[grey, alpha]| {
            [on_white(grey, alpha); 3]
        }),
        3 => Colour::shrunk_from(samples.as_chunks().0, width, factor, |colour| colour),
        4 => Colour::shrunk_from(samples.as_chunks().0, width, factor, |[r, g, b, alpha]| {
            [r, g, b].map(|value| on_white(value, alpha))
        }),
        _ => return Err(damaged("its pixels do not match its size")),
    };
    Ok((picture, factor))
}

/// A square picture as a PNG file.
pub(super) fn encode(picture: &Colour) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(picture.pixels.as_flattened()))
        .expect("the pixels match the size, and memory takes any write");
    file
}
