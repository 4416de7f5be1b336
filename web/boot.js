// Loads the app, or has the page say why it cannot.

/**
 * Each file's hashed name by its plain one; the build fills it in.
 * @type {Record<string, string>}
 */
const FILES = {/* files */};

async function boot() {
  const addresses = Object.fromEntries(
    Object.entries(FILES).map(([name, file]) => [name, new URL(file, import.meta.url).href]),
  );
  const [app, wasm] = await Promise.all([import(addresses["app.js"]), fetch(addresses["app.wasm"])]);
  await app.default({ module_or_path: wasm });
  app.start(addresses);
}

if (typeof WebAssembly === "object") {
  boot().catch((error) => {
    console.error(error);
    const unsupported = error instanceof WebAssembly.CompileError;
    document.documentElement.dataset.trouble ??= unsupported ? "no-wasm" : "no-files";
  });
} else {
  document.documentElement.dataset.trouble = "no-wasm";
}
