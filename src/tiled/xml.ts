// Turns TMX, TSX and TX into the shape of Tiled's JSON, so that one reader serves both.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import { InputError } from '../engine/index.ts';

interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

type Json = Record<string, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignoreDeclaration: true,
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
});

const nodesSchema = z.array(z.record(z.string(), z.unknown()));
const attributesSchema = z.record(z.string(), z.string()).default({});

function elementsOf(nodes: readonly Json[]): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@');
    if (tag === undefined || tag === '#text') return [];
    const inner = nodesSchema.parse(node[tag]);
    const text = inner
      .map((one) => (typeof one['#text'] === 'string' ? one['#text'] : ''))
      .join('');
    return {
      tag,
      attributes: attributesSchema.parse(node[':@']),
      children: elementsOf(inner),
      text,
    };
  });
}

/** Tile data may have an element for each cell, and the parser takes a kilobyte for each element. */
const CELL = /<tile(?:\s+gid=["'](\d+)["'])?\s*(?:\/>|>\s*<\/tile>)/g;

export function parseXml(written: string, source: string): unknown {
  const text = written.replace(CELL, '0$1,');
  if (text.includes('<!ENTITY'))
    throw new InputError(`${source}: Tiled writes no XML entities, and none are read.`);
  const fault = XMLValidator.validate(text);
  if (fault !== true)
    throw new InputError(`${source}: not valid XML at line ${fault.err.line}: ${fault.err.msg}`);
  let root: Element | undefined;
  try {
    root = elementsOf(nodesSchema.parse(parser.parse(text))).at(0);
  } catch (error) {
    throw new InputError(
      `${source}: not valid XML: ${error instanceof Error ? error.message : 'unknown fault'}.`,
    );
  }
  switch (root?.tag) {
    case 'map':
      return {
        ...common(root),
        type: 'map',
        tilesets: all(root, 'tileset').map(tileset),
        layers: layers(root),
      };
    case 'tileset':
      return { ...tileset(root), type: 'tileset' };
    case 'template':
      return {
        type: 'template',
        tileset: one(root, 'tileset')?.attributes,
        object: all(root, 'object').map(object).at(0),
      };
    default:
      throw new InputError(`${source}: it holds no map, tileset or template.`);
  }
}

const all = (parent: Element | undefined, tag: string) =>
  parent?.children.filter((child) => child.tag === tag) ?? [];
const one = (parent: Element | undefined, tag: string) => all(parent, tag).at(0);

function common(element: Element): Json {
  const properties = propertiesOf(element).map((property) => ({
    name: property.attributes.name,
    value: valueOf(property),
  }));
  const image = one(element, 'image')?.attributes;
  const picture = image && {
    image: image.source,
    imagewidth: image.width,
    imageheight: image.height,
  };
  return { ...element.attributes, ...picture, properties };
}

const propertiesOf = (element: Element) => all(one(element, 'properties'), 'property');

function valueOf(property: Element): unknown {
  const { type, value = property.text } = property.attributes;
  if (type === 'class')
    return Object.fromEntries(
      propertiesOf(property).map((member) => [member.attributes.name, valueOf(member)]),
    );
  if (type === 'list') return all(property, 'item').map(valueOf);
  if (type === 'bool') return value === 'true';
  return ['int', 'float', 'object'].includes(type) && Number.isFinite(Number(value))
    ? Number(value)
    : value;
}

function tileset(element: Element): Json {
  const tiles = all(element, 'tile').map((tile) => ({
    ...common(tile),
    animation: all(one(tile, 'animation'), 'frame').map(({ attributes }) => attributes),
  }));
  return { ...common(element), tileoffset: one(element, 'tileoffset')?.attributes, tiles };
}

function layers(parent: Element): Json[] {
  return parent.children.flatMap((element): Json[] => {
    if (['properties', 'tileset', 'editorsettings'].includes(element.tag)) return [];
    const shared = { ...common(element), type: element.tag };
    if (element.tag === 'group') return [{ ...shared, layers: layers(element) }];
    if (element.tag !== 'layer')
      return [{ ...shared, objects: all(element, 'object').map(object) }];
    const data = one(element, 'data');
    const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: chunk.text }));
    const content = chunks.length > 0 ? { chunks } : { data: data?.text };
    return [{ ...shared, ...data?.attributes, ...content, type: 'tilelayer' }];
  });
}

function object(element: Element): Json {
  const shapes = element.children.flatMap(({ tag, attributes, text }): [string, unknown][] => {
    if (['ellipse', 'capsule', 'point'].includes(tag)) return [[tag, true]];
    if (tag === 'text') return [[tag, { text }]];
    if (tag !== 'polygon' && tag !== 'polyline') return [];
    const pairs = (attributes.points ?? '').match(/\S+/g) ?? [];
    return [[tag, pairs.map((pair) => ({ x: pair.split(',')[0], y: pair.split(',').at(1) }))]];
  });
  return { ...common(element), ...Object.fromEntries(shapes) };
}
