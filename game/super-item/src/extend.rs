//! The open ends: Processors, Conditions and Reactions that any crate can add.

mod combat;
pub(crate) mod condition;
pub(crate) mod context;
pub(crate) mod part;
pub(crate) mod processor;
pub(crate) mod processor_context;
pub(crate) mod processor_state;
pub(crate) mod reaction;
