export const cli = {
  standardInput: 'Standard input',
  cannotRead: (path: string, reason: string): string => `Cannot read ${path}: ${reason}.`,
  cannotWrite: (path: string, reason: string): string => `Cannot write ${path}: ${reason}.`,
};
