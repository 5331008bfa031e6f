//! Sampling Mode clips, at the end of a tick for the eye and within it for hits and shots.

use super::{clip::Clip, modes::Play};
use crate::{
    space::{Local, WorldPose, world_matrix},
    state::{character::CharacterState, turn::Turn},
    vocabulary::time::Time,
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};

/// The bones that Modes and IK have moved. Nothing else resets one that the game's clips do not track.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PosedBones(Vec<PosedBone>);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct PosedBone {
    node: Handle<Node>,
    before: Local,
    after: Local,
}

impl PosedBones {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn bone(&mut self, graph: &Graph, node: Handle<Node>) -> Option<&mut PosedBone> {
        let place = match self.0.iter().position(|bone| bone.node == node) {
            Some(place) => place,
            None => {
                let before = Local::of(graph.try_get_node(node).ok()?);
                self.0.push(PosedBone { node, before, after: before });
                self.0.len() - 1
            }
        };
        self.0.get_mut(place)
    }

    pub fn change(&mut self, graph: &mut Graph, node: Handle<Node>, change: impl FnOnce(&mut Local)) {
        if let Some(bone) = self.bone(graph, node) {
            change(&mut bone.after);
            bone.write(graph);
        }
    }

    /// Takes back what was written, except where the game has written since.
    pub fn restore(&mut self, graph: &mut Graph) {
        for PosedBone { node, before, after } in self.0.drain(..) {
            if let Ok(bone) = graph.try_get_node_mut(node) {
                let now = Local::of(bone);
                // Loading normalises a rotation again, which may change its last digits.
                let is_same_turn = (now.rotation.normalize() - after.rotation.normalize()).norm() < 1e-6;
                let local = Local {
                    position: if now.position == after.position { before.position } else { now.position },
                    rotation: if is_same_turn { before.rotation } else { now.rotation },
                    scale: if now.scale == after.scale { before.scale } else { now.scale },
                };
                if local != now {
                    local.write(bone.local_transform_mut());
                }
            }
        }
    }
}

impl PosedBone {
    fn write(&self, graph: &mut Graph) {
        if let Ok(node) = graph.try_get_node_mut(self.node) {
            self.after.write(node.local_transform_mut());
        }
    }
}

impl CharacterState {
    fn weight(&self, play: &Play, time: Time) -> f32 {
        let blend = Time::from_seconds(self.definition.modes[play.mode].abilities[play.ability].blend);
        let blended =
            |span: Time| if span >= blend { 1.0 } else { (span.seconds() / blend.seconds()) as f32 };
        match play.ended {
            _ if time < play.started => 0.0,
            Some(end) if time > end => blended(end - play.started) * (1.0 - blended(time - end)),
            _ => blended(time - play.started),
        }
    }

    /// A hit stop has moved the plays later by its length, so they stand at its end until then.
    fn unfrozen(&self, time: Time) -> Time {
        self.frozen.filter(|(from, _)| time >= *from).map_or(time, |(_, until)| time.max(until))
    }

    /// Each play that has a clip, with how many passes it has made and its weight.
    fn plays_at(&self, time: Time) -> impl Iterator<Item = (&Play, &Clip, f64, f32)> {
        let time = self.unfrozen(time);
        self.plays.iter().filter_map(move |play| {
            let played = play.ended.map_or(time, |end| end.min(time)) - play.started;
            let passes = played.seconds() / play.pass.max(Time::MICROSECOND).seconds();
            Some((
                play,
                self.clips[play.mode][play.ability].as_ref()?,
                if play.loops { passes } else { passes.min(1.0) },
                self.weight(play, time),
            ))
        })
    }

    /// The bone's local pose at this time, with every play blended over what the game gave it.
    fn local_at(&self, bone: &Node, time: Time) -> Local {
        let mut local = Local::of(bone);
        for (play, clip, passes, weight) in self.plays_at(time) {
            for channel in clip.channels(play.mirrored).iter().filter(|channel| channel.bone == bone.handle())
            {
                clip.sample(play.share(passes), |sample| sample.blend_onto(channel, weight, &mut local));
            }
        }
        for (_, turn) in self.reaching.spine_turns.iter().filter(|(node, _)| *node == bone.handle()) {
            local.rotation = turn * local.rotation;
        }
        local
    }

    pub fn write_pose(&mut self, graph: &mut Graph, time: Time) {
        let mut posed = std::mem::take(&mut self.posed);
        for (play, clip, passes, weight) in self.plays_at(time) {
            clip.sample(play.share(passes), |sample| {
                for channel in clip.channels(play.mirrored) {
                    if let Some(bone) = posed.bone(graph, channel.bone) {
                        sample.blend_onto(channel, weight, &mut bone.after);
                    }
                }
            });
        }
        posed.0.iter().for_each(|bone| bone.write(graph));
        self.posed = posed;
    }

    fn travelled(&self, time: Time) -> Vector3<f32> {
        self.plays_at(time).map(|(play, clip, passes, _)| clip.travelled(passes, play.mirrored)).sum()
    }
}

impl Play {
    /// How far through its clip it is.
    fn share(&self, passes: f64) -> f32 {
        (if self.loops { passes.fract() } else { passes }) as f32
    }
}

impl Turn<'_> {
    /// Where a node of this character is at a time within the tick.
    pub fn pose_at(&self, node: Handle<Node>, time: Time) -> WorldPose {
        let me = self.me();
        let local = |node: &Node| {
            let local = me.local_at(node, time);
            if local == Local::of(node) {
                return node.local_transform().matrix();
            }
            let mut transform = node.local_transform().clone();
            local.write(&mut transform);
            transform.matrix()
        };
        world_matrix(&self.scene.graph, node, local).into()
    }

    pub fn unpose(&mut self) {
        let me = &mut self.world.characters[self.character];
        me.posed.restore(&mut self.scene.graph);
        me.root_motion = -me.travelled(self.now);
    }

    /// Writes the pose at the end of the tick to the bones: the Modes, and then IK.
    pub fn pose(&mut self) {
        let time = self.world.tick_end;
        let me = &mut self.world.characters[self.character];
        me.root_motion += me.travelled(time);
        let mut plays = std::mem::take(&mut me.plays);
        // The next tick's sweeps start from this instant, so a play that ends on it stays.
        plays.retain(|play| play.ended.is_none_or(|end| end >= time) || me.weight(play, time) > 0.0);
        me.plays = plays;
        me.write_pose(&mut self.scene.graph, time);
        self.solve_ik();
    }
}
