//! `qr`: a text, such as a link to a puzzle, as a QR code.

use qrcode::{EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use super::fields::required;
use super::job::{Call, Job};
use super::request::Request;
use crate::base::Error;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct QrOptions {
    /// What the code is to hold
    text: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Code {
    /// The modules without their quiet zone: `#` is dark and `.` light.
    rows: Vec<String>,
}

impl Job for QrOptions {
    type Report = Code;

    const READS_PUZZLE: bool = false;

    fn run(&self, _: &Request, _: &Call<'_>) -> Result<Code, Error> {
        let text = required(&self.text, "text")?;
        // A screen is not smudged, and the least correction makes the largest modules.
        let code = QrCode::with_error_correction_level(text, EcLevel::L)
            .map_err(|_| Error::new(format!("{} bytes are too many for a QR code", text.len())))?;
        let mut picture = code.render::<char>();
        let picture = picture.quiet_zone(false).dark_color('#').light_color('.');
        Ok(Code {
            rows: picture.build().lines().map(Into::into).collect(),
        })
    }
}
