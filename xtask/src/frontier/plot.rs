//! The plot of boards decided against time.

use svg::Document;
use svg::node::element::{Line, Polyline, Rectangle, Text};

const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 340.0;
/// The edges of the area that the curves are in.
const LEFT: f64 = 50.0;
const RIGHT: f64 = 510.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 300.0;
/// The time at the left edge. The scale is logarithmic.
const FIRST_SECONDS: f64 = 0.01;
const BOARDS_A_TICK: usize = 5;
const COLOURS: [&str; 2] = ["#0b62c4", "#b35900"];

pub(super) struct Curve {
    name: String,
    /// When each board was decided, earliest first.
    times: Vec<f64>,
}

impl Curve {
    pub(super) fn new(name: &str, mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        Self { name: name.to_owned(), times }
    }
}

pub(super) fn draw(curves: &[Curve; 2], boards: usize, last_seconds: f64) -> Document {
    let most = curves.iter().map(|curve| curve.times.len()).max().unwrap_or(0);
    let highest = (most + 1).next_multiple_of(BOARDS_A_TICK);
    let x = |seconds: f64| {
        let share = (seconds / FIRST_SECONDS).ln() / (last_seconds / FIRST_SECONDS).ln();
        (LEFT + share.clamp(0.0, 1.0) * (RIGHT - LEFT)).round()
    };
    let y = |count: usize| (BOTTOM - count as f64 / highest as f64 * (BOTTOM - TOP)).round();

    let title = format!("Hard boards decided, of {boards}, against the time for each");
    let mut plot = Document::new()
        .set("viewBox", (0, 0, WIDTH, HEIGHT))
        .set("width", WIDTH)
        .set("font-family", "sans-serif")
        .set("font-size", 14)
        .add(Rectangle::new().set("width", WIDTH).set("height", HEIGHT).set("fill", "white"))
        .add(label(&title, LEFT, TOP - 22.0).set("font-weight", "bold"));
    for count in (0..=highest).step_by(BOARDS_A_TICK) {
        let tick = label(&count.to_string(), LEFT - 8.0, y(count) + 5.0).set("text-anchor", "end");
        plot = plot.add(rule([LEFT, y(count)], [RIGHT, y(count)])).add(tick);
    }
    for seconds in [0.01, 0.1, 1.0, 10.0, 100.0].into_iter().filter(|&time| time <= last_seconds) {
        let tick = label(&format!("{seconds} s"), x(seconds), BOTTOM + 22.0);
        plot = plot.add(rule([x(seconds), TOP], [x(seconds), BOTTOM]));
        plot = plot.add(tick.set("text-anchor", "middle"));
    }
    for (curve, colour) in curves.iter().zip(COLOURS) {
        let decided = curve.times.len();
        let mut points = format!("{LEFT},{BOTTOM}");
        for (before, &time) in curve.times.iter().enumerate() {
            points += &format!(" {0},{1} {0},{2}", x(time), y(before), y(before + 1));
        }
        points += &format!(" {RIGHT},{}", y(decided));
        let steps = Polyline::new().set("points", points).set("fill", "none");
        let name = label(&format!("{}: {decided}", curve.name), RIGHT + 8.0, y(decided) + 5.0);
        plot = plot.add(steps.set("stroke", colour).set("stroke-width", 2));
        plot = plot.add(name.set("fill", colour));
    }
    plot
}

fn label(text: &str, x: f64, y: f64) -> Text {
    Text::new(text).set("x", x).set("y", y)
}

fn rule([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Line {
    Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2).set("stroke", "#ddd")
}
