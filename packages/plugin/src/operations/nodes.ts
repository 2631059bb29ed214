/** Inviting, listing and removing a hub's machines, and joining or leaving a hub. No agent, chat or pane inside Hermes may. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { HOUR_MS, HubLead } from "../base/clocks.ts";
import { badInput, notFound } from "../base/errors.ts";
import { didYouMean } from "../base/text/nearest.ts";
import { quoted } from "../base/text/plain.ts";
import { straightened, unquoted } from "../base/text/typed.ts";
import { MOST_OFFERS } from "../domain/node.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { isOnDisk, spellingOf } from "../services/source/spec.ts";
import { checkStorable } from "../services/source/storable.ts";
import { Settings } from "../settings/settings.ts";
import { isHub } from "../settings/table.ts";
import { read, write } from "../store/database.ts";
import { forgetHub } from "../store/hub.ts";
import { deletePeer, listOpenInvitations } from "../store/invitations.ts";
import { findNode, listNodes } from "../store/nodes.ts";
import { offersOf } from "../store/offers.ts";
import { finishPurges } from "../store/purges.ts";
import { onlyOwner } from "./caller.ts";
import * as Field from "./fields.ts";
import { joining } from "./joining.ts";
import { takeUpEdits } from "./live-settings.ts";
import { operation } from "./operation.ts";
import { draft, save } from "./setup/drafts.ts";

const INVITATION_MS = HOUR_MS;
const BECOME_HUB = "sentinel config set hub_listen 0.0.0.0:7422";

const name = Field.text("The machine's name on the hub.", 64);
const nameIn = (typed: string): string => unquoted(straightened(typed).trim()).toLowerCase();
const utcOf = (ms: number): string => new Date(ms).toISOString();

const nodes = operation(
  "List a hub's nodes, workers and open invitations, or say which hub this machine has joined.",
  {},
  Effect.fnUntraced(function* (_, caller) {
    yield* onlyOwner(caller);
    const { values } = yield* Settings;
    const nowMs = yield* Clock.currentTimeMillis;
    const member = values.hub_url
      ? yield* Effect.result(Effect.flatMap(joining, (steps) => steps.member))
      : undefined;
    const link =
      values.hub_url || isHub(values)
        ? yield* Effect.result(Effect.flatMap(joining, ({ isUp }) => isUp))
        : undefined;
    const attached = (yield* Scheduler).nodes();
    const joined = member?._tag === "Success" ? member.success : { name: null, role: null };
    return {
      is_hub: isHub(values),
      nodes: (yield* read(listNodes)).map((node) => ({
        ...{ name: node.name, role: node.role, version: node.version || null },
        online: attached?.isOnline(node.name) ?? false,
        offers: offersOf(node).map(({ label }) => `${node.name}/${label}`),
        last_heard_utc: node.heard_ms === null ? null : utcOf(node.heard_ms),
      })),
      invitations: (yield* read((store) => listOpenInvitations(store, nowMs))).map(
        ({ name, role, expires_ms }) => ({
          ...{ name, role, expires_utc: utcOf(expires_ms) },
        }),
      ),
      joined: member ? { ...joined, hub_url: values.hub_url, offers: values.node_offers } : null,
      trouble:
        [member, link].flatMap((each) => (each?._tag === "Failure" ? each.failure.message : []))[0] ?? null,
    };
  }),
);

const invite_node = operation(
  "Make an invitation with which one machine can join this hub, within an hour.",
  { name, worker: Field.flag("The machine is to judge for the hub, and offers no source.") },
  Effect.fnUntraced(function* ({ name: typed, worker }, caller) {
    yield* onlyOwner(caller);
    yield* takeUpEdits;
    const [{ values }, name, role] = [yield* Settings, nameIn(typed), worker ? "worker" : "node"] as const;
    if (name === "hub") return yield* badInput('"hub" is the name of the hub itself. Choose another.');
    if (!/^[a-z][a-z\d-]{0,31}$/.test(name))
      return yield* badInput(
        `${quoted(typed)} cannot name a machine. Use up to 32 letters from a to z, digits and hyphens, starting with a letter.`,
      );
    if (values.hub_url)
      return yield* badInput("This machine has joined a hub, so it cannot be one. Run this on that hub.");
    if (!isHub(values))
      return yield* badInput(`This machine is not a hub. To make it one, run \`${BECOME_HUB}\`.`);
    const earlier = yield* read((store) => findNode(store, name));
    if (earlier && earlier.role !== role)
      return yield* badInput(
        `"${name}" is a ${earlier.role} already. Choose another name, or remove it first.`,
      );
    const expiresMs = (yield* Clock.currentTimeMillis) + INVITATION_MS;
    const made = yield* (yield* joining).invite({ name, role }, expiresMs);
    return {
      ...{ ...made, name, role, expires_utc: utcOf(expiresMs) },
      replaces: earlier !== undefined,
      engine_running: (yield* Scheduler).sinceMs !== undefined,
    };
  }),
);

const remove_node = operation(
  "Remove a node or a worker from this hub, or withdraw its invitation.",
  { name },
  Effect.fnUntraced(function* ({ name: typed }, caller) {
    yield* onlyOwner(caller);
    const [{ values }, name] = [yield* Settings, nameIn(typed)];
    const key = yield* write((store) => deletePeer(store, name));
    if (key === undefined) {
      const names = (yield* read(listNodes)).map((node) => node.name);
      return yield* notFound(
        `No machine is called ${quoted(name)}.${didYouMean(name, names) || " `sentinel nodes` lists them."}`,
      );
    }
    if (isHub(values)) yield* (yield* joining).admit;
    yield* (yield* Scheduler).refresh;
    const done = key === null ? `The invitation for ${name} is withdrawn.` : `${name} is removed.`;
    yield* Effect.logInfo(done);
    const revoking =
      key && values.hub_cluster
        ? ` The hub no longer hears it, but your cluster lets it connect until you run \`nsc revocations add-user --user-public-key ${key}\` and \`nsc push\`.`
        : "";
    return { name, message: done + revoking };
  }, Effect.uninterruptible),
);

/** As typed, since the hub knows it by that too, unless that would mean something else in another folder or on another day. */
const offerOf = Effect.fnUntraced(function* (typed: string) {
  const { spec } = yield* (yield* joining).offerOf(typed);
  yield* checkStorable(spec);
  const isFixed = isOnDisk(spec) ? typed.includes(spec.path) : !/^\W*(default)?\W*$/i.test(typed);
  return isFixed ? typed.trim() : spellingOf(spec);
});

const hubSettings = (hubUrl: string | undefined, offers: ReadonlyArray<string>) =>
  draft({
    changes: [
      { name: "hub_url", value: hubUrl },
      { name: "node_offers", value: offers.length > 0 ? offers : undefined },
    ],
  });

const join_hub = operation(
  "Join the hub that made an invitation, and offer it sources of this machine.",
  {
    invite: Field.text("The invitation.", 100_000),
    offers: Schema.optional(
      Schema.Array(Field.text("A source that the hub may use.", 2048)).check(Schema.isMaxLength(MOST_OFFERS)),
    ),
    role: Schema.optional(
      Schema.Literals(["node", "worker"]).annotate({ description: "Refuse any other invitation." }),
    ),
  },
  Effect.fnUntraced(function* ({ invite, offers: typed = [], role: wanted }, caller) {
    yield* onlyOwner(caller);
    yield* takeUpEdits;
    const { values } = yield* Settings;
    const { name, role, addresses, standing, accept } = yield* (yield* joining).read(invite);
    if (isHub(values))
      return yield* badInput(
        "This data folder is a hub, so it cannot join one. Run this on the other machine, or give SENTINEL_HOME another folder.",
      );
    if (values.hub_url && standing === "other")
      return yield* badInput(
        `This machine has joined the hub at ${values.hub_url}. Run \`sentinel leave\` first.`,
      );
    if (wanted && wanted !== role)
      return yield* badInput(
        `That invitation is for a ${role}. On the hub, run \`sentinel nodes invite NAME${wanted === "worker" ? " --worker" : ""}\`.`,
      );
    if (role === "worker" && typed.length > 0)
      return yield* badInput("That invitation is for a worker, which offers no source. Leave --offer out.");
    if (role === "node" && typed.length === 0)
      return yield* badInput(
        "The hub may use only the sources that you offer. Choose one, as with --offer camera:0.",
      );
    const offers = [...new Set(yield* Effect.forEach(typed, offerOf))];
    // Before the invitation is spent, in case the settings cannot be changed.
    yield* hubSettings(addresses.join(","), offers);
    const offered = yield* Effect.forEach(offers, (yield* joining).offerOf);
    const hub_url = yield* accept(offered.map(({ label, typed }) => ({ label, typed })));
    if (standing === "other") yield* forgetAssignments;
    yield* save(yield* hubSettings(hub_url, offers));
    const engine_running = (yield* Scheduler).sinceMs !== undefined;
    return {
      name,
      role,
      hub_url,
      offers,
      engine_running,
      message: `Joined the hub at ${hub_url} as "${name}".`,
    };
  }),
);

const forgetAssignments = Effect.gen(function* () {
  yield* write(forgetHub);
  (yield* HubLead).ms = 0;
  yield* (yield* Scheduler).refresh;
  yield* finishPurges;
});

const leave_hub = operation(
  "Leave the hub that this machine has joined, and delete the rules that it assigned.",
  {},
  Effect.fnUntraced(function* (_, caller) {
    yield* onlyOwner(caller);
    yield* takeUpEdits;
    const { hub_url } = (yield* Settings).values;
    if (hub_url) yield* save(yield* hubSettings(undefined, []));
    const left = (yield* (yield* joining).forget) || hub_url !== "";
    yield* forgetAssignments;
    const message = left
      ? "This machine has left its hub. The hub reports it as silent until you remove it there."
      : "This machine has joined no hub.";
    return { left, message };
  }, Effect.uninterruptible),
);

export const NODE_OPERATIONS = { nodes, invite_node, remove_node, join_hub, leave_hub };
