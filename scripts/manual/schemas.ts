/** Reads the link schemas with their doc comments, which the bundle leaves out. */
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import type { Page } from '../../src/state/link';
import type { Codec } from '../../src/state/links/codecs';
import { carried, common, type Schema } from '../../src/state/links/schema';

const FOLDER = 'src/state/links';

/** In a schema's doc comment, `@figures` lists panel ids, `@testids` test ids, and `@hook` describes selectors. */
const hookTags = ['figures', 'testids', 'hook'] as const;

export interface Hooks {
  tag: (typeof hookTags)[number];
  text: string;
}

export interface Parameter {
  name: string;
  codec: Codec<unknown>;
  description?: string;
}

export interface Section {
  title: string;
  parameters: Parameter[];
  hooks: Hooks[];
}

const oneLine = (comment: ts.JSDoc['comment']): string =>
  (ts.getTextOfJSDocComment(comment) ?? '').replace(/\s+/g, ' ').trim();

/** A parameter's description stands above its property, in any object of its schema's file. */
export function describe(title: string, schema: Schema, source: string): Section {
  const descriptions = new Map<string, string>();
  const hooks: Hooks[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node)) {
      const comment = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
      if (comment) descriptions.set(node.name.getText().replaceAll("'", ''), oneLine(comment));
    } else if (ts.isVariableStatement(node)) {
      for (const { tagName, comment } of ts.getJSDocTags(node)) {
        const tag = hookTags.find((each) => each === tagName.text);
        if (!tag) throw new Error(`${title}: @${tagName.text} is none of ${hookTags.join(', ')}.`);
        hooks.push({ tag, text: oneLine(comment) });
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('schema.ts', source, ts.ScriptTarget.Latest, true));
  const parameters = Object.entries(schema).map(([name, codec]) => ({
    name,
    codec,
    description: descriptions.get(name),
  }));
  return { title, parameters, hooks };
}

const without = (schema: Schema, other: Schema): Schema =>
  Object.fromEntries(Object.entries(schema).filter(([name, codec]) => other[name] !== codec));

const isPage = (value: unknown): value is Page => value instanceof Object && 'schema' in value;

/** What all pages share, and then each page in the order of the paths. */
export async function readSchemas(): Promise<Section[]> {
  const pages: Section[] = [];
  for (const name of readdirSync(FOLDER).filter((file) => !file.includes('.test.'))) {
    const path = resolve(FOLDER, name);
    for (const page of Object.values(await import(pathToFileURL(path).href)).filter(isPage))
      pages.push(describe(`\`#${page.path}\``, without(page.schema, common), readFileSync(path, 'utf8')));
  }
  const shared = readFileSync(resolve(FOLDER, 'schema.ts'), 'utf8');
  return [
    { ...describe('Carried from page to page', carried, shared), hooks: [] },
    describe('On every page', without(common, carried), shared),
    ...pages.sort((one, other) => (one.title.slice(0, -1) < other.title.slice(0, -1) ? -1 : 1)),
  ].filter(({ parameters, hooks }) => parameters.length + hooks.length > 0);
}
