import { cli } from '../messages/en/cli';

/** The longest that a command works without a word. */
export const REPORT_MS = 10_000;

/** Prints a line when a stage of a long job begins, and now and then while it lasts. */
export function stageReporter(): (stage: string, done: number) => void {
  let last = { stage: '', at: 0 };
  return (stage, done) => {
    if (stage === last.stage && performance.now() - last.at < REPORT_MS) return;
    last = { stage, at: performance.now() };
    console.error(cli.train.stage(stage, done));
  };
}
