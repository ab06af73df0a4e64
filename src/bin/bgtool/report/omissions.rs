//! The inputs that a run had to leave out, kept for a report that is read without the terminal's messages.

/// The rest are only counted.
const MOST_NAMED: usize = 20;

#[derive(Default)]
pub struct Omissions {
    pub named: Vec<Omission>,
    pub unnamed: usize,
}

pub struct Omission {
    pub path: String,
    pub reason: String,
}

impl Omissions {
    pub fn add(&mut self, path: &str, reason: String) {
        if self.named.len() < MOST_NAMED {
            self.named.push(Omission { path: path.into(), reason });
        } else {
            self.unnamed += 1;
        }
    }
}
