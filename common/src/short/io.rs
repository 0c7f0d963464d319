//! `common::io` as a bundle has it. A judge sends valid input, so bad input just panics.
//!
//! Paths are spelled out, since an import would stay in a bundle that has no use for it.

include!("input.rs");

#[cfg(any(test, feature = "judge-has-proconio"))]
#[path = "real_proconio.rs"]
mod real_proconio;

pub type Count = usize;

#[derive(Clone)]
pub struct Within<T>(pub &'static str, pub std::ops::RangeInclusive<T>);

impl<T: std::str::FromStr + PartialOrd> Within<T> {
    pub fn read(&self, input: &mut Input<impl BufRead>) -> T {
        input.token().parse().ok().filter(|value| self.1.contains(value)).expect(self.0)
    }

    pub fn list(self, length: usize) -> List<T> {
        List(self, length)
    }
}

pub struct List<T>(Within<T>, usize);

impl<T: std::str::FromStr + PartialOrd> List<T> {
    pub fn read(&self, input: &mut Input<impl BufRead>) -> Vec<T> {
        (0..self.1).map(|_| self.0.read(input)).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Row {
    pub width: usize,
    pub letters: &'static str,
}

impl Row {
    pub fn read(&self, input: &mut Input<impl BufRead>) -> Vec<u8> {
        let row = input.token();
        assert!(row.len() == self.width && row.chars().all(|cell| self.letters.contains(cell)));
        row.into()
    }
}

pub struct Output(io::BufWriter<io::Stdout>);

impl Output {
    pub fn stdout() -> Self {
        Output(io::BufWriter::new(io::stdout()))
    }

    pub fn line(&mut self, value: impl std::fmt::Display) {
        writeln!(self.0, "{value}").unwrap();
    }

    pub fn words(&mut self, values: impl IntoIterator<Item = impl std::fmt::Display>) {
        for (index, value) in values.into_iter().enumerate() {
            write!(self.0, "{}{value}", if index > 0 { " " } else { "" }).unwrap();
        }
        self.line("");
    }

    pub fn flush(&mut self) {
        self.0.flush().unwrap();
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn ensure(condition: bool, cause: impl std::fmt::Display) {
    assert!(condition, "{cause}");
}

pub fn refuse(cause: impl std::fmt::Display) -> ! {
    panic!("{cause}")
}
