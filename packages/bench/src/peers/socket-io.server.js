// socket.io with rooms, so that each view is encoded once, and acknowledgements for receipts.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { address, announce, seatOf, snapshotOf, submitRoll } from './tables.js';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });

// As its guide to performance advises, the first HTTP request is not kept.
io.engine.on('connection', (rawSocket) => (rawSocket.request = null));

io.use(async (socket, next) => {
  socket.data = await seatOf(socket.handshake.auth.token);
  next();
});

io.on('connection', async (socket) => {
  const seat = socket.data;
  const { id } = seat.room;
  socket.on('submitRoll', async (input, acknowledge) => {
    const receipt = await submitRoll(seat, input, ({ dm, roller, others }) => {
      io.to(`${id} DM`).emit('view', dm);
      socket.emit('view', roller);
      socket.to(`${id} PLAYER`).emit('view', others);
    });
    acknowledge(receipt);
  });
  const snapshot = await snapshotOf(seat);
  socket.join(`${id} ${seat.viewer.kind}`);
  socket.emit('view', snapshot);
});

http.listen(address, announce);
