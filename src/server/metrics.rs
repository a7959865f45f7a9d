//! Prometheus metrics. They are always counted, and served only when asked for.

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) struct Metrics {
    pub(super) games_created: Counter,
    pub(super) entries: Counter,
    pub(super) entries_read: Counter,
    pub(super) messages: Counter,
    pub(super) notices_sent: Counter,
    pub(super) notices_failed: Counter,
    pub(super) notices_queued: Gauge,
    pub(super) pages_rendered: Counter,
    pub(super) refusals: Family<[(&'static str, String); 1], Counter>,
    pub(super) commit_seconds: Histogram,
    pub(super) commit_failures: Counter,
    pub(super) sockets: Gauge,
    pub(super) games_in_memory: Gauge,
    pub(super) suggestions_queued: Gauge,
    registry: Registry,
}

impl Metrics {
    pub(super) fn new() -> Self {
        let mut registry = Registry::with_prefix("tengen");
        let commit_seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 13));
        registry.register("commit_seconds", "Time to put a batch on disk", commit_seconds.clone());
        Self {
            games_created: add(&mut registry, "games_created", "Invitations and rematches"),
            entries: add(&mut registry, "entries", "Moves and other entries stored"),
            entries_read: add(&mut registry, "entries_read", "Entries read back for viewers"),
            messages: add(&mut registry, "messages", "Messages stored"),
            notices_sent: add(&mut registry, "notices_sent", "Notices that a push service took"),
            notices_failed: add(&mut registry, "notices_failed", "Tries that it did not take"),
            notices_queued: add(&mut registry, "notices_queued", "Notices waiting"),
            pages_rendered: add(&mut registry, "pages_rendered", "Pages not served from memory"),
            refusals: add(&mut registry, "refusals", "Refused API calls"),
            commit_seconds,
            commit_failures: add(&mut registry, "commit_failures", "Batches not stored"),
            sockets: add(&mut registry, "sockets", "Open WebSockets"),
            games_in_memory: add(&mut registry, "games_in_memory", "Games held in memory"),
            suggestions_queued: add(&mut registry, "suggestions_queued", "Dead-stone jobs waiting"),
            registry,
        }
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

pub(super) fn routes(metrics: Arc<Metrics>) -> Router {
    let page = move || async move {
        let mut text = String::new();
        encode(&mut text, &metrics.registry)
            .map(|()| ([(CONTENT_TYPE, OPEN_METRICS)], text))
            .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    };
    Router::new().route("/metrics", get(page))
}
