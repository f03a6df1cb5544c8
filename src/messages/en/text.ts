export const text = {
  notUnicode: (name: string, line: number): string =>
    `${name} is not UTF-8 text: line ${line} has bytes that cannot be read. Save it as UTF-8.`,
};
