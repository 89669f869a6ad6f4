import { boundOf, type Shape } from '../../engine/fields.ts';
import { isList, isRecord } from '../../engine/json.ts';
import { t } from '../language/words.ts';

export const shapeIn = (value: unknown): Shape => (isRecord(value) ? value : {});

/** A first value for a new member of a list: the schema's default, or the least that it allows. */
export function sampleOf(shape: Shape): unknown {
  if ('default' in shape) return shape.default;
  if ('const' in shape) return shape.const;
  if (isList(shape.enum)) return shape.enum[0];
  const branches = shape.oneOf ?? shape.anyOf;
  if (isList(branches)) return sampleOf(shapeIn(branches[0]));
  switch (shape.type) {
    case 'object': {
      const required = isList(shape.required) ? shape.required : [];
      const members = Object.entries(shapeIn(shape.properties)).filter(
        ([key, member]) => required.includes(key) || 'default' in shapeIn(member),
      );
      return Object.fromEntries(members.map(([key, member]) => [key, sampleOf(shapeIn(member))]));
    }
    case 'array':
      return isList(shape.prefixItems)
        ? shape.prefixItems.map((member) => sampleOf(shapeIn(member)))
        : Array.from({ length: boundOf(shape.minItems) ?? 0 }, () =>
            sampleOf(shapeIn(shape.items)),
          );
    case 'integer':
    case 'number': {
      const least = boundOf(shape.minimum) ?? (boundOf(shape.exclusiveMinimum) ?? -1) + 1;
      return Math.min(least, boundOf(shape.maximum) ?? least);
    }
    case 'string':
      return shape.minLength ? t('New').padEnd(Number(shape.minLength), '.') : '';
    case 'boolean':
      return false;
    default:
      return null;
  }
}
