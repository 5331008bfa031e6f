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
        graph::Graph,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        rigidbody::RigidBodyType,
    },
};
use fyrox_super_item::Hitbox;
use game::Water;

/// Metres from the middle to each wall.
const HALF: f32 = 20.0;

const ON_SIDE: V = [0.0, 0.0, 90.0];
/// A dummy at arm's length, and one down the range, in line with the camera.
const NEAR: Option<[f32; 2]> = Some([9.3, 0.0]);
const FAR: Option<[f32; 2]> = Some([15.0, 0.95]);

/// Each item on the range: its height, its turn, and its dummy's X and shift along Z.
const STATIONS: [(&str, f32, V, Option<[f32; 2]>); 11] = [
    ("Ammunition", 0.0, [0.0; 3], None),
    ("Pistol", 0.035, ON_SIDE, FAR),
    ("Rifle", 0.04, ON_SIDE, FAR),
    ("Shotgun", 0.04, ON_SIDE, FAR),
    ("Bow", 0.035, [0.0, 90.0, 90.0], FAR),
    ("Spear", 0.035, [0.0; 3], FAR),
    ("Grenade", 0.08, [0.0; 3], FAR),
    ("Potion", 0.085, [0.0; 3], None),
    ("Axe", 0.04, ON_SIDE, NEAR),
    ("Ring", 0.03, [0.0; 3], NEAR),
    ("Torch", 0.045, [90.0, 0.0, 0.0], None),
];

fn station_z(station: usize) -> f32 {
    -12.0 + 2.6 * station as f32
}

fn pond(graph: &mut Graph) {
    let node = Under(graph, graph.get_root()).pivot("Pond", [-10.0, 0.0, -4.0]);
    let mut under = Under(graph, node);
    under.mesh("Bank", Rod, STONE, [0.0, 0.0, 0.0], [8.6, 0.04, 8.6]);
    under.mesh("Water", Rod, Color::opaque(62, 140, 200), [0.0, 0.0, 0.0], [8.0, 0.06, 8.0]);
    let mut water = Water::default();
    *water.radius = 3.6;
    graph[node].add_script(water);
}

pub fn write(data: &Data, items: &Items, characters: &Characters) {
    let mut scene = Scene::new();
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = Color::opaque(150, 155, 170);
    let sun = BaseLightBuilder::new(base("Sun", [0.0, 10.0, 0.0]))
        .with_color(Color::opaque(255, 240, 215))
        .with_intensity(2.0);
    let sun = DirectionalLightBuilder::new(sun.with_scatter_enabled(false)).build(&mut scene.graph);
    scene.graph[sun].csm_options.set_shadow_bias(0.001);
    scene.graph[sun].local_transform_mut().set_rotation(turn([-35.0, 0.0, 25.0]));
    grounds(&mut Under::new_body(&mut scene.graph, "Arena", [0.0; 3], RigidBodyType::Static));

    pond(&mut scene.graph);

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

    // The range, on the left: each item has a dummy at the distance that suits it.
    for (station, (name, height, degrees, target)) in STATIONS.into_iter().enumerate() {
        let z = station_z(station);
        place(&items[name], name, [7.2, height, z], degrees);
        if let Some([x, aside]) = target {
            place(&characters.dummy, &format!("{name} Dummy"), [x, 0.0, z + aside], [0.0, 90.0, 0.0]);
        }
    }
    place(&items["Grenade"], "More Grenades", [7.1, 0.08, station_z(6) + 0.3], [0.0; 3]);

    place(&characters.horse, "Horse", [-5.0, 0.0, -13.0], [0.0, 20.0, 0.0]);
    place(&items["Bow"], "Rider's Bow", [-2.0, 0.035, -10.5], [0.0, 60.0, 90.0]);

    // The enemies' camp, on the right.
    place(&characters.enemy, "Swordsman", [-14.0, 0.0, 9.0], [0.0, 130.0, 0.0]);
    place(&characters.enemy, "Gunner", [-15.0, 0.0, 14.0], [0.0, 140.0, 0.0]);
    place(&items["Sword"], "Camp Sword", [-15.5, 0.03, 8.0], [0.0, 10.0, 90.0]);
    place(&items["Pistol"], "Camp Pistol", [-16.5, 0.035, 15.0], [0.0, 0.0, 90.0]);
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
            let wall = under.solid_box("Wall Collider", at, size);
            under.0[wall].add_script(Hitbox::new(1.0, "Stone"));
        }
        for other in [-HALF, HALF] {
            under.mesh("Tower", Rod, STONE, [edge, 1.75, other], [2.2, 3.5, 2.2]);
            under.mesh("Roof", Cone, CRIMSON, [edge, 4.4, other], [2.8, 1.8, 2.8]);
        }
    }
    for station in 0..STATIONS.len() {
        under.mesh(
            "Mat",
            Rod,
            Color::opaque(96, 84, 110),
            [7.2, -0.01, station_z(station)],
            [1.3, 0.03, 1.3],
        );
    }
    under.mesh("Camp", Rod, Color::opaque(150, 104, 84), [-14.5, -0.01, 11.5], [9.0, 0.03, 9.0]);
    under.mesh("Tent", Cone, CRIMSON, [-17.0, 1.4, 11.5], [3.2, 2.8, 3.2]);
    under.solid_box("Tent Collider", [-17.0, 0.8, 11.5], [2.0, 1.6, 2.0]);
    for tree in 0..14 {
        let (angle, distance, height) =
            (tree as f32 * 0.45, 31.0 + (tree * 7 % 5) as f32 * 2.0, 5.0 + (tree * 3 % 4) as f32);
        let [x, z] = [angle.sin() * distance, angle.cos() * distance];
        under.mesh("Trunk", Rod, WOOD, [x, 0.75, z], [0.5, 1.5, 0.5]);
        under.mesh("Crown", Cone, Color::opaque(52, 110, 66), [x, 1.4 + height / 2.0, z], [3.4, height, 3.4]);
    }
}
