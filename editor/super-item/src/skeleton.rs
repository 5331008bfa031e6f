//! Proposing a character's hands, Holsters and Rig from the names of its bones.

use crate::{
    desk::Desk,
    selection::open_scene,
    structure::{AddNodes, AddScript},
    target::Target,
};
use fyrox::{
    core::{
        algebra::{Point3, UnitQuaternion, Vector3},
        pool::Handle,
        reflect::Reflect,
    },
    graph::SceneGraph,
    scene::{
        base::BaseBuilder, graph::Graph, mesh::Mesh, node::Node, pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use fyrox_super_item::{internal::pose_of, prelude::*};
use fyroxed_base::command::Command;
use std::any::TypeId;

// Bone names as `plain` leaves them, best first. Rigify calls its hips "spine", and numbers the rest.
const RIGHT_HAND: [&str; 6] = ["handslotr", "weaponr", "righthand", "defhandr", "handr", "rhand"];
const LEFT_HAND: [&str; 6] = ["handslotl", "weaponl", "lefthand", "defhandl", "handl", "lhand"];
const CHEST: [&str; 11] = [
    "defspine003",
    "spine003",
    "upperchest",
    "chest",
    "spine05",
    "spine03",
    "spine2",
    "spine02",
    "spine1",
    "torso",
    "spine",
];
const HIPS: [&str; 5] = ["defspine", "hips", "pelvis", "hip", "spine"];
// Parts of names. Mixamo calls an upper arm "LeftArm".
const UPPER_ARM: [&str; 3] = ["upperarm", "leftarm", "rightarm"];
const FOREARM: [&str; 2] = ["forearm", "lowerarm"];
/// The most nodes from a palm to its upper arm, with twist bones, a wrist and a hand slot.
const ARM_LENGTH: usize = 7;

/// The name without its namespace (as in `mixamorig:`), case or punctuation.
fn plain(name: &str) -> String {
    let name = name
        .rsplit([':', '|'])
        .next()
        .unwrap_or(name)
        .to_lowercase()
        .replace(|it: char| !it.is_alphanumeric(), "");
    name.trim_start_matches("mixamorig").trim_start_matches("bip001").trim_start_matches("bip01").into()
}

fn find_bone(graph: &Graph, character: Handle<Node>, names: &[&str]) -> Option<Handle<Node>> {
    let matches = graph.traverse_iter(character).filter_map(|(handle, node)| {
        let rank = names.iter().position(|name| *name == plain(node.name()))?;
        Some((rank, node.cast::<Mesh>().is_some(), handle))
    });
    matches.min_by_key(|(rank, is_mesh, _)| (*rank, *is_mesh)).map(|(.., bone)| bone)
}

/// A Slot on a bone, this far from it in the world, with the item's +Z pointing down.
fn slot(graph: &Graph, name: &str, bone: Handle<Node>, away: Vector3<f32>, forward: Vector3<f32>) -> Node {
    let to_bone = graph[bone].global_transform().try_inverse().unwrap_or_default();
    let position = to_bone.transform_point(&Point3::from(graph[bone].global_position() + away));
    let turn = pose_of(graph, bone).unwrap_or_default().rotation.inverse();
    let rotation = turn * UnitQuaternion::face_towards(&-Vector3::y(), &forward);
    let transform =
        TransformBuilder::new().with_local_position(position.coords).with_local_rotation(rotation).build();
    PivotBuilder::new(BaseBuilder::new().with_name(name).with_local_transform(transform)).build_node()
}

/// The upper arm, forearm and hand at or above the node that holds items.
fn arm(graph: &Graph, palm: Handle<Node>) -> Option<[Handle<Node>; 3]> {
    // The highest of each name, since twist bones and hand slots repeat it.
    let highest = |words: &[&str]| {
        above(graph, palm)
            .take(ARM_LENGTH)
            .filter(|bone| words.iter().any(|word| plain(graph[*bone].name()).contains(word)))
            .last()
    };
    Some([highest(&UPPER_ARM)?, highest(&FOREARM)?, highest(&["hand"]).unwrap_or(palm)])
}

/// The node, its parent, and so on.
fn above(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = Handle<Node>> {
    std::iter::successors(Some(node), |node| Some(graph[*node].parent()).filter(|it| it.is_some()))
}

/// Fills what the Rig lacks. Returns the names of what it added, and of what it could not.
fn fill_rig(
    rig: &mut Rig,
    graph: &Graph,
    [right, left, chest, hips]: [Option<Handle<Node>>; 4],
) -> [Vec<String>; 2] {
    let mut outcomes = [Vec::new(), Vec::new()];
    let mut note = |name: &str, found: bool| outcomes[usize::from(!found)].push(format!("the Rig's {name}"));
    for (id, palm) in [("Left Hand", left), ("Right Hand", right)] {
        if !rig.limbs.iter().any(|limb| limb.id == id.into()) {
            let bones = palm.and_then(|palm| arm(graph, palm));
            rig.limbs.extend(bones.map(|bones| Limb::new(id, bones)));
            note(id, bones.is_some());
        }
    }
    if rig.spine.is_empty() {
        if let Some((chest, hips)) =
            chest.zip(hips).filter(|(chest, hips)| above(graph, *chest).any(|it| it == *hips))
        {
            rig.spine = above(graph, chest).take_while(|bone| *bone != hips).collect();
            rig.spine.reverse();
        }
        note("Spine", !rig.spine.is_empty());
    }
    if rig.root.is_none() {
        // Where a rig has a bone for travel, the hips hang from it.
        let travels = |bone: &Handle<Node>| graph[*bone].name().eq_ignore_ascii_case("root");
        rig.root =
            hips.map_or(Handle::NONE, |hips| Some(graph[hips].parent()).filter(travels).unwrap_or(hips));
        note("Root", rig.root.is_some());
    }
    outcomes
}

/// Adds what the character lacks, a Manager included, as one undo step.
pub fn set_up(desk: &mut Desk, character: Handle<Node>) {
    let Some((scene, graph)) = open_scene(desk.editor).filter(|(_, graph)| graph.is_valid_handle(character))
    else {
        return;
    };
    let existing = graph.try_get_script_of::<SuperItemManager>(character).ok();
    let (manager, is_new) = (existing.cloned().unwrap_or_default(), existing.is_none());
    let [right, left, chest, hips] =
        [&RIGHT_HAND[..], &LEFT_HAND, &CHEST, &HIPS].map(|names| find_bone(graph, character, names));
    let (mut added, mut missing, mut hands, mut slots) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());

    for (id, side, bone) in
        [(EquipPointId::RIGHT_HAND, Side::Right, right), (EquipPointId::LEFT_HAND, Side::Left, left)]
    {
        match bone {
            _ if manager.equip_points.iter().any(|point| point.id == id) => {}
            Some(bone) => {
                added.push(format!("{id} on {}", graph[bone].name()));
                hands.push(EquipPoint::new(id, side, bone));
            }
            None => missing.push(id.to_string()),
        }
    }

    // Rigs face any way and come in any size, so both are read from the bones.
    let position = |bone: Handle<Node>| graph[bone].global_position();
    let across = right.zip(left).map(|(right, left)| position(right) - position(left));
    let to_right =
        across.and_then(|it| Vector3::new(it.x, 0.0, it.z).try_normalize(1e-6)).unwrap_or(-Vector3::x());
    let forward = Vector3::y().cross(&to_right);
    let mut holsters = Vec::new();
    let girth = across.map_or(0.2, |across| (across.norm() * 0.2).max(0.18));
    for (id, bone, places) in
        [("Back", chest, [-forward, -forward * 1.25]), ("Hip", hips, [-to_right, to_right])]
    {
        match bone {
            _ if manager.holsters.iter().any(|holster| holster.id == id.into()) => {}
            Some(bone) => {
                added.push(format!("{id} on {}", graph[bone].name()));
                holsters.push(id);
                for (index, away) in places.into_iter().enumerate() {
                    slots.push((
                        bone,
                        slot(graph, &format!("{id} Slot {index}"), bone, away * girth, forward),
                    ));
                }
            }
            None => missing.push(id.into()),
        }
    }

    let mut rig = manager.rig.clone_inner();
    let [rigged, unrigged] = fill_rig(&mut rig, graph, [right, left, chest, hips]);
    let has_new_bones = !rigged.is_empty();
    added.extend(rigged);
    missing.extend(unrigged);

    desk.target = Some(Target::Script {
        scene: scene.scene,
        node: character,
        script: TypeId::of::<SuperItemManager>(),
    });
    if is_new {
        desk.commands.push(Command::new(AddScript::new(character, manager)));
    }
    if !hands.is_empty() {
        desk.edit("Set up", "equip_points", |list| append(list, hands));
    }
    if has_new_bones {
        desk.edit("Set up", "rig", |field| _ = field.set(Box::new(rig)));
    }
    if !slots.is_empty() {
        let command = AddNodes::new(slots);
        let nodes = command.handles();
        desk.commands.push(Command::new(command));
        desk.edit("Set up", "holsters", move |list| {
            let holster = |(id, slots): (&str, &[_])| Holster::new(id, slots.to_vec());
            append(list, holsters.into_iter().zip(nodes.borrow().chunks(2)).map(holster).collect());
        });
    }
    let added =
        if added.is_empty() { "Nothing was added.".into() } else { format!("Added {}.", added.join(", ")) };
    if missing.is_empty() {
        desk.tell(None, added);
    } else {
        let missing = missing.join(", ");
        desk.tell(
            Severity::Warning,
            format!("{added} No bone has a usual name for: {missing}. Add those by hand."),
        );
    }
}

fn append<T: Reflect>(list: &mut dyn Reflect, entries: Vec<T>) {
    if let Some(list) = list.as_any_raw_mut().downcast_mut::<Vec<T>>() {
        list.extend(entries);
    }
}
