// The drug table, one drug at a time.

import { call } from "../api.js";
import { bullets, button, field, form, load, table } from "../controls.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { citeButtons } from "../prose.js";
import { correctionsView, correctRow } from "./corrections.js";

export function drugsView() {
  const name = el("input", { type: "search", required: true, maxlength: 200 });
  const result = el("div.stack", { tabindex: -1 });
  // A slash, as in a compound's name, would end the path.
  const find = () => load(result, () => drugView(name.value.replaceAll("/", " ").trim(), refresh)).focus();
  const inForce = el("div");
  const list = () => load(inForce, () => correctionsView(refresh));

  function refresh() {
    list();
    if (name.value.trim()) find();
  }

  return [
    el("p.quiet", {}, t("drugs.about")),
    form("form.fields", find, field("drugs.name", name), el("button", {}, t("search"))),
    result,
    list(),
  ];
}

async function drugView(name, onChange) {
  try {
    const drug = await call(`drugs/${encodeURIComponent(name)}`);
    return [
      drug.notes.map((note) => el("p.notice.caution", {}, note)),
      drug.products.map((product) => productView(product, drug, onChange)),
    ];
  } catch (error) {
    if (error.status !== 404) throw error;
    return el("p.card", {}, t("drugs.none", { name }));
  }
}

function productView(product, drug, onChange) {
  const contents = product.ingredients.map((part) => [part.name, part.strengths.join(" / ")].join(" ").trim());
  const about = [product.brand, ...contents, product.form, product.route, product.approval, product.date, product.file];
  const headings = ["kind", "summary", "population", "quote"].map((key) => t(`row.${key}`));
  const quoteOf = (row) => row.citations.map((n) => drug.citations.find((one) => one.n === n).quote).join(" ");
  return el("article.card.stack.tight", {},
    el("h2", {}, el("a", { href: `#admin/documents/${product.document_id}` }, product.name)),
    el("p.small", {}, about.filter(Boolean).join(" · ")),
    el("div.small", {}, bullets(product.notes)),
    product.rows.length && table(headings, product.rows.map((row) => [
      t(`row.${row.kind}`),
      [row.summary, row.correction && el("p.small", {}, t("row.corrected", { reason: row.correction })),
        row.kind !== "directions" && [" ", button("button.plain", "correct.open", () => correctRow(product, row, quoteOf(row), onChange))]],
      [row.population, row.route].filter(Boolean).join(" · "),
      [`${quoteOf(row)} `, citeButtons(row.citations, drug)],
    ])));
}
