import { component, h, useLayoutEffect } from "../../shared/view.js";
import { Api } from "../api.js";
import { caseView } from "../case.js";
import { amountOf, itemBadges } from "../decisions.js";
import { capitalised, channelName, conversationOf, count, label, plural, when } from "../format.js";
import { keptView } from "../kept.js";
import { backLink, badge, empty, heading, moreButton, time, warning } from "../parts.js";
import { POLL_MS, SLOW_POLL_MS, keep, useKept, useLoad, usePaged } from "../state.js";

const CASES = { path: "/inbox", view: itemView, about: "Approvals and handoffs appear here as they come in." };
const KEPT = { path: "/kept", view: keptView };
/** A tab that is `rare` shows only while it has something in it. */
const KINDS = {
  "": { ...CASES, name: "All" },
  approvals: { ...CASES, name: "Approvals" },
  handoffs: { ...CASES, name: "Handoffs" },
  returns: { ...CASES, name: "Returns" },
  rejected: { ...CASES, name: "Rejected", rare: true },
  drafts: { path: "/drafts", view: draftView, name: "Drafts", rare: true, about: "No reply waits to be sent." },
  kept: {
    ...KEPT,
    name: "Unanswered",
    rare: true,
    about: "Mail that is unreadable, or no support request, waits here.",
  },
  automated: { ...KEPT, name: "Automated", rare: true, about: "Bounces, list mail and away notices are kept here." },
};

export const inboxPage = component((page) => {
  const kind = Object.hasOwn(KINDS, page.query.kind) ? page.query.kind : "";
  const { path, view, about } = KINDS[kind];
  const query = path === CASES.path ? { kind } : { automated: kind === "automated" };
  const [list, reload, showMore] = usePaged(page, path, query, POLL_MS);
  const loadCounts = async () => {
    const [inbox, channels] = await Promise.all([page.api.get("/inbox", { limit: 1 }), page.api.get("/channels")]);
    keep(`unread ${page.tenant.id}`, inbox.unread);
    keep(`counts ${page.tenant.id}`, { ...inbox.totals, ...channels });
  };
  const [, recount] = useLoad(page.tenant.id, loadCounts, POLL_MS, true);
  const [counts] = useKept(`counts ${page.tenant.id}`, { items: [] });
  const refresh = () => Promise.all([reload(), recount()]);
  useLayoutEffect(() => {
    for (const chosen of document.querySelectorAll(".queue [aria-current]")) centre(chosen);
  }, [page, Boolean(list), counts.items.length]);
  const elsewhere = kind === "" ? elsewhereView(page, counts) : [];
  const queue = h(
    "div.card.flush.queue",
    h("nav.tabs", { "aria-label": "Kinds" }, tabsView(page, kind, counts)),
    h(
      "ul.rows",
      { key: kind },
      elsewhere,
      list?.items.map((item) => h("li", { key: item.id }, view(page, item, refresh))),
    ),
    list && !list.items.length && !elsewhere.length && empty("check", "All clear", about),
    list && moreButton(list, showMore),
  );
  const back = backLink(page.link("inbox", null, page.query), "Inbox");
  return h(
    page.id ? "div.stack.inbox.opened" : "div.stack.inbox",
    heading(
      "Inbox",
      "What needs a person: safety and legal first, then verified shoppers, then guests.",
      counts.items.map(channelBadge),
    ),
    troublesView(page, counts.items),
    h("div.panes", queue, page.id && h("div.stack", back, caseView(page, refresh))),
  );
});

/** Scrolls only the list or the tabs that hold it, and only if it is out of their sight. */
function centre(chosen) {
  const box = chosen.closest(".rows, .tabs");
  const [inner, outer] = [chosen.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.bottom > outer.bottom || inner.top < outer.top) box.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.right > outer.right) box.scrollLeft += inner.left - outer.left - outer.width / 2;
}

function channelBadge({ name, ok, mode, send_intents }) {
  const how = mode === "draft" ? "replies are drafts" : send_intents ? "some replies are drafts" : "replies are sent";
  return badge(`${channelName(name)}: ${ok ? how : "failing"}`, ok ? "good" : "bad");
}

const troublesView = component((page, channels) => {
  const load = () => Promise.all([page.api.get("/deliveries"), new Api().get("/me")]);
  const [[deliveries, me] = []] = useLoad(page.tenant.id, load, SLOW_POLL_MS, true);
  const letters = deliveries?.items.filter(({ error }) => error) ?? [];
  const outage = ({ name, error, failing_since, waiting, unsent }) =>
    warning(
      h("strong", `${channelName(name)} has been failing since ${when(failing_since)}. `),
      `${capitalised(error).replace(/\.$/, "")}. Deskhand keeps trying.`,
      waiting + unsent > 0 && ` Held up: ${plural(waiting + unsent, "message")}.`,
    );
  return [
    channels.filter(({ ok }) => !ok).map(outage),
    letters.length > 0 &&
      warning(`${plural(letters.length, "message")} by mail or alert did not go out. The latest: ${letters[0].error}`),
    me?.failing_models.map((what) => warning(`The chat model is failing: ${what}.`)),
  ];
});

function tabsView(page, chosen, counts) {
  const { approvals, handoffs, returns, drafts, kept, items: channels } = counts;
  const sizes = { ...counts, "": approvals + handoffs + returns + drafts + kept };
  const isShown = ([kind, { rare, path }]) =>
    !rare || sizes[kind] || kind === chosen || (path !== CASES.path && channels.length && !page.id);
  const tab = ([kind, { name, path }]) =>
    h(
      "a",
      {
        key: kind,
        href: page.link("inbox", path !== KEPT.path && page.id, { kind }),
        "aria-current": kind === chosen && "true",
      },
      name,
      h("span.small", sizes[kind] > 0 && count(sizes[kind])),
    );
  return Object.entries(KINDS).filter(isShown).map(tab);
}

/** Drafts and kept messages have lists of their own, which "All" leads to. */
function elsewhereView(page, { drafts, kept }) {
  const row = (kind, words) =>
    h("li", h("a.entry.lead", { href: page.link("inbox", null, { kind }) }, h("strong.grow", words)));
  return [
    drafts && row("drafts", `${plural(drafts, "draft")} to check`),
    kept && row("kept", `${plural(kept, "message")} left unanswered`),
  ].filter(Boolean);
}

function entryView(page, item, title, who, badges) {
  const id = conversationOf(item);
  return h(
    item.unread ? "a.entry.unread" : "a.entry",
    { href: page.link("inbox", id, page.query), "aria-current": id === page.id && "true" },
    h("div.grow", h("strong", item.unread && h("span.unseen", "Unread: "), title), h("p.muted.clip", who)),
    h("div.row", badges, item.channel && badge(channelName(item.channel)), time(item.created_at)),
  );
}

function itemView(page, item) {
  const details = [amountOf(item, page), item.order].filter(Boolean).map((text) => [" · ", h("span.unbroken", text)]);
  const title = item.action ? [label(item.action), details] : capitalised(item.why);
  const who = item.customer ?? item.email ?? "Guest";
  return entryView(page, item, title, who, itemBadges(item));
}

function draftView(page, draft) {
  const { subject, intent, to } = draft;
  return entryView(page, draft, subject || label(intent), to ?? "Guest", badge(label(intent), "info"));
}
