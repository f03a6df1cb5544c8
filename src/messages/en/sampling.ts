import type { SamplingSettings } from '../../search/narrow';
import { count, decimals, plural } from './format';

/** It rounds to 0% or 100% only what is so. */
function percent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%';
  if (share >= 0.9995) return share < 1 - 1e-9 ? '>99.9%' : '100%';
  return `${decimals(100 * share, 1)}%`;
}

const times = (draws: number): string => (draws === 1 ? 'once' : `${count(draws)} times`);
const off = 'off';

export const sampling = {
  intro:
    'Sampling draws each next word at random. The sampling temperature, top-k and top-p decide which words can be drawn, and how often.',
  percent,

  controls: {
    temperature: 'Sampling temperature',
    topK: 'Top-k',
    topP: 'Top-p',
    off,
    draw: (draws: number): string => `Draw ${draws}`,
    drawHint: 'Draws new samples, with the next seed',
    add: (draws: number): string => `Add ${draws} more`,
    draws: 'Samples',
    seed: 'Seed',
    drawing: (step: number): string => (step ? `Drawing step ${step}…` : 'Drawing…'),
  },

  /** So that a figure makes sense alone. */
  source: 'Source:',
  settings: ({ temperature, topK, topP }: SamplingSettings, seed: number): string =>
    `Sampling temperature ${temperature}, top-k ${topK || off}, top-p ${topP < 1 ? topP : off}, seed ${seed}.`,

  bars: {
    title: 'Which words can be drawn next?',
    label: 'The next token’s probabilities at each stage of sampling',
    prefix: 'After',
    back: (label: string): string => `${label}: show what can follow`,
    headings: { model: 'Model', temperature: 'Temp.', topK: 'Top-k', topP: 'Top-p' },
    values: {
      model: (): string => 'P',
      temperature: ({ temperature }: SamplingSettings): string => `T = ${temperature}`,
      topK: ({ topK }: SamplingSettings): string => (topK ? `k = ${topK}` : off),
      topP: ({ topP }: SamplingSettings): string => (topP < 1 ? `p = ${topP}` : off),
    },
    columns: {
      model: 'The model’s probability',
      temperature: 'After the sampling temperature',
      topK: 'After top-k',
      topP: 'After top-p',
    },
    others: (tokens: number): string => `${count(tokens)} more`,
    cut: 'cut',
    fates: {
      kept: 'kept',
      model: 'never written',
      temperature: 'cut by sampling temperature 0',
      topK: 'cut by top-k',
      topP: 'cut by top-p',
    },
    chance: (share: number): string => `drawn with probability ${percent(share)}`,
    choose: (label: string, fate: string): string => `${label}, ${fate}: show what can follow`,
    legend: 'The last column is the chance of being drawn.',
    hint: 'Select a word, here or in the tree, to see what can follow it.',
    unwritten: (share: number): string =>
      `The model gives another ${percent(share)} to tokens that it may never write, such as the unknown word.`,
  },

  narrowing: {
    between: ' ',
    greedy: 'At a sampling temperature of 0 only the likeliest token is left, which is greedy search.',
    tempered: (temperature: number, before: number, after: number): string =>
      `Dividing the logits by ${temperature} takes the likeliest token from ${percent(before)} to ${percent(after)}.`,
    topK: (tokens: number, share: number): string =>
      `Top-k keeps ${plural(tokens, 'token')}, with ${percent(share)} of the probability.`,
    topP: (p: number, tokens: number, share: number): string =>
      `Top-p needs ${plural(tokens, 'token')} to reach ${p}, and stops at ${percent(share)}.`,
    renormalized: 'What is kept is renormalised to 100%.',
    uncut: (tokens: number): string => `Nothing is cut, so any of ${plural(tokens, 'token')} can be drawn.`,
  },

  tree: {
    title: 'Where did the samples go?',
    player: 'Sampling step',
    step: (step: number): string => `Step ${step}`,
    done: 'The pick',
    drawing: (samples: number, branches: number, ended: number): string =>
      `${plural(samples, 'sample')} drew a token, which leaves ${count(branches)} different ${branches === 1 ? 'beginning' : 'beginnings'} at this step.${ended ? ` ${count(ended)} drew END.` : ''}`,
    differ: (samples: number, different: number): string =>
      different === 1
        ? `All ${count(samples)} samples are the same sentence.`
        : `${count(samples)} samples gave ${count(different)} different sentences.`,
    picked: 'Minimum Bayes risk picks',
    draws: 'Samples through it',
  },

  samples: {
    title: 'How do they compare with greedy and beam?',
    name: 'From',
    sample: (place: number): string => `Sample ${place}`,
    draws: 'Drawn',
    chance: 'Chance',
    matches: (greedy: number, beam: number, samples: number): string =>
      `Of ${count(samples)} samples, ${greedy || 'none'} wrote what greedy search wrote, and ${beam || 'none'} what the beam wrote.`,
    cutOff: (samples: number, limit: number): string =>
      `${count(samples)} met the limit of ${plural(limit, 'step')} without END.`,
    respelt: (place: number): string => `sample ${place} in other pieces`,
    method:
      'Scores are the model’s own log probabilities, as in a beam. Chance is the probability that one draw gives these tokens under these settings.',
  },

  risk: {
    title: 'Which sample do the others agree with?',
    candidate: 'Candidate',
    against: (place: number): string => `Against sample ${place}`,
    mean: 'Mean chrF',
    pick: 'pick',
    alone: 'All the samples are the same, so there is nothing to choose between.',
    best: (place: number): string =>
      `Sample ${place} has the best mean chrF against the others, so it is the pick.`,
    rarer: (place: number, draws: number, commonest: number, most: number): string =>
      `Sample ${place} has the best mean chrF against the others, though it was drawn ${times(draws)} and sample ${commonest} ${times(most)}.`,
    tied: (place: number): string =>
      `Several samples tie for the best mean chrF, so the one with the best raw score wins: sample ${place}.`,
    working: (place: number): string => `Sample ${place}:`,
    method:
      'Minimum Bayes risk needs no reference: each of the other samples stands in for one. A cell is the chrF of its row against its column, from 0 to 100, and counts as often as the column was drawn, or once less against itself.',
  },
};
