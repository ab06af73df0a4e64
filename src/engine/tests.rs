//! The engine against what can be worked out by hand, and against its own symmetries.
