//! One input held whole, for the commands that write it anew or compare it.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use crate::checked::{CheckedMatch, Unchecked};
use crate::format::{Format, Hints, Piece, Pieces};
use crate::input::{self, Entry, Member, ReadError};
use crate::replay::Detail;

pub struct Loaded {
    pub name: String,
    pub format: Format,
    pub bytes: Vec<u8>,
    /// It came from an archive.
    pub is_packed: bool,
    documents: Vec<Arc<Piece>>,
}

/// Keeps what is read through it. An endless input is thus refused by the reader's limits, not read to its end.
struct Recording<'a> {
    source: &'a mut dyn Read,
    bytes: &'a mut Vec<u8>,
}

impl Read for Recording<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.bytes.extend(&buffer[..length]);
        Ok(length)
    }
}

impl Loaded {
    pub fn from_member(member: Member<'_>, from: Option<Format>) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let documents = Pieces::open(
            Recording { source: member.content?, bytes: &mut bytes },
            Hints { format: from, encoding: None },
        )?;
        let (format, documents) =
            (documents.format(), documents.map(|document| document.map(Arc::new)).collect::<Result<_, _>>()?);
        Ok(Self { name: member.name, format, bytes, is_packed: member.is_packed, documents })
    }

    pub fn from_bytes(name: &str, mut bytes: &[u8], format: Format) -> Result<Self, ReadError> {
        Self::from_member(
            Member { name: name.into(), may_be_foreign: false, is_packed: false, content: Ok(&mut bytes) },
            Some(format),
        )
    }

    /// A file, standard input, or an archive of one record.
    pub fn open(path: &Path, from: Option<Format>) -> Result<Self> {
        if path.is_dir() {
            bail!("{}: is a folder; name one record", path.display());
        }
        let mut loaded = None;
        input::open(Entry::named(path), &mut |member| {
            let name = member.name.clone();
            match loaded.replace(Self::from_member(member, from).map_err(|error| anyhow!("{name}: {error}"))?)
            {
                Some(_) => bail!("{}: holds more than one file; unpack it and name one", path.display()),
                None => Ok(()),
            }
        })?;
        loaded.with_context(|| format!("{}: no record found", path.display()))
    }

    /// Fails unless `path`, which this was read from, is a file that holds it as it is.
    pub fn ensure_writable(&self, path: &Path) -> Result<()> {
        if self.is_packed || path.as_os_str() == "-" || !path.is_file() {
            bail!("{}: only an unpacked file can be rewritten in place", self.name);
        }
        Ok(())
    }

    /// The whole input, decoded.
    pub fn text(&self) -> String {
        self.documents.iter().filter_map(|document| document.text()).map(|text| &*text.content).collect()
    }

    pub fn matches(&self) -> Result<Vec<CheckedMatch>> {
        let mut matches = Vec::new();
        for document in &self.documents {
            let read = Unchecked::all_in(document.clone(), self.name.as_str().into(), matches.len() + 1);
            let read = read.map_err(|error| anyhow!("{}: {error}", self.name))?;
            matches.extend(read.map(|unchecked| unchecked.check(Detail::Turns)));
        }
        Ok(matches)
    }
}

pub fn count_errors(matches: &[CheckedMatch]) -> usize {
    matches.iter().map(CheckedMatch::errors).sum()
}
