//! What the held items and the reins ask of the limbs and spine, blended in and out over time.

use super::ik::{Solver, Twist};
use crate::{
    definition::{
        ik::{Ik, IkGoal, IkProfile},
        mode::Side,
        rig::Reins,
        snapshot::{CharacterDefinition, ItemDefinition},
        stat::amount,
    },
    space::{ancestry, world_pose},
    state::{
        character::TransferKind,
        item::{LaneId, Tool},
        turn::Turn,
    },
    vocabulary::id::PointId,
};
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};

/// Seconds in which a hand takes or leaves the reins.
const REIN_BLEND: f32 = 0.15;

/// A weight on its way to what is asked of it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Fade {
    weight: f32,
    wanted: f32,
    seconds: f32,
}

impl Fade {
    fn ask(&mut self, weight: f32, seconds: f32) {
        (self.wanted, self.seconds) = (amount(weight).min(1.0), amount(seconds));
    }

    fn advance(&mut self, dt: f32) -> f32 {
        let step = if self.seconds > 0.0 { dt / self.seconds } else { 1.0 };
        self.weight += (self.wanted - self.weight).clamp(-step, step);
        self.weight
    }
}

/// One limb's pull toward one node.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Pull {
    limb: usize,
    node: Handle<Node>,
    match_rotation: bool,
    fade: Fade,
    /// Where the node last was while it was asked for, in the character's axes. The limb lets go
    /// from there, since the node may be in a Holster or deleted by now.
    goal: Isometry3<f32>,
}

/// A character's IK. Later pulls on a limb go over earlier ones.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Reaching {
    pulls: Vec<Pull>,
    /// The node that is aimed, and the most that the spine turns for it.
    aimed: Option<(Handle<Node>, f32)>,
    twist: Twist,
    twist_fade: Fade,
    /// The turn that each spine bone last took, which shots and swings within a tick take too.
    pub spine_turns: Vec<(Handle<Node>, UnitQuaternion<f32>)>,
    /// A Condition holds a goal back, and must be tested again.
    gated: bool,
}

fn node_of(point: &PointId, item: Handle<Node>, definition: &ItemDefinition) -> Option<Handle<Node>> {
    if point.is_none() { Some(item) } else { definition.point(point) }
}

impl Reaching {
    pub fn is_active(&self) -> bool {
        self.gated || !self.pulls.is_empty() || self.aimed.is_some() || self.twist_fade.weight > 0.0
    }

    /// The limbs that something is asked of, or that are still letting go.
    pub fn limbs(&self) -> impl Iterator<Item = (usize, f32)> {
        self.pulls.iter().map(|pull| (pull.limb, pull.fade.weight))
    }

    fn withdraw_all(&mut self) {
        self.pulls.iter_mut().for_each(|pull| pull.fade.wanted = 0.0);
        (self.aimed, self.twist_fade.wanted, self.gated) = (None, 0.0, false);
    }

    fn pull(&mut self, limb: usize, node: Handle<Node>, match_rotation: bool, weight: f32, seconds: f32) {
        let known = self.pulls.iter().position(|pull| (pull.limb, pull.node) == (limb, node));
        let new = Pull { limb, node, match_rotation, fade: Fade::default(), goal: Isometry3::identity() };
        // Each goes to the end as it is asked for, which keeps the order of asking.
        let mut pull = known.map_or(new, |place| self.pulls.remove(place));
        pull.fade.ask(weight, seconds);
        self.pulls.push(Pull { match_rotation, ..pull });
    }

    /// Adds what a set or Action asks. `allows` tests a goal's Conditions.
    pub fn ask(
        &mut self,
        ik: &Ik,
        (item, definition): (Handle<Node>, &ItemDefinition),
        manager: &CharacterDefinition,
        graph: &Graph,
        allows: impl Fn(&IkGoal) -> bool,
    ) {
        let IkProfile { weight, ref aim_point, max_angle, blend } = ik.profile;
        if let Some(node) = node_of(aim_point, item, definition).filter(|_| weight > 0.0) {
            self.aimed = Some((node, max_angle));
            self.twist_fade.ask(weight, blend);
        }
        for goal in &ik.goals {
            let limbs = &manager.rig.limbs;
            let (Some(limb), Some(node)) =
                (limbs.iter().position(|limb| limb.id == goal.limb), node_of(&goal.point, item, definition))
            else {
                continue;
            };
            // The arm that holds the item would chase it for ever.
            if ancestry(graph, item).any(|above| above.handle() == limbs[limb].upper) {
                continue;
            }
            if allows(goal) {
                self.pull(limb, node, goal.match_rotation, goal.weight, goal.blend);
            } else {
                self.gated = true;
            }
        }
    }

    /// Lets this many seconds of blending pass, and poses the spine and then the limbs.
    pub fn solve(
        &mut self,
        solver: &mut Solver,
        character: Handle<Node>,
        manager: &CharacterDefinition,
        aim: Option<Vector3<f32>>,
        dt: f32,
    ) {
        let body = world_pose(solver.graph, character).isometry;
        match self.aimed.filter(|(node, _)| solver.graph.is_valid_handle(*node)).zip(aim) {
            Some(((node, max_angle), aim)) => {
                let forward = world_pose(solver.graph, node).isometry * Vector3::z();
                self.twist = Twist::toward(&(body.inverse() * forward), &(body.inverse() * aim), max_angle);
            }
            None => self.twist_fade.wanted = 0.0,
        }
        self.spine_turns.clear();
        if self.twist_fade.advance(dt) > 0.0 {
            let turned = |bone, turn| self.spine_turns.push((bone, turn));
            solver.twist(character, &manager.rig.spine, self.twist, self.twist_fade.weight, turned);
        }

        self.pulls.retain_mut(|pull| {
            let Some(limb) = manager.rig.limbs.get(pull.limb) else {
                return false;
            };
            if !solver.graph.is_valid_handle(pull.node) {
                pull.fade.wanted = 0.0;
            } else if pull.fade.wanted > 0.0 {
                pull.goal = body.inverse() * world_pose(solver.graph, pull.node).isometry;
            }
            let point = manager.equip_points.iter().find(|point| limb.id.ends_in(&point.id));
            let is_on_limb =
                |node: &Handle<Node>| ancestry(solver.graph, *node).any(|above| above.handle() == limb.end);
            let palm = point.map(|point| point.node).filter(is_on_limb).unwrap_or(limb.end);
            let (goal, weight) = (body * pull.goal, pull.fade.advance(dt));
            solver.reach(
                limb,
                palm,
                (goal.translation.vector, pull.match_rotation.then_some(goal.rotation)),
                body * limb.pole,
                weight,
            );
            weight > 0.0 || pull.fade.wanted > 0.0
        });
    }
}

impl Turn<'_> {
    pub fn solve_ik(&mut self) {
        let rig = &self.me().definition.rig;
        if !(rig.limbs.is_empty() && rig.spine.is_empty()) {
            let mut reaching = std::mem::take(&mut self.me_mut().reaching);
            reaching.withdraw_all();
            if !self.me().is_dead() {
                self.ask_for_reins(&mut reaching);
                self.ask_for_items(&mut reaching);
            }
            let dt = self.world.tick_end.since(self.world.now);
            let me = &mut self.world.characters[self.character];
            if reaching.is_active() {
                let aim = me.kicked_aim(self.now).map(|aim| aim.direction);
                reaching.solve(
                    &mut Solver { graph: &mut self.scene.graph, posed: &mut me.posed },
                    self.character,
                    &me.definition,
                    aim,
                    dt,
                );
            }
            me.reaching = reaching;
        }
        self.place_rein_ends();
    }

    fn ask_for_items(&self, reaching: &mut Reaching) {
        let me = self.me();
        for (node, _) in me.held().filter(|(node, _)| me.transfer(*node) != Some(TransferKind::Store)) {
            let item = self.item(node);
            let set = Tool::new(node, &item.definition, item.set).set;
            let playing = set.actions.iter().enumerate().filter(|(index, _)| item.actions[*index].playing);
            for (lane, ik) in [(None, &set.ik)]
                .into_iter()
                .chain(playing.map(|(index, action)| (Some(LaneId::Action(index)), &action.ik)))
            {
                let allows = |goal: &IkGoal| self.view(node, lane).all_pass(&goal.only_if);
                reaching.ask(ik, (node, &item.definition), &me.definition, &self.scene.graph, allows);
            }
        }
    }

    fn reins(&self) -> Option<&Reins> {
        self.scene.graph.try_get_script_of(self.me().mount).ok()
    }

    /// The Equip Point of the hand on this side, if that hand is on the reins.
    fn rein_hand(&self, side: Side) -> Option<usize> {
        let me = self.me();
        let point = me.definition.equip_points.iter().position(|point| point.side == side && !point.worn)?;
        me.rein_hands.has(side).then_some(point)
    }

    fn ask_for_reins(&self, reaching: &mut Reaching) {
        let (Some(reins), me) = (self.reins(), self.me()) else {
            return;
        };
        for (side, grip) in [(Side::Left, *reins.left_grip), (Side::Right, *reins.right_grip)] {
            // A hand that is reaching for a Holster needs its animation.
            let is_busy = |point| {
                me.transfers.iter().any(
                    |transfer| matches!(transfer.kind, TransferKind::Draw { point: to, .. } if to == point),
                )
            };
            let id = self
                .rein_hand(side)
                .filter(|point| !is_busy(*point))
                .map(|point| &me.definition.equip_points[point].id);
            let limb =
                me.definition.rig.limbs.iter().position(|limb| id.is_some_and(|id| limb.id.ends_in(id)));
            if let Some(limb) = limb {
                reaching.pull(limb, grip, true, 1.0, REIN_BLEND);
            }
        }
    }

    /// The ends are recorded with the bones, so they fall back to rest when nothing holds them.
    fn place_rein_ends(&mut self) {
        let Some(ends) = self.reins().map(|reins| [*reins.left_end, *reins.right_end]) else {
            return;
        };
        let [left, right] = [Side::Left, Side::Right].map(|side| self.rein_hand(side));
        let (graph, me) = (&mut self.scene.graph, &mut self.world.characters[self.character]);
        for (end, point) in ends.into_iter().zip([left.or(right), right.or(left)]) {
            if let (Some(point), Ok(parent)) = (point, graph.try_get_node(end).map(|end| end.parent())) {
                let (hand, parent) =
                    (world_pose(graph, me.definition.equip_points[point].node), world_pose(graph, parent));
                let place = (parent.isometry.inverse() * hand.isometry)
                    .translation
                    .vector
                    .component_div(&parent.scale);
                if place.norm().is_finite() {
                    me.posed.change(graph, end, |pose| pose.position = place);
                }
            }
        }
    }
}
