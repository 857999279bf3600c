//! `photo`.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::fields::required;
use super::job::{Call, Job};
use super::request::Request;
use crate::base::Error;
use crate::formats::ReadOptions;
use crate::photo::{Photo, Picture};
use crate::puzzle::{Position, Puzzle};

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct PhotoOptions {
    /// A JPEG, PNG or WebP file, in base 64
    image: Option<String>,
}

/// What a picture holds.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Photographed {
    /// Null only if all that was found is a `link` that holds no puzzle in a known format.
    definition: Option<Puzzle>,
    position: Option<Position>,
    #[serde(flatten)]
    photo: Option<Box<Photo>>,
    /// A square PNG whose edges are those of the grid, in base 64.
    straightened: Option<String>,
    /// The text of a QR code.
    link: Option<String>,
    warnings: Vec<String>,
}

impl Job for PhotoOptions {
    type Report = Photographed;

    const READS_PUZZLE: bool = false;

    fn run(&self, _: &Request, _: &Call<'_>) -> Result<Photographed, Error> {
        let bytes = BASE64_STANDARD.decode(required(&self.image, "image")?);
        let bytes =
            bytes.map_err(|error| Error::new(format!("the image is not in base 64: {error}")))?;
        let picture = Picture::decode(&bytes)?;
        let seen = ReadOptions::new().see(&picture);
        let straightened =
            (seen.reading).map(|reading| BASE64_STANDARD.encode(picture.straightened(&reading)));
        match seen.record {
            Ok(record) => Ok(Photographed {
                definition: Some(record.puzzle),
                position: record.position,
                photo: record.photo,
                straightened,
                link: seen.link,
                warnings: record.warnings,
            }),
            Err(error) if seen.link.is_some() => Ok(Photographed {
                link: seen.link,
                warnings: vec![error.to_string()],
                ..Photographed::default()
            }),
            Err(error) => Err(error),
        }
    }
}
