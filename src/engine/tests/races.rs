//! Races against a count of each player's rolls, which owes nothing to the networks.

use std::collections::HashMap;

use super::*;

/// The chance that every checker is off already, within one roll, within two, and so on.
type DoneWithin = [f64; 16];

/// For White, with the plays that suit each number of rolls best.
fn done_within(board: &Board, known: &mut HashMap<Board, DoneWithin>) -> DoneWithin {
    if board.has_borne_off_all(White) {
        return [1.0; 16];
    }
    if let Some(&done) = known.get(board) {
        return done;
    }
    let mut done = DoneWithin::default();
    for roll in Roll::all() {
        let mut best = DoneWithin::default();
        for play in legal_plays(board, White, roll) {
            let after = done_within(&play.after, known);
            best = std::array::from_fn(|rolls| best[rolls].max(after[rolls]));
        }
        for (done, best) in done[1..].iter_mut().zip(best) {
            *done += f64::from(roll.ways()) / 36.0 * best;
        }
    }
    known.insert(*board, done);
    done
}

/// The chance of the player on roll, who wins with as many rolls as the opponent needs.
fn counted_win(sides: [&[(u8, u8)]; 2], known: &mut HashMap<Board, DoneWithin>) -> f64 {
    let [own, opposing] = sides.map(|side| done_within(&board(side, &[(1, 1)]), known));
    (1..own.len()).map(|rolls| (own[rolls] - own[rolls - 1]) * (1.0 - opposing[rolls - 1])).sum()
}

/// One checker stands on the point `last`, and `checkers` more are spread over the home board.
fn random_side(random: &mut fastrand::Rng, checkers: u8, last: u8) -> Vec<(u8, u8)> {
    let mut counts = [0; 25];
    counts[usize::from(last)] = 1;
    for _ in 0..checkers {
        counts[random.usize(1..=6)] += 1;
    }
    (0..).zip(counts).skip(1).collect()
}

#[test]
fn a_race_after_a_late_hit_is_judged_as_it_is_counted() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut known = HashMap::new();
    let mut gaps = Vec::new();
    while gaps.len() < 200 {
        let mut sides = [(1..=5, 7..=17), (3..=7, 1..=6)].map(|(checkers, last)| {
            let (checkers, last) = (random.u8(checkers), random.u8(last));
            random_side(&mut random, checkers, last)
        });
        random.shuffle(&mut sides);
        let [own, opposing] = &sides;
        let counted = counted_win([own, opposing], &mut known);
        if (0.1..0.9).contains(&counted) {
            gaps.push(f64::from(cube(&money(board(own, opposing))).chances.win) - counted);
        }
    }
    let usual = (gaps.iter().map(|gap| gap * gap).sum::<f64>() / gaps.len() as f64).sqrt();
    let widest = gaps.iter().fold(0.0, |widest, gap| gap.abs().max(widest));
    println!("The chance to win is off by {usual:.4} (root mean square), and by {widest:.4} at most.");
    assert!(usual < 0.003 && widest < 0.012);
}
