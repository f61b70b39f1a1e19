export { html, nothing, render, svg } from "../lit-html/lit-html.js";
export { live } from "../lit-html/directives/live.js";
export { guard } from "../lit-html/directives/guard.js";
export { repeat } from "../lit-html/directives/repeat.js";
