use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Plays an animation on the owner.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct PlayMode {
    /// The Mode.
    pub mode: ModeId,
    /// Its Ability. Leave empty for the first.
    pub ability: AbilityId,
    /// Replace even a Mode of higher priority.
    pub forced: bool,
    /// End a Toggle or Forever Ability when the input is let go, as for aiming.
    pub stop_on_release: bool,
}

impl PlayMode {
    /// Plays this Ability of this Mode.
    pub fn new(mode: impl Into<ModeId>, ability: impl Into<AbilityId>) -> Self {
        Self { mode: mode.into(), ability: ability.into(), ..Self::default() }
    }
}

impl Processor for PlayMode {
    const KIND: Kind = Kind {
        name: "Play Mode",
        category: "Character",
        description: "Plays an animation on the owner, and keeps the Action playing until it ends.",
    };
    /// Whether the Ability loops, and whether a press toggles it off.
    type State = (bool, bool);

    fn summary(&self) -> String {
        format!("play {} {}", self.mode, self.ability).trim_end().into()
    }

    fn check(&self, check: &mut Check) {
        if self.mode.is_none() {
            check.warning("mode", "Play Mode names no Mode, so nothing plays", "Choose one.");
        }
    }

    fn run(&self, (loops, toggles): &mut Self::State, ctx: &mut ProcessorContext) -> Progress {
        let request =
            ModeRequest { mode: self.mode.clone(), ability: self.ability.clone(), forced: self.forced };
        let playback = ctx.playback_of(&request).unwrap_or_default();
        (*loops, *toggles) = (playback != Playback::Once, playback == Playback::Toggle);
        let too_late = !ctx.is_playing() || (self.stop_on_release && ctx.view().release_cause().is_some());
        if (*loops && too_late) || !ctx.play_mode(&request) {
            return Progress::Interrupted;
        }
        if *loops {
            ctx.keep_playing()
        } else {
            ctx.hold_exit()
        }
        Progress::Running
    }

    fn resume(&self, cue: Cue, (loops, _): &mut Self::State, ctx: &mut ProcessorContext) -> Progress {
        match cue {
            Cue::ModeEnded { interrupted } => {
                if *loops {
                    ctx.request_exit();
                }
                return if interrupted { Progress::Interrupted } else { Progress::Completed };
            }
            // An Action that may no longer play must not loop on for ever.
            Cue::Released(ReleaseCause::Condition | ReleaseCause::Blocked) if *loops => ctx.stop_mode(),
            Cue::Released(_) if *loops && self.stop_on_release => ctx.stop_mode(),
            _ => {}
        }
        Progress::Running
    }

    fn wants_press(&self, id: &ActionId, (_, toggles): &Self::State, action: &Action) -> bool {
        *toggles && action.id == *id
    }

    fn take_press(&self, id: &ActionId, state: &mut Self::State, ctx: &mut ProcessorContext) -> bool {
        let takes = ctx.action().is_some_and(|action| self.wants_press(id, state, action));
        if takes {
            ctx.stop_mode();
        }
        takes
    }
}
