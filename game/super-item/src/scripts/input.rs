//! Sending a player's window events to its character.

use super::item_graph::ItemGraph;
use crate::{input::ItemInput, vocabulary::command::Command};
use fyrox::{
    event::Event,
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

fn send(commands: Vec<Command>, ctx: &mut ScriptContext) {
    commands.into_iter().for_each(|command| ctx.scene.graph.command(ctx.handle, command));
}

impl ScriptTrait for ItemInput {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        // A saved game may hold inputs that nobody is pressing now.
        if ctx.scene.graph.item_time().is_none() {
            send(self.release_all(), ctx);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: &mut ScriptContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event {
            send(self.commands_for(event), ctx);
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        // A paused scene gets no window events, so it may have missed a release.
        let expected = self.expected_time.replace(ctx.elapsed_time + ctx.dt);
        if expected.is_some_and(|expected| ctx.elapsed_time > expected) {
            send(self.release_all(), ctx);
        }
        send(self.commands_for_time(ctx.dt), ctx);
        Ok(())
    }
}
