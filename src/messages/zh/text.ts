import type { text as english } from '../en/text';

export const text: typeof english = {
  undecodable: (name, encoding, line) =>
    `${name} 不是 ${encoding} 文本：第 ${line} 行有无法读取的字节。请另存为 UTF-8。`,
  hasNul: (name, encoding, line) =>
    `${name} 不是 ${encoding} 文本：第 ${line} 行有 NUL 字符。请删除它；如果文件是 UTF-16，请另存为 UTF-8。`,
};
