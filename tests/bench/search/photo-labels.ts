/** Frames of filmed clips, and what a search for each text should find among them. Model-labelled from contact sheets. */

export interface PhotoSet {
  /** By clip, the seconds at which its frames are taken. */
  readonly frames: Record<string, number[]>;
  /** By text, the frames that show it: `clip@second`, or a clip's name for all of its frames. Those after `?` count neither way. */
  readonly queries: Record<string, string>;
}

/** Nothing in either set shows these. */
const NOWHERE = { "quarterly tax return": "", kx19: "", "a cat": "", fire: "", snow: "", parcel: "" };

/** The clips of `../shared/filmed`. */
export const TUNING: PhotoSet = {
  frames: {
    bottles_taken_and_returned: [3, 19.5],
    overhead_car_park_lane: [1, 6.3, 17, 26.5],
    table_visitors_one_by_one: [2, 13, 33, 80, 105],
    motorway_cyclist: [7, 14, 20],
    highway_tree_shadows: [4, 12, 24.2],
    overhead_road_cars: [1, 4.4, 7],
    bedroom_drink_then_fall: [1, 5, 10],
    bedroom_sits_on_bed: [0.2, 6],
    street_from_above: [12, 20, 27],
    hallway_cctv: [2, 8, 13],
    camera_trap_chimps: [2, 8, 13],
    screen_task_list_publish_fails: [3, 13],
    screen_progress_bars: [5, 15],
    courtyard_cyclists: [0.3, 3.8, 10],
    infrared_corridor_cleaner: [10, 36, 42],
    bedroom_collapses_on_bed: [3, 8],
    dog_fetches: [1, 2.9, 6, 8.5],
    coffee_poured_into_mug: [0.5, 6],
    three_cups_shuffled: [0.4, 5],
    mouse_in_arena: [10, 35],
  },
  queries: {
    "red car":
      "overhead_car_park_lane@17 highway_tree_shadows@24.2 overhead_road_cars@4.4 street_from_above@20 street_from_above@27",
    "white car":
      "overhead_car_park_lane@6.3 overhead_car_park_lane@26.5 ? overhead_car_park_lane@17 motorway_cyclist highway_tree_shadows street_from_above@20 street_from_above@27 overhead_road_cars@4.4",
    "green car": "overhead_road_cars@7",
    truck:
      "highway_tree_shadows@4 motorway_cyclist@20 ? highway_tree_shadows@24.2 motorway_cyclist overhead_road_cars@4.4",
    dog: "dog_fetches@1 dog_fetches@6 dog_fetches@8.5",
    chimpanzee: "camera_trap_chimps",
    "someone on a bike": "courtyard_cyclists@3.8 ? motorway_cyclist",
    "person lying on the floor": "bedroom_drink_then_fall@10",
    "man sitting on a bed": "bedroom_sits_on_bed@6",
    "blue mug": "coffee_poured_into_mug",
    "pouring coffee": "coffee_poured_into_mug@6 ? coffee_poured_into_mug",
    "water bottles":
      "bottles_taken_and_returned ? bedroom_drink_then_fall bedroom_collapses_on_bed bedroom_sits_on_bed",
    "yellow ball": "three_cups_shuffled@0.4",
    "someone mopping": "infrared_corridor_cleaner@36 infrared_corridor_cleaner@42",
    "woman in a grey cardigan": "table_visitors_one_by_one@13 table_visitors_one_by_one@105",
    "man dressed in black":
      "table_visitors_one_by_one@33 table_visitors_one_by_one@80 infrared_corridor_cleaner@36 infrared_corridor_cleaner@42 ? hallway_cctv bedroom_drink_then_fall bedroom_collapses_on_bed",
    "terminal with a progress bar": "screen_progress_bars@15",
    mouse: "mouse_in_arena",
    bench: "courtyard_cyclists",
    "people in a corridor": "hallway_cctv ? infrared_corridor_cleaner@36 infrared_corridor_cleaner@42",
    ...NOWHERE,
    "red van": "",
    "school bus": "",
    motorbike: "",
    elephant: "",
    "a child with a balloon": "",
    "police car": "",
  },
};

/** The clips of `tests/bench/filmed/sets/tuning`. The cut-off is checked on them, and not chosen by them. */
export const CHECK: PhotoSet = {
  frames: {
    backpack_taken: [1, 6, 11.5, 14.8],
    bottle_on_bed: [3, 11.5, 16],
    campus_crossing: [5, 30, 42.5],
    front_yard_dogs: [2, 9, 11, 16.3, 19],
    infrared_track: [5, 18, 25, 40],
    office_break_in: [1, 6, 12, 16],
    porch_at_night: [1, 7, 12, 21],
    suburban_street: [0.5, 3, 7.6, 15, 25],
  },
  queries: {
    "red car": "suburban_street@3 ? suburban_street@0.5",
    "white pickup truck": "suburban_street@7.6",
    "white van":
      "front_yard_dogs@9 front_yard_dogs@11 ? front_yard_dogs@16.3 front_yard_dogs@19 campus_crossing",
    "FedEx delivery": "front_yard_dogs@9 front_yard_dogs@11 ? front_yard_dogs@16.3 front_yard_dogs@19",
    backpack: "backpack_taken ? office_break_in@6",
    "man in a white shirt":
      "backpack_taken@1 backpack_taken@11.5 porch_at_night@7 porch_at_night@12 ? backpack_taken@14.8 office_break_in@6",
    "a hand": "bottle_on_bed@11.5 ? backpack_taken@1 backpack_taken@11.5 backpack_taken@14.8",
    "charger cable": "bottle_on_bed",
    "people walking": "campus_crossing ? front_yard_dogs@19 infrared_track@18 infrared_track@25",
    "someone at the door": "porch_at_night@7 porch_at_night@12 office_break_in@1",
    "broken glass": "office_break_in@6 office_break_in@12 office_break_in@16",
    "potted plants": "porch_at_night",
    "forest at night": "infrared_track",
    "dog behind a fence": "front_yard_dogs@2 ? front_yard_dogs",
    ...NOWHERE,
    "red van": "",
    "yellow taxi": "",
    deer: "",
    "someone on a bike": "",
    "blue mug": "",
    "garbage truck": "",
  },
};
