//! Adding the crate to a game.

use crate::{
    Damageable, Hitbox, ItemInput, Offsets, Reins, SuperItem, SuperItemManager, catalogue, definition,
    scripts,
};

/// Adds the scripts, the Offsets asset and the built-in [`catalogue`] to a game.
pub fn register(context: &fyrox::plugin::PluginRegistrationContext) {
    context
        .serialization_context
        .script_constructors
        .add::<SuperItem>("Super Item")
        .add::<SuperItemManager>("Super Item Manager")
        .add::<ItemInput>("Item Input")
        .add::<Damageable>("Damageable")
        .add::<Hitbox>("Hitbox")
        .add::<Reins>("Reins")
        .add::<scripts::world::ItemWorld>("Super Item World (automatic)");
    context.resource_manager.add_loader(definition::offsets::OffsetsLoader);
    context.resource_manager.state().constructors_container.add::<Offsets>();
    catalogue::register();
}
