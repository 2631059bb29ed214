/** Sizes of SigLIP 2 base. */
export const PICTURE_PX = 224;
/** One thread leaves the other cores to the sources and the judge. */
export const THREADS = 1;
export const WIDTH = 768;
/** The model was trained with every text padded to this length. */
export const TEXT_TOKENS = 64;
/** A row of `tokens.i8` is a token's embedding, as a float32 scale and then one byte a dimension. */
export const TOKEN_ROW_BYTES = 4 + WIDTH;
