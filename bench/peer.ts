/** The same model in PyTorch, where ATTENTION_LAB_PEER gives the command that runs it. */
import { execSync } from 'node:child_process';

const command = process.env.ATTENTION_LAB_PEER;
const run = (words: string): string => execSync(`${command} ${words}`, { encoding: 'utf8' });

export const hasPeer = Boolean(command);

export function peerStepMs(threads: number, model = 'gru'): number {
  return JSON.parse(run(`step --threads ${threads} --model ${model}`)).msPerStep;
}

export function peerEpochSeconds(folder: string): number {
  return Number(/epoch 1: (\d+) s/.exec(run(`train "${folder}" zh --size 128 --epochs 1`))![1]);
}
