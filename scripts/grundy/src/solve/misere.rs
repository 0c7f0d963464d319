//! Misère Nim.

use anyhow::Result;
use common::misere_nim;

use super::heaps::check_one_heap;
use super::{Move, Position, Strategy, Verdict, show_xor};
use crate::text::count;

const RULE: &str = "a move takes any amount from one heap";

pub(super) struct MisereNim;

impl Strategy for MisereNim {
    fn verdict(&self, position: &Position) -> Verdict {
        Verdict::win_if(misere_nim::is_win(position.heaps.iter().copied()))
    }

    fn explain(&self, position: &Position) -> Vec<String> {
        let heaps = &position.heaps;
        if heaps.iter().any(|&heap| heap > 1) {
            return vec![
                "Some heap exceeds 1, so the position is won exactly when the xor is not 0.".into(),
                format!("The xor of the heaps is {}.", show_xor(heaps)),
            ];
        }
        vec![
            "No heap exceeds 1, so the position is won exactly when the number of 1s is even."
                .into(),
            format!("It has {} of 1.", count(heaps.iter().sum::<u64>(), "heap")),
        ]
    }

    fn good_move(&self, position: &Position) -> Option<Vec<u64>> {
        Some(self.after(&position.heaps, &[misere_nim::winning_move(&position.heaps)?]))
    }

    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move> {
        check_one_heap(from, &to, RULE, |_, parts| parts.len() < 2)
    }

    fn instructions(&self) -> String {
        format!(
            "Rules: {RULE}. Whoever takes the last token loses.\n\
             Type all the heaps that you leave, or `take 2 from 1` for heap 1."
        )
    }
}
