//! Commanding the hero, and reading the outcome.

use crate::{Line, Stage};
use fyrox::{core::pool::Handle, scene::node::Node};
use fyrox_super_item::prelude::*;

/// The seconds after which a draw has failed.
const LONGEST_DRAW: f32 = 10.0;

impl Stage {
    /// Gives the hero a command, and ticks.
    pub fn send(&mut self, command: Command) {
        let hero = self.hero;
        self.graph_mut().command(hero, command);
        self.tick();
    }

    /// Presses an Action ID and lets it go, in one tick.
    pub fn tap(&mut self, id: ActionId) {
        let hero = self.hero;
        self.graph_mut().command(hero, Command::Press(id.clone()));
        self.send(Command::Release(id));
    }

    /// Has the hero equip an item from wherever it is, and ticks until it is in hand.
    #[track_caller]
    pub fn draw(&mut self, item: Handle<Node>) {
        self.send(Command::Equip(item));
        for _ in 0..=(LONGEST_DRAW / self.dt) as u32 {
            if self.me().held().any(|held| held == item) {
                return;
            }
            self.tick();
        }
        let lines: Vec<_> = self.lines().iter().map(|line| &line.text).collect();
        panic!("the hero did not draw the item: {lines:?}, with the problems {:#?}", self.problems());
    }

    /// The hero, from its first tick on.
    #[track_caller]
    pub fn me(&self) -> Character<'_> {
        self.graph().character(self.hero).expect("the hero is in play")
    }

    /// An item, from its first tick on.
    #[track_caller]
    pub fn item(&self, node: Handle<Node>) -> Item<'_> {
        self.graph().item(node).expect("the item is in play")
    }

    /// The value of a stat of an item, a character or a post.
    #[track_caller]
    pub fn stat(&self, node: Handle<Node>, id: &str) -> f32 {
        let (graph, id) = (self.graph(), id.into());
        let stat = graph.character(node).and_then(|it| it.stat(&id)).or_else(|| graph.item(node)?.stat(&id));
        stat.expect("the node has that stat").value
    }

    /// Every event since [`Stage::forget`], except Problems.
    pub fn lines(&self) -> &[Line] {
        &self.record.lines
    }

    /// How many of those [`Line`]s have this text.
    pub fn count(&self, text: &str) -> usize {
        self.lines().iter().filter(|line| line.text == text).count()
    }

    /// Drops the lines so far.
    pub fn forget(&mut self) {
        self.record.lines.clear();
    }

    /// Every set-up mistake that play has reported.
    pub fn problems(&self) -> &[(Severity, String)] {
        &self.record.problems
    }
}
