//! Sounds, made of a falling tone and noise.

use std::f32::consts::TAU;

const RATE: u32 = 22_050;

/// Seconds; the tone's first and last pitch; the share of noise, and how dull it is from 0 to 1;
/// and the share of the time that the sound takes to swell.
pub struct Recipe(f32, [f32; 2], [f32; 2], f32);

pub const ALL: [(&str, Recipe); 8] = [
    ("whoosh", Recipe(0.3, [0.0, 0.0], [1.0, 0.85], 0.45)),
    ("thud", Recipe(0.18, [170.0, 50.0], [0.3, 0.9], 0.02)),
    ("clang", Recipe(0.45, [1450.0, 1380.0], [0.15, 0.2], 0.005)),
    ("crack", Recipe(0.22, [260.0, 60.0], [0.75, 0.55], 0.005)),
    ("boom", Recipe(0.9, [90.0, 28.0], [0.65, 0.96], 0.01)),
    ("click", Recipe(0.08, [2200.0, 1500.0], [0.5, 0.1], 0.02)),
    ("twang", Recipe(0.3, [330.0, 190.0], [0.15, 0.6], 0.01)),
    ("chime", Recipe(0.3, [660.0, 1100.0], [0.0, 0.0], 0.05)),
];

pub fn to_wav(Recipe(seconds, [high, low], [noise, dullness], swell): Recipe) -> Vec<u8> {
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
    header.into_iter().chain(samples).collect()
}
