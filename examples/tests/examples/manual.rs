//! The code in the manual.

use crate::PROJECT;
use std::{fs, path::Path};

#[test]
fn every_page_with_rust_is_compiled() {
    let (project, listed) = (Path::new(PROJECT), include_str!("../../src/manual.rs"));
    let docs = fs::read_dir(project.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in docs.chain([project.join("README.md")]).filter(|page| page.is_file()) {
        let (name, text) = (page.file_name().unwrap().to_str().unwrap(), fs::read_to_string(&page).unwrap());
        let is_listed = listed.contains(&format!("/{name}\""));
        assert!(is_listed || !text.contains("```rust"), "add {name} to examples/src/manual.rs");
    }
}
