// Mistake: the tables cover x + y only from -100000 to 100000.
use std::io::Read;
const OFF: i64 = 100_000;
const EMPTY: (i64, i64) = (1 << 30, -(1 << 30));
fn join(a: (i64, i64), b: (i64, i64)) -> (i64, i64) { (a.0.min(b.0), a.1.max(b.1)) }
fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let nums: Vec<i64> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let mut ans = 0;
    for parity in 0..2 {
        let mut pre = vec![EMPTY; OFF as usize + 5];
        for t in nums[1..].chunks(2).filter(|t| (t[0] + t[1]) & 1 == parity) {
            let (u, v) = (((t[0] + t[1] + OFF) >> 1) as usize, (t[0] - t[1]) >> 1);
            pre[u] = join(pre[u], (v, v));
        }
        let (mut suf, m) = (pre.clone(), pre.len());
        for u in 1..m { pre[u] = join(pre[u], pre[u - 1]); }
        for u in (1..m).rev() { suf[u - 1] = join(suf[u - 1], suf[u]); }
        for u in 1..m { ans += (pre[u - 1].1.min(suf[u].1) - pre[u - 1].0.max(suf[u].0)).max(0); }
    }
    println!("{}", ans);
}
