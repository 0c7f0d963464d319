// Indexes an array of 50 heaps from 1.
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();
    for _ in 0..next() {
        let n = next();
        let mut a = [0; 50];
        for i in 1..=n {
            a[i] = next();
        }
        let x = a.iter().fold(0, |x, v| x ^ v);
        let wins = if a.iter().any(|&v| v > 1) { x != 0 } else { n % 2 == 0 };
        println!("{}", if wins { "John" } else { "Brother" });
    }
}
