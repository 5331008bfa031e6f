//! An enemy that arms itself with whatever lies near, and fights through the player's own commands.

use crate::{player::Player, walker::Walker};
use fyrox::{
    core::{
        algebra::Vector3, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;

/// It fights a player, and takes items, within this many metres of where it began.
const TERRITORY: f32 = 9.0;
/// An item may say with this stat from how many metres it is best used.
const RANGE: StatId = StatId::new("Range");
const ARMS_LENGTH: f32 = 1.15;
const EYES: Vector3<f32> = Vector3::new(0.0, 1.4, 0.0);
/// Seconds for which it holds the attack button, and from one attack to the next.
const PRESS_TIME: f32 = 0.2;
const ATTACK_INTERVAL: f32 = 1.4;

/// Steers the Walker beside it, and commands the Manager.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e5fda907-fdf6-439e-8baa-ba59c3938ca2")]
#[visit(optional)]
pub struct Enemy {
    #[reflect(hidden)]
    home: Vector3<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    player: Handle<Node>,
    #[reflect(hidden)]
    #[visit(skip)]
    next_attack: Time,
}

impl Enemy {
    fn is_in_territory(&self, node: &Node) -> bool {
        (node.global_position() - self.home).norm() < TERRITORY
    }

    /// The nearest loose item that has an Attack, if it holds none yet.
    fn wanted_weapon(&self, graph: &Graph, me: Character, place: Vector3<f32>) -> Option<Handle<Node>> {
        if me.items().iter().any(|item| Some(*item) != me.default_item()) {
            return None;
        }
        let is_loose_weapon = |item: Item| {
            let mut actions = item.definition().sets.iter().flat_map(|set| &set.actions);
            item.user().is_none() && actions.any(|action| action.id == ActionId::ATTACK)
        };
        let weapons = graph.pair_iter().filter(|(handle, node)| {
            self.is_in_territory(node) && graph.item(*handle).is_some_and(is_loose_weapon)
        });
        let distance = |node: &Node| (node.global_position() - place).norm();
        weapons.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(weapon, _)| weapon)
    }

    fn attack(&mut self, graph: &mut Graph, me: Handle<Node>, now: Time) {
        let id = match graph.can_start(me, &ActionId::ATTACK) {
            _ if now < self.next_attack => return,
            Ok(()) => ActionId::ATTACK,
            Err(Refusal::Condition { .. }) if graph.can_start(me, &ActionId::RELOAD).is_ok() => {
                ActionId::RELOAD
            }
            Err(_) => return,
        };
        self.next_attack = now + Time::from_seconds(ATTACK_INTERVAL);
        graph.command(me, Command::Press(id.clone()));
        graph.command_at(me, now + Time::from_seconds(PRESS_TIME), Command::Release(id));
    }
}

impl ScriptTrait for Enemy {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.home = ctx.scene.graph.try_get_node(ctx.handle)?.global_position();
        Ok(())
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        self.player =
            graph.find_first_by_script::<Player>(graph.get_root()).map_or(Handle::NONE, |(player, _)| player);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (graph, node) = (&mut ctx.scene.graph, ctx.handle);
        let (Some(now), Some(me)) = (graph.item_time(), graph.character(node)) else {
            return Ok(());
        };
        let (place, ahead) = (graph[node].global_position(), graph[node].look_vector());
        let is_alive = |node| graph.character(node).is_some_and(|character| !character.is_dead());
        let fights = is_alive(node) && is_alive(self.player) && self.is_in_territory(&graph[self.player]);
        let weapon = fights.then(|| self.wanted_weapon(graph, me, place)).flatten();
        let range = me
            .held()
            .find_map(|item| graph.item(item)?.stat(&RANGE))
            .map_or(ARMS_LENGTH, |range| range.value);
        let (goal, near_enough) = match weapon {
            Some(weapon) => (graph[weapon].global_position(), ARMS_LENGTH),
            None if fights => (graph[self.player].global_position(), range),
            None => (self.home, 0.5),
        };
        let way = goal - place;
        let (arrived, toward) = (way.xz().norm() <= near_enough, way.try_normalize(0.01).unwrap_or(ahead));

        let target = fights.then_some(self.player);
        let drops = me.is_dead() && me.held().any(|item| Some(item) != me.default_item());
        let picks = weapon.filter(|_| arrived && me.modes().next().is_none());
        if me.target() != target {
            graph.command(node, Command::SetTarget(target.unwrap_or_default()));
        }
        if drops {
            graph.command(node, Command::DropHeld);
        } else if let Some(weapon) = picks {
            graph.command(node, Command::Pick(weapon));
        } else if fights && weapon.is_none() && arrived {
            graph.command(node, Command::SetAim(Some(Aim { origin: place + EYES, direction: toward })));
            self.attack(graph, node, now);
        }
        let heading = if arrived { Vector3::zeros() } else { toward };
        Walker::drive(graph, node, heading, if fights || !arrived { toward } else { ahead }, ctx.dt)?;
        Ok(())
    }
}
