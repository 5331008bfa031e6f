//! Adding the crate to a game.

use crate::{
    Damageable, Hitbox, ItemInput, Offsets, Reins, SuperItem, SuperItemManager, catalogue,
    definition::offsets::OffsetsLoader,
    scripts::{starter_controller::StarterController, world::ItemWorld},
};
use fyrox::{
    asset::{constructor::ResourceDataConstructor, manager::ResourceManager},
    core::{TypeUuidProvider, uuid::Uuid},
    plugin::{Plugin, PluginRegistrationContext},
    script::{Script, ScriptTrait, constructor::ScriptConstructor},
};

/// The name of the Offsets asset once [`prepare_hot_reload`] has added it.
const PREPARED: &str = "Offsets";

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
/// # Panics
///
/// At a reload, unless the executor has called [`prepare_hot_reload`].
pub fn register_reloadable(context: &PluginRegistrationContext, game: &dyn Plugin) {
    register_in(game.assembly_name(), context);
}

/// Gives the program that calls it its own Offsets asset and [`catalogue`]. An executor that hot
/// reloads a game calls it before it runs, and the editor plugin does so by itself.
///
/// The engine cannot drop an asset's loader, and would call it after its library had been unloaded.
pub fn prepare_hot_reload(resources: &ResourceManager) {
    let state = resources.state();
    // Adding alone would keep the code of a loader that the game has added.
    state.loaders.lock().try_replace::<OffsetsLoader, _>(OffsetsLoader);
    state.add_loader(OffsetsLoader);
    let constructor = ResourceDataConstructor {
        type_name: PREPARED.into(),
        callback: Box::new(|| Box::<Offsets>::default()),
    };
    state.constructors_container.add_custom(Offsets::type_uuid(), constructor);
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

fn add_offsets(resources: &ResourceManager) {
    let state = resources.state();
    let known =
        state.constructors_container.map.lock().get(&Offsets::type_uuid()).map(|it| it.type_name.clone());
    match known {
        None => {
            state.constructors_container.add::<Offsets>();
            state.add_loader(OffsetsLoader);
        }
        // Otherwise it is from a library that has been unloaded, and the engine is about to crash on it.
        Some(name) => assert!(
            name == PREPARED,
            "Super Item cannot be hot reloaded. Call `prepare_hot_reload` in the executor's `main`."
        ),
    }
}
