import { InputError } from '../base/input-error';

export type Choice = 'entries' | 'sheet' | 'encoding' | 'format' | 'columns';

/** A file that can be read once the user has set an option. How to set it depends on where they are. */
export class ChoiceNeeded extends InputError {
  constructor(
    readonly choice: Choice,
    message: string,
  ) {
    super(message);
  }
}

/** A `catch` handler that adds the way to make the choice. */
export function advising(advice: Record<Choice, string>): (error: Error) => never {
  return (error) => {
    throw error instanceof ChoiceNeeded ? new InputError(`${error.message} ${advice[error.choice]}`) : error;
  };
}
