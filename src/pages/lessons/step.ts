/** What a step is made of: a page, its settings, and a control to point at. */
import { petPairs } from './sentences';

export type Settings = Record<string, string>;

export interface Step {
  path: string;
  parameters: Settings;
  /** The id of the panel to bring into view, and to keep with an answer. */
  figure: string;
  /** A selector for what is highlighted. */
  control: string;
  /** The changes to the link that the step's task leads to, for "Do it for me". */
  done?: Settings;
}

const panel = (id: string): string => `[data-panel-id="${id}"]`;
export const hook = (id: string): string => `[data-testid="${id}"]`;

export const controls = {
  /** These four lie within the figure. */
  figure: '&',
  player: '& .player',
  choices: '& .segmented',
  text: '& .text-form',
  sentence: '.sentence-form > input',
  examples: '.sentence-form > .menu',
  seeds: '.compare-origin .segmented',
};

/** In `control`, `&` stands for the figure's panel. */
const page =
  (path: string, always: Settings = {}) =>
  (figure: string, control: string, parameters: Settings = {}, done?: Settings): Step => ({
    ...{ path, figure, done },
    parameters: { ...always, ...parameters },
    control: control.replace('&', panel(figure)),
  });

export const home = page('/');
export const train = page('/train');
export const attention = page('/attention');
export const search = page('/search');
export const align = page('/align');
export const byHand = page('/align', { view: 'hand', hand: JSON.stringify(petPairs) });
export const statistical = page('/statistical');
export const rules = page('/rules');
export const bleu = page('/bleu', { weights: '1/2,1/2', smooth: 'none', effective: '0' });
export const recorded = page('/compare', { show: 'recorded' });
