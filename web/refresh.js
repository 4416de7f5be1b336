// A cached index.html may name files that a new release has removed, its loader among them. This
// script, whose name is stable, then fetches the page afresh, once. It runs after the loader.

(() => {
  const root = document.documentElement;

  async function reloadIfStale() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (arrival?.type === "reload") return false;
    const response = await fetch(location.href, { cache: "reload" });
    const fresh = await response.text();
    const isStale = Array.from(document.querySelectorAll("[data-release]")).some(
      (tag) => !fresh.includes(tag.getAttribute("src") ?? tag.getAttribute("href") ?? ""),
    );
    if (response.ok && isStale) location.reload();
    return response.ok && isStale;
  }

  async function recover() {
    if (!(await reloadIfStale().catch(() => false))) root.dataset.trouble ??= "no-files";
  }

  addEventListener("rukh-files-missing", recover);
  const isStyled = getComputedStyle(root).getPropertyValue("--page") !== "";
  if (root.dataset.loader !== "running" || !isStyled) recover();
})();
