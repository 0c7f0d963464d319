//! Tabulates, solves and plays impartial games.
