/** Plugs Home Assistant's entities into the engine's ports for conditions. It opens no connection. */
import * as Context from "effect/Context";
import * as Layer from "effect/Layer";
import { Conditions } from "../../engine/conditions.ts";
import { ConditionTerms } from "../../operations/condition-terms.ts";
import { Settings } from "../../settings/settings.ts";
import { EntityStates, SharedEntityStates } from "./entity-states.ts";
import { entityTerms, splitSentence } from "./rule-terms.ts";

export const layerEntityConditions: Layer.Layer<never, never, Settings> = Layer.effectContext(
  Settings.useSync(({ values }) => {
    const states = new EntityStates(() => values.home_assistant_url !== "");
    return Context.make(SharedEntityStates, states).pipe(
      Context.add(Conditions, states),
      Context.add(ConditionTerms, { split: splitSentence, check: entityTerms }),
    );
  }),
);
