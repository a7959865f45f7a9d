//! The board as it is on the screen, as a PNG.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};

const PIXELS: u32 = 1_200;
/// For the coordinates, as a share of the grid.
const RIM: f64 = 0.045;
const WOOD: &str = "#e0b468";
/// What the style sheets say of a drawing, which a picture must say for itself.
const LOOKS: [&str; 13] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-dasharray",
    "opacity",
    "paint-order",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
    "dominant-baseline",
];

/// A `data:` address. The board's grid is so many `units` wide.
pub(crate) async fn of_board(units: f64) -> Result<String, JsValue> {
    let (mut content, serializer) = (String::new(), XmlSerializer::new()?);
    // The stones' shading, the grid, and what lies on it, but not the pointer's layer.
    for drawing in
        all(&document().body().ok_or("")?.into(), ".art, .stage > .board > svg:not(:last-of-type)")?
    {
        let copy: Element = drawing.clone_node_with_deep(true)?.unchecked_into();
        let scale = units / drawing.get_bounding_client_rect().width();
        let shapes = "g, path, circle, text";
        for (shown, copied) in all(&drawing, shapes)?.iter().zip(all(&copy, shapes)?) {
            copy_looks(shown, &copied, scale)?;
        }
        for part in all(&copy, ":scope > *")? {
            content += &serializer.serialize_to_string(&part)?;
        }
    }
    let (from, width) = (-RIM * units, (1.0 + 2.0 * RIM) * units);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PIXELS}" height="{PIXELS}" viewBox="{from} {from} {width} {width}"><rect x="{from}" y="{from}" width="100%" height="100%" fill="{WOOD}"/>{content}</svg>"#
    );
    let image = HtmlImageElement::new()?;
    image.set_src(&address_of_svg(&svg));
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(PIXELS);
    canvas.set_height(PIXELS);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("")?.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    canvas.to_data_url()
}

pub(crate) fn address_of_svg(svg: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(svg)))
}

fn copy_looks(shown: &Element, copy: &Element, units_a_pixel: f64) -> Result<(), JsValue> {
    let style = window().get_computed_style(shown)?.ok_or("")?;
    for name in LOOKS.into_iter().filter(|name| !copy.has_attribute(name)) {
        copy.set_attribute(name, &style.get_property_value(name)?)?;
    }
    if style.get_property_value("vector-effect")? == "non-scaling-stroke" {
        let pixels = js_sys::parse_float(&style.get_property_value("stroke-width")?);
        copy.set_attribute("stroke-width", &(pixels * units_a_pixel).to_string())?;
    }
    Ok(())
}

fn all(within: &Element, selector: &str) -> Result<Vec<Element>, JsValue> {
    let found = within.query_selector_all(selector)?;
    Ok((0..found.length()).filter_map(|index| Some(found.item(index)?.unchecked_into())).collect())
}
