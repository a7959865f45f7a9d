// The download of our network, which Master, the Ladder, the coach and the aids share.

export const NETWORK = /\/network-\w+\.\w+\.wasm$/;

/**
 * Makes it fail, and allows the errors that follow from that.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {{ allow: (pattern: RegExp) => void }} errors
 */
export function refuseNetwork(context, errors) {
  errors.allow(/net::ERR_|Failed to/);
  return context.route(NETWORK, (route) => route.abort());
}
