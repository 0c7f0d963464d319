use common::nimber::Nimber;
use common::{coin_turning, nim};
use fastrand::Rng;
use pretty_assertions::assert_eq;

use crate::search::Search;

#[test]
fn products_match_the_mex_definition() {
    const SIZE: usize = 70;
    let mut table = [[0; SIZE]; SIZE];
    for a in 0..SIZE {
        for b in 0..SIZE {
            let mut seen = [false; 257];
            for (x, y) in (0..a).flat_map(|x| (0..b).map(move |y| (x, y))) {
                seen[table[x][b] ^ table[a][y] ^ table[x][y]] = true;
            }
            table[a][b] = seen.iter().position(|&seen| !seen).unwrap();
            assert_eq!(Nimber(a as u64) * Nimber(b as u64), Nimber(table[a][b] as u64));
        }
    }
}

#[test]
fn products_and_inverses_match_published_values() {
    // OEIS A051775, row 5, and A051917.
    let fives = [0, 5, 10, 15, 2, 7, 8, 13, 3, 6, 9, 12, 1, 4, 11, 14];
    let inverses = [1, 3, 2, 15, 12, 9, 11, 10, 6, 8, 7, 5, 14, 13, 4];
    assert_eq!((0..16).map(|b| (Nimber(5) * Nimber(b)).0).collect::<Vec<_>>(), fives);
    assert_eq!((1..16).map(|a| Nimber(a).inverse().unwrap().0).collect::<Vec<_>>(), inverses);
    assert_eq!(Nimber(u64::MAX).pow(2), Nimber(11_290_409_524_105_353_207));
}

/// With the field laws, these rules fix every 64-bit product.
#[test]
fn fermat_powers_follow_conways_rules() {
    let mut rng = Rng::with_seed(1);
    for fermat in [2, 4, 16, 256, 1 << 16, 1 << 32] {
        assert_eq!(Nimber(fermat) * Nimber(fermat), Nimber(fermat / 2 * 3));
        for smaller in (0..100).map(|_| rng.u64(..fermat)) {
            assert_eq!(Nimber(fermat) * Nimber(smaller), Nimber(fermat * smaller));
        }
    }
}

#[test]
fn nimbers_obey_the_field_laws() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let [a, b, c] = [(); 3].map(|()| Nimber(rng.u64(1..)));
        assert_eq!(a + b, Nimber(a.0 ^ b.0));
        assert_eq!((a * b, a * Nimber(1)), (b * a, a));
        assert_eq!((a * b) * c, a * (b * c));
        assert_eq!(a * (b + c), a * b + a * c);
        assert_eq!(a * a.inverse().unwrap(), Nimber(1));
        let exponent = rng.u64(..20);
        assert_eq!(a.pow(exponent), (0..exponent).fold(Nimber(1), |power, _| power * a));
    }
    assert_eq!((Nimber(0).inverse(), Nimber(0).pow(0)), (None, Nimber(1)));
}

/// Plays on `coins` coins. A turn is a mask whose highest coin must show heads.
fn check_coin_game(coins: u64, turns: &[u32], head_value: impl Fn(u64) -> u64) {
    let mut game = Search::normal(|&heads: &u32| {
        turns.iter().map(|turn| heads ^ turn).filter(|&after| after < heads).collect()
    });
    for heads in 0..1u32 << coins {
        let places = (0..coins).filter(|place| (heads >> place) & 1 == 1);
        assert_eq!(nim::sum(places.map(&head_value)), game.value(&heads), "{heads:b}");
    }
}

fn runs(coins: u32) -> Vec<u32> {
    (0..=coins).flat_map(|end| (0..end).map(move |start| (1 << end) - (1 << start))).collect()
}

fn up_to_three(coins: u32) -> Vec<u32> {
    (1..1u32 << coins).filter(|turn| turn.count_ones() <= 3).collect()
}

#[test]
fn ruler_and_mock_turtles_match_their_rules() {
    check_coin_game(9, &runs(9), |place| coin_turning::ruler(place + 1));
    check_coin_game(9, &up_to_three(9), coin_turning::mock_turtles);
}

#[test]
fn a_product_of_coin_games_multiplies_values() {
    let cross = |rows: u32, columns: u32| -> u32 {
        (0..3).filter(|row| (rows >> row) & 1 == 1).map(|row| columns << (4 * row)).sum()
    };
    let turns: Vec<u32> = up_to_three(3)
        .into_iter()
        .flat_map(|rows| runs(4).into_iter().map(move |columns| cross(rows, columns)))
        .collect();
    check_coin_game(12, &turns, |place| {
        let row_value = coin_turning::mock_turtles(place / 4);
        coin_turning::product(row_value, coin_turning::ruler(place % 4 + 1))
    });
}
