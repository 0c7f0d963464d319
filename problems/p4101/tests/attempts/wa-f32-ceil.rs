// Computes ceil(n / m) in single precision.
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();
    for _ in 0..next() {
        let (n, m) = (next(), next());
        let piles = (n as f32 / m as f32).ceil() as i64;
        println!("{}", if (n - piles) % 2 != 0 { 0 } else { 1 });
    }
}
