//! Opens an input, and unpacks it in memory if it is a `.zip`, `.tar` or `.gz`, or one of them inside another.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;

use zip::ZipArchive;

use super::gzip::Gunzip;
use super::walk::{is_wanted, may_be_foreign};
use super::{Entry, Limit, ReadError};

const ZIP_MAGIC: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
const TAR_HEADER: usize = 512;
/// Archives that are recognised only to say that they are not unpacked.
const OTHER_ARCHIVES: [(&[u8], &str); 6] = [
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "rar"),
    (b"BZh", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"LZIP\x01", "lzip"),
];

/// One file, on disk or in an archive.
pub struct Member<'a> {
    /// The path as it is shown. An archive counts as a folder.
    pub name: String,
    /// It was only found in a folder or an archive, under a name that does not promise a record.
    pub may_be_foreign: bool,
    /// It was unpacked, so it cannot be written back.
    pub is_packed: bool,
    pub content: Result<&'a mut dyn Read, ReadError>,
}

type Visit<'a, E> = &'a mut dyn FnMut(Member<'_>) -> Result<(), E>;

/// The outer error belongs to the input, and is reported as a member. The inner one is the visitor's, and ends the run.
type Visited<E> = Result<Result<(), E>, ReadError>;

/// A file that may turn out to be an archive.
#[derive(Clone)]
struct Packet {
    name: String,
    may_be_foreign: bool,
    /// How many archives it lies in.
    depth: usize,
    /// How many times it has been through gzip since the last archive.
    gzips: usize,
}

/// Calls `visit` for the file of `entry`, or for each record in it if it is an archive.
pub fn open<E>(mut entry: Entry, visit: Visit<'_, E>) -> Result<(), E> {
    let name = entry.path.to_string_lossy().into_owned();
    let packet = Packet { name, may_be_foreign: entry.may_be_foreign, depth: 0, gzips: 0 };
    let visited = match entry.failure.take() {
        Some(failure) => Err(failure.into()),
        None if entry.is_standard_input() => packet.unpack(&mut io::stdin().lock(), None, visit),
        None => File::open(&entry.path)
            .map_err(ReadError::from)
            .and_then(|file| packet.unpack(&mut &file, Some(&file), visit)),
    };
    packet.report(visited, visit)
}

impl Packet {
    fn member<'a>(&self, content: Result<&'a mut dyn Read, ReadError>) -> Member<'a> {
        let is_packed = self.depth + self.gzips > 0;
        Member { name: self.name.clone(), may_be_foreign: self.may_be_foreign, is_packed, content }
    }

    fn report<E>(&self, visited: Visited<E>, visit: Visit<'_, E>) -> Result<(), E> {
        visited.unwrap_or_else(|error| visit(self.member(Err(error))))
    }

    /// Visits the file at `path` inside this archive.
    fn enter<E>(
        &self,
        path: &Path,
        content: Result<impl Read, ReadError>,
        visit: Visit<'_, E>,
    ) -> Result<(), E> {
        let name = format!("{}/{}", self.name, path.display());
        let inner = Self { name, may_be_foreign: may_be_foreign(path), depth: self.depth + 1, gzips: 0 };
        let visited = content.and_then(|mut content| inner.unpack(&mut content, None, visit));
        inner.report(visited, visit)
    }

    /// Visits `source`, or what is packed in it. `file` is the same input, if it is a file on disk.
    fn unpack<E>(&self, source: &mut dyn Read, file: Option<&File>, visit: Visit<'_, E>) -> Visited<E> {
        Limit::Archives.check(self.depth.max(self.gzips), || None)?;
        let mut start = Vec::with_capacity(TAR_HEADER);
        source.take(TAR_HEADER as u64).read_to_end(&mut start)?;
        let mut whole = start.as_slice().chain(source);
        if start.starts_with(GZIP_MAGIC) {
            let unpacked = Self { gzips: self.gzips + 1, ..self.clone() };
            unpacked.unpack(&mut Gunzip::new(whole), None, visit)
        } else if is_tar(&start) {
            self.unpack_tar(whole, visit)
        } else if let Some((_, kind)) = OTHER_ARCHIVES.iter().find(|(magic, _)| start.starts_with(magic)) {
            Err(ReadError::NotARecord(format!("it is a {kind} archive; unpack it first")))
        } else if !ZIP_MAGIC.iter().any(|magic| start.starts_with(magic)) {
            Ok(visit(self.member(Ok(&mut whole))))
        } else if let Some(file) =
            file.filter(|file| file.metadata().is_ok_and(|metadata| metadata.is_file()))
        {
            self.unpack_zip(io::BufReader::new(file), visit)
        } else {
            // A zip is read from its end, which only a file can seek to.
            let mut bytes = Vec::new();
            whole.take(Limit::Match.most() as u64 + 1).read_to_end(&mut bytes)?;
            Limit::Match.check(bytes.len(), || None)?;
            self.unpack_zip(Cursor::new(bytes), visit)
        }
    }

    fn unpack_tar<E>(&self, source: impl Read, visit: Visit<'_, E>) -> Visited<E> {
        let mut archive = tar::Archive::new(source);
        let mut has_records = false;
        // Reading on to the very end finds archives that were joined, and lets gzip test its checksum.
        archive.set_ignore_zeros(true);
        for file in archive.entries()? {
            let file = file?;
            let path = file.path()?.into_owned();
            let kind = file.header().entry_type();
            if (kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse()) && is_wanted(&path) {
                has_records = true;
                if let Err(error) = self.enter(&path, Ok(file), visit) {
                    return Ok(Err(error));
                }
            }
        }
        if has_records { Ok(Ok(())) } else { Err(no_records()) }
    }

    fn unpack_zip<E>(&self, source: impl Read + Seek, visit: Visit<'_, E>) -> Visited<E> {
        let broken =
            |error: zip::result::ZipError| ReadError::malformed(None, format!("cannot be unzipped: {error}"));
        let mut archive = ZipArchive::new(source).map_err(broken)?;
        let names = archive.file_names().enumerate().map(|(index, name)| Ok((name?.into_owned(), index)));
        let mut names: Vec<(String, usize)> = names.collect::<Result<_, _>>().map_err(broken)?;
        names.retain(|(name, _)| !name.ends_with('/') && is_wanted(Path::new(name)));
        // A link holds only the name of its target, which is read under that name if it is in the archive.
        names.retain(|&(_, index)| !archive.by_index_raw(index).is_ok_and(|file| file.is_symlink()));
        names.sort_by(|a, b| Path::new(&a.0).cmp(Path::new(&b.0)));
        let visited = names.iter().try_for_each(|(name, index)| {
            self.enter(Path::new(name), archive.by_index(*index).map_err(broken), visit)
        });
        match visited {
            Ok(()) if archive.has_duplicate_names() => Err(ReadError::malformed(
                None,
                "two files in it have the same name, and only the last was read",
            )),
            Ok(()) if names.is_empty() => Err(no_records()),
            _ => Ok(visited),
        }
    }
}

fn no_records() -> ReadError {
    ReadError::NotARecord("no file in the archive has the name of one".into())
}

/// The oldest tars have no magic word, but every header has a checksum.
fn is_tar(start: &[u8]) -> bool {
    let has_checksum = || {
        let mut header = tar::Header::from_byte_slice(start).clone();
        let stated = header.cksum().ok();
        header.set_cksum();
        stated == header.cksum().ok()
    };
    start.len() == TAR_HEADER && start.contains(&0) && (start[257..].starts_with(b"ustar") || has_checksum())
}
