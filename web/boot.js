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
  if (!wasm.ok) throw new Error(`${wasm.url} could not be loaded (${wasm.status})`);
  await app.default({ module_or_path: wasm });
  app.start(addresses);
}

function reportMissingFiles() {
  dispatchEvent(new Event("rukh-files-missing"));
}

// refresh.js, which runs next, looks for this mark and hears the event below.
document.documentElement.dataset.loader = "running";

if (typeof WebAssembly === "object") {
  boot().catch((error) => {
    console.error(error);
    if (error instanceof WebAssembly.CompileError) document.documentElement.dataset.trouble ??= "no-wasm";
    else if (document.readyState === "complete") reportMissingFiles();
    else addEventListener("load", reportMissingFiles);
  });
} else {
  document.documentElement.dataset.trouble = "no-wasm";
}
