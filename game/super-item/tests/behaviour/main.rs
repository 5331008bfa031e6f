//! The rules of `docs/rules.md`, played on the real engine without a window.

#[path = "../../../../bench/heap.rs"]
mod heap;
mod stage;

mod api;
mod arsenal;
mod bad_input;
mod body;
mod catalogue;
mod check;
mod conditions;
mod debug;
mod endurance;
mod equip;
mod faults;
mod frozen;
mod holster;
mod init;
mod input;
mod interrupt;
mod layers;
mod mode;
mod pick;
mod processors;
mod reactions;
mod rearm;
mod run;
mod saves;
mod secondary;
mod set;
mod setup;
mod simulation;
mod sleep;
mod snapshots;
mod start;
mod stow;
mod tuning;
mod unequip;
mod unknown;
