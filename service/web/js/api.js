// Calls the server. Paths are relative, so the page also works behind a proxy's prefix.

import { language, t } from "./language.js";
import { keep, recall } from "./storage.js";

// These have a text in both languages. For the others the server names the cause.
const TRANSLATED = [0, 401, 413, 429];
const PATIENCE_MS = 120_000;
const FOLLOW_PATIENCE_MS = 35_000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [2000, 15_000];

let key = recall("key");

export class Refusal extends Error {
  constructor(status, body) {
    const cause = (status < 500 && body?.error?.message) || t("error.500");
    super(TRANSLATED.includes(status) ? t(`error.${status}`) : cause);
    this.status = status;
  }
}

export function useKey(secret, lasting) {
  key = secret;
  keep("key", secret, lasting);
}

async function send(path, { method = "GET", body, query = {}, secret = key, signal } = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const response = await fetch(`${path}?${search}`, {
    method,
    body: body && JSON.stringify(body),
    headers: { "Accept-Language": language, ...(body && { "Content-Type": "application/json" }), ...(secret && { Authorization: `Bearer ${secret}` }) },
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => Promise.reject(new Refusal(0)));
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => null));
  return response;
}

export async function call(path, options) {
  const response = await send(path, options);
  return response.status === 204 ? null : response.json();
}

/** Asks again and again. The server holds each request until its `version` changes. Gives a way to stop. */
export function follow(path, query, onAnswer, onFault) {
  let isStopped = false;
  (async () => {
    for (let after = "", pause = FIRST_RETRY_MS; !isStopped;) {
      try {
        const answer = await call(path, { query: { ...query, after }, signal: AbortSignal.timeout(FOLLOW_PATIENCE_MS) });
        after = answer.version;
        pause = FIRST_RETRY_MS;
        if (!isStopped) onAnswer(answer);
      } catch (error) {
        after = "";
        onFault?.(error);
        await new Promise((resolve) => setTimeout(resolve, pause));
        pause = Math.min(2 * pause, LONGEST_RETRY_MS);
      }
    }
  })();
  return () => (isStopped = true);
}

/** An `src` or `href` can't carry the key, so images and reports are fetched first. */
export async function objectUrl(path, query) {
  return URL.createObjectURL(await (await send(path, { query })).blob());
}

/** `fetch` tells nothing of how much has been sent. */
export function sendFile(path, file, onProgress, fields = {}) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const form = new FormData();
    form.append("file", file);
    for (const [name, value] of Object.entries(fields)) if (value) form.append(name, value);
    request.open("POST", path);
    request.setRequestHeader("Accept-Language", language);
    request.responseType = "json";
    if (key) request.setRequestHeader("Authorization", `Bearer ${key}`);
    request.upload.onprogress = (event) => onProgress(event.loaded, event.total);
    request.onloadend = () =>
      request.status === 202 ? resolve(request.response) : reject(new Refusal(request.status, request.response));
    request.send(form);
  });
}
