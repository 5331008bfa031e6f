//! Your own health script. Put it beside a `Damageable` or a Manager that has Send Messages on and
//! no Health stat.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use fyrox_super_item::prelude::*;

/// Health behind armour.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0c8a6e-3f0b-4d0e-9a53-6f4f1f6f7c21")]
#[visit(optional)]
pub struct Hull {
    /// The damage that it can still take.
    pub strength: f32,
    /// The damage that it ignores of each hit.
    pub armour: f32,
}

impl ScriptTrait for Hull {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<DamageMessage>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(hit) = message.downcast_ref::<DamageMessage>() {
            self.strength -= (hit.damage.amount - self.armour).max(0.0);
            if self.strength <= 0.0 {
                // This ends its Actions, and tells other scripts that it is dead.
                ctx.scene.graph.command(ctx.handle, Command::SetState(StateId::DEATH));
            }
        }
        Ok(())
    }
}
