export const text = {
  undecodable: (name: string, encoding: string, line: number): string =>
    `${name} is not ${encoding} text: line ${line} has bytes that cannot be read. Save it as UTF-8.`,
  hasNul: (name: string, encoding: string, line: number): string =>
    `${name} is not ${encoding} text: line ${line} has a NUL character. Remove it, or if the file is UTF-16, save it as UTF-8.`,
};
