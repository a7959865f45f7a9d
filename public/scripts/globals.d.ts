// What the build and the server put before the scripts in this folder.

/** Before `service-worker.js`; see `src/pages/app.rs`. */
declare const BUILD: { version: string; pages: string[]; assets: string[] };

/** Before `worker.js`; see `build/site.rs`. */
declare const WASM_URL: string;
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
