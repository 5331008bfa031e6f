//! The controller of the starter character, which stands in until a game has its own.

use super::item_graph::ItemGraph;
use crate::{
    space::turn_toward,
    vocabulary::{
        command::{Aim, Command},
        event::{EventCursor, EventKind},
        id::{InputId, StatId, StateId},
        time::Time,
    },
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    engine::GraphicsContext,
    event::{DeviceEvent, Event, WindowEvent},
    graph::SceneGraph,
    keyboard::KeyCode,
    plugin::error::GameResult,
    scene::{
        animation::absm::prelude::*,
        camera::{Camera, Projection},
        graph::Graph,
        node::Node,
        rigidbody::RigidBody,
    },
    script::{ScriptContext, ScriptTrait},
    window::CursorGrabMode,
};

/// The named inputs that walk, each with its way as the camera sees it.
static WAYS: [(InputId, Vector3<f32>); 4] = [
    (InputId::new("Walk Forward"), Vector3::new(0.0, 0.0, 1.0)),
    (InputId::new("Walk Back"), Vector3::new(0.0, 0.0, -1.0)),
    (InputId::new("Walk Left"), Vector3::new(1.0, 0.0, 0.0)),
    (InputId::new("Walk Right"), Vector3::new(-1.0, 0.0, 0.0)),
];
/// What the camera turns about, above the feet.
const EYES: Vector3<f32> = Vector3::new(0.0, 1.6, 0.0);
const STEEPEST_LOOK: f32 = 1.2;
const LOWEST_CAMERA: f32 = 0.2;
/// How quickly the body follows a turn, and the lens a zoom, per second.
const FOLLOW_SPEED: f32 = 14.0;
const SECONDS_DEAD: f32 = 3.0;

/// Walks the rigid body that it is on by the named inputs Walk Forward, Walk Back, Walk Left and
/// Walk Right, and aims a camera over its shoulder with the mouse. Escape frees the mouse.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b3f0c7a2-5d41-4e8b-9a6c-27e19d84f05b")]
#[visit(optional)]
pub(crate) struct StarterController {
    /// The camera, a child of this node.
    camera: InheritableVariable<Handle<Node>>,
    /// Where the camera is from the eyes, in metres: left, up and ahead.
    boom: InheritableVariable<Vector3<f32>>,
    /// The camera's field of view when nothing zooms it, in degrees.
    #[reflect(min_value = 1.0, max_value = 170.0)]
    field_of_view: InheritableVariable<f32>,
    /// The state machine that gets the rules Moving and Dead.
    state_machine: InheritableVariable<Handle<Node>>,
    /// Its top speed, in metres a second.
    #[reflect(min_value = 0.0)]
    speed: InheritableVariable<f32>,
    /// Degrees that the camera turns for each count of the mouse.
    #[reflect(min_value = 0.0, step = 0.01)]
    mouse_sensitivity: InheritableVariable<f32>,
    /// Radians left and down.
    #[reflect(hidden)]
    look: Vector2<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    walking: [bool; 4],
    #[reflect(hidden)]
    #[visit(skip)]
    cursor: EventCursor,
    #[reflect(hidden)]
    #[visit(skip)]
    escaped: bool,
    #[reflect(hidden)]
    #[visit(skip)]
    has_mouse: bool,
}

impl Default for StarterController {
    fn default() -> Self {
        Self {
            camera: Handle::NONE.into(),
            boom: Vector3::new(-0.95, 0.25, -2.9).into(),
            field_of_view: 55.0.into(),
            state_machine: Handle::NONE.into(),
            speed: 4.0.into(),
            mouse_sensitivity: 0.12.into(),
            look: Vector2::new(0.0, 0.08),
            walking: Default::default(),
            cursor: EventCursor::default(),
            escaped: false,
            has_mouse: false,
        }
    }
}

fn turned(left: f32, down: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_euler_angles(down, left, 0.0)
}

fn yaw_of(way: Vector3<f32>) -> f32 {
    way.x.atan2(way.z)
}

impl StarterController {
    fn hold_mouse(&mut self, graphics: &GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else {
            return;
        };
        let (window, hold) = (&graphics.window, graphics.window.has_focus() && !self.escaped);
        if std::mem::replace(&mut self.has_mouse, hold) != hold {
            // A platform has one of Confined and Locked. With neither, the mouse still turns the camera.
            _ = match hold {
                true => (window.set_cursor_grab(CursorGrabMode::Confined))
                    .or_else(|_| window.set_cursor_grab(CursorGrabMode::Locked)),
                false => window.set_cursor_grab(CursorGrabMode::None),
            };
            window.set_cursor_visible(!hold);
        }
    }

    fn read_events(&mut self, graph: &mut Graph, me: Handle<Node>) {
        let mut died = None;
        for event in graph.item_events(&mut self.cursor).iter().filter(|event| event.character == me) {
            match &event.kind {
                EventKind::Input { input, down } => {
                    if let Some(way) = WAYS.iter().position(|(id, _)| id == input) {
                        self.walking[way] = *down;
                    }
                }
                EventKind::StateEntered { state } if *state == StateId::DEATH => died = Some(event.time),
                _ => {}
            }
        }
        if let Some(time) = died {
            for revival in [Command::SetStat(me, StatId::HEALTH, f32::MAX), Command::SetState(StateId::IDLE)]
            {
                graph.command_at(me, time + Time::from_seconds(SECONDS_DEAD), revival);
            }
        }
    }

    fn walk(&self, graph: &mut Graph, me: Handle<Node>, dt: f32) -> GameResult {
        let Some(character) = graph.character(me) else {
            return Ok(());
        };
        let (dead, limits) = (character.is_dead(), character.limits());
        let pressed = WAYS.iter().zip(self.walking).filter(|(_, down)| *down && !dead);
        let way: Vector3<f32> = pressed.map(|((_, way), _)| turned(self.look.x, 0.0) * way).sum();
        let stride = way.cap_magnitude(1.0) * *self.speed * limits.movement;
        let lunge = character.root_motion() / dt.max(f32::EPSILON);
        let wanted_yaw = match character.is_strafing() && !dead {
            true => Some(self.look.x),
            false => (way != Vector3::zeros()).then(|| yaw_of(way)),
        };

        let body = graph.try_get_mut_of_type::<RigidBody>(me)?;
        let velocity = stride + **body.local_transform().rotation() * lunge;
        body.set_lin_vel(Vector3::new(velocity.x, body.lin_vel().y, velocity.z));
        if let Some(yaw) = wanted_yaw {
            let (now, wanted) = (**body.local_transform().rotation(), turned(yaw, 0.0));
            let share = (FOLLOW_SPEED * limits.turning * dt).min(1.0);
            body.local_transform_mut().set_rotation(turn_toward(&now, &wanted, share));
        }
        if let Ok(machine) = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(*self.state_machine) {
            (machine.machine_mut().get_value_mut_silent())
                .set_parameter("Moving", Parameter::Rule(stride.norm() > 0.1))
                .set_parameter("Dead", Parameter::Rule(dead));
        }
        Ok(())
    }

    fn aim(&self, graph: &mut Graph, me: Handle<Node>, dt: f32) -> GameResult {
        let body = graph.try_get_node(me)?;
        let (feet, facing) = (body.global_position(), **body.local_transform().rotation());
        let look = turned(self.look.x, self.look.y);
        let mut offset = EYES + look * *self.boom;
        offset.y = offset.y.max(LOWEST_CAMERA);
        graph.command(
            me,
            Command::SetAim(Some(Aim { origin: feet + offset, direction: look * Vector3::z() })),
        );

        // Shots follow the recoil, so the camera must too.
        let character = graph.character(me);
        let recoil = character.map(|me| me.recoil().map(f32::to_radians)).unwrap_or_default();
        let zoom = character.and_then(|me| me.zoom()).unwrap_or(1.0).max(1.0);
        let camera = graph.try_get_mut_of_type::<Camera>(*self.camera)?;
        (camera.local_transform_mut())
            .set_position(facing.inverse() * offset)
            .set_rotation(facing.inverse() * look * turned(recoil.x, -recoil.y));
        if let Projection::Perspective(lens) = camera.projection_mut() {
            lens.fov += (self.field_of_view.to_radians() / zoom - lens.fov) * (FOLLOW_SPEED * dt).min(1.0);
        }
        Ok(())
    }
}

impl ScriptTrait for StarterController {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let facing = **ctx.scene.graph.try_get_node(ctx.handle)?.local_transform().rotation();
        self.look.x = yaw_of(facing * Vector3::z());
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: &mut ScriptContext) -> GameResult {
        match event {
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta: (right, down) }, .. }
                if self.has_mouse =>
            {
                self.look += Vector2::new(-right, *down).cast() * self.mouse_sensitivity.to_radians();
                self.look.y = self.look.y.clamp(-STEEPEST_LOOK, STEEPEST_LOOK);
            }
            Event::WindowEvent { event, .. } => match event {
                WindowEvent::MouseInput { .. } => self.escaped = false,
                WindowEvent::KeyboardInput { event, .. } => {
                    self.escaped |= event.physical_key == KeyCode::Escape
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.hold_mouse(ctx.graphics_context);
        let graph = &mut ctx.scene.graph;
        self.read_events(graph, ctx.handle);
        self.walk(graph, ctx.handle, ctx.dt)?;
        self.aim(graph, ctx.handle, ctx.dt)
    }
}
