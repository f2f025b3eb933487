// The conversation in progress, as the server knows it.

import { call } from "./api.js";
import { language } from "./language.js";
import { keep, lasts, recall } from "./storage.js";

let sessionId = recall("session");
let lasting = lasts("session");

function use(id) {
  sessionId = id;
  keep("session", id, lasting);
}

export function path(...parts) {
  return ["conversations", sessionId, ...parts].map(encodeURIComponent).join("/");
}

export function isRemembered() {
  return lasting;
}

export function remember(wanted) {
  lasting = wanted;
  use(sessionId);
}

export function leave() {
  use(null);
}

export async function tell(message, audience) {
  const reply = await call("chat", { method: "POST", body: { message, audience, session_id: sessionId } });
  use(reply.session_id);
  return reply;
}

/** A conversation that can't be shown is left: what it held would steer replies unseen. */
export async function earlierTurns() {
  const none = { turns: [], staff_replies: [] };
  if (!sessionId) return none;
  try {
    return await call(path());
  } catch (error) {
    if (error.status === 404) leave();
    else throw error;
    return none;
  }
}

export async function readSummary() {
  return sessionId && call(path("summary"));
}

export function readRecord() {
  return call(path("record"), { query: { language } });
}

/** Null removes it. */
export function editFact(id, text) {
  const change = text === null ? { method: "DELETE" } : { method: "PUT", body: { text } };
  return call(path("record", id), { ...change, query: { language } });
}

export function handOver() {
  return call(path("hand-over"), { method: "POST" });
}

/** Null withdraws it. */
export function leaveContact(contact) {
  return call(path("contact"), contact ? { method: "PUT", body: { contact, consent: true } } : { method: "DELETE" });
}

export function mark(reply, helpful) {
  return call(`answers/${reply.answer_id}/feedback`, { method: "PUT", body: { helpful } });
}

export async function erase() {
  await call(path(), { method: "DELETE" }).catch((error) => error.status === 404 || Promise.reject(error));
  leave();
}
