// Mistake: takes the mex in a 64-bit mask, though values reach 100.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = text.split_ascii_whitespace().map(|w| w.parse::<usize>().unwrap());
    let k = it.next().unwrap();
    let moves: Vec<usize> = it.by_ref().take(k).collect();
    let mut g = [0u32; 10001];
    for v in 1..=10000 {
        let options = moves.iter().filter(|&&s| s <= v);
        g[v] = options.fold(0, |m, s| m | 1u64.wrapping_shl(g[v - s])).trailing_ones();
    }
    let x = it.skip(1).fold(0, |x, h| x ^ g[h]);
    println!("{}", if x != 0 { "Yes" } else { "No" });
}
