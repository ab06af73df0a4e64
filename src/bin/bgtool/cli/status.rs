//! How a run ends.

/// The exit status. A higher one outranks a lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean = 0,
    /// A record has errors, or the answer is no.
    Faults = 1,
    Failed = 2,
    /// This is what a shell reports for a program that Ctrl-C has ended.
    Interrupted = 130,
}

impl Status {
    pub fn faults_if(found: bool) -> Self {
        if found { Self::Faults } else { Self::Clean }
    }
}
