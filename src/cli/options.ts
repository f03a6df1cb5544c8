import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';

/** A parser for an option that takes a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(cli.notWholeNumber(least, most));
    }
    return Number(text);
  };
}

/** Refuses the first of these options that the user gave, rather than ignore it. */
export function refuseNeuralOptions(command: Command, options: readonly string[]): void {
  const given = command.options.find(
    (option) =>
      options.includes(option.name()) && command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (given) throw new InputError(cli.onlyNeural(given.long!));
}
