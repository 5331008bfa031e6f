//! What a Processor can do beyond a Reaction: take time, and steer its Action.

use super::{
    context::Context,
    processor::{Cue, Moment, ProcessorEntry, Progress},
};
use crate::{
    body::{
        damage::{Guard, Guarding},
        sweep::Swing,
    },
    definition::{
        action::Action,
        stat::{Number, amount},
    },
    state::{
        character::{Block, Claim},
        item::{Call, Lane, LaneId, ProcessorRun, Timer, TimerKind, Tool},
        stats::Modifier,
    },
    vocabulary::{
        command::ModeRequest,
        damage::Hit,
        event::EventKind,
        id::{ActionId, Name, StanceId, StatId},
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};
use std::ops::{Deref, DerefMut};

/// A [`Context`] for one Processor of one Action.
pub struct ProcessorContext<'a> {
    pub(crate) context: Context<'a>,
    pub(crate) tool: Tool<'a>,
    pub(crate) lane: LaneId,
    pub(crate) index: usize,
    pub(crate) call: Option<Call>,
}

impl<'a> Deref for ProcessorContext<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        &self.context
    }
}

impl DerefMut for ProcessorContext<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.context
    }
}

impl<'a> ProcessorContext<'a> {
    fn lane_mut(&mut self) -> &mut Lane {
        &mut self.context.turn.item_mut(self.tool.node)[self.lane]
    }

    fn progress(&mut self) -> &mut ProcessorRun {
        let index = self.index;
        &mut self.lane_mut().processors[index]
    }

    /// Its Action's settings, or `None` for a While Equipped Processor.
    pub fn action(&self) -> Option<&'a Action> {
        self.tool.action(self.lane)
    }

    /// Whether its Action is playing. After a Delay it may have exited already.
    pub fn is_playing(&self) -> bool {
        self.turn.item(self.tool.node)[self.lane].playing
    }

    /// The moment that it is run for, during [`Processor::run`](super::processor::Processor::run).
    pub fn moment(&self) -> Option<Moment> {
        self.call.map(|call| call.moment)
    }

    /// Seconds since the last update when it is run for [`Moment::Updated`], and otherwise 0.
    pub fn delta(&self) -> f32 {
        self.call.map_or(0.0, |call| call.delta)
    }

    /// Whether this cue is the clip signal of this name.
    pub fn is_signal(&self, cue: Cue, name: &Name) -> bool {
        cue == Cue::Signal && !name.is_none() && self.turn.me().signal == *name
    }

    /// Resumes it with `Cue::Timer` after exactly this long, in place of any earlier such request.
    pub fn wake_in(&mut self, seconds: f32) {
        self.set_timer(TimerKind::Wake, Time::from_seconds(seconds).max(Time::MICROSECOND));
    }

    /// Resumes it with `Cue::Frame` at the end of each frame, until it finishes.
    pub fn wake_each_frame(&mut self) {
        self.set_timer(TimerKind::EachFrame, Time::ZERO);
    }

    fn set_timer(&mut self, kind: TimerKind, wait: Time) {
        let timer = Timer { time: self.now() + wait, lane: self.lane, processor: self.index, kind };
        let timers = &mut self.context.turn.item_mut(self.tool.node).timers;
        timers.retain(|other| *other != Timer { time: other.time, ..timer });
        timers.push(timer);
    }

    /// Clears Can Exit until this Processor finishes, so that a normal exit waits for it.
    pub fn hold_exit(&mut self) {
        self.progress().holds_exit = true;
    }

    /// Turns Stop On Release off for this activation. Call [`Self::request_exit`] later.
    pub fn keep_playing(&mut self) {
        self.lane_mut().run.stays = true;
    }

    /// Asks for a normal exit of its Action, which comes as soon as nothing holds it.
    pub fn request_exit(&mut self) {
        self.lane_mut().run.exit_requested = true;
    }

    /// Sets the Action's charge level, from 0 to 1.
    pub fn set_charge(&mut self, level: f32) {
        self.lane_mut().run.charge = amount(level).min(1.0);
    }

    /// Sets what the Action's later damage and speed are scaled by.
    pub fn set_power(&mut self, power: f32) {
        self.lane_mut().run.power = Some(amount(power));
    }

    /// Runs the later Processors that are flagged On Beat, and returns whether they all paid.
    pub fn beat(&mut self) -> bool {
        self.context.turn.run_pass_from(self.tool, self.lane, self.index + 1, Moment::Beat.into())
    }

    fn claim(&mut self, claim: Claim) {
        let entry = ((self.tool.node, self.lane), claim);
        if self.is_playing() && !self.turn.me().claims.contains(&entry) {
            self.turn.me_mut().claims.push(entry);
        }
    }

    /// Until its Action ends, the owner strafes, its camera zooms, and its spread is scaled.
    pub fn aim(&mut self, zoom: f32, spread: f32) {
        self.claim(Claim::Aim { zoom, spread });
    }

    /// Until its Action ends, asks the owner's controller to turn toward the Target.
    pub fn face_target(&mut self) {
        self.claim(Claim::FaceTarget);
    }

    /// Until its Action ends, adds to a stat and then multiplies it: its Max if it has one, else its value.
    pub fn modify_stat(&mut self, node: Handle<Node>, id: &StatId, add: f32, multiply: f32) {
        if self.is_playing() {
            self.claim(Claim::Modifier(node));
            let modifier = Modifier { placed_by: (self.tool.node, self.lane), add, multiply };
            self.turn.add_modifier(node, id, modifier);
        }
    }

    /// Puts the owner in a Stance until its Action ends. The Stance before it then returns.
    pub fn hold_stance(&mut self, stance: &StanceId) {
        let request = ((self.tool.node, self.lane), stance.clone());
        if self.is_playing() && !self.turn.me().stance.requests.contains(&request) {
            let origin = self.turn.origin(self.tool.node);
            self.turn.change_stance(origin, |stance| stance.requests.push(request));
        }
    }

    /// Raises the owner's guard until its Action ends, unless that Action has already raised it.
    pub fn guard(&mut self, settings: Guarding) {
        let guard =
            Guard { settings, since: self.now(), until: None, lane: self.lane, source: self.source() };
        let is_up = |other: &Guard| {
            other.until.is_none() && (other.source.item, other.lane) == (self.tool.node, self.lane)
        };
        if self.is_playing() && !self.turn.me().guards.iter().any(is_up) {
            self.turn.me_mut().guards.push(guard);
        }
    }

    /// Blocks an Action ID on every item of the owner until its Action ends.
    pub fn block(&mut self, id: &ActionId) {
        let (item, lane) = (self.tool.node, self.lane);
        let placed = |block: &Block| block.id == *id && block.item == item && block.lane == lane;
        if self.is_playing() && !self.turn.me().blocks.iter().any(placed) {
            let by = self.tool.lane_name(lane);
            self.turn.me_mut().blocks.push(Block { id: id.clone(), item, lane, by });
        }
    }

    /// Plays a Mode on the owner at once, for the item's side, and returns whether it started.
    /// The Processor is resumed with `Cue::ModeEnded`; if it is stopped first, so is the Mode.
    pub fn play_mode(&mut self, request: &ModeRequest) -> bool {
        let item = self.tool.node;
        let (side, origin) = (self.turn.side_of(item), self.turn.origin(item));
        match self.turn.play_mode(request, side, origin, false) {
            Ok(play) => self.progress().play = play,
            Err(reason) => {
                self.turn.emit(item, EventKind::Refused { reason });
                return false;
            }
        }
        self.progress().play.is_some()
    }

    /// Ends the Mode that it started.
    pub fn stop_mode(&mut self) {
        if let Some(play) = self.progress().play {
            self.turn.end_play(play, false);
        }
    }

    /// Sweeps the Action's Trigger along its true path, from where `swing` last saw it to where
    /// it is now, and calls `on_hit` once for each victim that the swing has not struck yet.
    /// Returns `false`, with a Problem, if the Action has no usable Trigger.
    pub(crate) fn sweep(&mut self, swing: &mut Swing, mut on_hit: impl FnMut(&mut Context, Hit)) -> bool {
        let name = self.tool.lane_name(self.lane);
        let Some(trigger) = self.action().map(|action| &action.trigger).filter(|id| !id.is_none()) else {
            self.warn(&format!(
                "{name:?} has no Trigger, so it cannot hit. Set its Trigger to a Point whose node is a collider."
            ));
            return false;
        };
        let Some(node) = self.point_node(trigger) else {
            return false;
        };
        let Some(hits) = self.turn.sweep(node, swing) else {
            self.context.turn.error(self.tool.node, &format!(
                "the Trigger {trigger:?} is no hit volume. Give that Point a ball, capsule, cuboid, cylinder or cone collider."
            ));
            return false;
        };
        hits.into_iter().for_each(|hit| on_hit(self, hit));
        true
    }
}

impl Context<'_> {
    /// Runs a list of Processors now, in order, outside any Action. Their Execute flags and Delays
    /// are not used, and one that takes time is not resumed.
    pub fn run(&mut self, processors: &[ProcessorEntry]) {
        let (item, hit) = (self.item, self.hit);
        let definition = self.turn.definition(item);
        let tool = Tool::new(item, &definition, self.turn.item(item).set);
        for entry in processors.iter().filter(|entry| entry.enabled) {
            let Some(processor) = entry.processor.get().filter(|_| self.view().all_pass(&entry.only_if))
            else {
                continue;
            };
            if !self.turn.spend_work() {
                return;
            }
            self.turn.item_mut(item).once_lane.processors.resize_with(1, ProcessorRun::default);
            let context =
                Context { turn: self.turn.reborrow(), item, lane: None, hit, part: Some(&entry.processor) };
            let mut context = ProcessorContext {
                context,
                tool,
                lane: LaneId::Once,
                index: 0,
                call: Some(Moment::Start.into()),
            };
            let kind = processor.kind().name;
            let mut state = context.context.turn.world.spare_states.remove(kind).unwrap_or_default();
            let progress = processor.run(&mut state, &mut context);
            state.reset();
            self.turn.world.spare_states.insert(kind, state);
            self.turn.item_mut(item).timers.retain(|timer| timer.lane != LaneId::Once);
            if progress == Progress::Unpaid {
                return;
            }
        }
    }
}

impl Swing {
    /// Starts to sweep the Action's Trigger for `window` seconds. Pass each cue on to [`Swing::follow`].
    pub fn open(
        swing: &mut Option<Self>,
        window: &Number,
        ctx: &mut ProcessorContext,
        on_hit: impl FnMut(&mut Context, Hit),
    ) -> Progress {
        let mut new = Self::default();
        if !ctx.sweep(&mut new, on_hit) {
            return Progress::Done;
        }
        *swing = Some(new);
        let window = ctx.number(window);
        ctx.wake_each_frame();
        ctx.wake_in(window);
        Progress::Running
    }

    /// Sweeps on to the present, and completes when the window closes.
    pub fn follow(
        swing: &mut Option<Self>,
        cue: Cue,
        ctx: &mut ProcessorContext,
        on_hit: impl FnMut(&mut Context, Hit),
    ) -> Progress {
        if let (Cue::Frame | Cue::Timer, Some(swing)) = (cue, swing.as_mut()) {
            ctx.sweep(swing, on_hit);
        }
        if cue != Cue::Timer {
            return Progress::Running;
        }
        *swing = None;
        Progress::Completed
    }
}
