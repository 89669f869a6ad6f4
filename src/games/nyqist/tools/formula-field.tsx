import { z } from 'zod';
import { Field } from '../../../ui/index.ts';
import type { FormulaKind } from '../rules/formula-file.ts';
import { faultOf } from '../rules/formula.ts';
import { capital } from '../view/wording.ts';

const TYPED = z.string().superRefine((text, context) => {
  const fault = faultOf(text);
  if (fault) context.addIssue({ code: 'custom', message: `At ${fault.message}` });
});

function markFault(text: string) {
  const at = (faultOf(text)?.column ?? 1) - 1;
  return (
    <code aria-hidden>
      {text.slice(0, at)}
      <mark>{text.charAt(at) || '\u00a0'}</mark>
      {text.slice(at + 1)}
    </code>
  );
}

interface FormulaFieldProps {
  readonly kind: FormulaKind;
  readonly value: string;
  readonly onFocus: () => void;
  readonly onChange: (text: string) => void;
}

export function FormulaField({ kind, onFocus, ...field }: FormulaFieldProps) {
  return (
    <div className="ny-formula" onFocus={onFocus}>
      <Field {...field} label={`${capital(kind)} formula`} schema={TYPED} explain={markFault} />
    </div>
  );
}
