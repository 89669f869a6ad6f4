import {
  Card,
  Counter,
  definePresentation,
  Die,
  Hand,
  HexBoard,
  Mat,
  Pile,
  Row,
  SquareBoard,
  Tabletop,
  Token,
  Track,
} from 'playbench/ui';
import game from './rules.ts';

function View({ frame: { view }, play }) {
  const fields = (card) => ({
    id: `${card}`,
    name: `Card ${card}`,
    cost: card,
    text: `+${card} {star}`,
  });
  const pawn = (at) => at === view.pawn && <Token id="pawn" name="Pawn" seat={0} />;
  return (
    <Tabletop>
      <div style={{ display: 'grid', gridTemplateColumns: '2fr 1fr 1fr' }}>
        <Track label="Road" length={16} loops cell={({ index }) => ({ tokens: pawn(index) })} />
        <SquareBoard label="Field" columns={4} rows={4} cell={({ x, y }) => ({ lit: x === y })} />
        <HexBoard label="Hive" radius={2} cell={({ x }) => ({ lit: x === 0 })} />
      </div>
      <div style={{ display: 'grid', gridTemplateColumns: 'auto 1fr auto', alignItems: 'center' }}>
        <Pile label="Deck" count={9}>
          <Card />
        </Pile>
        <Row label="Played" target="played">
          {view.played.map((card) => (
            <Card key={card} {...fields(card)} />
          ))}
        </Row>
        <Die value={view.die} rolls={view.played.length} />
      </div>
      <Mat name="You" seat={0} active counters={<Counter label="Steps" value={view.pawn} />}>
        <Hand label="Your hand">
          {view.hand.map((card) => (
            <Card
              key={card}
              {...fields(card)}
              lit
              onPress={() => play(card)}
              onDrop={({ over }) => over === 'played' && play(card)}
            />
          ))}
        </Hand>
      </Mat>
    </Tabletop>
  );
}

export default definePresentation({ game, View });
