"""Runs SigLIP 2 on one thread, in PyTorch's own environment. Each line of input is a picture or texts."""

import base64
import json
import sys
import time

import torch
from torch.utils.mkldnn import to_mkldnn
from transformers import AutoModel, AutoTokenizer

MODEL, REVISION = "google/siglip2-base-patch16-224", "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"


def main() -> None:
    torch.set_num_threads(1)
    model = AutoModel.from_pretrained(MODEL, revision=REVISION, dtype=torch.float32).eval()
    # PyTorch's default library, MKL, multiplies half as fast on AMD processors, which would flatter Sentinel.
    to_mkldnn(model.vision_model.encoder)
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    for line in sys.stdin:
        request, began = json.loads(line), time.process_time()
        with torch.inference_mode():
            if "rgb" in request:
                rgb = torch.frombuffer(bytearray(base64.b64decode(request["rgb"])), dtype=torch.uint8)
                output = model.vision_model((rgb.reshape(1, 224, 224, 3) / 127.5 - 1).permute(0, 3, 1, 2))
            else:
                ids = tokenizer(request["texts"], padding="max_length", max_length=64, truncation=True)
                output = model.text_model(torch.tensor(ids["input_ids"]))
            vectors = torch.nn.functional.normalize(output.pooler_output).tolist()
        print(json.dumps({"vectors": vectors, "cpu_seconds": time.process_time() - began}), flush=True)


if __name__ == "__main__":
    main()
