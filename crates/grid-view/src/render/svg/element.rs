//! Shapes as SVG elements.

use svg::Node;
use svg::node::element::{Circle, Element, Path, Polyline, Rectangle, Text};

use super::palette;
use crate::scene::{Form, Shape, Stroke};

pub(super) fn element(shape: &Shape) -> Element {
    inked(outline(&shape.form), shape)
}

/// The elements of `shapes`, with all the paths that are inked alike as one. That lies where the
/// first of them would.
pub(crate) fn merged(shapes: impl IntoIterator<Item = Shape>) -> String {
    let mut groups: Vec<Vec<Shape>> = Vec::new();
    for shape in shapes {
        match groups.iter_mut().find(|group| can_merge(&group[0], &shape)) {
            Some(group) => group.push(shape),
            None => groups.push(vec![shape]),
        }
    }
    let merge = |group: &Vec<Shape>| match &group[..] {
        [only] => element(only),
        _ => inked(
            Path::new().set("d", String::from_iter(group.iter().map(subpath))).into(),
            &group[0],
        ),
    };
    groups.iter().map(|group| merge(group).to_string()).collect()
}

fn can_merge(one: &Shape, other: &Shape) -> bool {
    matches!((&one.form, &other.form), (Form::Path(_), Form::Path(_)))
        && one.fill == other.fill
        && one.stroke == other.stroke
        && one.transform == other.transform
}

fn subpath(shape: &Shape) -> String {
    let Form::Path(points) = &shape.form else { return String::new() };
    let points = Vec::from_iter(points.iter().map(|[x, y]| format!("{x} {y}")));
    format!("M{}", points.join("L"))
}

/// `element`, with the inks and the transform of `shape`.
fn inked(mut element: Element, shape: &Shape) -> Element {
    let mut classes = Vec::new();
    if let Some(ink) = shape.fill {
        classes.push(format!("f-{}", palette::name(ink)));
    }
    if let Some(Stroke { ink, width }) = shape.stroke {
        classes.push(format!("s-{}", palette::name(ink)));
        element.assign("stroke-width", width);
    }
    if let Some(transform) = shape.transform {
        element.assign("transform", transform.to_string());
    }
    element.assign("class", classes.join(" "));
    element
}

fn outline(form: &Form) -> Element {
    match *form {
        Form::Rect { corner: [x, y], size: [width, height], radius } => Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", width)
            .set("height", height)
            .set("rx", radius)
            .into(),
        Form::Circle { centre: [x, y], radius } => {
            Circle::new().set("cx", x).set("cy", y).set("r", radius).into()
        }
        Form::Path(ref points) => {
            Polyline::new().set("points", points.as_flattened().to_vec()).into()
        }
        Form::Label { centre: [x, y], height, ref text } => {
            // Not every renderer centres text on its own, but a capital is about 0.72 of the height.
            let baseline = y + height * 36 / 100;
            Text::new(text).set("x", x).set("y", baseline).set("font-size", height).into()
        }
    }
}
