"""Runs DETR on one thread, in the detector's own environment. Each line of input is one RGB frame."""

import base64
import json
import sys
import time

import torch
from transformers import DetrForObjectDetection

MODEL, REVISION = "facebook/detr-resnet-50", "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b"
# ImageNet's, as the model was trained with.
MEAN = torch.tensor([0.485, 0.456, 0.406])
DEVIATION = torch.tensor([0.229, 0.224, 0.225])


def main() -> None:
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    model = DetrForObjectDetection.from_pretrained(MODEL, revision=REVISION).eval()
    # The first pass also reads the weights from disk, and must not be timed.
    model(pixel_values=torch.zeros(1, 3, 320, 320))
    for line in sys.stdin:
        frame = json.loads(line)
        rgb = torch.frombuffer(bytearray(base64.b64decode(frame["rgb"])), dtype=torch.uint8)
        began = time.process_time()
        pixels = (rgb.reshape(1, *frame["shape"]) / 255 - MEAN) / DEVIATION
        # The last column is "no object".
        best = model(pixel_values=pixels.permute(0, 3, 1, 2)).logits[0].softmax(-1)[:, :-1].amax(0).tolist()
        scores = {model.config.id2label[index]: round(p, 3) for index, p in enumerate(best) if p >= 0.3}
        print(json.dumps({"scores": scores, "cpu_seconds": time.process_time() - began}), flush=True)


if __name__ == "__main__":
    main()
