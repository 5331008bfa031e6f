//! One tick of the whole scene.

use crate::{
    state::{alarms::WOKEN, turn::Turn, world::World},
    vocabulary::time::Time,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
};

/// After a start or a load, the engine needs this many ticks to populate its physics world.
const WARM_UP_TICKS: u8 = 2;

impl World {
    pub fn is_running(&self) -> bool {
        self.warm_ticks >= WARM_UP_TICKS
    }

    pub fn tick(
        &mut self,
        dt: f32,
        removed: &[Handle<Node>],
        scene: &mut Scene,
        resources: &ResourceManager,
    ) {
        self.events.begin_tick();
        let running = self.is_running();
        let start = self.now;
        self.tick_end = if running { start + Time::from_tick(dt) } else { start };
        if self.warm_ticks == 0 {
            self.reattach(scene, resources);
        }
        self.forget(removed, scene, resources);
        // The ticks that warm a loaded scene up must change nothing that the saved one would show.
        let discarded = if running { std::mem::take(&mut self.discarded) } else { Vec::new() };
        self.forget(&discarded, scene, resources);
        delete(discarded, scene);
        self.admit_arrivals(&scene.graph, resources);
        if self.retune_ticks > 0 {
            self.retune_ticks -= 1;
            self.retune(scene, resources);
        }
        self.restore_snapshots(&scene.graph, resources);
        self.deliver_commands(&scene.graph, resources);

        self.each_due(WOKEN, start, scene, resources, |turn| {
            if !turn.me().ready {
                turn.place_starting_items();
            }
        });
        if !running {
            self.warm_ticks += 1;
            self.finish_trace(&scene.graph);
            self.arrivals.clear();
            return;
        }

        self.alarms.wake_the_disabled(self.tick_end, &scene.graph);
        self.update_focuses(scene, resources);
        self.each_due(self.tick_end, start, scene, resources, |turn| {
            if turn.me().ready {
                turn.unpose();
                turn.advance();
            }
        });
        self.fly_projectiles(&mut scene.graph);
        self.burn_fuses(&scene.graph);
        self.resolve_exchanges(scene, resources);
        self.each_due(self.tick_end, self.tick_end, scene, resources, |turn| {
            if turn.me().ready {
                turn.pose();
                turn.me_mut().guards.retain(|guard| guard.until.is_none());
                turn.set_alarm();
            }
        });

        self.settle_dropped_items(&mut scene.graph);
        self.effects.hide_finished(self.tick_end, &mut scene.graph);
        self.finish_trace(&scene.graph);
        delete(std::mem::take(&mut self.despawned), scene);
        self.arrivals.clear();
        self.now = self.tick_end;
        self.frame += 1;
    }

    /// Lands the tick's hits and applies what characters asked of each other, until all is quiet.
    fn resolve_exchanges(&mut self, scene: &mut Scene, resources: &ResourceManager) {
        let mut any_acted = true;
        while any_acted {
            self.land_blows(scene, resources);
            self.deliver_commands(&scene.graph, resources);
            any_acted = false;
            self.each_due(WOKEN, self.tick_end, scene, resources, |turn| {
                let me = turn.me();
                if me.ready
                    && (!me.queue.is_empty() || me.inbox.front().is_some_and(|(due, _)| *due <= turn.now))
                {
                    turn.advance();
                    any_acted = true;
                }
            });
        }
    }

    /// Gives a turn to each character whose alarm rings by `due`.
    fn each_due(
        &mut self,
        due: Time,
        now: Time,
        scene: &mut Scene,
        resources: &ResourceManager,
        mut work: impl FnMut(&mut Turn),
    ) {
        let mut from = 0;
        while let Some(place) = self.alarms.next_due(from, due) {
            let character = self.characters.entries()[place].0;
            work(&mut Turn { world: self, scene, resources, character, place, now });
            from = place + 1;
        }
    }
}

fn delete(nodes: Vec<Handle<Node>>, scene: &mut Scene) {
    for node in nodes {
        if scene.graph.is_valid_handle(node) {
            scene.graph.remove_node(node);
        }
    }
}
