//! Unpacks gzip, turns UTF-16 into UTF-8, and names the files that are not text.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};
use flate2::read::MultiGzDecoder;
use itertools::Either;

type Sniffed<R> = Chain<Cursor<Vec<u8>>, R>;
type Unpacked<R> = Sniffed<Either<Sniffed<R>, Box<MultiGzDecoder<Sniffed<R>>>>>;
pub(crate) type Decoded<R> = Either<Unpacked<R>, Utf16<Unpacked<R>>>;

const CHUNK: usize = 8192;
const PICTURE: &str = match cfg!(feature = "photo") {
    true => "this is a picture of a kind that is not read: save it as JPEG, PNG or WebP",
    false => "this is a picture, not text: type the puzzle in, with . for each blank",
};
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF8", PICTURE),
    (b"RIFF", PICTURE),
    (b"II*\0", PICTURE),
    (b"MM\0*", PICTURE),
    (
        b"%PDF",
        "this is a PDF document: copy the puzzle out of it as text",
    ),
    (
        b"{\\rtf",
        "this is a rich text document: save it as plain text",
    ),
    (
        b"PK\x03\x04",
        "this is a ZIP archive or an office document: unpack it, or save it as CSV",
    ),
    (
        b"\xd0\xcf\x11\xe0",
        "this is an office document: save it as CSV or plain text",
    ),
    (
        b"\x1f\x8b",
        "this file is packed with gzip twice: unpack it once",
    ),
    (b"\xfd7zXZ", "this file is packed with xz: unpack it first"),
    (
        b"\x28\xb5\x2f\xfd",
        "this file is packed with zstd: unpack it first",
    ),
    (b"\xff\xfe\0\0", "this text is in UTF-32: save it as UTF-8"),
    (b"\0\0\xfe\xff", "this text is in UTF-32: save it as UTF-8"),
];

/// What a file holds.
pub(crate) enum Content<R> {
    /// UTF-8, or the single bytes of an older encoding.
    Text(Decoded<R>),
    #[cfg(feature = "photo")]
    Picture(Vec<u8>),
}

pub(crate) fn decode<R: Read>(input: R) -> io::Result<Content<R>> {
    let packed = sniff(input)?;
    let unpacked = sniff(if head(&packed).starts_with(b"\x1f\x8b") {
        Either::Right(Box::new(MultiGzDecoder::new(packed)))
    } else {
        Either::Left(packed)
    })?;
    let start = head(&unpacked);
    #[cfg(feature = "photo")]
    if crate::photo::is_picture(start) {
        let (mut bytes, most) = (Vec::new(), crate::formats::limits::PICTURE);
        return match unpacked.take(most as u64 + 1).read_to_end(&mut bytes)? > most {
            true => Err(io::Error::other(crate::formats::limits::exceeded(
                "the picture",
                most,
            ))),
            false => Ok(Content::Picture(bytes)),
        };
    }
    // The HEIC and AVIF files of phones.
    if start.get(4..8) == Some(b"ftyp") {
        return Err(io::Error::other(PICTURE));
    }
    if let Some((_, cause)) = SIGNATURES
        .iter()
        .find(|(bytes, _)| start.starts_with(bytes))
    {
        return Err(io::Error::other(*cause));
    }
    Ok(Content::Text(match utf16(start) {
        Some(encoding) => Either::Right(Utf16 {
            input: unpacked,
            decoder: Some(encoding.new_decoder_with_bom_removal()),
            text: Cursor::default(),
        }),
        None if start.iter().filter(|&&byte| is_binary(byte)).count() * 16 > start.len() => {
            return Err(io::Error::other("this is binary data, not text"));
        }
        None => Either::Left(unpacked),
    }))
}

fn is_binary(byte: u8) -> bool {
    byte < 9 || (14..26).contains(&byte)
}

/// Takes what one read gives, so that a writer who waits for an answer is not waited for.
fn sniff<R: Read>(mut input: R) -> io::Result<Sniffed<R>> {
    let mut start = vec![0; CHUNK];
    let mut filled = 0;
    while filled < 5 {
        match input.read(&mut start[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    start.truncate(filled);
    Ok(Cursor::new(start).chain(input))
}

fn head<R>(sniffed: &Sniffed<R>) -> &[u8] {
    sniffed.get_ref().0.get_ref()
}

/// Without a byte-order mark, UTF-16 shows in the zero halves of its ASCII characters.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half: usize| {
        start
            .iter()
            .skip(half)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let leans = |half: usize| zeros(half) > 4 * zeros(1 - half) && zeros(half) * 24 > start.len();
    match start {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if leans(1) => Some(UTF_16LE),
        _ if leans(0) => Some(UTF_16BE),
        _ => None,
    }
}

pub(crate) struct Utf16<R> {
    input: R,
    /// Gone once the input has ended.
    decoder: Option<Decoder>,
    text: Cursor<Vec<u8>>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let given = self.text.read(buffer)?;
            let Some(decoder) = self
                .decoder
                .as_mut()
                .filter(|_| given == 0 && !buffer.is_empty())
            else {
                return Ok(given);
            };
            let mut units = [0; CHUNK];
            let count = self.input.read(&mut units)?;
            let mut text = vec![0; 2 * CHUNK];
            let (_, _, written, _) = decoder.decode_to_utf8(&units[..count], &mut text, count == 0);
            text.truncate(written);
            self.text = Cursor::new(text);
            if count == 0 {
                self.decoder = None;
            }
        }
    }
}
