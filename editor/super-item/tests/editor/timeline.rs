//! The timeline, fed as a running game feeds it.

use crate::fixtures::*;
use TraceKind::*;
use std::io::Write;

/// Appends an entry about this character's Gun to the editor's trace file.
fn tell(me: &Designer, seconds: f64, character: &str, action: &str, kind: TraceKind, text: &str) {
    let entry = TraceEntry {
        time: Time::from_seconds(seconds),
        frame: (seconds * 60.0) as u64,
        character: character.into(),
        item: "Gun".into(),
        nodes: (character.len() as u32, 0),
        action: action.into(),
        kind,
        text: text.into(),
    };
    let path = std::env::temp_dir().join(format!("super-item-{}.trace", std::process::id()));
    let mut file = std::fs::File::options().create(true).append(true).open(path).unwrap();
    writeln!(file, "{}", to_text(&entry, 0).unwrap()).unwrap();
    me.settle();
    me.settle();
}

/// Each lane's title and note.
fn lanes(me: &Designer) -> Vec<String> {
    let mut texts = me.stock_texts();
    texts.retain(|(text, _)| text.contains("> Gun") || text.contains(" s: "));
    texts.sort_by_key(|(_, area)| (area.y() as i32, area.x() as i32));
    texts.into_iter().map(|(text, _)| text).collect()
}

#[test]
fn the_timeline_has_a_lane_for_each_action_and_can_be_paused_and_filtered() {
    in_editor(|me| {
        me.click_stock("Super Item");
        me.click_stock("Timeline");
        tell(me, 1.0, "Hero", "Fire", Started, "started");
        tell(me, 1.1, "Bandit", "Aim", Interrupted, "interrupted");
        tell(me, 1.2, "Hero", "Fire", Refused, "refused: Rate");
        let hero = ["Hero > Gun > Fire", "1.20 s: refused: Rate"];
        assert_eq!(lanes(me), [hero, ["Bandit > Gun > Aim", "1.10 s: interrupted"]].concat());

        me.click_stock("All characters");
        me.click_stock("Hero");
        me.click_stock("Pause");
        tell(me, 2.0, "Hero", "Reload", Started, "started");
        assert_eq!(lanes(me), hero);
        me.click_stock("Pause");
        me.settle();
        assert_eq!(lanes(me), [hero[0], hero[1], "Hero > Gun > Reload"]);

        tell(me, 0.5, "Hero", "Aim", Started, "started");
        assert_eq!(lanes(me), ["Hero > Gun > Aim"], "a load begins a new history");
    });
}
