/** What passes between an embed and the page around it. */

/** In the query of the frame that the app opens to measure a figure. */
export const MEASURING = 'measure';

/** In CSS pixels: the height that shows all of the figure at the frame's present width. */
export interface HeightMessage {
  attentionLab: { width: number; height: number };
}
