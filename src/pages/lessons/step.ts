/** What a step is made of: a page, its settings, and a control to point at. */
import type { Page } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { attentionLink } from '../../state/links/attention';
import { bleuLink } from '../../state/links/bleu';
import { compareLink } from '../../state/links/compare';
import { rulesLink } from '../../state/links/rules';
import type { Schema, Values } from '../../state/links/schema';
import { searchLink } from '../../state/links/search';
import { statisticalLink } from '../../state/links/statistical';
import { trainLink } from '../../state/links/train';
import { translateLink } from '../../state/links/translate';
import { petPairs } from './sentences';

export interface Step {
  page: Page<Schema>;
  address: string;
  /** The id of the panel to bring into view, and to keep with an answer. */
  figure: string;
  /** A selector for what is highlighted. */
  control: string;
  /** The address that the step's task leads to, for "Do it for me". */
  done?: string;
}

export const panel = (id: string): string => `[data-panel-id="${id}"]`;

/** A page marks each control that a lesson points at, and keeps the mark however its layout changes. */
export const marked = (name: string): string => `[data-control="${name}"]`;

/** In `control`, `&` stands for the figure's panel. */
const on =
  <S extends Schema>(page: Page<S>, always: NoInfer<Partial<Values<S>>> = {}) =>
  (figure: string, control: string, settings?: Partial<Values<S>>, done?: Partial<Values<S>>): Step => ({
    ...{ page, figure },
    address: page.address({ ...always, ...settings }),
    done: done && page.address({ ...always, ...settings, ...done }),
    control: control.replace('&', panel(figure)),
  });

export const home = on(translateLink);
export const train = on(trainLink);
export const attention = on(attentionLink);
export const search = on(searchLink);
export const align = on(alignLink);
export const byHand = on(alignLink, { view: 'hand', hand: JSON.stringify(petPairs) });
export const statistical = on(statisticalLink);
export const rules = on(rulesLink);
export const bleu = on(bleuLink, { weights: '1/2,1/2', smooth: 'none', effective: false });
export const recorded = on(compareLink, { show: 'recorded' });
