import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0]*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;

/** The licences of the packages that these files belong to, as Markdown. */
export function noticesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return `# Licences\n\nThe files in this folder hold parts of these packages.\n\n${[...notices].join('\n\n')}\n`;
}

function noticeOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, author, license = manifest.licenses?.[0].type } = manifest;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0)
    throw new Error(`${name} has no licence, so it can't be bundled.`);
  const heading = `## ${name} ${version}${license ? ` (${license})` : ''}`;
  const credit = `By ${author?.name ?? author ?? 'its authors'}. The package names its licence, and has no file of it.`;
  return [heading, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
}
