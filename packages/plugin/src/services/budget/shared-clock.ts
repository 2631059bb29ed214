import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { clockAhead, HubLead, MIN_STEP_MS, SteadyClock } from "../../base/clocks.ts";
import { orLogAnd } from "../../base/log.ts";
import { saveWallLead, wallLead } from "../../store/clock.ts";
import { Database } from "../../store/database.ts";
import { hubLead } from "../../store/hub.ts";

/**
 * Gives all processes on a data folder the same steady clock. Each reading also stores any step of the wall clock,
 * which the next process would otherwise mistake for elapsed time.
 */
const layerSteadyClock = Layer.effect(
  SteadyClock,
  Effect.gen(function* () {
    const [database, own] = [yield* Database, yield* SteadyClock];
    let savedLead = yield* database.read(wallLead).pipe(orLogAnd("The clock's offset could not be read.", 0));
    const offset = (yield* Clock.currentTimeMillis) - savedLead - (yield* own);
    const save = (lead: number) =>
      database
        .write((store) => saveWallLead(store, lead))
        .pipe(Effect.as(true), orLogAnd("A step of the wall clock could not be recorded.", false));
    const now = Effect.gen(function* () {
      const steadyMs = (yield* own) + offset;
      const lead = (yield* Clock.currentTimeMillis) - steadyMs;
      const hasStepped = Math.abs(lead - savedLead) >= MIN_STEP_MS;
      if (hasStepped && (yield* save(lead))) savedLead = lead;
      return steadyMs;
    });
    yield* Effect.addFinalizer(() => now);
    return now;
  }),
);

/** A node keeps its hub's time, so that schedules, events and the conditions of other machines agree. */
const layerHubTime = Layer.effectContext(
  Effect.gen(function* () {
    const lead = {
      ms: yield* (yield* Database).read(hubLead).pipe(orLogAnd("The hub's time could not be read.", 0)),
    };
    return Context.make(HubLead, lead).pipe(Context.add(Clock.Clock, clockAhead(yield* Clock.Clock, lead)));
  }),
);

export const layerSharedClock: Layer.Layer<never, never, Database> = Layer.provideMerge(
  layerSteadyClock,
  layerHubTime,
);
