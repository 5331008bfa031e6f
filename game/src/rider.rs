//! Mounting, riding and dismounting. Super Item is only told of each step.

use crate::{horse::Horse, walker::Walker};
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector3},
        pool::Handle,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameError,
    scene::{
        collider::{BitMask, Collider, InteractionGroups},
        graph::Graph,
        node::Node,
        rigidbody::RigidBody,
    },
};
use fyrox_super_item::prelude::*;
use std::f32::consts::PI;

/// The input that mounts and dismounts.
pub const MOUNT: InputId = InputId::new("Mount");
/// The input that calls the horse.
pub const CALL_MOUNT: InputId = InputId::new("Call Horse");

/// Metres within which a horse can be mounted.
const REACH: f32 = 2.6;
const CLIMB_TIME: f32 = 0.5;
/// Where a rider lands, as the horse sees it.
const ALONGSIDE: Vector3<f32> = Vector3::new(0.9, 0.0, 0.0);

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct Rider {
    pub horse: Handle<Node>,
    in_reach: bool,
    wants_saddle: bool,
    /// From 0 on the ground to 1 in the saddle.
    pub height: f32,
    /// Where the climb begins or ends, as the horse sees it.
    foothold: Vector3<f32>,
    facing: UnitQuaternion<f32>,
}

impl Rider {
    pub fn can_mount(&self) -> bool {
        self.in_reach && self.height == 0.0
    }

    pub fn on_input(&mut self, graph: &mut Graph, me: Handle<Node>, input: &InputId) {
        if *input == CALL_MOUNT
            && self.height == 0.0
            && let Ok(horse) = graph.try_get_script_of_mut::<Horse>(self.horse)
        {
            horse.caller = me;
            graph.command(me, Command::Rider(RiderNotice::CalledMount));
        } else if *input == MOUNT && self.height == f32::from(self.wants_saddle) && self.in_reach {
            self.begin_climb(graph, me);
        }
    }

    fn begin_climb(&mut self, graph: &mut Graph, me: Handle<Node>) {
        self.wants_saddle = !self.wants_saddle;
        if self.wants_saddle {
            let horse = graph[self.horse].local_transform();
            self.foothold = horse.rotation().inverse() * (graph[me].global_position() - **horse.position());
            self.facing = horse.rotation().inverse() * **graph[me].local_transform().rotation();
            self.set_carried(graph, me, true);
        } else {
            (self.foothold, self.facing) = (ALONGSIDE, UnitQuaternion::identity());
        }
        graph.command(
            me,
            Command::Rider(if self.wants_saddle {
                RiderNotice::MountStarted
            } else {
                RiderNotice::DismountStarted
            }),
        );
    }

    /// A carried rider pushes nothing and does not fall, but can still be hit.
    fn set_carried(&self, graph: &mut Graph, me: Handle<Node>, carried: bool) {
        let groups = if carried {
            InteractionGroups::new(BitMask(0), BitMask(0))
        } else {
            InteractionGroups::default()
        };
        for child in graph[me].children().to_vec() {
            if let Ok(collider) = graph.try_get_mut_of_type::<Collider>(child) {
                collider.set_solver_groups(groups);
            }
        }
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(me) {
            body.set_gravity_scale(f32::from(!carried));
        }
        if let Ok(horse) = graph.try_get_script_of_mut::<Horse>(self.horse) {
            horse.ridden = carried;
        }
        graph.command(me, Command::SetMount(if carried { self.horse } else { Handle::NONE }));
    }

    /// Moves horse and rider for one tick, and returns the rider's pose, unless it is on foot.
    pub fn ride(
        &mut self,
        graph: &mut Graph,
        me: Handle<Node>,
        heading: Vector3<f32>,
        dt: f32,
    ) -> Result<Option<Isometry3<f32>>, GameError> {
        let Ok(horse) = graph.try_get_script_of::<Horse>(self.horse) else {
            return Ok(None);
        };
        let saddle = **graph.try_get_node(*horse.saddle)?.local_transform().position();
        let in_reach = (graph[self.horse].global_position() - graph[me].global_position()).norm() < REACH;
        if std::mem::replace(&mut self.in_reach, in_reach) != in_reach {
            graph.command(
                me,
                Command::Rider(if in_reach {
                    RiderNotice::EnteredMountTrigger
                } else {
                    RiderNotice::ExitedMountTrigger
                }),
            );
        }
        if self.height == 1.0
            && self.wants_saddle
            && graph.character(me).is_some_and(|me| *me.state() != StateId::IDLE)
        {
            self.begin_climb(graph, me);
        }
        if self.height == 0.0 && !self.wants_saddle {
            return Ok(None);
        }

        let (goal, before) = (f32::from(self.wants_saddle), self.height);
        self.height += (goal - before).clamp(-dt / CLIMB_TIME, dt / CLIMB_TIME);
        if self.height == goal && before != goal {
            graph.command(
                me,
                Command::Rider(if self.wants_saddle {
                    RiderNotice::MountEnded
                } else {
                    RiderNotice::DismountEnded
                }),
            );
            self.set_carried(graph, me, self.wants_saddle);
        }
        let horse = Horse::steer(graph, self.horse, heading * self.height.floor(), dt)?;
        let place = self.foothold.lerp(&saddle, self.height) + Vector3::y() * 0.35 * (self.height * PI).sin();
        let pose = horse * Isometry3::from_parts(place.into(), self.facing.powf(1.0 - self.height));
        let velocity = graph.try_get_of_type::<RigidBody>(self.horse)?.lin_vel();
        Walker::seat(graph, me, pose, velocity, self.wants_saddle)?;
        Ok(Some(pose))
    }
}
