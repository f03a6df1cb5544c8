/**
 * Finds how many threads are fastest, by timing the work itself. The count that a device reports may be false,
 * and other programs may want the cores. Now and then a rival count takes one turn, and it stays if it beats the
 * turns before and after it. Results never depend on the count.
 */

/** Kernel time in one turn: long enough for the operating system to have shared the cores out many times. */
const TURN_MS = 150;
/** Each rival that loses makes the next wait this many times as long, up to a limit in turns. */
const BACK_OFF = 4;
const LONGEST_REST = 32;
/** More threads must be this much faster, since they take cores and battery from everything else. */
const MARGIN = 1.05;

/** The time and the work of each kind of job in one turn. */
type Turn = Map<number, { ms: number; work: number }>;

/** Compares like with like, since two turns seldom hold the same mix of jobs. NaN if they share none. */
function speedUp(turn: Turn, over: Turn): number {
  let [ms, otherMs] = [0, 0];
  for (const [kind, own] of turn) {
    const other = over.get(kind);
    if (!other) continue;
    const work = Math.min(own.work, other.work);
    ms += (own.ms * work) / own.work;
    otherMs += (other.ms * work) / other.work;
  }
  return otherMs / ms;
}

export class ThreadCount {
  /** The count that has measured fastest. */
  best: number;
  /** The count for the next job. */
  current: number;
  /** In the order of their next turns. */
  private readonly rivals: number[] = [];
  private rest = 1;
  private turnsRested = 0;
  private turn: Turn = new Map();
  private turnMs = 0;
  private before: Turn = new Map();
  private rivalsTurn?: Turn;

  constructor(most: number) {
    this.best = this.current = most;
    for (let count = most; count > 1;) this.rivals.unshift((count = Math.ceil(count / 2)));
  }

  /** Notes a job that ran on `current` threads. Jobs of one `kind` take about the same time for a unit of work. */
  record(kind: number, work: number, ms: number): void {
    const total = this.turn.get(kind) ?? { ms: 0, work: 0 };
    total.ms += ms;
    total.work += work;
    this.turn.set(kind, total);
    if ((this.turnMs += ms) >= TURN_MS) this.endTurn();
  }

  private endTurn(): void {
    const { turn } = this;
    this.turn = new Map();
    this.turnMs = 0;
    if (this.current !== this.best) {
      this.rivalsTurn = turn;
      this.current = this.best;
      return;
    }
    if (this.rivalsTurn) this.judge(this.rivalsTurn, turn);
    else if (++this.turnsRested >= this.rest) this.current = this.rivals[0] ?? this.best;
    this.before = turn;
  }

  private judge(rivalsTurn: Turn, after: Turn): void {
    const rival = this.rivals.shift()!;
    const needed = rival > this.best ? MARGIN : 1 / MARGIN;
    const wins = [this.before, after].every((turn) => speedUp(rivalsTurn, turn) > needed);
    this.rivals.push(wins ? this.best : rival);
    if (wins) this.best = this.current = rival;
    this.rest = wins ? 1 : Math.min(this.rest * BACK_OFF, LONGEST_REST);
    this.turnsRested = 0;
    this.rivalsTurn = undefined;
  }
}
