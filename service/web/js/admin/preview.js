// How an uploaded file was read, shown before it goes live.

import { bullets, button, facts, field, form } from "../controls.js";
import { el } from "../dom.js";
import { t, tagOf } from "../language.js";

/** `confirm` gets the title and date that were changed. */
export function previewView(files, confirm, discard) {
  const documents = files.flatMap((file) => file.documents);
  const [first] = documents;
  // A table's rows name themselves, and may each have a date.
  const isOne = documents.length === 1 && files.length === 1;
  const title = el("input", { value: first.title, maxlength: 300, required: true });
  const date = el("input", { value: isOne ? first.date : "", pattern: "\\d{4}(-\\d\\d){0,2}", placeholder: "2024-05-17" });
  const changed = (input) => input.value.trim() !== input.defaultValue && input.value.trim();
  const send = () => confirm({ title: changed(title), date: changed(date) });
  return [
    el("p", {}, t("preview.about")),
    documents.map((item) => documentView(item, isOne)),
    form("form.stack.tight", send,
      el("div.fields", {}, isOne && !first.is_row && field("document.title", title), field("document.date", date)),
      el("div.row", {}, el("button.primary", {}, t("preview.confirm")), button("button", "preview.discard", discard))),
  ];
}

function documentView(item, open) {
  return el("details", { open },
    el("summary", {}, item.title),
    el("div.stack.tight", {},
      facts([
        [t("document.kind"), t(`kind.${item.kind}`)],
        [t("document.date"), item.date],
        [t("document.publisher"), item.publisher],
      ]),
      item.held.length && el("div.notice.caution", {}, el("h3", {}, t("preview.held")), bullets(item.held)),
      el("div.stack.tight", { lang: tagOf(item.language) }, item.sections.map((section) => [
        section.heading && el("h3", {}, section.heading),
        section.kind === "references" && el("p.small", {}, t("preview.no_evidence")),
        el("p.passage", {}, section.text),
      ]))));
}
