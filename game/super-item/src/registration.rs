//! Adding the crate to a game.

use crate::{
    Damageable, Hitbox, ItemInput, Offsets, Reins, SuperItem, SuperItemManager, catalogue,
    definition::offsets::OffsetsLoader,
    scripts::{starter_controller::StarterController, world::ItemWorld},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{TypeUuidProvider, uuid::Uuid},
    plugin::{Plugin, PluginRegistrationContext},
    script::{Script, ScriptTrait, constructor::ScriptConstructor},
};

/// Adds the scripts, the Offsets asset and the built-in [`catalogue`] to a game.
///
/// # Panics
///
/// If it is called twice for one engine, as code hot reloading does. See [`register_reloadable`].
pub fn register(context: &PluginRegistrationContext) {
    register_in(env!("CARGO_PKG_NAME"), context);
}

/// Does what [`register`] does, for a game whose code is hot reloaded. The engine then saves and
/// restores this crate's scripts along with those of `game`.
///
/// The executor must call [`prepare_hot_reload`] too.
pub fn register_reloadable(context: &PluginRegistrationContext, game: &dyn Plugin) {
    register_in(game.assembly_name(), context);
}

/// Gives the program that calls it its own Offsets asset and [`catalogue`]. An executor that hot
/// reloads a game calls it before it runs, and the editor plugin does so by itself.
///
/// The engine cannot drop an asset's loader, and would call it after its library had been unloaded.
pub fn prepare_hot_reload(resources: &ResourceManager) {
    let state = resources.state();
    // Unlike `set`, this replaces the loader's code as well as its value.
    state.loaders.lock().try_replace::<OffsetsLoader, _>(OffsetsLoader);
    state.constructors_container.remove(Offsets::type_uuid());
    drop(state);
    add_offsets(resources);
    catalogue::register();
}

/// The engine reloads the scripts whose `assembly` is the game's.
fn register_in(assembly: &'static str, context: &PluginRegistrationContext) {
    let scripts = [
        script::<SuperItem>("Super Item", assembly),
        script::<SuperItemManager>("Super Item Manager", assembly),
        script::<ItemInput>("Item Input", assembly),
        script::<Damageable>("Damageable", assembly),
        script::<Hitbox>("Hitbox", assembly),
        script::<Reins>("Reins", assembly),
        script::<StarterController>("Starter Controller", assembly),
        script::<ItemWorld>("Super Item World (automatic)", assembly),
    ];
    let mut known = context.serialization_context.script_constructors.map();
    assert!(
        !known.contains_key(&SuperItem::type_uuid()),
        "Super Item is registered already. Call `register` once, or `register_reloadable` for hot reloading."
    );
    known.extend(scripts);
    drop(known);
    add_offsets(context.resource_manager);
    catalogue::register();
}

fn script<S: ScriptTrait + TypeUuidProvider + Default>(
    name: &str,
    assembly_name: &'static str,
) -> (Uuid, ScriptConstructor) {
    let constructor = Box::new(|| Script::new(S::default()));
    let source_path = S::source_path();
    (S::type_uuid(), ScriptConstructor { constructor, name: name.into(), source_path, assembly_name })
}

/// Keeps what is there already, since that may be the executor's.
fn add_offsets(resources: &ResourceManager) {
    let state = resources.state();
    if !state.constructors_container.map.lock().contains_key(&Offsets::type_uuid()) {
        state.constructors_container.add::<Offsets>();
        state.add_loader(OffsetsLoader);
    }
}
