//! The game's own character controller. Super Item never moves a character; it only says how
//! much the playing Modes limit it, and whether it should strafe.

use crate::{
    dummy::{events_about, revive_after},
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
    generic_animation::machine::Parameter,
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::{animation::absm::AnimationBlendingStateMachine, graph::Graph, node::Node, rigidbody::RigidBody},
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;
use std::f32::consts::{PI, TAU};

/// Radians a second.
const TURN_SPEED: f32 = 12.0;
/// The share of the aim's pitch that the spine takes.
const LEAN: f32 = 0.8;
/// How quickly a knock-back fades, per second.
const PUSH_DECAY: f32 = 7.0;

/// Moves the rigid body that it is on, as the Player or Enemy beside it says.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "713d697b-8970-4638-b777-d569d5847e99")]
#[visit(optional)]
pub struct Walker {
    /// Its top speed, in metres a second.
    #[reflect(min_value = 0.0)]
    pub speed: InheritableVariable<f32>,
    /// The state machine that gets the rules Moving, Swimming and Dead.
    pub locomotion: InheritableVariable<Handle<Node>>,
    /// The bone that leans with the aim while it strafes.
    pub spine: InheritableVariable<Handle<Node>>,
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

impl ScriptTrait for Walker {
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
    /// long, and `gaze` is the unit vector that it faces while it strafes.
    pub(crate) fn drive(
        graph: &mut Graph,
        node: Handle<Node>,
        heading: Vector3<f32>,
        gaze: Vector3<f32>,
        dt: f32,
    ) -> Result<Isometry3<f32>, GameError> {
        let character = graph.character(node);
        let dead = character.is_some_and(Character::is_dead);
        let strafing = character.is_some_and(Character::is_strafing) && !dead;
        let limits = character
            .filter(|_| !dead)
            .map_or(MotionLimits { movement: 0.0, turning: 0.0 }, Character::limits);
        let swimming = character.is_some_and(|character| *character.state() == SWIM);
        let target =
            character.and_then(Character::facing_target).and_then(|target| graph.try_get_node(target).ok());
        let to_target = target.map(|target| target.global_position() - graph[node].global_position());
        let placed = graph.try_get_node(node)?.look_vector();

        let walker = graph.try_get_script_of_mut::<Self>(node)?;
        let yaw = walker.yaw.get_or_insert(placed.x.atan2(placed.z));
        let wanted = to_target.unwrap_or(if strafing { gaze } else { heading });
        if wanted.xz().norm() > 0.01 {
            let step = TURN_SPEED * limits.turning * dt;
            *yaw += ((wanted.x.atan2(wanted.z) - *yaw + PI).rem_euclid(TAU) - PI).clamp(-step, step);
        }
        let rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), *yaw);
        let velocity = heading * *walker.speed * limits.movement;
        let moving = velocity.norm() > 0.1 && !swimming;
        let velocity = velocity + walker.push;
        let (locomotion, spine) = (*walker.locomotion, *walker.spine);

        let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
        body.set_lin_vel(Vector3::new(velocity.x, body.lin_vel().y.min(0.0), velocity.z));
        let position = **body.local_transform_mut().set_rotation(rotation).position();

        if let Ok(spine) = graph.try_get_node_mut(spine) {
            let lean = if strafing { -gaze.y.asin() * LEAN } else { 0.0 };
            spine
                .local_transform_mut()
                .set_rotation(UnitQuaternion::from_axis_angle(&Vector3::x_axis(), lean));
        }
        if let Ok(locomotion) = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(locomotion) {
            let machine = locomotion.machine_mut().get_value_mut_silent();
            machine.set_parameter("Moving", Parameter::Rule(moving));
            machine.set_parameter("Swimming", Parameter::Rule(swimming));
            machine.set_parameter("Dead", Parameter::Rule(dead));
        }
        Ok(Isometry3::from_parts(position.into(), rotation))
    }
}
