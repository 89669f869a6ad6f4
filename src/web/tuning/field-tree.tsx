import { useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Changes } from '../../engine/index.ts';
import type { Field } from '../../engine/fields.ts';
import { FieldControl } from '../../ui/controls/field-control.tsx';
import { inWords } from '../../ui/language/messages.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import { createSignal, useSignal } from '../../ui/signal.ts';
import { changedFields } from './variables.ts';
import './field-tree.css';

/** A list that is longer than this gets a search box. */
const SEARCH_FROM = 30;
/** Deeper groups don't fold: their fields are named in full. */
const FOLDS = 2;

/** An outer group that is no larger than this starts open. */
const OPEN_UP_TO = 4;

/** The groups that have been folded or unfolded. It outlives the tree, which new rules rebuild. */
const toggled = createSignal<readonly string[]>([]);

interface FieldTreeProps {
  /** What the fields are variables of: "the rules". */
  readonly subject: string;
  readonly fields: readonly Field[];
  /** Fields that differ from these are marked, and can be put back. */
  readonly baseline: readonly Field[];
  /** May throw, to refuse the change. The cause is shown under its field. */
  readonly onChange: (changes: Changes) => void;
}

/** A control for every field, in groups that fold. */
export function FieldTree({ subject, fields, baseline, onChange }: FieldTreeProps) {
  const [search, setSearch] = useState('');
  const [refusal, setRefusal] = useState<{ path: string; cause: string }>();
  const turned = useSignal(toggled);
  const changed = changedFields(fields, baseline);
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  const found = fields.filter(({ groups, label, path, description }) => {
    const text = [...[...groups, label].flatMap((part) => [part, t(part)]), path, description]
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });

  const change = (path: string, value: unknown) => {
    try {
      onChange({ [path]: value });
      setRefusal(undefined);
    } catch (error) {
      setRefusal({ path, cause: messageOf(error) });
    }
  };

  const control = (field: Field, depth: number) => {
    const { path, groups } = field;
    const was = changed.includes(field) ? baseline.find((old) => old.path === path) : undefined;
    const label = [...groups.slice(depth), field.label].map((part) => t(part)).join(' ');
    return (
      <div key={path} className="variable" data-kind={field.kind} data-changed={was !== undefined}>
        <FieldControl
          brief
          field={{ ...field, label, groups: groups.slice(0, depth) }}
          onChange={(value) => change(path, value)}
        />
        {was && (
          <button type="button" className="put-back" onClick={() => change(path, was.value)}>
            {rich('Put {path} back to {value}', {
              path: <span className="visually-hidden">{path}</span>,
              value: String(was.value),
            })}
          </button>
        )}
        {refusal?.path === path && (
          <p className="problem" role="alert">
            {inWords(refusal.cause)}
          </p>
        )}
      </div>
    );
  };

  const branch = (members: readonly Field[], depth: number) => {
    const groupOf = (field: Field) => (depth < FOLDS ? field.groups.at(depth) : undefined);
    const folds = [...new Set(members.flatMap((field) => groupOf(field) ?? []))].map((name) => {
      const inner = members.filter((field) => groupOf(field) === name);
      const id = [subject, ...inner[0].groups.slice(0, depth + 1)].join('/');
      const count = inner.filter((field) => changed.includes(field)).length;
      const isTurned = turned.includes(id);
      const isOpen = isTurned !== (depth === 0 && inner.length <= OPEN_UP_TO);
      const toggle = () =>
        toggled.set(isTurned ? turned.filter((other) => other !== id) : [...turned, id]);
      return (
        <details key={name} className="fold" open={isOpen}>
          <summary
            onClick={(event) => {
              event.preventDefault();
              toggle();
            }}
          >
            {t(name)}
            {count > 0 && <small className="badge">{t('{n} changed', { n: count })}</small>}
          </summary>
          {isOpen && branch(inner, depth + 1)}
        </details>
      );
    });
    const loose = members.filter((field) => groupOf(field) === undefined);
    return (
      <div className="branch">
        {loose.map((field) => control(field, depth))}
        {folds}
      </div>
    );
  };

  return (
    <div className="field-tree" role="group" aria-label={t('Variables of {subject}', { subject })}>
      {fields.length > SEARCH_FROM && (
        <input
          className="text-input"
          type="search"
          aria-label={t('Search the variables of {subject}', { subject })}
          placeholder={t('Search {n} variables', { n: fields.length })}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {words.length > 0 ? found.map((field) => control(field, 0)) : branch(fields, 0)}
      {found.length === 0 && (
        <p className="muted">
          {fields.length > 0 ? t('No variable matches.') : t('Nothing to change.')}
        </p>
      )}
    </div>
  );
}
