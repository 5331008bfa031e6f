//! A small toolkit over the engine's widgets. A panel is described afresh as [`Row`]s after every
//! change, and a [`Sheet`] alters only the widgets that differ, so focus and scrolling survive.

mod icon;
mod line;
mod palette;
mod picker;
mod plate;
mod row;
mod sheet;
mod track;

pub use icon::Icon;
pub use picker::{Choice, Menu, Picker};
pub use plate::fill;
pub use row::*;
pub use sheet::{Event, Sheet};
pub use track::Marks;
