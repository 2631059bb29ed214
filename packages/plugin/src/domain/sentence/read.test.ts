import { expect, test } from "vitest";
import { readOffline } from "../../testing/sentences.ts";
import { ANY_CHANGE, isAboutMotion } from "../rule/question.ts";
import { describeSchedule } from "../rule/schedule.ts";

test.each([
  ["tell me if someone takes my mug", "Is the mug missing?"],
  ["tell me if the toddler goes out of view", "Is the toddler missing?"],
  [
    "Hey Hermes, watch my webcam and let me know when somebody steals my keys, please!",
    "Are the keys missing?",
  ],
  ["tell me when the build page turns red", "Is the build page red?"],
  ["tell me when someone walks by", "Is there a person in the picture?"],
  ["alert me if a cat comes into the kitchen", "Is there a cat in the kitchen?"],
  ["if the garage door opens, text me", "Is the garage door open?"],
  ["when there’s a package at the door", "Is there a package at the door?"],
  ["Is the stove on?", "Is the stove on?"],
  ["fox", "Is there a fox in the picture?"],
  ["tell me when anything moves", ANY_CHANGE],
  ["tell me when my screen changes", ANY_CHANGE],
  ["tell me when the price changes", "Does the picture show this: the price changes?"],
  ["tell me when the server goes down", "Is the server down?"],
  ["tell me when the bath runs over", "Is the bath running over?"],
  ["tell me if someone takes a photo", "Is a person taking a photo?"],
  ["tell me if someone trips and falls", "Is a person tripping and falling?"],
  ["tell me when the wait time is more than 10 minutes", "Is the wait time more than 10 minutes?"],
  [
    "tell me if the boat drifts more than 5 m from the dock",
    "Is the boat drifting more than 5 m from the dock?",
  ],
  ["can you keep an eye on my bike and shout if anyone touches it", "Is a person touching the bike?"],
  ["tell me if the second monitor goes black", "Is the second monitor black?"],
  ["tell me if the morning paper is on the mat", "Is the morning paper on the mat?"],
  ["tell me if the cat and the dog are on the sofa", "Are the cat and the dog on the sofa?"],
  ["tell me if a cyclist isn't wearing a helmet", "Is a cyclist not wearing a helmet?"],
  ["I should be told if the trailer is unhitched", "Is the trailer unhitched?"],
  [
    "tell me when the sign says 'Don't knock after 9pm, then stop'",
    "Does the sign say 'Don't knock after 9pm, then stop'?",
  ],
  ["tell me when the page says can't connect", "Does the page say can't connect?"],
  ["smoke", "Is there smoke in the picture?"],
  ["the doors are open", "Are the doors open?"],
  ["the lights come on", "Are the lights on?"],
  ["the tests pass", "Does the picture show that the tests passed?"],
  ["a new window opens", "Is there a new window in the picture?"],
  ["tell me", ""],
])("%j asks %j", (sentence, question) => {
  expect(readOffline(sentence)).toEqual({ question, mode: "trigger", holdSeconds: 0 });
});

test.each([
  ["the door is open for 2 minutes", { question: "Is the door open?", mode: "condition", holdSeconds: 120 }],
  ["the door is left open for more than half an hour", { question: "Is the door open?", holdSeconds: 1800 }],
  [
    "the dog is not on its bed for 10 minutes",
    { question: "Is the dog on its bed?", mode: "absence", holdSeconds: 600 },
  ],
  ["nobody is at the desk for an hour", { question: "Is there a person at the desk?", mode: "absence" }],
  [
    "a fox appears between 10pm and 6am, at most once an hour",
    {
      question: "Is there a fox in the picture?",
      cooldownSeconds: 3600,
      schedule: { start: "22:00", end: "06:00" },
    },
  ],
  [
    "on weekends, tell me if someone is at the gate",
    { question: "Is there a person at the gate?", schedule: { days: [5, 6] } },
  ],
  [
    "there are between 2 and 5 people",
    { question: expect.stringContaining("between 2 and 5"), schedule: undefined },
  ],
])("the times in %j become terms", (sentence, reading) => {
  expect(readOffline(sentence)).toMatchObject(reading);
});

test.each([
  ["Is the water level rising?", true],
  ["Is a person walking toward the door?", true],
  ["Is the door open?", false],
  ["Is there a removal van?", false],
])("%j is about movement: %s", (question, expected) => {
  expect(isAboutMotion(question)).toBe(expected);
});

test("a bare hour is a time only before one that says so", () => {
  expect(readOffline("a fox appears from 6 to 8pm").schedule).toMatchObject({
    start: "18:00",
    end: "20:00",
  });
  expect(readOffline("there are between 2 and 5 amber lights").schedule).toBeUndefined();
});

test.each([
  ["except between 8am and 6pm", "18:00-08:00"],
  ["except on weekends", "00:00-24:00 mon,tue,wed,thu,fri"],
  ["on any day but Sunday", "00:00-24:00 mon,tue,wed,thu,fri,sat"],
  ["after 11pm", "23:00-06:00"],
  ["after 2pm", "14:00-24:00"],
  ["outside after 10pm", "22:00-06:00"],
  ["outside 9am-5pm on weekdays", "17:00-09:00; 00:00-24:00 sat,sun"],
  ["before 7 or after 19:00", "19:00-07:00"],
  ["from dusk till dawn", "sunset-sunrise"],
  ["between 11 at night and 5 in the morning", "23:00-05:00"],
  ["on Monday, Wednesday and Friday mornings", "06:00-12:00 mon,wed,fri"],
  ["at night, but not at weekends", "22:00-06:00 mon,tue,wed,thu,fri"],
  ["anytime but 9-5", "17:00-09:00"],
  ["exept on sundays", "00:00-24:00 mon,tue,wed,thu,fri,sat"],
  ["as long as it's not a sunday", "00:00-24:00 mon,tue,wed,thu,fri,sat"],
  ["but stay quiet between 1pm and 3pm", "15:00-13:00"],
  ["no earlier than 8am", "08:00-24:00"],
  ["overnight between 8 and 6", "20:00-06:00"],
  ["Monday through Friday, 7am to 3pm", "07:00-15:00 mon,tue,wed,thu,fri"],
  ["on Mondays before 8am or after 6pm", "00:00-08:00 mon; 18:00-24:00 mon"],
  ["weekdays from 8 to half past 5", "08:00-17:30 mon,tue,wed,thu,fri"],
])("%j is %s", (words, hours) => {
  const { schedule, warnings } = readOffline(`tell me if there's a fox ${words}`);
  expect([schedule && describeSchedule(schedule), warnings]).toEqual([hours, undefined]);
});

const at = (time: string) => Date.parse(`2027-03-${time}Z`);
const person = "Is there a person in the room?";

test.each<[string, object]>([
  [
    "dad hasn't got out of bed by 9am",
    { question: "Is dad out of bed?", deadline: "missed", schedule: { start: "04:00", end: "09:00" } },
  ],
  [
    "nobody comes between 9 and 11",
    { mode: "trigger", deadline: "missed", schedule: { start: "09:00", end: "11:00" } },
  ],
  ["the door isn't locked by 10pm", { deadline: "missed", schedule: { start: "21:55", end: "22:00" } }],
  [
    "the gate is still open at 10pm",
    { question: "Is the gate open?", deadline: "still", schedule: { start: "22:00", end: "22:05" } },
  ],
  [
    "the cat hasn't come back within 10 minutes",
    { question: "Is the cat in the picture?", mode: "absence", holdSeconds: 600 },
  ],
  [
    "the log stops for a minute",
    { question: "Is the log moving?", stillness: true, mode: "absence", holdSeconds: 60 },
  ],
  ["the log hasn't printed anything for two and a half hours", { stillness: true, holdSeconds: 9000 }],
  ["a car passes more than ten times in half an hour", { occurrence: { count: 11, withinSeconds: 1800 } }],
  [
    "the cat uses the flap three times between 10pm and 6am",
    { occurrence: { count: 3, withinSeconds: 28_800 } },
  ],
  ["a bus goes past, max 2 alerts an hour", { cooldownSeconds: 1800, occurrence: undefined }],
  ["the oven's on, repeating every 20 minutes, at most 3 times", { remindSeconds: 1200, maxAlerts: 3 }],
  ["the lift arrives, then stop", { maxAlerts: 1, actionPrompt: undefined }],
  ["a van comes, but only until noon tomorrow", { untilMs: at("11T12:00") }],
  ["a van comes this weekend", { fromMs: at("13T00:00"), untilMs: at("15T00:00") }],
  [
    "the iron is on and nobody is in the room",
    { question: "Is the iron on?", conditions: [{ relation: "unless", question: person }] },
  ],
  [
    "the cat's on the table, but don't alert if someone is in the room",
    { conditions: [{ relation: "unless", question: person }] },
  ],
  [
    "the gate opens and then someone is in the room within 2 minutes",
    { question: person, conditions: [{ relation: "after", withinSeconds: 120 }] },
  ],
  [
    "there's a parcel, unless the porch camera sees a person",
    { conditions: [{ relation: "unless", source: "stream:porch" }] },
  ],
  [
    "a deer's in the garden, run the sprinklers for 2 minutes",
    { holdSeconds: 0, actionPrompt: "run the sprinklers for 2 minutes" },
  ],
])("%j is understood, with no warning", (words, reading) => {
  const parsed = readOffline(`tell me if ${words}`);
  expect(parsed).toMatchObject(reading);
  expect([parsed.warnings, parsed.questionWarnings]).toEqual([undefined, undefined]);
});

test.each([
  ["it's been 2 hours since the dog drank", "the dog doesn't drink for 2 hours"],
  ["3 hours go by without anyone at the desk", "nobody is at the desk for 3 hours"],
  ["the cat goes a day without eating", "the cat isn't eating for a day"],
  ["the fish stops swimming for 10 minutes", "the fish isn't swimming for 10 minutes"],
  ["the guard steps away for 10 minutes", "the guard is away for 10 minutes"],
  ["the dog goes out and doesn't come back in 20 minutes", "the dog isn't back within 20 minutes"],
  ["the page takes longer than 30 seconds to load", "the page hasn't loaded for 30 seconds"],
  ["grandpa sits in his chair without moving for an hour", "grandpa hasn't moved for an hour"],
  ["the door is open, but only if it stays that way for 3 minutes", "the door is open for 3 minutes"],
  ["the door is open fro 2 horus", "the door is open for 2 hours"],
  ["the door is open, and remind me again in 10 minutes", "the door is open, remind me every 10 minutes"],
  ["the door is open, then take a 5 minute break", "the door is open, at most once every 5 minutes"],
  ["the door is open for the next 2 hours, then stop", "the door is open for the next 2 hours"],
  ["the heater is on even though the window is open", "the heater is on and the window is open"],
  ["nobody's turned up between 2 and 3pm", "nobody turns up between 2 and 3pm"],
  ["3 cars pass within a minute", "cars pass 3 times in a minute"],
])("%j is read as %j is", (words, usual) => {
  const parsed = readOffline(`tell me if ${words}`);
  expect(parsed).toEqual(readOffline(`tell me if ${usual}`));
  expect([parsed.warnings, parsed.questionWarnings]).toEqual([undefined, undefined]);
});

test.each<[string, object]>([
  ["make sure the gate is shut by 9pm", { question: "Is the gate shut?", deadline: "missed" }],
  ["mum should be up by 9, let me know if she isn't", { question: "Is mum up?", deadline: "missed" }],
  ["tell me if the car is gone before 6am", { question: "Is the car missing?", deadline: undefined }],
  ["tell me if the page hasn't loaded in a minute", { question: "Has the page loaded?", mode: "absence" }],
  ["tell me if the gate is open at 3", { question: "Is the gate open?", deadline: "still" }],
  ["alert me should the carer not arrive by 11am", { deadline: "missed" }],
  ["wait 5 minutes before telling me the door is open", { holdSeconds: 300, cooldownSeconds: undefined }],
  ["alert me up to 3 times if the door is open", { maxAlerts: 3, occurrence: undefined }],
  ["if it starts raining retract the awning", { actionPrompt: "retract the awning" }],
  ["lights off when the room is empty", { actionPrompt: "turn off lights", conditions: undefined }],
  ["my cat keeps getting on the table, tell me when she does it", { question: "Is the cat on the table?" }],
])("%j sets the term that it means", (sentence, reading) => {
  expect(readOffline(sentence)).toMatchObject({ ...reading, warnings: undefined });
});

test("a life span follows the clocks of its zone, across a change", () => {
  const { fromMs, untilMs } = readOffline("tell me if a van comes this Sunday", { zone: "America/Chicago" });
  expect([fromMs, untilMs]).toEqual([at("14T06:00"), at("15T05:00")]);
});

test.each([
  ["tell me when the baby cries", /"cries" is a sound/],
  ["tell me when John from accounts walks in", /"John" .* recognises nobody/],
  ["tell me if the delivery will be late", /future/],
  ["tell me if someone's at the door while I'm away", /--armed-when/],
  ["avvisami se c'è qualcuno alla porta", /English/],
  ["tell me if the door is open during dinner", /"during dinner" was not understood/],
  ["tell me if a person is on the attic camera", /not a known camera/],
  ["tell me if the dog is out. Also let me know if the post comes", /second request/],
  ["tell me if the postman doesn't come", /by when/],
  ["tell me if the gate is open for 3 weeks", /The hold was set to/],
  ["tell me if the van hasn't come by 5pm, and remind me every hour", /cannot have reminders/],
  ["tell me if the van hasn't come by 9am today", /already over/],
  ["tell me if the door is open seeing the light is off", /"the light is off" is in the question/],
  ["tell me if a car goes by and hold the rest", /"and hold the rest" is in the question/],
  ["tell me if the gate opens but go gently", /"but go gently" was not understood/],
  ["tell me if the gate opens, then give it 5 minutes of peace", /taken as an action/],
  ["tell me if the gate opens, we're open 9-5 so only outside that", /taken as an explanation/],
  ["tell me if the gate is open and keep reminding me", /how often/],
  ["tell me if the gate stays shut all morning", /first sight/],
  ["tell me if the gate is open for 10 minutes or a dog is in the yard", /shares the length/],
  ["tell me if the gate is open 18h-6h", /not understood as a time/],
  ["tell me if the bus is late", /not understood as a time/],
  ["tell me when the cat does it", /points back/],
  ["tell me if the man is lying about his age", /cannot be told from a picture/],
  ["tell me if the car leaves on a school day", /not understood as a time/],
  ["tell me if the tank is low three mornings running", /not understood as a time/],
  ["tell me when Oliver gets downstairs", /recognises nobody/],
  ["tell me when Tom's car is in the drive", /recognises nobody/],
  ["tell me if the oven is still warm", /cannot be seen/],
  ["tell me if the water in the tank is safe to drink", /cannot be told from a picture/],
  ["tell me if you see one near the coop", /points back/],
  ["tell me if my ex-husband comes up the path", /recognises nobody/],
])("%j warns", (sentence, warning) => {
  const { warnings = [], questionWarnings = [] } = readOffline(sentence);
  expect([...warnings, ...questionWarnings].join("\n")).toMatch(warning);
});

test.each([
  "please don't notify me when the gardener is there",
  "I don't want alerts about the cat",
  "ignore the cat",
  "I'm not interested in the cat",
  "skip alerts for the gardener",
])("%j is refused", (sentence) => {
  expect(readOffline(sentence).refusal).toMatch(/not to be alerted/);
});

test.each([
  "don't tell me unless the gate is open",
  "don't tell me more than once an hour if the gate is open",
])("%j is not refused", (sentence) => {
  expect(readOffline(sentence)).toMatchObject({ question: "Is the gate open?", mode: "trigger" });
});

test("a mode that the caller has chosen does not invert the rule", () => {
  expect(readOffline("someone takes my mug", { mode: "absence" }).question).toBe(
    "Is there a mug in the picture?",
  );
  expect(readOffline("the dog hasn't moved for an hour", { mode: "condition" }).question).toBe(
    "Is the dog motionless?",
  );
});

test.each([
  ["just this once, tell me when the gate is open", { maxAlerts: 1 }],
  ["only bother me once a day if the gate is open", { cooldownSeconds: 86_400 }],
  ["Morning! Could I trouble you to let me know when the gate is open?", { warnings: undefined }],
  ["is there a way to be notified when the gate is open?", { actionPrompt: undefined }],
])("%j asks about the gate", (sentence, terms) => {
  expect(readOffline(sentence)).toMatchObject({ question: "Is the gate open?", ...terms });
});

test.each(["screen", "laptop/screen", "laptop/window:Mail"])("%s can show what a camera cannot", (source) => {
  const sentence = "tell me when the room gets too hot";
  expect(readOffline(sentence, { source: "laptop/camera:0" }).questionWarnings?.join()).toContain(
    "cannot be seen",
  );
  expect(readOffline(sentence, { source }).questionWarnings?.join() ?? "").not.toContain("cannot be seen");
});
