// Talking to the server. Addresses are relative, so each starts with the page's token.

import { announce, state, takeNews } from "./state.js";

/** Why the server did not do what was asked. */
export class Problem extends Error {
  /** @param {Record<string, any>} details With `kind`, `message`, `hint`, and perhaps a place. */
  constructor(details) {
    super(details.message);
    /** @type {"problem" | "clash" | "blocked" | "encoding" | "stopped"} */
    this.kind = details.kind;
    /** @type {string} */
    this.hint = details.hint ?? "";
    this.details = details;
  }
}

let waiting = new AbortController(); // for the news

/** @param {boolean} isConnected */
function setConnected(isConnected) {
  if (state.isConnected === isConnected) return;
  state.isConnected = isConnected;
  if (!isConnected) waiting.abort(); // and ask again, as perhaps only one request has failed
  announce();
}

/**
 * The server's JSON. Throws Problem.
 * @param {string} address
 * @param {RequestInit} [request]
 * @returns {Promise<any>}
 */
export async function send(address, request) {
  let response;
  try {
    response = await fetch(address, request);
    if (response.ok) return await response.json();
  } catch (error) {
    if (request?.signal?.aborted) throw error;
  }
  // An editor that was started anew has another token, and so refuses this page.
  if (!response || response.ok || [403, 503].includes(response.status)) {
    setConnected(false);
    throw new Problem({ kind: "stopped", message: "printpnp has stopped" });
  }
  const unknown = { kind: "problem", message: `nothing answers at ${address}` };
  throw new Problem(await response.json().catch(() => unknown));
}

/**
 * Ask a view's `get` or `slow` route. Throws Problem, which `report` can show.
 * @param {string} path Such as "cards/table".
 * @param {Record<string, any>} [asked]
 * @param {AbortSignal} [signal]
 */
export function ask(path, asked = {}, signal) {
  return send(`api/${path}`, { method: "POST", body: JSON.stringify({ asked }), signal });
}

/**
 * The address of a `get` route that gives a file, for a link or an image. It gets strings.
 * @param {string} path
 * @param {Record<string, any>} [asked]
 */
export function addressOf(path, asked = {}) {
  return `api/${path}?${new URLSearchParams(asked)}`;
}

/**
 * @param {string} name
 * @param {"small" | "large" | "sharp"} [size] 165, 300 or 600 dpi.
 */
export function pictureAddress(name, size = "small") {
  return `pictures/${size}/${name}`;
}

/** Keep `state.news` up to date for as long as the page is open. */
export async function followNews() {
  // A browser allows few connections, so a tab that is out of sight gives up its own.
  document.addEventListener("visibilitychange", () => waiting.abort());
  for (;;) {
    if (document.hidden && state.news.version) {
      await new Promise((shown) => addEventListener("visibilitychange", shown, { once: true }));
    }
    waiting = new AbortController();
    try {
      const after = state.isConnected ? state.news.version : "";
      const news = await send(`news?after=${after}`, { signal: waiting.signal });
      setConnected(true);
      takeNews(news);
    } catch {
      if (!waiting.signal.aborted) await new Promise((again) => setTimeout(again, 1500));
    }
  }
}
