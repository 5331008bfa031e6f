//! The one script per scene that drives every character and holds all state.

use crate::{
    state::world::World,
    vocabulary::{
        damage::Message,
        text::{from_text, to_text},
    },
};
use fyrox::{
    asset::event::ResourceEvent,
    core::{log::Log, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::{SceneGraph, SceneGraphNode},
    plugin::error::GameResult,
    scene::{
        base::BaseBuilder,
        collider::{BitMask, ColliderBuilder, ColliderShape, InteractionGroups},
        graph::{Graph, event::GraphEvent},
        node::Node,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use std::sync::mpsc::{Receiver, channel};

/// Drives every character of its scene, and holds their state. It is created when it is needed.
#[derive(Debug, Default, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6c90aa84-2a49-4b70-9e4a-269e9c1f8b1f")]
#[reflect(hide_all)]
pub(crate) struct ItemWorld {
    world: World,
    graph_events: Option<Receiver<GraphEvent>>,
    resource_events: Option<Receiver<ResourceEvent>>,
    removed: Vec<Handle<Node>>,
}

/// Messages arrive after every script's update, so the world steps on one that it sends itself.
/// It then sees all of that tick's commands, in whatever order the nodes were created.
#[derive(Debug, ScriptMessagePayload)]
struct Step;

impl ItemWorld {
    fn node(graph: &Graph) -> Option<Handle<Node>> {
        let children = graph.try_get_node(graph.get_root()).ok()?.children();
        children.iter().copied().find(|child| graph[*child].has_script::<Self>())
    }

    pub fn of(graph: &Graph) -> Option<&World> {
        Some(&graph[Self::node(graph)?].try_get_script::<Self>()?.world)
    }

    pub fn of_mut(graph: &mut Graph) -> &mut World {
        let node = Self::node(graph).unwrap_or_else(|| {
            let base = BaseBuilder::new().with_name("Super Item World").with_script(Self::default());
            let node =
                RigidBodyBuilder::new(base).with_body_type(RigidBodyType::Static).build(graph).to_base();
            add_ballast(graph, node);
            // As the root's first child, it is found at once in any scene.
            let root = graph.get_root();
            graph[root].set_child_position(node, 0);
            node
        });
        &mut graph[node].try_get_script_mut::<Self>().expect("the node was found by this script").world
    }
}

/// The engine's physics panics in a world that drops to one collider, as it may when items are
/// picked up. These two are always there, and touch nothing.
fn add_ballast(graph: &mut Graph, body: Handle<Node>) {
    for _ in 0..2 {
        let collider = ColliderBuilder::new(BaseBuilder::new().with_name("Ballast"))
            .with_shape(ColliderShape::ball(0.001))
            .with_sensor(true)
            .with_collision_groups(InteractionGroups::new(BitMask(0), BitMask(0)))
            .build(graph);
        graph.link_nodes(collider, body);
    }
}

impl Clone for ItemWorld {
    fn clone(&self) -> Self {
        let mut world = self.world.clone();
        // A copied scene has an empty physics world, as a loaded one has.
        world.warm_ticks = 0;
        Self { world, ..Self::default() }
    }
}

impl Visit for ItemWorld {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if !visitor.is_reading() {
            let mut text = match &self.world.unreadable {
                Some((kept, _)) => kept.clone(),
                None => to_text(&self.world, 0).map_err(|error| VisitError::User(error.to_string()))?,
            };
            return text.visit(name, visitor);
        }
        let mut text = String::new();
        text.visit(name, visitor)?;
        self.world = from_text(&text).unwrap_or_else(|error| {
            Log::err(format!("Super Item: the saved state of this scene's items cannot be read, so they stand still and it is kept as it is: {error}."));
            let mut world = World::default();
            world.unreadable = Some((text.clone(), error));
            world
        });
        Ok(())
    }
}

impl ScriptTrait for ItemWorld {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Step>(ctx.handle);
        let (sender, receiver) = channel();
        ctx.scene.graph.event_broadcaster.subscribe(sender);
        self.graph_events = Some(receiver);
        let (sender, receiver) = channel();
        ctx.resource_manager.state().event_broadcaster.add(sender);
        self.resource_events = Some(receiver);
        self.world.trace.open_file();
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_sender.send_to_target(ctx.handle, Step);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if message.downcast_ref::<Step>().is_none() {
            return Ok(());
        }
        self.removed.clear();
        self.removed.extend(self.graph_events.iter().flat_map(Receiver::try_iter).filter_map(|event| {
            match event {
                GraphEvent::Removed(node) => Some(node),
                GraphEvent::Added(_) => None,
            }
        }));
        let world = &mut self.world;
        // The engine's executor watches the project's files, but never looks at what has changed.
        ctx.resource_manager.state().process_filesystem_events();
        for event in self.resource_events.iter().flat_map(Receiver::try_iter) {
            if let ResourceEvent::Reloaded(_) = event {
                // The engine updates a prefab's instances after the scripts, in this tick or the last.
                world.retune_ticks = 2;
            }
        }
        if world.unreadable.is_some() {
            world.inbox.clear();
            return Ok(());
        }
        world.tick(ctx.dt, &self.removed, ctx.scene, ctx.resource_manager);
        for (node, message) in world.messages.drain(..) {
            match message {
                Message::Damage(message) => ctx.message_sender.send_to_target(node, message),
                Message::Named(message) => ctx.message_sender.send_to_target(node, message),
            }
        }
        for event in world.events.this_tick() {
            if world
                .characters
                .get(event.character)
                .is_some_and(|character| character.definition.send_messages)
            {
                ctx.message_sender.send_global(event.clone());
            }
        }
        Ok(())
    }
}
