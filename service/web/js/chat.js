// The chat: what was said so far, and the box to write in.

import { access, askForKey, audienceChoice } from "./access.js";
import { button, confirmFirst, form, problem, tick } from "./controls.js";
import * as conversation from "./conversation.js";
import { el, fill } from "./dom.js";
import { handoverView } from "./handover.js";
import { t } from "./language.js";
import { recordView } from "./record.js";
import { replyView, saidView, staffReplyView } from "./reply.js";
import { welcomeView } from "./welcome.js";

export function chatView() {
  const { control, audience } = audienceChoice("chat.professional");
  const log = el("div.log.stack", { role: "log", "aria-labelledby": "chat-title" });
  const status = el("div");
  const box = el("textarea", { id: "message", rows: 1, enterkeyhint: "send", onkeydown: sendOnEnter });
  const sendButton = el("button.primary", { say: "chat.send" });
  const lasting = el("input", { type: "checkbox", checked: conversation.isRemembered() });
  lasting.addEventListener("change", () => conversation.remember(lasting.checked));
  const actions = el("div.actions.row", { hidden: true },
    access.stores && el("a.button.plain", { href: "#summary", say: "section.summary" }),
    access.desk && button("button.plain", "handover.offer", () => handover.offer()),
    button("button.plain", "chat.new", startAfresh),
    button("button.plain", "chat.erase", () =>
      confirmFirst("chat.erase", t("chat.erase_question"), () => conversation.erase().then(startAfresh))),
    access.stores && el("span.small", {}, tick("chat.remember", lasting)));
  const welcome = welcomeView(send);
  const record = recordView();
  const handover = handoverView((reply) => log.appendChild(staffReplyView(reply)).scrollIntoView({ block: "nearest" }));
  const disclaimers = new Set();
  let busy = false;

  function setBusy(now) {
    busy = now;
    sendButton.ariaDisabled = String(now);
  }

  function sendOnEnter(event) {
    // Enter also picks a word in a Chinese input method; Safari tells that only by the code 229.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    sendTyped();
  }

  function sendTyped() {
    const text = box.value.trim();
    if (busy || !text) return;
    box.value = "";
    send(text);
  }

  function startAfresh() {
    if (busy) return;
    conversation.leave();
    handover.clear();
    record.clear();
    disclaimers.clear();
    fill(log);
    fill(status);
    showStarted(false);
    box.focus();
  }

  function showStarted(started) {
    welcome.hidden = started;
    actions.hidden = !started;
  }

  /** Only the latest reply can be answered, or handed over, with a button. */
  function addReply(reply, helpful) {
    for (const options of log.querySelectorAll(".options")) options.remove();
    const isRepeat = disclaimers.has(reply.disclaimer);
    disclaimers.add(reply.disclaimer);
    return log.appendChild(replyView(reply, {
      onOption: send,
      offer: access.desk && reply.can_hand_over && el("div.options.row", {}, button("button", "handover.offer", handover.offer)),
      marks: access.stores && reply.outcome !== "follow_up" && marksView(reply, helpful),
      isRepeat,
    }));
  }

  async function send(text) {
    if (busy) return;
    setBusy(true);
    const byButton = document.activeElement !== box;
    const said = log.appendChild(saidView(text));
    showStarted(true);
    fill(status, el("p.quiet", { role: "status", say: "chat.waiting" }));
    status.scrollIntoView({ block: "nearest" });
    try {
      const reply = await conversation.tell(text, audience());
      const shown = addReply(reply);
      fill(status);
      record.refresh();
      if (access.desk && reply.outcome === "emergency") handover.start();
      // An emergency also takes the focus, which puts a phone's keyboard away.
      if (byButton || reply.outcome === "emergency") shown.focus({ preventScroll: true });
      (said.offsetHeight < innerHeight / 6 ? said : shown).scrollIntoView();
    } catch (error) {
      said.remove();
      showStarted(log.hasChildNodes());
      box.value = `${text}\n${box.value}`.trim();
      const cause = error.status === 413 ? t("chat.too_long", { n: access.max_message_chars }) : error.message;
      fill(status, problem(`${t("chat.unanswered")} ${cause}`, t("call_if_urgent")));
      status.scrollIntoView({ block: "nearest" });
      if (error.status === 401) askForKey();
    }
    setBusy(false);
  }

  /** A message can be sent meanwhile, since it may be an emergency and the database may be slow. */
  async function restore() {
    try {
      const { turns, staff_replies: replies } = await conversation.earlierTurns();
      const saidMeanwhile = [...log.children];
      for (const item of [...turns, ...replies].sort((a, b) => new Date(a.created_at) - new Date(b.created_at))) {
        log.append(item.reply ? saidView(item.message) : staffReplyView(item));
        if (item.reply) addReply(item.reply, item.helpful);
      }
      log.append(...saidMeanwhile);
      if (turns.length) record.refresh();
      if (turns.length && access.desk) handover.start(replies.length);
      showStarted(log.hasChildNodes());
      log.lastChild?.scrollIntoView();
    } catch (error) {
      showStarted(true);
      fill(status, problem(`${t("chat.not_restored")} ${error.message}`));
    }
  }

  setBusy(false);
  restore();
  return el("section.view.chat.stack", {},
    el("h1.unseen", { id: "chat-title", say: "section.chat" }),
    welcome, log, status, handover.view, record.view, actions,
    form("form.composer.stack.tight", sendTyped,
      el("label.small", { for: box.id, say: "chat.message" }),
      el("div.entry", {}, box, sendButton),
      el("div.row.apart.small", {}, el("span", { say: "call_if_urgent" }), control)));
}

function marksView(reply, helpful) {
  const fault = el("span", { role: "status" });
  const choices = [true, false].map((value) =>
    button("button.plain", value ? "chat.helpful" : "chat.unhelpful", () =>
      conversation.mark(reply, value).then(() => show(value), (error) => fill(fault, error.message))));

  function show(value) {
    choices[0].ariaPressed = value === true;
    choices[1].ariaPressed = value === false;
    fill(fault);
  }

  show(helpful);
  return el("div.marks", {}, choices, fault);
}
