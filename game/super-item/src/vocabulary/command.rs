//! What players, AI, replays, Reactions and tests ask of a character.

use super::id::*;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// A request to one character. Send it with [`ItemGraph::command`](crate::ItemGraph::command).
///
/// Where a variant holds one handle, it is the item's node unless its text says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// A named input went down. The Manager maps it to Actions, Holsters, picking or dropping.
    InputDown(InputId),
    /// A named input went up.
    InputUp(InputId),
    /// Presses an Action ID as its input would.
    Press(ActionId),
    /// Lets go of an Action ID as its input would.
    Release(ActionId),
    /// Lets go of everything, Toggles too, without completing a Charge.
    ReleaseAll,
    /// Starts the item's Action of this Name, which then plays until [`Command::StopAction`].
    StartAction(Handle<Node>, Name),
    /// Releases the item's Action of this Name.
    StopAction(Handle<Node>, Name),
    /// Runs the On Animation Processors of the Action of this Name, on every held item.
    RunProcessors(Name),
    /// Switches the item's Action of this Name on or off, in every set.
    SetActionActive(Handle<Node>, Name, bool),
    /// Switches the item's Action Set of this Name on or off.
    SetSetActive(Handle<Node>, Name, bool),
    /// Makes one of the item's Action Sets the current one.
    SelectSet(Handle<Node>, SetChoice),
    /// Tests the held items' sets that listen to External.
    CheckSets,
    /// Picks up the focused item.
    Interact,
    /// Picks an item up, however far away it is.
    Pick(Handle<Node>),
    /// Draws an item, from a Holster or from the ground.
    Equip(Handle<Node>),
    /// Puts a held item away, with its store animation.
    Unequip(Handle<Node>),
    /// Puts an item in its Holster at once.
    Holster(Handle<Node>),
    /// Draws from a Holster, or stores what was drawn from it.
    UseHolster(HolsterId),
    /// Drops an item at once.
    Drop(Handle<Node>),
    /// Drops the first held item, in Equip Point order.
    DropHeld,
    /// Drops everything, then deletes the character.
    Despawn,
    /// Enters a State. A dead character whose Health is 0 needs some back first.
    SetState(StateId),
    /// Enters a Stance.
    SetStance(StanceId),
    /// Turns Strafe on or off.
    SetStrafe(bool),
    /// Sets the line of the crosshair. With none, shots follow the muzzle.
    SetAim(Option<Aim>),
    /// Sets the Target node, or clears it with `Handle::NONE`.
    SetTarget(Handle<Node>),
    /// Sets a stat of this node: the character itself or one of its items.
    SetStat(Handle<Node>, StatId, f32),
    /// Plays an Ability of a Mode, or toggles it off.
    PlayMode(ModeRequest),
    /// Stops a Mode.
    StopMode(ModeId),
    /// Tells of a step in mounting or dismounting.
    Rider(RiderNotice),
    /// Names the node that the character rides, which its attacks then spare, or `Handle::NONE`.
    SetMount(Handle<Node>),
    /// Tells that the game has moved the character in one jump, so that no swing hits along it.
    Teleported,
    /// Force-ends every Action of every held item, as a stagger does.
    Interrupt,
    /// Force-ends the item's Action of this Name.
    CancelAction(Handle<Node>, Name),
    /// Draws the item, taps this Action ID on it, and then brings the previous items back.
    QuickUse(Handle<Node>, ActionId),
}

impl Command {
    /// Whether this reports on the body, which comes before input when both are due together.
    pub(crate) fn is_about_body(&self) -> bool {
        use Command::*;
        matches!(
            self,
            SetState(_)
                | SetStance(_)
                | SetStrafe(_)
                | SetAim(_)
                | SetTarget(_)
                | SetStat(..)
                | PlayMode(_)
                | StopMode(_)
                | Rider(_)
                | SetMount(_)
                | Teleported
        )
    }
}

/// Which Action Set to select.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SetChoice {
    /// The first set.
    Default,
    /// The set with this Name.
    Named(Name),
    /// The set at this place in the list, counted from 0.
    Index(usize),
}

/// The line of the crosshair, in world space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    /// Where the line starts: the camera or the eyes.
    pub origin: Vector3<f32>,
    /// Which way it points. Any length will do.
    pub direction: Vector3<f32>,
}

/// A request to play a Mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModeRequest {
    /// The Mode.
    pub mode: ModeId,
    /// Its Ability, or none for its first.
    pub ability: AbilityId,
    /// Whether it replaces even a Mode of higher priority.
    pub forced: bool,
}

impl ModeRequest {
    /// An unforced request for the Mode's first Ability.
    pub fn new(mode: impl Into<ModeId>) -> Self {
        Self { mode: mode.into(), ..Self::default() }
    }
}

/// A step in mounting or dismounting, as the game's controller reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RiderNotice {
    /// The rider came within reach of a mount.
    EnteredMountTrigger,
    /// The rider left its reach.
    ExitedMountTrigger,
    /// The rider began to mount.
    MountStarted,
    /// The rider is in the saddle, and counts as riding from now on.
    MountEnded,
    /// The rider began to dismount, and no longer counts as riding.
    DismountStarted,
    /// The rider is on the ground.
    DismountEnded,
    /// The rider called the mount.
    CalledMount,
}
