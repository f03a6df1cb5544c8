export const text = {
  undecodable: (name: string, encoding: string, line: number): string =>
    `${name} is not ${encoding} text: line ${line} has bytes that cannot be read. Save it as UTF-8.`,
};
