//! Unpacks gzip and workbooks, turns UTF-16 into UTF-8, and names the files that are not text.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::bufread::GzDecoder;
use itertools::Either;

type Sniffed<R> = Chain<Cursor<Vec<u8>>, R>;
type Unpacked<R> = Either<Sniffed<R>, Either<Members<Sniffed<R>>, Cursor<Vec<u8>>>>;
pub(crate) type Decoded<R> = DecodeReaderBytes<Sniffed<Unpacked<R>>, Vec<u8>>;

const CHUNK: usize = 8192;
const PICTURE: &str = match cfg!(feature = "photo") {
    true => "this is a picture of a kind that is not read: save it as JPEG, PNG or WebP",
    false => "this is a picture, not text: type the puzzle in, with . for each blank",
};
const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";
const NOT_TEXT: &[(&[&[u8]], &str)] = &[
    (
        &[
            b"\x89PNG",
            b"\xff\xd8\xff",
            b"GIF8",
            b"RIFF",
            b"II*\0",
            b"MM\0*",
        ],
        PICTURE,
    ),
    (
        &[b"%PDF"],
        "this is a PDF document: copy the puzzle out of it as text",
    ),
    (
        &[b"{\\rtf"],
        "this is a rich text document: save it as plain text",
    ),
    (
        &[ZIP],
        "this is a ZIP archive or an office document: unpack it, or save it as CSV",
    ),
    (
        &[b"\xd0\xcf\x11\xe0"],
        "this is an older office document: save it as .xlsx, CSV or plain text",
    ),
    (
        &[b"SQLite format"],
        "this is a database: export the puzzles from the program that keeps it",
    ),
    (
        &[GZIP],
        "this file is packed with gzip twice: unpack it once",
    ),
    (
        &[b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"],
        "this file is packed with xz, zstd or 7z: unpack it first",
    ),
    (
        &[b"\xff\xfe\0\0", b"\0\0\xfe\xff"],
        "this text is in UTF-32: save it as UTF-8",
    ),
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
    let unpacked = sniff(match head(&packed) {
        start if start.starts_with(GZIP) => Either::Right(Either::Left(Members(Some(Box::new(
            GzDecoder::new(BufReader::new(packed)),
        ))))),
        #[cfg(feature = "workbooks")]
        start if start.starts_with(ZIP) => Either::Right(Either::Right(Cursor::new(
            super::workbook::to_text(packed)?,
        ))),
        _ => Either::Left(packed),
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
    if let Some((_, cause)) = NOT_TEXT
        .iter()
        .find(|(signs, _)| signs.iter().any(|sign| start.starts_with(sign)))
    {
        return Err(io::Error::other(*cause));
    }
    let is_binary = |byte: &&u8| matches!(byte, ..9 | 14..26);
    let encoding = Encoding::for_bom(start)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf16(start));
    if encoding.is_none() && start.iter().filter(is_binary).count() * 16 > start.len() {
        return Err(io::Error::other("this is binary data, not text"));
    }
    let utf16 = encoding.filter(|&encoding| encoding != encoding_rs::UTF_8);
    Ok(Content::Text(
        DecodeReaderBytesBuilder::new()
            .encoding(utf16)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(unpacked),
    ))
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
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half: usize| {
        start
            .iter()
            .skip(half)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let leans = |&(half, _): &(usize, _)| {
        zeros(half) > 4 * zeros(1 - half) && zeros(half) * 24 > start.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(leans)
        .map(|(_, encoding)| encoding)
}

/// The members of a gzip file. Unlike flate2's own reader of them, it lets zeros follow, as gzip does.
pub(crate) struct Members<R>(Option<Box<GzDecoder<BufReader<R>>>>);

impl<R: Read> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            match member.read(buffer)? {
                0 if !buffer.is_empty() => {}
                count => return Ok(count),
            }
            let rest = member.get_mut();
            let zeros = rest
                .fill_buf()?
                .iter()
                .take_while(|&&byte| byte == 0)
                .count();
            rest.consume(zeros);
            if zeros == 0 {
                let has_more = !rest.buffer().is_empty();
                self.0 = self
                    .0
                    .take()
                    .filter(|_| has_more)
                    .map(|old| Box::new(GzDecoder::new(old.into_inner())));
            }
        }
        Ok(0)
    }
}
