// How the lab's commands hand over a result: in the terminal, as a sheet and as a page.
import { isList, isRecord } from '../engine/json.ts';
import { findingLines } from '../lab/check/finding.ts';
import { blockRows } from '../lab/reports/block-rows.ts';
import type { Report } from '../lab/reports/report.ts';
import type { QuickCheck } from './check-game.ts';
import type { JobFlags } from './lab-flags.ts';
import { oneLine, print, textTable } from './print.ts';
import { checkWritable, forExcel, writeText } from './write-file.ts';

type Outputs = Omit<JobFlags, 'patience'>;

interface Extras {
  readonly csv?: () => string;
  readonly check?: QuickCheck;
}

/** A slip in a path must not wait until the job is done. */
export async function checkOutputs({ csv, html }: Outputs): Promise<void> {
  for (const path of [csv, html]) if (path !== undefined) await checkWritable(path);
}

/** What the check found comes first, unless that place says that the bot was beaten. */
export function withCheck(findings: readonly string[], result: object, check?: QuickCheck) {
  const isBeaten = 'trust' in result && isRecord(result.trust) && result.trust.beaten;
  return findings.toSpliced(isBeaten ? 1 : 0, 0, ...(check ? findingLines(check) : []));
}

/** Prints a result, then writes the files that the flags ask for. */
export async function deliver(flags: Outputs, result: object, plain: Report, extras: Extras = {}) {
  const { csv, check } = extras;
  const report = { ...plain, findings: withCheck(plain.findings, result, check) };
  const own =
    'findings' in result && isList(result.findings) ? result.findings.map(String) : undefined;
  const findings = own && withCheck(own, result, check);
  print(flags.json, { ...result, findings, check }, () => reportText(report));
  if (flags.csv !== undefined && csv) await writeText(flags.csv, forExcel(csv()));
  if (flags.html === undefined) return;
  const [{ parseHTML }, { reportHtml }] = await Promise.all([
    import('linkedom'),
    import('../lab/reports/report-html.ts'),
  ]);
  await writeText(
    flags.html,
    reportHtml(report, parseHTML('<!doctype html><html></html>').document),
  );
}

function reportText({ title, method, findings, blocks }: Report): string {
  const tables = blocks
    .filter((block) => block.kind !== 'histogram')
    .map(
      (block) =>
        `${block.title}${block.note ? `. ${block.note}` : ''}\n${textTable(blockRows(block))}`,
    );
  return [
    `${oneLine(title)}\n${oneLine(method)}`,
    findings.map((finding) => `- ${oneLine(finding)}`).join('\n'),
    ...tables,
  ].join('\n\n');
}
