/** The pixel work behind an alert's photo. */
import { choosePanels, composePanels } from "@sentinel-vision/native";
import * as Context from "effect/Context";

/** Tests whose frames have no pixels replace it. */
export const Panels = Context.Reference<{ choose: typeof choosePanels; compose: typeof composePanels }>(
  "sentinel/services/Panels",
  { defaultValue: () => ({ choose: choosePanels, compose: composePanels }) },
);
