// Has 198 parities, although the exponents run from 0 to 198.
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap();
    for _ in 0..next().parse::<usize>().unwrap() {
        let n: usize = next().parse().unwrap();
        next();
        let mut x = [false; 198];
        for i in 0..n {
            for (j, coin) in next().bytes().enumerate() {
                if coin != b'H' {
                    let e = if i > 0 && j > 0 { i + j } else { (i + j + 1).trailing_zeros() as usize };
                    x[e] ^= true;
                }
            }
        }
        println!("{}", if x.contains(&true) { "-_-" } else { "=_=" });
    }
}
