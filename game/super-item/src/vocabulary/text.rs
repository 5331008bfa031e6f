//! Reading and writing the RON that users store and type.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version that every stored format carries in its `version` field.
pub(crate) const FORMAT_VERSION: u32 = 1;

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Why stored text could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The text is not what the format expects.
    #[error("line {line}, column {column}: {cause}")]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A later release wrote the text.
    #[error("it has format version {0}, and this release reads up to {FORMAT_VERSION}; update Super Item")]
    Newer(u32),
    /// The text is past [`MAX_TEXT_BYTES`].
    #[error("it is over the limit of {} MiB; split it", MAX_TEXT_BYTES >> 20)]
    TooLong,
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    options().from_str(text).map_err(|error| TextError::Malformed {
        line: error.span.start.line,
        column: error.span.start.col,
        cause: match error.code {
            ron::Error::ExceededRecursionLimit => "it is nested too deeply; flatten its lists".into(),
            other => other.to_string(),
        },
    })
}

/// A `version` field that refuses the formats of later releases.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Version;

impl Serialize for Version {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(FORMAT_VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            ..=FORMAT_VERSION => Ok(Self),
            newer => Err(serde::de::Error::custom(TextError::Newer(newer))),
        }
    }
}

/// Reads RON as people save it: with any line ends, and with or without a byte-order mark.
pub fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError::TooLong);
    }
    // RON ends a comment, and counts a line, only at a line feed.
    parse(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Writes readable RON. Values nested deeper than `depth` stay on one line.
pub fn to_text<T: Serialize>(value: &T, depth: usize) -> Result<String, ron::Error> {
    let style = PrettyConfig::new().depth_limit(depth).new_line("\n");
    options().to_string_pretty(value, style)
}
