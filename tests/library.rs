//! The library on its own. These tests also run without the feature `cli`.
#![allow(clippy::unwrap_used)]

use std::convert::Infallible;

use bgtool::{
    ActionName, CheckedMatch, Event, Job, MergedFile, Patch, Player, Position, Pseudonyms, ReadError, Reader,
    Roll, Rule, Sources, Target, Win,
};

fn only_match(path: &str) -> CheckedMatch {
    bgtool::open(path).next().unwrap().unwrap()
}

#[test]
fn a_missing_file_is_an_error_and_the_next_one_is_still_read() {
    let read: Vec<_> = Sources::new(["no-such.mat", "fixtures/saved/two-matches.mat"]).into_iter().collect();
    let [Err(error), Ok(first), Ok(second)] = &read[..] else { unreachable!("{read:?}") };
    assert!(error.path == "no-such.mat" && matches!(error.cause, ReadError::Io(_)));
    assert_eq!((first.number(), second.number()), (1, 2));
}

#[test]
fn the_transitions_of_a_position_retrace_a_recorded_match() {
    let checked = only_match("fixtures/match.mat");
    let mut next: Option<Position> = None;
    for game in checked.games() {
        let first = game.turns().next().unwrap().before().unwrap();
        let mut win = None::<Win>;
        let standing = |at: Position| (Player::BOTH.map(|player| at.score(player)), at.is_crawford_game());
        assert_eq!(standing(next.unwrap_or(first)), standing(first));
        for turn in game.turns() {
            let before = turn.before().unwrap();
            match turn.action() {
                ActionName::Roll => {
                    let after = before.play(turn.roll().unwrap(), &turn.play().unwrap()).unwrap().after();
                    assert_eq!(Some(after), turn.after());
                    win = after.win();
                }
                ActionName::Double => assert_eq!(before.double().ok(), turn.after()),
                ActionName::Take => assert_eq!(before.take().ok(), turn.after()),
                ActionName::Drop => win = before.drop().ok(),
                _ => win = game.win(),
            }
        }
        assert_eq!(win, game.win());
        next = first.next_game(win.unwrap()).ok();
    }
    assert_eq!(next, None);
}

#[test]
fn results_come_in_the_order_of_the_input_whatever_the_jobs() {
    let paths = |job: Job, threads: usize| {
        let mut paths = Vec::new();
        let sink = |event: Event<String>| {
            paths.push(match event {
                Event::Match(path) => path,
                Event::File(end) => format!("end of {}", end.path),
            });
            Ok::<(), Infallible>(())
        };
        let Ok(()) =
            Sources::new(["fixtures/rules"]).run(job, threads, |checked| checked.path().into(), sink);
        paths
    };
    let expected = paths(Job::Batch, 1);
    assert!(expected.len() > 100);
    assert_eq!([paths(Job::Batch, 20), paths(Job::Match, 1), paths(Job::Match, 20)], [&expected[..]; 3]);
}

#[test]
fn slow_work_shares_the_threads_that_were_asked_for() {
    for threads in [1, 16] {
        let mut seen = Vec::new();
        let sink = |event: Event<usize>| {
            seen.extend(if let Event::Match(count) = event { Some(count) } else { None });
            Ok::<(), Infallible>(())
        };
        let sources = Sources::new(["fixtures/match.mat"]);
        let Ok(()) = sources.run(Job::Match, threads, |_| rayon::current_num_threads(), sink);
        assert_eq!(seen, [threads]);
    }
}

#[test]
fn a_changed_play_is_one_difference() {
    let differences = only_match("fixtures/match.mat").diff(&only_match("fixtures/faulty.mat"));
    let [difference] = &differences[..] else { unreachable!("{differences:?}") };
    assert_eq!((difference.game, difference.b.as_ref().unwrap().line), (Some(3), Some(33)));
}

#[test]
fn a_position_judges_a_play_as_a_record_does() {
    let verdict =
        |text: &str| Position::start().play(Roll::new(3, 1).unwrap(), text).map_err(|error| error.rule);
    assert_eq!(verdict("8/5* 6/5").unwrap().to_string(), "8/5 6/5");
    assert_eq!([verdict("no move"), verdict("8/5 six/5")], [Err(Rule::UnusedDie), Err(Rule::Syntax)]);
}

#[test]
fn a_repaired_match_is_the_text_that_fix_writes() {
    let sound = std::fs::read_to_string("fixtures/match.mat").unwrap();
    assert_eq!(only_match("fixtures/faulty.mat").repaired(), Some(sound));
}

#[test]
fn a_buffer_of_plays_holds_the_legal_ones() {
    let position = bgtool::Position::start();
    let roll = bgtool::Roll::new(6, 1).unwrap();
    let mut packed = Vec::new();
    position.fill_plays(bgtool::Roll::new(1, 1).unwrap(), &mut packed);
    position.fill_plays(roll, &mut packed);
    let legal = position.legal_plays(roll);
    assert_eq!(packed.len(), legal.len());
    assert!(packed.iter().all(|&play| legal.contains(&position.unpack(play).unwrap())));
}

#[test]
fn a_patch_makes_a_chosen_repair_once() {
    let checked = only_match("fixtures/faulty.mat");
    let mut patch = Patch::new(&checked);
    let best = checked.findings().remove(0).suggestions.remove(0);
    assert_eq!(patch.errors_left().unwrap().unwrap(), 1);
    assert_eq!([patch.add(&best), patch.add(&best)], [true, false]);
    assert_eq!(patch.bytes(), std::fs::read("fixtures/match.mat").unwrap());
    assert_eq!(patch.errors_left().unwrap().unwrap(), 0);
}

#[test]
fn anonymized_matches_can_be_joined_in_one_file() {
    let mut pseudonyms = Pseudonyms::default();
    let mut file = MergedFile::new(Target::Json, Vec::new()).unwrap();
    for checked in bgtool::open("fixtures/saved/two-matches.mat") {
        let checked = checked.unwrap();
        file.add(&checked.convert_with(Target::Json, None, Some(&pseudonyms.of(&checked)))).unwrap();
    }
    let joined = file.finish().unwrap();
    let matches: Vec<_> = Reader::new("joined", &joined[..]).unwrap().map(Result::unwrap).collect();
    assert_eq!((matches.len(), matches[0].name(Player::White)), (2, "Player1"));
}

#[test]
fn a_match_read_without_turns_is_still_whole() {
    let whole = only_match("fixtures/match.mat");
    let quick = Sources::new(["fixtures/match.mat"]).without_turns().into_iter().next().unwrap().unwrap();
    assert_eq!(quick.turns().count(), whole.turns().count());
    assert_eq!(quick.fingerprint(), whole.fingerprint());
    assert_eq!(quick.summary(), whole.summary());
}

#[test]
fn no_play_is_made_while_a_double_waits() {
    let doubled = Position::start().double().unwrap();
    let roll = Roll::new(3, 1).unwrap();
    assert_eq!(doubled.legal_plays(roll), []);
    assert_eq!(doubled.play(roll, "8/5 6/5").unwrap_err().rule, Rule::CubeSequence);
}
