// A plain script, since modules run after the first paint, which would be in the wrong theme.
try {
  const { theme } = JSON.parse(localStorage.getItem("hexbridge.preferences") ?? "");
  document.documentElement.dataset.theme = theme;
} catch {
  // Nothing is stored, so the system's theme applies.
}
