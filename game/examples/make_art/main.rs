//! Writes the models and sounds in `data/` again. Scenes, prefabs and Offsets are edited in the editor.
//!
//! Run it from the project's folder: `cargo run -p game --example make_art`

mod clips;
mod figures;
mod glb;
mod horse;
mod look;
mod rig;
mod sounds;

use std::fs;

fn write(file: &str, bytes: Vec<u8>) -> Result<(), String> {
    fs::write(file, bytes).map_err(|error| format!("{file}: {error}. Run this from the project's folder"))
}

fn main() -> Result<(), String> {
    let figures =
        [("data/starter/models/knight.glb", figures::knight()), ("data/models/orc.glb", figures::orc())];
    for (file, (mut model, rig)) in figures {
        model.clips = clips::all(&rig);
        write(file, model.to_glb())?;
    }
    write("data/models/horse.glb", horse::model().to_glb())?;
    for (name, recipe) in sounds::ALL {
        write(&format!("data/starter/sounds/{name}.wav"), sounds::to_wav(recipe))?;
    }
    Ok(())
}
