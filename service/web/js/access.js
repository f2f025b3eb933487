// Who is using the page: the key, its role, and the audience to answer for.

import { call, useKey } from "./api.js";
import { button, field, form, openDialog, problem, tick } from "./controls.js";
import { el, fill } from "./dom.js";
import { t } from "./language.js";
import { keep, lasts, recall } from "./storage.js";

/** What `GET /me` gives; empty until a key is accepted. */
export const access = {};

export const atStaffPage = location.pathname.endsWith("/staff");

export function isStaff() {
  return access.role === "professional" || access.role === "admin";
}

export async function identify() {
  try {
    Object.assign(access, await call("me"));
  } catch (error) {
    if (error.status === 401) askForKey();
  }
}

export function askForKey() {
  const secret = el("input", { type: "password", required: true, autofocus: true, autocomplete: "off" });
  const lasting = el("input", { type: "checkbox", checked: lasts("key") });
  const fault = el("div");

  async function submit() {
    const typed = secret.value.trim();
    try {
      // A header can't hold other characters.
      if (!/^[!-~]+$/.test(typed)) throw new Error(t("key.wrong"));
      await call("me", { secret: typed });
      start(typed, lasting.checked);
    } catch (error) {
      fill(fault, problem(error.status === 401 ? t("key.wrong") : error.message));
    }
  }

  const inUse = access.name && t("key.in_use", { name: access.name, role: t(`role.${access.role}`) });
  const keyless = access.role && !access.name;
  openDialog("dialog.narrow", t("key.title"),
    el("p", {}, inUse || t(keyless ? "key.not_needed" : "key.needed")),
    !keyless && form("form.stack", submit,
      field("key", secret),
      tick("key.remember", lasting),
      fault,
      el("div.row", {},
        el("button.primary", { say: "key.use" }),
        inUse && button("button", "key.forget", () => start(null)))),
    el("p.small", { say: "call_if_urgent" }));
}

/** Reloading leaves nothing on the page that the last key was shown. */
function start(secret, lasting) {
  if (access.role) keep("session", null);
  useKey(secret, lasting);
  location.reload();
}

/** A box to tick for those who may ask as professionals, and the audience that it stands for. */
export function audienceChoice(name) {
  const box = el("input", { type: "checkbox", checked: Boolean(recall(name)) });
  box.addEventListener("change", () => keep(name, box.checked && "yes"));
  const allowed = atStaffPage && isStaff();
  return {
    control: allowed && tick("professional", box),
    audience: () => (allowed && box.checked ? "professional" : "patient"),
  };
}
