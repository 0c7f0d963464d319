//! SVG plots. Points that share a pixel are drawn once, so the file stays small for any table.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use grundy::wythoff::Grid;
use grundy::{Game, Values};

const SEAL: &str = "<!-- grundy plot ";
const LEFT: f64 = 80.0;
const TOP: f64 = 64.0;
const WON: &str = "#1f6fb5";
const LOST: &str = "#d9480f";
/// A larger grid is sampled down to this many squares a side.
const MAX_SQUARES: usize = 150;

/// A file that a plot may be written to.
pub struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// Refuses a bad path now, rather than after a long run.
    pub fn check(path: &'a Path) -> Result<Self> {
        let name = path.display();
        let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, "a plot is an SVG image, so {name} must end in .svg");
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "the folder of {name} does not exist");
        let is_intact = |text: String| {
            text.is_empty() || text.rsplit_once(SEAL).is_some_and(|(svg, _)| text == sealed(svg))
        };
        ensure!(
            !path.exists() || (path.is_file() && plumbing::file::read(path).is_ok_and(is_intact)),
            "{name} exists and is no unchanged plot of grundy's: remove it or pick another name"
        );
        Ok(Destination(path))
    }

    pub fn save(self, svg: &str) -> Result<()> {
        // The file may have changed during a long run.
        let path = Self::check(self.0)?.0;
        plumbing::file::replace(path, sealed(svg))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// The image with its checksum, which tells an untouched plot from a file with someone's work.
fn sealed(svg: &str) -> String {
    format!("{svg}{SEAL}{} -->\n", plumbing::written::checksum(&[svg.as_bytes()]))
}

/// A dot for each heap, at the height of its value.
pub fn sequence(game: &Game, values: &Values) -> String {
    let x = Axis { name: "heap", last: values.len() - 1, pixels: 840.0 };
    let y = Axis { name: "value", last: values.iter().max().unwrap_or(0) as usize, pixels: 380.0 };
    let mut dots = BTreeSet::new();
    let mut column = (0, vec![[false; 2]; y.pixels as usize + 1]);
    for (heap, value) in values.iter().enumerate() {
        let (across, up) = (x.centre(heap) as usize, y.centre(value as usize) as usize);
        if across != column.0 {
            column.0 = across;
            column.1.fill([false; 2]);
        }
        if !std::mem::replace(&mut column.1[up][usize::from(value == 0)], true) {
            dots.insert((value == 0, across, up));
        }
    }
    let diameter = (120.0 / (values.len() as f64).sqrt()).clamp(1.6, 8.0);
    let mut marks = String::new();
    for (is_lost, colour, size) in [(false, WON, diameter), (true, LOST, diameter.max(4.0))] {
        let of_colour = dots.iter().filter(|dot| dot.0 == is_lost);
        let place = |&(_, across, up): &_| (LEFT + across as f64, TOP + y.pixels - up as f64);
        let path: String = of_colour.map(place).map(|(x, y)| format!("M{x} {y}h0")).collect();
        marks += &format!(
            r#"<path d="{path}" stroke="{colour}" stroke-width="{size:.1}" stroke-linecap="round"/>"#
        );
    }
    frame(
        &format!("Grundy values of {game}"),
        "Orange heaps have value 0 and are lost.",
        &x,
        &y,
        &marks,
    )
}

/// A square for each pair of heaps, darker for a larger value.
pub fn grid(grid: &Grid) -> String {
    let last = grid.side() - 1;
    let x = Axis { name: "first heap", last, pixels: 600.0 };
    let y = Axis { name: "second heap", ..x };
    let pairs = || (0..=last).flat_map(|a| (0..=last).map(move |b| (a, b)));
    let largest = pairs().map(|(a, b)| grid.at(a, b)).max().unwrap_or(0);
    let squares = grid.side().min(MAX_SQUARES);
    let size = x.pixels / squares as f64;
    let square_of = |heap: usize| heap * squares / grid.side();
    let lost: BTreeSet<_> = pairs()
        .filter(|&(a, b)| grid.at(a, b) == 0)
        .map(|(a, b)| (square_of(a), square_of(b)))
        .collect();

    let mut marks = String::from(r#"<g shape-rendering="crispEdges" text-anchor="middle">"#);
    for (i, j) in (0..squares).flat_map(|i| (0..squares).map(move |j| (i, j))) {
        let value = grid.at(i * grid.side() / squares, j * grid.side() / squares);
        let lightness = 96 - 72 * u64::from(value) / u64::from(largest.max(1));
        let is_lost = lost.contains(&(i, j));
        let fill = if is_lost { LOST.to_owned() } else { format!("hsl(208,70%,{lightness}%)") };
        let (left, top) = (LEFT + i as f64 * size, TOP + y.pixels - (j + 1) as f64 * size);
        marks += &format!(
            r#"<path d="M{left:.2} {top:.2}h{size:.2}v{size:.2}h-{size:.2}" fill="{fill}"/>"#
        );
        if size >= 19.0 {
            let ink = if is_lost || lightness < 52 { "#fff" } else { "#222" };
            let (across, down) = (left + size / 2.0, top + size / 2.0 + 4.0);
            marks += &format!(r#"<text x="{across:.1}" y="{down:.1}" fill="{ink}">{value}</text>"#);
        }
    }
    let key = format!("Orange pairs have value 0 and are lost. Darker is larger, up to {largest}.");
    frame("Grundy values of wythoff", &key, &x, &y, &(marks + "</g>"))
}

/// The integers 0 to `last`, each in an equal share of the `pixels`.
#[derive(Clone, Copy)]
struct Axis {
    name: &'static str,
    last: usize,
    pixels: f64,
}

impl Axis {
    fn centre(&self, number: usize) -> f64 {
        (number as f64 + 0.5) / (self.last as f64 + 1.0) * self.pixels
    }

    /// At most eleven round numbers.
    fn ticks(&self) -> impl Iterator<Item = usize> {
        let mut steps =
            (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        (0..=self.last).step_by(steps.find(|step| self.last / step <= 10).unwrap_or(self.last))
    }
}

/// The page around the marks. It has its own white ground, to be legible on a dark page too.
/// No title needs escaping: a game that can be plotted is named by letters, digits and `:.,`.
fn frame(title: &str, key: &str, x: &Axis, y: &Axis, marks: &str) -> String {
    let (right, bottom) = (LEFT + x.pixels, TOP + y.pixels);
    let (width, height) = (right + 40.0, bottom + 56.0);
    let mut ticks = String::new();
    for tick in x.ticks() {
        let (at, below) = (LEFT + x.centre(tick), bottom + 20.0);
        ticks += &format!(r##"<path d="M{at:.1} {TOP}V{bottom}" stroke="#e6e6e6"/>"##);
        ticks += &format!(r#"<text x="{at:.1}" y="{below}" text-anchor="middle">{tick}</text>"#);
    }
    for tick in y.ticks() {
        let (at, beside) = (bottom - y.centre(tick), LEFT - 8.0);
        ticks += &format!(r##"<path d="M{LEFT} {at:.1}H{right}" stroke="#e6e6e6"/>"##);
        ticks +=
            &format!(r#"<text x="{beside}" y="{at:.1}" dy="4" text-anchor="end">{tick}</text>"#);
    }
    let (middle_x, middle_y) = (LEFT + x.pixels / 2.0, TOP + y.pixels / 2.0);
    let (x_name, y_name, footer) = (x.name, y.name, height - 12.0);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" class="grundy-plot" viewBox="0 0 {width} {height}" width="{width}" height="{height}"
  role="img" font-family="sans-serif" font-size="12" fill="#222">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<text x="{LEFT}" y="28" font-size="18">{title}</text>
<text x="{LEFT}" y="50" fill="#555">{key}</text>
{ticks}
{marks}
<path d="M{LEFT} {TOP}V{bottom}H{right}" fill="none" stroke="#555"/>
<text x="{middle_x}" y="{footer}" text-anchor="middle" font-size="14">{x_name}</text>
<text transform="translate(16 {middle_y}) rotate(-90)" text-anchor="middle" font-size="14">{y_name}</text>
</svg>
"##
    )
}
