//! No bytes may make a reader, the replay or a stored analysis panic or hang. `.ci/fuzz` runs this under libFuzzer.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = str::from_utf8(bytes) {
        let _ = text.parse::<bgtool::Position>();
    }
    for checked in bgtool::Reader::new("fuzz", bytes).into_iter().flatten().flatten() {
        checked.each_finding(false).for_each(drop);
        let _ = bgtool::Analysis::stored(&checked);
    }
});
