// The page's own words, in Chinese or English. A reply keeps the language in which it was asked.

import { keep, recall } from "./storage.js";
import admin from "./texts/admin.js";
import check from "./texts/check.js";
import consulting from "./texts/consulting.js";
import desk from "./texts/desk.js";
import frame from "./texts/frame.js";
import summary from "./texts/summary.js";

const TEXTS = { ...frame, ...consulting, ...check, ...summary, ...desk, ...admin };

export let language = (recall("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";

export function tagOf(code) {
  return code === "zh" ? "zh-CN" : "en";
}

/** A value that a newer server added has no text here, and shows as its own name. */
export function t(key, values = {}, code = language) {
  const text = TEXTS[key]?.[code] ?? key.split(".").pop().replaceAll("_", " ");
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function timeOf(moment, code = language) {
  return new Date(moment).toLocaleString(tagOf(code), { dateStyle: "medium", timeStyle: "short" });
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  keep("language", language, true);
  for (const element of document.querySelectorAll("[data-say]")) element.textContent = t(element.dataset.say);
  dispatchEvent(new Event("languageswitch"));
}
