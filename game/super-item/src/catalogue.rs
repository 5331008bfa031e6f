//! The built-in Processors, Conditions and Reactions. They use only the public API, so each is
//! also an example of how to write your own.

mod conditions;
mod processors;
mod reactions;
mod shared;

pub use conditions::*;
pub use processors::*;
pub use reactions::*;
pub use shared::Force;

pub(crate) fn register() {
    conditions::register();
    processors::register();
    reactions::register();
}
