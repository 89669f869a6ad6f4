export function RulesText() {
  return (
    <>
      <p>
        The gate opens when pieces A, B, C and D each stand on the right corner of the maze. Nobody
        can see enough to do that alone, so talk.
      </p>
      <h3>The stations</h3>
      <ul>
        <li>
          <b>Solution</b> sees which corner needs which piece, and nothing of the maze.
        </li>
        <li>
          <b>Board</b> sees the maze and the pieces, and can’t move them.
        </li>
        <li>
          <b>Controls</b> drives one piece at a time, blind. A press into a wall does nothing, and
          feels like any other.
        </li>
      </ul>
      <p>
        You see only the station where you stand. Walk to any free one, or pick a taken one to ask
        for it. To swap, one of you steps onto the floor. Pieces don’t block each other.
      </p>
      <h3>Talking</h3>
      <p>
        Speak, chat or use call-outs. Bots understand call-outs only. At Board, name a piece, then
        tap out its way: up, up, up is called as “up 3”. Naming it again scraps what is not yet
        driven.
      </p>
      <h3>Later gates</h3>
      <p>
        Solution may also see live containers, which send a piece back to its start, and an order in
        which the pieces must arrive. A piece that came too early must step off and back on.
      </p>
      <p>Every press is a move, into a wall too. Par is the fewest that would do.</p>
    </>
  );
}
