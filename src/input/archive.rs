//! Opens an input, and unpacks it in memory if it is a `.zip`, `.gz` or `.tar.gz`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use super::walk::{is_wanted, may_be_foreign};
use super::{Entry, Limit, ReadError};

const ZIP_MAGIC: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
const TAR_MAGIC: (usize, &[u8]) = (257, b"ustar");

/// One file, on disk or in an archive.
pub struct Member<'a> {
    /// The path as it is shown. An archive counts as a folder.
    pub name: String,
    pub may_be_foreign: bool,
    /// It was unpacked, so it cannot be written back.
    pub is_packed: bool,
    pub content: Result<&'a mut dyn Read, ReadError>,
}

type Visit<'a, E> = &'a mut dyn FnMut(Member<'_>) -> Result<(), E>;

/// The outer error is the input's and is shown as a member; the inner is the visitor's and ends the run.
type Visited<E> = Result<Result<(), E>, ReadError>;

/// Calls `visit` for the file of `entry`, or for each record in it if it is an archive.
pub fn open<E>(mut entry: Entry, visit: Visit<'_, E>) -> Result<(), E> {
    let visited = match entry.failure.take() {
        Some(failure) => Err(failure.into()),
        None if entry.is_standard_input() => unpack(&entry, io::stdin().lock(), visit),
        None => File::open(&entry.path)
            .map_err(ReadError::from)
            .and_then(|file| unpack(&entry, BufReader::new(file), visit)),
    };
    visited.unwrap_or_else(|error| visit(whole(&entry, Err(error))))
}

fn whole<'a>(entry: &Entry, content: Result<&'a mut dyn Read, ReadError>) -> Member<'a> {
    Member {
        name: entry.path.to_string_lossy().into_owned(),
        may_be_foreign: entry.may_be_foreign,
        is_packed: false,
        content,
    }
}

fn inside<'a>(entry: &Entry, path: &Path, content: Result<&'a mut dyn Read, ReadError>) -> Member<'a> {
    Member {
        name: format!("{}/{}", entry.path.display(), path.display()),
        may_be_foreign: may_be_foreign(path),
        is_packed: true,
        content,
    }
}

fn unpack<E>(entry: &Entry, mut source: impl BufRead, visit: Visit<'_, E>) -> Visited<E> {
    let start = source.fill_buf()?;
    if start.starts_with(GZIP_MAGIC) {
        unpack_gzip(entry, MultiGzDecoder::new(source), visit)
    } else if !ZIP_MAGIC.iter().any(|magic| start.starts_with(magic)) {
        Ok(visit(whole(entry, Ok(&mut source))))
    } else if !entry.is_standard_input() && entry.path.is_file() {
        unpack_zip(entry, BufReader::new(File::open(&entry.path)?), visit)
    } else {
        // A zip is read from its end, which a pipe cannot seek to.
        let mut bytes = Vec::new();
        source.take(Limit::Match.most() as u64 + 1).read_to_end(&mut bytes)?;
        Limit::Match.check(bytes.len(), || None)?;
        unpack_zip(entry, Cursor::new(bytes), visit)
    }
}

fn unpack_gzip<E>(entry: &Entry, mut unpacked: impl Read, visit: Visit<'_, E>) -> Visited<E> {
    let (offset, magic) = TAR_MAGIC;
    let mut start = Vec::new();
    (&mut unpacked).take((offset + magic.len()) as u64).read_to_end(&mut start)?;
    let is_tar = start.get(offset..) == Some(magic);
    let mut content = Cursor::new(start).chain(unpacked);
    if !is_tar {
        return Ok(visit(Member { is_packed: true, ..whole(entry, Ok(&mut content)) }));
    }
    for file in tar::Archive::new(content).entries()? {
        let mut file = file?;
        let path = file.path()?.into_owned();
        if file.header().entry_type().is_file()
            && is_wanted(&path)
            && let Err(error) = visit(inside(entry, &path, Ok(&mut file)))
        {
            return Ok(Err(error));
        }
    }
    Ok(Ok(()))
}

fn unpack_zip<E>(entry: &Entry, source: impl Read + Seek, visit: Visit<'_, E>) -> Visited<E> {
    let broken =
        |error: zip::result::ZipError| ReadError::malformed(None, format!("cannot be unzipped: {error}"));
    let mut archive = ZipArchive::new(source).map_err(broken)?;
    let names = archive.file_names().enumerate().map(|(index, name)| Ok((name?.into_owned(), index)));
    let mut names: Vec<(String, usize)> = names.collect::<Result<_, _>>().map_err(broken)?;
    names.retain(|(name, _)| !name.ends_with('/') && is_wanted(Path::new(name)));
    names.sort_by(|a, b| Path::new(&a.0).cmp(Path::new(&b.0)));
    Ok(names.iter().try_for_each(|(name, index)| match archive.by_index(*index) {
        Ok(mut file) => visit(inside(entry, Path::new(name), Ok(&mut file))),
        Err(error) => visit(inside(entry, Path::new(name), Err(broken(error)))),
    }))
}
