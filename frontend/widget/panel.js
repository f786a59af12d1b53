// The launcher and the chat panel, in a shadow root that the shop's styles cannot enter.
import { fill, h, icon } from "../shared/dom.js";
import { Chat } from "./chat.js";
import { Composer } from "./composer.js";
import { choicesView, messageView } from "./messages.js";

const POLL_MS = { open: 2000, closed: 10_000, idle: 60_000 };
const IDLE_AFTER_MS = 3_600_000;
const PHONE = "(max-width: 520px), (max-height: 480px)";
const PROGRESS = {
  input_guard: "Reading your message",
  supervisor: "Reading your message",
  policy_fast_path: "Looking it up",
  planner: "Working out what is needed",
  execution: "Checking with the shop",
  verifier: "Double-checking",
  reconnecting: "Reconnecting",
};
const OPENERS = { suggestions: ["Where is my order?", "Return an item", "Talk to a person"], missing_inputs: [] };
const WAITING = { human: "With the team. Their reply will appear here.", approval: "Waiting for the team's approval." };

class Panel {
  #latest = null;
  #timer = null;

  constructor(server, tenant) {
    this.chat = new Chat(server, tenant, this);
    this.composer = new Composer(this.chat);
    this.log = h("div.log", { role: "log", "aria-label": "Conversation" });
    this.unsent = h("div.log");
    this.status = h("div.status", { role: "status" });
    this.choices = h("div.choices");
    this.announcer = h("span.unseen", { role: "status" });
  }

  draw({ name, color, tools_mode }) {
    const welcome = h(
      "div.welcome",
      h("h3", "How can we help?"),
      h("p", `I'm an automated assistant for ${name}. Ask about an order, a return or a product, or ask for a person.`),
    );
    const ending = h(
      "div.ending",
      { hidden: true },
      h("p", "End this chat? You won't be able to read it again."),
      h("button.primary", { onclick: () => this.#end(ending) }, "End chat"),
      h("button.plain", { onclick: () => this.#ask(ending, false) }, "Keep it"),
    );
    this.restart = h("button.text", { hidden: true, onclick: () => this.#ask(ending, true) }, "New chat");
    this.scroller = h("div.scroller", { tabindex: 0 }, welcome, this.log, this.unsent, this.status, this.choices);
    this.scroller.addEventListener("load", () => this.#scroll(), true);
    new ResizeObserver(() => this.#scroll()).observe(this.scroller);
    this.dialog = h(
      "dialog.panel",
      { "aria-label": `Chat with ${name}`, onclose: () => this.#closed(), onkeydown: (event) => this.#key(event) },
      h(
        "div.top",
        h("span.avatar", { "aria-hidden": "true" }, [...name][0]),
        h("div.title", h("h2", name), h("p", "Automated assistant")),
        this.restart,
        h("button.round", { "aria-label": "Close chat", onclick: () => this.close() }, icon("close")),
      ),
      tools_mode === "mock" && h("p.test", h("strong", "Test mode."), " No real order or payment is changed."),
      ending,
      this.scroller,
      this.composer.element,
    );
    this.launcher = h(
      "button.launcher",
      { "aria-label": `Chat with ${name}`, onclick: () => this.open() },
      icon("chat"),
    );
    const style = { "--brand": color, "--on-brand": readableOn(color) };
    return h("div.widget", { style, lang: "en" }, this.launcher, this.dialog, this.announcer);
  }

  open() {
    if (!this.dialog.open) this.dialog[matchMedia(PHONE).matches ? "showModal" : "show"]();
    this.chat.tab.set({ open: true });
    this.launcher.hidden = true;
    this.#focus();
    this.#noteUnread();
    this.#scroll();
    this.poll();
  }

  close() {
    this.dialog.close();
  }

  send(text, extras) {
    this.chat.send(text, extras);
    this.#focus();
  }

  poll() {
    clearTimeout(this.#timer);
    const idle = Date.now() - new Date(this.#latest?.created_at) > IDLE_AFTER_MS;
    this.#timer = setTimeout(() => this.poll(), POLL_MS[this.dialog.open ? "open" : idle ? "idle" : "closed"]);
    if (!document.hidden) this.chat.sync();
  }

  cleared() {
    this.#latest = null;
    this.restart.hidden = true;
    this.launcher.classList.remove("unread");
    this.composer.clear();
    fill(this.log);
    this.sending();
  }

  arrived(messages) {
    this.#latest = messages.at(-1);
    this.restart.hidden = false;
    this.log.append(...messages.map((message) => messageView(message, this.chat)));
    this.#noteUnread();
    this.sending();
  }

  sending() {
    const { pending, failure, step } = this.chat;
    const latest = pending ? null : (this.#latest ?? OPENERS);
    fill(
      this.unsent,
      pending && messageView({ role: "shopper", text: pending.body.message || "Attachment" }, this.chat),
    );
    fill(this.choices, latest && choicesView(latest, this.send.bind(this), () => this.composer.pick()));
    if (failure) {
      fill(this.status, h("p.failure", failure));
      fill(
        this.choices,
        h("button.chip", { onclick: () => this.chat.deliver() }, "Try again"),
        h("button.chip", { onclick: () => this.chat.discard() }, "Discard"),
      );
    } else if (pending) {
      // The stages pass too quickly to be worth reading aloud.
      fill(
        this.status,
        h("p.working", { "aria-hidden": step !== "reconnecting" && "true" }, PROGRESS[step] ?? "Writing a reply"),
      );
    } else {
      fill(this.status, WAITING[latest?.awaiting] && h("p.waiting", WAITING[latest.awaiting]));
    }
    this.#scroll();
  }

  /** On a touch screen, focusing the box would raise a keyboard over the conversation. */
  #focus() {
    (matchMedia("(pointer: coarse)").matches ? this.scroller : this.composer.box).focus();
  }

  #ask(ending, shown) {
    ending.hidden = !shown;
    (shown ? ending.lastChild : this.composer.box).focus();
  }

  #end(ending) {
    this.#ask(ending, false);
    this.chat.end();
  }

  #key(event) {
    event.stopPropagation(); // a theme's keyboard shortcuts must not fire while the shopper types
    if (event.key === "Escape") this.close();
  }

  #closed() {
    if (this.dialog.open) return;
    this.chat.tab.set({ open: false });
    this.launcher.hidden = false;
    this.launcher.focus();
  }

  #noteUnread() {
    const newest = this.#latest?.id ?? 0;
    if (this.dialog.open && newest) this.chat.browser.set({ seen: newest });
    const unread = newest > (this.chat.browser.get().seen ?? 0);
    this.launcher.classList.toggle("unread", unread);
    this.announcer.textContent = unread ? "There is a new message in the chat." : "";
  }

  #scroll() {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }
}

/** Black or white, whichever has the higher WCAG contrast with a `#rrggbb` colour. */
function readableOn(color) {
  const linear = (channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = color.match(/\w\w/g).map((hex) => linear(parseInt(hex, 16) / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

async function identityOf({ email, expires, signature, identityUrl }) {
  if (!identityUrl) return email && signature ? { email, expires: Number(expires), signature } : null;
  try {
    return (await (await fetch(identityUrl, { cache: "no-store" })).json()).identity ?? null;
  } catch {
    return null; // whoever this is, they are not known to be the last shopper
  }
}

export function mount(script, styles) {
  const panel = new Panel(script.src.replace(/\/widget\.js([?#].*)?$/, ""), script.dataset.tenant);
  const parsed = new Promise((resolve) => (document.body ? resolve() : addEventListener("DOMContentLoaded", resolve)));
  const ready = Promise.all([panel.chat.brand(), identityOf(script.dataset), parsed]).then(
    async ([brand, identity]) => {
      const root = document.body.appendChild(h("deskhand-chat")).attachShadow({ mode: "open" });
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      root.adoptedStyleSheets = [sheet];
      const widget = panel.draw(brand);
      await panel.chat.identify(identity);
      root.append(widget);
      panel.sending();
      panel.chat.resume();
      if (panel.chat.tab.get().open && !matchMedia(PHONE).matches) panel.open();
      else panel.poll();
      for (const event of ["online", "storage", "visibilitychange"]) addEventListener(event, () => panel.poll(), true);
    },
  );
  const advice = `Check data-tenant, and that allowed_origins lists ${location.origin}.`;
  ready.catch((error) => console.error(`Deskhand did not start. ${advice}`, error));
  window.Deskhand = {
    open: () => ready.then(() => panel.open()),
    close: () => ready.then(() => panel.close()),
    send: (text) => window.Deskhand.open().then(() => panel.send(text)),
    identify: (identity) => ready.then(() => panel.chat.identify(identity)),
  };
}
