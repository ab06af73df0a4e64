//! Archives are read in memory, like folders.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{bgtool, fixture};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn members() -> [(&'static str, String); 4] {
    [
        ("b/faulty.mat", fixture("faulty.mat")),
        ("a.mat", fixture("match.mat")),
        ("notes.txt", "Hello".into()),
        ("__MACOSX/._a.mat", "\0".into()),
    ]
}

fn statuses(archive: &[u8]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("all"), archive).unwrap();
    let [piped, named] = ["-", folder.path().join("all").to_str().unwrap()].map(|path| {
        let lines = bgtool(&["check", "--format", "jsonl", path], archive).out;
        let files = lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        files
            .map(|file| {
                format!(
                    "{} {}",
                    file["path"].as_str().unwrap().replacen(path, "", 1),
                    file["status"].as_str().unwrap()
                )
            })
            .collect::<Vec<_>>()
    });
    assert_eq!((&piped, std::fs::read_dir(folder.path()).unwrap().count()), (&named, 1));
    named
}

#[test]
fn a_zip_is_walked_in_sorted_order() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members() {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    let zip = zip.finish().unwrap().into_inner();
    assert_eq!(statuses(&zip), ["/a.mat valid", "/b/faulty.mat invalid", "/notes.txt skipped"]);
    assert_eq!(statuses(&zip[..zip.len() / 2]), [" unreadable"]);
}

#[test]
fn a_gz_holds_one_record_or_a_tar() {
    let packed = gzip(fixture("match.mat").as_bytes());
    assert_eq!(statuses(&packed), [" valid"]);
    assert_eq!(statuses(&packed[..packed.len() - 20]), [" unreadable"]);
    let mut tar = tar::Builder::new(Vec::new());
    for (name, content) in members() {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        tar.append_data(&mut header, name, content.as_bytes()).unwrap();
    }
    assert_eq!(
        statuses(&gzip(&tar.into_inner().unwrap())),
        ["/b/faulty.mat invalid", "/a.mat valid", "/notes.txt skipped"]
    );
}
