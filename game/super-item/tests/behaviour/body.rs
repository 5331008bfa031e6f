//! Clips, IK and riding, on a figure with a spine and two arms.

mod clips;
mod ik;
mod ride;

use crate::stage::*;

/// The bones of the figure that [`figure`] gives the hero.
struct Figure {
    hips: Node,
    spine: [Node; 2],
    /// Upper arm, forearm and hand.
    left: [Node; 3],
    right: [Node; 3],
}

/// Puts the hero's hands on bent arms of 0.3 m and 0.3 m, under an armature of this scale.
fn figure(stage: &mut Stage, scale: f32) -> Figure {
    let hero = stage.hero;
    let armature = build_pivot(stage.graph_mut(), hero, "Armature", Vector3::zeros());
    stage.set_scale(armature, Vector3::repeat(scale));
    let mut bone =
        |parent, name: &str, place: Vector3<f32>| build_pivot(stage.graph_mut(), parent, name, place / scale);
    let hips = bone(armature, "hips", at(0.0, 1.0, 0.0));
    let waist = bone(hips, "waist", at(0.0, 0.1, 0.0));
    let chest = bone(waist, "chest", at(0.0, 0.2, 0.0));
    let [left, right] = [("L", 0.2), ("R", -0.2)].map(|(side, x)| {
        let upper = bone(chest, &format!("upper.{side}"), at(x, 0.1, 0.0));
        let lower = bone(upper, &format!("lower.{side}"), at(0.0, -0.3, 0.0));
        [upper, lower, bone(lower, &format!("hand.{side}"), at(0.0, 0.0, 0.3))]
    });
    let manager = stage.manager();
    (manager.equip_points[0].node, manager.equip_points[1].node) = (right[2], left[2]);
    let limbs = vec![Limb::new("Left Hand", left), Limb::new("Right Hand", right)];
    *manager.rig = Rig { limbs, spine: vec![waist, chest], root: hips, ..Rig::default() };
    Figure { hips, spine: [waist, chest], left, right }
}

fn degrees_apart(one: Vector3<f32>, other: Vector3<f32>) -> f32 {
    one.cross(&other).norm().atan2(one.dot(&other)).to_degrees()
}

impl Stage {
    fn forward(&self, node: Node) -> Vector3<f32> {
        self.graph()[node].look_vector().normalize()
    }

    fn gap(&self, one: Node, other: Node) -> f32 {
        (self.position(one) - self.position(other)).norm()
    }
}
