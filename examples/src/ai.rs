//! An AI. Put it beside a Manager. It sends the commands that a player's keys would.

use fyrox::{
    core::{
        algebra::Vector3, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;

const CHEST_HEIGHT: f32 = 1.0;

/// Stands still, and attacks with whatever it holds until its enemy is dead.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a41d9e07-35c8-4b6f-b2e9-7f0c5d83e1a4")]
#[visit(optional)]
pub struct Sentry {
    /// The character to attack.
    pub enemy: Handle<Node>,
}

impl ScriptTrait for Sentry {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (graph, me) = (&mut ctx.scene.graph, ctx.handle);
        if graph.character(self.enemy).is_none_or(Character::is_dead) {
            return Ok(());
        }
        let Ok(enemy) = graph.try_get_node(self.enemy) else {
            return Ok(());
        };
        let place = graph[me].global_position();
        let aim =
            Aim { origin: place + Vector3::y() * CHEST_HEIGHT, direction: enemy.global_position() - place };
        graph.command(me, Command::SetTarget(self.enemy));
        graph.command(me, Command::SetAim(Some(aim)));

        // The item knows its own Rate and rounds, so the AI need only ask.
        let id = match graph.can_start(me, &ActionId::ATTACK) {
            Ok(()) => ActionId::ATTACK,
            Err(Refusal::Condition { .. }) if graph.can_start(me, &ActionId::RELOAD).is_ok() => {
                ActionId::RELOAD
            }
            Err(_) => return Ok(()),
        };
        graph.command(me, Command::Press(id.clone()));
        graph.command(me, Command::Release(id));
        Ok(())
    }
}
