/** The aligner as it stood after each iteration, so that any pair can be aligned again at any of them. */
import { sum } from '../base/arrays';
import type { Aligner } from './aligner';
import { BOTH_DIRECTIONS, type ModelName } from './settings';
import type { Iteration } from './train';

export interface HistoryEntry extends Pick<Iteration, 'iteration' | 'logLikelihood'> {
  model: ModelName;
  /** Whether its aligner is still held. */
  kept: boolean;
}

/** Holds every iteration of the most accurate set-up on 25,000 long pairs. */
export const DEFAULT_BUDGET_BYTES = 256 * 2 ** 20;

function sizeOf(aligner: Aligner): number {
  const arrays = BOTH_DIRECTIONS.flatMap((direction) => {
    const parameters = aligner[direction];
    return parameters ? [...Object.values(parameters.lexicon), ...Object.values(parameters.tables)] : [];
  });
  return sum(arrays.map((array: Float32Array) => array.byteLength));
}

export class TrainingHistory {
  /** One for each iteration, in order. They are small, and can be posted from a worker. */
  readonly entries: HistoryEntry[] = [];
  private readonly aligners = new Map<number, Aligner>();

  constructor(private readonly budgetBytes = DEFAULT_BUDGET_BYTES) {}

  record({ iteration, logLikelihood, aligner }: Iteration): void {
    this.aligners.set(this.entries.length, aligner);
    this.entries.push({ model: aligner.model, iteration, logLikelihood, kept: true });
    while (this.aligners.size > 2 && sum([...this.aligners.values()].map(sizeOf)) > this.budgetBytes)
      this.dropOne();
  }

  /** The aligner of `entries[index]`, if it is kept. */
  alignerAt(index: number): Aligner | undefined {
    return this.aligners.get(index);
  }

  /** Drops the one that leaves the smallest gap, the later on a tie. The first and the last always stay. */
  private dropOne(): void {
    const kept = [...this.aligners.keys()];
    const gap = (at: number): number => kept[at + 1] - kept[at - 1];
    let chosen = 1;
    for (let at = 2; at < kept.length - 1; at++) if (gap(at) <= gap(chosen)) chosen = at;
    this.aligners.delete(kept[chosen]);
    this.entries[kept[chosen]].kept = false;
  }
}
