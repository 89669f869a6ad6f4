// Speaks boardgame.io's protocol directly. Its own client would also run the rules, and so take
// processor time from its server.
const { io } = require('socket.io-client');

async function post(url, body) {
  const headers = { 'Content-Type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

const next = (socket, event) =>
  new Promise((resolve) => socket.once(event, (...all) => resolve(all)));

/** From a square such as e5 to a small board and a place in it. */
function placeOf(text) {
  const column = text.charCodeAt(0) - 'a'.charCodeAt(0);
  const row = Number(text[1]) - 1;
  return [Math.floor(row / 3) * 3 + Math.floor(column / 3), (row % 3) * 3 + (column % 3)];
}

exports.peerTable = async (base) => {
  const { matchID } = await post(`${base}games/ultimate/create`, { numPlayers: 2 });
  const seats = [];
  for (const playerID of ['0', '1']) {
    const joined = await post(`${base}games/ultimate/${matchID}/join`, {
      playerID,
      playerName: 'P',
    });
    const socket = io(`${base}ultimate`, { transports: ['websocket'], forceNew: true });
    socket.emit('sync', matchID, playerID, joined.playerCredentials, 2);
    await next(socket, 'sync');
    seats.push({ socket, playerID, credentials: joined.playerCredentials });
  }
  let stateID = 0;
  return {
    async play(seat, text) {
      const { socket, playerID, credentials } = seats[seat];
      const payload = { type: 'mark', args: placeOf(text), playerID, credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, stateID++, matchID, playerID);
      const [[, state]] = await Promise.all(seats.map((one) => next(one.socket, 'update')));
      if (state._stateID !== stateID) throw new Error(`boardgame.io refused ${text}.`);
    },
    close: () => seats.forEach(({ socket }) => socket.close()),
  };
};
