//! Reads and writes a network's file.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use half::f16;

use bgtool::internals::engine::networks::weights::Weights;

/// The weights in `path`, or `None` if there is no such file yet.
pub fn read(path: &Path) -> Result<Option<Weights>> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::decode(&bytes).map(Some).with_context(|| format!("{} is cut short", path.display()))
}

/// Replaces the file in one step, so that a stop at any moment leaves a whole one.
pub fn write(path: &Path, weights: &Weights) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut file = tempfile::NamedTempFile::new_in(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    file.write_all(&encode(weights))?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

pub fn encode(weights: &Weights) -> Vec<u8> {
    let mut bytes = weights.samples.to_le_bytes().to_vec();
    for matrix in &weights.matrices {
        bytes.extend((matrix.rows().len() as u16).to_le_bytes());
        bytes.extend((matrix.width as u16).to_le_bytes());
        bytes.extend(matrix.values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()));
    }
    bytes
}
