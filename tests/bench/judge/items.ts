/** x, y, width and height in the clip's pixels. */
type Pixels = readonly [number, number, number, number];

/** One sentence about one frame. Answers come from the clips' generated labels, or are model-labelled. */
export interface Item {
  readonly topic: "people" | "things" | "screens";
  readonly clip: string;
  readonly seconds: number;
  readonly sentence: string;
  readonly yes: boolean;
  /** Where something changed, which is not always the thing asked about. */
  readonly changed: Pixels;
}

const about =
  (topic: Item["topic"]) =>
  (clip: string, clauses: string[], changed: Pixels, no: number[], yes: number[]): Item[] =>
    clauses.flatMap((clause) =>
      [...no, ...yes].map((seconds) => ({
        topic,
        clip,
        seconds,
        sentence: `tell me when ${clause}`,
        yes: yes.includes(seconds),
        changed,
      })),
    );
const [people, things, screens] = [about("people"), about("things"), about("screens")];

const WALKS = ["someone walks by"];
const RED = ["the page turns red", "the window turns red"];
const [WINDOW, DIALOG, ERROR] = [["a window appears"], ["a dialog appears"], ["an error appears"]];
const MESSAGE: Pixels = [420, 260, 440, 180];

/** Every choice was made on these. */
export const TUNING: readonly Item[] = [
  ...people("filmed_lawn", [...WALKS, "is there a person?"], [304, 0, 336, 360], [30, 63], [54.5, 59.5]),
  ...people("filmed_lawn", WALKS, [380, 0, 260, 174], [63], [66.2, 67.5]),
  ...people("people", WALKS, [300, 238, 50, 80], [45], [52.2]),
  ...people("people", WALKS, [290, 248, 30, 44], [45], [73.8]),
  ...people("objects", WALKS, [57, 207, 40, 56], [70], []),
  ...things("demo", ["someone takes my mug"], [268, 168, 150, 132], [1], [9]),
  ...things("objects", ["the orange is gone"], [146, 93, 76, 78], [10], [90]),
  ...things("objects", ["a book appears"], [57, 207, 40, 56], [50], [70]),
  ...things("objects", ["the pencil is gone", "a cat appears"], [57, 207, 40, 56], [70], []),
  ...things("door_opening", ["the door opens"], [70, 70, 84, 200], [10], [90]),
  ...things("led", ["a red light appears"], [448, 89, 14, 14], [10], [40]),
  ...screens("screen_error_line", ERROR, [104, 430, 542, 20], [20], [50]),
  ...screens("screen_dialog", DIALOG, [430, 280, 380, 130], [20], [50]),
  ...screens("build_page", [...RED, "the build fails"], [240, 120, 800, 480], [0], [1]),
  ...screens("bare_window", RED, [100, 80, 600, 400], [1, 3], [2]),
  ...screens("bare_window", WINDOW, [100, 80, 600, 400], [0], [1, 3]),
  ...screens("bare_window", WINDOW, [60, 60, 260, 70], [0], [4]),
  ...screens("whole_page", RED, [0, 0, 1280, 720], [0], [1]),
  ...screens("message_box", [...WINDOW, ...DIALOG, ...ERROR], MESSAGE, [0], [1]),
];

/** Other clips, first asked once the choices were fixed. */
export const HELD_OUT: readonly Item[] = [
  ...people("events_at_ir_switch", WALKS, [310, 125, 60, 90], [70], [65.8]),
  ...people("events_at_ir_switch", WALKS, [410, 193, 44, 47], [110], []),
  ...people("events_by_foliage", ["a person appears"], [275, 230, 45, 70], [50], [61.8]),
  ...people("events_by_foliage", ["a person appears"], [249, 302, 41, 28], [50], [61.8]),
  ...people("filmed_tree", ["a hand appears"], [0, 0, 640, 360], [30], [63]),
  ...things("objects_in_light_changes", ["the book is gone"], [191, 241, 35, 49], [60], [90]),
  ...things(
    "objects_in_light_changes",
    ["the bottle is gone", "a dog appears"],
    [191, 241, 35, 49],
    [90],
    [],
  ),
  ...things("events_by_foliage", ["a box appears"], [249, 302, 41, 28], [90], [50]),
  ...things("shutter_opening", ["the shutter opens"], [350, 110, 270, 220], [10], [90]),
  ...things("level_rising", ["the glass is full"], [430, 190, 46, 100], [10], [100]),
  ...screens("screen_badge", ["a red badge appears"], [920, 214, 120, 24], [10], [40]),
  ...screens("screen_progress", ["the upload finishes"], [130, 456, 560, 40], [70], [90]),
  ...screens("status_page", RED, [60, 80, 1160, 610], [0, 1], [2]),
  ...screens("small_window", ["the window turns red"], [760, 356, 360, 264], [1], [2]),
  ...screens("small_window", WINDOW, [760, 356, 360, 264], [0], [1]),
  ...screens("editor", DIALOG, MESSAGE, [0], [1]),
  ...screens("editor", ERROR, MESSAGE, [0, 1], []),
  ...screens("editor", ERROR, [0, 660, 1280, 60], [], [2]),
];
