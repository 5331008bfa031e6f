//! The player: a camera over the shoulder, and steering for the Walker.

use crate::{events::events_about, horse::Horse, replay::Input, rider::Rider, walker::Walker};
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector2, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{
        camera::{Camera, Projection},
        node::Node,
    },
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;

/// What the camera turns about, above the feet.
const PIVOT: Vector3<f32> = Vector3::new(0.0, 1.6, 0.0);
/// Where the camera is from there, as it sees it: right, up and behind.
const BOOM: Vector3<f32> = Vector3::new(-0.95, 0.25, -2.9);
/// How much further it is from a rider, so that the horse shows.
const SADDLE_BOOM: Vector3<f32> = Vector3::new(-0.3, -0.1, -1.9);
const LOWEST_CAMERA: f32 = 0.2;
const MAX_PITCH: f32 = 70.0;
const FIELD_OF_VIEW: f32 = 55.0;
/// How quickly the lens follows a zoom, per second.
const ZOOM_SPEED: f32 = 14.0;

/// Steers the Walker beside it from the player's inputs, and places the camera.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0278b5b0-a30e-4080-a396-ac4bda6807af")]
#[visit(optional)]
pub struct Player {
    /// The camera, a child of this node.
    pub camera: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    pub(crate) rider: Rider,
    /// Yaw and pitch, in degrees.
    #[reflect(hidden)]
    look: Vector2<f32>,
    /// Right and forward, as the camera sees them.
    #[reflect(hidden)]
    #[visit(skip)]
    way: Vector2<f32>,
    /// The heading summed over this tick so far, and the seconds that the sum covers.
    #[reflect(hidden)]
    #[visit(skip)]
    travelled: (Vector3<f32>, f32),
    #[reflect(hidden)]
    #[visit(skip)]
    cursor: EventCursor,
    /// Degrees of shake, and how many of them fade in a second.
    #[reflect(hidden)]
    #[visit(skip)]
    shake: (f32, f32),
}

impl Player {
    pub(crate) fn look(&self) -> Vector2<f32> {
        self.look
    }

    /// Takes an input that comes this many seconds into the coming tick. Summing the way between
    /// inputs makes a replay walk the same path at any tick rate.
    pub(crate) fn steer(&mut self, seconds: f32, input: &Input) {
        self.travel_until(seconds);
        match *input {
            Input::Move { right, forward } => self.way = Vector2::new(right, forward).cap_magnitude(1.0),
            Input::Look { yaw, pitch } => {
                self.look = Vector2::new(yaw % 360.0, pitch.clamp(-MAX_PITCH, MAX_PITCH))
            }
            _ => {}
        }
    }

    fn yaw(&self) -> UnitQuaternion<f32> {
        UnitQuaternion::from_axis_angle(&Vector3::y_axis(), self.look.x.to_radians())
    }

    fn travel_until(&mut self, seconds: f32) {
        let heading = self.yaw() * Vector3::new(-self.way.x, 0.0, self.way.y);
        self.travelled = (self.travelled.0 + heading * (seconds - self.travelled.1), seconds);
    }
}

impl ScriptTrait for Player {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        self.rider.horse =
            graph.find_first_by_script::<Horse>(graph.get_root()).map_or(Handle::NONE, |(horse, _)| horse);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.travel_until(ctx.dt);
        let heading = std::mem::take(&mut self.travelled).0 / ctx.dt.max(f32::EPSILON);
        let graph = &mut ctx.scene.graph;
        let facing =
            self.yaw() * UnitQuaternion::from_axis_angle(&Vector3::x_axis(), -self.look.y.to_radians());
        let direction = facing * Vector3::z();
        for event in events_about(ctx.handle, graph, &mut self.cursor) {
            match event.kind {
                EventKind::CameraShake { strength, seconds } => {
                    self.shake = (strength, strength / seconds.max(0.01))
                }
                EventKind::Input { input, down: true } => self.rider.on_input(graph, ctx.handle, &input),
                _ => {}
            }
        }
        let body = match self.rider.ride(graph, ctx.handle, heading, ctx.dt)? {
            Some(body) => body,
            None => Walker::drive(graph, ctx.handle, heading, direction, ctx.dt)?,
        };

        let mut origin = body.translation.vector + PIVOT + facing * (BOOM + SADDLE_BOOM * self.rider.height);
        origin.y = origin.y.max(body.translation.y + LOWEST_CAMERA);
        graph.command(ctx.handle, Command::SetAim(Some(Aim { origin, direction })));

        // Super Item adds the recoil to the aim, so the camera must too. A shake is only for show.
        self.shake.0 = (self.shake.0 - self.shake.1 * ctx.dt).max(0.0);
        let me = graph.character(ctx.handle);
        let shake =
            Vector2::new((ctx.elapsed_time * 71.0).sin(), (ctx.elapsed_time * 93.0).cos()) * self.shake.0;
        let jolt = (me.map(Character::recoil).unwrap_or_default() + shake).map(f32::to_radians);
        let fov = FIELD_OF_VIEW.to_radians() / me.and_then(Character::zoom).unwrap_or(1.0).max(1.0);
        let local = body.inverse()
            * Isometry3::from_parts(
                origin.into(),
                facing * UnitQuaternion::from_euler_angles(-jolt.y, jolt.x, 0.0),
            );
        let camera = graph.try_get_mut_of_type::<Camera>(*self.camera)?;
        camera.local_transform_mut().set_position(local.translation.vector).set_rotation(local.rotation);
        if let Projection::Perspective(lens) = camera.projection_mut() {
            lens.fov += (fov - lens.fov) * (ZOOM_SPEED * ctx.dt).min(1.0);
        }
        Ok(())
    }
}
