//! Valid records in every format, and slips in them by the token, by the line and by the byte.

use std::ops::Range;

use bgtool::Target;
use fastrand::Rng;

use crate::support::{checked, fixture, fixtures, generate, xg};

/// Longer fixtures are left out, so that the time goes into many inputs and not into long games.
const LONGEST: usize = 2_500;
const TOKENS: &str = "\t|          |\u{a0}|\u{feff}|é|e\u{301}|山|*|/|-|:|;|#|(|)|[|]|\\|\"|!|?|> |(2)|x2|bar|off|0/0|???|00:|66:|31:|\
    8/5|24/13|6/off|0|1|2|4|16|999999999|Doubles => 2|Takes|Drops|pass|D/T|Beavers|Raccoons|Resigns|resigns gammon|\
    Wins 2 points|and the match|Losses 1 point|Illegal play|fan|White|Black|Nero|Alice|double|resign:2|accept|null";
const LINES: &str = "|Game 2|3 point match|0 point match|Match: 1| Alice : 0      Bruno : 2|White: Cleo|Score: 2-0|Cube: 2 Black|\
    Cube: 1073741824|Crawford: game|Jacoby: on|Variant: hypergammon|Opening: 3-1|; [CubeLimit \"2\"]|; [Note 1.2 \"x\"]|\
    ; bgtool: allow unused-die|# bgtool: allow out-of-turn|; bgtool: forfeit|; bgtool: settled|A remark in words|\
    ; Set Pos=--A----------------bb-----/1|Position: XGID=aBBB-BC-----------bbbcbb-A:2:-1:-1:66:3:1:1:0:10|\
    White doubles|Black takes|Black resigns|      Wins 1 point|;W[double]|;B[take]|;PL[B]DI[66]|;CV[4]|;AE[a:y]AW[a]AB[x]";
const IDS: &str = "XGID=aBBB-BC-----------bbbcbb-A:2:-1:-1:66:3:1:1:0:10\n4HPwATDg8+ABKA:URHgAEAAEAAE\n";

pub enum Seed {
    Text(Vec<u8>),
    /// The records inside an XG file. Changing the file itself would only ever break its checksum.
    XgRecords(Vec<u8>),
}

pub fn seeds() -> Vec<Seed> {
    let mut texts: Vec<Vec<u8>> = fixtures("").iter().map(|path| std::fs::read(path).unwrap()).collect();
    let dialects =
        ["snowie-illegal-play-on-the-left.mat", "xg-set-position.txt", "money-session-raccoon.mat"];
    let games = (0..6).map(|seed| generate::generate(seed, 1).text());
    for text in dialects
        .iter()
        .map(|name| fixture(&format!("dialects/{name}")))
        .chain(games)
        .chain([fixture("game.txt")])
    {
        for target in [Target::Mat, Target::Plain, Target::Plain, Target::Sgf, Target::Sgf, Target::Json] {
            texts.push(checked(&text, |checked| checked.convert_with(target, None, None).text).into());
        }
    }
    texts.retain(|text| text.len() <= LONGEST);
    texts.extend([IDS.into(), IDS.into()]);
    let records = xg::records(&generate::generate(1, 1));
    let ending = xg::joined(&records[records.len() - 1..]);
    let xg = (4..14).map(|length| Seed::XgRecords([xg::joined(&records[..length]), ending.clone()].concat()));
    texts.into_iter().map(Seed::Text).chain(xg).collect()
}

pub fn input(seeds: &[Seed], rng: &mut Rng) -> Vec<u8> {
    match &seeds[rng.usize(..seeds.len())] {
        Seed::Text(bytes) => {
            let mut bytes = bytes.clone();
            for _ in 0..[1, 1, 2, 4][rng.usize(..4)] {
                let (range, new) = [by_token, by_token, by_line, by_byte][rng.usize(..4)](&bytes, rng);
                bytes.splice(range, new);
            }
            bytes
        }
        Seed::XgRecords(records) => {
            let mut records = records.clone();
            for _ in 0..rng.u8(1..=4) {
                let rare = [292, 296, 552, 612, 2308, 2480, 2524, 2528];
                let field =
                    [rng.usize(8..130), rng.usize(8..2560), rng.choice(rare).unwrap()][rng.usize(..3)];
                let at = rng.usize(..records.len() / xg::RECORD) * xg::RECORD + field;
                records[at] = [0, 1, 2, 127, 128, 255, rng.u8(..)][rng.usize(..7)];
            }
            xg::file(&[("temp.xg", &records), ("temp.xgc", br"{\rtf1 a\'e9\u233?}")], |entry| entry)
        }
    }
}

/// A stretch of the input, and what takes its place.
type Mutation = (Range<usize>, Vec<u8>);

/// The run of bytes that pass `belongs`, around a place chosen at random.
fn run(bytes: &[u8], rng: &mut Rng, belongs: impl Fn(&u8) -> bool) -> Range<usize> {
    let from = rng.usize(..=bytes.len());
    let at = from + bytes[from..].iter().position(&belongs).unwrap_or(0);
    let start = at - bytes[..at].iter().rev().take_while(|byte| belongs(byte)).count();
    start..at + bytes[at..].iter().take_while(|byte| belongs(byte)).count()
}

fn pick(list: &str, rng: &mut Rng) -> Vec<u8> {
    rng.choice(list.split('|').collect::<Vec<_>>()).unwrap().into()
}

fn by_token(bytes: &[u8], rng: &mut Rng) -> Mutation {
    let is_word = |byte: &u8| !byte.is_ascii_whitespace() && !b"[],".contains(byte);
    let word = run(bytes, rng, is_word);
    match rng.u8(..6) {
        0 => (word, Vec::new()),
        1 => (word, bytes[run(bytes, rng, is_word)].into()),
        2 => (word, pick(TOKENS, rng)),
        3 => (word.end..word.end, [b" ".into(), pick(TOKENS, rng)].concat()),
        _ => (run(bytes, rng, u8::is_ascii_digit), rng.u8(..26).to_string().into()),
    }
}

fn by_line(bytes: &[u8], rng: &mut Rng) -> Mutation {
    let [line, other] = [(); 2].map(|()| run(bytes, rng, |&byte| byte != b'\n'));
    let added = |new: &[u8]| (line.start..line.start, [new, b"\n"].concat());
    match rng.u8(..7) {
        0 => (line, Vec::new()),
        1 => added(&bytes[line.clone()]),
        2 => added(&bytes[other]),
        3 => (line, bytes[other].into()),
        4 => (line.start..bytes.len(), Vec::new()),
        _ => added(&pick(LINES, rng)),
    }
}

fn by_byte(bytes: &[u8], rng: &mut Rng) -> Mutation {
    let start = rng.usize(..=bytes.len());
    let range = start..bytes.len().min(start + rng.usize(..=2));
    let new = match rng.u8(..5) {
        0 => Vec::new(),
        1 => vec![rng.u8(..)],
        2 => vec![rng.u8(b'a'..=b'z')],
        3 => bytes[range.clone()].repeat(2),
        _ => pick(TOKENS, rng),
    };
    (range, new)
}
