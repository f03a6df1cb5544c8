import { InputError } from '../base/input-error';

export type Choice = 'entries' | 'sheet' | 'encoding' | 'format' | 'columns';

/** A file that can be read once the user has set an option. How to set it depends on where they are. */
export class ChoiceNeeded extends InputError {
  constructor(
    readonly choice: Choice,
    message: string,
    /** The encoding that the file itself names. */
    readonly declared?: string,
  ) {
    super(message);
  }
}

type Advice = Record<Choice, string> & { declared?(encoding: string): string };

/** The error's message, and the way to make its choice. */
export function withAdvice({ message, choice, declared }: ChoiceNeeded, advice: Advice): string {
  return `${message} ${(declared && advice.declared?.(declared)) ?? advice[choice]}`;
}

/** A `catch` handler that adds the way to make the choice. */
export function advising(advice: Advice): (error: Error) => never {
  return (error) => {
    throw error instanceof ChoiceNeeded ? new InputError(withAdvice(error, advice)) : error;
  };
}
