import { Fragment, type ReactNode } from 'react';
import { t } from './words.ts';

/** `t`, for a sentence with links or other elements in its gaps. */
export function rich(text: string, elements: Readonly<Record<string, ReactNode>>): ReactNode {
  return t(text)
    .split(/\{(\w+)\}/)
    .map((part, index) => <Fragment key={index}>{index % 2 ? elements[part] : part}</Fragment>);
}
