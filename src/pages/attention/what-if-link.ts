/** The what-ifs, as they stand in the link. Steps and positions there count from 1, as on the page. */
import { useMemo } from 'react';
import { UNCHANGED, type WhatIf } from '../../neural/inspect/what-if';
import { shippedNames } from '../../neural/shipped';
import { useParameter, type LinkChanges } from '../../state/link';

export const TEMPERATURES = { least: 0.1, most: 10 };

/** The items of `1-2_3-4` that have this many numbers. */
function readItems(parameter: string | undefined, length: number): number[][] {
  const item = new RegExp(`^\\d+(-\\d+){${length - 1}}$`);
  return (parameter ?? '')
    .split('_')
    .filter((text) => item.test(text))
    .map((text) => text.split('-').map(Number))
    .filter(([first]) => first > 0);
}

function writeItems(items: number[][]): string | undefined {
  return items.map((item) => item.join('-')).join('_') || undefined;
}

/** Token ids and positions mean nothing to another model, so what-ifs hold only for the one they were made on. */
export function useWhatIf(modelId: string): WhatIf {
  const madeOn = useParameter('changed') ?? shippedNames[0];
  const prefix = useParameter('prefix');
  const choose = useParameter('choose');
  const mask = useParameter('mask');
  const drag = useParameter('drag');
  const temperature = Number(useParameter('temperature'));
  const usable = temperature >= TEMPERATURES.least && temperature <= TEMPERATURES.most ? temperature : 1;
  return useMemo(() => {
    if (madeOn !== modelId) return UNCHANGED;
    return {
      prefix: prefix ?? '',
      chosen: readItems(choose, 2).map(([step, token]) => ({ step: step - 1, token })),
      masked: readItems(mask, 1).map(([position]) => position - 1),
      temperature: usable,
      dragged: readItems(drag, 3)
        .filter(([, , percent]) => percent <= 100)
        .map(([step, position, percent]) => ({
          step: step - 1,
          position: position - 1,
          weight: percent / 100,
        })),
    };
  }, [madeOn, modelId, prefix, choose, mask, usable, drag]);
}

export function whatIfChanges(whatIf: WhatIf, modelId?: string): LinkChanges {
  const { prefix, chosen, masked, temperature, dragged } = whatIf;
  return {
    changed: whatIf === UNCHANGED || modelId === shippedNames[0] ? undefined : modelId,
    prefix: prefix || undefined,
    choose: writeItems(chosen.map(({ step, token }) => [step + 1, token])),
    mask: writeItems(masked.map((position) => [position + 1])),
    temperature: temperature === 1 ? undefined : temperature,
    drag: writeItems(
      dragged.map(({ step, position, weight }) => [step + 1, position + 1, Math.round(100 * weight)]),
    ),
  };
}

/** What belongs to one sentence, and goes with it. */
export const FORGET_SENTENCE: LinkChanges = {
  ...whatIfChanges(UNCHANGED),
  step: undefined,
  stage: undefined,
  reference: undefined,
  span: undefined,
  secondWord: undefined,
};
