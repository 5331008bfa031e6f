//! The behaviour rules, as things that a character's [`Turn`](crate::state::turn::Turn) does.

mod admission;
mod body_events;
mod checks;
mod dispatch;
mod equip;
mod holster;
mod input;
mod interactor;
mod pick;
mod processors;
mod quick_use;
mod ride;
mod run;
mod schedule;
mod sets;
mod sleep;
mod stack;
mod start;
mod starting_items;
mod stow;
mod tick;
mod tracing;
mod tuning;
mod unequip;
