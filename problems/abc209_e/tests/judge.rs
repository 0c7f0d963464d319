//! Shiritori played from its rules, with one game for each opening word.

use itertools::Itertools;
use judge::generate::{games, pick};
use judge::{Outcome, Picture, Rng, Rules, Validator, parse};
use std::collections::HashMap;
use std::process::ExitCode;
use std::sync::Arc;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const TRIPLES: usize = 52 * 52 * 52;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Turn {
    /// Each word once.
    dictionary: Arc<[String]>,
    /// The last three letters that were said.
    ending: String,
    is_aokis: bool,
}

static SHIRITORI: Rules<Turn> = Rules::new(|turn: &Turn, moves| {
    let words = turn.dictionary.iter().enumerate();
    for (place, word) in words.filter(|(_, word)| word.starts_with(&turn.ending)) {
        let (dictionary, ending) = (turn.dictionary.clone(), ending(word).to_owned());
        let next = Turn { dictionary, ending, is_aokis: !turn.is_aokis };
        moves.at([place]).add(format_args!("say {word}"), next);
    }
})
// Both have the same moves, but the answer is a name.
.partisan(|turn| if turn.is_aokis { "Aoki" } else { "Takahashi" })
.reader(|input| {
    let words = read(input);
    let dictionary: Arc<[String]> = words.iter().unique().cloned().collect();
    let after = |word: &String| Turn {
        dictionary: dictionary.clone(),
        ending: ending(word).to_owned(),
        is_aokis: true,
    };
    words.iter().map(after).collect()
})
.show(|Turn { dictionary, ending, .. }| match dictionary.len() {
    ..=40 => format!("...{ending} (words: {})", dictionary.join(" ")),
    _ => format!("...{ending}"),
})
.picture(picture)
.output(|turns| turns.iter().map(|turn| winner(SHIRITORI.outcome(turn))).collect());

fn picture(turn: &Turn) -> Picture {
    let note =
        format!("the last word ended in \"{}\", so the next must start with it", turn.ending);
    if turn.dictionary.len() > 40 {
        return Picture::row([&turn.ending]).note(note);
    }
    // Three to a line, since one line of words is too wide for a phone.
    Picture::grid(turn.dictionary.chunks(3)).axes(0..0, 0..0).note(note)
}

fn read(input: &mut Validator) -> Vec<String> {
    input.games("N", 1..=200_000, |input| input.line(|it| it.word("a word", LETTERS, 3..=8).into()))
}

fn ending(word: &str) -> &str {
    &word[word.len() - 3..]
}

fn winner(for_aoki: Outcome) -> &'static str {
    match for_aoki {
        Outcome::Win => "Aoki\n",
        Outcome::Loss => "Takahashi\n",
        Outcome::Draw => "Draw\n",
    }
}

/// A word, as the numbers of its first and last triples.
type Edge = (usize, usize);

fn edges(text: &str) -> Vec<Edge> {
    let digit = |letter: u8| usize::from(letter % 32 - 1) + 26 * usize::from(letter < b'a');
    let number = |triple: &str| triple.bytes().fold(0, |sum, letter| 52 * sum + digit(letter));
    parse(text, read).iter().map(|word| (number(&word[..3]), number(ending(word)))).collect()
}

/// Works backwards over the edges in `followed`, and answers for the `openings`.
fn backwards(openings: &[Edge], followed: &[Edge]) -> String {
    let mut open_moves = openings.iter().map(|edge| edge.0).counts();
    let sources = followed.iter().map(|&(from, to)| (to, from)).into_group_map();
    let ends = sources.keys().filter(|triple| !open_moves.contains_key(triple));
    let mut pending = ends.map(|&triple| (triple, Outcome::Loss)).collect_vec();
    let mut known: HashMap<_, _> = pending.iter().copied().collect();
    while let Some((triple, outcome)) = pending.pop() {
        for &source in sources.get(&triple).into_iter().flatten() {
            let open = open_moves.get_mut(&source).unwrap();
            *open -= 1;
            if (outcome == Outcome::Loss || *open == 0) && !known.contains_key(&source) {
                known.insert(source, outcome.reversed());
                pending.push((source, outcome.reversed()));
            }
        }
    }
    openings.iter().map(|edge| winner(*known.get(&edge.1).unwrap_or(&Outcome::Draw))).collect()
}

fn reference(text: &str) -> String {
    let edges = edges(text);
    backwards(&edges, &edges)
}

/// A memoised search that takes a triple which it is still working on for a draw.
fn revisit_is_a_draw(text: &str) -> String {
    fn search(triple: usize, edges: &[Edge], known: &mut HashMap<usize, Outcome>) -> Outcome {
        if let Some(&outcome) = known.get(&triple) {
            return outcome;
        }
        known.insert(triple, Outcome::Draw);
        let options = edges.iter().filter(|edge| edge.0 == triple);
        let best = options.map(|edge| search(edge.1, edges, known).reversed()).max();
        known.insert(triple, best.unwrap_or(Outcome::Loss));
        known[&triple]
    }
    let (edges, mut known) = (edges(text), HashMap::new());
    edges.iter().map(|edge| winner(search(edge.1, &edges, &mut known))).collect()
}

fn loop_is_a_draw(text: &str) -> String {
    let (edges, right) = (edges(text), reference(text));
    let answers = edges.iter().zip(right.split_inclusive('\n'));
    answers
        .map(|(&(_, to), line)| if edges.contains(&(to, to)) { "Draw\n" } else { line })
        .collect()
}

/// Two letters make only eight triples, so loops, cycles and parallel edges are all common.
/// Most are from the ends of the two alphabets, where a wrong numbering makes two letters one.
fn generate(rng: &mut Rng, size: usize) -> String {
    let letters = pick([['a', 'b'], ['a', 'A'], ['a', 'Z'], ['z', 'A'], ['z', 'Z']], rng);
    let word = |_| (0..rng.usize(3..=8)).map(|_| pick(letters, rng)).join("") + "\n";
    games((0..size + size / 3).map(word))
}

/// The words of these edges, with `filling` letters between the two triples.
fn spell(rng: &mut Rng, edges: Vec<Edge>, filling: usize) -> String {
    let word = |(from, to): Edge| {
        let [first, last] = [from, to].map(|triple| [triple / 52 / 52, triple / 52, triple]);
        let digits = first.into_iter().chain((0..filling).map(|_| rng.usize(..52))).chain(last);
        digits.map(|digit| char::from(LETTERS.as_bytes()[digit % 52])).chain(['\n']).collect()
    };
    games(edges.into_iter().map(word))
}

/// `count` edges among `triples`, at random.
fn random_edges(rng: &mut Rng, count: usize, triples: &[usize]) -> Vec<Edge> {
    (0..count).map(|_| (pick(triples, rng), pick(triples, rng))).collect()
}

/// Draws become common at about three words to a triple, so the graphs lie on both sides of that.
/// Half of them use only `a`, `b`, `z`, `A`, `B` and `Z`, so many triples differ in one letter.
fn middle(rng: &mut Rng, size: usize) -> String {
    let digits = pick([(0..52).collect(), vec![0, 1, 25, 26, 27, 51]], rng);
    let triple = |_| (0..3).fold(0, |sum, _| 52 * sum + pick(&digits, rng));
    let others = (0..3 * size * size).map(triple);
    let triples = others.chain([0, TRIPLES - 1]).collect_vec();
    let count = rng.usize(triples.len()..=5 * triples.len());
    let edges = random_edges(rng, count, &triples);
    spell(rng, edges, size % 3)
}

/// One path through every triple, with some of its steps spelled twice.
fn longest_path(rng: &mut Rng, scale: usize) -> String {
    let mut triples = (0..TRIPLES).collect_vec();
    rng.shuffle(&mut triples);
    let mut edges = triples.into_iter().tuple_windows().cycle().take(200_000 * scale).collect_vec();
    rng.shuffle(&mut edges);
    spell(rng, edges, 2)
}

/// A third of the words end in `aaa` and a third start with it, so 4 * 10^9 pairs can follow.
fn hub(rng: &mut Rng, scale: usize) -> String {
    let edges = random_edges(rng, 200_000 * scale, &(0..40_000).collect_vec());
    let bend = |(from, to)| pick([(from, to), (0, to), (from, 0)], rng);
    let edges = edges.into_iter().map(bend).collect();
    spell(rng, edges, 2)
}

/// Of 10^5 ways out of `aaa`, all lose but the last, which draws. A narrow count of them runs out
/// too soon, and a scan for one that is still open gets longer each time.
fn last_way_out(rng: &mut Rng, scale: usize) -> String {
    let (hub, dead_end, endless) = (0, 1, 2);
    let spokes = (3..TRIPLES).cycle().take(100_000 * scale - 2);
    let losing = spokes.flat_map(|spoke| [(hub, spoke), (spoke, dead_end)]);
    spell(rng, losing.chain([(hub, endless), (endless, endless), (endless, hub)]).collect(), 0)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SHIRITORI)
.starts(&["6\nicecap\nmalice\nmanner\nnormal\nnorman\nmanor\n", "7\nentice\niceman\nmanner\nsilent\nsilver\nverbal\ntonsil\n", "8\ncarrot\ncarton\nentice\nicecap\nrotate\nsilent\ntonsil\noscar\n", "9\ncaptor\nicecap\niceman\nmanner\nmanor\nnormal\nnorman\ntorrent\nentice\n", "10\ncapital\nentrant\nicecap\niceman\nmalice\nmanner\nnormal\nnorman\ntalent\nmanor\n", "11\ncarrot\ncarton\nentice\nicecap\nrotate\nrotten\nsilent\ntenant\ntender\ntonsil\noscar\n", "12\ncaptor\nentice\nentrant\nicecap\niceman\nmanage\nmanner\nmanor\nnormal\nnorman\ntorrent\nmalice\n"])
        .generator(generate)
        .quick_inputs(40)
        .middle_generator(middle)
        .outcomes(&["Takahashi", "Aoki", "Draw"])
        .reference(reference)
        .known_wrong("revisit-is-a-draw", revisit_is_a_draw)
        .known_wrong("loop-is-a-draw", loop_is_a_draw)
        .known_wrong("case-ignored", |text| reference(&text.to_lowercase()))
        .known_wrong("capitals-start-at-z", |text| reference(&text.replace('A', "z")))
        .known_wrong("parallel-edges-followed-once", |text| {
            backwards(&edges(text), &edges(text).into_iter().unique().collect_vec())
        })
        .known_wrong("names-swapped", |text| {
            SHIRITORI
                .starts(text)
                .iter()
                .map(|it| winner(SHIRITORI.outcome(it).reversed()))
                .collect()
        })
        .worst_case("longest-path", longest_path)
        .worst_case("hub", hub)
        .worst_case("last-way-out", last_way_out)
        .worst_case("one-word", |_, scale| games(vec!["aaa\n".to_owned(); 200_000 * scale]))
        .checks_input()
        .refuses("huge-n", "100000000\nabc\n", "ends too early")
        .refuses("short-word", "1\nab\n", "three or more letters")
        .refuses("digit-in-a-word", "1\nab1\n", "three or more letters")
        .run()
}
