/** A rule's read-back, warnings and terms, on the page. */
import { expect, test } from "vitest";
import { roomClip } from "../support/pictures.ts";
import { expectAccessible, press, visit } from "./browser.ts";
import { serving } from "./engine.ts";

test("a rule is read back with its warning, given terms in its form, and reworded", async () => {
  const { link, call } = await serving();
  const source = `file:${roomClip({ seconds: 4 })}?loop=true`;
  await call("watch", {
    what: "tell me if a fox appears",
    source,
    schedule: { start: "sunset", end: "sunrise" },
  });
  const page = await visit(link.url);
  const [card, dialog] = [page.getByRole("article", { name: /^tell me/ }), page.getByRole("dialog")];
  await card.getByText(/is yes between sunset and sunrise/).waitFor();
  await card.getByText(/Set location/).waitFor();

  await press(card, "Edit");
  await dialog.getByLabel("Starts at").selectOption("");
  await dialog.getByText("Deadlines, counts and conditions").click();
  await dialog.getByLabel("Alert at time number").fill("3");
  await press(dialog, "Add a condition");
  const condition = dialog.getByRole("group", { name: "Condition 1" });
  await condition.getByRole("combobox", { name: "Condition" }).selectOption("unless");
  await condition.getByLabel("Its question").fill("Is there a <b>person</b>?");
  await expectAccessible(page);
  await press(dialog, "Save");
  await card
    .getByText(
      /between 19:00 and sunrise, unless "Is there a <b>person<\/b>\?" is yes, once that has happened 3 times in a day/,
    )
    .waitFor();

  await press(card, "Edit");
  await dialog.getByLabel("What to watch for").fill("tell me if the gate is open");
  await dialog.getByLabel("Alert at time number").fill("");
  await press(dialog, "Save");
  await card.getByText(/"Is the gate open\?"/).waitFor();
  expect((await call("rules")).rules).toMatchObject([{ count: null, schedule: { sun_end: "sunrise" } }]);
});
