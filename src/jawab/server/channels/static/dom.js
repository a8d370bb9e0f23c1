// DOM helpers. Text is always inserted as a text node, and never parsed as HTML.

const ICON_PATHS = {
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9h8M8 12.5h5",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 8.5M4.5 4v4.5H9",
  send: "M12 19V5M6 11l6-6 6 6",
  thumb: "M8 11v9H4v-9zM8 11l3.5-7c1.5 0 2.5 1 2.5 2.5V9h4.5a2 2 0 0 1 2 2.4l-1.3 7a2 2 0 0 1-2 1.6H8",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM5 20.5c.5-3.5 3.3-5.5 7-5.5s6.5 2 7 5.5",
  source: "M7 3h7l4 4v14H7zM14 3v4h4M10 12h5M10 16h5",
};

// `selector` is a tag name followed by class names, as in "div.message.user". An attribute named on* is a listener.
function createElement(selector, attributes = {}, ...children) {
  const [tagName, ...classNames] = selector.split(".");
  const element = Object.assign(document.createElement(tagName), { className: classNames.join(" ") });
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

function createIcon(name) {
  const [svg, path] = ["svg", "path"].map((tagName) => document.createElementNS("http://www.w3.org/2000/svg", tagName));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICON_PATHS[name]);
  svg.append(path);
  return svg;
}

function createIconButton(iconName, label, onclick) {
  const attributes = { type: "button", "aria-label": label, title: label, onclick };
  return createElement(`button.icon.${iconName}`, attributes, createIcon(iconName));
}

// Returns "rtl" if the first word or at least half of the words are Arabic, ignoring URLs and e-mail addresses.
// dir="auto" uses only the first letter, so it would render "ABC-12 أين طلبي؟" left to right.
function detectDirection(text, defaultDirection = "ltr") {
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word) && !/:\/\/|@/.test(word));
  if (!words.length) return defaultDirection;
  const isArabic = (word) => /\p{Script=Arabic}/u.test(word);
  return isArabic(words[0]) || 2 * words.filter(isArabic).length >= words.length ? "rtl" : "ltr";
}

function renderSpans(selector, spans) {
  const nodes = spans.map((span) => {
    let node = span.text;
    if (span.ltr) node = createElement("bdi", { dir: "ltr" }, node);
    if (span.code) node = createElement("code", { dir: "auto" }, node);
    if (span.bold) node = createElement("strong", {}, node);
    if (span.italic) node = createElement("em", {}, node);
    if (span.url) node = createElement("a", { href: span.url, target: "_blank", rel: "noopener", dir: "auto" }, node);
    return node;
  });
  return createElement(selector, { dir: detectDirection(spans.map((span) => span.text).join("")) }, ...nodes);
}

// Returns black or white, whichever has the higher contrast ratio with `backgroundColor` (#rrggbb).
function selectTextColor(backgroundColor) {
  const [red, green, blue] = backgroundColor.match(/\w\w/g).map((hex) => (parseInt(hex, 16) / 255) ** 2.2);
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return luminance > 0.179 ? "#000" : "#fff";
}
