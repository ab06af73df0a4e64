// Light or dark: as the system is, until the reader says otherwise.

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @type {(isDark: boolean) => void} */
function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
}

export function switchTheme() {
  setTheme(document.documentElement.dataset.theme !== "dark");
}

setTheme(darkSystem.matches);
darkSystem.addEventListener("change", () => setTheme(darkSystem.matches));
