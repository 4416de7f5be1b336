/** The least that the app needs. Every test runs under it, unless it brings its own server. */
export const STRICT_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; worker-src 'self'; manifest-src 'self'";

/**
 * A list that gains each panic, uncaught error, policy violation and outside request.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string[]} [faults]
 */
export function collectFaults(context, faults = []) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}
