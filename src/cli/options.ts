import { InvalidArgumentError } from 'commander';
import { messages } from '../messages';

/** A parser for an option that takes a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(messages.cli.notWholeNumber(least, most));
    }
    return Number(text);
  };
}
