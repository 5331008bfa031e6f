//! Starting and ending a character's Modes.

use crate::{
    definition::{
        mode::{Playback, Side},
        stat::amount,
    },
    state::{
        character::{CharacterState, Entry, Origin, Queued},
        turn::Turn,
    },
    vocabulary::{
        command::ModeRequest,
        event::EventKind,
        id::{ModeId, Name},
        refusal::Refusal,
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};
use serde::{Deserialize, Serialize};

/// Looping faster than this would fire a clip's signals without bound.
const SHORTEST_LOOP: f64 = 0.001;

/// One playing of an Ability. It lingers after its end while it blends out.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Play {
    pub serial: u32,
    pub mode: usize,
    pub ability: usize,
    pub started: Time,
    /// How long one pass of the clip takes.
    pub pass: Time,
    pub loops: bool,
    #[serde(default)]
    pub mirrored: bool,
    pub ended: Option<Time>,
    /// How many clip signals have fired, over all passes.
    pub signals_fired: usize,
    /// It belongs to a pick, draw or store, and so never causes a stow.
    pub for_transfer: bool,
}

impl Play {
    /// When it ends by itself.
    pub fn ends(&self) -> Option<Time> {
        (self.ended.is_none() && !self.loops).then_some(self.started + self.pass)
    }
}

impl CharacterState {
    pub fn find_ability(&self, request: &ModeRequest, side: Side) -> Option<(usize, usize)> {
        let modes = &self.definition.modes;
        let mode = modes.iter().position(|mode| mode.id == request.mode)?;
        Some((mode, modes[mode].ability(&request.ability, side)?))
    }

    pub fn new_play(&mut self, mode: usize, ability: usize, side: Side, started: Time) -> Play {
        let settings = &self.definition.modes[mode].abilities[ability];
        let own_length = self.clips[mode][ability].as_ref().map_or(0.0, |clip| clip.length);
        let length = if amount(settings.duration) > 0.0 { settings.duration } else { own_length };
        let speed = if amount(settings.speed) > 0.0 { settings.speed } else { 1.0 };
        self.last_play = self.last_play.wrapping_add(1);
        Play {
            serial: self.last_play,
            mode,
            ability,
            started,
            pass: Time::from_seconds(length / speed),
            loops: settings.playback != Playback::Once,
            mirrored: ![Side::Neither, settings.side].contains(&side) && settings.side != Side::Neither,
            ended: None,
            signals_fired: 0,
            for_transfer: false,
        }
    }

    /// The next signal of a play's clip, and when it is due.
    pub fn next_signal(&self, play: &Play) -> Option<(Time, &Name)> {
        let signals = &self.clips[play.mode][play.ability].as_ref()?.signals;
        let passes = play.signals_fired.checked_div(signals.len())?;
        let repeats = play.loops && play.pass.seconds() >= SHORTEST_LOOP;
        let (share, name) = &signals[play.signals_fired % signals.len()];
        let offset = Time::from_seconds(play.pass.seconds() * (passes as f64 + f64::from(*share)));
        (play.ended.is_none() && (passes == 0 || repeats)).then_some((play.started + offset, name))
    }
}

impl Turn<'_> {
    pub fn side_of(&self, item: Handle<Node>) -> Side {
        // By the time that its shot lands, an item may be in someone else's hand.
        let point = self.item(item).point().filter(|_| self.item(item).user == self.character);
        point.map_or(Side::Neither, |point| self.me().definition.equip_points[point].side)
    }

    /// Returns the new play's serial number, or `None` if the request toggled one off.
    pub fn play_mode(
        &mut self,
        request: &ModeRequest,
        side: Side,
        origin: Origin,
        for_transfer: bool,
    ) -> Result<Option<u32>, Refusal> {
        let Some((mode_index, ability_index)) = self.me().find_ability(request, side) else {
            let ModeRequest { mode, ability, .. } = request;
            let which =
                if ability.is_none() { "an Ability".into() } else { format!("the Ability {ability:?}") };
            self.warn(
                self.character,
                &format!("it has no Mode {mode:?} with {which}. Add that to the Manager's Modes."),
            );
            return Err(Refusal::Mode(mode.clone()));
        };
        let manager = self.manager();
        let mode = &manager.modes[mode_index];
        let ability = &mode.abilities[ability_index];

        let on_layer = |play: &&Play| play.ended.is_none() && manager.modes[play.mode].layer == mode.layer;
        if let Some(&rival) = self.me().plays.iter().find(on_layer) {
            if ability.playback == Playback::Toggle
                && (rival.mode, rival.ability) == (mode_index, ability_index)
            {
                self.end_play(rival.serial, false);
                return Ok(None);
            }
            if !request.forced && manager.modes[rival.mode].priority > mode.priority {
                return Err(Refusal::Mode(mode.id.clone()));
            }
            self.end_play(rival.serial, true);
        }

        if self.me().clips[mode_index][ability_index].is_none() && !ability.clip.is_empty() {
            let problem = format!(
                "the Mode {:?} names the clip {:?}, which none of its animation players has. Add the clip or correct the name.",
                mode.id, ability.clip
            );
            self.error(self.character, &problem);
        }
        let (now, me) = (self.now, self.me_mut());
        let play = Play { for_transfer, ..me.new_play(mode_index, ability_index, side, now) };
        // The list is in blending order: by layer, then by age.
        let place = me.plays.partition_point(|other| manager.modes[other.mode].layer <= mode.layer);
        me.plays.insert(place, play);
        let item = origin.map_or(Handle::NONE, |(item, _)| item);
        self.emit(item, EventKind::ModeStarted { mode: mode.id.clone(), ability: ability.id.clone() });
        self.enqueue(Queued::Entered(Entry::Mode(mode.id.clone()), origin));
        Ok(Some(play.serial))
    }

    /// Does nothing if that play has ended, so each has exactly one end event.
    pub fn end_play(&mut self, serial: u32, interrupted: bool) {
        let now = self.now;
        let me = self.me_mut();
        let Some(play) = me.plays.iter_mut().find(|play| play.serial == serial && play.ended.is_none())
        else {
            return;
        };
        play.ended = Some(now);
        let mode = me.definition.modes[play.mode].id.clone();
        self.emit(Handle::NONE, EventKind::ModeEnded { mode, interrupted });
        self.enqueue(Queued::ModeEnded { play: serial, interrupted });
    }

    /// Stopping is how a looping Ability ends; it cuts any other short.
    pub fn stop_mode(&mut self, id: &ModeId) {
        let me = self.me();
        let playing =
            me.plays.iter().find(|play| play.ended.is_none() && me.definition.modes[play.mode].id == *id);
        if let Some(&play) = playing {
            self.end_play(play.serial, !play.loops);
        }
    }
}
