//! Bullets that fly down 100 lanes, between pillars, to a board at the end of each.

use crate::{report::*, sim::*};
use fyrox::{
    core::futures::executor::block_on,
    scene::{
        collider::{BitMask, ColliderBuilder, ColliderShape, InteractionGroups},
        graph::physics::{Intersection, RayCastOptions},
        rigidbody::RigidBodyBuilder,
    },
};

const LANES: usize = 100;
const SPEED: f32 = 32.0;
const FLIGHT_TICKS: usize = 100;
/// Bullets are in group 2, and meet everything else.
const BULLETS: InteractionGroups = InteractionGroups { memberships: BitMask(2), filter: BitMask(!2) };

fn land(ctx: &mut ScriptContext) {
    EVENTS.with_borrow_mut(|events| events.push(ctx.handle));
    ctx.scene.graph.remove_node(ctx.handle);
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e27c5a1-8115-4df1-8f9b-3c7837de6559")]
struct BodyBullet {
    collider: Handle<Node>,
}

impl ScriptTrait for BodyBullet {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        if graph[self.collider].as_collider().contacts(&graph.physics).any(|pair| pair.has_any_active_contact)
        {
            land(ctx);
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d0daa0da-83b4-425d-8eed-405b4bb03a4f")]
struct RayBullet;

impl ScriptTrait for RayBullet {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (graph, step) = (&mut ctx.scene.graph, Vector3::z() * SPEED * ctx.dt);
        let ray_origin = (**graph[ctx.handle].local_transform().position()).into();
        let ray = RayCastOptions {
            ray_origin,
            ray_direction: step,
            max_len: step.z,
            groups: BULLETS,
            sort_results: false,
        };
        let mut hits: Vec<Intersection> = Vec::new();
        graph.physics.cast_ray(ray, &mut hits);
        if hits.is_empty() {
            graph[ctx.handle].local_transform_mut().offset(step);
        } else {
            land(ctx);
        }
        Ok(())
    }
}

fn range() -> Sim {
    let mut sim = Sim::new();
    for at in (0..LANES).map(|lane| grid(lane, 2.0)) {
        let end = SPEED * DT * FLIGHT_TICKS as f32;
        add_box(sim.graph(), at + Vector3::z() * (end + 0.3), Vector3::repeat(0.5));
        for pillar in 1..5 {
            add_box(
                sim.graph(),
                at + Vector3::new(1.0, 0.0, pillar as f32 * end / 5.0),
                Vector3::new(0.5, 2.0, 0.5),
            );
        }
    }
    sim
}

/// A range in which each lane gets a new instance of the built node, with the visual, every so many ticks.
fn spawning(every: usize, build: impl FnOnce(&mut Graph) -> Handle<Node>) -> Sim {
    let (mut sim, mut scene) = (range(), Scene::new());
    let (root, visual) =
        (build(&mut scene.graph), sim.prefab("starter/projectiles/bullet").instantiate(&mut scene));
    scene.graph.link_nodes(visual, root);
    scene.graph = Graph::from_hierarchy(root, &scene.graph);
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    let (id, path) = (Uuid::new_v4(), concat!(env!("CARGO_TARGET_TMPDIR"), "/bullet.rgs"));
    visitor.save_binary_to_file(path).unwrap();
    sim.engine.serialization_context.script_constructors.add::<BodyBullet>("Body").add::<RayBullet>("Ray");
    let request = {
        let mut resources = sim.engine.resource_manager.state();
        resources.resource_registry.lock().modify().register(id, path.into());
        resources.request_uuid(id)
    };
    let prefab: ModelResource = block_on(request).unwrap().into();
    sim.drive = Box::new(move |scene, tick| {
        for lane in (0..LANES).filter(|lane| (tick + lane) % every == 0) {
            prefab.instantiate_at(scene, grid(lane, 2.0), Default::default());
        }
    });
    sim
}

pub fn run() {
    for size in [1_000, 10_000] {
        let every = LANES * FLIGHT_TICKS / size;
        let mut ours = range();
        ours.counts = |kind| matches!(kind, EventKind::Hit { .. });
        let shot = ProjectileFire {
            speed: SPEED.into(),
            visual: ours.prefab("starter/projectiles/bullet").into(),
            ..ProjectileFire::default()
        };
        let fire = Action { update_rate: every as f32 * DT, ..Action::new("Fire", ActionId::ATTACK) };
        let gun = item([fire.with(ProcessorEntry::new(shot).on([Moment::Start, Moment::Updated]))]);
        for lane in 0..LANES {
            let character = add_character(ours.graph(), grid(lane, 2.0), &[&gun]);
            ours.graph().command_at(
                character,
                Time::from_seconds((1 + lane % every) as f32 * DT),
                Command::Press(ActionId::ATTACK),
            );
        }
        let mut bodies = spawning(every, |graph| {
            let shape = ColliderBuilder::new(BaseBuilder::new()).with_shape(ColliderShape::ball(0.05));
            let collider = shape.with_collision_groups(BULLETS).build(graph).to_base();
            let body = RigidBodyBuilder::new(
                BaseBuilder::new().with_child(collider).with_script(BodyBullet { collider }),
            );
            body.with_ccd_enabled(true)
                .with_gravity_scale(0.0)
                .with_lin_vel(Vector3::z() * SPEED)
                .build(graph)
                .to_base()
        });
        let mut rays = spawning(every, |graph| add_node(graph, Vector3::zeros(), RayBullet));
        [&mut ours, &mut bodies, &mut rays].into_iter().for_each(|sim| sim.warm_up(FLIGHT_TICKS + 30));

        let ticks = race([&mut ours, &mut bodies, &mut rays], || ());
        assert_eq!(
            [ours.work, bodies.work, rays.work],
            [LANES * ROUNDS * TICKS_PER_ROUND / every; 3],
            "the rivals did different work"
        );
        report(
            "projectiles",
            size,
            "ms a tick",
            Some(0.2),
            rounds(&ticks[0], 1e3).zip(rounds(&ticks[1], 1e3)),
        );
        report(
            "projectiles_vs_rays",
            size,
            "ms a tick",
            None,
            rounds(&ticks[0], 1e3).zip(rounds(&ticks[2], 1e3)),
        );
    }
}
