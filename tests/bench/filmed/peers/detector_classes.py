"""Chooses the COCO class that a user of an object detector would watch for, given a sentence."""

import re

_CLASSES = """
    person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light, fire hydrant,
    stop sign, parking meter, bench, bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe,
    backpack, umbrella, handbag, tie, suitcase, frisbee, skis, snowboard, sports ball, kite, baseball bat,
    baseball glove, skateboard, surfboard, tennis racket, bottle, wine glass, cup, fork, knife, spoon, bowl,
    banana, apple, sandwich, orange, broccoli, carrot, hot dog, pizza, donut, cake, chair, couch,
    potted plant, bed, dining table, toilet, tv, laptop, mouse, remote, keyboard, cell phone, microwave,
    oven, toaster, sink, refrigerator, book, clock, vase, scissors, teddy bear, hair drier, toothbrush
"""
_OTHER_WORDS = {
    "person": "someone somebody anyone anybody people he she man men woman women guy child children kid "
    "pedestrian visitor customer worker intruder stranger",
    "bicycle": "bike cyclist",
    "car": "taxi van vehicle",
    "motorcycle": "motorbike",
    "truck": "lorry lorries pickup ambulance",
    "bird": "jay pigeon sparrow",
    "cat": "kitten",
    "dog": "puppy",
    "backpack": "bag rucksack",
    "suitcase": "luggage",
    "sports ball": "ball",
    "cup": "mug",
    "couch": "sofa",
    "tv": "television",
    "cell phone": "phone",
    "refrigerator": "fridge",
}
_CLASS_OF = {name.strip(): name.strip() for name in _CLASSES.split(",")} | {
    word: name for name, words in _OTHER_WORDS.items() for word in words.split()
}
_WORD = re.compile(rf"\b({'|'.join(sorted(_CLASS_OF, key=len, reverse=True))})(?:e?s)?\b")


def class_in(sentence: str) -> str | None:
    """The first that the sentence names, which is usually its subject."""
    found = _WORD.search(sentence.lower())
    return _CLASS_OF[found[1]] if found else None
