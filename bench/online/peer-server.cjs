// boardgame.io's server as it comes, with its matches in memory.
const { Origins, Server } = require('boardgame.io/server');
const { game } = require('../parts/peer-search.cjs');

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// It has no setting for the address, and would listen on all of them.
const { listen } = server.app;
server.app.listen = (port, ready) => listen.call(server.app, port, '127.0.0.1', ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
