//! The arena.

use crate::{
    Data,
    character::Characters,
    items::Items,
    shapes::{Shape::*, *},
};
use fyrox::{
    core::color::Color,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        EnvironmentLightingSource, Scene,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        rigidbody::RigidBodyType,
    },
};

/// Metres from the middle to each wall.
const HALF: f32 = 14.0;

pub fn write(data: &Data, items: &Items, characters: &Characters) {
    let mut scene = Scene::new();
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = Color::opaque(150, 155, 170);
    let sun = BaseLightBuilder::new(base("Sun", [0.0, 10.0, 0.0]))
        .with_color(Color::opaque(255, 240, 215))
        .with_intensity(2.0);
    let sun = DirectionalLightBuilder::new(sun.with_scatter_enabled(false)).build(&mut scene.graph);
    scene.graph[sun].local_transform_mut().set_rotation(turn([-35.0, 0.0, 25.0]));
    grounds(&mut Under::new_body(&mut scene.graph, "Arena", [0.0; 3], RigidBodyType::Static));

    let mut place = |prefab: &ModelResource, name: &str, at: V, degrees: V| {
        let node = prefab.instantiate(&mut scene);
        // `instantiate_at` leaves the pose marked as inherited, so it would not be saved.
        scene.graph[node].local_transform_mut().set_position(at.into()).set_rotation(turn(degrees));
        scene.graph[node].set_name(name);
    };
    place(&characters.player, "Player", [0.0, 0.0, -6.0], [0.0; 3]);
    for (name, at) in
        [("Near Dummy", [0.0, 0.0, 3.0]), ("Left Dummy", [3.5, 0.0, 7.0]), ("Right Dummy", [-4.0, 0.0, 9.0])]
    {
        place(&characters.dummy, name, at, [0.0; 3]);
    }
    place(&items["Sword"], "Sword", [-1.2, 0.03, -3.0], [0.0, 50.0, 0.0]);
    place(&items["Shield"], "Shield", [0.9, 0.02, -1.5], [-90.0, 0.0, 0.0]);
    place(&items["Pistol"], "Pistol", [-2.8, 0.035, 1.0], [0.0, 0.0, 90.0]);
    data.scene("arena.rgs", scene);
}

fn grounds(under: &mut Under) {
    under.mesh("Grass", Cube, Color::opaque(104, 148, 78), [0.0, -0.51, 0.0], [120.0, 1.0, 120.0]);
    under.mesh(
        "Sand",
        Rod,
        Color::opaque(196, 172, 128),
        [0.0, -0.05, 0.0],
        [2.0 * HALF - 3.0, 0.1, 2.0 * HALF - 3.0],
    );
    under.solid_box("Floor", [0.0, -0.5, 0.0], [120.0, 1.0, 120.0]);
    for sign in [-1.0, 1.0] {
        let edge = sign * HALF;
        for (at, size) in
            [([edge, 0.8, 0.0], [0.6, 1.6, 2.0 * HALF]), ([0.0, 0.8, edge], [2.0 * HALF, 1.6, 0.6])]
        {
            under.mesh("Wall", Cube, STONE, at, size);
            under.solid_box("Wall Collider", at, size);
        }
        for other in [-HALF, HALF] {
            under.mesh("Tower", Rod, STONE, [edge, 1.75, other], [2.2, 3.5, 2.2]);
            under.mesh("Roof", Cone, CRIMSON, [edge, 4.4, other], [2.8, 1.8, 2.8]);
        }
    }
    for tree in 0..14 {
        let (angle, distance, height) =
            (tree as f32 * 0.45, 23.0 + (tree * 7 % 5) as f32 * 2.0, 5.0 + (tree * 3 % 4) as f32);
        let [x, z] = [angle.sin() * distance, angle.cos() * distance];
        under.mesh("Trunk", Rod, WOOD, [x, 0.75, z], [0.5, 1.5, 0.5]);
        under.mesh("Crown", Cone, Color::opaque(52, 110, 66), [x, 1.4 + height / 2.0, z], [3.4, height, 3.4]);
    }
}
