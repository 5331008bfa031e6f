//! Exact game time.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// A moment or span of game time, in whole nanoseconds. Sums and differences saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(u64);

impl Time {
    /// The start of the game, or no time at all.
    pub const ZERO: Self = Self(0);
    pub(crate) const NEVER: Self = Self(u64::MAX);
    /// The last moment before `NEVER`.
    pub(crate) const LAST: Self = Self(u64::MAX - 1);
    pub(crate) const NANOSECOND: Self = Self(1);
    /// The shortest span that a setting can give.
    pub(crate) const MICROSECOND: Self = Self(1_000);

    /// Seconds, to the nearest microsecond, so that `0.1` three times is exactly `0.3`.
    /// Negative and non-finite values count as 0.
    pub fn from_seconds(seconds: impl Into<f64>) -> Self {
        let seconds = seconds.into();
        if !(seconds.is_finite() && seconds > 0.0) {
            return Self::ZERO;
        }
        // `round` is a library call on the most common target.
        Self(((seconds * 1e6 + 0.5) as u64).max(1).saturating_mul(1_000))
    }

    /// The length of an engine tick. An `f32` cannot hold 1/144, so it is rounded up: 144 ticks
    /// then always reach one second.
    pub fn from_tick(dt: f32) -> Self {
        let round = Self::from_seconds(dt);
        if round == Self::ZERO || round.seconds() as f32 == dt {
            round
        } else {
            Self((f64::from(dt.next_up()) * 1e9).ceil() as u64)
        }
    }

    /// This time in seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e9
    }

    /// Seconds from `earlier` to this moment, or 0 if it is not earlier.
    pub fn since(self, earlier: Self) -> f32 {
        (self - earlier).seconds() as f32
    }

    /// The moment that lies `part` of the way from this one to `end`.
    pub(crate) fn toward(self, end: Self, part: f32) -> Self {
        (self + Self(((end - self).0 as f64 * f64::from(part)) as u64)).min(end)
    }

    /// The last moment up to `limit` that is a whole number of `interval`s after this one.
    pub(crate) fn last_beat(self, interval: Self, limit: Self) -> Self {
        limit - Self((limit - self).0.checked_rem(interval.0).unwrap_or(0))
    }
}

impl Add for Time {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Time {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
