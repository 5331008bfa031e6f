//! The built-in Processors, Conditions and Reactions. They use only the public API, so each is
//! also an example of how to write your own.

mod conditions;
mod processors;
mod reactions;

pub use conditions::*;
pub use processors::*;
pub use reactions::*;

pub(crate) fn register() {
    conditions::register();
    processors::register();
    reactions::register();
}
