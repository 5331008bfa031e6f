//! The projectiles, effects and sounds that items use.

use crate::{
    Data,
    shapes::{Shape::*, *},
    sounds::{self, Recipe},
};
use fyrox::core::color::Color;
use fyrox_super_item::prelude::*;

pub const FLAME: Color = Color::opaque(255, 140, 30);
pub const GLOW: Color = Color::opaque(255, 232, 130);

pub struct Props {
    pub bullet: Prefab,
    pub arrow: Prefab,
    pub flash: Prefab,
    pub sparks: Prefab,
    pub chaff: Prefab,
    pub blast: Prefab,
    pub whoosh: Sound,
    pub thud: Sound,
    pub clang: Sound,
    pub crack: Sound,
    pub boom: Sound,
    pub click: Sound,
    pub twang: Sound,
    pub chime: Sound,
}

/// An arrow whose point is at this Z.
pub fn arrow(under: &mut Under, point: f32) {
    under.lying("Shaft", Rod, WOOD, [point - 0.7, point], 0.016);
    under.lying("Head", Cone, STEEL, [point - 0.02, point + 0.06], 0.04);
    for size in [[0.07, 0.004, 0.11], [0.004, 0.07, 0.11]] {
        under.mesh("Fletching", Cube, CRIMSON, [0.0, 0.0, point - 0.63], size);
    }
}

/// Splinters that fly out along +Z.
fn burst(under: &mut Under, color: Color, length: f32, count: u32) {
    for ray in 0..count {
        let degrees = [25.0 + (ray * 37 % 50) as f32, 0.0, ray as f32 * 360.0 / count as f32];
        let pivot = under.turned_pivot("Ray", [0.0; 3], degrees);
        Under(under.0, pivot).lying("Splinter", Cone, color, [length * 0.25, length], length * 0.09);
    }
}

pub fn write(data: &Data) -> Props {
    let prefab = |path: &str, name: &str, build: &dyn Fn(&mut Under)| {
        let prefab = data.prefab(path, |graph| {
            let root = Under(graph, graph.get_root()).pivot(name, [0.0; 3]);
            build(&mut Under(graph, root));
            root
        });
        Prefab::from(prefab)
    };
    let sound = |name, recipe| sounds::write(data, name, recipe);
    Props {
        bullet: prefab("projectiles/bullet.rgs", "Bullet", &|under| {
            _ = under.lying("Tracer", Rod, GLOW, [0.0, 0.5], 0.025)
        }),
        arrow: prefab("projectiles/arrow.rgs", "Arrow", &|under| arrow(under, 0.12)),
        flash: prefab("effects/flash.rgs", "Flash", &|under| {
            under.lying("Core", Cone, GLOW, [0.0, 0.28], 0.12);
            burst(under, FLAME, 0.16, 5);
        }),
        sparks: prefab("effects/sparks.rgs", "Sparks", &|under| burst(under, GLOW, 0.3, 7)),
        chaff: prefab("effects/chaff.rgs", "Chaff", &|under| burst(under, Color::WHITE, 0.35, 6)),
        blast: prefab("effects/blast.rgs", "Blast", &|under| {
            under.mesh("Core", Ball, GLOW, [0.0, 0.0, 0.3], [1.7; 3]);
            for [x, y] in [[0.7, 0.2], [-0.6, 0.5], [-0.1, -0.75]] {
                under.mesh("Billow", Ball, FLAME, [x, y, 0.2], [1.2; 3]);
            }
            burst(under, FLAME, 2.8, 11);
        }),
        whoosh: sound("whoosh", Recipe(0.3, [0.0, 0.0], [1.0, 0.85], 0.45)),
        thud: sound("thud", Recipe(0.18, [170.0, 50.0], [0.3, 0.9], 0.02)),
        clang: sound("clang", Recipe(0.45, [1450.0, 1380.0], [0.15, 0.2], 0.005)),
        crack: sound("crack", Recipe(0.22, [260.0, 60.0], [0.75, 0.55], 0.005)),
        boom: sound("boom", Recipe(0.9, [90.0, 28.0], [0.65, 0.96], 0.01)),
        click: sound("click", Recipe(0.08, [2200.0, 1500.0], [0.5, 0.1], 0.02)),
        twang: sound("twang", Recipe(0.3, [330.0, 190.0], [0.15, 0.6], 0.01)),
        chime: sound("chime", Recipe(0.3, [660.0, 1100.0], [0.0, 0.0], 0.05)),
    }
}
