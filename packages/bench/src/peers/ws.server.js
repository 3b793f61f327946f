// The floor: JSON over a bare socket, with no schema, heartbeat, limits or reconnection.
import { WebSocketServer } from 'ws';
import { address, announce, audienceOf, seatOf, snapshotOf, submitRoll } from './tables.js';

const watchers = new Map();

function publish(room, news) {
  const texts = {};
  for (const [socket, viewer] of watchers.get(room)) {
    const audience = audienceOf(viewer, news);
    socket.send((texts[audience] ??= JSON.stringify(news[audience])));
  }
}

new WebSocketServer(address, announce).on('connection', (socket) =>
  socket.once('message', async (greeting) => {
    const seat = await seatOf(JSON.parse(greeting).token);
    const { room, viewer } = seat;
    socket.send(JSON.stringify(await snapshotOf(seat)));
    watchers.set(room, (watchers.get(room) ?? new Map()).set(socket, viewer));
    socket.on('close', () => watchers.get(room).delete(socket));
    socket.on('message', async (data) => {
      const receipt = await submitRoll(seat, JSON.parse(data).input, (news) => publish(room, news));
      socket.send(JSON.stringify(receipt));
    });
  }),
);
