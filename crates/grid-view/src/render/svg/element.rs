//! One shape as an SVG element.

use svg::Node;
use svg::node::element::{Circle, Element, Polyline, Rectangle, Text};

use super::palette;
use crate::scene::{Form, Shape, Stroke};

pub(super) fn element(shape: &Shape) -> Element {
    let mut element = outline(&shape.form);
    let mut classes = Vec::new();
    if let Some(ink) = shape.fill {
        classes.push(format!("f-{}", palette::name(ink)));
    }
    if let Some(Stroke { ink, width }) = shape.stroke {
        classes.push(format!("s-{}", palette::name(ink)));
        element.assign("stroke-width", width);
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
