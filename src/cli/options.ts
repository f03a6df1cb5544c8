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

/** A parser for an option that takes a decimal number. `wanted` says which ones `isAllowed`. */
export function decimalNumber(
  isAllowed: (value: number) => boolean,
  wanted: string,
): (text: string) => number {
  return (text) => {
    if (!/^(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text) || !isAllowed(Number(text)))
      throw new InvalidArgumentError(wanted);
    return Number(text);
  };
}

/** Refuses the first of these options that the user gave, rather than ignore it. */
export function refuseOptions(
  command: Command,
  options: readonly string[],
  reason: (option: string) => string,
): void {
  const given = command.options.find(
    (option) =>
      options.includes(option.name()) && command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (given) throw new InputError(reason(given.long!));
}

export function refuseNeuralOptions(command: Command, options: readonly string[]): void {
  refuseOptions(command, options, cli.onlyNeural);
}
