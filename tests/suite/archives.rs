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

fn zipped(members: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tarred(members: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, content) in members {
        let mut header = tar::Header::new_old();
        header.set_size(content.as_ref().len() as u64);
        tar.append_data(&mut header, name, content.as_ref()).unwrap();
    }
    tar.into_inner().unwrap()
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
    let zip = zipped(&members());
    assert_eq!(statuses(&zip), ["/a.mat valid", "/b/faulty.mat invalid", "/notes.txt skipped"]);
    assert_eq!(statuses(&zip[..zip.len() / 2]), [" unreadable"]);
}

#[test]
fn a_gz_holds_one_record_or_a_tar() {
    let packed = gzip(fixture("match.mat").as_bytes());
    assert_eq!(statuses(&packed), [" valid"]);
    assert_eq!(statuses(&packed[..packed.len() - 20]), [" unreadable"]);
    assert_eq!(
        statuses(&gzip(&tarred(&members()))),
        ["/b/faulty.mat invalid", "/a.mat valid", "/notes.txt skipped"]
    );
}

#[test]
fn every_member_of_a_tar_is_read_even_of_two_joined() {
    let [faulty, valid, ..] = members();
    assert_eq!(
        statuses(&[tarred(&[valid]), tarred(&[faulty])].concat()),
        ["/a.mat valid", "/b/faulty.mat invalid"]
    );
}

#[test]
fn a_tar_gz_with_a_wrong_checksum_or_cut_short_is_unreadable() {
    let tar = tarred(&members()[1..2]);
    let mut packed = gzip(&tar);
    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    assert_eq!(statuses(&packed), ["/a.mat valid", " unreadable"]);
    assert_eq!(statuses(&tar[..1000]).last().unwrap(), " unreadable");
}

#[test]
fn archives_inside_archives_are_read_or_named_as_skipped() {
    let inner = zipped(&members()[..1]);
    let outer = zipped(&[
        ("a.tgz", gzip(&tarred(&[("in.zip", &inner)]))),
        ("b.7z", b"7z\xbc\xaf\x27\x1c".into()),
        ("c.zip", zipped(&[("photo.jpg", "")])),
    ]);
    assert_eq!(statuses(&outer), ["/a.tgz/in.zip/b/faulty.mat invalid", "/b.7z skipped", "/c.zip skipped"]);
    let deep = (0..5).fold(inner, |zip, _| zipped(&[("z.zip", zip)]));
    assert!(bgtool(&["check"], deep).err.contains("past the limit of 4 archives"));
}

#[test]
fn an_archive_in_a_folder_is_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("all.ZIP"), zipped(&members())).unwrap();
    let totals = &bgtool(&["check", "--json", folder.path().to_str().unwrap()], "").json()["totals"];
    assert_eq!([&totals["valid"], &totals["invalid"], &totals["skipped"]], [1, 1, 1]);
}

#[test]
fn a_name_that_a_zip_holds_twice_is_reported() {
    let mut zip = zipped(&[("1.mat", fixture("faulty.mat")), ("2.mat", fixture("match.mat"))]);
    memchr::memmem::find_iter(&zip.clone(), "2.mat").for_each(|at| zip[at] = b'1');
    assert_eq!(statuses(&zip), ["/1.mat valid", " unreadable"]);
}

#[test]
fn zeros_after_a_gz_are_padding_and_anything_else_is_damage() {
    let packed = gzip(fixture("match.mat").as_bytes());
    let padding = [0; 10_240];
    assert_eq!(statuses(&[&packed[..], &padding].concat()), [" valid"]);
    assert_eq!(statuses(&[&gzip(&tarred(&members()[1..2]))[..], &padding].concat()), ["/a.mat valid"]);
    assert_eq!(
        statuses(&[&packed[..], &padding, &gzip(fixture("faulty.mat").as_bytes())].concat()),
        [" invalid"]
    );
    assert_eq!(statuses(&[&packed[..], b"and some words after it"].concat()), [" unreadable"]);
}

#[test]
fn a_link_in_a_zip_is_no_record() {
    let mut zip = ZipWriter::new_append(Cursor::new(zipped(&members()[1..2]))).unwrap();
    zip.add_symlink("link.mat", "a.mat", SimpleFileOptions::default()).unwrap();
    assert_eq!(statuses(&zip.finish().unwrap().into_inner()), ["/a.mat valid"]);
}
