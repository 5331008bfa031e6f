//! The rules of `docs/rules.md`, played on the real engine without a window.

mod stage;

mod holster;
mod pick;
