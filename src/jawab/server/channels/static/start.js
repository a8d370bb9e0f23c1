// Fetches the appearance settings and mounts the widget. The script tag's data-* attributes override the settings.

const MAX_APPEARANCE_RETRIES = 5;
const scriptElement = document.currentScript;

// Retries indefinitely on an error status. Returns null on a network or CORS error after MAX_APPEARANCE_RETRIES.
async function fetchAppearance(apiUrl, languages) {
  for (let failureCount = 0; ; failureCount++) {
    try {
      const response = await fetch(`${apiUrl}/look?${new URLSearchParams({ languages })}`, { credentials: "omit" });
      if (response.ok) return await response.json();
    } catch {
      if (!failureCount) console.warn(`Jawab: ${apiUrl} is unreachable, or ${location.origin} is not in allowed_origins.`);
      if (failureCount >= MAX_APPEARANCE_RETRIES) return null;
    }
    await waitBeforeRetry(failureCount);
  }
}

async function mountWidget() {
  const { dataset } = scriptElement;
  const isFullPage = dataset.layout === "page";
  const apiUrl = new URL("webhooks/web", scriptElement.src).href;
  const hostPageLanguage = isFullPage ? null : document.documentElement.lang;
  const languages = [dataset.language, hostPageLanguage, ...navigator.languages].filter(Boolean);
  const serverAppearance = await fetchAppearance(apiUrl, languages);
  if (!serverAppearance || document.querySelector("jawab-chat")) return;

  const accentColor = /^#[0-9a-f]{6}$/i.test(dataset.colour) ? dataset.colour : serverAppearance.colour;
  const appearance = { ...serverAppearance, title: dataset.title ?? serverAppearance.title };
  const { language } = appearance;
  const root = createElement("div.root", { lang: language, dir: language === "ar" ? "rtl" : "ltr" });
  Object.assign(root.dataset, { layout: isFullPage ? "page" : "corner", side: dataset.side ?? "right" });
  const darkModeQuery = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = () => (root.dataset.theme = dataset.theme ?? (darkModeQuery.matches ? "dark" : "light"));
  darkModeQuery.addEventListener("change", applyTheme);
  applyTheme();
  root.style.setProperty("--accent", accentColor);
  root.style.setProperty("--on-accent", selectTextColor(accentColor));

  // The host page's Content-Security-Policy does not apply to a constructed style sheet.
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(STYLES);
  const shadowHost = document.createElement("jawab-chat");
  Object.assign(shadowHost.attachShadow({ mode: "open" }), { adoptedStyleSheets: [styleSheet] }).append(root);
  document.body.append(shadowHost);
  if (isFullPage) document.title = appearance.title ?? LABELS[language].title;
  const storageKey = isFullPage ? "jawab-conversation" : `jawab-conversation ${apiUrl}`;
  new Panel(root, appearance, { apiUrl, storageKey, isFullPage });
}

if (document.body) mountWidget();
else addEventListener("DOMContentLoaded", mountWidget);
