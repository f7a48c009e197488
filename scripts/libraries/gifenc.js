// @ts-expect-error: it ships without types
export { GIFEncoder, applyPalette, quantize } from "gifenc";
