//! Your own character controller. Put it beside a Manager, on a kinematic body.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;

const WALK: StateId = StateId::new("Walk");
/// In metres a second.
const SPEED: f32 = 4.0;
/// In radians a second.
const TURN_SPEED: f32 = 12.0;
const EYE_HEIGHT: f32 = 1.5;

/// Moves its node, and tells the Manager what the body is doing. Your input code sets its fields.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0c7a3f52-6b1e-4f0a-8d43-92e5a7c1b6d8")]
#[visit(optional)]
pub struct Controller {
    /// The way to walk, at most 1 long.
    pub heading: Vector3<f32>,
    /// The way that the camera looks.
    pub gaze: Vector3<f32>,
}

impl ScriptTrait for Controller {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (graph, node) = (&mut ctx.scene.graph, ctx.handle);
        let Some(me) = graph.character(node).filter(|me| !me.is_dead()) else {
            return Ok(());
        };

        // Read what the items ask of the body.
        let (limits, lunge) = (me.limits(), me.root_motion());
        let facing = if me.is_strafing() { self.gaze } else { self.heading };
        let state = if self.heading.norm() > 0.0 { WALK } else { StateId::IDLE };
        let is_new_state = *me.state() != state;

        let transform = graph[node].local_transform_mut();
        let rotation = **transform.rotation();
        transform.offset(self.heading * SPEED * limits.movement * ctx.dt + rotation * lunge);
        if facing.xz().norm() > 0.0 {
            let ahead = rotation.inverse() * facing;
            let most = TURN_SPEED * limits.turning * ctx.dt;
            let turn = ahead.x.atan2(ahead.z).clamp(-most, most);
            transform.set_rotation(UnitQuaternion::from_axis_angle(&Vector3::y_axis(), turn) * rotation);
        }

        // Tell the items about it.
        let origin = **transform.position() + Vector3::y() * EYE_HEIGHT;
        graph.command(node, Command::SetAim(Some(Aim { origin, direction: self.gaze })));
        if is_new_state {
            graph.command(node, Command::SetState(state));
        }
        Ok(())
    }
}
