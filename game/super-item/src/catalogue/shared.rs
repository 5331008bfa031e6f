//! What several built-ins share.

use crate::prelude::*;
use fyrox::{
    core::{
        algebra::{Isometry3, Vector3},
        pool::Handle,
        reflect::prelude::*,
    },
    graph::SceneGraph,
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// What a hit is like, apart from its amount.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Force {
    /// The type of damage, for the game's own scripts to tell apart.
    pub damage_type: DamageTypeId,
    /// The speed that it gives its victim, in metres a second.
    pub knockback: Number,
}

impl Force {
    /// The damage of this amount and force.
    pub(crate) fn damage(&self, amount: &Number, delivery: Delivery, ctx: &mut Context) -> Damage {
        let (amount, knockback) = (ctx.number(amount), ctx.number(&self.knockback));
        Damage { amount, damage_type: self.damage_type.clone(), knockback, delivery }
    }
}

/// Warns of a Delay in a list that runs at once.
pub(super) fn check_instant(list: &[ProcessorEntry], field: &str, check: &mut Check) {
    for (index, entry) in list.iter().enumerate() {
        if entry.delay > 0.0 {
            let cause = format!("{} has a Delay, but its list runs at once", entry.processor.name());
            check.warning(&format!("{field}[{index}].delay"), cause, "Set the Delay to 0, or use a fuse.");
        }
    }
}

/// The most pellets in one shot, or beats in one Repeat.
pub(super) const MAX_COUNT: u32 = 1000;

/// A Point as a summary names it.
pub(super) fn or_item(point: &PointId) -> &str {
    if point.is_none() { "the item" } else { point.as_str() }
}

/// The share that is left at `distance`: all of it up to `near`, and `least` from `far` on.
pub(super) fn fall_off(distance: f32, near: f32, far: f32, least: f32) -> f32 {
    if distance <= near {
        1.0
    } else {
        1.0 + (least - 1.0) * ((distance - near) / (far - near).max(f32::EPSILON)).min(1.0)
    }
}

/// Where a Reaction on this subject is seen or heard.
pub(super) fn place_for(subject: Handle<Node>, point: &PointId, ctx: &mut Context) -> Option<Isometry3<f32>> {
    let is_elsewhere = ![ctx.owner(), ctx.item(), ctx.hit().unwrap_or_default().victim].contains(&subject);
    if is_elsewhere { Some(ctx.view().middle(subject).into()) } else { ctx.place(point) }
}

/// How many degrees to the left of the node's +Z this direction is, from -180 to 180.
pub(super) fn bearing(node: Handle<Node>, direction: Vector3<f32>, view: &View) -> Option<f32> {
    let ahead = view.graph().try_get_node(node).ok()?.look_vector();
    Some((ahead.z * direction.x - ahead.x * direction.z).atan2(ahead.xz().dot(&direction.xz())).to_degrees())
}

/// The owner, and whom a test of distance, angle, sight or team is about: its subject, or the
/// Target if that would be the owner itself.
pub(super) fn owner_and_other(subject: Handle<Node>, view: &View) -> Option<(Handle<Node>, Handle<Node>)> {
    let [owner, target] = [Subject::Owner, Subject::Target].map(|who| view.subject(who, subject));
    Some((owner, if subject == owner { target } else { subject })).filter(|(_, other)| other.is_some())
}

/// The summaries of a list's enabled Conditions, joined by a word.
pub(super) fn joined(conditions: &[ConditionEntry], word: &str) -> String {
    let summaries: Vec<_> =
        conditions.iter().filter(|entry| entry.enabled).map(ConditionEntry::summary).collect();
    format!("({})", summaries.join(word))
}
