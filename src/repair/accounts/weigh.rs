//! Gives each account of a fault its share of the likelihood.
//!
//! An account is as likely as its slips, times each of its plays. The later plays count too: on a wrong board they
//! may still be legal, but they look like blunders.

use std::collections::HashSet;

use super::Account;
use super::history::{Deed, History};
use super::people::People;
use crate::recovery::{SlipKind, SlipSearch, either};

/// At most this many accounts are followed to the end of the game.
const MOST_ACCOUNTS: usize = 40;
/// With more accounts than this, they are first sifted by their slips and their supposed plays alone.
const FEW_ACCOUNTS: usize = 8;
/// An account that costs this much more than the best at the sifting is not followed.
const HOPELESS: f32 = 14.0;
/// How many accounts stand for all the ways in which one missing turn could have gone.
const KEPT_PER_MISSING_TURN: usize = 3;

/// One game that may have been played.
pub struct WeighedAccount {
    /// The likeliest of the accounts that give this game.
    pub account: Account,
    /// Its share of the likelihood.
    pub share: f32,
    /// Its share if every supposed play is as likely as any other, so that only the record speaks for it.
    pub share_by_record: f32,
}

/// The accounts that give one game, with the cost of their slips together.
struct PossibleGame {
    likeliest: Account,
    cost: f32,
    history: History,
}

/// The games that `accounts` give, the likeliest first.
pub fn weigh(
    search: &SlipSearch<'_>,
    people: &mut People<'_>,
    mut accounts: Vec<Account>,
) -> Vec<WeighedAccount> {
    if accounts.len() > FEW_ACCOUNTS {
        accounts = sifted(search, people, accounts);
    }
    let games = distinct_games(search, accounts);
    let shared = shared_deeds(&games);
    let mut costs = Vec::new();
    let mut costs_by_record = Vec::new();
    for game in &games {
        let mut cost = game.cost;
        let mut cost_by_record = game.cost;
        // A play that is made in every game tells none from another, so the engine need not be asked about it.
        for play in game.history.plays.iter().filter(|play| !shared.contains(&play.deed)) {
            let play_cost = people.cost(&play.position, play.roll, &play.after);
            cost += play_cost;
            cost_by_record +=
                if play.is_supposed { people.cost_at_random(&play.position, play.roll) } else { play_cost };
        }
        costs.push(cost);
        costs_by_record.push(cost_by_record);
    }
    let both_shares = shares(&costs).into_iter().zip(shares(&costs_by_record));
    let mut weighed: Vec<WeighedAccount> = games
        .into_iter()
        .zip(both_shares)
        .map(|(game, (share, share_by_record))| WeighedAccount {
            account: game.likeliest,
            share,
            share_by_record,
        })
        .collect();
    weighed.sort_by(|a, b| b.share.total_cmp(&a.share));
    weighed
}

fn total_cost(costs: impl IntoIterator<Item = f32>) -> f32 {
    costs.into_iter().reduce(either).unwrap_or(0.0)
}

fn shares(costs: &[f32]) -> Vec<f32> {
    let total = total_cost(costs.iter().copied());
    costs.iter().map(|cost| (total - cost).exp()).collect()
}

/// Keeps the `count` cheapest of `costed`. Returns what to take off their costs, so that they stand for the rest too.
pub fn keep_likeliest<T>(costed: &mut Vec<(f32, T)>, count: usize) -> f32 {
    let of_all = total_cost(costed.iter().map(|(cost, _)| *cost));
    costed.sort_by(|a, b| a.0.total_cmp(&b.0));
    costed.truncate(count);
    total_cost(costed.iter().map(|(cost, _)| *cost)) - of_all
}

/// The accounts that are worth following to the end of the game.
fn sifted(search: &SlipSearch<'_>, people: &mut People<'_>, mut accounts: Vec<Account>) -> Vec<Account> {
    accounts.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut least = f32::INFINITY;
    let mut costed: Vec<(f32, Account)> = Vec::new();
    for account in accounts {
        if account.cost > least + HOPELESS {
            break;
        }
        let cost = account.cost + cost_of_supposed_plays(search, people, &account);
        least = least.min(cost);
        costed.push((cost, account));
    }

    let is_missing_turn = |account: &Account| account.slip.kind == SlipKind::MissingAction;
    let mut missing: Vec<(f32, Account)> =
        costed.extract_if(.., |(_, account)| is_missing_turn(account)).collect();
    while let Some(place) = missing.first().map(|(_, account)| account.slip.action()) {
        let mut alike = missing.extract_if(.., |(_, account)| account.slip.action() == place).collect();
        let discount = keep_likeliest(&mut alike, KEPT_PER_MISSING_TURN);
        for (cost, account) in alike {
            costed.push((cost - discount, Account { cost: account.cost - discount, ..account }));
        }
    }
    costed.retain(|(cost, _)| *cost <= least + HOPELESS);
    costed.sort_by(|a, b| a.0.total_cmp(&b.0));
    costed.into_iter().take(MOST_ACCOUNTS).map(|(_, account)| account).collect()
}

fn cost_of_supposed_plays(search: &SlipSearch<'_>, people: &mut People<'_>, account: &Account) -> f32 {
    let last = account.slip.changes.last().map_or(0, |change| change.action);
    let history = History::of(search, account.start.state, account.start.index..last + 1, &account.changes);
    let supposed = history.plays.iter().filter(|play| play.is_supposed);
    supposed.map(|play| people.cost(&play.position, play.roll, &play.after)).sum()
}

fn distinct_games(search: &SlipSearch<'_>, accounts: Vec<Account>) -> Vec<PossibleGame> {
    let mut games: Vec<PossibleGame> = Vec::new();
    for account in accounts {
        let history = History::of(search, search.start().state, 0..search.end(), &account.changes);
        match games.iter_mut().find(|game| game.history.deeds == history.deeds) {
            Some(game) => {
                game.cost = either(game.cost, account.cost);
                if account.cost < game.likeliest.cost {
                    game.likeliest = account;
                    game.history = history;
                }
            }
            None => games.push(PossibleGame { cost: account.cost, likeliest: account, history }),
        }
    }
    games
}

/// The deeds that all of `games` have.
fn shared_deeds(games: &[PossibleGame]) -> HashSet<Deed> {
    let deeds = games.iter().map(|game| game.history.deeds.iter().copied().collect::<HashSet<Deed>>());
    deeds.reduce(|shared, deeds| &shared & &deeds).unwrap_or_default()
}
