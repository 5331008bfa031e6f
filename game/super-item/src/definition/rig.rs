//! Which of a character's bones are which, and what a mount offers its rider.

use crate::vocabulary::id::IkGoalId;
use fyrox::{
    core::{
        algebra::Vector3, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::node::Node,
    script::ScriptTrait,
};

/// The bones that IK, mirroring and root motion work on.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Rig {
    /// The limbs that items and reins may move.
    pub limbs: Vec<Limb>,
    /// The bones that share the turn toward the aim, from the waist up.
    pub spine: Vec<Handle<Node>>,
    /// The bone whose travel is a clip's root motion.
    pub root: Handle<Node>,
    /// Bones that mirror each other. Those whose names differ only by a side need no entry.
    pub mirror: Vec<BonePair>,
}

/// Two bones that bend to put a third somewhere. If an Equip Point has the limb's ID, that point's
/// node is what reaches the goal, so one Point on an item fits every rig's hand.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "0ede163b-ccfc-45ce-ae51-4b8e835cac8e")]
#[visit(optional)]
pub struct Limb {
    /// What items call it.
    pub id: IkGoalId,
    /// The upper arm.
    pub upper: Handle<Node>,
    /// The forearm.
    pub lower: Handle<Node>,
    /// The hand.
    pub end: Handle<Node>,
    /// Which way the elbow points, in the character's axes. With none, it stays as animated.
    pub pole: Vector3<f32>,
    /// The share of its full length that it may stretch to, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub reach: f32,
}

impl Default for Limb {
    fn default() -> Self {
        Self::new("Left Hand", [Handle::NONE; 3])
    }
}

impl Limb {
    /// A limb of this upper arm, forearm and hand.
    #[doc(hidden)]
    pub fn new(id: impl Into<IkGoalId>, [upper, lower, end]: [Handle<Node>; 3]) -> Self {
        Self { id: id.into(), upper, lower, end, pole: Vector3::zeros(), reach: 0.999 }
    }
}

/// Two bones that mirror each other.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "d30a5715-4583-455f-9fe7-6cc178218897")]
#[visit(optional)]
pub struct BonePair {
    /// The one on the left.
    pub left: Handle<Node>,
    /// The one on the right.
    pub right: Handle<Node>,
}

/// The script that gives a mount reins. Name its node in `Command::SetMount`.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "00d7a49a-5806-46c0-a319-dbfcaca50366")]
#[visit(optional)]
pub struct Reins {
    /// Where the rider's left hand goes while it is free.
    pub left_grip: InheritableVariable<Handle<Node>>,
    /// Where the rider's right hand goes while it is free.
    pub right_grip: InheritableVariable<Handle<Node>>,
    /// The end of the left rein. It follows the left hand, or else the right, or else lies at rest.
    pub left_end: InheritableVariable<Handle<Node>>,
    /// The end of the right rein.
    pub right_end: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Reins {}
