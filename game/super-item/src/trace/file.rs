//! The trace file, one entry a line, which a game writes and another process follows.

use super::TraceEntry;
use crate::vocabulary::text::{MAX_TEXT_BYTES, parse};
use fyrox::core::log::Log;
use std::{
    fs::File,
    io::{self, BufRead, BufReader, Seek, SeekFrom, Write},
    path::PathBuf,
};

/// The environment variable that names a file for a game to append its trace to.
pub const TRACE_FILE_VARIABLE: &str = "SUPER_ITEM_TRACE";

#[derive(Debug)]
pub(super) struct TraceFile {
    path: PathBuf,
}

impl TraceFile {
    pub fn from_environment() -> Option<Self> {
        let path = std::env::var_os(TRACE_FILE_VARIABLE).filter(|path| !path.is_empty())?;
        Some(Self { path: path.into() })
    }

    /// Returns whether it can go on, and logs why not.
    pub fn append<'a>(&self, entries: impl Iterator<Item = &'a TraceEntry>) -> bool {
        let lines: String = entries.filter_map(|entry| Some(ron::to_string(entry).ok()? + "\n")).collect();
        let result = if lines.is_empty() { Ok(()) } else { self.write(&lines) };
        if let Err(error) = &result {
            Log::err(format!(
                "Super Item: the trace cannot be written to {} ({error}). Set {TRACE_FILE_VARIABLE} to a file in a folder that exists.",
                self.path.display()
            ));
        }
        result.is_ok()
    }

    /// A long game must not fill the disk, so a full file starts again.
    fn write(&self, lines: &str) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(&self.path)?;
        if file.metadata()?.len() > MAX_TEXT_BYTES as u64 {
            file = File::create(&self.path)?;
        }
        file.write_all(lines.as_bytes())
    }
}

/// Follows a trace file as it grows.
#[derive(Debug)]
pub struct TraceTail {
    path: PathBuf,
    read: u64,
}

impl TraceTail {
    /// Follows this file from its start. It need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), read: 0 }
    }

    /// The entries that have been added since the last call. A half-written line waits for the next,
    /// a line that is no entry is skipped, and a file that has shrunk is read from its start.
    pub fn read_new(&mut self) -> io::Result<Vec<TraceEntry>> {
        let mut file = BufReader::new(File::open(&self.path)?);
        if file.get_ref().metadata()?.len() < self.read {
            self.read = 0;
        }
        file.seek(SeekFrom::Start(self.read))?;
        let (mut entries, mut line) = (Vec::new(), Vec::new());
        while file.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            self.read += line.len() as u64;
            entries.extend(parse::<TraceEntry>(&String::from_utf8_lossy(&line)).ok());
            line.clear();
        }
        Ok(entries)
    }
}
