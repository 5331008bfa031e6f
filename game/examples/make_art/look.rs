//! The colours and angles that the models share.

use fyrox::core::{algebra::UnitQuaternion, color::Color};

pub type V = [f32; 3];

pub const STEEL: Color = Color::opaque(200, 208, 218);
pub const IRON: Color = Color::opaque(62, 66, 76);
pub const BRASS: Color = Color::opaque(225, 175, 65);
pub const WOOD: Color = Color::opaque(135, 88, 50);
pub const LEATHER: Color = Color::opaque(84, 54, 38);
pub const CRIMSON: Color = Color::opaque(185, 48, 44);

/// Degrees about X, then Y, then Z.
pub fn turn(degrees: V) -> UnitQuaternion<f32> {
    let [x, y, z] = degrees.map(f32::to_radians);
    UnitQuaternion::from_euler_angles(x, y, z)
}
