//! The replay file: a scene, a seed, and inputs at times in seconds.

use crate::quick_save::write_atomically;
use fyrox_super_item::prelude::*;
use serde::{Deserialize, Serialize};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The latest time that a replay may name, in seconds: a day.
const MAX_SECONDS: f64 = 86_400.0;

/// A play-through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// The version of the file format.
    #[serde(default)]
    pub version: Version,
    /// The scene, as a path from the project's folder.
    pub scene: PathBuf,
    /// Seeds the spread of shots.
    #[serde(default)]
    pub seed: u64,
    /// What happens when. Those with equal times keep their order.
    pub inputs: Vec<(Seconds, Input)>,
}

/// A time in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Seconds(pub Time);

impl TryFrom<f64> for Seconds {
    type Error = String;

    fn try_from(seconds: f64) -> Result<Self, String> {
        if (0.0..=MAX_SECONDS).contains(&seconds) {
            Ok(Self(Time::from_seconds(seconds)))
        } else {
            Err(format!("the time {seconds} is not between 0 and {MAX_SECONDS} seconds"))
        }
    }
}

impl From<Seconds> for f64 {
    fn from(time: Seconds) -> Self {
        time.0.seconds()
    }
}

/// One thing that the player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Input {
    /// Walks this way, as the camera sees it, until the next `Move`.
    Move {
        /// From -1 (left) to 1.
        #[serde(default, deserialize_with = "finite")]
        right: f32,
        /// From -1 (back) to 1.
        #[serde(default, deserialize_with = "finite")]
        forward: f32,
    },
    /// Turns the camera to these angles.
    Look {
        /// Degrees to the left of +Z.
        #[serde(default, deserialize_with = "finite")]
        yaw: f32,
        /// Degrees above the horizon.
        #[serde(default, deserialize_with = "finite")]
        pitch: f32,
    },
    /// Holds a named input down.
    Press(InputId),
    /// Lets go of a named input.
    Release(InputId),
    /// Presses and lets go at the same instant.
    Tap(InputId),
    /// Lets go of every named input, as when the window loses focus.
    ReleaseAll,
    /// Marks a moment for `--shots`, which saves it as `NAME.png`.
    Shot(#[serde(deserialize_with = "file_name")] String),
    /// Ends the replay. Without it, the replay ends one second after its last input.
    End,
}

fn finite<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    let value = f32::deserialize(deserializer)?;
    if value.is_finite() {
        Ok(value)
    } else {
        Err(serde::de::Error::custom(format!("{value} is not a finite number")))
    }
}

fn file_name<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = String::deserialize(deserializer)?;
    if name.is_empty() || name.contains(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter))
    {
        return Err(serde::de::Error::custom(format!(
            "{name:?} is no file name; use letters, digits and dashes"
        )));
    }
    Ok(name)
}

impl Replay {
    /// Reads a file, and puts its inputs in time order. The error names the file, place and cause.
    pub fn load(path: &Path) -> Result<Self, String> {
        let named = |error: &dyn std::fmt::Display| format!("{}: {error}", path.display());
        if fs::metadata(path).map_err(|error| named(&error))?.len() > MAX_TEXT_BYTES as u64 {
            return Err(named(&TextError::TooLong));
        }
        let text = fs::read_to_string(path).map_err(|error| named(&error))?;
        let mut replay: Self = from_text(&text).map_err(|error| named(&error))?;
        replay.inputs.sort_by_key(|(time, _)| *time);
        Ok(replay)
    }

    /// Writes the file, one input to a line.
    pub fn save(&self, path: &Path) -> Result<(), String> {
        let text = to_text(self, 2).map_err(|error| error.to_string())?;
        write_atomically(path, (text + "\n").as_bytes())
            .map_err(|error| format!("{}: {error}", path.display()))
    }

    /// When it ends.
    pub fn end(&self) -> Time {
        let marked = self.inputs.iter().find(|(_, input)| *input == Input::End).map(|(time, _)| time.0);
        marked.unwrap_or_else(|| {
            self.inputs.last().map_or(Time::ZERO, |(time, _)| time.0) + Time::from_seconds(1.0)
        })
    }
}
