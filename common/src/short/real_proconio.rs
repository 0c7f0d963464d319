//! Lets a judge's own proconio read from the short `Input`.

use std::io::BufRead;
use std::str::FromStr;

use ::proconio::source::{RuntimeReadable, Source};

use super::{Input, List, Row, Within};

impl<R: BufRead> Source<R> for Input<R> {
    fn next_token(&mut self) -> Option<&str> {
        self.has_more().then(|| self.token())
    }

    fn is_empty(&mut self) -> bool {
        !self.has_more()
    }
}

impl<T: FromStr + PartialOrd> RuntimeReadable for Within<T> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        source.next_token_unwrap().parse().ok().filter(|it| self.1.contains(it)).expect(self.0)
    }
}

impl<T: FromStr + PartialOrd + Clone> RuntimeReadable for List<T> {
    type Output = Vec<T>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<T> {
        (0..self.1).map(|_| RuntimeReadable::read(self.0.clone(), source)).collect()
    }
}

impl RuntimeReadable for Row {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        let row = source.next_token_unwrap();
        assert!(row.len() == self.width && row.chars().all(|cell| self.letters.contains(cell)));
        row.into()
    }
}
