// Reads the texts out of the source, for the tests of the translations.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export function sourcesIn(...folders: string[]): ts.SourceFile[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))),
    )
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) =>
      ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
    );
}

function collect(files: ts.SourceFile[], pick: (node: ts.Node) => string | false | undefined) {
  const found = new Set<string>();
  const visit = (node: ts.Node) => {
    const text = pick(node);
    if (text) found.add(text);
    ts.forEachChild(node, visit);
  };
  files.forEach(visit);
  return [...found];
}

/** With its gaps unnamed, so that a key can be compared with a template. */
export const skeletonOf = (text: string) => text.replace(/\{\w+\}/g, '{}');

function literalOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join('{}');
}

export const literalsIn = (files: ts.SourceFile[]) => collect(files, literalOf).map(skeletonOf);

/** The texts that are given to `t`, `phrase` or `rich`. */
export const keysIn = (files: ts.SourceFile[]) =>
  collect(files, (node) => {
    if (!ts.isCallExpression(node) || !/^(t|phrase|rich)$/.test(node.expression.getText()))
      return false;
    return literalOf(node.arguments[0]);
  });

const WORDY = /^(aria-label|label|title|placeholder|description|subtitle|alt|text)$/;

/** Whether a literal is shown as it stands, perhaps as one branch of a choice. */
function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isJsxAttribute(parent)) return WORDY.test(parent.name.getText());
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  const isLogic =
    ts.isBinaryExpression(parent) && /&&|\|\||\?\?/.test(parent.operatorToken.getText());
  const passesOn = isLogic || ts.isJsxExpression(parent) || ts.isConditionalExpression(parent);
  return passesOn && isShown(parent);
}

/** Words that markup shows without translating them. */
export const bareTextsIn = (files: ts.SourceFile[]) =>
  collect(files, (node) => {
    const text = ts.isJsxText(node) ? node.text.trim() : literalOf(node);
    if (!text || !/\p{L}{2}/u.test(text.replace('Playbench', '')) || !isShown(node)) return false;
    const isCode =
      ts.isJsxElement(node.parent) && node.parent.openingElement.tagName.getText() === 'code';
    return !isCode && text;
  });
