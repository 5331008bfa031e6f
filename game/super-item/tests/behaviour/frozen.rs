//! Files that an earlier release wrote, in `tests/frozen`, which must always load whole.
//!
//! `SUPER_ITEM_FREEZE=1` writes those that are missing, for a new format.

use crate::{
    bad_input::everything,
    saves::fight,
    simulation::gear::{build_horse, build_rig},
    stage::*,
};
use fyrox::{
    asset::untyped::UntypedResource,
    core::{reflect::Reflect, visitor::Visitor},
    resource::model::ModelResource,
    scene::Scene,
};
use strum::VariantNames;

fn frozen(name: &str, write: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let path = format!("{}/tests/frozen/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("SUPER_ITEM_FREEZE").is_some() && !std::fs::exists(&path).unwrap() {
        std::fs::write(&path, write()).unwrap();
    }
    std::fs::read(path).unwrap()
}

fn frozen_lines(name: &str, lines: &[String]) -> Vec<String> {
    let text = frozen(name, || (lines.join("\n") + "\n").into());
    String::from_utf8(text).unwrap().lines().map(str::to_owned).collect()
}

/// Each innermost setting of the script, as `path = value`.
fn settings(script: &dyn Reflect, name: &str) -> Vec<String> {
    let mut found: Vec<(String, String)> = Vec::new();
    tree::walk(script, name, &mut |field| {
        found.pop_if(|(outer, _)| tree::is_within(field.path, outer));
        if field.get::<UntypedResource>().is_none() {
            found.push((field.path.into(), format!("{:?}", field.value)));
        }
        field.get::<Node>().is_none()
    });
    found.into_iter().map(|(path, value)| format!("{path} = {value}")).collect()
}

/// A character with bindings, a dummy, and an item with every built-in, as the editor saves them.
fn prefab_text() -> Vec<u8> {
    let mut scene = Scene::new();
    let graph = &mut scene.graph;
    let mut item = everything().animated().slow_to_pick().accepts("Shield");
    item.equip.dual_wield = DualWield::Split { action: ATTACK, off_hand: AIM };
    item.holster.anims.push(HolsterAnim { holster: "Back".into(), ability: "Flourish".into() });
    item.reactions.edit().dropped =
        built_in(Part::<dyn AnyReaction>::catalogue()).into_iter().map(Into::into).collect();
    let item = build_item(graph, item, Vector3::zeros());
    let knight = build_character(graph, "Knight", Vector3::zeros());
    graph[knight].try_get_script_mut::<SuperItemManager>().unwrap().handling.default_item =
        ItemSource::Node(item);
    graph[knight].add_script(ItemInput::new([Binding::new("Heavy", Control::RightMouse)
        .on(Gesture::Hold(0.3))
        .with(Control::BackMouse)]));
    build_rig(graph, knight);
    build_horse(graph);
    let dummy = build_pivot(graph, knight, "Dummy", Vector3::zeros());
    graph[dummy].add_script(Damageable::new(40.0));
    graph[dummy].add_script(Hitbox::default());
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_string().into()
}

/// This also pins every stored name: of scripts, fields, built-ins and their settings.
#[test]
fn save_frozen_prefab_loads_with_every_setting() {
    let mut stage = Stage::empty();
    let prefab: ModelResource = stage.asset("prefab.rgs", frozen("prefab.rgs", prefab_text));
    let mut found = Vec::new();
    for node in prefab.data_ref().get_scene().graph.linear_iter() {
        for (index, script) in node.scripts().enumerate() {
            script
                .as_reflect(&mut |script| found.extend(settings(script, &format!("{}{index}", node.name()))));
        }
    }
    let expected = frozen_lines("prefab.txt", &found);
    let lost: Vec<_> = expected.iter().filter(|line| !found.contains(line)).collect();
    assert!(lost.is_empty() && expected.len() > 500, "{lost:#?}");
}

#[test]
fn save_frozen_game_plays_on_with_an_arrow_in_flight_and_a_reload_under_way() {
    let mut stage = Stage::empty();
    stage.load(&frozen("save.rgs", || fight(50.0).but(|stage| stage.wait(1.26)).save()));
    stage.forget();
    stage.wait(2.0);
    let expected = [(10, "release Reload"), (238, "hit Wall"), (990, "exit Reload")];
    assert_eq!(stage.timeline(), expected.map(|(time, line)| (time, line.to_owned())));
    let node = |name| stage.graph().find_by_name_from_root(name).unwrap().0;
    assert_eq!(stage.places([node("Sword"), node("Bow")]), ["Back 0", "Right Hand"]);
    assert_eq!((stage.health(node("Post")), stage.stat(node("Bow"), "Rounds")), (80.0, 12.0));
    assert_eq!(stage.problems(), []);
}

#[test]
fn save_frozen_offsets_and_snapshot_load_whole() {
    let squeezed = |text: &str| text.replace([' ', '\r', '\n', ','], "");
    let (offsets, snapshot) =
        (include_str!("../frozen/hero.offsets"), include_str!("../frozen/snapshot.ron"));
    let written = [
        to_text(&from_text::<Offsets>(offsets).unwrap(), 0),
        to_text(&from_text::<ItemSnapshot>(snapshot).unwrap(), 0),
    ];
    assert_eq!(written.map(|text| squeezed(&text.unwrap())), [offsets, snapshot].map(squeezed));
}

/// The engine stores a variant by its place and RON by its name, so new ones go at the end.
#[test]
fn save_variants_keep_their_names_and_order() {
    let pinned = [
        (DualWield::VARIANTS, "Together Alternate Split"),
        (StrafeRequest::VARIANTS, "Keep On Off"),
        (WhenFull::VARIANTS, "DropOldest Refuse"),
        (ItemSource::VARIANTS, "None Prefab Node"),
        (Playback::VARIANTS, "Once Toggle Forever"),
        (Side::VARIANTS, "Neither Left Right"),
        (Gesture::VARIANTS, "Press Tap Hold"),
        (Control::VARIANTS, "LeftMouse RightMouse MiddleMouse BackMouse ForwardMouse Key"),
        (Activation::VARIANTS, "Pressed Toggle"),
        (Subject::VARIANTS, "Default Item Owner Target Victim"),
        (ReleaseCause::VARIANTS, "Input Duration Condition Blocked"),
        (Impact::VARIANTS, "Stop Stick Bounce"),
        (Comparison::VARIANTS, "AtLeast Above AtMost Below Equal"),
        (ItemPlace::VARIANTS, "Held Holstered Anywhere"),
        (
            ItemRequest::VARIANTS,
            "RestoreDefaultSet SelectSet SelectSetAt CheckSets Equip Unequip Holster Drop StartAction StopAction CancelAction",
        ),
    ];
    for (variants, names) in pinned {
        assert!(variants.starts_with(&Vec::from_iter(names.split(' '))), "{variants:?}");
    }
    from_text::<Vec<Moment>>("[Start, Updated, Released, PrevCompleted, PrevInterrupted, Animation, Beat]")
        .unwrap();
    from_text::<Vec<SetTrigger>>(
        "[Equip, Unequip, State, Stance, Target, Mode, Interactor, Riding, External]",
    )
    .unwrap();
}
