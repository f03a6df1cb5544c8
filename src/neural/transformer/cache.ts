/** The keys and values of the decoder's earlier steps. They stay on the device, and hypotheses share their prefixes'. */
import { range } from '../../base/arrays';
import type { Kernels } from '../../kernels/kernels';
import { rowsOf, type Matrix } from '../../kernels/matrix';
import { Workspace } from '../../kernels/workspace';

const FIRST_CAPACITY = 64;
/** A fuller cache keeps only the prefixes in hand, as beam search and depth-first search return to no others. */
export const KEEPS_ALL_UP_TO = 2048;

export class KeyValueCache {
  private workspace: Workspace;
  /** One matrix a layer, with a row for each entry. */
  private layers: Matrix[] = [];
  /** An entry keeps its number when its row moves. */
  private rowOf = new Map<number, number>();
  private entries = 0;

  constructor(
    private readonly kernels: Kernels,
    private readonly layerCount: number,
    private readonly columns: number,
  ) {
    this.workspace = new Workspace(kernels);
  }

  /** Adds an entry to each prefix. `rows` says where each longer prefix lies, and `store` fills the new rows of a layer. */
  extend(prefixes: Float32Array[]): {
    longer: Float32Array[];
    rows: number[][];
    store(layer: number, values: Matrix): Matrix;
  } {
    if (this.rowOf.size + prefixes.length > (this.layers[0]?.rows ?? 0)) this.makeRoom(prefixes);
    const first = this.rowOf.size;
    const longer = prefixes.map((prefix) => {
      this.rowOf.set(this.entries, this.rowOf.size);
      return Float32Array.of(...prefix, this.entries++);
    });
    return {
      longer,
      rows: longer.map((prefix) => Array.from(prefix, (entry) => this.find(entry))),
      store: (layer, x) => {
        this.kernels.run('copy', { out: rowsOf(this.layers[layer], first, x.rows), x });
        return this.layers[layer];
      },
    };
  }

  dispose(): void {
    this.workspace.dispose();
  }

  private find(entry: number): number {
    const row = this.rowOf.get(entry);
    if (row === undefined) throw new RangeError('A search went back to a prefix that the cache has let go.');
    return row;
  }

  private makeRoom(prefixes: Float32Array[]): void {
    const kept =
      this.rowOf.size < KEEPS_ALL_UP_TO
        ? [...this.rowOf.keys()]
        : [...new Set(prefixes.flatMap((prefix) => [...prefix]))];
    const capacity = Math.max(FIRST_CAPACITY, this.layers[0]?.rows ?? 0, 2 * (kept.length + prefixes.length));
    const workspace = new Workspace(this.kernels);
    const layers = range(this.layerCount).map((layer) =>
      workspace.matrix(`layer ${layer}`, capacity, this.columns),
    );
    if (kept.length > 0) {
      const ids = workspace.upload(
        'kept',
        Float32Array.from(kept, (entry) => this.find(entry)),
      );
      layers.forEach((out, layer) =>
        this.kernels.run('gather', { out: rowsOf(out, 0, kept.length), table: this.layers[layer], ids }),
      );
    }
    this.workspace.dispose();
    this.workspace = workspace;
    this.layers = layers;
    this.rowOf = new Map(kept.map((entry, row) => [entry, row]));
  }
}
