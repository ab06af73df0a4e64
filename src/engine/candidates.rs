//! Which plays of a roll are worth judging inside the search.

use fearless_simd::dispatch;

use super::bear_off::HomeBoard;
use super::estimate::{is_bear_off, is_plain_bear_off};
use super::networks::inputs::GammonPrice;
use super::networks::picker::{self, Picker};
use crate::rules::{Board, PackedPlay, Player, Point, Roll, fill_plays};

/// Once a player has this many checkers off, the game can end with any roll.
const NEARLY_OFF: u8 = 11;

/// Which of the picker's plays the evaluator judges: the first `most`, within `margin` of the first's score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Width {
    pub most: usize,
    pub margin: f32,
}

impl Width {
    pub const NARROW: Self = Self { most: 2, margin: 0.8 };
    pub const WIDE: Self = Self { most: 3, margin: 1.2 };
    pub const FULL: Self = Self { most: picker::KEPT, margin: 6.0 };

    fn admits(self, place: usize, shortfall: i32) -> bool {
        place < self.most && shortfall <= (self.margin * picker::UNIT as f32) as i32
    }
}

/// White's candidate plays for some rolls. A roll that cannot be played has [`PackedPlay::NONE`].
pub struct Candidates<'a> {
    vectors: fearless_simd::Level,
    picker: &'a Picker,
    /// Those of the first roll, then those of the second, and so on.
    pub plays: Vec<PackedPlay>,
    /// For each roll, where its share of `plays` ends.
    pub ends: Vec<usize>,
    /// For each play, how far the picker scores it below the first of its roll. Empty if the picker was not asked.
    shortfalls: Vec<i32>,
}

impl<'a> Candidates<'a> {
    pub fn new(picker: &'a Picker, vectors: fearless_simd::Level) -> Self {
        Self { vectors, picker, plays: Vec::new(), ends: Vec::new(), shortfalls: Vec::new() }
    }

    pub fn fill(&mut self, board: &Board, rolls: &[Roll], prices: [GammonPrice; 2], width: Width) {
        self.plays.clear();
        self.ends.clear();
        self.shortfalls.clear();
        let is_near_the_end = is_bear_off(board)
            || Player::BOTH.iter().any(|&player| board.count(player, Point::OFF) >= NEARLY_OFF);
        if is_plain_bear_off(board) {
            let sound = HomeBoard::of(board, Player::White).sound_plays();
            rolls.iter().for_each(|roll| self.add_roll(&sound.by_roll[roll.index()]));
        } else if is_near_the_end {
            // Judging every play keeps the last rolls exact.
            let mut plays = Vec::new();
            for &roll in rolls {
                fill_plays(board, Player::White, roll, &mut plays);
                self.add_roll(&plays);
            }
        } else {
            self.pick(board, rolls, prices, width);
        }
    }

    /// How many plays of the first roll a `narrower` width would have given. They are the first ones.
    pub fn count_within(&self, narrower: Width) -> usize {
        if self.shortfalls.is_empty() {
            return self.ends[0];
        }
        let shortfalls = self.shortfalls[..self.ends[0]].iter().enumerate();
        shortfalls.take_while(|&(place, &shortfall)| narrower.admits(place, shortfall)).count()
    }

    fn add_roll(&mut self, plays: &[PackedPlay]) {
        self.plays.extend(if plays.is_empty() { &[PackedPlay::NONE] } else { plays });
        self.ends.push(self.plays.len());
    }

    fn pick(&mut self, board: &Board, rolls: &[Roll], prices: [GammonPrice; 2], width: Width) {
        dispatch!(self.vectors, simd => {
            let outlook = self.picker.outlook(simd, board, prices);
            for &roll in rolls {
                let mut picked = self.picker.pick(&outlook, board, roll);
                let (best, first) = picked.next().unwrap_or((0, PackedPlay::NONE));
                self.plays.push(first);
                self.shortfalls.push(0);
                for ((score, play), place) in picked.zip(1..) {
                    let shortfall = best.saturating_sub(score);
                    if !width.admits(place, shortfall) {
                        break;
                    }
                    self.plays.push(play);
                    self.shortfalls.push(shortfall);
                }
                self.ends.push(self.plays.len());
            }
        });
    }
}
