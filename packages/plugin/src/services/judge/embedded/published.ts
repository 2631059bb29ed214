import type { Content, HubFiles } from "../../inference/hub.ts";

/** A checkpoint on the Hugging Face Hub, pinned by a commit and by the content of its files. */
export interface Published {
  readonly repository: string;
  readonly revision: string;
  readonly tokenizer: Content;
  readonly weights: Content;
}

export const CHOSEN: Published = {
  repository: "HuggingFaceTB/SmolVLM-500M-Instruct",
  revision: "753c1752602b5e739af7a7fa6947a635051897a3",
  tokenizer: {
    bytes: 3_548_256,
    sha256: "5ece781dc8d2b2f3e2f289ca0ae50b17cfc27dd27bfe7971bb8241e0b964331a",
  },
  weights: {
    bytes: 1_015_025_832,
    sha256: "d05b567eeaf534e83d375551f068ed57b5f52d37c657197f644af5ef9db091a2",
  },
};

export const filesOf = ({ repository, revision, tokenizer, weights }: Published): HubFiles => ({
  repository,
  revision,
  files: { "tokenizer.json": tokenizer, "model.safetensors": weights },
});
