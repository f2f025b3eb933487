// The library's documents, and one document's passages.

import { call } from "../api.js";
import { button, confirmFirst, facts, field, form, table } from "../controls.js";
import { el } from "../dom.js";
import { t, tagOf } from "../language.js";
import { openSource, originalLink } from "../source.js";
import { showPage } from "./paging.js";

const STATUS_TONES = { held: "caution", superseded: "caution", retired: "caution", replaced: "danger", removed: "danger" };

export function documentsView(id) {
  if (id) return documentView(id);
  const search = el("input", { type: "search", maxlength: 200 });
  const list = el("div.stack");
  const find = () => {
    const wanted = search.value.trim();
    return showPage(list, (query) => call("documents", { query: { ...query, search: wanted } }), listView);
  };
  return [form("form.fields", find, field("documents.search", search), el("button", {}, t("search"))), find()];
}

function listView({ documents, to_reread: count }) {
  if (!documents.length) return el("p.card", {}, t("documents.none"));
  const headings = ["title", "kind", "file", "date", "status"].map((key) => t(`document.${key}`));
  const notice = count > 0 && el("p.notice.caution", {}, t("documents.reread", { count }));
  return el("div.card.stack", {}, notice, table(headings, documents.map((item) => [
    el("a", { href: `#admin/documents/${item.id}` }, item.title),
    t(`kind.${item.kind}`), el("span.file", {}, item.file), item.date, tags(item),
  ])));
}

function tags(item) {
  return [
    el(`span.tag.${STATUS_TONES[item.status] ?? ""}`, {}, t(`status.${item.status}`)),
    item.starter && [" ", el("span.tag.caution", {}, t("document.starter"))],
    item.to_reread && [" ", el("span.tag.caution", {}, t("document.reread"))],
    item.lacks.length && [" ", el("span.tag.caution", {}, t("flag.incomplete"))],
    item.category !== "human" && [" ", el("span.tag.caution", {}, t(`flag.${item.category}`))],
  ];
}

async function documentView(id) {
  const item = await call(`documents/${encodeURIComponent(id)}`);
  const remove = () => confirmFirst("document.remove", t("document.remove_question", { title: item.title }), async () => {
    await call(`admin/documents/${item.id}`, { method: "DELETE" });
    location.hash = "admin/documents";
  });
  const removable = !item.starter && ["live", "held", "superseded"].includes(item.status);
  return [
    el("a", { href: "#admin/documents" }, t("admin.back")),
    el("div.card.stack", {},
      el("h2", {}, item.title),
      item.starter && el("p.notice.caution", {}, t("document.starter_about")),
      facts([
        [t("document.status"), tags(item)],
        [t("document.kind"), t(`kind.${item.kind}`)],
        [t("document.file"), [item.file, " ", originalLink(item.url)]],
        [t("document.publisher"), item.publisher],
        [t("document.date"), item.date],
        [t("document.lacks"), item.lacks.map((kind) => t(`lacks.${kind}`)).join(t("separator"))],
      ]),
      removable && el("div.row", {}, button("button.risky", "document.remove", remove))),
    el("div.card.stack.tight", { lang: tagOf(item.language) },
      item.passages.map((passage, index) => passageView(passage, item.passages[index - 1]))),
  ];
}

function passageView(passage, previous) {
  const onclick = () => openSource({ ...passage, passage_id: passage.id, quote: passage.text, note: passage.ocr && t("document.ocr") });
  return [
    passage.section && passage.section !== previous?.section && el("h3", {}, passage.section),
    el("p.passage", {},
      passage.text, " ",
      passage.page && el("button.cite", { type: "button", onclick }, t("source.page", { n: passage.page }))),
  ];
}
