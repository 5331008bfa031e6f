//! Sounds, made of a falling tone and noise.

use crate::Data;
use fyrox::scene::sound::SoundBuffer;
use fyrox_super_item::Sound;
use std::f32::consts::TAU;

const RATE: u32 = 22_050;

/// Seconds; the tone's first and last pitch; the share of noise, and how dull it is from 0 to 1;
/// and the share of the time that the sound takes to swell.
pub struct Recipe(pub f32, pub [f32; 2], pub [f32; 2], pub f32);

pub fn write(
    data: &Data,
    name: &str,
    Recipe(seconds, [high, low], [noise, dullness], swell): Recipe,
) -> Sound {
    let count = (seconds * RATE as f32) as u32;
    let (mut phase, mut rumble, mut seed) = (0.0f32, 0.0f32, 1u32);
    let samples = (0..count).flat_map(|index| {
        let time = index as f32 / count as f32;
        phase += TAU * (high + (low - high) * time) / RATE as f32;
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        rumble = rumble * dullness
            + (seed as f32 / u32::MAX as f32 * 2.0 - 1.0) * (1.0 - dullness * dullness).sqrt();
        let loudness = (time / swell).min(1.0) * (1.0 - time).powi(3);
        (((phase.sin() * (1.0 - noise) + rumble * noise) * loudness * 20_000.0) as i16).to_le_bytes()
    });
    // A WAV header for 16-bit mono.
    let words = [16, 0x0001_0001, RATE, RATE * 2, 0x0010_0002].map(u32::to_le_bytes).concat();
    let header = [
        b"RIFF",
        &(36 + count * 2).to_le_bytes()[..],
        b"WAVEfmt ",
        &words,
        b"data",
        &(count * 2).to_le_bytes(),
    ]
    .concat();
    let bytes: Vec<u8> = header.into_iter().chain(samples).collect();
    data.write::<SoundBuffer>(&format!("sounds/{name}.wav"), |path| std::fs::write(path, bytes).unwrap())
        .into()
}
