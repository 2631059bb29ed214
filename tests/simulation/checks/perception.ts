import type { Check } from "./check.ts";

/** Perception gets no frame that has been released, and is not said to have failed before it has. */
export const perceptionIsSound: Check = ({ perceptionSpells }, { embeddings, arrivals }, expect) => {
  for (const { at, fault } of embeddings)
    expect(fault !== "released", at, "Perception was given a frame that had been released.");
  const outages = perceptionSpells.filter(({ kind }) => kind === "out");
  for (const { at, person, envelope } of arrivals)
    if (envelope.message.type === "notice" && envelope.message.message.includes("colours alone"))
      expect(
        outages.some(({ from }) => from <= at),
        at,
        `${person} was wrongly told that perception had failed.`,
      );
};
