/** Below this, key frames come about as often as the gate takes frames anyway. */
const LEAST_GAP_SECONDS = 0.5;
/** The gate needs a few frames to see a change begin and settle, and a confirmation needs three more. */
const GAPS_IN_A_HOLD = 10;

/** Whether key frames alone show everything that lasts `shortestHoldSeconds`. Never while their gap is unknown. */
export const keyframesSuffice = (shortestHoldSeconds: number, gapSeconds: number | undefined): boolean =>
  gapSeconds !== undefined &&
  gapSeconds >= LEAST_GAP_SECONDS &&
  shortestHoldSeconds >= GAPS_IN_A_HOLD * gapSeconds;
