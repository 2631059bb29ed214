export interface PhotoOptions {
  readonly maxSide?: number;
  readonly quality?: number;
  readonly crop?: number[];
  /** For a JPEG: the pixels that the gate saw, and never those of a camera's main stream. */
  readonly gated?: boolean;
}

/** A handle on pixels that stay in Rust. Whoever receives one releases it. */
export interface Frame {
  readonly id: number;
  readonly t: number;
  readonly width: number;
  readonly height: number;
  jpeg(options?: PhotoOptions): Promise<Uint8Array>;
  png(options?: PhotoOptions): Promise<Uint8Array>;
  release(): void;
}
