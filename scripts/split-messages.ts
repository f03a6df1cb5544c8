import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { english } from '../src/messages';

const FOLDER = normalizePath(resolve('src/messages'));
const AREA = '\0messages-';
const CATALOGUES = ['messages', 'english'];
const allAreas = Object.keys(english);

interface Node {
  type: string;
  name: string;
  computed?: boolean;
  [part: string]: unknown;
}

/** The areas that one mention of a catalogue can read. Where the code does not name them, that is all of them. */
function areasAt(parent: Node, role: string): string[] {
  if (parent.type === 'ImportSpecifier' || (!parent.computed && ['property', 'key'].includes(role)))
    return [];
  if (role === 'object' && !parent.computed) return [(parent.property as Node).name];
  const taken = role === 'init' ? ((parent.id as Node).properties as Node[] | undefined) : undefined;
  return taken?.every(({ key, computed }) => key && !computed)
    ? taken.map(({ key }) => (key as Node).name)
    : allAreas;
}

/** The areas that a module's syntax tree reads, as in `messages.train` or `const { ui } = messages`. */
export function areasReadBy(program: object): string[] {
  const read = new Set<string>();
  const visit = (parent: Node): void => {
    for (const [role, part] of Object.entries(parent))
      for (const node of [part].flat() as (Node | undefined)[]) {
        if (!node?.type) continue;
        const isRenamed = role === 'imported' && (parent.local as Node).name !== node.name;
        if (node.type === 'Identifier' && CATALOGUES.includes(node.name))
          for (const area of isRenamed ? allAreas : areasAt(parent, role)) read.add(area);
        visit(node);
      }
  };
  visit(program as Node);
  return allAreas.filter((area) => read.has(area));
}

/**
 * In the built page, the catalogue starts empty and each module imports the English areas that it reads. The bundler
 * then puts a page's texts with that page, and not in the first download. Workers and Node keep the whole catalogue.
 */
export const splitMessages: Plugin = {
  name: 'split-messages',
  apply: 'build',
  resolveId: { filter: { id: new RegExp(`^${AREA}`) }, handler: (id) => id },
  load: {
    filter: { id: [new RegExp(`^${AREA}`), /\/src\/messages\/index\.ts$/] },
    handler(id) {
      if (!id.startsWith(AREA)) return 'export const english = {}, messages = {};';
      const area = id.slice(AREA.length);
      return `
        import { ${area} as area } from ${JSON.stringify(`${FOLDER}/en/${area}.ts`)};
        import { english, messages } from ${JSON.stringify(`${FOLDER}/index.ts`)};
        import { currentLanguage } from ${JSON.stringify(`${FOLDER}/language.ts`)};
        english.${area} = area;
        if (currentLanguage() === 'en') messages.${area} = area;`;
    },
  },
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: /from ["'][./]+messages["']/ },
    handler(code, id) {
      const areas = areasReadBy(this.parse(code, { lang: id.endsWith('x') ? 'tsx' : 'ts' }));
      return areas.map((area) => `import ${JSON.stringify(AREA + area)};`).join('') + code;
    },
  },
};
