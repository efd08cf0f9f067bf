// Making elements. Text goes in only as text nodes, so a name can never become markup.

const find = (selector) => document.querySelector(selector);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter(Boolean));
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

const SVG = find("nav svg").namespaceURI;

const classes = (...names) => ({ class: names.filter(Boolean).join(" ") });

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

const percent = (share) => `${100 * share}%`;
