//! The networks of KataGo's that the host offers. They are converted once, at the start.

use std::io::Write;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;
use tengen_weights::{Label, Model, read_file};

use super::assets::accepted;
use super::error::Error;

pub(super) const HOW_TO_GET_THEM: &str = "For a stronger Master and Review, fetch KataGo's networks \
    with `make networks`, or name one with --weights FILE.";

#[derive(Clone)]
struct Offer {
    label: Label,
    plain: Bytes,
    gzip: Bytes,
}

/// `/networks.json` lists them, the smallest first, and `/networks/ID` is each one's compact form.
pub(super) fn routes(files: &[PathBuf]) -> Result<Router, Error> {
    let load = |path: &PathBuf| {
        load(path).map_err(|cause| Error::Weights { path: path.clone(), cause: cause.to_string() })
    };
    let mut offers = files.iter().map(load).collect::<Result<Vec<_>, _>>()?;
    offers.sort_by_key(|offer| (offer.label.bytes, offer.label.id.clone()));
    offers.dedup_by(|one, other| one.label == other.label);

    let labels: Vec<_> = offers.iter().map(|offer| &offer.label).collect();
    let list = serde_json::to_string(&labels).expect("labels are plain data");
    let headers = [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-cache")];
    let router = Router::new().route("/networks.json", get(async move || (headers, list)));
    Ok(offers.into_iter().fold(router, |router, offer| {
        tracing::info!(name = offer.label.name, bytes = offer.gzip.len(), "offering a network");
        let address = format!("/networks/{}", offer.label.id);
        router.route(&address, get(async move |request: HeaderMap| offer.serve(&request)))
    }))
}

fn load(path: &Path) -> Result<Offer, Box<dyn std::error::Error>> {
    let (label, plain) = Model::from_katago(&read_file(path)?)?.to_compact();
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&plain)?;
    Ok(Offer { label, plain: plain.into(), gzip: packer.finish()?.into() })
}

impl Offer {
    fn serve(self, request: &HeaderMap) -> Response {
        // The page keeps it, and a second copy in the browser's cache would outlive "Remove".
        let headers = [
            (CONTENT_TYPE, "application/octet-stream"),
            (CACHE_CONTROL, "no-store"),
            (VARY, "accept-encoding"),
        ];
        match accepted(request, "gzip") {
            true => (headers, [(CONTENT_ENCODING, "gzip")], self.gzip).into_response(),
            false => (headers, self.plain).into_response(),
        }
    }
}
