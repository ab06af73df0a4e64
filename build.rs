//! Takes a checksum of all that decides an analysis: the networks, the search, the rules and the questions asked.
//! It is part of the engine's name, so any change to those leaves the cached analyses unused.

use std::{fs, io};

use walkdir::WalkDir;

const FOLDERS: [&str; 3] = ["src/analysis", "src/engine", "src/rules"];

fn main() -> io::Result<()> {
    let mut checksum = crc32fast::Hasher::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "rs" || extension == "bin") {
                checksum.update(&fs::read(path)?);
            }
        }
    }
    println!("cargo::rustc-env=ENGINE_CHECKSUM={:08x}", checksum.finalize());
    Ok(())
}
