// Mistake: reduces a modulo the period and ignores the irregular start.
use std::io::Read;
fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace().map(|w| w.parse::<usize>().unwrap());
    let mut next = || it.next().unwrap();
    for _ in 0..next() {
        let n = next();
        let d = [next(), next(), next()];
        let mut g = vec![[0u32; 3]; 2520];
        for v in 1..2520usize {
            for last in 0..3 {
                let mut seen = 0u32;
                for k in 0..3 {
                    if k == 0 || k != last { seen |= 1 << g[v.saturating_sub(d[k])][k]; }
                }
                g[v][last] = seen.trailing_ones();
            }
        }
        let a: Vec<usize> = (0..n).map(|_| next() % 2520).collect();
        let all = a.iter().fold(0, |x, &v| x ^ g[v][0]);
        let mut ans = 0;
        for &v in &a {
            ans += (0..3).filter(|&k| all ^ g[v][0] == g[v.saturating_sub(d[k])][k]).count();
        }
        println!("{}", ans);
    }
}
