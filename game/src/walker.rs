//! The game's own character controller. Super Item never moves a character; it only says how
//! much the playing Modes limit it, and whether it should strafe.

use crate::{
    events::{events_about, revive_after},
    locomotion::{Gait, Gaits},
    water::SWIM,
};
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::{graph::Graph, node::Node, rigidbody::RigidBody},
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;
use std::f32::consts::{PI, TAU};

/// How quickly a knock-back fades, per second.
const PUSH_DECAY: f32 = 7.0;

/// Moves the rigid body that it is on, as the Player, Enemy or Horse beside it says.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "713d697b-8970-4638-b777-d569d5847e99")]
#[visit(optional)]
pub struct Walker {
    /// Its top speed, in metres a second.
    #[reflect(min_value = 0.0)]
    pub speed: InheritableVariable<f32>,
    /// How fast it turns, in degrees a second.
    #[reflect(min_value = 0.0)]
    pub turn_speed: InheritableVariable<f32>,
    /// The clips of the model under it.
    pub gaits: InheritableVariable<Gaits>,
    #[reflect(hidden)]
    locomotion: Handle<Node>,
    /// Which way it faces, in radians, once it has been driven.
    #[reflect(hidden)]
    yaw: Option<f32>,
    /// The velocity that knock-backs have left it.
    #[reflect(hidden)]
    push: Vector3<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    cursor: EventCursor,
}

impl Default for Walker {
    fn default() -> Self {
        Self {
            speed: 4.0.into(),
            turn_speed: 690.0.into(),
            gaits: Default::default(),
            locomotion: Handle::NONE,
            yaw: None,
            push: Vector3::zeros(),
            cursor: EventCursor::default(),
        }
    }
}

impl ScriptTrait for Walker {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if self.locomotion.is_none() {
            self.locomotion = self.gaits.build(&mut ctx.scene.graph, ctx.handle).unwrap_or_default();
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        self.push *= (-PUSH_DECAY * ctx.dt).exp();
        for event in events_about(ctx.handle, graph, &mut self.cursor) {
            revive_after(&event, graph, ctx.handle);
            if let EventKind::KnockedBack { velocity } = event.kind
                && event.victim == ctx.handle
            {
                self.push += velocity;
            }
        }
        Ok(())
    }
}

impl Walker {
    /// Moves the Walker at this node for one tick, and returns its pose. `heading` is at most 1
    /// long. It faces `gaze` while it strafes, and always if it has no Manager.
    pub(crate) fn drive(
        graph: &mut Graph,
        node: Handle<Node>,
        heading: Vector3<f32>,
        gaze: Vector3<f32>,
        dt: f32,
    ) -> Result<Isometry3<f32>, GameError> {
        let character = graph.character(node);
        let dead = character.is_some_and(Character::is_dead);
        let strafing = character.is_none_or(Character::is_strafing) && !dead;
        let free = f32::from(!dead);
        let limits = character
            .filter(|_| !dead)
            .map_or(MotionLimits { movement: free, turning: free }, Character::limits);
        let lunge = character.map(Character::root_motion).unwrap_or_default() / dt.max(f32::EPSILON);
        let swimming = character.is_some_and(|character| *character.state() == SWIM);
        let target =
            character.and_then(Character::facing_target).and_then(|target| graph.try_get_node(target).ok());
        let to_target = target.map(|target| target.global_position() - graph[node].global_position());
        let placed = graph.try_get_node(node)?.look_vector();

        let walker = graph.try_get_script_of_mut::<Self>(node)?;
        let yaw = walker.yaw.get_or_insert(placed.x.atan2(placed.z));
        let wanted = to_target.unwrap_or(if strafing { gaze } else { heading });
        if wanted.xz().norm() > 0.01 {
            let step = walker.turn_speed.to_radians() * limits.turning * dt;
            *yaw += ((wanted.x.atan2(wanted.z) - *yaw + PI).rem_euclid(TAU) - PI).clamp(-step, step);
        }
        let rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), *yaw);
        let velocity = heading * *walker.speed * limits.movement;
        let gaits = [(dead, Gait::Fall), (swimming, Gait::Swim), (velocity.norm() > 0.1, Gait::Run)];
        let gait =
            gaits.into_iter().find_map(|(applies, gait)| applies.then_some(gait)).unwrap_or(Gait::Idle);
        let (velocity, locomotion) = (velocity + walker.push + rotation * lunge, walker.locomotion);
        gait.show(graph, locomotion);

        let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
        body.set_lin_vel(Vector3::new(velocity.x, body.lin_vel().y.min(0.0), velocity.z));
        let position = **body.local_transform_mut().set_rotation(rotation).position();
        Ok(Isometry3::from_parts(position.into(), rotation))
    }

    /// Holds the Walker at this pose for one tick, moving at this velocity, in place of `drive`.
    pub(crate) fn seat(
        graph: &mut Graph,
        node: Handle<Node>,
        pose: Isometry3<f32>,
        velocity: Vector3<f32>,
        astride: bool,
    ) -> GameResult {
        let (walker, ahead) = (graph.try_get_script_of_mut::<Self>(node)?, pose * Vector3::z());
        walker.yaw = Some(ahead.x.atan2(ahead.z));
        let locomotion = walker.locomotion;
        if astride { Gait::Ride } else { Gait::Idle }.show(graph, locomotion);
        let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
        body.set_lin_vel(velocity);
        body.local_transform_mut().set_position(pose.translation.vector).set_rotation(pose.rotation);
        Ok(())
    }
}
