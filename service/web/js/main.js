// Starts the page. At / it is the patient's screen, and at /staff it adds the desk and the admin's part.

import { access, askForKey, atStaffPage, identify, isStaff } from "./access.js";
import { chatView } from "./chat.js";
import { checkView } from "./check.js";
import { button, load, problem } from "./controls.js";
import { el, fill } from "./dom.js";
import { language, switchLanguage, t, tagOf } from "./language.js";
import { summaryView } from "./summary.js";

await identify();

const main = document.getElementById("main");
const sections = document.getElementById("sections");
const hasTools = atStaffPage && isStaff();
const desk = hasTools && (await import("./desk/index.js"));
const names = hasTools ? ["desk", "chat", "check", ...(access.role === "admin" ? ["admin"] : [])] : ["chat", "check"];
// These two stay in the page, so that what was typed survives a look elsewhere.
const kept = { chat: chatView(), check: checkView() };
const passing = el("div.view");
const languageButton = button("button.plain", "other_language", () => {
  switchLanguage();
  show();
});

const PASSING = {
  summary: summaryView,
  desk: (path) => (desk ? desk.deskView(path) : problem(t("desk.only"))),
  admin: async (path) =>
    access.role === "admin" ? (await import("./admin/index.js")).adminView(path) : problem(t("admin.only")),
};

function show() {
  const [named, ...path] = location.hash.slice(1).split("/");
  const name = Object.hasOwn({ ...kept, ...PASSING }, named) ? named : atStaffPage ? "desk" : "chat";
  if (["desk", "admin"].includes(name) && !atStaffPage && isStaff()) return location.replace(`staff${location.hash}`);
  for (const [key, view] of Object.entries(kept)) view.hidden = key !== name;
  passing.hidden = name in kept;
  passing.classList.toggle("wide", name !== "summary");
  load(passing, async () => PASSING[name]?.(path));
  for (const link of sections.children) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  document.documentElement.lang = tagOf(language);
  document.title = `${t(`section.${name}`)} · medcite`;
  languageButton.lang = tagOf(language === "zh" ? "en" : "zh");
}

document.body.classList.toggle("staff", hasTools);
fill(sections, names.map((name) => el("a", { href: `#${name}` }, el("span", { say: `section.${name}` }))));
fill(document.getElementById("tools"),
  !atStaffPage && isStaff() && el("a.button.plain", { href: "staff", say: "section.staff" }),
  languageButton, button("button.plain", "key", askForKey));
fill(main, Object.values(kept), passing);
if (desk) main.before(desk.watch(sections.firstChild));
addEventListener("hashchange", () => {
  show();
  main.focus({ preventScroll: true });
});
show();
