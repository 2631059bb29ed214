import { expect, test } from "vitest";
import { ActivityTracker } from "./activity.ts";
import { loopbackEndpoint, readOptions } from "./options.ts";
import { DEFAULT_POLICY } from "./policy.ts";

const HOUR = 3_600_000;

function ledgerOf(pages: Record<string, string>) {
  let nowMs = 0;
  const clock = { wallMs: () => nowMs, monotonicMs: () => nowMs, every: () => () => {} };
  const activity = new ActivityTracker(clock, DEFAULT_POLICY);
  activity.isObserving = true;
  for (const [id, url] of Object.entries(pages)) {
    activity.see(id, url, id === "private" ? id : "");
    activity.setObserved(id, true);
  }
  const dueAfter = (ms: number) => {
    for (const endMs = nowMs + ms; nowMs < endMs; activity.now()) nowMs = Math.min(endMs, nowMs + 60_000);
    return activity.pages.flatMap(({ id }) => (activity.reasonToClose(id) ? [id] : []));
  };
  return { activity, dueAfter };
}

test("a new winner restarts the losers' time, and the winner's own use does not", () => {
  const { activity, dueAfter } = ledgerOf({ a: "http://x/", b: "http://x/", c: "http://x/" });
  dueAfter(HOUR);
  activity.use("b");
  dueAfter(HOUR);
  activity.use("b");
  expect(dueAfter(HOUR - 1)).toEqual([]);
  expect(dueAfter(1)).toEqual(["a", "c"]);
  activity.forget("b");
  expect(dueAfter(0)).toEqual([]);
});

test("a query, a fragment or another browser context makes another page, and only about:blank is blank", () => {
  const { dueAfter } = ledgerOf({
    plain: "http://x/",
    query: "http://x/?a",
    fragment: "http://x/#a",
    private: "http://x/",
    blank: "about:blank",
    marked: "about:blank#a",
  });
  expect(dueAfter(6 * HOUR - 1)).toEqual([]);
  expect(dueAfter(1)).toEqual(["plain", "query", "fragment", "private", "marked"]);
});

test("the last page stays, and so does one whose input went unseen", () => {
  const { activity, dueAfter } = ledgerOf({ a: "http://a/", b: "http://b/" });
  activity.setObserved("b", false);
  expect(dueAfter(7 * HOUR)).toEqual(["a"]);
  expect(activity.reasonToClose("a", [{ id: "b" }])).toBeUndefined();
  activity.setObserved("b", true);
  expect(dueAfter(6 * HOUR - 1)).toEqual(["a"]);
  expect(JSON.stringify(activity.pages)).not.toContain("http");
});

test("the list of gaps is bounded", () => {
  const { activity } = ledgerOf({});
  for (let count = 0; count < 50; count++) activity.gap("unattributed");
  expect(activity.gaps).toHaveLength(20);
});

test("the upstream is read as people type it, and must name a port on this machine", () => {
  for (const typed of [
    "4000",
    " 127.0.0.1:4000 ",
    "HTTP://127.0.0.1:4000/json/version",
    "ws://127.0.0.1:4000/devtools/browser/a-b",
  ])
    expect(loopbackEndpoint(typed)).toEqual({ host: "127.0.0.1", port: 4000 });
  expect(loopbackEndpoint("http://[::1]:4000/")).toEqual({ host: "::1", port: 4000 });
  for (const typed of [
    undefined,
    "",
    "localhost",
    "http://127.0.0.1",
    "0",
    "70000",
    "a.test:4000",
    "127.0.0.1.a.test:4000",
    "http://127.0.0.1:4000@a.test",
  ])
    expect(loopbackEndpoint(typed)).toBeUndefined();
});

test.each([
  [{ idleHours: 0 }, /idleHours/],
  [{ blankMinutes: Number.NaN }, /blankMinutes/],
  [{ duplicateHours: Number.POSITIVE_INFINITY }, /duplicateHours/],
  [{ closeUnsaved: "no" }, /closeUnsaved/],
  [{ idle_hours: 9 }, /no option "idle_hours"/],
  [{ port: 4000 }, /is the browser's/],
])("%o is refused", (options, message) => {
  expect(() => readOptions({ upstream: "4000", ...(options as object) })).toThrow(message);
});
