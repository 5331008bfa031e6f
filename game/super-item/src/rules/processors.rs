//! Running Processors: passes, Delays, outcomes and chains.

use crate::{
    extend::{
        context::Context,
        processor::{AnyProcessor, Cue, Moment, ProcessorEntry, Progress},
        processor_context::ProcessorContext,
        processor_state::StateCell,
    },
    state::{
        character::Claim,
        item::{Call, Lane, LaneId, ProcessorRun, Timer, TimerKind, Tool},
        turn::Turn,
    },
    vocabulary::{
        id::{ActionId, Name},
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// One Processor in one list.
#[derive(Clone, Copy)]
struct Site<'d> {
    tool: Tool<'d>,
    lane: LaneId,
    index: usize,
}

impl<'d> Site<'d> {
    fn entry(self) -> &'d ProcessorEntry {
        &self.tool.entries(self.lane)[self.index]
    }
}

fn sites(tool: Tool, lane: LaneId) -> impl Iterator<Item = Site> {
    (0..tool.entries(lane).len()).map(move |index| Site { tool, lane, index })
}

impl Turn<'_> {
    fn progress(&mut self, site: Site) -> &mut ProcessorRun {
        &mut self.item_mut(site.tool.node)[site.lane].processors[site.index]
    }

    /// Calls into a Processor, unless it is a placeholder.
    fn call<R>(
        &mut self,
        site: Site,
        call: Option<Call>,
        work: impl FnOnce(&dyn AnyProcessor, &mut StateCell, &mut ProcessorContext) -> R,
    ) -> Option<R> {
        let processor = site.entry().processor.get()?;
        let mut state = std::mem::take(&mut self.progress(site).state);
        let Site { tool, lane, index } = site;
        let context = Context { part: Some(&site.entry().processor), ..self.context(tool.node, Some(lane)) };
        let mut context = ProcessorContext { context, tool, lane, index, call };
        let result = work(processor, &mut state, &mut context);
        self.progress(site).state = state;
        Some(result)
    }

    /// Begins a While Equipped list.
    pub fn start_lane(&mut self, tool: Tool, id: LaneId) {
        let mut lane = Lane::new(tool.entries(id), None);
        (lane.playing, lane.run.last_update) = (true, self.now);
        self.item_mut(tool.node)[id] = lane;
        self.run_pass(tool, id, Moment::Start.into());
    }

    pub fn run_pass(&mut self, tool: Tool, lane: LaneId, call: Call) {
        self.run_pass_from(tool, lane, 0, call);
    }

    /// Returns whether every Processor paid its cost.
    pub fn run_pass_from(&mut self, tool: Tool, lane: LaneId, first: usize, call: Call) -> bool {
        sites(tool, lane)
            .skip(first)
            .filter(|site| site.entry().runs_on(call.moment))
            .all(|site| self.trigger(site, call))
    }

    pub fn run_by_animation(&mut self, name: &Name) {
        self.me_mut().signal = name.clone();
        self.each_held(|turn, tool| {
            for lane in turn.item(tool.node).lanes() {
                turn.cue_running(tool, lane, Cue::Signal, |_| true);
            }
            for (index, action) in tool.set.actions.iter().enumerate() {
                if action.name == *name && turn.view(tool.node, None).check_usable(index).is_ok() {
                    turn.run_pass(tool, LaneId::Action(index), Moment::Animation.into());
                }
            }
        });
    }

    /// Runs a Processor or sets its Delay, and returns whether the pass goes on.
    fn trigger(&mut self, site: Site, call: Call) -> bool {
        let delay = Time::from_seconds(site.entry().delay);
        if delay == Time::ZERO {
            return self.run_processor(site, call);
        }
        let timer = Timer {
            time: self.now + delay,
            lane: site.lane,
            processor: site.index,
            kind: TimerKind::Delay(call),
        };
        self.item_mut(site.tool.node).timers.push(timer);
        true
    }

    fn run_processor(&mut self, site: Site, call: Call) -> bool {
        if self.progress(site).running
            || !self.view(site.tool.node, Some(site.lane)).all_pass(&site.entry().only_if)
        {
            return true;
        }
        if !self.spend_work() {
            return false;
        }
        self.trace_run(site.tool, site.lane, site.entry(), call.moment);
        let run = self.progress(site);
        (run.ran, run.chain) = (true, call.chain);
        let progress = self.call(site, Some(call), |processor, state, context| processor.run(state, context));
        self.note_progress(site, progress.unwrap_or(Progress::Done));
        progress != Some(Progress::Unpaid)
    }

    fn resume(&mut self, site: Site, cue: Cue) {
        if let Some(progress) =
            self.call(site, None, |processor, state, context| processor.resume(cue, state, context))
        {
            self.note_progress(site, progress);
        }
    }

    pub fn cue_running(
        &mut self,
        tool: Tool,
        lane: LaneId,
        cue: Cue,
        concerns: impl Fn(&ProcessorRun) -> bool,
    ) {
        for site in sites(tool, lane) {
            let run = self.progress(site);
            if run.running && concerns(run) {
                self.resume(site, cue);
            }
        }
    }

    /// Returns whether a running Processor took the press.
    pub fn offer_press(&mut self, tool: Tool, id: &ActionId) -> bool {
        for (index, action) in tool.set.actions.iter().enumerate() {
            let lane = LaneId::Action(index);
            if !self.item(tool.node)[lane].playing {
                continue;
            }
            for site in sites(tool, lane) {
                if self.progress(site).running
                    && self.call(site, None, |processor, state, context| {
                        processor.take_press(id, state, context)
                    }) == Some(true)
                {
                    if action.id == *id {
                        self.react(tool.node, Some(lane), &action.reactions.pressed);
                    }
                    return true;
                }
            }
        }
        false
    }

    pub fn fire_timer(&mut self, tool: Tool, index: usize) {
        let now = self.now;
        let timers = &mut self.item_mut(tool.node).timers;
        let timer = timers[index];
        if timer.kind == TimerKind::EachFrame {
            timers[index].time = now;
        } else {
            timers.remove(index);
        }
        let site = Site { tool, lane: timer.lane, index: timer.processor };
        match timer.kind {
            TimerKind::Delay(call) => _ = self.run_processor(site, call),
            TimerKind::Wake => self.resume(site, Cue::Timer),
            TimerKind::EachFrame => self.resume(site, Cue::Frame),
        }
    }

    fn note_progress(&mut self, site: Site, progress: Progress) {
        if progress == Progress::Running {
            self.progress(site).running = true;
            return;
        }
        self.finish(site);
        // After a Delay, no exit is still to come that would stop it.
        if !self.item(site.tool.node)[site.lane].playing {
            self.stop(site);
        }
        match progress {
            Progress::Completed => self.chain(site, Moment::PrevCompleted),
            Progress::Interrupted => self.chain(site, Moment::PrevInterrupted),
            _ => {}
        }
    }

    fn finish(&mut self, site: Site) {
        let run = self.progress(site);
        (run.running, run.holds_exit) = (false, false);
        let is_own_wake = |timer: &Timer| {
            (timer.lane, timer.processor) == (site.lane, site.index)
                && !matches!(timer.kind, TimerKind::Delay(_))
        };
        self.item_mut(site.tool.node).timers.retain(|timer| !is_own_wake(timer));
    }

    fn stop(&mut self, site: Site) {
        if std::mem::take(&mut self.progress(site).ran) {
            self.call(site, None, |processor, state, context| processor.stop(state, context));
            self.finish(site);
            if let Some(play) = self.progress(site).play.take() {
                self.end_play(play, true);
            }
        }
    }

    /// Stops every Processor that has run, and lifts what they held.
    pub fn stop_processors(&mut self, tool: Tool, lane: LaneId) {
        sites(tool, lane).for_each(|site| self.stop(site));
        self.lift_holds(tool.node, lane);
    }

    /// Undoes what an item's lists hold where its Processors are no longer known, as when it was
    /// deleted just before a save.
    pub fn abandon_lanes(&mut self, item: Handle<Node>) {
        for lane in self.item(item).lanes() {
            let runs = std::mem::take(&mut self.item_mut(item)[lane]).processors;
            runs.iter().filter_map(|run| run.play).for_each(|play| self.end_play(play, true));
            self.lift_holds(item, lane);
        }
        let item = self.item_mut(item);
        item.actions.clear();
        item.timers.clear();
    }

    fn lift_holds(&mut self, item: Handle<Node>, lane: LaneId) {
        let (own, now) = ((item, lane), self.now);
        let me = self.me_mut();
        me.blocks.retain(|block| (block.item, block.lane) != own);
        for guard in me.guards.iter_mut().filter(|guard| (guard.source.item, guard.lane) == own) {
            guard.until.get_or_insert(now);
        }
        if self.me().stance.requests.iter().any(|(placed_by, _)| *placed_by == own) {
            self.change_stance(self.origin(item), |stance| {
                stance.requests.retain(|(placed_by, _)| *placed_by != own)
            });
        }
        while let Some(place) = self.me().claims.iter().position(|(placed_by, _)| *placed_by == own) {
            if let (_, Claim::Modifier(node)) = self.me_mut().claims.remove(place) {
                self.remove_modifiers(node, own);
            }
        }
    }

    /// Stops a list without outcomes or Delays, and returns whether it was playing.
    pub fn clear_lane(&mut self, tool: Tool, lane: LaneId) -> bool {
        let was_playing = std::mem::take(&mut self.item_mut(tool.node)[lane].playing);
        self.stop_processors(tool, lane);
        self.cancel_delays(tool, lane);
        was_playing
    }

    pub fn cancel_delays(&mut self, tool: Tool, lane: LaneId) {
        self.item_mut(tool.node)
            .timers
            .retain(|timer| timer.lane != lane || !matches!(timer.kind, TimerKind::Delay(_)));
    }

    pub fn report_cut_processors(&mut self, tool: Tool, lane: LaneId) {
        for site in sites(tool, lane) {
            if std::mem::take(&mut self.progress(site).cut) {
                self.chain(site, Moment::PrevInterrupted);
            }
        }
    }

    /// Runs the later Processors that wait for this outcome, each once in a chain.
    fn chain(&mut self, from: Site, moment: Moment) {
        let follows = |site: &Site| {
            let entry = site.entry();
            entry.runs_on(moment) && (entry.follows.is_none() || entry.follows == from.entry().name)
        };
        let mut followers = sites(from.tool, from.lane).skip(from.index + 1).filter(follows).peekable();
        if followers.peek().is_none() {
            return;
        }
        let chain = self.progress(from).chain.unwrap_or_else(|| self.begin_chain(from));
        for site in followers {
            let chained = &mut self.item_mut(from.tool.node)[from.lane].chained;
            if !chained.contains(&(chain, site.index)) {
                chained.push((chain, site.index));
                if !self.trigger(site, Call { chain: Some(chain), ..moment.into() }) {
                    return;
                }
            }
        }
    }

    fn begin_chain(&mut self, from: Site) -> u32 {
        let item = self.item_mut(from.tool.node);
        let mut chained = std::mem::take(&mut item[from.lane].chained);
        chained.retain(|(chain, _)| {
            let delayed =
                |timer: &Timer| matches!(timer.kind, TimerKind::Delay(call) if call.chain == Some(*chain));
            item.timers.iter().any(|timer| timer.lane == from.lane && delayed(timer))
                || item[from.lane]
                    .processors
                    .iter()
                    .any(|run| (run.running || run.cut) && run.chain == Some(*chain))
        });
        let lane = &mut item[from.lane];
        lane.chained = chained;
        lane.last_chain = lane.last_chain.wrapping_add(1);
        lane.last_chain
    }
}
