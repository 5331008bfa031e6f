//! The manual's pages that hold Rust, so that their code is compiled.

#[doc = include_str!("../../docs/editor.md")]
mod editor {}

#[doc = include_str!("../../docs/saves.md")]
mod saves {}

#[doc = include_str!("../../docs/debugging.md")]
mod debugging {}
