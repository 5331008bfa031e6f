//! Running a character's work in due-time order, so that the tick rate decides nothing.

use crate::{
    state::{
        alarms::WOKEN,
        item::{ItemState, Lane, LaneId, TimerKind, Tool},
        turn::Turn,
        world::is_enabled,
    },
    vocabulary::{event::ReleaseCause, time::Time},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// What breaks a tie between jobs that are due together. The first goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Signal,
    ModeEnd,
    BodyCommand,
    Transfer,
    Input,
    Timer { point: usize, lane: LaneId, processor: usize },
    Update { point: usize, after_main: bool },
    Expiry,
    Review,
}

#[derive(Clone, Copy)]
enum Job {
    Signal(usize),
    ModeEnd(u32),
    Command,
    Transfer(Handle<Node>),
    Timer(Handle<Node>, usize),
    Update(Handle<Node>, LaneId),
    Expiry(Handle<Node>, usize),
    Review,
}

/// The earliest job that has been offered so far.
struct Earliest {
    order: (Time, Phase),
    job: Job,
}

impl Earliest {
    fn offer(&mut self, due: Time, phase: Phase, job: Job) {
        if (due, phase) < self.order {
            *self = Self { order: (due, phase), job };
        }
    }
}

impl Turn<'_> {
    /// Does everything that is due from now to the end of the tick.
    pub fn advance(&mut self) {
        if !is_enabled(&self.scene.graph, self.character) {
            self.halt();
            self.skip_while_equipped_updates();
        }
        self.flush();
        // A review ends each instant at which something happened, and ends the tick.
        let mut review_due = self.world.tick_end;
        loop {
            let Earliest { order: (due, _), job } = self.next_job(review_due);
            self.now = self.now.max(due);
            review_due = if matches!(job, Job::Review) { self.world.tick_end } else { self.now };
            self.run_flows();
            // Whatever wakes it from here on has not been reviewed.
            self.world.alarms.times[self.place] = self.now;
            let events = self.world.events.this_tick().len();
            self.run_job(job);
            self.flush();
            if matches!(job, Job::Review) && self.now == self.world.tick_end {
                let next_due = self.next_job(Time::NEVER).order.0;
                if next_due > self.now {
                    self.me_mut().next_due = next_due;
                    if self.world.events.this_tick().len() != events {
                        self.world.alarms.times[self.place] = WOKEN;
                    }
                    return;
                }
            }
        }
    }

    fn next_job(&self, review_due: Time) -> Earliest {
        let me = self.me();
        let mut next = Earliest { order: (review_due, Phase::Review), job: Job::Review };
        for (index, play) in me.plays.iter().enumerate() {
            if let Some((due, _)) = me.next_signal(play) {
                next.offer(due, Phase::Signal, Job::Signal(index));
            }
            if let Some(due) = play.ends() {
                next.offer(due, Phase::ModeEnd, Job::ModeEnd(play.serial));
            }
        }
        if let Some((due, command)) = me.inbox.front() {
            let phase = if command.is_about_body() { Phase::BodyCommand } else { Phase::Input };
            next.offer(*due, phase, Job::Command);
        }
        for transfer in &me.transfers {
            next.offer(transfer.due, Phase::Transfer, Job::Transfer(transfer.item));
        }
        for (node, point) in me.held() {
            let item = self.item(node);
            self.offer_item_jobs(item, Tool::new(node, &item.definition, item.set), point, &mut next);
        }
        next
    }

    fn offer_item_jobs(&self, item: &ItemState, tool: Tool, point: usize, next: &mut Earliest) {
        let end = self.world.tick_end;
        // What runs each frame does so at the end of this tick, or else is due in the next.
        let each_frame = |last: Time| if last < end { end } else { end + Time::NANOSECOND };
        for (index, timer) in item.timers.iter().enumerate() {
            let due = if timer.kind == TimerKind::EachFrame { each_frame(timer.time) } else { timer.time };
            next.offer(
                due,
                Phase::Timer { point, lane: timer.lane, processor: timer.processor },
                Job::Timer(tool.node, index),
            );
        }
        let mut offer_update = |id, lane: &Lane, after_main| {
            if lane.playing && lane.has_updates {
                let due = match tool.update_interval(id) {
                    Time::ZERO => each_frame(lane.run.last_update),
                    interval => lane.run.last_update + interval,
                };
                next.offer(due, Phase::Update { point, after_main }, Job::Update(tool.node, id));
            }
        };
        offer_update(LaneId::Item, &item.item_lane, true);
        offer_update(LaneId::Set, &item.set_lane, true);
        let actions = || item.actions.iter().zip(&tool.set.actions).enumerate();
        for (index, (lane, action)) in actions() {
            offer_update(LaneId::Action(index), lane, lane.master.is_some() || action.parallel);
        }
        for (index, (lane, action)) in actions() {
            if let Some(due) = lane.run.expires.filter(|_| lane.playing) {
                next.offer(due, Phase::Expiry, Job::Expiry(tool.node, index));
            }
            if lane.is_waiting() && item.cooled_at(index, action) > self.now {
                next.offer(item.cooled_at(index, action), Phase::Review, Job::Review);
            }
        }
    }

    fn run_job(&mut self, job: Job) {
        match job {
            Job::Signal(index) => {
                let me = self.me_mut();
                let signal = me.next_signal(&me.plays[index]).map(|(_, name)| name.clone());
                me.plays[index].signals_fired += 1;
                if let Some(action) = signal {
                    self.run_by_animation(&action);
                }
            }
            Job::ModeEnd(serial) => self.end_play(serial, false),
            Job::Command => {
                if let Some((_, command)) = self.me_mut().inbox.pop_front() {
                    self.apply(command, None);
                }
            }
            Job::Transfer(item) => self.complete_transfer(item),
            Job::Timer(item, index) => self.with_tool(item, |turn, tool| turn.fire_timer(tool, index)),
            Job::Update(item, lane) => self.with_tool(item, |turn, tool| turn.update_lane(tool, lane)),
            Job::Expiry(item, action) => self.with_tool(item, |turn, tool| {
                turn.item_mut(item).actions[action].run.expires = None;
                turn.release_unless_held(tool, action, ReleaseCause::Duration);
            }),
            Job::Review => self.review(),
        }
    }

    /// Retests what is playing, fills empty hands, and retries what is waiting.
    fn review(&mut self) {
        loop {
            self.update_stow();
            self.each_held(|turn, tool| turn.retest_all(tool));
            self.flush();
            self.each_held_with(Lane::is_waiting, Self::retry_waiting);
            self.flush();
            self.advance_quick_use();
            self.flush();
            if !self.settle_hands() {
                self.refresh_rein_hands();
                return;
            }
            self.flush();
        }
    }

    fn skip_while_equipped_updates(&mut self) {
        let end = self.world.tick_end;
        self.each_held(|turn, tool| {
            let item = turn.item_mut(tool.node);
            (item.item_lane.run.last_update, item.set_lane.run.last_update) = (end, end);
        });
    }
}
