/** The same model in PyTorch, where ATTENTION_LAB_PEER gives the command that runs it. */
import { execSync } from 'node:child_process';

const command = process.env.ATTENTION_LAB_PEER;
const run = (words: string): string => execSync(`${command} ${words}`, { encoding: 'utf8' });

export const hasPeer = Boolean(command);

export function peerStepMs(threads: number, model = 'gru'): number {
  return JSON.parse(run(`step --threads ${threads} --model ${model}`)).msPerStep;
}

export function peerRun(folder: string): { seconds: number; bleu: number } {
  const printed = run(`train "${folder}" zh --size 128 --epochs 15 --threads 2`);
  const [seconds, bleu] = [/epoch 15: (\d+) s/, /\(beam 5\) ([\d.]+)/].map((pattern) =>
    Number(pattern.exec(printed)![1]),
  );
  return { seconds, bleu };
}

export function peerEpochSeconds(folder: string): number {
  return Number(/epoch 1: (\d+) s/.exec(run(`train "${folder}" zh --size 128 --epochs 1`))![1]);
}
