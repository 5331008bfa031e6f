//! Proposing a character's hands, Holsters and Rig from the names of its bones.

mod locomotion;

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
use std::{any::TypeId, fmt::Display};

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
/// The Holsters that hang from the chest. Any other hangs from the hips.
const ON_THE_BACK: [&str; 3] = ["back", "sling", "quiver"];
/// Where Slots go on the hips, in degrees to the left of ahead.
const AROUND_THE_WAIST: [f32; 6] = [90.0, -90.0, -45.0, 45.0, -135.0, 135.0];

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

/// The right hand, left hand, chest and hips.
type Bones = [Option<Handle<Node>>; 4];

/// The names of what was set up, and of what could not be.
#[derive(Default)]
struct Outcome {
    added: Vec<String>,
    missing: Vec<String>,
}

impl Outcome {
    fn note(&mut self, what: impl Display, found: bool) {
        if found { &mut self.added } else { &mut self.missing }.push(what.to_string());
    }

    fn note_on(&mut self, what: impl Display, bone: Option<Handle<Node>>, graph: &Graph) {
        let on = bone.map(|bone| format!(" on {}", graph[bone].name())).unwrap_or_default();
        self.note(format!("{what}{on}"), bone.is_some());
    }
}

fn fill_hands(points: &mut Vec<EquipPoint>, graph: &Graph, [right, left, ..]: Bones, outcome: &mut Outcome) {
    for point in points.iter_mut().filter(|point| !graph.is_valid_handle(point.node)) {
        // One with no side, such as a ring's, is easier to find and move from a hand than from nowhere.
        let bone = if point.side == Side::Left { left } else { right };
        point.node = bone.unwrap_or(point.node);
        outcome.note_on(&point.id, bone, graph);
    }
    for (id, side, bone) in
        [(EquipPointId::RIGHT_HAND, Side::Right, right), (EquipPointId::LEFT_HAND, Side::Left, left)]
    {
        if !points.iter().any(|point| point.id == id) {
            outcome.note_on(&id, bone, graph);
            points.extend(bone.map(|bone| EquipPoint::new(id, side, bone)));
        }
    }
}

/// The indices of a Holster and its Slot, then that Slot's bone and new node.
type NewSlot = ((usize, usize), (Handle<Node>, Node));

/// Adds Back and Hip, and makes a node for each Slot that has none.
fn fill_holsters(
    holsters: &mut Vec<Holster>,
    graph: &Graph,
    [right, left, chest, hips]: Bones,
    outcome: &mut Outcome,
) -> Vec<NewSlot> {
    for (id, bone) in [("Back", chest), ("Hip", hips)] {
        match bone {
            _ if holsters.iter().any(|holster| holster.id == id.into()) => {}
            Some(_) => holsters.push(Holster::new(id, [Handle::NONE; 2])),
            None => outcome.note(id, false),
        }
    }
    // Rigs face any way and come in any size, so both are read from the bones.
    let position = |bone: Handle<Node>| graph[bone].global_position();
    let across = right.zip(left).map(|(right, left)| position(right) - position(left));
    let to_right =
        across.and_then(|it| Vector3::new(it.x, 0.0, it.z).try_normalize(1e-6)).unwrap_or(-Vector3::x());
    let forward = Vector3::y().cross(&to_right);
    let girth = across.map_or(0.2, |across| (across.norm() * 0.2).max(0.18));
    let mut behind = (0u16..).map(|layer| -forward * (1.0 + 0.25 * f32::from(layer)));
    let turned = |degrees: f32| UnitQuaternion::from_euler_angles(0.0, degrees.to_radians(), 0.0) * forward;
    let mut around = AROUND_THE_WAIST.into_iter().cycle().map(turned);

    let mut slots = Vec::new();
    for (index, Holster { id, slots: nodes, .. }) in holsters.iter().enumerate() {
        let lacking: Vec<_> = (0..nodes.len()).filter(|slot| !graph.is_valid_handle(nodes[*slot])).collect();
        let (bone, ways): (_, &mut dyn Iterator<Item = _>) = match ON_THE_BACK.contains(&&*plain(id.as_str()))
        {
            true => (chest, &mut behind),
            false => (hips, &mut around),
        };
        if !lacking.is_empty() {
            outcome.note_on(id, bone, graph);
        }
        let Some(bone) = bone else { continue };
        for (number, away) in lacking.into_iter().zip(ways) {
            let node = slot(graph, &format!("{id} Slot {number}"), bone, away * girth, forward);
            slots.push(((index, number), (bone, node)));
        }
    }
    slots
}

fn fill_rig(rig: &mut Rig, graph: &Graph, [right, left, chest, hips]: Bones, outcome: &mut Outcome) {
    // A deleted node leaves its handle behind. An empty one is a choice that is still to be made.
    let is_gone = |bone: &Handle<Node>| bone.is_some() && !graph.is_valid_handle(*bone);
    let mut note = |name: &str, found| outcome.note(format!("the Rig's {name}"), found);
    for (id, palm) in [("Left Hand", left), ("Right Hand", right)] {
        let bones = palm.and_then(|palm| arm(graph, palm));
        match rig.limbs.iter_mut().find(|limb| limb.id == id.into()) {
            Some(limb) if is_gone(&limb.end) => {
                [limb.upper, limb.lower, limb.end] = bones.unwrap_or_default()
            }
            Some(_) => continue,
            None => rig.limbs.extend(bones.map(|bones| Limb::new(id, bones))),
        }
        note(id, bones.is_some());
    }
    rig.spine.retain(|bone| !is_gone(bone));
    if rig.spine.is_empty() {
        if let Some((chest, hips)) =
            chest.zip(hips).filter(|(chest, hips)| above(graph, *chest).any(|it| it == *hips))
        {
            rig.spine = above(graph, chest).take_while(|bone| *bone != hips).collect();
            rig.spine.reverse();
        }
        note("Spine", !rig.spine.is_empty());
    }
    if !graph.is_valid_handle(rig.root) {
        // Where a rig has a bone for travel, the hips hang from it.
        let travels = |bone: &Handle<Node>| graph[*bone].name().eq_ignore_ascii_case("root");
        rig.root =
            hips.map_or(Handle::NONE, |hips| Some(graph[hips].parent()).filter(travels).unwrap_or(hips));
        note("Root", rig.root.is_some());
    }
}

/// Gives the upper body to each Mask whose bones are all gone, since that is what most Masks are.
fn fill_masks(modes: &mut [Mode], graph: &Graph, waist: Option<Handle<Node>>, outcome: &mut Outcome) {
    let masks = modes.iter_mut().flat_map(|mode| &mut mode.abilities).map(|ability| &mut ability.mask);
    let lost: Vec<_> = masks
        .filter(|mask| !mask.is_empty() && !mask.iter().any(|bone| graph.is_valid_handle(*bone)))
        .collect();
    if !lost.is_empty() {
        outcome.note_on("the Masks", waist, graph);
    }
    if let Some(waist) = waist {
        lost.into_iter().for_each(|mask| *mask = vec![waist]);
    }
}

/// Adds what the character lacks, a Manager included, and finds new bones for whatever has lost its own,
/// as when the model was replaced. It is one undo step.
pub fn set_up(desk: &mut Desk, character: Handle<Node>) {
    let Some((scene, graph)) = open_scene(desk.editor).filter(|(_, graph)| graph.is_valid_handle(character))
    else {
        return;
    };
    let existing = graph.try_get_script_of::<SuperItemManager>(character).ok();
    let (manager, is_new) = (existing.cloned().unwrap_or_default(), existing.is_none());
    let bones = [&RIGHT_HAND[..], &LEFT_HAND, &CHEST, &HIPS].map(|names| find_bone(graph, character, names));
    let mut outcome = Outcome::default();

    let (mut points, mut holsters) = (manager.equip_points.clone_inner(), manager.holsters.clone_inner());
    let (mut rig, mut modes) = (manager.rig.clone_inner(), manager.modes.clone_inner());
    fill_hands(&mut points, graph, bones, &mut outcome);
    let (places, slots): (Vec<_>, Vec<_>) =
        fill_holsters(&mut holsters, graph, bones, &mut outcome).into_iter().unzip();
    fill_rig(&mut rig, graph, bones, &mut outcome);
    fill_masks(&mut modes, graph, rig.spine.first().copied(), &mut outcome);
    let machines = locomotion::reconnect(graph, character, &mut outcome);

    desk.target = Some(Target::Script {
        scene: scene.scene,
        node: character,
        script: TypeId::of::<SuperItemManager>(),
    });
    if is_new {
        desk.commands.push(Command::new(AddScript::new(character, manager.clone())));
    }
    replace(desk, "equip_points", &*manager.equip_points, points);
    replace(desk, "rig", &*manager.rig, rig);
    replace(desk, "modes", &*manager.modes, modes);
    desk.commands.extend(machines.into_iter().map(Command::new));
    if !slots.is_empty() {
        let command = AddNodes::new(slots);
        let nodes = command.handles();
        desk.commands.push(Command::new(command));
        desk.edit("Set up", "holsters", move |field| {
            for ((holster, slot), node) in places.into_iter().zip(nodes.borrow().iter()) {
                holsters[holster].slots[slot] = *node;
            }
            _ = field.set(Box::new(holsters));
        });
    }
    let Outcome { added, missing } = outcome;
    let added =
        if added.is_empty() { "Nothing was added.".into() } else { format!("Added {}.", added.join(", ")) };
    if missing.is_empty() {
        desk.tell(None, added);
    } else {
        let missing = missing.join(", ");
        desk.tell(
            Severity::Warning,
            format!("{added} Nothing has a usual name for: {missing}. Add those by hand."),
        );
    }
}

/// Leaves an unchanged field alone, so that it goes on following its prefab.
fn replace<T: Reflect + PartialEq>(desk: &mut Desk, field: &str, old: &T, new: T) {
    if new != *old {
        desk.edit("Set up", field, |field| _ = field.set(Box::new(new)));
    }
}
