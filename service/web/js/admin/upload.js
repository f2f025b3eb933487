// Sends files to the library, and follows their progress.

import { access } from "../access.js";
import { call, sendFile } from "../api.js";
import { bullets, button, problem } from "../controls.js";
import { el, fill } from "../dom.js";
import { t, timeOf } from "../language.js";
import { previewView } from "./preview.js";

// Within a key's default rate limit, with room for other requests.
const POLL_MS = 1000;
const ENDINGS = { previewed: "caution", done: "", failed: "danger", interrupted: "danger" };
const COUNTS = ["added", "replaced", "unchanged", "removed", "passages"];

// Both outlive the view, so that files go on being sent while another section is open.
const cards = [];
let queue = Promise.resolve();

// Leaving the page would drop the files that the server doesn't have yet.
addEventListener("beforeunload", (event) => {
  if (cards.some((card) => card.querySelector("form") || (!card.dataset.live && card.querySelector("progress")))) event.preventDefault();
});

export async function uploadView() {
  const { uploads } = await call("admin/uploads");
  const input = el("input", { type: "file", multiple: true, hidden: true, onchange: () => {
    add([...input.files]);
    input.value = "";
  } });
  const drop = el("div.card.drop.stack.tight", {
    ondragover: (event) => hover(event, true),
    ondragleave: (event) => hover(event, false),
    ondrop: (event) => {
      hover(event, false);
      add([...event.dataTransfer.files]);
    },
  }, [
    el("div.row", {}, button("button.primary", "upload.choose", () => input.click()), t("upload.drop"), input),
    el("p.small", {}, t("upload.formats")),
    el("p.small", {}, t("upload.about", { n: access.max_upload_mb })),
  ]);
  const earlier = uploads.filter((upload) => !cards.some((card) => card.dataset.id === upload.id));
  const list = el("div.stack", {}, cards, earlier.map((upload) => {
    const card = cardView(upload.name, upload.created_at);
    follow(card, upload, () => card.isConnected);
    return card;
  }));

  function hover(event, over) {
    event.preventDefault();
    drop.classList.toggle("over", over);
  }

  function add(files) {
    for (const file of files) {
      const card = cardView(file.name, Date.now());
      showProgress(card, "waiting", 0, 0);
      cards.unshift(card);
      list.prepend(card);
      queue = queue.then(() => send(card, file, { preview: true }));
    }
  }

  return [drop, list];
}

function cardView(name, time) {
  return el("article.card.stack.tight", {},
    el("div.row", {}, el("h2", {}, name), el("span.tag", { role: "status" }), el("span.small", {}, timeOf(time))),
    el("div.outcome.stack.tight"));
}

/** Twice for each file: to see how it is read, and then for good. */
async function send(card, file, fields) {
  try {
    if (file.size > access.max_upload_mb * 2 ** 20) throw new Error(t("upload.too_large", { n: access.max_upload_mb }));
    const upload = await sendFile("admin/uploads", file, (done, total) => showProgress(card, "sending", done, total), fields);
    card.dataset.id = upload.id;
    if (!fields.preview) card.dataset.live = true;
    const ended = await follow(card, upload, () => true);
    if (ended?.stage === "previewed") askFirst(card, file, ended);
  } catch (error) {
    showStage(card, "failed", problem(error.message));
  }
}

function askFirst(card, file, upload) {
  const confirm = (details) => {
    showProgress(card, "waiting", 0, 0);
    queue = queue.then(() => send(card, file, details));
  };
  const discard = () => {
    cards.splice(cards.indexOf(card), 1);
    card.remove();
  };
  showStage(card, upload.stage, [outcomeView(upload), previewView(upload.files, confirm, discard)]);
}

async function follow(card, upload, isWatched) {
  while (!(upload.stage in ENDINGS)) {
    showProgress(card, upload.stage, upload.done, upload.total);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (!isWatched()) return;
    try {
      upload = await call(`admin/uploads/${upload.id}`);
    } catch (error) {
      // The server carries on, so a passing fault is waited out.
      if ([401, 403, 404].includes(error.status)) return showStage(card, upload.stage, problem(error.message));
    }
  }
  showStage(card, upload.stage, outcomeView(upload));
  return upload;
}

function showProgress(card, stage, done, total) {
  const measure = done > 0 && { max: total, value: done };
  showStage(card, stage, el("progress", { "aria-label": t(`stage.${stage}`), ...measure }));
}

function showStage(card, stage, content) {
  const tag = card.querySelector(".tag");
  // Written only when it changes, since a screen reader reads it out each time.
  if (tag.textContent !== t(`stage.${stage}`)) tag.textContent = t(`stage.${stage}`);
  tag.className = `tag ${ENDINGS[stage] ?? ""}`;
  fill(card.querySelector(".outcome"), content);
}

function outcomeView({ stage, files, error }) {
  const counts = Object.fromEntries(COUNTS.map((key) => [key, files.reduce((sum, file) => sum + file[key], 0)]));
  const lines = (key) => files.flatMap((file) => [file[key] ?? []].flat().map((line) =>
    (files.length > 1 ? `${file.file}: ${line}` : line)));
  const listed = (tone, key, ...more) => lines(key).length &&
    el(`div.notice.${tone}`, {}, el("h3", {}, t(`upload.${key}`)), bullets(lines(key)), more);
  return [
    stage === "interrupted" && el("p", {}, t("upload.interrupted")),
    error && el("p.notice.danger", {}, error),
    COUNTS.some((key) => counts[key]) && el("p", {}, t(stage === "previewed" ? "preview.counts" : "upload.counts", counts)),
    listed("danger", "error"),
    listed("caution", "warnings"),
    listed("caution", "flags", stage !== "previewed" && el("a", { href: "#admin/flags" }, t("admin.flags"))),
    listed("", "changes"),
  ];
}
