import { ApiError } from "./api.js";
import { announce } from "./render.js";

/** @param {string} link an address within the page */
export async function copyAddress(link) {
  try {
    await navigator.clipboard.writeText(new URL(link, location.href).href);
  } catch {
    history.replaceState(history.state, "", link);
    throw new ApiError("The browser refused to copy. The address bar holds the same link.", 0);
  }
  announce("Link copied.");
}
