/** The ways in which "OpenAI-compatible" servers differ, learned from their refusals. Pure. */
import type { Dialect } from "../../../settings/providers.ts";

export const STANDARD: Dialect = {
  schema: true,
  manyImages: true,
  temperature: true,
  tokenField: "max_tokens",
  tokenFactor: 1,
  mostTokenFactor: 16,
};

export const withMoreTokens = (dialect: Dialect): Dialect => ({
  ...dialect,
  tokenFactor: Math.min(dialect.mostTokenFactor, dialect.tokenFactor * 4),
});

function withFewerTokens(dialect: Dialect): Dialect | undefined {
  const tokenFactor = dialect.tokenFactor / 2;
  return tokenFactor < 1 ? undefined : { ...dialect, tokenFactor, mostTokenFactor: tokenFactor };
}

/** OpenAI may report a reply that was cut short as a bad request. */
export const wasCutShort = (complaint: string): boolean => /output limit was reached/i.test(complaint);

/** The dialect that a refusal's own words ask for. */
export function askedFor(dialect: Dialect, complaint: string, images: number): Dialect | undefined {
  const oneImage = dialect.manyImages && images > 1 ? { ...dialect, manyImages: false } : undefined;
  if (wasCutShort(complaint))
    return dialect.tokenFactor < dialect.mostTokenFactor ? withMoreTokens(dialect) : undefined;
  // These name the token fields too, and so come before the complaint about which field to use.
  if (/context (size|length|window)/i.test(complaint)) return oneImage ?? withFewerTokens(dialect);
  if (/tokens'? is too large/i.test(complaint)) return withFewerTokens(dialect);
  if (dialect.tokenField === "max_tokens" && /max_completion_tokens/i.test(complaint)) {
    return { ...dialect, tokenField: "max_completion_tokens" };
  }
  // The models that refuse a temperature are those that think.
  if (dialect.temperature && /temperature/i.test(complaint)) {
    return { ...(dialect.tokenFactor === 1 ? withMoreTokens(dialect) : dialect), temperature: false };
  }
  if (dialect.schema && /response.?format|schema|grammar|structured output|json mode/i.test(complaint)) {
    return { ...dialect, schema: false };
  }
  return /image/i.test(complaint) ? oneImage : undefined;
}

/** The next plainer dialect, for a refusal that gives no reason. */
export function plainer(dialect: Dialect, images: number): Dialect | undefined {
  if (dialect.manyImages && images > 1) return { ...dialect, manyImages: false };
  return dialect.schema ? { ...dialect, schema: false } : undefined;
}
