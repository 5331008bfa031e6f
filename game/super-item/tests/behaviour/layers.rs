//! The module tables of `docs/architecture.md`, held against the source.

use std::{collections::BTreeSet, fs, path::Path};

/// The quoted names in each cell of each row of the table that has this first heading.
fn table(heading: &str) -> Vec<Vec<Vec<&'static str>>> {
    let lines = include_str!("../../../../docs/architecture.md").lines();
    let rows = lines.skip_while(|line| !line.starts_with(heading)).take_while(|line| !line.is_empty());
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect();
    rows.map(|row| row.split('|').skip(1).map(names).collect()).collect()
}

/// The code of a module and of all below it, without comments or spaces.
fn code_of(path: &Path) -> String {
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let own = text.lines().filter(|line| !line.trim().starts_with("//")).flat_map(str::split_whitespace);
    let files = fs::read_dir(path).into_iter().flatten().map(|entry| entry.unwrap().path());
    let below = files.filter(|file| file.is_file()).map(|file| code_of(&file.with_extension("")));
    own.map(String::from).chain(below).collect()
}

/// The first name of each path that follows `crate::`.
fn imports(code: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let mut depth = 0;
        paths.push(rest);
        for (place, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => paths.push(&rest[place + 1..]),
                _ => {}
            }
        }
    }
    paths.into_iter().filter_map(|path| path.split(|letter: char| !letter.is_alphabetic()).next()).collect()
}

#[test]
fn modules_import_only_what_the_architecture_page_allows() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let order: Vec<_> = table("| Module |").into_iter().flat_map(|row| row[0].clone()).collect();
    let declared = include_str!("../../src/lib.rs").lines().filter(|line| line.contains("mod "));
    assert_eq!(declared.count(), order.len(), "a module is missing from the table");

    let mut found = BTreeSet::new();
    for (place, module) in order.iter().enumerate() {
        let code = code_of(&source.join(module));
        let imported = imports(&code);
        found.extend(order[place + 1..].iter().filter(|it| imported.contains(it)).map(|it| (*module, *it)));
    }
    let exceptions = table("| Exception |");
    let allowed = exceptions.iter().flat_map(|row| row[0].iter().map(|module| (*module, row[1][0])));
    assert_eq!(found, allowed.collect());
}
