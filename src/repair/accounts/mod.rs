//! Gathers every account of what may have happened at a fault, and weighs them against each other.
//!
//! An account is a whole game together with the slips that turn it into the record. Accounts that no edit could
//! restore, such as a lost row, compete like any other. That keeps the nearest small edit from passing for the truth.

mod demands;
mod history;
mod lost_turns;
mod people;
mod weigh;
mod whole_turn;

use people::People;
pub use weigh::WeighedAccount;

use crate::recovery::{
    AssumedSlip, Branch, Change, Checkpoint, Halted, Recovery, Slip, SlipKind, SlipSearch, Suspect, Trial,
    changes_of,
};
use crate::replay::{Context, End};
use crate::rules::Player;

/// What an account pays for each slip that it needs. Even a careless writer gets most turns right.
const PER_SLIP: f32 = 3.0;
/// The engine cannot say how likely an illegal play is, so one that stood costs what a legal one at random would.
const ILLEGAL_PLAY: f32 = 3.0;

/// One way that a game may have gone, as it bears on one fault.
#[derive(Clone)]
pub struct Account {
    /// The slip that explains the fault.
    pub slip: Slip,
    /// Undoing `slip` mends the fault, whatever is done about the game's other faults.
    pub stands_alone: bool,
    /// The action at which the game halts again, if it does.
    pub halts_at: Option<usize>,
    /// The player who wins by the moves.
    pub winner: Option<Player>,
    /// The changes that undo all of its slips.
    changes: Vec<Change>,
    /// The state before the first action that `slip` changes, or an earlier one.
    start: Checkpoint,
    /// The cost of its slips and of the oddities that are left. That of its plays is yet to be added.
    cost: f32,
}

impl Account {
    fn of_trial(trial: Trial, others: &[&AssumedSlip]) -> Self {
        let mut changes = changes_of(others.iter().copied());
        changes.extend_from_slice(&trial.slip.changes);
        let own_cost = trial.slip.cost + if trial.slip.kind == SlipKind::Stood { ILLEGAL_PLAY } else { 0.0 };
        Self {
            stands_alone: true,
            halts_at: trial.halts_at(),
            winner: winner(&trial.stop),
            changes,
            start: trial.start,
            cost: cost_of_slips(others.iter().copied()) + PER_SLIP + own_cost + trial.stop.penalty,
            slip: trial.slip,
        }
    }

    /// The account of the fault at `action` in another choice of all the game's slips.
    fn of_rival(rival: &Branch, action: usize, search: &SlipSearch<'_>) -> Option<Self> {
        Some(Self {
            slip: rival.assumed.iter().rfind(|assumed| assumed.action <= action)?.slip.clone(),
            stands_alone: false,
            halts_at: None,
            winner: winner(&rival.stop),
            changes: changes_of(&rival.assumed),
            start: search.start(),
            cost: cost_of_slips(&rival.assumed) + rival.stop.penalty,
        })
    }
}

fn cost_of_slips<'a>(slips: impl IntoIterator<Item = &'a AssumedSlip>) -> f32 {
    slips.into_iter().map(|assumed| PER_SLIP + assumed.slip.cost).sum()
}

fn winner(stop: &Checkpoint) -> Option<Player> {
    match stop.state.end? {
        End::BorneOff(winner) | End::Dropped(winner) | End::Resigned(winner, _) => Some(winner),
    }
}

/// The accounts of one fault, the likeliest first.
pub struct FaultAccounts {
    pub accounts: Vec<WeighedAccount>,
    /// No limit on the work cut the search short, so no likely account is missing.
    pub is_thorough: bool,
}

/// The inquiry into one game's faults. They share its limits on work, and what the engine has answered.
struct GameInquiry<'a> {
    search: &'a SlipSearch<'a>,
    recovery: &'a Recovery,
    people: People<'a>,
    /// The record has a row for each two turns, so a lost pair of turns starts with the left player's.
    is_in_rows: bool,
    /// The accounts found so far in which one slip explains a fault and all the later ones too.
    sweeping: Vec<Account>,
}

/// The accounts of each of a game's `faults`, which are indices of actions, in order.
pub fn explain(
    context: &Context<'_>,
    recovery: &Recovery,
    faults: &[usize],
    is_in_rows: bool,
) -> Vec<FaultAccounts> {
    let search = SlipSearch::for_repairs(context);
    let people = People::new(&search, changes_of(&recovery.assumed));
    let mut inquiry = GameInquiry { search: &search, recovery, people, is_in_rows, sweeping: Vec::new() };
    faults.iter().map(|&action| inquiry.weighed_accounts(action)).collect()
}

impl<'a> GameInquiry<'a> {
    fn weighed_accounts(&mut self, action: usize) -> FaultAccounts {
        let mut accounts = self.gather(action);
        let reach = |account: &Account| account.halts_at.unwrap_or(usize::MAX);
        let farthest = accounts.iter().map(reach).max();
        accounts.retain(|account| Some(reach(account)) == farthest);
        let accounts = weigh::weigh(self.search, &mut self.people, accounts);
        FaultAccounts { accounts, is_thorough: !self.search.is_exhausted() && !self.people.is_exhausted() }
    }

    fn gather(&mut self, action: usize) -> Vec<Account> {
        let assumed = &self.recovery.assumed;
        let others: Vec<&AssumedSlip> = assumed.iter().filter(|other| other.action != action).collect();
        let earlier: Vec<&AssumedSlip> = assumed.iter().filter(|other| other.action < action).collect();
        let mut accounts = self.small_slips(action, &others);
        let rivals = self.rivals(action, &accounts);
        accounts.extend(rivals);
        accounts.extend(self.sweeping.iter().cloned());

        // The faults after a rough slip may be mere consequences of it, so it is tried without their slips first.
        let rough = self.rough_slips(action, &earlier);
        let complete: Vec<Account> = rough.into_iter().filter(|account| account.halts_at.is_none()).collect();
        if complete.is_empty() && earlier.len() < others.len() {
            accounts.extend(self.rough_slips(action, &others));
        }
        self.sweeping
            .extend(complete.iter().map(|account| Account { stands_alone: false, ..account.clone() }));
        accounts.extend(complete);
        accounts
    }

    /// The accounts by the slips that the replay itself knows.
    fn small_slips(&self, action: usize, others: &[&AssumedSlip]) -> Vec<Account> {
        let Some(halted) = self.halted(action, others) else { return Vec::new() };
        let mut trials: Vec<Trial> = Vec::new();
        for suspect in Suspect::ALL {
            let farthest = trials.iter().map(|trial| trial.stop.index).max().unwrap_or(0);
            trials.extend(halted.investigate(suspect, farthest));
        }
        accounts_of(trials, others)
    }

    /// The accounts in which a whole turn is miswritten, or turns are lost.
    fn rough_slips(&mut self, action: usize, others: &[&AssumedSlip]) -> Vec<Account> {
        let Some(halted) = self.halted(action, others) else { return Vec::new() };
        let mut trials = whole_turn::trials(&halted);
        trials.extend(lost_turns::trials(&halted, &mut self.people, self.is_in_rows));
        accounts_of(trials, others)
    }

    /// The accounts that need another of the game's slips to be different too, and so are not among `known`.
    fn rivals(&self, action: usize, known: &[Account]) -> Vec<Account> {
        let is_known = |rival: &Account| {
            known
                .iter()
                .any(|account| account.halts_at.is_none() && account.slip.changes == rival.slip.changes)
        };
        let rivals =
            self.recovery.rivals.iter().filter_map(|rival| Account::of_rival(rival, action, self.search));
        rivals.filter(|rival| !is_known(rival)).collect()
    }

    fn halted(&self, action: usize, others: &[&AssumedSlip]) -> Option<Halted<'a>> {
        Halted::at_fault(self.search, action, changes_of(others.iter().copied()))
    }
}

/// The trials that mend their action and get farthest.
fn accounts_of(mut trials: Vec<Trial>, others: &[&AssumedSlip]) -> Vec<Account> {
    trials.retain(|trial| trial.slip.kind == SlipKind::Stood || !trial.leaves_error);
    let farthest = trials.iter().map(|trial| trial.stop.index).max();
    trials.retain(|trial| Some(trial.stop.index) == farthest);
    trials.into_iter().map(|trial| Account::of_trial(trial, others)).collect()
}
