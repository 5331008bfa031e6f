//! The real editor, driven without a window by clicks and typing.

mod designer;
mod fixtures;

mod character;
mod clipboard;
mod create;
mod gizmos;
mod inspector;
mod prefabs;
mod problems;
mod scrub;
mod starter;
mod timeline;
mod types;
