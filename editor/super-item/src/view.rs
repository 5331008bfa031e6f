//! How one target's panel is arranged. It lives outside the widgets, so it outlasts them.

use crate::{lanes::Drag, stage::Cue};
use fyrox::{core::pool::Handle, fxhash::FxHashMap, scene::node::Node};
use fyrox_super_item::internal::tree;

#[derive(Debug, Default)]
pub struct View {
    /// The folds that the user has opened or closed.
    pub folds: FxHashMap<String, bool>,
    /// The chosen tab of each tab bar.
    pub tabs: FxHashMap<&'static str, usize>,
    /// The chosen entry of each list that shows one entry at a time.
    pub chosen: FxHashMap<String, usize>,
    /// A path to bring into sight at the next showing.
    pub reveal: Option<String>,
    /// A row to scroll to at the next showing, without opening anything.
    pub follow: Option<String>,
    /// Whether that row then takes the keyboard.
    pub focus: bool,
    pub scrub: Scrub,
}

/// What the designer has chosen in an item's Clip section.
#[derive(Debug, Default)]
pub struct Scrub {
    pub character: Handle<Node>,
    /// Which of the Action's clips.
    pub clip: usize,
    pub seconds: f32,
    pub drag: Option<Drag>,
    /// The character to pose, and how, while the section is in the Inspector and open.
    pub showing: Option<(Handle<Node>, Cue)>,
}

/// The index that a path has in a list, and the rest of the path.
pub fn index_in<'a>(path: &'a str, list: &str) -> Option<(usize, &'a str)> {
    let (index, rest) = path.strip_prefix(list)?.strip_prefix('[')?.split_once(']')?;
    Some((index.parse().ok()?, rest))
}

impl View {
    pub fn reveals(&self, path: &str) -> bool {
        self.reveal.as_ref().is_some_and(|reveal| tree::is_within(reveal, path))
    }

    /// The chosen entry of a list of this length, unless it is empty.
    pub fn chosen_in(&self, list: &str, length: usize) -> Option<usize> {
        Some(self.chosen.get(list).copied().unwrap_or(0).min(length.checked_sub(1)?))
    }

    /// Keeps folds and choices with their entries when a list's indices change.
    pub fn renumber(&mut self, list: &str, new_index: impl Fn(usize) -> Option<usize>) {
        let moved = |path: String| match index_in(&path, list) {
            Some((index, rest)) => Some(format!("{list}[{}]{rest}", new_index(index)?)),
            None => Some(path),
        };
        self.folds = self.folds.drain().filter_map(|(path, open)| Some((moved(path)?, open))).collect();
        self.chosen = self.chosen.drain().filter_map(|(path, index)| Some((moved(path)?, index))).collect();
        if let Some(chosen) = self.chosen.get_mut(list) {
            *chosen = new_index(*chosen).unwrap_or(*chosen);
        }
    }
}
