//! The checks of a character's Rig.

use super::problem::Report;
use crate::definition::manager::SuperItemManager;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// Whether each of the bones exists and lies below the one before it.
fn is_chain(graph: &Graph, bones: &[Handle<Node>]) -> bool {
    let is_below = |pair: &[Handle<Node>]| {
        pair[0] != pair[1] && graph.find_up(pair[1], &mut |node| node.handle() == pair[0]).is_some()
    };
    bones.iter().all(|bone| graph.is_valid_handle(*bone)) && bones.windows(2).all(is_below)
}

pub(super) fn check(manager: &SuperItemManager, report: &mut Report) {
    let (graph, rig) = (report.graph, &*manager.rig);
    report.names("rig.limbs", "id", "limb", rig.limbs.iter().map(|limb| limb.id.as_str()));
    for (index, limb) in rig.limbs.iter().enumerate() {
        if !is_chain(graph, &[limb.upper, limb.lower, limb.end]) {
            let cause = format!("the bones of its limb {:?} are not one below the other", limb.id);
            report.error(
                &format!("rig.limbs[{index}]"),
                cause,
                "Choose the upper arm, forearm and hand of one arm.",
            );
        }
    }
    if !is_chain(graph, &rig.spine) {
        report.error(
            "rig.spine",
            "the bones of its Spine are not one below the other",
            "List them from the waist up.",
        );
    }
    for (index, pair) in rig.mirror.iter().enumerate() {
        if !graph.is_valid_handle(pair.left) || !graph.is_valid_handle(pair.right) {
            report.error(
                &format!("rig.mirror[{index}]"),
                "a Mirror pair lacks a bone",
                "Choose both, or remove the pair.",
            );
        }
    }
    for (index, mode) in manager.modes.iter().enumerate() {
        for (place, ability) in mode.abilities.iter().enumerate() {
            let path = format!("modes[{index}].abilities[{place}]");
            if ability.root_motion && !graph.is_valid_handle(rig.root) {
                let cause = format!("the Mode {:?} has Root Motion, but the Rig has no Root", mode.id);
                report.warning(
                    &format!("{path}.root_motion"),
                    cause,
                    "Choose the hips or root bone in the Rig.",
                );
            }
            if ability.mask.iter().any(|bone| !graph.is_valid_handle(*bone)) {
                let cause = format!("a Mask of the Mode {:?} lacks a bone", mode.id);
                report.warning(&format!("{path}.mask"), cause, "Choose one, or remove that entry.");
            }
        }
    }
}
